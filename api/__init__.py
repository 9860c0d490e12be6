"""Everything that touches the world: HTTP, storage, the command line and the play page."""
