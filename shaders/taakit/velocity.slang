// For an engine's own geometry pass.
namespace taakit {

/// The velocity to write for a fragment, free of jitter.
///
/// `clip` and `previousClip` are the vertex's positions through `Frame::viewProjection` and, in its previous pose,
/// through `Frame::previousViewProjection`. Interpolate both undivided, at the pixel centre (never at the centroid).
/// For the sky, transform a direction (w = 0). `ndcToVelocity` is `Frame::ndcToVelocity`.
float2 computeVelocity(float4 clip, float4 previousClip, float2 ndcToVelocity) {
    // A point that was behind the camera has no history: send it off any screen.
    if (previousClip.w <= 0.0) return float2(32768.0);
    return (previousClip.xy / previousClip.w - clip.xy / clip.w) * ndcToVelocity;
}

}
