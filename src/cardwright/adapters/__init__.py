"""What joins the pure core to programs outside it."""
