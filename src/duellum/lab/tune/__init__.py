"""The smallest changes to a sheet's numbers that make its cards fair."""
