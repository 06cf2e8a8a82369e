// The resolve's constants. docs/algorithm.md gives the measured reason for each.
namespace taakit {

struct Tuning {
    float historySharpness;
    float blurPenalty;
    float spreadDecay;
    float clipSigma;
    float clipSpread;
    float change;
};

static const Tuning qualityTuning = { 0.6, 40.0, 0.85, 0.5, 1.6, 1.0 };
static const Tuning fastTuning = { 0.6, 40.0, 0.85, 0.5, 1.6, 0.0 };

}
