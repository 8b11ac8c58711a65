# Declared types that leave no room for free text.
harmless-types:
  - [number, boolean, bool, "{,u}int{,8,16,32,64}", "float{,32,64}", byte, UUID, uuid.UUID]
  - [Decimal, Date, Datetime, time.*]
enum-types: "*Enum"
