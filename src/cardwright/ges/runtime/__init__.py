"""What compiled rules call: the values, their operations, and the machine that sends messages."""
