// The shipped resolve, with other weights in every frame: small, large, or all at the limit.
#include "network.slang"

struct RandomWeights : IWeights {
    float weight(int index) {
        const float dither = uniformly(constants.dither).x;
        const float seed = frac(977.0 * dither + 0.3);
        const float unit = 2.0 * frac(float(index * index % 1009) * seed) - 1.0;
        return clamp(unit * exp2(16.0 * dither + 3.0), -64.0, 64.0);
    }
};

#define NETWORK DenseNetwork<RandomWeights>
#include "passes/resolve.slang"
