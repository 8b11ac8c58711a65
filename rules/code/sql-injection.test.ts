import {
  BODY_LINE,
  expressRoute,
  flaskView,
  goHandler,
  libraryFunction,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { sqlInjection } from "./sql-injection.js";

testRule(sqlInjection, {
  flagged: {
    "a condition in GORM": {
      after: goHandler(`db.Where("name = '" + r.FormValue("name") + "'")`),
      finds: { level: "review" },
    },
    "an order in GORM": {
      after: goHandler('db.Model(&Book{}).Order(r.FormValue("sort"))'),
      finds: { level: "review" },
    },
    "a raw clause in Knex": {
      after: expressRoute('knex("books").orderByRaw(req.query.sort);'),
      finds: { level: "review" },
    },
    "a template": {
      after: expressRoute("db.query(`SELECT * FROM users WHERE id = ${req.params.id}`);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a query built in steps": {
      after: flaskView(
        'sql = "SELECT id FROM orders WHERE 1"',
        'sql += " ORDER BY " + request.args["sort"]',
        "cursor.execute(sql)",
      ),
      finds: { level: "review" },
    },
    "a context before the query, as in pgx": {
      after: goHandler(
        `conn.Query(r.Context(), "SELECT a FROM b WHERE c = '" + r.FormValue("c") + "'")`,
      ),
      finds: { level: "review" },
    },
    "a destination before the query, as in sqlx": {
      after: goHandler(`db.Get(&row, "SELECT a FROM b WHERE c = '" + r.FormValue("c") + "'")`),
      finds: { level: "review" },
    },
    Sprintf: {
      after: goHandler(
        'db.QueryContext(ctx, fmt.Sprintf("SELECT a FROM b WHERE c = \'%s\'", r.FormValue("c")))',
      ),
      finds: { level: "review", line: BODY_LINE },
    },
    "a value from a parameter": {
      after: libraryFunction('db.query("SELECT a FROM b WHERE c = \'" + input + "\'");'),
      finds: { level: "warn" },
    },
    "a filter from the body": {
      after: expressRoute("await User.findOne({ token: req.body.token });"),
      finds: { level: "warn", cwe: ["CWE-943"] },
    },
  },
  quiet: {
    "a bound condition in GORM": {
      after: goHandler('db.Where("name LIKE ?", "%"+r.FormValue("name"))'),
    },
    "a condition that a builder makes": {
      after: expressRoute("query.where(like(books.name, `%${req.query.name}%`));"),
    },
    "a placeholder": {
      after: expressRoute('db.query("SELECT * FROM users WHERE id = $1", [req.params.id]);'),
    },
    "a tagged template": {
      after: expressRoute("db.query(sql`SELECT * FROM users WHERE id = ${req.params.id}`);"),
    },
    "one placeholder for each item": {
      after: expressRoute(
        'db.query(`SELECT a FROM b WHERE c IN (${req.body.ids.map(() => "?").join()})`, req.body.ids);',
      ),
    },
    "a column from a list": {
      after: flaskView(
        'sort = request.args["sort"]',
        'if sort not in ("id", "name"):',
        '    sort = "id"',
        'cursor.execute(f"SELECT id FROM orders ORDER BY {sort}")',
      ),
    },
    "a table name from a parameter": {
      after: libraryFunction("db.query(`SELECT a FROM ${input}`);"),
    },
    "a search that is not SQL": {
      after: expressRoute("index.query(req.query.text);"),
    },
    "a filter made a string": {
      after: expressRoute("await User.findOne({ token: String(req.body.token) });"),
    },
  },
});
