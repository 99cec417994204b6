"""Linked actions: the steps that programs are made of."""
