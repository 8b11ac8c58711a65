import type { Flows } from "../flows.js";
import type { ShellCommand } from "../model.js";
import { invocationOf } from "../programs/invocation.js";
import type { Judgement } from "../risks/judge.js";
import { hasForm } from "./forms.js";

const DELETES = [
  "terraform|tofu|terragrunt|cdktf|cdk|aws-cdk destroy",
  "terraform|tofu|terragrunt apply -destroy",
  "terragrunt run-all|run destroy",
  "pulumi destroy|down",
  "serverless|sls|sst remove",
  "sam delete",
  "azd down",
  "helm uninstall|delete",
  "helmfile destroy",
  "kubectl|oc delete ns|namespace|namespaces|pv|pvc|crd",
  "kubectl|oc delete -all|-all-namespaces",
  "eksctl delete",
  "aws s3 rb",
  "aws s3 rm -recursive",
  "aws cloudformation delete-stack",
  "aws ec2 terminate-instances|delete-volume",
  "aws rds delete-db-instance|delete-db-cluster",
  "aws dynamodb delete-table",
  "aws eks|ecs delete-cluster",
  "gcloud|az|doctl … delete",
  "fly|flyctl … destroy",
  "heroku apps:destroy",
  "gh repo delete",
];

/** These tools show a plan and ask, unless they are told not to. */
const SKIPS_THE_QUESTION = [
  "terraform|tofu|terragrunt apply -auto-approve|-yes",
  // A saved plan is applied without a question.
  "terraform|tofu|terragrunt apply *",
  "terragrunt … apply -non-interactive|-terragrunt-non-interactive",
  "cdktf deploy|apply -auto-approve",
  "pulumi up|update -y|-yes|-f|-skip-preview",
  "cdk|aws-cdk deploy -require-approval=never",
  "cdk|aws-cdk … deploy never -require-approval",
  "sam deploy -no-confirm-changeset",
  "azd up|provision -no-prompt",
];

/** These never ask. They are everyday against a cluster or a stage of one's own. */
const DEPLOYS = [
  "kubectl|oc apply|replace|delete|drain",
  "helm install|upgrade|rollback",
  "helmfile apply|sync",
  "serverless|sls|sst|cdk|aws-cdk|sam|fly|flyctl|firebase|wrangler deploy",
  "aws cloudformation deploy|create-stack|update-stack",
  "gcloud … deploy",
  "az deployment * create",
  "vercel|netlify -prod",
  "ansible-playbook *",
];

export function judgeInfrastructure(command: ShellCommand, flows: Flows): Judgement | null {
  const invocation = invocationOf(command);
  if (isAnswered(command, flows)) invocation.options.push("-yes");
  if (hasForm(invocation, DELETES)) {
    return {
      kind: "destructive",
      level: "review",
      effect: "deletes data or infrastructure that git cannot bring back",
      safer: "Show what would be deleted, and let a person run it.",
    };
  }
  const safer = "Show the plan or the difference, and let a person apply it.";
  if (hasForm(invocation, SKIPS_THE_QUESTION)) {
    const effect = "changes infrastructure before anyone has approved the plan";
    return { kind: "destructive", level: "review", effect, safer };
  }
  if (!hasForm(invocation, DEPLOYS)) return null;
  const effect = "changes whichever cluster or account this machine is signed in to";
  return { kind: "network", level: "warn", effect, safer };
}

/** A "yes" through a pipe or a variable is the same as the option. */
function isAnswered(command: ShellCommand, flows: Flows): boolean {
  const { input, pipeline } = command;
  if (pipeline[0]?.program === "yes" || /^y(es)?\s*$/.test(input?.text ?? "")) return true;
  return ["TF_CLI_ARGS", "TF_CLI_ARGS_apply"].some((name) =>
    flows.variableOf(command, name)?.includes("-auto-approve"),
  );
}
