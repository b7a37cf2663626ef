// One of the browser's interpreters, kept running for `interpreter.py`.
//
// The first line of input is a JSON object of the files to give it. Each later one is a JSON list
// of statements, and is answered with one line: what each left in `answer`, up to the first error.
import { dirname } from "node:path/posix";
import { createInterface } from "node:readline";

const [name, script] = process.argv.slice(2);
const module = await import(script);
const load = name === "pyodide" ? module.loadPyodide : module.loadMicroPython;
const python = await load({ stdout: console.error, stderr: console.error });

function install(files) {
  for (const [path, content] of Object.entries(files)) {
    python.FS.mkdirTree(dirname(`/project/${path}`));
    python.FS.writeFile(`/project/${path}`, Buffer.from(content, "base64"));
  }
  python.runPython(`import os, sys; os.chdir("/project"); sys.path.insert(0, "/project")`);
  // By default it would collect its garbage after every statement.
  if (name !== "pyodide") python.runPython("import gc; gc.threshold(4_000_000)");
}

function run(statements) {
  const answers = [];
  try {
    // One call for each: MicroPython collects garbage only between calls from JavaScript.
    for (const statement of statements) {
      python.runPython(`answer = ""\n${statement}`);
      answers.push(python.globals.get("answer"));
    }
    return { answers, error: "" };
  } catch (error) {
    return { answers, error: String(error.message ?? error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (Array.isArray(request)) console.log(JSON.stringify(run(request)));
  else install(request);
}
