"""Modelling, shading and rendering tools that the pictures share."""

# Importing bpy is what makes mathutils importable.
import bpy  # noqa: F401
