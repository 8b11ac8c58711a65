# Pydantic. A field of a model is judged by its declared type.
harmless-types: ["{,pydantic.}UUID{,[0-9]}"]
