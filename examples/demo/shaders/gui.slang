// Draws Dear ImGui's triangles, which include the rendered pictures, into a swapchain that does not encode sRGB.

struct Constants {
    float2 displaySize;
    uint toneMap;
}

[[vk::binding(0)]] Sampler2D<float4> image;
[[vk::push_constant]] ConstantBuffer<Constants> constants;

struct Varyings {
    float2 uv;
    float4 color;
}

[shader("vertex")]
float4 guiVertex(float2 position, Varyings vertex, out Varyings varyings) : SV_Position {
    varyings = vertex;
    return float4(2 * position / constants.displaySize - 1, 0, 1);
}

[shader("fragment")]
float4 guiFragment(Varyings varyings) : SV_Target {
    var texel = image.SampleLevel(varyings.uv, 0);
    if (constants.toneMap != 0) {
        let c = texel.rgb / (1 + texel.rgb);
        texel.rgb = select(c <= 0.0031308, 12.92 * c, 1.055 * pow(c, 1 / 2.4) - 0.055);
    }
    return texel * varyings.color;
}
