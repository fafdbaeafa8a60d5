"""From a survey to a model file. The only TensorFlow, always in a process of its own."""
