"""What happens at a table, as plain functions that change a `model.Table`.

Nothing here waits, saves or sends. A function may raise half way through: its caller then goes
back to the table as it was last saved.
"""
