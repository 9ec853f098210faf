// Takes kubectl's connection flags, and prints which server it reached and whom that took it for.
import yargs from "yargs";
import { connectionFlagsOf, connectionOptions } from "../../../../src/cli/connection-flags.ts";
import { connect } from "../../../../src/kube/client/connect.ts";

async function whoami() {
  const argv = yargs(process.argv.slice(2)).options(connectionOptions).strict().parseSync();
  const { server, namespace, writer, close } = await connect(connectionFlagsOf(argv), process.env);
  const review = await writer.create("/apis/authentication.k8s.io/v1/selfsubjectreviews", {
    apiVersion: "authentication.k8s.io/v1",
    kind: "SelfSubjectReview",
  });
  close();
  if (!review.ok) throw new Error(review.failure.message);
  console.log(JSON.stringify({ server, namespace, userInfo: review.value.status.userInfo }));
}

whoami().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
