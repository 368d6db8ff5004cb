"""Looking back: past hands, the ledger and the summary."""
