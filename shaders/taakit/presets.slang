// How much each preset reads and keeps.
namespace taakit {

interface IPreset {
    /// Whether the mean and the nearest depth are of 3x3 samples, and not of a cross of five.
    static const bool hasCorners;
    /// Whether the history has a `Surface`, and its moments are read a second time, beside the texel.
    static const bool keepsSurface;
}

struct Quality : IPreset {
    static const bool hasCorners = true;
    static const bool keepsSurface = true;
};

struct Fast : IPreset {
    static const bool hasCorners = false;
    static const bool keepsSurface = false;
};

}
