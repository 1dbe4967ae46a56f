// Runs the `main` of tests/exact under Node, and exits with its code.
const program = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[2]));

// It links the browser's storage, and never uses it.
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(program)) {
  (imports[module] ??= {})[name] = () => {
    throw new Error(`${name} needs a browser`);
  };
}

process.exitCode = new WebAssembly.Instance(program, imports).exports.main(0, 0);
console.log(process.exitCode ? "Each bit of the exit code is a game that differs." : "All as recorded.");
