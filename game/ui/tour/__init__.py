"""The Tour on the screen: the map, a table from its story to its result, the prizes and the ending."""
