"""What a game gives the editor: its boards, drawn with the table's faces, and tools for them."""
