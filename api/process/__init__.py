"""What a running process needs: its log, its clock and its life as a server."""
