import { drawCards } from "../cards.js";

drawCards(document);
