"""What requests mean, whatever carries them: the server and the browser's shell both call this."""
