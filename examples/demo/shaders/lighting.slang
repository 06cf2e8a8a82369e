// The demo's sun and sky. Nothing here is particular to TAA.

static const float pi = 3.14159265;
static const float3 sunlight = float3(9.0, 8.3, 7.2);

struct Surface {
    float3 position;
    float3 normal;
    float3 albedo;
    float roughness;
}

struct Lights {
    float3 toSun;
    float skyBrightness;
    float4 shadowCasters[2];  // Spheres, as centre and radius.
}

float3 skyGradient(float height) {
    let above = lerp(float3(1.5, 1.8, 2.2), float3(0.12, 0.38, 1.5), sqrt(saturate(1.6 * height)));
    return lerp(above, float3(0.25, 0.24, 0.2), saturate(-12 * height));
}

float3 skyWithClouds(float3 direction) {
    let p = direction.xz / (abs(direction.y) + 0.25);
    let density = sin(2.3 * p.x + 1.7 * sin(3.1 * p.y)) * sin(2.9 * p.y + 1.3 * sin(4.3 * p.x)) +
                  0.25 * sin(11 * p.x + 3 * sin(7 * p.y));
    return lerp(skyGradient(direction.y), 3.0, 0.6 * smoothstep(0.1, 1.2, density) * saturate(6 * direction.y));
}

float sunVisibility(float3 position, Lights lights) {
    float visibility = 1;
    for (int i = 0; i < 2; ++i) {
        let toCenter = lights.shadowCasters[i].xyz - position;
        let radius = lights.shadowCasters[i].w;
        let along = dot(toCenter, lights.toSun);
        if (radius > 0 && along > 0) {
            visibility *= smoothstep(0.9 * radius, radius, length(toCenter - along * lights.toSun));
        }
    }
    return visibility;
}

float fresnel(float cosine) { return 0.04 + 0.96 * pow(saturate(1 - cosine), 5); }

float ggx(float3 normal, float3 toEye, float3 toLight, float roughness) {
    let alpha = roughness * roughness;
    let halfway = normalize(toEye + toLight);
    let nh = saturate(dot(normal, halfway));
    let nl = saturate(dot(normal, toLight));
    let nv = saturate(dot(normal, toEye));
    let root = alpha / (nh * nh * (alpha * alpha - 1) + 1);
    let visibility = 0.5 / max(lerp(2 * nl * nv, nl + nv, alpha), 1e-4);
    return root * root / pi * visibility * fresnel(dot(toEye, halfway));
}

float3 shade(Surface surface, float3 eye, Lights lights) {
    let toEye = normalize(eye - surface.position);
    let normal = surface.normal;
    let sun = sunlight * saturate(dot(normal, lights.toSun)) * sunVisibility(surface.position, lights);
    let direct = sun * (surface.albedo / pi + ggx(normal, toEye, lights.toSun, surface.roughness));
    let ambient = surface.albedo * lerp(float3(0.15, 0.14, 0.12), float3(0.4, 0.55, 0.9), 0.5 + 0.5 * normal.y);
    let gloss = 1 - surface.roughness;
    let mirrored = skyGradient(reflect(-toEye, normal).y) * fresnel(dot(normal, toEye)) * gloss * gloss;
    return direct + (ambient + mirrored) * lights.skyBrightness;
}
