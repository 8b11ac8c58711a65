// Valid migrations and resources, for the fuzzer to start from.
import { json, text } from "../../support/text.js";

export const MIGRATIONS: Record<string, string> = {
  "migrations/001_orders.sql": text`
    CREATE TABLE IF NOT EXISTS public."orders" (id int PRIMARY KEY, name varchar(20) DEFAULT 'a''b');
    ALTER TABLE ONLY orders ADD COLUMN size numeric(4, 2) NOT NULL, DROP COLUMN name CASCADE,
      ALTER COLUMN id TYPE bigint USING id::bigint, DISABLE ROW LEVEL SECURITY;
    ALTER TABLE orders RENAME COLUMN size TO weight; /* a /* b */ */
    CREATE UNIQUE INDEX CONCURRENTLY by_id ON orders (id);
    CREATE POLICY own ON orders FOR SELECT TO anon USING (true OR (id = auth.uid())) WITH CHECK (1 = 1);
    GRANT ALL ON ALL TABLES IN SCHEMA public TO PUBLIC;
    DO $body$ BEGIN IF true THEN EXECUTE 'DROP TABLE a'; END IF; END $body$;
    WITH old AS (SELECT 1) DELETE FROM orders; UPDATE orders SET id = 1 WHERE id > 2; TRUNCATE a, b;
    -- +goose Down
    DROP TABLE orders;
  `,
  "db/V2__orders.sql": text`
    /*!40101 SET NAMES utf8 */;
    ALTER TABLE \`orders\` MODIFY name char(2), CHANGE a b int; # a
    DELIMITER //
    CREATE PROCEDURE tidy() BEGIN DELETE FROM [dbo].[orders]; END //
    GO
    RENAME TABLE a TO b;
  `,
  "db/migrate/20240101000000_orders.rb": text`
    class Orders < ActiveRecord::Migration[7.0]
      def up
        change_table(:orders) { |t| t.remove :a, :b }
        add_column :orders, :size, :string, null: false, limit: 2
        execute "DROP TABLE #{name}"
      end
      def down = drop_table(:orders)
    end
  `,
  "shop/migrations/0002_orders.py": text`
    from django.db import migrations, models
    class Migration(migrations.Migration):
        operations = [
            migrations.RemoveField(model_name="order", name="size"),
            migrations.AlterField("order", "name", models.CharField(max_length=2, null=False)),
            migrations.RunSQL(["DROP TABLE a"], reverse_sql=""),
        ]
  `,
  "migrations/20240101000000_orders.js": text`
    exports.up = (knex) => knex.schema.alterTable("orders", (table) => {
      table.string("name", 2).notNullable().alter();
      table.dropColumns("a", "b");
    }).raw("DROP TABLE a");
  `,
  "database/migrations/2024_01_01_000000_orders.php": text`
    <?php
    return new class extends Migration {
      public function up(): void {
        Schema::table("orders", fn (Blueprint $table) => $table->dropColumn(["a", "b"]));
        DB::statement("DROP TABLE a");
      }
    };
  `,
  "Migrations/20240101000000_Orders.cs": text`
    class Orders : Migration {
      protected override void Up(MigrationBuilder builder) {
        builder.AlterColumn<string>(name: "Name", table: "Orders", maxLength: 2, oldMaxLength: 9);
        builder.DropTable(name: "Lines");
      }
    }
  `,
};

const STATEMENT = { Effect: "Allow", Action: ["s3:*"], Resource: "*", Principal: { AWS: "*" } };

export const RESOURCES: Record<string, string> = {
  "main.tf": text`
    variable "open" { default = ["0.0.0.0/0"] }
    locals { port = 22 }
    resource "aws_security_group" "web" {
      ingress {
        from_port   = local.port
        cidr_blocks = var.open
      }
      dynamic "egress" {
        for_each = [for a in var.all : a.b[0] if a != null]
        content { to_port = true ? -1 : "a\${egress.value}" }
      }
    }
    resource "aws_iam_policy" "all" {
      policy = jsonencode({ Statement = [{ Effect = "Allow", "Action" : "*" }] })
      other  = <<-JSON
        ${JSON.stringify({ Statement: STATEMENT })}
      JSON
    }
  `,
  "k8s/pod.yaml": text`
    apiVersion: v1
    kind: List
    items:
      - kind: Pod
        metadata: &names { name: web }
        spec:
          hostNetwork: true
          containers: [{ <<: *names, securityContext: { privileged: true } }]
    ---
    apiVersion: v1
    kind: ClusterRole
    rules: [{ verbs: ["*"], resources: ["*"] }]
  `,
  "stack.yaml": text`
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties: { AccessControl: PublicRead, BucketName: !Ref Name }
  `,
  "policy.json": json({ Statement: [STATEMENT] }),
  "compose.prod.yml": text`
    services:
      db: { privileged: true, ports: ["5432:5432"], volumes: ["/:/host"] }
  `,
  Dockerfile: "FROM --platform=a base AS build\nUSER app\nFROM build\nUSER root\n",
  ".devcontainer.json": json({ runArgs: ["--privileged"], mounts: [{ source: "/" }] }),
};
