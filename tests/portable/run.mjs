// Runs a Python file on one of the browser's interpreters, under Node:
//
//     node tests/portable/run.mjs micropython|pyodide FILE [TEST...]
//
// The interpreter sees a copy of yahtzee/ and tests/ in its working directory. A file named
// test_*.py has its test functions called, or only those named; any other file runs as a script.
// MicroPython is npm's, unless MICROPYTHON_SCRIPT names another micropython.mjs.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const HOME = "/project";

const INTERPRETERS = {
  async micropython() {
    const module = await import(process.env.MICROPYTHON_SCRIPT ?? "@micropython/micropython-webassembly-pyscript/micropython.mjs");
    return module.loadMicroPython({ stdout: console.log, stderr: console.error });
  },
  async pyodide() {
    const module = await import("pyodide");
    return module.loadPyodide();
  },
};

function copyIn(python, folder) {
  python.FS.mkdir(`${HOME}/${folder}`);
  for (const entry of readdirSync(join(ROOT, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isFile()) python.FS.writeFile(`${HOME}/${path}`, readFileSync(join(ROOT, path)));
    else if (entry.isDirectory() && entry.name !== "__pycache__") copyIn(python, path);
  }
}

function attempt(python, code) {
  try {
    python.runPython(code);
    return true;
  } catch (error) {
    console.error(error.message ?? error);
    process.exitCode = 1;
    return false;
  }
}

function runTests(python, file, wanted) {
  const module = relative(ROOT, resolve(file)).replace(/\.py$/, "").split(sep).join(".");
  if (!attempt(python, `import ${module} as suite`)) return;
  python.runPython(`names = " ".join(sorted(n for n in dir(suite) if n.startswith("test_")))`);
  const names = wanted.length ? wanted : python.globals.get("names").split(" ").filter(Boolean);
  // One call for each test: MicroPython collects garbage only between calls from JavaScript.
  for (const name of names) {
    console.log(attempt(python, `suite.${name}()`) ? "PASSED" : "FAILED", name);
  }
}

const [interpreter, file, ...wanted] = process.argv.slice(2);
if (!Object.hasOwn(INTERPRETERS, interpreter) || !file) {
  console.error("usage: node tests/portable/run.mjs micropython|pyodide FILE [TEST...]");
  process.exit(2);
}

const python = await INTERPRETERS[interpreter]();
python.FS.mkdir(HOME);
copyIn(python, "yahtzee");
copyIn(python, "tests");
if (/tests\.(fuzz|portable\.(phone|memory|catalogues))/.test(readFileSync(file, "utf8"))) {
  const cpython = process.env.PYTHON ?? join(ROOT, ".venv/bin/python");
  const compiled = execFileSync(cpython, ["-Xutf8", "-m", "tests.portable.catalogues"], { cwd: ROOT });
  python.FS.writeFile(`${HOME}/tests/portable/catalogues.py`, compiled);
}
python.runPython(`import os, sys; os.chdir("${HOME}"); sys.path.insert(0, "${HOME}")`);

if (basename(file).startsWith("test_")) runTests(python, file, wanted);
else attempt(python, readFileSync(file, "utf8"));
