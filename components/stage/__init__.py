"""The live stage: scenes go to the browser as pictures, and gestures come back."""
