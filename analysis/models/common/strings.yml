# Methods of strings and lists. There are no types, so each is known by its name in any language.
