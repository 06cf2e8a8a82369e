// taakit's shader module. It declares no bindings: add this folder to slangc's include path and `import taakit;`.
// passes/resolve.slang shows how a pass of your own calls it.
__exported import taakit.color;
__exported import taakit.constants;
__exported import taakit.footprint;
__exported import taakit.history;
__exported import taakit.rate_map;
__exported import taakit.recall;
__exported import taakit.resolve;
__exported import taakit.sharpen;
__exported import taakit.surface;
__exported import taakit.tuning;
__exported import taakit.velocity;
__exported import taakit.weights;
__exported import taakit.window;
