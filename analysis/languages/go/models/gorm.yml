sinks:
  - { method: [Order, Group], if: { of: receiver, mentions: [db, DB, Db] }, kind: query }
