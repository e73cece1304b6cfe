//! delvekit over HTTP: the web app, saved games and the BCDice API.
