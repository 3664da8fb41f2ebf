"""The private firms that families may form after Deregulation."""
