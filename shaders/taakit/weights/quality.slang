import taakit.decide;
import taakit.describe;
import taakit.gather;
namespace taakit {
struct QualityNetwork : INetwork { Filters filters() { return {}; } Decision decide(Features features) { return {}; } };
}
