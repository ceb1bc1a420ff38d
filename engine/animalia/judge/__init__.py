"""The judge: plays a written scenario on the real engine and says what happens."""
