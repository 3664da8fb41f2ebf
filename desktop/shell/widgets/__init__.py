"""What the shell's screens are built from: their style, controls, dialogs and backdrop."""
