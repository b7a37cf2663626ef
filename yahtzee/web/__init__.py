"""The only code that touches the browser: it draws views, and lends the device to the app."""
