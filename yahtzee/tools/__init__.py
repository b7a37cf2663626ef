"""What runs on CPython only: the solver, the site builder, the server and the command line."""
