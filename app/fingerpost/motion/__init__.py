"""What a phone feels: samples of its motion sensors, and the movement that they show."""
