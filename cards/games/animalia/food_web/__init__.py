"""What eats what, by the payment rules, and the drawing of it."""
