// Puts the game's modules where each interpreter can import them.
(() => {
  const modules = new Map();

  // MicroPython's ROMFS format: extmod/vfs_rom.c in its sources. A record is its kind, its size and its parts.
  const [DATA, FOLDER, FILE, IMAGE] = [2, 4, 5, 0x14a6b1];
  const number = (value, more = 0) => [...(value > 127 ? number(value >> 7, 128) : []), (value & 127) | more];
  const sizeOf = (parts) => parts.reduce((sum, { length }) => sum + length, 0);
  const record = (kind, parts) => [number(kind), number(sizeOf(parts)), ...parts];
  const encoder = new TextEncoder();

  function join(parts) {
    const whole = new Uint8Array(sizeOf(parts));
    let end = 0;
    for (const part of parts) {
      whole.set(part, end);
      end += part.length;
    }
    return whole;
  }

  function records(folder) {
    return Object.entries(folder).flatMap(([name, content]) => {
      const label = [number(name.length), encoder.encode(name)];
      if (Array.isArray(content)) return record(FILE, [...label, ...record(DATA, content)]);
      return record(FOLDER, [...label, ...records(content)]);
    });
  }

  // MicroPython runs the bytecode where it lies, so an image that another replaces must be kept.
  // By default it collects garbage after 16 kB, so at every tap. Its own modules come first in the
  // path because each file that an import does not find costs an exception in JavaScript.
  const mount = (size) => `
import gc, sys, vfs
gc.threshold(500_000)
sys.path[:] = [".frozen", "/rom", ""]
if "images" in globals(): vfs.umount("/rom")
else: images = []
with open("/image", "rb") as file: images.append(file.read(${size}))
vfs.mount(vfs.VfsRom(images[-1]), "/rom")`;

  function mountImage({ FS, runPython }) {
    const root = {};
    for (const [path, content] of modules) {
      const names = path.split("/");
      const file = names.pop();
      names.reduce((folder, name) => (folder[name] ??= {}), root)[file] = content;
    }
    const image = join(record(IMAGE, records(root)));
    FS.writeFile("/image", image);
    runPython(mount(image.length));
  }

  function writeFiles({ FS, pyimport }, added) {
    for (const [path, content] of added) {
      const file = `${FS.cwd()}/${path}`;
      FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      FS.writeFile(file, join(content));
    }
    // Pyodide remembers what a directory held at the last import.
    pyimport("importlib").invalidate_caches();
  }

  /** Takes [path, parts] pairs: bytecode for MicroPython, or source for Pyodide, whose `type` is "py". */
  window.addModules = (interpreter, type, added) => {
    if (type === "py") return writeFiles(interpreter, added);
    for (const [path, content] of added) modules.set(path, content);
    mountImage(interpreter);
  };
})();
