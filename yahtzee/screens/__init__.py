"""What a tap does. One class for each screen; `app.App` holds them. No DOM here."""
