// taakit's shader module. It declares no bindings: add this folder to slangc's include path and `import taakit;`.
// passes/resolve.slang shows how a pass of your own calls it.
__exported import taakit.alpha;
__exported import taakit.blend;
__exported import taakit.color;
__exported import taakit.constants;
__exported import taakit.decide;
__exported import taakit.describe;
__exported import taakit.finish;
__exported import taakit.footprint;
__exported import taakit.gather;
__exported import taakit.guard;
__exported import taakit.history;
__exported import taakit.kernel;
__exported import taakit.moves;
__exported import taakit.packed;
__exported import taakit.presets;
__exported import taakit.rate_map;
__exported import taakit.real;
__exported import taakit.reproject;
__exported import taakit.resolve;
__exported import taakit.samples;
__exported import taakit.sharpen;
__exported import taakit.velocity;
__exported import taakit.weights.fast;
__exported import taakit.weights.quality;
