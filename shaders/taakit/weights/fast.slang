import taakit.decide;
import taakit.describe;
import taakit.gather;
namespace taakit {
struct FastNetwork : INetwork { Filters filters() { return {}; } Decision decide(Features features) { return {}; } };
}
