"""Commands for working on Samplewise. They need only the standard library."""
