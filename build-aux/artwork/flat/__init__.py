"""Drawing tools that the flat pictures share.

A picture is 1000 units square. A point is a complex number, x + yj with y downward, so that adding
moves it and multiplying turns and scales it. Angles are in degrees, clockwise from the right.
"""
