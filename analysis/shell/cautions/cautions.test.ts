import { describe, expect, test } from "@jest/globals";
import { analyseShell } from "../index.js";

const told = (command: string) =>
  analyseShell(command).cautions.map(({ level, effect }) => `${level}: ${effect}`);

describe.each([
  [
    "review: changes infrastructure before",
    [
      "terraform apply -auto-approve",
      "terraform -chdir=infra apply -var-file prod.tfvars --auto-approve=true",
      "tofu apply plan.out",
      "TF_CLI_ARGS_apply=-auto-approve terraform apply",
      "yes yes | terraform apply",
      "echo yes | terraform apply",
      "terragrunt run-all apply --non-interactive",
      "pulumi --stack prod up --yes",
      "npx aws-cdk@2 deploy Shop --require-approval never",
      "cdk deploy --require-approval=never",
      "sam deploy --no-confirm-changeset",
    ],
  ],
  [
    "review: deletes data or infrastructure",
    [
      "terraform -chdir=infra destroy",
      "terraform apply -destroy",
      "kubectl --context prod delete namespace shop",
      "kubectl delete pods --all",
      "helm -n shop uninstall web",
      "aws --profile prod s3 rm s3://shop --recursive",
      "aws rds delete-db-instance --db-instance-identifier shop",
      "gcloud sql instances delete shop --quiet",
      "pnpm exec serverless remove",
      "gh repo delete shop/web",
    ],
  ],
  [
    "warn: changes whichever cluster",
    ["kubectl apply -f web.yml", "vercel deploy --prod", "ansible-playbook site.yml"],
  ],
  [
    "review: deletes stored data",
    [
      "npx -y prisma@latest migrate reset --force",
      "pnpm --filter db exec prisma db push --force-reset",
      "dotenv -e .env.local -- yarn prisma migrate reset",
      "npm run db:reset",
      "yarn workspace db prisma migrate reset",
      "python3.12 manage.py flush",
      "bundle exec rails db:drop db:create",
      "uv run python manage.py flush --noinput",
      "python -m alembic downgrade base",
      "docker compose -f dev.yml exec -T app php artisan migrate:fresh --seed",
      "kubectl exec -n shop cache-0 -- redis-cli FLUSHALL",
      "docker compose -f dev.yml down -v",
      "dropdb shop",
      "psql -h db.invalid -c 'DROP SCHEMA public CASCADE'",
      "mysql --execute='truncate orders' shop",
      "psql shop <<SQL\n-- Start again\nBEGIN;\nDELETE FROM orders;\nSQL",
      "echo 'drop table orders' | sqlite3 shop.db",
      "mongosh shop --eval 'db.dropDatabase()'",
    ],
  ],
  [
    "warn: skips the repository's hooks",
    [
      "git commit --no-verify",
      "git commit -anm Save",
      "git -C app merge --no-verify topic",
      "HUSKY=0 git commit -m Save",
      "env LEFTHOOK=0 git push",
      "SKIP=ruff git commit",
      "export HUSKY=0; git add .; git commit",
      "HUSKY=0 sh -c 'git commit'",
      "git -c core.hooksPath=/dev/null commit",
      "git config core.hooksPath ''",
    ],
  ],
  [
    "warn: switches the repository's hooks off",
    [
      "uvx pre-commit uninstall",
      "git config --unset core.hooksPath",
      "rm .git/hooks/pre-commit",
      "cd .git/hooks && mv pre-push pre-push.off",
      "chmod -x .husky/pre-commit",
    ],
  ],
])("%s", (words, commands) => {
  test.each(commands)("%j", (command) => {
    expect(told(command)).toEqual([expect.stringContaining(words)]);
  });
});

test.each([
  "terraform plan -destroy -out plan.out",
  "terraform apply",
  "terraform apply -var region=eu -auto-approve=false",
  "terraform destroy -help",
  "pulumi up",
  "pulumi preview",
  "ansible-playbook site.yml --check",
  "kubectl apply --dry-run=client -f web.yml",
  "kubectl auth can-i delete namespace",
  "helm template web ./chart",
  "aws s3api list-buckets",
  "gcloud sql instances list",
  "echo terraform apply -auto-approve",
  "npx prisma migrate dev --name reset",
  "npx prisma db push",
  "bin/rails db:migrate",
  "RAILS_ENV=test bin/rails db:reset",
  "php artisan migrate:fresh --env=testing",
  "python manage.py test flush",
  "alembic downgrade -1",
  "docker compose down",
  "docker compose run -v ./out:/out app make down",
  "redis-cli get session",
  "psql -c 'DELETE FROM orders WHERE id = 7'",
  "psql -c \"SELECT * FROM log WHERE line = '; drop table orders'\"",
  "mysql -e 'SELECT TRUNCATE(price, 0) FROM orders'",
  "grep -r 'DROP TABLE' migrations",
  "HUSKY=0 npm ci",
  "HUSKY=0 npm ci && git commit",
  "HUSKY=0 git status",
  "HUSKY=1 git commit",
  "export HUSKY=0; unset HUSKY; git commit",
  "git push -n",
  "git commit -m --no-verify",
  "git commit -mnote -uno",
  "git config core.hooksPath .githooks",
  "git config --get core.hooksPath",
  "pre-commit install",
  "chmod +x .husky/pre-commit",
  "rm .git/hooks/*.sample",
])("is quiet about %j", (command) => {
  expect(told(command)).toEqual([]);
});
