// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

// The literals are longer than the 65536 characters that the standard asks a compiler to take.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

namespace taakit::generated {

inline constexpr const char* mslQualityCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<float, access::write> nextSurface_0;
    array<float4, int(1)> threadgroup* tileAxes_0;
    array<half4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
};

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    return _S1;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S2;
    (&_S2)->x_0 = x_1;
    (&_S2)->y_0 = y_1;
    (&_S2)->z_0 = z_1;
    (&_S2)->w_0 = w_1;
    return _S2;
}

taakit_Real4_0 taakit_real4_0(half2 x_2, half2 y_2, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    return taakit_real4_0(half2(_S3.color_1.x, _S4.color_1.x), half2(_S3.color_1.y, _S4.color_1.y), half2(_S3.color_1.z, _S4.color_1.z), half2(_S3.color_1.w, _S4.color_1.w));
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint2 _S6 = uint2(_S5.depthKey_0) ;
    taakit_Texel_0 _S7 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint _S8 = max(_S6.x, _S7.depthKey_0);
    uint _S9 = min(_S6.y, _S7.depthKey_0);
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    uint _S11 = max(_S8, _S10.depthKey_0);
    uint _S12 = min(_S9, _S10.depthKey_0);
    taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    uint _S14 = max(_S11, _S13.depthKey_0);
    uint _S15 = min(_S12, _S13.depthKey_0);
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    uint _S17 = max(_S14, _S16.depthKey_0);
    uint _S18 = min(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S19 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint _S20 = max(_S17, _S19.depthKey_0);
    uint _S21 = min(_S18, _S19.depthKey_0);
    taakit_Texel_0 _S22 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    uint _S23 = max(_S20, _S22.depthKey_0);
    uint _S24 = min(_S21, _S22.depthKey_0);
    taakit_Texel_0 _S25 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    uint _S26 = max(_S23, _S25.depthKey_0);
    uint _S27 = min(_S24, _S25.depthKey_0);
    taakit_Texel_0 _S28 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    uint _S29 = max(_S26, _S28.depthKey_0);
    uint _S30 = min(_S27, _S28.depthKey_0);
    taakit_Texel_0 _S31 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    uint _S32 = max(_S29, _S31.depthKey_0);
    uint _S33 = min(_S30, _S31.depthKey_0);
    uint _S34;
    if(_S32 <= (_S5.depthKey_0 + 8192U))
    {
        _S34 = _S5.depthKey_0;
    }
    else
    {
        _S34 = _S32;
    }
    return uint2(_S34, _S33);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S35;
    (&_S35)->colors_0 = *colors_1;
    (&_S35)->offsetX_0 = offsetX_1;
    (&_S35)->offsetY_0 = offsetY_1;
    return _S35;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S36 = half2(0.0h) ;
    taakit_Real4_0 _S37 = { _S36, _S36, _S36, _S36 };
    thread array<taakit_Real4_0, int(9)> _S38;
    _S38[int(0)] = _S37;
    _S38[int(1)] = _S37;
    _S38[int(2)] = _S37;
    _S38[int(3)] = _S37;
    _S38[int(4)] = _S37;
    _S38[int(5)] = _S37;
    _S38[int(6)] = _S37;
    _S38[int(7)] = _S37;
    _S38[int(8)] = _S37;
    taakit_SampledColors_0 _S39 = taakit_SampledColors_x24init_0(&_S38, _S36, _S36);
    thread taakit_SampledColors_0 sampled_0 = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S42;
    taakit_Real4_0 _S43 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S43;
    taakit_Real4_0 _S44 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S44;
    taakit_Real4_0 _S45 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S45;
    taakit_Real4_0 _S46 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S46;
    taakit_Real4_0 _S47 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S47;
    taakit_Real4_0 _S48 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S48;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S49 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S49.x_0;
    (&sampled_0)->offsetY_0 = _S49.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S50;
    (&_S50)->meanWidth_0 = meanWidth_1;
    (&_S50)->meanGrowth_0 = meanGrowth_1;
    (&_S50)->sharpSlope_0 = sharpSlope_1;
    (&_S50)->sharpCurve_0 = sharpCurve_1;
    (&_S50)->curvature_0 = curvature_1;
    (&_S50)->blurWidth_0 = blurWidth_1;
    (&_S50)->blurGrowth_0 = blurGrowth_1;
    return _S50;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.3408203125h) , half2(0.7529296875h) , half2(0.403564453125h) , half2(0.5712890625h) , half2(1.0h) , half2(0.317626953125h) , half2(0.377197265625h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S51;
    (&_S51)->level_0 = level_2;
    (&_S51)->speed_0 = speed_2;
    (&_S51)->checkpoint_0 = checkpoint_1;
    (&_S51)->mismatch_0 = mismatch_1;
    return _S51;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S52;
    (&_S52)->offsetX_2 = offsetX_3;
    (&_S52)->offsetY_2 = offsetY_3;
    (&_S52)->blurX_0 = blurX_1;
    (&_S52)->blurY_0 = blurY_1;
    (&_S52)->speed_1 = speed_3;
    (&_S52)->slip_0 = slip_1;
    (&_S52)->level_1 = level_3;
    (&_S52)->edge_0 = edge_1;
    (&_S52)->keep_0 = keep_1;
    (&_S52)->distrust_0 = distrust_1;
    (&_S52)->stored_0 = *stored_1;
    (&_S52)->motion_0 = *motion_1;
    (&_S52)->position_0 = *position_1;
    (&_S52)->centreDepth_0 = *centreDepth_1;
    (&_S52)->nearestDepth_0 = *nearestDepth_1;
    return _S52;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S53;
    (&_S53)->colors_2 = *colors_3;
    (&_S53)->moments_2 = moments_3;
    (&_S53)->beside_2 = beside_3;
    (&_S53)->surface_1 = surface_2;
    (&_S53)->place_0 = place_1;
    (&_S53)->measures_0 = measures_1;
    (&_S53)->keep_2 = keep_3;
    (&_S53)->motion_2 = motion_3;
    (&_S53)->position_2 = position_3;
    (&_S53)->nearest_0 = nearest_1;
    return _S53;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S54, float _S55, KernelContext_0 thread* kernelContext_4)
{
    float _S56;
    if(_S55 == 0.0f)
    {
        _S56 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S54, 1.0f));
    }
    else
    {
        _S56 = _S55;
    }
    return float4(_S54, _S56, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S57, float _S58, KernelContext_0 thread* kernelContext_5)
{
    float4 _S59 = taakit_pointAt_0(_S57, _S58, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S59);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S59), dot(kernelContext_5->constants_0->motionY_0, _S59)) - _S57 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S60, texture2d<float, access::sample> _S61, float2 _S62, int2 _S63, uint _S64, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S64);
    float2 _S65 = taakit_cameraMotion_0(_S62, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S60, 4U))
    {
        return _S65;
    }
    int3 _S66 = int3(_S63 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S64), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S61).read(vec<uint,2>(((_S66)).xy), uint(((_S66)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S60, 8U))
    {
        return written_0;
    }
    uint _S67 = bits_0.x;
    bool sentinel_0;
    if((_S67 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S67))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S65, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S65 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S68;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S68 = float2(1.0e+06f) ;
    }
    else
    {
        _S68 = motion_4;
    }
    return _S68;
}

struct taakit_Source_)msl" R"msl(0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S69 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S70 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S69.x, _S70.x);
    thread taakit_Mapped_0 mapped_0;
    float _S71;
    if((beyond_0.x) < 0.0f)
    {
        _S71 = _S69.z;
    }
    else
    {
        _S71 = _S69.w;
    }
    float _S72;
    if((beyond_0.y) < 0.0f)
    {
        _S72 = _S70.z;
    }
    else
    {
        _S72 = _S70.w;
    }
    float2 _S73 = float2(_S71, _S72);
    (&mapped_0)->slope_0 = _S73;
    (&mapped_0)->position_5 = float2(_S69.y, _S70.y) + beyond_0 * _S73;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S74, packed_float4 device* _S75, const taakit_Footprint_0 thread* _S76, float2 _S77, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S76->screen_0 + _S77;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S74, 2U))
    {
        taakit_Mapped_0 _S78 = taakit_mapThrough_0(_S75, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S78.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S76->size_0;
        (&source_0)->position_4 = _S78.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S79, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S79, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, texture2d<float, access::sample> _S84, packed_float4 device* _S85, sampler _S86, float2 _S87, array<float4, int(5)> thread* _S88, KernelContext_0 thread* kernelContext_9)
{
    float2 _S89 = float2(1.0f) ;
    float2 before_0 = max(_S87 - _S89, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S87 + _S89, kernelContext_9->constants_0->lastHistory_0);
    float _S90 = _S87.y;
    float2 _S91 = float2(before_0.x, _S90);
    float2 _S92 = float2(after_0.x, _S90);
    float _S93 = _S87.x;
    float2 _S94 = float2(_S93, before_0.y);
    float2 _S95 = float2(_S93, after_0.y);
    float2 _S96 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S97 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S82).sample((_S86), (_S87 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S98 = max(uint4(int4(int(0)) ), bits_3);
    (*_S88)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S82).sample((_S86), (_S91 * _S96 + _S97), level((0.0f)))))));
    uint4 _S99 = max(_S98, bits_4);
    (*_S88)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S82).sample((_S86), (_S92 * _S96 + _S97), level((0.0f)))))));
    uint4 _S100 = max(_S99, bits_5);
    (*_S88)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S82).sample((_S86), (_S94 * _S96 + _S97), level((0.0f)))))));
    uint4 _S101 = max(_S100, bits_6);
    (*_S88)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S82).sample((_S86), (_S95 * _S96 + _S97), level((0.0f)))))));
    uint4 most_0 = max(_S101, bits_7);
    (*_S88)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, texture2d<float, access::sample> _S105, texture2d<float, access::sample> _S106, packed_float4 device* _S107, sampler _S108, texture2d<float, access::sample> _S109, float2 _S110, KernelContext_0 thread* kernelContext_10)
{
    return ((_S109).sample((_S108), (_S110 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S111, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S112;
    if(bits_8 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

float taakit_levelOf_0(uint _S113, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S113);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_0.x + texels_0.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S114, texture2d<float, access::sample> _S115, texture2d<float, access::sample> _S116, texture2d<float, access::sample> _S117, texture2d<float, access::sample> _S118, texture2d<float, access::sample> _S119, packed_float4 device* _S120, sampler _S121, const taakit_Footprint_0 thread* _S122, uint2 _S123, int2 _S124, KernelContext_0 thread* kernelContext_13)
{
    float4 _S125 = float4(0.0f) ;
    float2 _S126 = float2(0.0f) ;
    thread array<float4, int(5)> _S127;
    _S127[int(0)] = _S125;
    _S127[int(1)] = _S125;
    _S127[int(2)] = _S125;
    _S127[int(3)] = _S125;
    _S127[int(4)] = _S125;
    taakit_Fetched_0 _S128 = taakit_Fetched_x24init_0(&_S127, _S125, _S125, _S125, _S125, _S125, 0.0f, _S126, _S126, 0U);
    thread taakit_Fetched_0 fetched_0 = _S128;
    uint _S129 = _S123.x;
    (&fetched_0)->nearest_0 = _S129;
    float2 _S130 = _S122->screen_0;
    float2 _S131 = taakit_findMotion_0(_S114, _S115, _S122->screen_0, _S124, _S129, kernelContext_13);
    float2 _S132 = taakit_tame_0(_S131);
    (&fetched_0)->motion_2 = _S132;
    uint _S133 = _S123.y;
    float2 _S134 = taakit_findMotion_0(_S114, _S115, _S130, _S124, _S133, kernelContext_13);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S114, _S120, _S122, _S132, kernelContext_13);
    float2 _S136 = taakit_clampToHistory_0(_S135.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S136;
    bool _S137 = taakit_fetchColors_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S136, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S138 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S118, _S136, kernelContext_13);
    (&fetched_0)->moments_2 = _S138;
    float2 _S139 = taakit_clampToHistory_0(_S136 + kernelContext_13->constants_0->beside_0, kernelContext_13);
    float4 _S140 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S118, _S139, kernelContext_13);
    (&fetched_0)->beside_2 = _S140;
    float4 _S141 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S119, _S136, kernelContext_13);
    (&fetched_0)->surface_1 = _S141;
    float _S142;
    if((_S135.inside_0) & _S137)
    {
        _S142 = _S135.density_0;
    }
    else
    {
        _S142 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S142;
    if(taakit_has_0(_S114, 16U))
    {
        int2 _S143 = taakit_clampToInput_0(_S122->centre_0, kernelContext_13);
        int3 _S144 = int3(_S143 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S116).read(vec<uint,2>(((_S144)).xy), uint(((_S144)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S114, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S145 = taakit_levelOf_0(_S129, kernelContext_13);
    (&fetched_0)->place_0 = float4(_S122->offset_0 * scale_0, _S136 - floor(_S136));
    float _S146 = taakit_speedOf_0((&fetched_0)->motion_2, _S122);
    float _S147 = taakit_speedOf_0(_S134 - (&fetched_0)->motion_2, _S122);
    float _S148 = taakit_levelOf_0(_S133, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S146, _S147, _S145, _S145 - _S148);
    return fetched_0;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_2, int lane_2, int index_2, KernelContext_0 thread* kernelContext_14)
{
    int at_1 = this_2->starts_0[lane_2] + index_2 / int(3) * this_2->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_14->tileColor_0)[at_1], (*kernelContext_14->tileDepthKey_0)[at_1]);
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) )) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > (half2(0.15625h) ));
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S149;
    int _S150;
    if(chosen_0[int(0)])
    {
        _S150 = int(65535);
    }
    else
    {
        _S150 = int(0);
    }
    uint _S151 = uint(_S150);
    uint _S152;
    if(chosen_0[int(1)])
    {
        _S152 = 4294901760U;
    }
    else
    {
        _S152 = 0U;
    }
    uint _S153 = _S151 | _S152;
    (&_S149)->bits_9 = _S153;
    return _S149;
}

half2 taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S154 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S154 & 65535U)), as_type<half>(ushort((_S154 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S155 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S155, c_0 > (float3(0.8888888955116272f) ))) / (_S155 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S156 = float3(1.0f) ;
    float3 _S157 = float3(9.0f) ;
    return low_1 / (_S156 + low_1) + select(float3(0.0f) , log((_S156 + c_1) / _S157) / _S157, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S158, float4 _S159, KernelContext_0 thread* kernelContext_15)
{
    float3 _S160 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S159.xyz * _S160 / float3(max(1.0f - _S159.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S158)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S160 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S161, array<taakit_Real4_0, int(5)> thread* _S162, KernelContext_0 thread* kernelContext_16)
{
    bool _S163 = taakit_has_0(_S161, 32U);
    float3 _S164 = taakit_exposureGain_0(_S163, float4(float((*_S162)[int(0)].x_0[int(0)]), float((*_S162)[int(0)].y_0[int(0)]), float((*_S162)[int(0)].z_0[int(0)]), float((*_S162)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S165 = float3(65504.0f) ;
    float4 _S166 = float4(min(_S164, _S165), 1.0f);
    gains_0[int(0)] = _S166;
    float3 _S167 = taakit_exposureGain_0(_S163, float4(float((*_S162)[int(0)].x_0[int(1)]), float((*_S162)[int(0)].y_0[int(1)]), float((*_S162)[int(0)].z_0[int(1)]), float((*_S162)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S168 = float4(min(_S167, _S165), 1.0f);
    gains_0[int(1)] = _S168;
    half4 a_2 = half4(_S166);
    half4 b_2 = half4(_S168);
    taakit_Real4_0 _S169 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S170 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S171 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(0)])->x_0, _S169.y_0 * (&(*_S162)[int(0)])->y_0, _S169.z_0 * (&(*_S162)[int(0)])->z_0, (&(*_S162)[int(0)])->w_0);
    thread taakit_Real4_0 _S172 = _S170;
    taakit_Real4_0 _S173 = taakit_min_0(&_S171, &_S172);
    (*_S162)[int(0)] = _S173;
    thread taakit_Real4_0 _S174 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(1)])->x_0, _S169.y_0 * (&(*_S162)[int(1)])->y_0, _S169.z_0 * (&(*_S162)[int(1)])->z_0, (&(*_S162)[int(1)])->w_0);
    thread taakit_Real4_0 _S175 = _S170;
    taakit_Real4_0 _S176 = taakit_min_0(&_S174, &_S175);
    (*_S162)[int(1)] = _S176;
    thread taakit_Real4_0 _S177 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(2)])->x_0, _S169.y_0 * (&(*_S162)[int(2)])->y_0, _S169.z_0 * (&(*_S162)[int(2)])->z_0, (&(*_S162)[int(2)])->w_0);
    thread taakit_Real4_0 _S178 = _S170;
    taakit_Real4_0 _S179 = taakit_min_0(&_S177, &_S178);
    (*_S162)[int(2)] = _S179;
    thread taakit_Real4_0 _S180 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(3)])->x_0, _S169.y_0 * (&(*_S162)[int(3)])->y_0, _S169.z_0 * (&(*_S162)[int(3)])->z_0, (&(*_S162)[int(3)])->w_0);
    thread taakit_Real4_0 _S181 = _S170;
    taakit_Real4_0 _S182 = taakit_min_0(&_S180, &_S181);
    (*_S162)[int(3)] = _S182;
    thread taakit_Real4_0 _S183 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(4)])->x_0, _S169.y_0 * (&(*_S162)[int(4)])->y_0, _S169.z_0 * (&(*_S162)[int(4)])->z_0, (&(*_S162)[int(4)])->w_0);
    thread taakit_Real4_0 _S184 = _S170;
    taakit_Real4_0 _S185 = taakit_min_0(&_S183, &_S184);
    (*_S162)[int(4)] = _S185;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S186 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S187 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S188 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S189 = taakit_Choice_between_0(this_4, chosen_2->w_0, o)msl" R"msl(ther_1->w_0);
    return taakit_real4_0(_S186, _S187, _S188, _S189);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S190;
    (&_S190)->uncertainty_0 = uncertainty_1;
    (&_S190)->translucency_0 = translucency_1;
    (&_S190)->memory0_0 = memory0_1;
    (&_S190)->memory1_0 = memory1_1;
    return _S190;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S191;
    (&_S191)->color_4 = *color_5;
    (&_S191)->steps_0 = *steps_1;
    (&_S191)->moments_1 = *moments_4;
    (&_S191)->beside_1 = *beside_4;
    return _S191;
}

taakit_History_0 taakit_reproject_0(uint _S192, texture2d<float, access::sample> _S193, texture2d<float, access::sample> _S194, texture2d<float, access::sample> _S195, texture2d<float, access::sample> _S196, texture2d<float, access::sample> _S197, packed_float4 device* _S198, sampler _S199, const TileSamples_0 thread* _S200, const array<taakit_Footprint_0, int(2)> thread* _S201, taakit_Geometry_0 thread* _S202, KernelContext_0 thread* kernelContext_17)
{
    half2 _S203 = half2(0.0h) ;
    float2 _S204 = float2(0.0f) ;
    thread taakit_Surface_0 _S205 = taakit_Surface_x24init_0(_S203, _S203, _S203, _S203);
    thread array<float2, int(2)> _S206;
    _S206[int(0)] = _S204;
    _S206[int(1)] = _S204;
    thread array<float2, int(2)> _S207;
    _S207[int(0)] = _S204;
    _S207[int(1)] = _S204;
    thread array<uint, int(2)> _S208;
    _S208[int(0)] = 0U;
    _S208[int(1)] = 0U;
    thread array<uint, int(2)> _S209;
    _S209[int(0)] = 0U;
    _S209[int(1)] = 0U;
    taakit_Geometry_0 _S210 = taakit_Geometry_x24init_0(_S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, &_S205, &_S206, &_S207, &_S208, &_S209);
    *_S202 = _S210;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint2 _S211 = taakit_depthRange_0(_S200, int(0), kernelContext_17);
    int2 _S212 = TileSamples_corner_0(_S200);
    taakit_Fetched_0 _S213 = taakit_fetch_0(_S192, _S193, _S194, _S195, _S196, _S197, _S198, _S199, &(*_S201)[int(0)], _S211, _S212, kernelContext_17);
    each_0[int(0)] = _S213;
    _S202->keep_0.x = half((&each_0[int(0)])->keep_2);
    _S202->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S202->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S214 = TileSamples_texel_1(_S200, int(0), int(4), kernelContext_17);
    _S202->centreDepth_0[int(0)] = _S214.depthKey_0;
    _S202->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint2 _S215 = taakit_depthRange_0(_S200, int(1), kernelContext_17);
    taakit_Fetched_0 _S216 = taakit_fetch_0(_S192, _S193, _S194, _S195, _S196, _S197, _S198, _S199, &(*_S201)[int(1)], _S215, _S212, kernelContext_17);
    each_0[int(1)] = _S216;
    _S202->keep_0.y = half((&each_0[int(1)])->keep_2);
    _S202->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S202->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S217 = TileSamples_texel_1(_S200, int(1), int(4), kernelContext_17);
    _S202->centreDepth_0[int(1)] = _S217.depthKey_0;
    _S202->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S218 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S219 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S202->offsetX_2 = _S218.x_0;
    _S202->offsetY_2 = _S218.y_0;
    half2 _S220 = _S218.z_0;
    _S202->blurX_0 = _S218.z_0 - _S220 * _S220;
    half2 _S221 = _S218.w_0;
    _S202->blurY_0 = _S218.w_0 - _S221 * _S221;
    _S202->speed_1 = _S219.x_0;
    _S202->slip_0 = _S219.y_0;
    _S202->level_1 = _S219.z_0;
    _S202->edge_0 = _S219.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S222 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S223 = taakit_surfaceOf_0(&_S222);
    _S202->stored_0 = _S223;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    half4 b_6 = half4((&each_0[int(1)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(half2(a_6.x, b_6.x), half2(a_6.y, b_6.y), half2(a_6.z, b_6.z), half2(a_6.w, b_6.w));
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    half4 b_7 = half4((&each_0[int(1)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(half2(a_7.x, b_7.x), half2(a_7.y, b_7.y), half2(a_7.z, b_7.z), half2(a_7.w, b_7.w));
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    half4 b_8 = half4((&each_0[int(1)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(half2(a_8.x, b_8.x), half2(a_8.y, b_8.y), half2(a_8.z, b_8.z), half2(a_8.w, b_8.w));
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    half4 b_9 = half4((&each_0[int(1)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(half2(a_9.x, b_9.x), half2(a_9.y, b_9.y), half2(a_9.z, b_9.z), half2(a_9.w, b_9.w));
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    half4 b_10 = half4((&each_0[int(1)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(half2(a_10.x, b_10.x), half2(a_10.y, b_10.y), half2(a_10.z, b_10.z), half2(a_10.w, b_10.w));
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    half4 b_11 = half4((&each_0[int(1)])->moments_2);
    taakit_Real4_0 _S224 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S225 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    bool2 _S226 = (_S202->keep_0) == (half2(0.0h) );
    thread taakit_Geometry_0 _S227 = *_S202;
    bool2 _S228 = taakit_isUncovered_0(&_S227);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S226 || _S228);
    if(taakit_has_0(_S192, 18U))
    {
        half2 _S229 = half2(1.0h)  - _S202->keep_0;
        thread taakit_Choice_0 _S230 = dropped_0;
        half2 _S231 = taakit_Choice_between_0(&_S230, _S203, _S229);
        _S202->distrust_0 = _S231;
    }
    uint _S232 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S232 != 0U))
        {
            taakit_expose_0(_S192, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S233 = taakit_colorAt_0(_S200, int(4), kernelContext_17);
        thread taakit_Real4_0 _S234 = _S233;
        taakit_Real4_0 _S235 = taakit_withEmptiness_0(&_S234);
        half2 _S236 = half2(1.0h) ;
        half2 _S237 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S236, _S203, _S237, _S237);
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = _S235;
        thread taakit_Real4_0 _S240 = colors_4[int(0)];
        taakit_Real4_0 _S241 = taakit_Choice_between_1(&_S238, &_S239, &_S240);
        colors_4[int(0)] = _S241;
        thread taakit_Choice_0 _S242 = dropped_0;
        thread taakit_Real4_0 _S243 = _S235;
        thread taakit_Real4_0 _S244 = colors_4[int(1)];
        taakit_Real4_0 _S245 = taakit_Choice_between_1(&_S242, &_S243, &_S244);
        colors_4[int(1)] = _S245;
        thread taakit_Choice_0 _S246 = dropped_0;
        thread taakit_Real4_0 _S247 = _S235;
        thread taakit_Real4_0 _S248 = colors_4[int(2)];
        taakit_Real4_0 _S249 = taakit_Choice_between_1(&_S246, &_S247, &_S248);
        colors_4[int(2)] = _S249;
        thread taakit_Choice_0 _S250 = dropped_0;
        thread taakit_Real4_0 _S251 = _S235;
        thread taakit_Real4_0 _S252 = colors_4[int(3)];
        taakit_Real4_0 _S253 = taakit_Choice_between_1(&_S250, &_S251, &_S252);
        colors_4[int(3)] = _S253;
        thread taakit_Choice_0 _S254 = dropped_0;
        thread taakit_Real4_0 _S255 = _S235;
        thread taakit_Real4_0 _S256 = colors_4[int(4)];
        taakit_Real4_0 _S257 = taakit_Choice_between_1(&_S254, &_S255, &_S256);
        colors_4[int(4)] = _S257;
        thread taakit_Choice_0 _S258 = dropped_0;
        thread taakit_Real4_0 _S259 = fresh_0;
        thread taakit_Real4_0 _S260 = _S224;
        taakit_Real4_0 _S261 = taakit_Choice_between_1(&_S258, &_S259, &_S260);
        thread taakit_Choice_0 _S262 = dropped_0;
        thread taakit_Real4_0 _S263 = fresh_0;
        thread taakit_Real4_0 _S264 = _S225;
        taakit_Real4_0 _S265 = taakit_Choice_between_1(&_S262, &_S263, &_S264);
        taakit_Real4_0 _S266 = taakit_real4_0(_S202->level_1, _S202->speed_1, _S203, _S236);
        thread taakit_Surface_0 _S267 = _S202->stored_0;
        taakit_Real4_0 _S268 = taakit_texelOf_0(&_S267);
        thread taakit_Choice_0 _S269 = dropped_0;
        thread taakit_Real4_0 _S270 = _S266;
        thread taakit_Real4_0 _S271 = _S268;
        taakit_Real4_0 _S272 = taakit_Choice_between_1(&_S269, &_S270, &_S271);
        thread taakit_Real4_0 _S273 = _S272;
        taakit_Surface_0 _S274 = taakit_surfaceOf_0(&_S273);
        _S202->stored_0 = _S274;
        thread taakit_Choice_0 _S275 = dropped_0;
        half2 _S276 = taakit_Choice_between_0(&_S275, _S203, _S202->blurX_0);
        _S202->blurX_0 = _S276;
        thread taakit_Choice_0 _S277 = dropped_0;
        half2 _S278 = taakit_Choice_between_0(&_S277, _S203, _S202->blurY_0);
        _S202->blurY_0 = _S278;
        thread taakit_Choice_0 _S279 = dropped_0;
        half2 _S280 = taakit_Choice_between_0(&_S279, _S203, _S202->keep_0);
        _S202->keep_0 = _S280;
        moments_5 = _S261;
        beside_5 = _S265;
    }
    else
    {
        moments_5 = _S224;
        beside_5 = _S225;
    }
    taakit_Real4_0 _S281 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S282 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S283 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S284 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S285 = moments_5;
    taakit_Moments_0 _S286 = taakit_momentsOf_0(&_S285);
    thread taakit_Real4_0 _S287 = beside_5;
    taakit_Moments_0 _S288 = taakit_momentsOf_0(&_S287);
    thread taakit_Real4_0 _S289 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S290;
    _S290[int(0)] = _S281;
    _S290[int(1)] = _S282;
    _S290[int(2)] = _S283;
    _S290[int(3)] = _S284;
    thread taakit_Moments_0 _S291 = _S286;
    thread taakit_Moments_0 _S292 = _S288;
    taakit_History_0 _S293 = taakit_History_x24init_0(&_S289, &_S290, &_S291, &_S292);
    return _S293;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S294 = half2(0.5h) ;
    thread taakit_Real4_0 _S295 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S296 = taakit_x2A_0(_S294, &_S295);
    return _S296;
}

taakit_Real4_0 taakit_x2A_1(half2 a_14, const taakit_Real4_0 thread* b_14)
{
    return taakit_real4_0(a_14 * b_14->x_0, a_14 * b_14->y_0, a_14 * b_14->z_0, a_14 * b_14->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(a_15->x_0 + b_15->x_0, a_15->y_0 + b_15->y_0, a_15->z_0 + b_15->z_0, a_15->w_0 + b_15->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    return taakit_real4_0(max(a_16->x_0, b_16->x_0), max(a_16->y_0, b_16->y_0), max(a_16->z_0, b_16->z_0), max(a_16->w_0, b_16->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S297;
    (&_S297)->centre_1 = *centre_2;
    (&_S297)->sharp_0 = *sharp_1;
    (&_S297)->mean_0 = *mean_1;
    (&_S297)->low_2 = *low_3;
    (&_S297)->high_0 = *high_1;
    (&_S297)->translucency_2 = translucency_3;
    (&_S297)->lowAlpha_0 = lowAlpha_1;
    (&_S297)->highAlpha_0 = highAlpha_1;
    return _S297;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    half2 _S298 = half2(half(kernelContext_18->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S298, half2(0.5498046875h)  * _S298, half2(0.1500244140625h)  * _S298, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_17)
{
    return a_18->x_0 * b_17->x_0 + a_18->y_0 * b_17->y_0 + a_18->z_0 * b_17->z_0 + a_18->w_0 * b_17->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S299 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S300 = _S299;
    half2 _S301 = taakit_dot_0(&_S300, &around_0->mean_0);
    return max(_S301, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S302, const taakit_Geometry_0 thread* _S303, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S304 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S305 = _S304;
    half2 _S306 = taakit_brightnessOf_0(&_S305, _S302);
    half2 lightness_0 = saturate(sqrt(_S306));
    bool2 between_0 = bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S303->level_1, _S303->speed_1, select(lightness_0, (&_S303->stored_0)->checkpoint_0,)msl" R"msl( between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S303->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) ), (&_S303->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S307, KernelContext_0 thread* kernelContext_20)
{
    half2 _S308;
    if(taakit_has_0(_S307, 1U))
    {
        _S308 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S308 = half2(0.0h) ;
    }
    return _S308;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S309 = half2(0.5h) ;
    half2 _S310 = width_0 - geometry_1->blurX_0;
    half2 _S311 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S312 = taakit_real4_0(_S310, _S310, _S311, _S311);
    taakit_Real4_0 _S313 = taakit_x2A_1(_S309, &_S312);
    return _S313;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 _S314 = half2(-1.0h) ;
    half2 _S315 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_2->offsetX_2, _S314, _S315);
    half2 y_4 = clamp(geometry_2->offsetY_2, _S314, _S315);
    half2 _S316 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S316), filters_1->curvature_0 * (y_4 * y_4 - _S316));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S317 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S318 = _S317;
    taakit_Real4_0 _S319 = taakit_min_0(&_S318, high_2);
    return _S319;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S320;
    (&_S320)->values_0 = *values_1;
    return _S320;
}

taakit_Features_0 taakit_describe_0(uint _S321, const taakit_Filters_0 thread* _S322, const taakit_Neighbourhood_0 thread* _S323, const taakit_History_0 thread* _S324, const taakit_Geometry_0 thread* _S325, half2 _S326, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S327 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S328 = _S327;
    taakit_Real4_0 _S329 = taakit_abs_0(&_S328);
    half2 _S330 = taakit_upscaleOf_0(_S321, kernelContext_21);
    thread taakit_Real4_0 _S331 = _S327;
    half2 _S332 = taakit_brightnessOf_0(&_S331, _S323);
    half2 _S333 = half2(0.5h) ;
    half2 gain_1 = _S333 * rsqrt(_S332);
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S334 = _S327;
    half2 _S335 = taakit_dot_0(&_S334, &_S324->steps_0[int(0)]);
    thread taakit_Real4_0 _S336 = _S327;
    half2 _S337 = taakit_dot_0(&_S336, &_S324->steps_0[int(1)]);
    thread taakit_Real4_0 _S338 = _S327;
    half2 _S339 = taakit_dot_0(&_S338, &_S324->steps_0[int(2)]);
    thread taakit_Real4_0 _S340 = _S327;
    half2 _S341 = taakit_dot_0(&_S340, &_S324->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S335, _S337, _S339, _S341);
    half2 _S342 = (&_S324->color_4)->x_0;
    half2 _S343 = (&_S324->color_4)->y_0;
    half2 _S344 = (&_S324->color_4)->z_0;
    half2 _S345 = (&_S324->color_4)->w_0;
    taakit_Real4_0 _S346 = taakit_real4_0((&_S323->mean_0)->x_0 - (&_S324->color_4)->x_0, (&_S323->mean_0)->y_0 - (&_S324->color_4)->y_0, (&_S323->mean_0)->z_0 - (&_S324->color_4)->z_0, (&_S323->mean_0)->w_0 - (&_S324->color_4)->w_0);
    taakit_Real4_0 _S347 = taakit_real4_0((&_S323->high_0)->x_0 - (&_S323->low_2)->x_0, (&_S323->high_0)->y_0 - (&_S323->low_2)->y_0, (&_S323->high_0)->z_0 - (&_S323->low_2)->z_0, (&_S323->high_0)->w_0 - (&_S323->low_2)->w_0);
    thread taakit_Real4_0 _S348 = _S329;
    thread taakit_Real4_0 _S349 = _S347;
    half2 _S350 = taakit_dot_0(&_S348, &_S349);
    half2 contrast_0 = _S350 * gain_1;
    taakit_Real4_0 _S351 = taakit_real4_0((&_S323->centre_1)->x_0 - (&_S323->mean_0)->x_0, (&_S323->centre_1)->y_0 - (&_S323->mean_0)->y_0, (&_S323->centre_1)->z_0 - (&_S323->mean_0)->z_0, (&_S323->centre_1)->w_0 - (&_S323->mean_0)->w_0);
    thread taakit_Real4_0 _S352 = _S327;
    thread taakit_Real4_0 _S353 = _S351;
    half2 _S354 = taakit_dot_0(&_S352, &_S353);
    thread taakit_Real4_0 _S355 = _S327;
    thread taakit_Real4_0 _S356 = _S346;
    half2 _S357 = taakit_dot_0(&_S355, &_S356);
    taakit_Real4_0 _S358 = taakit_blurWeights_0(_S322, _S330, _S325);
    thread taakit_Real4_0 _S359 = _S358;
    thread taakit_Real4_0 _S360 = steps_2;
    half2 _S361 = taakit_dot_0(&_S359, &_S360);
    half2 drift_0 = _S357 - _S361;
    half2 _S362 = _S357 + _S354;
    taakit_Real4_0 _S363 = taakit_predictionWeights_0(_S322, _S325);
    thread taakit_Real4_0 _S364 = _S363;
    thread taakit_Real4_0 _S365 = steps_2;
    half2 _S366 = taakit_dot_0(&_S364, &_S365);
    half2 surprise_0 = _S362 - _S366;
    half2 reach_0 = max(abs(_S325->offsetX_2), abs(_S325->offsetY_2));
    half2 _S367 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S368 = half2(half(kernelContext_21->constants_0->cycle_0)) ;
    half2 _S369 = half2(2.0h) ;
    half2 _S370 = min(_S325->offsetX_2 * _S325->offsetX_2 + _S325->offsetY_2 * _S325->offsetY_2, _S369);
    half2 _S371;
    if(taakit_has_0(_S321, 1U))
    {
        _S371 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S371 = half2(0.0h) ;
    }
    half2 _S372 = _S325->distrust_0;
    half2 _S373 = _S325->blurX_0 + _S325->blurY_0;
    half2 _S374 = _S325->speed_1;
    half2 _S375 = log2(_S325->speed_1 + half2(0.00050020217895508h) );
    half2 _S376 = half2(2.0h) ;
    half2 _S377 = taakit_logarithm_0(_S376 * _S325->slip_0);
    half2 _S378 = taakit_logarithm_0(half2(8.0h)  * _S325->edge_0);
    half2 _S379 = log2(min(_S332, _S369));
    half2 _S380 = taakit_logarithm_0(_S333 * contrast_0);
    half2 _S381 = taakit_logarithm_0(abs(_S354) * gain_1);
    taakit_Real4_0 _S382 = taakit_x2B_0(&_S323->low_2, &_S323->high_0);
    thread taakit_Real4_0 _S383 = _S327;
    thread taakit_Real4_0 _S384 = _S382;
    half2 _S385 = taakit_dot_0(&_S383, &_S384);
    thread taakit_Real4_0 _S386 = _S327;
    half2 _S387 = taakit_dot_0(&_S386, &_S323->mean_0);
    half2 _S388 = taakit_logarithm_0(abs(_S385 - _S376 * _S387) * gain_1);
    taakit_Real4_0 _S389 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S390 = steps_2;
    taakit_Real4_0 _S391 = taakit_abs_0(&_S390);
    thread taakit_Real4_0 _S392 = _S389;
    thread taakit_Real4_0 _S393 = _S391;
    half2 _S394 = taakit_dot_0(&_S392, &_S393);
    half2 _S395 = taakit_logarithm_0(_S394);
    half2 _S396 = (&_S324->moments_1)->uncertainty_0;
    half2 _S397 = (&_S324->moments_1)->memory0_0;
    half2 _S398 = (&_S324->moments_1)->memory1_0;
    half2 _S399 = abs((&_S324->moments_1)->memory0_0 - _S333);
    thread taakit_Real4_0 _S400 = _S346;
    taakit_Real4_0 _S401 = taakit_abs_0(&_S400);
    thread taakit_Real4_0 _S402 = _S329;
    thread taakit_Real4_0 _S403 = _S401;
    half2 _S404 = taakit_dot_0(&_S402, &_S403);
    half2 _S405 = taakit_logarithm_0(_S404 * strict_0);
    taakit_Real4_0 _S406 = taakit_clamp_0(&_S324->color_4, &_S323->low_2, &_S323->high_0);
    thread taakit_Real4_0 _S407 = taakit_real4_0(_S406.x_0 - _S342, _S406.y_0 - _S343, _S406.z_0 - _S344, _S406.w_0 - _S345);
    taakit_Real4_0 _S408 = taakit_abs_0(&_S407);
    thread taakit_Real4_0 _S409 = _S329;
    thread taakit_Real4_0 _S410 = _S408;
    half2 _S411 = taakit_dot_0(&_S409, &_S410);
    half2 _S412 = taakit_logarithm_0(_S411 * strict_0);
    half2 _S413 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S414 = saturate(_S333 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S369) + half2(0.0200042724609375h) ));
    half2 _S415 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S416 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S417 = saturate(_S333 + half2(16.0h)  * ((&_S325->stored_0)->level_0 - _S325->level_1));
    half2 _S418 = taakit_logarithm_0(abs((&_S325->stored_0)->speed_0 - _S374));
    thread array<half2, int(31)> _S419;
    _S419[int(0)] = _S367;
    _S419[int(1)] = _S368;
    _S419[int(2)] = _S330;
    _S419[int(3)] = _S370;
    _S419[int(4)] = _S371;
    _S419[int(5)] = _S372;
    _S419[int(6)] = _S373;
    _S419[int(7)] = _S375;
    _S419[int(8)] = _S377;
    _S419[int(9)] = _S378;
    _S419[int(10)] = _S379;
    _S419[int(11)] = _S380;
    _S419[int(12)] = _S381;
    _S419[int(13)] = _S388;
    _S419[int(14)] = _S395;
    _S419[int(15)] = _S396;
    _S419[int(16)] = _S397;
    _S419[int(17)] = _S398;
    _S419[int(18)] = _S399;
    _S419[int(19)] = _S405;
    _S419[int(20)] = _S412;
    _S419[int(21)] = _S413;
    _S419[int(22)] = _S414;
    _S419[int(23)] = _S415;
    _S419[int(24)] = _S416;
    _S419[int(25)] = _S417;
    _S419[int(26)] = _S418;
    _S419[int(27)] = _S326;
    _S419[int(28)] = (&_S324->beside_1)->uncertainty_0;
    _S419[int(29)] = (&_S324->beside_1)->memory0_0;
    _S419[int(30)] = (&_S324->beside_1)->memory1_0;
    taakit_Features_0 _S420 = taakit_Features_x24init_0(&_S419);
    return _S420;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S421;
    (&_S421)->forget_0 = forget_1;
    (&_S421)->sampleWeight_0 = sampleWeight_1;
    (&_S421)->clip_0 = clip_1;
    (&_S421)->follow_0 = follow_1;
    (&_S421)->restore_0 = restore_1;
    (&_S421)->interpolate_0 = interpolate_1;
    (&_S421)->soften_0 = soften_1;
    (&_S421)->target0_0 = target0_1;
    (&_S421)->rate0_0 = rate0_1;
    (&_S421)->target1_0 = target1_1;
    (&_S421)->rate1_0 = rate1_1;
    return _S421;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h0_0 = saturate(half2(0.1695556640625h)  - half2(0.115234375h)  * features_1->values_0[int(2)] - half2(0.6650390625h)  * features_1->values_0[int(3)] - half2(0.65380859375h)  * features_1->values_0[int(5)] - half2(0.0290069580078125h)  * features_1->values_0[int(9)] + half2(0.089599609375h)  * features_1->values_0[int(11)] - half2(0.037322998046875h)  * features_1->values_0[int(13)] - half2(1.9658203125h)  * features_1->values_0[int(15)] - half2(1.09765625h)  * features_1->values_0[int(16)] - half2(0.1185302734375h)  * features_1->values_0[int(21)] + half2(0.02459716796875h)  * features_1->values_0[int(22)] + half2(0.193115234375h)  * features_1->values_0[int(27)] + half2(1.822265625h)  * features_1->values_0[int(28)]);
    half2 _S422 = half2(0.8564453125h) ;
    half2 h1_0 = saturate(half2(1.1865234375h)  + half2(0.139892578125h)  * features_1->values_0[int(1)] - half2(0.0928955078125h)  * features_1->values_0[int(11)] + half2(0.08233642578125h)  * features_1->values_0[int(14)] - half2(0.217041015625h)  * features_1->values_0[int(21)] + half2(0.094970703125h)  * features_1->values_0[int(24)] - _S422 * features_1->values_0[int(25)] + half2(0.09197998046875h)  * features_1->values_0[int(26)] - half2(0.95263671875h)  * features_1->values_0[int(28)]);
    half2 _S423 = half2(0.10687255859375h) ;
    half2 h2_0 = saturate(half2(-0.159912109375h)  + half2(0.27490234375h)  * features_1->values_0[int(0)] + half2(0.025634765625h)  * features_1->values_0[int(7)] + half2(0.012298583984375h)  * features_1->values_0[int(9)] - _S423 * features_1->values_0[int(11)] + half2(0.09625244140625h)  * features_1->values_0[int(14)] - half2(0.0908203125h)  * features_1->values_0[int(20)]);
    half2 _S424 = half2(0.23486328125h) ;
    half2 _S425 = half2(0.04840087890625h) ;
    half2 h3_0 = saturate(half2(-1.099609375h)  - _S424 * features_1->values_0[int(0)] - _S425 * features_1->values_0[int(7)] + half2(0.034149169921875h)  * features_1->values_0[int(8)] + half2(0.0382080078125h)  * features_1->values_0[int(10)] - half2(0.054779052734375h)  * features_1->values_0[int(19)] - half2(0.10357666015625h)  * features_1->values_0[int(20)] - _S425 * features_1->values_0[int(24)] + half2(0.9912109375h)  * features_1->values_0[int(25)] + half2(0.05352783203125h)  * features_1->values_0[int(26)]);
    half2 h4_0 = saturate(half2(-0.34716796875h)  + half2(0.04095458984375h)  * features_1->values_0[int(1)] + half2(1.615234375h)  * features_1->values_0[int(5)] - half2(0.267822265625h)  * features_1->values_0[int(6)] + half2(0.0248260498046875h)  * features_1->values_0[int(7)] - half2(0.07476806640625h)  * features_1->values_0[int(8)] - half2(0.030303955078125h)  * features_1->values_0[int(10)] + half2(0.072265625h)  * features_1->values_0[int(14)] - half2(0.1002197265625h)  * features_1->values_0[int(19)] - half2(0.0112762451171875h)  * features_1->values_0[int(23)]);
    half2 _S426 = half2(0.039459228515625h) ;
    half2 h5_0 = saturate(half2(0.20703125h)  - half2(0.000274658203125h)  * features_1->values_0[int(1)] + half2(0.042144775390625h)  * features_1->values_0[int(2)] - half2(1.07421875h)  * features_1->values_0[int(5)] - half2(0.0517578125h)  * features_1->values_0[int(11)] + half2(0.2266845703125h)  * features_1->values_0[int(12)] + _S426 * features_1->values_0[int(14)] + half2(0.85791015625h)  * features_1->values_0[int(16)] + half2(1.0849609375h)  * features_1->values_0[int(17)] - _S423 * features_1->values_0[int(19)] + half2(0.0765380859375h)  * features_1->values_0[int(21)] + half2(0.712890625h)  * features_1->values_0[int(22)] - half2(0.079345703125h)  * features_1->values_0[int(23)] + half2(0.08502197265625h)  * features_1->values_0[int(26)] - half2(0.29052734375h)  * h0_0 - half2(0.279541015625h)  * h3_0 + half2(0.7353515625h)  * h4_0);
    half2 _S427 = half2(0.043487548828125h) ;
    half2 h6_0 = saturate(half2(-0.5556640625h)  - half2(1.060546875h)  * features_1->values_0[int(3)] + _S427 * features_1->values_0[int(7)] - half2(0.12445068359375h)  * features_1->values_0[int(12)] - half2(0.2462158203125h)  * features_1->values_0[int(14)] - half2(0.290771484375h)  * features_1->values_0[int(16)] + half2(0.01189422607421875h)  * features_1->values_0[int(19)] - half2(0.10748291015625h)  * features_1->values_0[int(20)] + half2(0.1375732421875h)  * features_1->values_0[int(23)] + half2(0.182861328125h)  * features_1->values_0[int(24)] + half2(0.381103515625h)  * h1_0 - half2(0.3984375h)  * h3_0 + half2(0.8544921875h)  * h4_0);
    half2 _S428 = half2(0.5625h) ;
    half2 _S429 = half2(0.051116943359375h) ;
    half2 h7_0 = saturate(half2(1.205078125h)  - half2(0.134765625h)  * features_1->values_0[int(1)] + _S428 * features_1->values_0[int(2)] - half2(0.440673828125h)  * features_1->values_0[int(3)] + half2(0.0535888671875h)  * features_1->values_0[int(8)] - half2(0.029754638671875h)  * features_1->values_0[int(9)] + _S429 * features_1->values_0[int(10)] + half2(0.09014892578125h)  * features_1->values_0[int(12)] - half2(0.05963134765625h)  * features_1->values_0[int(24)] + half2(0.054443359375h)  * features_1->values_0[int(26)] - half2(0.23876953125h)  * h3_0 + half2(0.67578125h)  * h5_0);
    half2 h9_0 = saturate(half2(-1.275390625h)  + half2(0.336669921875h)  * features_1->values_0[int(3)] - half2(0.80419921875h)  * features_1->values_0[int(5)] - half2(0.234619140625h)  * features_1->values_0[int(6)] - half2(0.04571533203125h)msl" R"msl()  * features_1->values_0[int(9)] + half2(0.051361083984375h)  * features_1->values_0[int(10)] - half2(0.256103515625h)  * features_1->values_0[int(11)] + half2(0.2432861328125h)  * features_1->values_0[int(14)] + half2(0.12200927734375h)  * features_1->values_0[int(19)] - half2(0.28369140625h)  * features_1->values_0[int(20)] + half2(0.339111328125h)  * h0_0 - half2(0.7001953125h)  * h2_0 + half2(0.2490234375h)  * h6_0);
    half2 h10_0 = saturate(half2(0.261474609375h)  + half2(0.08758544921875h)  * features_1->values_0[int(2)] - half2(0.1920166015625h)  * features_1->values_0[int(3)] + half2(0.056640625h)  * features_1->values_0[int(11)] + half2(0.473388671875h)  * features_1->values_0[int(15)] - half2(0.39453125h)  * features_1->values_0[int(18)] - half2(0.1231689453125h)  * features_1->values_0[int(19)] + half2(0.338623046875h)  * features_1->values_0[int(22)] + half2(0.133544921875h)  * features_1->values_0[int(23)] - half2(0.1279296875h)  * features_1->values_0[int(27)] + half2(0.56201171875h)  * h1_0 + half2(0.71142578125h)  * h4_0 - half2(0.99951171875h)  * h5_0 + half2(0.4970703125h)  * h7_0 - half2(0.5595703125h)  * h9_0);
    half2 _S430 = half2(0.0667724609375h) ;
    half2 h11_0 = saturate(half2(0.90966796875h)  - _S422 * features_1->values_0[int(5)] + _S430 * features_1->values_0[int(13)] - _S428 * features_1->values_0[int(18)] - half2(0.375732421875h)  * features_1->values_0[int(25)] - half2(0.78564453125h)  * features_1->values_0[int(28)] + half2(0.3125h)  * h3_0 + half2(0.857421875h)  * h6_0 - half2(0.46484375h)  * h10_0);
    half2 h12_0 = saturate(half2(-0.019256591796875h)  - half2(0.07122802734375h)  * features_1->values_0[int(1)] - half2(0.04400634765625h)  * features_1->values_0[int(4)] - half2(0.1990966796875h)  * features_1->values_0[int(6)] + half2(0.07501220703125h)  * features_1->values_0[int(7)] + _S430 * features_1->values_0[int(11)] - half2(0.05126953125h)  * features_1->values_0[int(13)] + half2(1.0390625h)  * features_1->values_0[int(16)] + half2(0.6240234375h)  * features_1->values_0[int(17)] + half2(0.77880859375h)  * features_1->values_0[int(18)] + half2(0.1358642578125h)  * features_1->values_0[int(21)] + half2(0.422119140625h)  * features_1->values_0[int(22)] + _S427 * features_1->values_0[int(23)] - half2(0.06280517578125h)  * features_1->values_0[int(24)] + half2(0.42138671875h)  * features_1->values_0[int(28)] + half2(0.36767578125h)  * features_1->values_0[int(30)]);
    half2 h13_0 = saturate(half2(0.2366943359375h)  + half2(2.4375h)  * features_1->values_0[int(5)] + half2(0.90576171875h)  * features_1->values_0[int(17)] - half2(0.028778076171875h)  * features_1->values_0[int(19)] + half2(0.2178955078125h)  * features_1->values_0[int(21)] - half2(0.0322265625h)  * features_1->values_0[int(24)] - half2(0.6337890625h)  * features_1->values_0[int(25)] + half2(1.3642578125h)  * features_1->values_0[int(29)] + half2(0.57763671875h)  * h0_0 - half2(0.5322265625h)  * h1_0);
    half2 _S431 = half2(0.31298828125h) ;
    half2 h14_0 = saturate(half2(-0.30859375h)  + _S431 * features_1->values_0[int(3)] + half2(0.053955078125h)  * features_1->values_0[int(7)] + half2(0.09796142578125h)  * features_1->values_0[int(10)] + half2(0.047088623046875h)  * features_1->values_0[int(12)] - half2(0.1580810546875h)  * features_1->values_0[int(14)] + half2(0.09307861328125h)  * features_1->values_0[int(19)] - half2(0.1256103515625h)  * features_1->values_0[int(21)] + half2(0.430419921875h)  * features_1->values_0[int(27)] - half2(0.6328125h)  * h4_0 - half2(0.324462890625h)  * h5_0 + half2(0.4423828125h)  * h11_0 + half2(0.395263671875h)  * h12_0);
    half2 h19_0 = saturate(half2(0.2169189453125h)  + half2(0.211669921875h)  * features_1->values_0[int(5)] + half2(0.047943115234375h)  * features_1->values_0[int(9)] - half2(0.2822265625h)  * features_1->values_0[int(11)] + half2(0.408935546875h)  * features_1->values_0[int(12)] + half2(0.458984375h)  * features_1->values_0[int(15)] + half2(0.63330078125h)  * features_1->values_0[int(16)] - half2(0.094482421875h)  * features_1->values_0[int(21)] - half2(0.1544189453125h)  * features_1->values_0[int(23)] + half2(0.08990478515625h)  * features_1->values_0[int(24)] - half2(0.8896484375h)  * features_1->values_0[int(25)] + half2(0.4521484375h)  * h3_0 + half2(0.33154296875h)  * h13_0);
    half2 h21_0 = saturate(half2(0.05987548828125h)  + half2(0.1453857421875h)  * features_1->values_0[int(2)] - half2(0.98095703125h)  * features_1->values_0[int(5)] - half2(0.7392578125h)  * features_1->values_0[int(6)] - half2(0.06475830078125h)  * features_1->values_0[int(7)] - half2(0.00444412231445312h)  * features_1->values_0[int(9)] + half2(0.061614990234375h)  * features_1->values_0[int(11)] - half2(0.1478271484375h)  * features_1->values_0[int(23)] + half2(0.00787353515625h)  * features_1->values_0[int(24)] - half2(1.1552734375h)  * features_1->values_0[int(28)] - half2(0.061065673828125h)  * h7_0 - half2(1.1103515625h)  * h12_0 + half2(0.75537109375h)  * h14_0);
    half2 h22_0 = saturate(half2(-0.2313232421875h)  + half2(0.046630859375h)  * features_1->values_0[int(1)] + half2(1.162109375h)  * features_1->values_0[int(5)] - half2(0.0662841796875h)  * features_1->values_0[int(7)] - half2(0.1829833984375h)  * features_1->values_0[int(11)] + half2(0.09735107421875h)  * features_1->values_0[int(13)] - half2(0.1044921875h)  * features_1->values_0[int(14)] + half2(1.1064453125h)  * features_1->values_0[int(15)] + half2(1.4697265625h)  * features_1->values_0[int(16)] + _S424 * features_1->values_0[int(23)] + half2(0.057159423828125h)  * features_1->values_0[int(26)] - half2(1.1845703125h)  * features_1->values_0[int(28)] - half2(0.455810546875h)  * h11_0 + half2(1.205078125h)  * h12_0 + half2(0.673828125h)  * h13_0);
    half2 _S432 = half2(0.357666015625h) ;
    half2 _S433 = half2(0.26416015625h) ;
    return taakit_Decision_x24init_0(saturate(half2(1.02734375h)  + half2(0.021087646484375h)  * features_1->values_0[int(13)] - half2(0.419189453125h)  * features_1->values_0[int(15)] + half2(0.5517578125h)  * features_1->values_0[int(16)] + half2(0.57568359375h)  * features_1->values_0[int(17)] + half2(0.047515869140625h)  * features_1->values_0[int(20)] + half2(0.07489013671875h)  * features_1->values_0[int(21)] + half2(0.0260009765625h)  * features_1->values_0[int(26)] + half2(0.1549072265625h)  * features_1->values_0[int(29)] + half2(0.055755615234375h)  * h2_0 - half2(0.391357421875h)  * h4_0 - half2(0.057373046875h)  * h7_0 + half2(0.301513671875h)  * h9_0 + half2(0.352294921875h)  * h10_0 + half2(0.1612548828125h)  * h12_0 + half2(0.31201171875h)  * h13_0 - half2(0.085693359375h)  * saturate(half2(0.7490234375h)  - _S431 * features_1->values_0[int(0)] + half2(0.1685791015625h)  * features_1->values_0[int(1)] - half2(0.19970703125h)  * features_1->values_0[int(2)] - half2(0.20703125h)  * features_1->values_0[int(12)] + half2(0.081787109375h)  * features_1->values_0[int(14)] - half2(0.7587890625h)  * features_1->values_0[int(17)] - half2(0.08294677734375h)  * features_1->values_0[int(20)] + half2(0.154052734375h)  * features_1->values_0[int(26)] - half2(0.52587890625h)  * h1_0) - half2(0.33642578125h)  * h19_0 - half2(0.5283203125h)  * h21_0 - half2(0.34619140625h)  * h22_0), saturate(half2(0.53515625h)  - half2(0.0789794921875h)  * features_1->values_0[int(1)] - half2(0.25439453125h)  * features_1->values_0[int(3)] + half2(0.06982421875h)  * features_1->values_0[int(7)] - half2(0.0131988525390625h)  * features_1->values_0[int(8)] + half2(0.333984375h)  * features_1->values_0[int(16)] + half2(0.388427734375h)  * features_1->values_0[int(17)] - half2(0.046112060546875h)  * features_1->values_0[int(19)] + _S426 * features_1->values_0[int(21)] - half2(0.02783203125h)  * features_1->values_0[int(23)] + half2(0.2298583984375h)  * features_1->values_0[int(27)] + half2(0.33837890625h)  * features_1->values_0[int(28)] - half2(0.266845703125h)  * h5_0 + half2(0.269287109375h)  * h6_0 - half2(0.416259765625h)  * h12_0 + half2(0.20947265625h)  * h22_0), saturate(half2(0.369140625h)  - half2(0.2166748046875h)  * features_1->values_0[int(1)] + half2(0.032684326171875h)  * features_1->values_0[int(9)] - half2(0.049163818359375h)  * features_1->values_0[int(14)] + half2(0.92431640625h)  * features_1->values_0[int(16)] + half2(1.271484375h)  * features_1->values_0[int(17)] + half2(0.2015380859375h)  * features_1->values_0[int(21)] + half2(0.00222015380859375h)  * features_1->values_0[int(23)] - half2(0.6357421875h)  * features_1->values_0[int(25)] + half2(0.483642578125h)  * features_1->values_0[int(28)] + half2(0.51513671875h)  * h0_0), saturate(half2(0.068359375h)  - _S432 * features_1->values_0[int(2)] - half2(0.04229736328125h)  * features_1->values_0[int(11)] + _S432 * features_1->values_0[int(15)] + half2(0.482421875h)  * features_1->values_0[int(16)] + half2(0.78271484375h)  * features_1->values_0[int(17)] + half2(0.045074462890625h)  * features_1->values_0[int(19)] - half2(0.0655517578125h)  * features_1->values_0[int(20)] + half2(0.0958251953125h)  * features_1->values_0[int(21)] + half2(0.06048583984375h)  * features_1->values_0[int(26)] + half2(0.128173828125h)  * features_1->values_0[int(27)] - half2(0.1280517578125h)  * h4_0 - half2(0.537109375h)  * h11_0 - half2(0.2205810546875h)  * h19_0 - half2(0.161376953125h)  * h21_0), saturate(half2(0.52099609375h)  - half2(0.2264404296875h)  * features_1->values_0[int(2)] + half2(0.3798828125h)  * features_1->values_0[int(3)] + half2(0.0777587890625h)  * features_1->values_0[int(6)] - half2(0.496826171875h)  * features_1->values_0[int(16)] + half2(0.25341796875h)  * h7_0 - half2(0.210693359375h)  * h9_0 + _S433 * h13_0), saturate(half2(0.8564453125h)  - half2(1.015625h)  * features_1->values_0[int(2)] + half2(0.90869140625h)  * features_1->values_0[int(4)]), saturate(half2(0.73291015625h)  - half2(0.3134765625h)  * features_1->values_0[int(0)] - half2(0.2225341796875h)  * features_1->values_0[int(2)] + half2(0.0075531005859375h)  * features_1->values_0[int(9)] - half2(0.0540771484375h)  * features_1->values_0[int(14)] - half2(0.3271484375h)  * features_1->values_0[int(18)] + half2(0.050201416015625h)  * features_1->values_0[int(23)] - half2(0.2252197265625h)  * h0_0 - half2(0.268798828125h)  * h11_0 + half2(0.1710205078125h)  * h13_0 + half2(0.1055908203125h)  * h14_0), saturate(half2(0.65234375h)  + half2(0.033935546875h)  * features_1->values_0[int(8)] - half2(0.08740234375h)  * features_1->values_0[int(12)] - half2(2.255859375h)  * features_1->values_0[int(15)] + half2(0.268310546875h)  * features_1->values_0[int(19)] - half2(0.1651611328125h)  * features_1->values_0[int(21)] - half2(0.0511474609375h)  * features_1->values_0[int(24)] + half2(0.76806640625h)  * features_1->values_0[int(25)] + half2(1.3115234375h)  * features_1->values_0[int(28)] - half2(0.26220703125h)  * h10_0 + half2(0.6962890625h)  * h13_0 + half2(0.1627197265625h)  * saturate(half2(0.833984375h)  + half2(0.4375h)  * features_1->values_0[int(0)] + half2(0.08935546875h)  * features_1->values_0[int(7)] - half2(0.1444091796875h)  * features_1->values_0[int(8)] - half2(0.10235595703125h)  * features_1->values_0[int(10)] - half2(0.06671142578125h)  * features_1->values_0[int(13)] - half2(0.9775390625h)  * features_1->values_0[int(15)] + half2(0.75927734375h)  * features_1->values_0[int(17)] + half2(0.76708984375h)  * features_1->values_0[int(18)] + half2(0.1585693359375h)  * features_1->values_0[int(21)] + half2(0.2008056640625h)  * features_1->values_0[int(26)] + half2(1.3310546875h)  * features_1->values_0[int(28)] + half2(1.1396484375h)  * features_1->values_0[int(29)] + half2(0.2493896484375h)  * h1_0 - half2(0.603515625h)  * h6_0 - half2(0.66162109375h)  * h14_0) - half2(0.3583984375h)  * h22_0), saturate(half2(0.56396484375h)  - half2(0.1033935546875h)  * features_1->values_0[int(3)] + half2(0.056182861328125h)  * features_1->values_0[int(12)] - _S429 * features_1->values_0[int(14)] - half2(1.244140625h)  * features_1->values_0[int(15)] - half2(0.043121337890625h)  * features_1->values_0[int(19)] + half2(0.09710693359375h)  * features_1->values_0[int(21)] + half2(0.037353515625h)  * features_1->values_0[int(23)] + half2(1.0576171875h)  * features_1->values_0[int(28)] + half2(0.47900390625h)  * features_1->values_0[int(30)] + half2(0.3115234375h)  * h0_0), saturate(half2(-0.1839599609375h)  + half2(0.128662109375h)  * features_1->values_0[int(3)] + half2(0.341796875h)  * features_1->values_0[int(5)] + half2(0.060333251953125h)  * features_1->values_0[int(8)] - half2(0.1363525390625h)  * features_1->values_0[int(12)] + half2(0.04742431640625h)  * features_1->values_0[int(14)] - half2(1.541015625h)  * features_1->values_0[int(15)] + _S433 * features_1->values_0[int(17)] - half2(0.042724609375h)  * features_1->values_0[int(21)] + half2(1.72265625h)  * features_1->values_0[int(28)] + half2(0.234130859375h)  * features_1->values_0[int(30)] + half2(0.44091796875h)  * h4_0 - half2(0.2318115234375h)  * h22_0), saturate(half2(0.55029296875h)  - half2(1.2734375h)  * features_1->values_0[int(5)] + half2(0.20361328125h)  * features_1->values_0[int(6)] - half2(0.056304931640625h)  * features_1->values_0[int(11)] + half2(0.1341552734375h)  * features_1->values_0[int(12)] - half2(0.0634765625h)  * features_1->values_0[int(14)] - half2(0.64013671875h)  * features_1->values_0[int(16)] - half2(0.047119140625h)  * features_1->values_0[int(19)] - half2(0.01322174072265625h)  * features_1->values_0[int(22)] - half2(0.036651611328125h)  * features_1->values_0[int(23)] - half2(0.87353515625h)  * features_1->values_0[int(25)] + half2(0.056671142578125h)  * features_1->values_0[int(27)] - half2(0.2259521484375h)  * h5_0 - half2(0.07647705078125h)  * h12_0 + half2(0.2261962890625h)  * h22_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_6;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S434 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S435 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S436 = _S434;
    thread taakit_Real4_0 _S437 = _S435;
    taakit_Real4_0 _S438 = taakit_x2B_0(&_S436, &_S437);
    taakit_Real4_0 _S439 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S440 = _S438;
    thread taakit_Real4_0 _S441 = _S439;
    taakit_Real4_0 _S442 = taakit_x2B_0(&_S440, &_S441);
    taakit_Real4_0 _S443 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S444 = _S442;
    thread taakit_Real4_0 _S445 = _S443;
    taakit_Real4_0 _S446 = taakit_x2B_0(&_S444, &_S445);
    return _S446;
}

taakit_Blended_0 taakit_blend_0(uint _S447, const taakit_Filters_0 thread* _S448, const taakit_Neighbourhood_0 thread* _S449, const taakit_History_0 thread* _S450, const taakit_Geometry_0 thread* _S451, const taakit_Decision_0 thread* _S452, KernelContext_0 thread* kernelContext_22)
{
    half2 _S453 = half2(1.0h) ;
    half2 held_0 = clamp(_S453 / max((&_S450->moments_1)->uncertainty_0 * (&_S450->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S453, half2(0.0h) , half2(half(kernelContext_22->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S453 - _S452->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S452->forget_0 * (_S452->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S452->sampleWeight_0 * _S452->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S447, 18U))
    {
        weight_1 = weight_0 * ((_S453 - _S451->distrust_0) * fresh_1 / (we)msl" R"msl(ight_0 * _S451->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_22->constants_0->leastShare_0)) , half2(1.0h) );
    half2 _S454 = (&_S449->mean_0)->x_0;
    half2 _S455 = (&_S450->color_4)->x_0;
    half2 _S456 = (&_S449->mean_0)->y_0;
    half2 _S457 = (&_S450->color_4)->y_0;
    half2 _S458 = (&_S449->mean_0)->z_0;
    half2 _S459 = (&_S450->color_4)->z_0;
    half2 _S460 = (&_S449->mean_0)->w_0;
    half2 _S461 = (&_S450->color_4)->w_0;
    taakit_Real4_0 _S462 = taakit_real4_0((&_S449->mean_0)->x_0 - (&_S450->color_4)->x_0, (&_S449->mean_0)->y_0 - (&_S450->color_4)->y_0, (&_S449->mean_0)->z_0 - (&_S450->color_4)->z_0, (&_S449->mean_0)->w_0 - (&_S450->color_4)->w_0);
    half2 clip_2 = max(taakit_eased_0(_S452->clip_0), half2(half(kernelContext_22->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S452->follow_0);
    thread taakit_Real4_0 _S463 = _S462;
    taakit_Real4_0 _S464 = taakit_x2A_1(follow_2, &_S463);
    taakit_Real4_0 _S465 = taakit_clamp_0(&_S450->color_4, &_S449->low_2, &_S449->high_0);
    thread taakit_Real4_0 _S466 = taakit_real4_0(_S465.x_0 - _S455, _S465.y_0 - _S457, _S465.z_0 - _S459, _S465.w_0 - _S461);
    taakit_Real4_0 _S467 = taakit_x2A_1(clip_2, &_S466);
    thread taakit_Real4_0 _S468 = _S464;
    thread taakit_Real4_0 _S469 = _S467;
    taakit_Real4_0 _S470 = taakit_x2B_0(&_S468, &_S469);
    half2 _S471 = half2(-1.5h)  * _S452->restore_0;
    thread taakit_Real4_0 _S472 = taakit_real4_0(_S451->blurX_0, _S451->blurX_0, _S451->blurY_0, _S451->blurY_0);
    taakit_Real4_0 _S473 = taakit_x2A_1(_S471, &_S472);
    half2 _S474 = taakit_upscaleOf_0(_S447, kernelContext_22);
    taakit_Real4_0 _S475 = taakit_blurWeights_0(_S448, _S474, _S451);
    thread taakit_Real4_0 _S476 = _S475;
    taakit_Real4_0 _S477 = taakit_x2A_1(follow_2, &_S476);
    taakit_Real4_0 _S478 = taakit_real4_0(_S473.x_0 - _S477.x_0, _S473.y_0 - _S477.y_0, _S473.z_0 - _S477.z_0, _S473.w_0 - _S477.w_0);
    half2 predict_0 = min(_S453 - _S452->interpolate_0, weight_1);
    half2 _S479 = half2(2.0h) ;
    half2 _S480 = _S479 - _S479 * _S452->soften_0;
    thread taakit_Real4_0 _S481 = taakit_real4_0((&_S449->sharp_0)->x_0 - _S454, (&_S449->sharp_0)->y_0 - _S456, (&_S449->sharp_0)->z_0 - _S458, (&_S449->sharp_0)->w_0 - _S460);
    taakit_Real4_0 _S482 = taakit_x2A_1(_S480, &_S481);
    thread taakit_Real4_0 _S483 = _S462;
    thread taakit_Real4_0 _S484 = _S482;
    taakit_Real4_0 _S485 = taakit_x2B_0(&_S483, &_S484);
    thread taakit_Real4_0 _S486 = taakit_real4_0((&_S449->centre_1)->x_0 - (&_S449->sharp_0)->x_0, (&_S449->centre_1)->y_0 - (&_S449->sharp_0)->y_0, (&_S449->centre_1)->z_0 - (&_S449->sharp_0)->z_0, (&_S449->centre_1)->w_0 - (&_S449->sharp_0)->w_0);
    taakit_Real4_0 _S487 = taakit_x2A_1(predict_0, &_S486);
    thread taakit_Real4_0 _S488 = _S485;
    thread taakit_Real4_0 _S489 = _S487;
    taakit_Real4_0 _S490 = taakit_x2B_0(&_S488, &_S489);
    half2 _S491 = - predict_0;
    taakit_Real4_0 _S492 = taakit_predictionWeights_0(_S448, _S451);
    thread taakit_Real4_0 _S493 = _S492;
    taakit_Real4_0 _S494 = taakit_x2A_1(_S491, &_S493);
    half2 _S495 = _S453 - share_2;
    thread taakit_Real4_0 _S496 = _S470;
    taakit_Real4_0 _S497 = taakit_x2A_1(_S495, &_S496);
    thread taakit_Real4_0 _S498 = _S490;
    taakit_Real4_0 _S499 = taakit_x2A_1(share_2, &_S498);
    thread taakit_Real4_0 _S500 = _S497;
    thread taakit_Real4_0 _S501 = _S499;
    taakit_Real4_0 _S502 = taakit_x2B_0(&_S500, &_S501);
    thread taakit_Real4_0 _S503 = _S478;
    taakit_Real4_0 _S504 = taakit_x2A_1(_S495, &_S503);
    thread taakit_Real4_0 _S505 = _S494;
    taakit_Real4_0 _S506 = taakit_x2A_1(share_2, &_S505);
    thread taakit_Real4_0 _S507 = _S504;
    thread taakit_Real4_0 _S508 = _S506;
    taakit_Real4_0 _S509 = taakit_x2B_0(&_S507, &_S508);
    thread taakit_Real4_0 _S510 = _S509;
    taakit_Real4_0 _S511 = taakit_filterSteps_0(_S450, &_S510);
    thread taakit_Real4_0 _S512 = _S502;
    thread taakit_Real4_0 _S513 = _S511;
    taakit_Real4_0 _S514 = taakit_x2B_0(&_S512, &_S513);
    taakit_Real4_0 _S515 = taakit_x2A_1(half2(half(kernelContext_22->constants_0->dither_0 / 1024.0f)) , &_S450->color_4);
    thread taakit_Real4_0 _S516 = _S514;
    thread taakit_Real4_0 _S517 = _S515;
    taakit_Real4_0 _S518 = taakit_x2B_0(&_S516, &_S517);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S519 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S520 = _S518;
    thread taakit_Real4_0 _S521 = _S519;
    taakit_Real4_0 _S522 = taakit_min_0(&_S520, &_S521);
    thread taakit_Real4_0 _S523 = _S522;
    taakit_Real4_0 _S524 = taakit_x2B_0(&_S450->color_4, &_S523);
    taakit_Real4_0 _S525 = taakit_min_0(&_S449->low_2, &_S450->color_4);
    taakit_Real4_0 _S526 = taakit_max_0(&_S449->high_0, &_S450->color_4);
    thread taakit_Real4_0 _S527 = _S524;
    thread taakit_Real4_0 _S528 = _S525;
    thread taakit_Real4_0 _S529 = _S526;
    taakit_Real4_0 _S530 = taakit_clamp_0(&_S527, &_S528, &_S529);
    (&blended_0)->color_6 = _S530;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S453 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S450->moments_1)->translucency_0, _S449->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S450->moments_1)->memory0_0, _S452->target0_0, _S452->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S450->moments_1)->memory1_0, _S452->target1_0, _S452->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S453 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S531 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S532;
    if(any(_S531 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S532 = true;
    }
    else
    {
        _S532 = any(_S531 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S532;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S533 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S534 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S534;
    }
    float _S535;
    if(unseen_0)
    {
        _S535 = opacity_0;
    }
    else
    {
        _S535 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S533));
    }
    return _S535;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S536, float4 _S537, float _S538, KernelContext_0 thread* kernelContext_23)
{
    float white_1 = kernelContext_23->constants_0->white_0;
    float3 c_3 = _S537.xyz * float3(kernelContext_23->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S536)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S539 = float4(c_4, 1.0f);
    float _S540 = _S537.w;
    bool plain_0;
    if((as_type<uint>((_S540 + _S538))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S541 = max(1.0f - _S540, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S541 - _S538);
        float share_3 = mix(1.0f, _S541, saturate(64.0f * alpha_0 / _S541));
        if(!_S536)
        {
            float3 _S542 = float3(share_3) ;
            c_4 = _S542 * taakit_expandAny_0(min(c_3 / _S542, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S543 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S544;
        if(alpha_0 < 0.001953125f)
        {
            _S544 = 0.0f;
        }
        else
        {
            _S544 = alpha_0;
        }
        color_7 = float4(_S543, _S544);
    }
    else
    {
        color_7 = _S539;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S545, float _S546, float _S547, KernelContext_0 thread* kernelContext_24)
{
    bool visible_0 = (max(taakit_largest_2(_S545.xyz), _S545.w)) > 0.000244140625f;
    bool _S548;
    if(_S546 == 0.0f)
    {
        _S548 = visible_0;
    }
    else
    {
        _S548 = false;
    }
    float nearness_2;
    if(_S548)
    {
        nearness_2 = max(_S547, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S546;
    }
    return (nearness_2 - kernelContext_24->constants_0->depthToNearness_0.y) * kernelContext_24->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S549, const taakit_History_0 thread* _S550, const taakit_Geometry_0 thread* _S551, const taakit_Blended_0 thread* _S552, int _S553, KernelContext_0 thread* kernelContext_25)
{
    float3 motion_6 = clamp(float3(_S551->motion_0[_S553], length(_S551->motion_0[_S553])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S554 = _S551->keep_0[_S553];
    float _S555 = 1.0f - float(_S551->keep_0[_S553]);
    bool _S556 = taakit_overshoots_0(_S549, _S550, _S553);
    float _S557;
    if(_S556)
    {
        _S557 = float(_S552->clipped_0[_S553]);
    }
    else
    {
        _S557 = 0.0f;
    }
    float _S558;
    if(_S554 > 0.0h)
    {
        _S558 = float(_S552->forgotten_0[_S553]);
    }
    else
    {
        _S558 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S555, _S557, _S558), bool3(((kernelContext_25->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S552->share_0[_S553]))) , bool3(((kernelContext_25->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S559, const taakit_Neighbourhood_0 thread* _S560, const taakit_History_0 thread* _S561, const taakit_Geometry_0 thread* _S562, const taakit_Blended_0 thread* _S563, const taakit_Surface_0 thread* _S564, int _S565, KernelContext_0 thread* kernelContext_26)
{
    float4 _S566 = taakit_roundToHalf_0(float4(float((&_S563->color_6)->x_0[_S565]), float((&_S563->color_6)->y_0[_S565]), float((&_S563->color_6)->z_0[_S565]), float((&_S563->color_6)->w_0[_S565])));
    thread float4 color_8 = _S566;
    bool _S567;
    if((_S566.w) > 0.0f)
    {
        _S567 = true;
    }
    else
    {
        _S567 = ((&_S563->moments_6)->translucency_0[_S565]) > 0.0h;
    }
    if(_S567)
    {
        _S567 = true;
    }
    else
    {
        _S567 = (_S560->lowAlpha_0[_S565]) < 1.0h;
    }
    float translucency_4;
    if(_S567)
    {
        float3 brightest_0 = max(float3(float((&_S560->high_0)->x_0[_S565]), float((&_S560->high_0)->y_0[_S565]), float((&_S560->high_0)->z_0[_S565])), float3(float((&_S561->color_4)->x_0[_S565]), float((&_S561->color_4)->y_0[_S565]), float((&_S561->color_4)->z_0[_S565])) / float3(max(1.0f - float((&_S561->color_4)->w_0[_S565]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S568 = 1.0f - color_8.w;
        float _S569 = taakit_opacityOf_0(_S560, _S561, _S563, _S565);
        translucency_4 = _S568 * (1.0f - _S569);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    taakit_Real4_0 _S570 = taakit_texelOf_1(&_S563->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S570.x_0[_S565]), float(_S570.y_0[_S565]), float(_S570.z_0[_S565]), float(_S570.w_0[_S565]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_26->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S571 = taakit_texelOf_0(_S564);
    (&resolved_0)->surface_0 = float4(float(_S571.x_0[_S565]), float(_S571.y_0[_S565]), float(_S571.z_0[_S565]), float(_S571.w_0[_S565]));
    float4 _S572 = taakit_expand_0(taakit_has_0(_S559, 32U), color_8, translucency_4, kernelContext_26);
    (&resolved_0)->output_1 = _S572;
    float _S573 = taakit_compositorDepth_0(_S572, taakit_nearnessOf_0(_S562->centreDepth_0[_S565]), taakit_nearnessOf_0(_S562->nearestDepth_0[_S565]), kernelContext_26);
    (&resolved_0)->depth_1 = _S573;
    if(taakit_has_0(_S559, 64U))
    {
        float4 _S574 = taakit_debugColor_0(_S560, _S561, _S562, _S563, _S565, kernelContext_26);
        (&resolved_0)->output_1 = _S574;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S575, texture2d<float, access::sample> _S576, texture2d<float, access::sample> _S577, texture2d<float, access::sample> _S578, texture2d<float, access::sample> _S579, texture2d<float, access::sample> _S580, packed_float4 device* _S581, sampler _S582, const TileSamples_0 thread* _S583, const array<taakit_Footprint_0, int(2)> thread* _S584, array<taakit_Resolved_0, int(2)> thread* _S585, KernelContext_0 thread* kernelContext_27)
{
    taakit_Filters_0 _S586 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S587 = taakit_reproject_0(_S575, _S576, _S577, _S578, _S579, _S580, _S581, _S582, _S583, _S584, &geometry_3, kernelContext_27);
    taakit_SampledColors_0 _S588 = taakit_sampledColors_0(_S583, _S584, kernelContext_27);
    half2 x_5 = _S588.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S588.offsetX_0, _S588.offsetY_0, _S586.meanWidth_0 + _S586.meanGrowth_0 * (x_5 * x_5), _S586.meanWidth_0 + _S586.meanGrowth_0 * (_S588.offsetY_0 * _S588.offsetY_0));
    half2 _S589 = abs(_S588.offsetX_0);
    half2 _S590 = abs(_S588.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S588.offsetX_0, _S588.offsetY_0, (_S586.sharpSlope_0 + _S586.sharpCurve_0 * _S589) * _S589, (_S586.sharpSlope_0 + _S586.sharpCurve_0 * _S590) * _S590);
    half2 _S591 = half2(1.0h) ;
    half2 _S592 = _S591 - wide_0.x_0 - wide_0.y_0;
    half2 _S593 = _S591 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S591 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S594 = _S588.colors_0[int(4)];
    taakit_Real4_0 _S595 = taakit_withEmptiness_0(&_S594);
    half2 _S596 = _S592 * _S593;
    thread taakit_Real4_0 _S597 = _S595;
    taakit_Real4_0 _S598 = taakit_x2A_1(_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S595;
    taakit_Real4_0 _S600 = taakit_x2A_1(sharpCentre_0, &_S599);
    half2 lowAlpha_2 = abs(_S588.colors_0[int(4)].w_0);
    half2 _S601 = sharpCentre_0 * (_S591 - lowAlpha_2);
    thread taakit_Real4_0 _S602 = _S588.colors_0[int(0)];
    )msl" R"msl(taakit_Real4_0 _S603 = taakit_withEmptiness_0(&_S602);
    half2 _S604 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S605 = _S603;
    taakit_Real4_0 _S606 = taakit_x2A_1(_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S598;
    thread taakit_Real4_0 _S608 = _S606;
    taakit_Real4_0 _S609 = taakit_x2B_0(&_S607, &_S608);
    thread taakit_Real4_0 _S610 = _S588.colors_0[int(4)];
    thread taakit_Real4_0 _S611 = _S588.colors_0[int(0)];
    taakit_Real4_0 _S612 = taakit_min_0(&_S610, &_S611);
    thread taakit_Real4_0 _S613 = _S588.colors_0[int(4)];
    thread taakit_Real4_0 _S614 = _S588.colors_0[int(0)];
    taakit_Real4_0 _S615 = taakit_max_0(&_S613, &_S614);
    half2 _S616 = min(lowAlpha_2, abs(_S588.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S617 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S618 = taakit_withEmptiness_0(&_S617);
    half2 _S619 = _S592 * wide_0.z_0;
    thread taakit_Real4_0 _S620 = _S618;
    taakit_Real4_0 _S621 = taakit_x2A_1(_S619, &_S620);
    thread taakit_Real4_0 _S622 = _S609;
    thread taakit_Real4_0 _S623 = _S621;
    taakit_Real4_0 _S624 = taakit_x2B_0(&_S622, &_S623);
    thread taakit_Real4_0 _S625 = _S612;
    thread taakit_Real4_0 _S626 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S627 = taakit_min_0(&_S625, &_S626);
    thread taakit_Real4_0 _S628 = _S615;
    thread taakit_Real4_0 _S629 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S630 = taakit_max_0(&_S628, &_S629);
    half2 _S631 = abs(_S588.colors_0[int(1)].w_0);
    half2 _S632 = min(_S616, _S631);
    thread taakit_Real4_0 _S633 = _S618;
    taakit_Real4_0 _S634 = taakit_x2A_1(narrow_0.z_0, &_S633);
    thread taakit_Real4_0 _S635 = _S600;
    thread taakit_Real4_0 _S636 = _S634;
    taakit_Real4_0 _S637 = taakit_x2B_0(&_S635, &_S636);
    half2 translucency_5 = _S601 + narrow_0.z_0 * (_S591 - _S631);
    thread taakit_Real4_0 _S638 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S639 = taakit_withEmptiness_0(&_S638);
    half2 _S640 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S641 = _S639;
    taakit_Real4_0 _S642 = taakit_x2A_1(_S640, &_S641);
    thread taakit_Real4_0 _S643 = _S624;
    thread taakit_Real4_0 _S644 = _S642;
    taakit_Real4_0 _S645 = taakit_x2B_0(&_S643, &_S644);
    thread taakit_Real4_0 _S646 = _S627;
    thread taakit_Real4_0 _S647 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S648 = taakit_min_0(&_S646, &_S647);
    thread taakit_Real4_0 _S649 = _S630;
    thread taakit_Real4_0 _S650 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S651 = taakit_max_0(&_S649, &_S650);
    half2 _S652 = min(_S632, abs(_S588.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S653 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S654 = taakit_withEmptiness_0(&_S653);
    half2 _S655 = wide_0.x_0 * _S593;
    thread taakit_Real4_0 _S656 = _S654;
    taakit_Real4_0 _S657 = taakit_x2A_1(_S655, &_S656);
    thread taakit_Real4_0 _S658 = _S645;
    thread taakit_Real4_0 _S659 = _S657;
    taakit_Real4_0 _S660 = taakit_x2B_0(&_S658, &_S659);
    thread taakit_Real4_0 _S661 = _S648;
    thread taakit_Real4_0 _S662 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S663 = taakit_min_0(&_S661, &_S662);
    thread taakit_Real4_0 _S664 = _S651;
    thread taakit_Real4_0 _S665 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S666 = taakit_max_0(&_S664, &_S665);
    half2 _S667 = abs(_S588.colors_0[int(3)].w_0);
    half2 _S668 = min(_S652, _S667);
    thread taakit_Real4_0 _S669 = _S654;
    taakit_Real4_0 _S670 = taakit_x2A_1(narrow_0.x_0, &_S669);
    thread taakit_Real4_0 _S671 = _S637;
    thread taakit_Real4_0 _S672 = _S670;
    taakit_Real4_0 _S673 = taakit_x2B_0(&_S671, &_S672);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S591 - _S667);
    thread taakit_Real4_0 _S674 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S675 = taakit_withEmptiness_0(&_S674);
    half2 _S676 = wide_0.y_0 * _S593;
    thread taakit_Real4_0 _S677 = _S675;
    taakit_Real4_0 _S678 = taakit_x2A_1(_S676, &_S677);
    thread taakit_Real4_0 _S679 = _S660;
    thread taakit_Real4_0 _S680 = _S678;
    taakit_Real4_0 _S681 = taakit_x2B_0(&_S679, &_S680);
    thread taakit_Real4_0 _S682 = _S663;
    thread taakit_Real4_0 _S683 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S684 = taakit_min_0(&_S682, &_S683);
    thread taakit_Real4_0 _S685 = _S666;
    thread taakit_Real4_0 _S686 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S687 = taakit_max_0(&_S685, &_S686);
    half2 _S688 = abs(_S588.colors_0[int(5)].w_0);
    half2 _S689 = min(_S668, _S688);
    thread taakit_Real4_0 _S690 = _S675;
    taakit_Real4_0 _S691 = taakit_x2A_1(narrow_0.y_0, &_S690);
    thread taakit_Real4_0 _S692 = _S673;
    thread taakit_Real4_0 _S693 = _S691;
    taakit_Real4_0 _S694 = taakit_x2B_0(&_S692, &_S693);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S591 - _S688);
    thread taakit_Real4_0 _S695 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S696 = taakit_withEmptiness_0(&_S695);
    half2 _S697 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S698 = _S696;
    taakit_Real4_0 _S699 = taakit_x2A_1(_S697, &_S698);
    thread taakit_Real4_0 _S700 = _S681;
    thread taakit_Real4_0 _S701 = _S699;
    taakit_Real4_0 _S702 = taakit_x2B_0(&_S700, &_S701);
    thread taakit_Real4_0 _S703 = _S684;
    thread taakit_Real4_0 _S704 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S705 = taakit_min_0(&_S703, &_S704);
    thread taakit_Real4_0 _S706 = _S687;
    thread taakit_Real4_0 _S707 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S708 = taakit_max_0(&_S706, &_S707);
    half2 _S709 = min(_S689, abs(_S588.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S710 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S711 = taakit_withEmptiness_0(&_S710);
    half2 _S712 = _S592 * wide_0.w_0;
    thread taakit_Real4_0 _S713 = _S711;
    taakit_Real4_0 _S714 = taakit_x2A_1(_S712, &_S713);
    thread taakit_Real4_0 _S715 = _S702;
    thread taakit_Real4_0 _S716 = _S714;
    taakit_Real4_0 _S717 = taakit_x2B_0(&_S715, &_S716);
    thread taakit_Real4_0 _S718 = _S705;
    thread taakit_Real4_0 _S719 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S720 = taakit_min_0(&_S718, &_S719);
    thread taakit_Real4_0 _S721 = _S708;
    thread taakit_Real4_0 _S722 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S723 = taakit_max_0(&_S721, &_S722);
    half2 _S724 = abs(_S588.colors_0[int(7)].w_0);
    half2 _S725 = min(_S709, _S724);
    thread taakit_Real4_0 _S726 = _S711;
    taakit_Real4_0 _S727 = taakit_x2A_1(narrow_0.w_0, &_S726);
    thread taakit_Real4_0 _S728 = _S694;
    thread taakit_Real4_0 _S729 = _S727;
    taakit_Real4_0 _S730 = taakit_x2B_0(&_S728, &_S729);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S591 - _S724);
    thread taakit_Real4_0 _S731 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S732 = taakit_withEmptiness_0(&_S731);
    half2 _S733 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S734 = _S732;
    taakit_Real4_0 _S735 = taakit_x2A_1(_S733, &_S734);
    thread taakit_Real4_0 _S736 = _S717;
    thread taakit_Real4_0 _S737 = _S735;
    taakit_Real4_0 _S738 = taakit_x2B_0(&_S736, &_S737);
    thread taakit_Real4_0 _S739 = _S720;
    thread taakit_Real4_0 _S740 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S741 = taakit_min_0(&_S739, &_S740);
    thread taakit_Real4_0 _S742 = _S723;
    thread taakit_Real4_0 _S743 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S744 = taakit_max_0(&_S742, &_S743);
    half2 _S745 = min(_S725, abs(_S588.colors_0[int(8)].w_0));
    taakit_Real4_0 _S746 = taakit_real4_0(_S741.x_0, _S741.y_0, _S741.z_0, saturate(- _S744.w_0));
    taakit_Real4_0 _S747 = taakit_real4_0(_S744.x_0, _S744.y_0, _S744.z_0, saturate(- _S741.w_0));
    thread taakit_Real4_0 _S748 = _S595;
    thread taakit_Real4_0 _S749 = _S730;
    thread taakit_Real4_0 _S750 = _S738;
    thread taakit_Real4_0 _S751 = _S746;
    thread taakit_Real4_0 _S752 = _S747;
    taakit_Neighbourhood_0 _S753 = taakit_Neighbourhood_x24init_0(&_S748, &_S749, &_S750, &_S751, &_S752, translucency_8, _S745, _S744.w_0);
    thread taakit_Neighbourhood_0 _S754 = _S753;
    thread taakit_Geometry_0 _S755 = geometry_3;
    taakit_Surface_0 _S756 = taakit_updateSurface_0(&_S754, &_S755, kernelContext_27);
    thread taakit_Filters_0 _S757 = _S586;
    thread taakit_Neighbourhood_0 _S758 = _S753;
    thread taakit_History_0 _S759 = _S587;
    thread taakit_Geometry_0 _S760 = geometry_3;
    taakit_Features_0 _S761 = taakit_describe_0(_S575, &_S757, &_S758, &_S759, &_S760, _S756.mismatch_0, kernelContext_27);
    thread taakit_Features_0 _S762 = _S761;
    taakit_Decision_0 _S763 = taakit_QualityNetwork_decide_0(&_S762);
    thread taakit_Filters_0 _S764 = _S586;
    thread taakit_Neighbourhood_0 _S765 = _S753;
    thread taakit_History_0 _S766 = _S587;
    thread taakit_Geometry_0 _S767 = geometry_3;
    thread taakit_Decision_0 _S768 = _S763;
    taakit_Blended_0 _S769 = taakit_blend_0(_S575, &_S764, &_S765, &_S766, &_S767, &_S768, kernelContext_27);
    thread taakit_Neighbourhood_0 _S770 = _S753;
    thread taakit_History_0 _S771 = _S587;
    thread taakit_Geometry_0 _S772 = geometry_3;
    thread taakit_Blended_0 _S773 = _S769;
    thread taakit_Surface_0 _S774 = _S756;
    taakit_Resolved_0 _S775 = taakit_finish_0(_S575, &_S770, &_S771, &_S772, &_S773, &_S774, int(0), kernelContext_27);
    (*_S585)[int(0)] = _S775;
    thread taakit_Neighbourhood_0 _S776 = _S753;
    thread taakit_History_0 _S777 = _S587;
    thread taakit_Geometry_0 _S778 = geometry_3;
    thread taakit_Blended_0 _S779 = _S769;
    thread taakit_Surface_0 _S780 = _S756;
    taakit_Resolved_0 _S781 = taakit_finish_0(_S575, &_S776, &_S777, &_S778, &_S779, &_S780, int(1), kernelContext_27);
    (*_S585)[int(1)] = _S781;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_28)
{
    taakit_resolve_0(features_2, kernelContext_28->velocity_0, kernelContext_28->reactive_0, kernelContext_28->historyColor_0, kernelContext_28->historyMoments_0, kernelContext_28->historySurface_0, kernelContext_28->previousRateMap_0, kernelContext_28->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_28);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S782;
    (&_S782)->screen_0 = screen_1;
    (&_S782)->size_0 = size_2;
    (&_S782)->centre_0 = centre_3;
    (&_S782)->offset_0 = offset_1;
    return _S782;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S783 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S784 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S783.x, _S784.x);
    thread taakit_Mapped_0 mapped_1;
    float _S785;
    if((beyond_1.x) < 0.0f)
    {
        _S785 = _S783.z;
    }
    else
    {
        _S785 = _S783.w;
    }
    float _S786;
    if((beyond_1.y) < 0.0f)
    {
        _S786 = _S784.z;
    }
    else
    {
        _S786 = _S784.w;
    }
    float2 _S787 = float2(_S785, _S786);
    (&mapped_1)->slope_0 = _S787;
    (&mapped_1)->position_5 = float2(_S783.y, _S784.y) + beyond_1 * _S787;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S788, packed_float4 device* _S789, int2 _S790, KernelContext_0 thread* kernelContext_29)
{
    float2 _S791 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S790) + _S791, float2(1.0f) , _S790 + kernelContext_29->constants_0->jitterWhole_0, kernelContext_29->constants_0->jitterRest_0);
    if(!taakit_has_0(_S788, 3U))
    {
        return footprint_1;
    }
    float2 _S792 = kernelContext_29->constants_0->jitter_0;
    float2 _S793 = (&footprint_1)->screen_0 * kernelContext_29->constants_0->inputPerOutput_0 + kernelContext_29->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S788, 2U))
    {
        taakit_Mapped_0 _S794 = taakit_mapThrough_1(_S789, kernelContext_29->constants_0->toScreenX_0, kernelContext_29->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S794.position_5;
        (&footprint_1)->size_0 = _S794.slope_0;
        position_8 = taakit_mapThrough_1(_S789, kernelContext_29->constants_0->toPhysicalX_0, kernelContext_29->constants_0->toPhysicalY_0, _S794.position_5 + _S792).position_5;
    }
    else
    {
        position_8 = _S793;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S791;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_30)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S795 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, corner_0 + local_0, kernelContext_30);
        return _S795;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_30->tileAxes_0)[local_0.x].x, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_30->tileAxes_0)[local_0.x].y, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_30->tileAxes_0)[local_0.x].z, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_30->tileAxes_0)[local_0.x].w, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S796;
    (&_S796)->first_1 = first_2;
    (&_S796)->extent_0 = extent_1;
    (&_S796)->corner_1 = corner_2;
    return _S796;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_31)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_31->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S797 = part_0 == int(3);
    bool _S798;
    if(_S797)
    {
        _S798 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S798 = false;
    }
    if(_S798)
    {
        int3 _S799 = int3(min(inputCorner_0 + local_1, kernelContext_31->constants_0->lastInput_0) + kernelContext_31->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_31->velocity_0).read(vec<uint,2>(((_S799)).xy), uint(((_S799)).z)).xy).x)));
    }
    if(_S797)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_31->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S800, uint4 _S801, KernelContext_0 thread* kernelContext_32)
{
    float white_2 = kernelContext_32->constants_0->white_0;
    uint3 _S802 = _S801.xyz;
    float3 color_9 = (as_type<float3>((_S802)));
    float3 _S803 = float3(kernelC)msl" R"msl(ontext_32->constants_0->workingScale_0) ;
    float3 _S804 = _S803 * color_9;
    float3 _S805;
    if(_S800)
    {
        _S805 = float3(white_2) ;
    }
    else
    {
        _S805 = float3(white_2)  + color_9;
    }
    float4 _S806 = float4(_S804 / _S805, 1.0f);
    uint _S807 = taakit_largest_0(_S802);
    float alpha_1;
    if(_S800)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S808;
    if(_S807 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S808 = true;
    }
    else
    {
        _S808 = (_S801.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S808)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S801.x, 65504.0f), taakit_sanitizeBits_0(_S801.y, 65504.0f), taakit_sanitizeBits_0(_S801.z, 65504.0f)) / float3(white_2) ;
        uint _S809 = _S801.w;
        if((_S809 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S809, 1.0f);
        }
        if(_S800)
        {
            _S805 = c_6;
        }
        else
        {
            _S805 = taakit_compressAny_0(c_6);
        }
        float3 _S810 = min(_S803 * _S805, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S810, alpha_1);
    }
    else
    {
        compressed_0 = _S806;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S811, KernelContext_0 thread* kernelContext_33)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S811))) * kernelContext_33->constants_0->depthToNearness_0.x + kernelContext_33->constants_0->depthToNearness_0.y)));
    uint _S812;
    if(((_S811 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S812 = 0U;
    }
    else
    {
        _S812 = nearness_3;
    }
    return _S812;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S813, int2 _S814, uint4 _S815, uint _S816, KernelContext_0 thread* kernelContext_34)
{
    thread taakit_Texel_0 made_0;
    float4 _S817 = taakit_compressBits_0(taakit_has_0(_S813, 32U), _S815, kernelContext_34);
    (&made_0)->color_1 = half4(_S817);
    uint _S818 = taakit_depthToNearnessBits_0(_S816, kernelContext_34);
    (&made_0)->depthKey_0 = (_S818 & 4294966272U) | uint(_S814.x + int(32) * _S814.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_35)
{
    bool _S819;
    int _S820;
    bool _S821;
    int _S822;
    bool _S823;
    if(sharesAxes_0())
    {
        bool _S824 = thread_1 < int(16);
        if(_S824)
        {
            taakit_Footprint_0 _S825 = taakit_locate_0(features_2, kernelContext_35->rateMap_0, corner_4 + int2(thread_1) , kernelContext_35);
            (*kernelContext_35->tileAxes_0)[thread_1] = float4(_S825.screen_0.x, _S825.size_0.x, float(_S825.centre_0.x), _S825.offset_0.x);
            if(_S824)
            {
                (*kernelContext_35->tileAxes_0)[int(16) + thread_1] = float4(_S825.screen_0.y, _S825.size_0.y, float(_S825.centre_0.y), _S825.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S826 = int2(int(0)) ;
    taakit_Footprint_0 _S827 = locateInGroup_0(corner_4, _S826, kernelContext_35);
    int2 _S828 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S827.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S828, _S826);
    int2 _S829 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_35);
    (&tile_0)->corner_1 = _S829;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S830 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_35);
        (&tile_0)->extent_0 = min(_S830.centre_0 + _S828 - (&tile_0)->first_1, (&tile_0)->extent_0);
    }
    int _S831 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S832 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S833 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_35);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S826;
    places_0[int(1)] = _S826;
    places_0[int(2)] = _S826;
    uint4 _S834 = uint4(0U) ;
    thread array<uint4, int(3)> colors_5;
    colors_5[int(0)] = _S834;
    colors_5[int(1)] = _S834;
    colors_5[int(2)] = _S834;
    thread array<uint, int(3)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S835 = thread_1 >= _S831;
                _S819 = _S835;
                if(_S835)
                {
                    break;
                }
                int row_0 = (thread_1 * _S832) >> 16U;
                int2 _S836 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_35);
                places_0[int(0)] = _S836 - (&tile_0)->corner_1;
                int3 _S837 = int3(_S836 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S837)).xy), uint(((_S837)).z))))));
                int3 _S838 = int3(_S836 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S838)).xy), uint(((_S838)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S820 = at_2;
                bool _S839 = at_2 >= _S831;
                _S821 = _S839;
                if(_S839)
                {
                    break;
                }
                int row_1 = (at_2 * _S832) >> 16U;
                int2 _S840 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_35);
                places_0[int(1)] = _S840 - (&tile_0)->corner_1;
                int3 _S841 = int3(_S840 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S841)).xy), uint(((_S841)).z))))));
                int3 _S842 = int3(_S840 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S842)).xy), uint(((_S842)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S822 = at_3;
                bool _S843 = at_3 >= _S831;
                _S823 = _S843;
                if(_S843)
                {
                    break;
                }
                int row_2 = (at_3 * _S832) >> 16U;
                int2 _S844 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_35);
                places_0[int(2)] = _S844 - (&tile_0)->corner_1;
                int3 _S845 = int3(_S844 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S845)).xy), uint(((_S845)).z))))));
                int3 _S846 = int3(_S844 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S846)).xy), uint(((_S846)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S819)
                {
                    break;
                }
                taakit_Texel_0 _S847 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[thread_1] = _S847.color_1;
                (*kernelContext_35->tileDepthKey_0)[thread_1] = _S847.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S821)
                {
                    break;
                }
                taakit_Texel_0 _S848 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S820] = _S848.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S820] = _S848.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S823)
                {
                    break;
                }
                taakit_Texel_0 _S849 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S822] = _S849.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S822] = _S849.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S833 == 2143363909U)
    {
        (*kernelContext_35->tileDepthKey_0)[int(324)] = _S833;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_3)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_3 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_3)
{
    thread TileSamples_0 _S850;
    (&_S850)->starts_0 = *starts_1;
    (&_S850)->stride_0 = stride_1;
    (&_S850)->first_0 = first_3;
    return _S850;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S851 = this_5->extent_0;
    int _S852 = this_5->extent_0.x;
    thread array<int, int(2)> _S853;
    _S853[int(0)] = int(0);
    _S853[int(1)] = int(0);
    TileSamples_0 _S854 = TileSamples_x24init_0(&_S853, _S852, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S854;
    int2 _S855 = int2(int(1)) ;
    int2 _S856 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S855 - this_5->first_1;
    bool _S857 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S857)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S851 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S852 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S855 - _S856;
    if(_S857)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S851 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S852 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_36)
{
    bool _S858;
    if((texel_3.x) < (kernelContext_36->constants_0->outputSize_0.x))
    {
        _S858 = (texel_3.y) < (kernelContext_36->constants_0->outputSize_0.y);
    }
    else
    {
        _S858 = false;
    }
    return _S858;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_37)
{
    bool _S859 = inOutput_0(texel_4, kernelContext_37);
    if(!_S859)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_37->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_37->constants_0->outputOrigin_0));
    }
    uint2 _S860 = uint2(texel_4);
    kernelContext_37->nextColor_0.write(resolved_2->color_3,_S860);
    kernelContext_37->nextMoments_0.write(resolved_2->moments_0,_S860);
    kernelContext_37->nextSurface_0.write(resolved_2->surface_0,_S860);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_38;
    (&kernelContext_38)->constants_0 = constants_1;
    (&kernelContext_38)->rateMap_0 = rateMap_1;
    (&kernelContext_38)->historyColor_0 = historyColor_1;
    (&kernelContext_38)->historyMoments_0 = historyMoments_1;
    (&kernelContext_38)->velocity_0 = velocity_1;
    (&kernelContext_38)->historySurface_0 = historySurface_1;
    (&kernelContext_38)->color_0 = color_10;
    (&kernelContext_38)->depth_0 = depth_2;
    (&kernelContext_38)->reactive_0 = reactive_2;
    (&kernelContext_38)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_38)->linearSampler_0 = linearSampler_1;
    (&kernelContext_38)->output_0 = output_2;
    (&kernelContext_38)->nextColor_0 = nextColor_1;
    (&kernelContext_38)->nextMoments_0 = nextMoments_1;
    (&kernelContext_38)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_38)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_38)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_38)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S861 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_38);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S862 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S863 = locateInGroup_0(corner_5, _S862, &kernelContext_38);
    footprints_3[int(0)] = _S863;
    int2 _S864 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S865 = locateInGroup_0(corner_5, _S864, &kernelContext_38);
    footprints_3[int(1)] = _S865;
    thread Tile_0 _S866 = _S861;
    thread array<taakit_Footprint_0, int(2)> _S867 = footprints_3;
    TileSamples_0 _S868 = Tile_samplesAt_0(&_S866, &_S867);
    thread TileSamples_0 _S869 = _S868;
    thread array<taakit_Footprint_0, int(2)> _S870 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S869, &_S870, &resolved_3, &kernelContext_38);
    int2 _S871 = corner_5 + _S862;
    thread taakit_Resolved_0 _S872 = resolved_3[int(0)];
    store_0(_S871, &_S872, &kernelContext_38);
    int2 _S873 = corner_5 + _S864;
    thread taakit_Resolved_0 _S874 = resolved_3[int(1)];
    store_0(_S873, &_S874, &kernelContext_38);
    return;
}

)msl";

inline constexpr const char* mslQualityFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Real4_0 taakit_real4_0(half x_2, half y_2, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    return taakit_real4_0(_S2.color_0.x, _S2.color_0.y, _S2.color_0.z, _S2.color_0.w);
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint2 _S4 = uint2(_S3.depthKey_0) ;
    taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint _S6 = max(_S4.x, _S5.depthKey_0);
    uint _S7 = min(_S4.y, _S5.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    uint _S9 = max(_S6, _S8.depthKey_0);
    uint _S10 = min(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    uint _S15 = max(max(_S12, _S14.depthKey_0), _S3.depthKey_0);
    uint _S16 = min(min(_S13, _S14.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S17 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    uint _S29;
    if(_S27 <= (_S3.depthKey_0 + 8192U))
    {
        _S29 = _S3.depthKey_0;
    }
    else
    {
        _S29 = _S27;
    }
    return uint2(_S29, _S28);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S30;
    (&_S30)->colors_0 = *colors_1;
    (&_S30)->offsetX_0 = offsetX_1;
    (&_S30)->offsetY_0 = offsetY_1;
    return _S30;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S31 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S32;
    _S32[int(0)] = _S31;
    _S32[int(1)] = _S31;
    _S32[int(2)] = _S31;
    _S32[int(3)] = _S31;
    _S32[int(4)] = _S31;
    _S32[int(5)] = _S31;
    _S32[int(6)] = _S31;
    _S32[int(7)] = _S31;
    _S32[int(8)] = _S31;
    taakit_SampledColors_0 _S33 = taakit_SampledColors_x24init_0(&_S32, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S38;
    taakit_Real4_0 _S39 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S42;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S43 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S43.x_0;
    (&sampled_0)->offsetY_0 = _S43.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> historySurface_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S44;
    (&_S44)->meanWidth_0 = meanWidth_1;
    (&_S44)->meanGrowth_0 = meanGrowth_1;
    (&_S44)->sharpSlope_0 = sharpSlope_1;
    (&_S44)->sharpCurve_0 = sharpCurve_1;
    (&_S44)->curvature_0 = curvature_1;
    (&_S44)->blurWidth_0 = blurWidth_1;
    (&_S44)->blurGrowth_0 = blurGrowth_1;
    return _S44;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.3408203125h, 0.7529296875h, 0.403564453125h, 0.5712890625h, 1.0h, 0.317626953125h, 0.377197265625h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S45;
    (&_S45)->level_0 = level_2;
    (&_S45)->speed_0 = speed_2;
    (&_S45)->checkpoint_0 = checkpoint_1;
    (&_S45)->mismatch_0 = mismatch_1;
    return _S45;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S46;
    (&_S46)->offsetX_2 = offsetX_3;
    (&_S46)->offsetY_2 = offsetY_3;
    (&_S46)->blurX_0 = blurX_1;
    (&_S46)->blurY_0 = blurY_1;
    (&_S46)->speed_1 = speed_3;
    (&_S46)->slip_0 = slip_1;
    (&_S46)->level_1 = level_3;
    (&_S46)->edge_0 = edge_1;
    (&_S46)->keep_0 = keep_1;
    (&_S46)->distrust_0 = distrust_1;
    (&_S46)->stored_0 = *stored_1;
    (&_S46)->motion_0 = *motion_1;
    (&_S46)->position_0 = *position_1;
    (&_S46)->centreDepth_0 = *centreDepth_1;
    (&_S46)->nearestDepth_0 = *nearestDepth_1;
    return _S46;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S47;
    (&_S47)->colors_2 = *colors_3;
    (&_S47)->moments_2 = moments_3;
    (&_S47)->beside_2 = beside_3;
    (&_S47)->surface_1 = surface_2;
    (&_S47)->place_0 = place_1;
    (&_S47)->measures_0 = measures_1;
    (&_S47)->keep_2 = keep_3;
    (&_S47)->motion_2 = motion_3;
    (&_S47)->position_2 = position_3;
    (&_S47)->nearest_0 = nearest_1;
    return _S47;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S48, float _S49, KernelContext_0 thread* kernelContext_0)
{
    float _S50;
    if(_S49 == 0.0f)
    {
        _S50 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S48, 1.0f));
    }
    else
    {
        _S50 = _S49;
    }
    return float4(_S48, _S50, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S51, float _S52, KernelContext_0 thread* kernelContext_1)
{
    float4 _S53 = taakit_pointAt_0(_S51, _S52, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S53);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S53), dot(kernelContext_1->constants_0->motionY_0, _S53)) - _S51 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S54, texture2d<float, access::sample> _S55, float2 _S56, int2 _S57, uint _S58, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S58);
    float2 _S59 = taakit_cameraMotion_0(_S56, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S54, 4U))
    {
        return _S59;
    }
    int3 _S60 = int3(_S57 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S58), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S55).read(vec<uint,2>(((_S60)).xy), uint(((_S60)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S54, 8U))
    {
        return written_0;
    }
    uint _S61 = bits_0.x;
    bool sentinel_0;
    if((_S61 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S61))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S59, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S59 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S62;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S62 = float2(1.0e+06f) ;
    }
    else
    {
        _S62 = motion_4;
    }
    return _S62;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S63 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S64 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S63.x, _S64.x);
    thread taakit_Mapped_0 mapped_0;
    float _S65;
    if((beyond_0.x) < 0.0f)
    {
        _S65 = _S63.z;
    }
    else
    {
        _S65 = _S63.w;
    }
    float _S66;
    if((beyond_0.y) < 0.0f)
    {
        _S66 = _S64.z;
    }
    else
    {
        _S66 = _S64.w;
    }
    float2 _S67 = float2(_S65, _S66);
    (&mapped_0)->slope_0 = _S67;
    (&mapped_0)->position_5 = float2(_S63.y, _S64.y) + beyond_0 * _S67;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S68, packed_float4 device* _S69, const taakit_Footprint_0 thread* _S70, float2 _S71, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S70->screen_0 + _S71;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S68, 2U))
    {
        taakit_Mapped_0 _S72 = taakit_mapThrough_0(_S69, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2)msl" R"msl( ratio_0 = _S72.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S70->size_0;
        (&source_0)->position_4 = _S72.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S73, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S73, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, texture2d<float, access::sample> _S76, texture2d<float, access::sample> _S77, texture2d<float, access::sample> _S78, packed_float4 device* _S79, sampler _S80, float2 _S81, array<float4, int(5)> thread* _S82, KernelContext_0 thread* kernelContext_5)
{
    float2 _S83 = float2(1.0f) ;
    float2 before_0 = max(_S81 - _S83, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S81 + _S83, kernelContext_5->constants_0->lastHistory_0);
    float _S84 = _S81.y;
    float2 _S85 = float2(before_0.x, _S84);
    float2 _S86 = float2(after_0.x, _S84);
    float _S87 = _S81.x;
    float2 _S88 = float2(_S87, before_0.y);
    float2 _S89 = float2(_S87, after_0.y);
    float2 _S90 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S91 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S76).sample((_S80), (_S81 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S92 = max(uint4(int4(int(0)) ), bits_3);
    (*_S82)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S76).sample((_S80), (_S85 * _S90 + _S91), level((0.0f)))))));
    uint4 _S93 = max(_S92, bits_4);
    (*_S82)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S76).sample((_S80), (_S86 * _S90 + _S91), level((0.0f)))))));
    uint4 _S94 = max(_S93, bits_5);
    (*_S82)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S76).sample((_S80), (_S88 * _S90 + _S91), level((0.0f)))))));
    uint4 _S95 = max(_S94, bits_6);
    (*_S82)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S76).sample((_S80), (_S89 * _S90 + _S91), level((0.0f)))))));
    uint4 most_0 = max(_S95, bits_7);
    (*_S82)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, packed_float4 device* _S101, sampler _S102, texture2d<float, access::sample> _S103, float2 _S104, KernelContext_0 thread* kernelContext_6)
{
    return ((_S103).sample((_S102), (_S104 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S105, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S105, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S106;
    if(bits_8 > 2139095040U)
    {
        _S106 = 0U;
    }
    else
    {
        _S106 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S106)));
}

float taakit_levelOf_0(uint _S107, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S107);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_1.x + texels_1.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, texture2d<float, access::sample> _S113, packed_float4 device* _S114, sampler _S115, const taakit_Footprint_0 thread* _S116, uint2 _S117, int2 _S118, KernelContext_0 thread* kernelContext_9)
{
    float4 _S119 = float4(0.0f) ;
    float2 _S120 = float2(0.0f) ;
    thread array<float4, int(5)> _S121;
    _S121[int(0)] = _S119;
    _S121[int(1)] = _S119;
    _S121[int(2)] = _S119;
    _S121[int(3)] = _S119;
    _S121[int(4)] = _S119;
    taakit_Fetched_0 _S122 = taakit_Fetched_x24init_0(&_S121, _S119, _S119, _S119, _S119, _S119, 0.0f, _S120, _S120, 0U);
    thread taakit_Fetched_0 fetched_0 = _S122;
    uint _S123 = _S117.x;
    (&fetched_0)->nearest_0 = _S123;
    float2 _S124 = _S116->screen_0;
    float2 _S125 = taakit_findMotion_0(_S108, _S109, _S116->screen_0, _S118, _S123, kernelContext_9);
    float2 _S126 = taakit_tame_0(_S125);
    (&fetched_0)->motion_2 = _S126;
    uint _S127 = _S117.y;
    float2 _S128 = taakit_findMotion_0(_S108, _S109, _S124, _S118, _S127, kernelContext_9);
    taakit_Source_0 _S129 = taakit_locateInHistory_0(_S108, _S114, _S116, _S126, kernelContext_9);
    float2 _S130 = taakit_clampToHistory_0(_S129.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S130;
    bool _S131 = taakit_fetchColors_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S130, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S132 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S130, kernelContext_9);
    (&fetched_0)->moments_2 = _S132;
    float2 _S133 = taakit_clampToHistory_0(_S130 + kernelContext_9->constants_0->beside_0, kernelContext_9);
    float4 _S134 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S133, kernelContext_9);
    (&fetched_0)->beside_2 = _S134;
    float4 _S135 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S113, _S130, kernelContext_9);
    (&fetched_0)->surface_1 = _S135;
    float _S136;
    if((_S129.inside_0) & _S131)
    {
        _S136 = _S129.density_0;
    }
    else
    {
        _S136 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S136;
    if(taakit_has_0(_S108, 16U))
    {
        int2 _S137 = taakit_clampToInput_0(_S116->centre_0, kernelContext_9);
        int3 _S138 = int3(_S137 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S138)).xy), uint(((_S138)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S108, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S139 = taakit_levelOf_0(_S123, kernelContext_9);
    (&fetched_0)->place_0 = float4(_S116->offset_0 * scale_0, _S130 - floor(_S130));
    float _S140 = taakit_speedOf_0((&fetched_0)->motion_2, _S116);
    float _S141 = taakit_speedOf_0(_S128 - (&fetched_0)->motion_2, _S116);
    float _S142 = taakit_levelOf_0(_S127, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S140, _S141, _S139, _S139 - _S142);
    return fetched_0;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_2, int lane_2, int index_2)
{
    return this_2->texels_0[index_2];
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > 0.15625h);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S143;
    uint _S144;
    if(chosen_0)
    {
        _S144 = 4294967295U;
    }
    else
    {
        _S144 = 0U;
    }
    (&_S143)->bits_9 = _S144;
    return _S143;
}

half taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S145;
    if((this_3->bits_9) != 0U)
    {
        _S145 = chosen_1;
    }
    else
    {
        _S145 = other_0;
    }
    return _S145;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S146 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S146, c_0 > (float3(0.8888888955116272f) ))) / (_S146 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S147 = float3(1.0f) ;
    float3 _S148 = float3(9.0f) ;
    return low_1 / (_S147 + low_1) + select(float3(0.0f) , log((_S147 + c_1) / _S148) / _S148, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S149, float4 _S150, KernelContext_0 thread* kernelContext_10)
{
    float3 _S151 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S150.xyz * _S151 / float3(max(1.0f - _S150.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S149)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S151 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S152, array<taakit_Real4_0, int(5)> thread* _S153, KernelContext_0 thread* kernelContext_11)
{
    float3 _S154 = taakit_exposureGain_0(taakit_has_0(_S152, 32U), float4(float((*_S153)[int(0)].x_0), float((*_S153)[int(0)].y_0), float((*_S153)[int(0)].z_0), float((*_S153)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S154, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S155 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S156 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S157 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(0)])->x_0, _S155.y_0 * (&(*_S153)[int(0)])->y_0, _S155.z_0 * (&(*_S153)[int(0)])->z_0, (&(*_S153)[int(0)])->w_0);
    thread taakit_Real4_0 _S158 = _S156;
    taakit_Real4_0 _S159 = taakit_min_0(&_S157, &_S158);
    (*_S153)[int(0)] = _S159;
    thread taakit_Real4_0 _S160 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(1)])->x_0, _S155.y_0 * (&(*_S153)[int(1)])->y_0, _S155.z_0 * (&(*_S153)[int(1)])->z_0, (&(*_S153)[int(1)])->w_0);
    thread taakit_Real4_0 _S161 = _S156;
    taakit_Real4_0 _S162 = taakit_min_0(&_S160, &_S161);
    (*_S153)[int(1)] = _S162;
    thread taakit_Real4_0 _S163 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(2)])->x_0, _S155.y_0 * (&(*_S153)[int(2)])->y_0, _S155.z_0 * (&(*_S153)[int(2)])->z_0, (&(*_S153)[int(2)])->w_0);
    thread taakit_Real4_0 _S164 = _S156;
    taakit_Real4_0 _S165 = taakit_min_0(&_S163, &_S164);
    (*_S153)[int(2)] = _S165;
    thread taakit_Real4_0 _S166 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(3)])->x_0, _S155.y_0 * (&(*_S153)[int(3)])->y_0, _S155.z_0 * (&(*_S153)[int(3)])->z_0, (&(*_S153)[int(3)])->w_0);
    thread taakit_Real4_0 _S167 = _S156;
    taakit_Real4_0 _S168 = taakit_min_0(&_S166, &_S167);
    (*_S153)[int(3)] = _S168;
    thread taakit_Real4_0 _S169 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(4)])->x_0, _S155.y_0 * (&(*_S153)[int(4)])->y_0, _S155.z_0 * (&(*_S153)[int(4)])->z_0, (&(*_S153)[int(4)])->w_0);
    thread taakit_Real4_0 _S170 = _S156;
    taakit_Real4_0 _S171 = taakit_min_0(&_S169, &_S170);
    (*_S153)[int(4)] = _S171;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S172 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S173 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S174 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S175 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S172, _S173, _S174, _S175);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S176;
    (&_S176)->uncertainty_0 = uncertainty_1;
    (&_S176)->translucency_0 = translucency_1;
    (&_S176)->memory0_0 = memory0_1;
    (&_S176)->memory1_0 = memory1_1;
    return _S176;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S177;
    (&_S177)->color_3 = *color_4;
    (&_S177)->steps_0 = *steps_1;
    (&_S177)->moments_1 = *moments_4;
    (&_S177)->beside_1 = *beside_4;
    return _S177;
}

taakit_History_0 taakit_reproject_0(uint _S178, texture2d<float, access::sample> _S179, texture2d<float, access::sample> _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, texture2d<float, access::sample> _S183, packed_float4 device* _S184, sampler _S185, const taakit_FetchedSamples_0 thread* _S186, const array<taakit_Footprint_0, int(1)> thread* _S187, taakit_Geometry_0 thread* _S188, KernelContext_0 thread* kernelContext_12)
{
    float2 _S189 = float2(0.0f) ;
    thread taakit_Surface_0 _S190 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S191;
    _S191[int(0)] = _S189;
    thread array<float2, int(1)> _S192;
    _S192[int(0)] = _S189;
    thread array<uint, int(1)> _S193;
    _S193[int(0)] = 0U;
    thread array<uint, int(1)> _S194;
    _S194[int(0)] = 0U;
    taakit_Geometry_0 _S195 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S190, &_S191, &_S192, &_S193, &_S194);
    *_S188 = _S195;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint2 _S196 = taakit_depthRange_0(_S186, int(0));
    int2 _S197 = taakit_FetchedSamples_corner_0(_S186);
    taakit_Fetched_0 _S198 = taakit_fetch_0(_S178, _S179, _S180, _S181, _S182, _S183, _S184, _S185, &(*_S187)[int(0)], _S196, _S197, kernelContext_12);
    each_0[int(0)] = _S198;
    _S188->keep_0 = half((&each_0[int(0)])->keep_2);
    _S188->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S188->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S199 = taakit_FetchedSamples_texel_1(_S186, int(0), int(4));
    _S188->centreD)msl" R"msl(epth_0[int(0)] = _S199.depthKey_0;
    _S188->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S200 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S201 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S188->offsetX_2 = _S200.x_0;
    _S188->offsetY_2 = _S200.y_0;
    half _S202 = _S200.z_0;
    _S188->blurX_0 = _S200.z_0 - _S202 * _S202;
    half _S203 = _S200.w_0;
    _S188->blurY_0 = _S200.w_0 - _S203 * _S203;
    _S188->speed_1 = _S201.x_0;
    _S188->slip_0 = _S201.y_0;
    _S188->level_1 = _S201.z_0;
    _S188->edge_0 = _S201.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S204 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S205 = taakit_surfaceOf_0(&_S204);
    _S188->stored_0 = _S205;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S206 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S207 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    bool _S208 = (_S188->keep_0) == 0.0h;
    thread taakit_Geometry_0 _S209 = *_S188;
    bool _S210 = taakit_isUncovered_0(&_S209);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S208 || _S210);
    if(taakit_has_0(_S178, 18U))
    {
        half _S211 = 1.0h - _S188->keep_0;
        thread taakit_Choice_0 _S212 = dropped_0;
        half _S213 = taakit_Choice_between_0(&_S212, 0.0h, _S211);
        _S188->distrust_0 = _S213;
    }
    uint _S214 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S214 != 0U))
        {
            taakit_expose_0(_S178, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S215 = taakit_colorAt_0(_S186, int(4));
        thread taakit_Real4_0 _S216 = _S215;
        taakit_Real4_0 _S217 = taakit_withEmptiness_0(&_S216);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = _S217;
        thread taakit_Real4_0 _S220 = colors_4[int(0)];
        taakit_Real4_0 _S221 = taakit_Choice_between_1(&_S218, &_S219, &_S220);
        colors_4[int(0)] = _S221;
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = _S217;
        thread taakit_Real4_0 _S224 = colors_4[int(1)];
        taakit_Real4_0 _S225 = taakit_Choice_between_1(&_S222, &_S223, &_S224);
        colors_4[int(1)] = _S225;
        thread taakit_Choice_0 _S226 = dropped_0;
        thread taakit_Real4_0 _S227 = _S217;
        thread taakit_Real4_0 _S228 = colors_4[int(2)];
        taakit_Real4_0 _S229 = taakit_Choice_between_1(&_S226, &_S227, &_S228);
        colors_4[int(2)] = _S229;
        thread taakit_Choice_0 _S230 = dropped_0;
        thread taakit_Real4_0 _S231 = _S217;
        thread taakit_Real4_0 _S232 = colors_4[int(3)];
        taakit_Real4_0 _S233 = taakit_Choice_between_1(&_S230, &_S231, &_S232);
        colors_4[int(3)] = _S233;
        thread taakit_Choice_0 _S234 = dropped_0;
        thread taakit_Real4_0 _S235 = _S217;
        thread taakit_Real4_0 _S236 = colors_4[int(4)];
        taakit_Real4_0 _S237 = taakit_Choice_between_1(&_S234, &_S235, &_S236);
        colors_4[int(4)] = _S237;
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = fresh_0;
        thread taakit_Real4_0 _S240 = _S206;
        taakit_Real4_0 _S241 = taakit_Choice_between_1(&_S238, &_S239, &_S240);
        thread taakit_Choice_0 _S242 = dropped_0;
        thread taakit_Real4_0 _S243 = fresh_0;
        thread taakit_Real4_0 _S244 = _S207;
        taakit_Real4_0 _S245 = taakit_Choice_between_1(&_S242, &_S243, &_S244);
        taakit_Real4_0 _S246 = taakit_real4_0(_S188->level_1, _S188->speed_1, 0.0h, 1.0h);
        thread taakit_Surface_0 _S247 = _S188->stored_0;
        taakit_Real4_0 _S248 = taakit_texelOf_0(&_S247);
        thread taakit_Choice_0 _S249 = dropped_0;
        thread taakit_Real4_0 _S250 = _S246;
        thread taakit_Real4_0 _S251 = _S248;
        taakit_Real4_0 _S252 = taakit_Choice_between_1(&_S249, &_S250, &_S251);
        thread taakit_Real4_0 _S253 = _S252;
        taakit_Surface_0 _S254 = taakit_surfaceOf_0(&_S253);
        _S188->stored_0 = _S254;
        thread taakit_Choice_0 _S255 = dropped_0;
        half _S256 = taakit_Choice_between_0(&_S255, 0.0h, _S188->blurX_0);
        _S188->blurX_0 = _S256;
        thread taakit_Choice_0 _S257 = dropped_0;
        half _S258 = taakit_Choice_between_0(&_S257, 0.0h, _S188->blurY_0);
        _S188->blurY_0 = _S258;
        thread taakit_Choice_0 _S259 = dropped_0;
        half _S260 = taakit_Choice_between_0(&_S259, 0.0h, _S188->keep_0);
        _S188->keep_0 = _S260;
        moments_5 = _S241;
        beside_5 = _S245;
    }
    else
    {
        moments_5 = _S206;
        beside_5 = _S207;
    }
    taakit_Real4_0 _S261 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S262 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S263 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S264 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S265 = moments_5;
    taakit_Moments_0 _S266 = taakit_momentsOf_0(&_S265);
    thread taakit_Real4_0 _S267 = beside_5;
    taakit_Moments_0 _S268 = taakit_momentsOf_0(&_S267);
    thread taakit_Real4_0 _S269 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S270;
    _S270[int(0)] = _S261;
    _S270[int(1)] = _S262;
    _S270[int(2)] = _S263;
    _S270[int(3)] = _S264;
    thread taakit_Moments_0 _S271 = _S266;
    thread taakit_Moments_0 _S272 = _S268;
    taakit_History_0 _S273 = taakit_History_x24init_0(&_S269, &_S270, &_S271, &_S272);
    return _S273;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S274 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S275 = taakit_x2A_0(0.5h, &_S274);
    return _S275;
}

taakit_Real4_0 taakit_x2A_1(half a_14, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_14 * b_2->x_0, a_14 * b_2->y_0, a_14 * b_2->z_0, a_14 * b_2->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_15->x_0 + b_3->x_0, a_15->y_0 + b_3->y_0, a_15->z_0 + b_3->z_0, a_15->w_0 + b_3->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(max(a_16->x_0, b_4->x_0), max(a_16->y_0, b_4->y_0), max(a_16->z_0, b_4->z_0), max(a_16->w_0, b_4->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S276;
    (&_S276)->centre_1 = *centre_2;
    (&_S276)->sharp_0 = *sharp_1;
    (&_S276)->mean_0 = *mean_1;
    (&_S276)->low_2 = *low_3;
    (&_S276)->high_0 = *high_1;
    (&_S276)->translucency_2 = translucency_3;
    (&_S276)->lowAlpha_0 = lowAlpha_1;
    (&_S276)->highAlpha_0 = highAlpha_1;
    return _S276;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    half _S277 = half(kernelContext_13->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S277, 0.5498046875h * _S277, 0.1500244140625h * _S277, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_5)
{
    return a_18->x_0 * b_5->x_0 + a_18->y_0 * b_5->y_0 + a_18->z_0 * b_5->z_0 + a_18->w_0 * b_5->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S278 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S279 = _S278;
    half _S280 = taakit_dot_0(&_S279, &around_0->mean_0);
    return max(_S280, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S281, const taakit_Geometry_0 thread* _S282, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S283 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S284 = _S283;
    half _S285 = taakit_brightnessOf_0(&_S284, _S281);
    half lightness_0 = saturate(sqrt(_S285));
    bool _S286 = (kernelContext_14->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S282->level_1, _S282->speed_1, select(lightness_0, (&_S282->stored_0)->checkpoint_0, _S286), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S282->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_14->constants_0->cycleCheck_0) == 1U), (&_S282->stored_0)->mismatch_0, _S286));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S287, KernelContext_0 thread* kernelContext_15)
{
    half _S288;
    if(taakit_has_0(_S287, 1U))
    {
        _S288 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S288 = 0.0h;
    }
    return _S288;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S289 = width_0 - geometry_1->blurX_0;
    half _S290 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S291 = taakit_real4_0(_S289, _S289, _S290, _S290);
    taakit_Real4_0 _S292 = taakit_x2A_1(0.5h, &_S291);
    return _S292;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half x_4 = clamp(geometry_2->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_2->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S293 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S294 = _S293;
    taakit_Real4_0 _S295 = taakit_min_0(&_S294, high_2);
    return _S295;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S296;
    (&_S296)->values_0 = *values_1;
    return _S296;
}

taakit_Features_0 taakit_describe_0(uint _S297, const taakit_Filters_0 thread* _S298, const taakit_Neighbourhood_0 thread* _S299, const taakit_History_0 thread* _S300, const taakit_Geometry_0 thread* _S301, half _S302, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S303 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S304 = _S303;
    taakit_Real4_0 _S305 = taakit_abs_0(&_S304);
    half _S306 = taakit_upscaleOf_0(_S297, kernelContext_16);
    thread taakit_Real4_0 _S307 = _S303;
    half _S308 = taakit_brightnessOf_0(&_S307, _S299);
    half gain_1 = 0.5h * rsqrt(_S308);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S309 = _S303;
    half _S310 = taakit_dot_0(&_S309, &_S300->steps_0[int(0)]);
    thread taakit_Real4_0 _S311 = _S303;
    half _S312 = taakit_dot_0(&_S311, &_S300->steps_0[int(1)]);
    thread taakit_Real4_0 _S313 = _S303;
    half _S314 = taakit_dot_0(&_S313, &_S300->steps_0[int(2)]);
    thread taakit_Real4_0 _S315 = _S303;
    half _S316 = taakit_dot_0(&_S315, &_S300->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S310, _S312, _S314, _S316);
    half _S317 = (&_S300->color_3)->x_0;
    half _S318 = (&_S300->color_3)->y_0;
    half _S319 = (&_S300->color_3)->z_0;
    half _S320 = (&_S300->color_3)->w_0;
    taakit_Real4_0 _S321 = taakit_real4_0((&_S299->mean_0)->x_0 - (&_S300->color_3)->x_0, (&_S299->mean_0)->y_0 - (&_S300->color_3)->y_0, (&_S299->mean_0)->z_0 - (&_S300->color_3)->z_0, (&_S299->mean_0)->w_0 - (&_S300->color_3)->w_0);
    taakit_Real4_0 _S322 = taakit_real4_0((&_S299->high_0)->x_0 - (&_S299->low_2)->x_0, (&_S299->high_0)->y_0 - (&_S299->low_2)->y_0, (&_S299->high_0)->z_0 - (&_S299->low_2)->z_0, (&_S299->high_0)->w_0 - (&_S299->low_2)->w_0);
    thread taakit_Real4_0 _S323 = _S305;
    thread taakit_Real4_0 _S324 = _S322;
    half _S325 = taakit_dot_0(&_S323, &_S324);
    half contrast_0 = _S325 * gain_1;
    taakit_Real4_0 _S326 = taakit_real4_0((&_S299->centre_1)->x_0 - (&_S299->mean_0)->x_0, (&_S299->centre_1)->y_0 - (&_S299->mean_0)->y_0, (&_S299->centre_1)->z_0 - (&_S299->mean_0)->z_0, (&_S299->centre_1)->w_0 - (&_S299->mean_0)->w_0);
    thread taakit_Real4_0 _S327 = _S303;
    thread taakit_Real4_0 _S328 = _S326;
    half _S329 = taakit_dot_0(&_S327, &_S328);
    thread taakit_Real4_0 _S330 = _S303;
    thread taakit_Real4_0 _S331 = _S321;
    half _S332 = taakit_dot_0(&_S330, &_S331);
    taakit_Real4_0 _S333 = taakit_blurWeights_0(_S298, _S306, _S301);
    thread taakit_Real4_0 _S334 = _S333;
    thread taakit_Real4_0 _S335 = steps_2;
    half _S336 = taakit_dot_0(&_S334, &_S335);
    half drift_0 = _S332 - _S336;
    half _S337 = _S332 + _S329;
    taakit_Real4_0 _S338 = taakit_predictionWeights_0(_S298, _S301);
    thread taakit_Real4_0 _S339 = _S338;
    thread taakit_Real4_0 _S340 = steps_2;
    half _S341 = taakit_dot_0(&_S339, &_S340);
    half surprise_0 = _S337 - _S341;
    half reach_0 = max(abs(_S301->offsetX_2), abs(_S301->offsetY_2));
    half _S342 = half(kernelCon)msl" R"msl(text_16->constants_0->multisampled_0);
    half _S343 = half(kernelContext_16->constants_0->cycle_0);
    half _S344 = min(_S301->offsetX_2 * _S301->offsetX_2 + _S301->offsetY_2 * _S301->offsetY_2, 2.0h);
    half _S345;
    if(taakit_has_0(_S297, 1U))
    {
        _S345 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S345 = 0.0h;
    }
    half _S346 = _S301->distrust_0;
    half _S347 = _S301->blurX_0 + _S301->blurY_0;
    half _S348 = _S301->speed_1;
    half _S349 = log2(_S301->speed_1 + 0.00050020217895508h);
    half _S350 = taakit_logarithm_0(2.0h * _S301->slip_0);
    half _S351 = taakit_logarithm_0(8.0h * _S301->edge_0);
    half _S352 = log2(min(_S308, 2.0h));
    half _S353 = taakit_logarithm_0(0.5h * contrast_0);
    half _S354 = taakit_logarithm_0(abs(_S329) * gain_1);
    taakit_Real4_0 _S355 = taakit_x2B_0(&_S299->low_2, &_S299->high_0);
    thread taakit_Real4_0 _S356 = _S303;
    thread taakit_Real4_0 _S357 = _S355;
    half _S358 = taakit_dot_0(&_S356, &_S357);
    thread taakit_Real4_0 _S359 = _S303;
    half _S360 = taakit_dot_0(&_S359, &_S299->mean_0);
    half _S361 = taakit_logarithm_0(abs(_S358 - 2.0h * _S360) * gain_1);
    taakit_Real4_0 _S362 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S363 = steps_2;
    taakit_Real4_0 _S364 = taakit_abs_0(&_S363);
    thread taakit_Real4_0 _S365 = _S362;
    thread taakit_Real4_0 _S366 = _S364;
    half _S367 = taakit_dot_0(&_S365, &_S366);
    half _S368 = taakit_logarithm_0(_S367);
    half _S369 = (&_S300->moments_1)->uncertainty_0;
    half _S370 = (&_S300->moments_1)->memory0_0;
    half _S371 = (&_S300->moments_1)->memory1_0;
    half _S372 = abs((&_S300->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S373 = _S321;
    taakit_Real4_0 _S374 = taakit_abs_0(&_S373);
    thread taakit_Real4_0 _S375 = _S305;
    thread taakit_Real4_0 _S376 = _S374;
    half _S377 = taakit_dot_0(&_S375, &_S376);
    half _S378 = taakit_logarithm_0(_S377 * strict_0);
    taakit_Real4_0 _S379 = taakit_clamp_0(&_S300->color_3, &_S299->low_2, &_S299->high_0);
    thread taakit_Real4_0 _S380 = taakit_real4_0(_S379.x_0 - _S317, _S379.y_0 - _S318, _S379.z_0 - _S319, _S379.w_0 - _S320);
    taakit_Real4_0 _S381 = taakit_abs_0(&_S380);
    thread taakit_Real4_0 _S382 = _S305;
    thread taakit_Real4_0 _S383 = _S381;
    half _S384 = taakit_dot_0(&_S382, &_S383);
    half _S385 = taakit_logarithm_0(_S384 * strict_0);
    half _S386 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S387 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S388 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S389 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S390 = saturate(0.5h + 16.0h * ((&_S301->stored_0)->level_0 - _S301->level_1));
    half _S391 = taakit_logarithm_0(abs((&_S301->stored_0)->speed_0 - _S348));
    thread array<half, int(31)> _S392;
    _S392[int(0)] = _S342;
    _S392[int(1)] = _S343;
    _S392[int(2)] = _S306;
    _S392[int(3)] = _S344;
    _S392[int(4)] = _S345;
    _S392[int(5)] = _S346;
    _S392[int(6)] = _S347;
    _S392[int(7)] = _S349;
    _S392[int(8)] = _S350;
    _S392[int(9)] = _S351;
    _S392[int(10)] = _S352;
    _S392[int(11)] = _S353;
    _S392[int(12)] = _S354;
    _S392[int(13)] = _S361;
    _S392[int(14)] = _S368;
    _S392[int(15)] = _S369;
    _S392[int(16)] = _S370;
    _S392[int(17)] = _S371;
    _S392[int(18)] = _S372;
    _S392[int(19)] = _S378;
    _S392[int(20)] = _S385;
    _S392[int(21)] = _S386;
    _S392[int(22)] = _S387;
    _S392[int(23)] = _S388;
    _S392[int(24)] = _S389;
    _S392[int(25)] = _S390;
    _S392[int(26)] = _S391;
    _S392[int(27)] = _S302;
    _S392[int(28)] = (&_S300->beside_1)->uncertainty_0;
    _S392[int(29)] = (&_S300->beside_1)->memory0_0;
    _S392[int(30)] = (&_S300->beside_1)->memory1_0;
    taakit_Features_0 _S393 = taakit_Features_x24init_0(&_S392);
    return _S393;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S394;
    (&_S394)->forget_0 = forget_1;
    (&_S394)->sampleWeight_0 = sampleWeight_1;
    (&_S394)->clip_0 = clip_1;
    (&_S394)->follow_0 = follow_1;
    (&_S394)->restore_0 = restore_1;
    (&_S394)->interpolate_0 = interpolate_1;
    (&_S394)->soften_0 = soften_1;
    (&_S394)->target0_0 = target0_1;
    (&_S394)->rate0_0 = rate0_1;
    (&_S394)->target1_0 = target1_1;
    (&_S394)->rate1_0 = rate1_1;
    return _S394;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(0.1695556640625h - 0.115234375h * features_1->values_0[int(2)] - 0.6650390625h * features_1->values_0[int(3)] - 0.65380859375h * features_1->values_0[int(5)] - 0.0290069580078125h * features_1->values_0[int(9)] + 0.089599609375h * features_1->values_0[int(11)] - 0.037322998046875h * features_1->values_0[int(13)] - 1.9658203125h * features_1->values_0[int(15)] - 1.09765625h * features_1->values_0[int(16)] - 0.1185302734375h * features_1->values_0[int(21)] + 0.02459716796875h * features_1->values_0[int(22)] + 0.193115234375h * features_1->values_0[int(27)] + 1.822265625h * features_1->values_0[int(28)]);
    half h1_0 = saturate(1.1865234375h + 0.139892578125h * features_1->values_0[int(1)] - 0.0928955078125h * features_1->values_0[int(11)] + 0.08233642578125h * features_1->values_0[int(14)] - 0.217041015625h * features_1->values_0[int(21)] + 0.094970703125h * features_1->values_0[int(24)] - 0.8564453125h * features_1->values_0[int(25)] + 0.09197998046875h * features_1->values_0[int(26)] - 0.95263671875h * features_1->values_0[int(28)]);
    half h2_0 = saturate(-0.159912109375h + 0.27490234375h * features_1->values_0[int(0)] + 0.025634765625h * features_1->values_0[int(7)] + 0.012298583984375h * features_1->values_0[int(9)] - 0.10687255859375h * features_1->values_0[int(11)] + 0.09625244140625h * features_1->values_0[int(14)] - 0.0908203125h * features_1->values_0[int(20)]);
    half h3_0 = saturate(-1.099609375h - 0.23486328125h * features_1->values_0[int(0)] - 0.04840087890625h * features_1->values_0[int(7)] + 0.034149169921875h * features_1->values_0[int(8)] + 0.0382080078125h * features_1->values_0[int(10)] - 0.054779052734375h * features_1->values_0[int(19)] - 0.10357666015625h * features_1->values_0[int(20)] - 0.04840087890625h * features_1->values_0[int(24)] + 0.9912109375h * features_1->values_0[int(25)] + 0.05352783203125h * features_1->values_0[int(26)]);
    half h4_0 = saturate(-0.34716796875h + 0.04095458984375h * features_1->values_0[int(1)] + 1.615234375h * features_1->values_0[int(5)] - 0.267822265625h * features_1->values_0[int(6)] + 0.0248260498046875h * features_1->values_0[int(7)] - 0.07476806640625h * features_1->values_0[int(8)] - 0.030303955078125h * features_1->values_0[int(10)] + 0.072265625h * features_1->values_0[int(14)] - 0.1002197265625h * features_1->values_0[int(19)] - 0.0112762451171875h * features_1->values_0[int(23)]);
    half h5_0 = saturate(0.20703125h - 0.000274658203125h * features_1->values_0[int(1)] + 0.042144775390625h * features_1->values_0[int(2)] - 1.07421875h * features_1->values_0[int(5)] - 0.0517578125h * features_1->values_0[int(11)] + 0.2266845703125h * features_1->values_0[int(12)] + 0.039459228515625h * features_1->values_0[int(14)] + 0.85791015625h * features_1->values_0[int(16)] + 1.0849609375h * features_1->values_0[int(17)] - 0.10687255859375h * features_1->values_0[int(19)] + 0.0765380859375h * features_1->values_0[int(21)] + 0.712890625h * features_1->values_0[int(22)] - 0.079345703125h * features_1->values_0[int(23)] + 0.08502197265625h * features_1->values_0[int(26)] - 0.29052734375h * h0_0 - 0.279541015625h * h3_0 + 0.7353515625h * h4_0);
    half h6_0 = saturate(-0.5556640625h - 1.060546875h * features_1->values_0[int(3)] + 0.043487548828125h * features_1->values_0[int(7)] - 0.12445068359375h * features_1->values_0[int(12)] - 0.2462158203125h * features_1->values_0[int(14)] - 0.290771484375h * features_1->values_0[int(16)] + 0.01189422607421875h * features_1->values_0[int(19)] - 0.10748291015625h * features_1->values_0[int(20)] + 0.1375732421875h * features_1->values_0[int(23)] + 0.182861328125h * features_1->values_0[int(24)] + 0.381103515625h * h1_0 - 0.3984375h * h3_0 + 0.8544921875h * h4_0);
    half h7_0 = saturate(1.205078125h - 0.134765625h * features_1->values_0[int(1)] + 0.5625h * features_1->values_0[int(2)] - 0.440673828125h * features_1->values_0[int(3)] + 0.0535888671875h * features_1->values_0[int(8)] - 0.029754638671875h * features_1->values_0[int(9)] + 0.051116943359375h * features_1->values_0[int(10)] + 0.09014892578125h * features_1->values_0[int(12)] - 0.05963134765625h * features_1->values_0[int(24)] + 0.054443359375h * features_1->values_0[int(26)] - 0.23876953125h * h3_0 + 0.67578125h * h5_0);
    half h9_0 = saturate(-1.275390625h + 0.336669921875h * features_1->values_0[int(3)] - 0.80419921875h * features_1->values_0[int(5)] - 0.234619140625h * features_1->values_0[int(6)] - 0.04571533203125h * features_1->values_0[int(9)] + 0.051361083984375h * features_1->values_0[int(10)] - 0.256103515625h * features_1->values_0[int(11)] + 0.2432861328125h * features_1->values_0[int(14)] + 0.12200927734375h * features_1->values_0[int(19)] - 0.28369140625h * features_1->values_0[int(20)] + 0.339111328125h * h0_0 - 0.7001953125h * h2_0 + 0.2490234375h * h6_0);
    half h10_0 = saturate(0.261474609375h + 0.08758544921875h * features_1->values_0[int(2)] - 0.1920166015625h * features_1->values_0[int(3)] + 0.056640625h * features_1->values_0[int(11)] + 0.473388671875h * features_1->values_0[int(15)] - 0.39453125h * features_1->values_0[int(18)] - 0.1231689453125h * features_1->values_0[int(19)] + 0.338623046875h * features_1->values_0[int(22)] + 0.133544921875h * features_1->values_0[int(23)] - 0.1279296875h * features_1->values_0[int(27)] + 0.56201171875h * h1_0 + 0.71142578125h * h4_0 - 0.99951171875h * h5_0 + 0.4970703125h * h7_0 - 0.5595703125h * h9_0);
    half h11_0 = saturate(0.90966796875h - 0.8564453125h * features_1->values_0[int(5)] + 0.0667724609375h * features_1->values_0[int(13)] - 0.5625h * features_1->values_0[int(18)] - 0.375732421875h * features_1->values_0[int(25)] - 0.78564453125h * features_1->values_0[int(28)] + 0.3125h * h3_0 + 0.857421875h * h6_0 - 0.46484375h * h10_0);
    half h12_0 = saturate(-0.019256591796875h - 0.07122802734375h * features_1->values_0[int(1)] - 0.04400634765625h * features_1->values_0[int(4)] - 0.1990966796875h * features_1->values_0[int(6)] + 0.07501220703125h * features_1->values_0[int(7)] + 0.0667724609375h * features_1->values_0[int(11)] - 0.05126953125h * features_1->values_0[int(13)] + 1.0390625h * features_1->values_0[int(16)] + 0.6240234375h * features_1->values_0[int(17)] + 0.77880859375h * features_1->values_0[int(18)] + 0.1358642578125h * features_1->values_0[int(21)] + 0.422119140625h * features_1->values_0[int(22)] + 0.043487548828125h * features_1->values_0[int(23)] - 0.06280517578125h * features_1->values_0[int(24)] + 0.42138671875h * features_1->values_0[int(28)] + 0.36767578125h * features_1->values_0[int(30)]);
    half h13_0 = saturate(0.2366943359375h + 2.4375h * features_1->values_0[int(5)] + 0.90576171875h * features_1->values_0[int(17)] - 0.028778076171875h * features_1->values_0[int(19)] + 0.2178955078125h * features_1->values_0[int(21)] - 0.0322265625h * features_1->values_0[int(24)] - 0.6337890625h * features_1->values_0[int(25)] + 1.3642578125h * features_1->values_0[int(29)] + 0.57763671875h * h0_0 - 0.5322265625h * h1_0);
    half h14_0 = saturate(-0.30859375h + 0.31298828125h * features_1->values_0[int(3)] + 0.053955078125h * features_1->values_0[int(7)] + 0.09796142578125h * features_1->values_0[int(10)] + 0.047088623046875h * features_1->values_0[int(12)] - 0.1580810546875h * features_1->values_0[int(14)] + 0.09307861328125h * features_1->values_0[int(19)] - 0.1256103515625h * features_1->values_0[int(21)] + 0.430419921875h * features_1->values_0[int(27)] - 0.6328125h * h4_0 - 0.324462890625h * h5_0 + 0.4423828125h * h11_0 + 0.395263671875h * h12_0);
    half h19_0 = saturate(0.2169189453125h + 0.211669921875h * features_1->values_0[int(5)] + 0.047943115234375h * features_1->values_0[int(9)] - 0.2822265625h * features_1->values_0[int(11)] + 0.408935546875h * features_1->values_0[int(12)] + 0.458984375h * features_1->values_0[int(15)] + 0.63330078125h * features_1->values_0[int(16)] - 0.094482421875h * features_1->values_0[int(21)] - 0.1544189453125h * features_1->values_0[int(23)] + 0.08990478515625h * features_1->values_0[int(24)] - 0.8896484375h * features_1->values_0[int(25)] + 0.4521484375h * h3_0 + 0.33154296875h * h13_0);
    half h21_0 = saturate(0.05987548828125h + 0.1453857421875h * features_1->values_0[int(2)] - 0.98095703125h * features_1->values_0[int(5)] - 0.7392578125h * features_1->values_0[int(6)] - 0.06475830078125h * features_1->values_0[int(7)] - 0.00444412231445312h * features_1->values_0[int(9)] + 0.061614990234375h * features_1->values_0[int(11)] - 0.1478271484375h * features_1->values_0[int(23)] + 0.00787353515625h * features_1->values_0[int(24)] - 1.1552734375h * features_1->values_0[int(28)] - 0.061065673828125h * h7_0 - 1.1103515625h * h12_0 + 0.75537109375h * h14_0);
    half h22_0 = saturate(-0.2313232421875h + 0.046630859375h * features_1->values_0[int(1)] + 1.162109375h * features_1->values_0[int(5)] - 0.0662841796875h * features_1->values_0[int(7)] - 0.1829833984375h * features_1->values_0[int(11)] + 0.09735107421875h * features_1->values_0[int(13)] - 0.1044921875h * features_1->values_0[int(14)] + 1.1064453125h * features_1->values_0[int(15)] + 1.4697265625h * features_1->values_0[int(16)] + 0.23486328125h * features_1->values_0[int(23)] + 0.057159423828125h * features_1->values_0[int(26)] - 1.1845703125h * features_1->values_0[int(28)] - 0.455810546875h * h11_0 + 1.205078125h * h12_0 + 0.673828125h * h13_0);
    return taakit_Decision_x24init_0(saturate(1.02734375h + 0.021087646484375h * features_1->values_0[int(13)] - 0.419189453125h * features_1->values_0[int(15)] + 0.5517578125h * features_1->values_0[int(16)] + 0.57568359375h * features_1->values_0[int(17)] + 0.047515869140625h * features_1->values_0[int(20)] + 0.07489013671875h * features_1->values_0[int(21)] + 0.0260009765625h * features_1->values_0[int(26)] + 0.1549072265625h * features_1->values_0[int(29)] + 0.055755615234375h * h2_0 - 0.391357421875h * h4_0 - 0.057373046875h * h7_0 + 0.301513671875h * h9_0 + 0.352294921875h * h10_0 + 0.1612548828125h * h12_0 + 0.31201171875h * h13_0 - 0.085693359375h * saturate(0.7490234375h - 0.31298828125h * features_1->values_0[int(0)] + 0.1685791015625h * features_1->values_0[int(1)] - 0.19970703125h * features_1->values_0[int(2)] - 0.20703125h * features_1->values_0[int(12)] + 0.081787109375h * features_1->values_0[int(14)] - 0.7587890625h * features_1->values_0[int(17)] - 0.08294677734375h * features_1->values_0[int(20)] + 0.154052734375h * features_1->values_0[int(26)] - 0.52587890625h * h1_0) - 0.33642578125h * h19_0 - 0.5283203125h * h21_0 - 0.34619140625h * h22_0), saturate(0.53515625h - 0.0789794921875h * features_1->values_0[int(1)] - 0.25439453125h * features_1->values_0[int(3)] + 0.06982421875h * features_1->values_0[int(7)] - 0.0131988525390625h * features_1->values_0[int(8)] + 0.333984375h * features_1->values_0[int(16)] + 0.388427734375h * features_1->values_0[int(17)] - 0.046112060546875h * features_1->values_0[int(19)] + 0.039459228515625h * features_1->value)msl" R"msl(s_0[int(21)] - 0.02783203125h * features_1->values_0[int(23)] + 0.2298583984375h * features_1->values_0[int(27)] + 0.33837890625h * features_1->values_0[int(28)] - 0.266845703125h * h5_0 + 0.269287109375h * h6_0 - 0.416259765625h * h12_0 + 0.20947265625h * h22_0), saturate(0.369140625h - 0.2166748046875h * features_1->values_0[int(1)] + 0.032684326171875h * features_1->values_0[int(9)] - 0.049163818359375h * features_1->values_0[int(14)] + 0.92431640625h * features_1->values_0[int(16)] + 1.271484375h * features_1->values_0[int(17)] + 0.2015380859375h * features_1->values_0[int(21)] + 0.00222015380859375h * features_1->values_0[int(23)] - 0.6357421875h * features_1->values_0[int(25)] + 0.483642578125h * features_1->values_0[int(28)] + 0.51513671875h * h0_0), saturate(0.068359375h - 0.357666015625h * features_1->values_0[int(2)] - 0.04229736328125h * features_1->values_0[int(11)] + 0.357666015625h * features_1->values_0[int(15)] + 0.482421875h * features_1->values_0[int(16)] + 0.78271484375h * features_1->values_0[int(17)] + 0.045074462890625h * features_1->values_0[int(19)] - 0.0655517578125h * features_1->values_0[int(20)] + 0.0958251953125h * features_1->values_0[int(21)] + 0.06048583984375h * features_1->values_0[int(26)] + 0.128173828125h * features_1->values_0[int(27)] - 0.1280517578125h * h4_0 - 0.537109375h * h11_0 - 0.2205810546875h * h19_0 - 0.161376953125h * h21_0), saturate(0.52099609375h - 0.2264404296875h * features_1->values_0[int(2)] + 0.3798828125h * features_1->values_0[int(3)] + 0.0777587890625h * features_1->values_0[int(6)] - 0.496826171875h * features_1->values_0[int(16)] + 0.25341796875h * h7_0 - 0.210693359375h * h9_0 + 0.26416015625h * h13_0), saturate(0.8564453125h - 1.015625h * features_1->values_0[int(2)] + 0.90869140625h * features_1->values_0[int(4)]), saturate(0.73291015625h - 0.3134765625h * features_1->values_0[int(0)] - 0.2225341796875h * features_1->values_0[int(2)] + 0.0075531005859375h * features_1->values_0[int(9)] - 0.0540771484375h * features_1->values_0[int(14)] - 0.3271484375h * features_1->values_0[int(18)] + 0.050201416015625h * features_1->values_0[int(23)] - 0.2252197265625h * h0_0 - 0.268798828125h * h11_0 + 0.1710205078125h * h13_0 + 0.1055908203125h * h14_0), saturate(0.65234375h + 0.033935546875h * features_1->values_0[int(8)] - 0.08740234375h * features_1->values_0[int(12)] - 2.255859375h * features_1->values_0[int(15)] + 0.268310546875h * features_1->values_0[int(19)] - 0.1651611328125h * features_1->values_0[int(21)] - 0.0511474609375h * features_1->values_0[int(24)] + 0.76806640625h * features_1->values_0[int(25)] + 1.3115234375h * features_1->values_0[int(28)] - 0.26220703125h * h10_0 + 0.6962890625h * h13_0 + 0.1627197265625h * saturate(0.833984375h + 0.4375h * features_1->values_0[int(0)] + 0.08935546875h * features_1->values_0[int(7)] - 0.1444091796875h * features_1->values_0[int(8)] - 0.10235595703125h * features_1->values_0[int(10)] - 0.06671142578125h * features_1->values_0[int(13)] - 0.9775390625h * features_1->values_0[int(15)] + 0.75927734375h * features_1->values_0[int(17)] + 0.76708984375h * features_1->values_0[int(18)] + 0.1585693359375h * features_1->values_0[int(21)] + 0.2008056640625h * features_1->values_0[int(26)] + 1.3310546875h * features_1->values_0[int(28)] + 1.1396484375h * features_1->values_0[int(29)] + 0.2493896484375h * h1_0 - 0.603515625h * h6_0 - 0.66162109375h * h14_0) - 0.3583984375h * h22_0), saturate(0.56396484375h - 0.1033935546875h * features_1->values_0[int(3)] + 0.056182861328125h * features_1->values_0[int(12)] - 0.051116943359375h * features_1->values_0[int(14)] - 1.244140625h * features_1->values_0[int(15)] - 0.043121337890625h * features_1->values_0[int(19)] + 0.09710693359375h * features_1->values_0[int(21)] + 0.037353515625h * features_1->values_0[int(23)] + 1.0576171875h * features_1->values_0[int(28)] + 0.47900390625h * features_1->values_0[int(30)] + 0.3115234375h * h0_0), saturate(-0.1839599609375h + 0.128662109375h * features_1->values_0[int(3)] + 0.341796875h * features_1->values_0[int(5)] + 0.060333251953125h * features_1->values_0[int(8)] - 0.1363525390625h * features_1->values_0[int(12)] + 0.04742431640625h * features_1->values_0[int(14)] - 1.541015625h * features_1->values_0[int(15)] + 0.26416015625h * features_1->values_0[int(17)] - 0.042724609375h * features_1->values_0[int(21)] + 1.72265625h * features_1->values_0[int(28)] + 0.234130859375h * features_1->values_0[int(30)] + 0.44091796875h * h4_0 - 0.2318115234375h * h22_0), saturate(0.55029296875h - 1.2734375h * features_1->values_0[int(5)] + 0.20361328125h * features_1->values_0[int(6)] - 0.056304931640625h * features_1->values_0[int(11)] + 0.1341552734375h * features_1->values_0[int(12)] - 0.0634765625h * features_1->values_0[int(14)] - 0.64013671875h * features_1->values_0[int(16)] - 0.047119140625h * features_1->values_0[int(19)] - 0.01322174072265625h * features_1->values_0[int(22)] - 0.036651611328125h * features_1->values_0[int(23)] - 0.87353515625h * features_1->values_0[int(25)] + 0.056671142578125h * features_1->values_0[int(27)] - 0.2259521484375h * h5_0 - 0.07647705078125h * h12_0 + 0.2261962890625h * h22_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_5;
    taakit_Moments_0 moments_6;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S395 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S396 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S397 = _S395;
    thread taakit_Real4_0 _S398 = _S396;
    taakit_Real4_0 _S399 = taakit_x2B_0(&_S397, &_S398);
    taakit_Real4_0 _S400 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S401 = _S399;
    thread taakit_Real4_0 _S402 = _S400;
    taakit_Real4_0 _S403 = taakit_x2B_0(&_S401, &_S402);
    taakit_Real4_0 _S404 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S405 = _S403;
    thread taakit_Real4_0 _S406 = _S404;
    taakit_Real4_0 _S407 = taakit_x2B_0(&_S405, &_S406);
    return _S407;
}

taakit_Blended_0 taakit_blend_0(uint _S408, const taakit_Filters_0 thread* _S409, const taakit_Neighbourhood_0 thread* _S410, const taakit_History_0 thread* _S411, const taakit_Geometry_0 thread* _S412, const taakit_Decision_0 thread* _S413, KernelContext_0 thread* kernelContext_17)
{
    half held_0 = clamp(1.0h / max((&_S411->moments_1)->uncertainty_0 * (&_S411->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_17->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S413->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S413->forget_0 * (_S413->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S413->sampleWeight_0 * _S413->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S408, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S412->distrust_0) * fresh_1 / (weight_0 * _S412->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_17->constants_0->leastShare_0), 1.0h);
    half _S414 = (&_S410->mean_0)->x_0;
    half _S415 = (&_S411->color_3)->x_0;
    half _S416 = (&_S410->mean_0)->y_0;
    half _S417 = (&_S411->color_3)->y_0;
    half _S418 = (&_S410->mean_0)->z_0;
    half _S419 = (&_S411->color_3)->z_0;
    half _S420 = (&_S410->mean_0)->w_0;
    half _S421 = (&_S411->color_3)->w_0;
    taakit_Real4_0 _S422 = taakit_real4_0((&_S410->mean_0)->x_0 - (&_S411->color_3)->x_0, (&_S410->mean_0)->y_0 - (&_S411->color_3)->y_0, (&_S410->mean_0)->z_0 - (&_S411->color_3)->z_0, (&_S410->mean_0)->w_0 - (&_S411->color_3)->w_0);
    half clip_2 = max(taakit_eased_0(_S413->clip_0), half(kernelContext_17->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S413->follow_0);
    thread taakit_Real4_0 _S423 = _S422;
    taakit_Real4_0 _S424 = taakit_x2A_1(follow_2, &_S423);
    taakit_Real4_0 _S425 = taakit_clamp_0(&_S411->color_3, &_S410->low_2, &_S410->high_0);
    thread taakit_Real4_0 _S426 = taakit_real4_0(_S425.x_0 - _S415, _S425.y_0 - _S417, _S425.z_0 - _S419, _S425.w_0 - _S421);
    taakit_Real4_0 _S427 = taakit_x2A_1(clip_2, &_S426);
    thread taakit_Real4_0 _S428 = _S424;
    thread taakit_Real4_0 _S429 = _S427;
    taakit_Real4_0 _S430 = taakit_x2B_0(&_S428, &_S429);
    half _S431 = -1.5h * _S413->restore_0;
    thread taakit_Real4_0 _S432 = taakit_real4_0(_S412->blurX_0, _S412->blurX_0, _S412->blurY_0, _S412->blurY_0);
    taakit_Real4_0 _S433 = taakit_x2A_1(_S431, &_S432);
    half _S434 = taakit_upscaleOf_0(_S408, kernelContext_17);
    taakit_Real4_0 _S435 = taakit_blurWeights_0(_S409, _S434, _S412);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_x2A_1(follow_2, &_S436);
    taakit_Real4_0 _S438 = taakit_real4_0(_S433.x_0 - _S437.x_0, _S433.y_0 - _S437.y_0, _S433.z_0 - _S437.z_0, _S433.w_0 - _S437.w_0);
    half predict_0 = min(1.0h - _S413->interpolate_0, weight_1);
    half _S439 = 2.0h - 2.0h * _S413->soften_0;
    thread taakit_Real4_0 _S440 = taakit_real4_0((&_S410->sharp_0)->x_0 - _S414, (&_S410->sharp_0)->y_0 - _S416, (&_S410->sharp_0)->z_0 - _S418, (&_S410->sharp_0)->w_0 - _S420);
    taakit_Real4_0 _S441 = taakit_x2A_1(_S439, &_S440);
    thread taakit_Real4_0 _S442 = _S422;
    thread taakit_Real4_0 _S443 = _S441;
    taakit_Real4_0 _S444 = taakit_x2B_0(&_S442, &_S443);
    thread taakit_Real4_0 _S445 = taakit_real4_0((&_S410->centre_1)->x_0 - (&_S410->sharp_0)->x_0, (&_S410->centre_1)->y_0 - (&_S410->sharp_0)->y_0, (&_S410->centre_1)->z_0 - (&_S410->sharp_0)->z_0, (&_S410->centre_1)->w_0 - (&_S410->sharp_0)->w_0);
    taakit_Real4_0 _S446 = taakit_x2A_1(predict_0, &_S445);
    thread taakit_Real4_0 _S447 = _S444;
    thread taakit_Real4_0 _S448 = _S446;
    taakit_Real4_0 _S449 = taakit_x2B_0(&_S447, &_S448);
    half _S450 = - predict_0;
    taakit_Real4_0 _S451 = taakit_predictionWeights_0(_S409, _S412);
    thread taakit_Real4_0 _S452 = _S451;
    taakit_Real4_0 _S453 = taakit_x2A_1(_S450, &_S452);
    half _S454 = 1.0h - share_2;
    thread taakit_Real4_0 _S455 = _S430;
    taakit_Real4_0 _S456 = taakit_x2A_1(_S454, &_S455);
    thread taakit_Real4_0 _S457 = _S449;
    taakit_Real4_0 _S458 = taakit_x2A_1(share_2, &_S457);
    thread taakit_Real4_0 _S459 = _S456;
    thread taakit_Real4_0 _S460 = _S458;
    taakit_Real4_0 _S461 = taakit_x2B_0(&_S459, &_S460);
    thread taakit_Real4_0 _S462 = _S438;
    taakit_Real4_0 _S463 = taakit_x2A_1(_S454, &_S462);
    thread taakit_Real4_0 _S464 = _S453;
    taakit_Real4_0 _S465 = taakit_x2A_1(share_2, &_S464);
    thread taakit_Real4_0 _S466 = _S463;
    thread taakit_Real4_0 _S467 = _S465;
    taakit_Real4_0 _S468 = taakit_x2B_0(&_S466, &_S467);
    thread taakit_Real4_0 _S469 = _S468;
    taakit_Real4_0 _S470 = taakit_filterSteps_0(_S411, &_S469);
    thread taakit_Real4_0 _S471 = _S461;
    thread taakit_Real4_0 _S472 = _S470;
    taakit_Real4_0 _S473 = taakit_x2B_0(&_S471, &_S472);
    taakit_Real4_0 _S474 = taakit_x2A_1(half(kernelContext_17->constants_0->dither_0 / 1024.0f), &_S411->color_3);
    thread taakit_Real4_0 _S475 = _S473;
    thread taakit_Real4_0 _S476 = _S474;
    taakit_Real4_0 _S477 = taakit_x2B_0(&_S475, &_S476);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S478 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S479 = _S477;
    thread taakit_Real4_0 _S480 = _S478;
    taakit_Real4_0 _S481 = taakit_min_0(&_S479, &_S480);
    thread taakit_Real4_0 _S482 = _S481;
    taakit_Real4_0 _S483 = taakit_x2B_0(&_S411->color_3, &_S482);
    taakit_Real4_0 _S484 = taakit_min_0(&_S410->low_2, &_S411->color_3);
    taakit_Real4_0 _S485 = taakit_max_0(&_S410->high_0, &_S411->color_3);
    thread taakit_Real4_0 _S486 = _S483;
    thread taakit_Real4_0 _S487 = _S484;
    thread taakit_Real4_0 _S488 = _S485;
    taakit_Real4_0 _S489 = taakit_clamp_0(&_S486, &_S487, &_S488);
    (&blended_0)->color_5 = _S489;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S411->moments_1)->translucency_0, _S410->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S411->moments_1)->memory0_0, _S413->target0_0, _S413->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S411->moments_1)->memory1_0, _S413->target1_0, _S413->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S490 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S491;
    if(any(_S490 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S491 = true;
    }
    else
    {
        _S491 = any(_S490 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S491;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S492 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S493 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S493;
    }
    float _S494;
    if(unseen_0)
    {
        _S494 = opacity_0;
    }
    else
    {
        _S494 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S492));
    }
    return _S494;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S495, float4 _S496, float _S497, KernelContext_0 thread* kernelContext_18)
{
    float white_1 = kernelContext_18->constants_0->white_0;
    float3 c_3 = _S496.xyz * float3(kernelContext_18->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S495)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S498 = float4(c_4, 1.0f);
    float _S499 = _S496.w;
    bool plain_0;
    if((as_type<uint>((_S499 + _S497))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S500 = max(1.0f - _S499, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S500 - _S497);
        float share_3 = mix(1.0f, _S500, saturate(64.0f * alpha_0 / _S500));
        if(!_S495)
        {
            float3 _S501 = float3(share_3) ;
            c_4 = _S501 * taakit_expandAny_0(min(c_3 / _S501, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
     )msl" R"msl(   float3 _S502 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S503;
        if(alpha_0 < 0.001953125f)
        {
            _S503 = 0.0f;
        }
        else
        {
            _S503 = alpha_0;
        }
        color_6 = float4(_S502, _S503);
    }
    else
    {
        color_6 = _S498;
    }
    return color_6;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S504, float _S505, float _S506, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_2(_S504.xyz), _S504.w)) > 0.000244140625f;
    bool _S507;
    if(_S505 == 0.0f)
    {
        _S507 = visible_0;
    }
    else
    {
        _S507 = false;
    }
    float nearness_2;
    if(_S507)
    {
        nearness_2 = max(_S506, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S505;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S508, const taakit_History_0 thread* _S509, const taakit_Geometry_0 thread* _S510, const taakit_Blended_0 thread* _S511, int _S512, KernelContext_0 thread* kernelContext_20)
{
    float3 motion_6 = clamp(float3(_S510->motion_0[_S512], length(_S510->motion_0[_S512])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S513 = _S510->keep_0;
    float _S514 = 1.0f - float(_S510->keep_0);
    bool _S515 = taakit_overshoots_0(_S508, _S509, _S512);
    float _S516;
    if(_S515)
    {
        _S516 = float(_S511->clipped_0);
    }
    else
    {
        _S516 = 0.0f;
    }
    float _S517;
    if(_S513 > 0.0h)
    {
        _S517 = float(_S511->forgotten_0);
    }
    else
    {
        _S517 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S514, _S516, _S517), bool3(((kernelContext_20->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S511->share_0))) , bool3(((kernelContext_20->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S518, const taakit_Neighbourhood_0 thread* _S519, const taakit_History_0 thread* _S520, const taakit_Geometry_0 thread* _S521, const taakit_Blended_0 thread* _S522, const taakit_Surface_0 thread* _S523, int _S524, KernelContext_0 thread* kernelContext_21)
{
    float4 _S525 = taakit_roundToHalf_0(float4(float((&_S522->color_5)->x_0), float((&_S522->color_5)->y_0), float((&_S522->color_5)->z_0), float((&_S522->color_5)->w_0)));
    thread float4 color_7 = _S525;
    bool _S526;
    if((_S525.w) > 0.0f)
    {
        _S526 = true;
    }
    else
    {
        _S526 = ((&_S522->moments_6)->translucency_0) > 0.0h;
    }
    if(_S526)
    {
        _S526 = true;
    }
    else
    {
        _S526 = (_S519->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S526)
    {
        float3 brightest_0 = max(float3(float((&_S519->high_0)->x_0), float((&_S519->high_0)->y_0), float((&_S519->high_0)->z_0)), float3(float((&_S520->color_3)->x_0), float((&_S520->color_3)->y_0), float((&_S520->color_3)->z_0)) / float3(max(1.0f - float((&_S520->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S527 = 1.0f - color_7.w;
        float _S528 = taakit_opacityOf_0(_S519, _S520, _S522, _S524);
        translucency_4 = _S527 * (1.0f - _S528);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    taakit_Real4_0 _S529 = taakit_texelOf_1(&_S522->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S529.x_0), float(_S529.y_0), float(_S529.z_0), float(_S529.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_21->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S530 = taakit_texelOf_0(_S523);
    (&resolved_0)->surface_0 = float4(float(_S530.x_0), float(_S530.y_0), float(_S530.z_0), float(_S530.w_0));
    float4 _S531 = taakit_expand_0(taakit_has_0(_S518, 32U), color_7, translucency_4, kernelContext_21);
    (&resolved_0)->output_0 = _S531;
    float _S532 = taakit_compositorDepth_0(_S531, taakit_nearnessOf_0(_S521->centreDepth_0[_S524]), taakit_nearnessOf_0(_S521->nearestDepth_0[_S524]), kernelContext_21);
    (&resolved_0)->depth_0 = _S532;
    if(taakit_has_0(_S518, 64U))
    {
        float4 _S533 = taakit_debugColor_0(_S519, _S520, _S521, _S522, _S524, kernelContext_21);
        (&resolved_0)->output_0 = _S533;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S534, texture2d<float, access::sample> _S535, texture2d<float, access::sample> _S536, texture2d<float, access::sample> _S537, texture2d<float, access::sample> _S538, texture2d<float, access::sample> _S539, packed_float4 device* _S540, sampler _S541, const taakit_FetchedSamples_0 thread* _S542, const array<taakit_Footprint_0, int(1)> thread* _S543, array<taakit_Resolved_0, int(1)> thread* _S544, KernelContext_0 thread* kernelContext_22)
{
    taakit_Filters_0 _S545 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S546 = taakit_reproject_0(_S534, _S535, _S536, _S537, _S538, _S539, _S540, _S541, _S542, _S543, &geometry_3, kernelContext_22);
    taakit_SampledColors_0 _S547 = taakit_sampledColors_0(_S542, _S543);
    half x_5 = _S547.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S547.offsetX_0, _S547.offsetY_0, _S545.meanWidth_0 + _S545.meanGrowth_0 * (x_5 * x_5), _S545.meanWidth_0 + _S545.meanGrowth_0 * (_S547.offsetY_0 * _S547.offsetY_0));
    half _S548 = abs(_S547.offsetX_0);
    half _S549 = abs(_S547.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S547.offsetX_0, _S547.offsetY_0, (_S545.sharpSlope_0 + _S545.sharpCurve_0 * _S548) * _S548, (_S545.sharpSlope_0 + _S545.sharpCurve_0 * _S549) * _S549);
    half _S550 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S551 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S552 = _S547.colors_0[int(4)];
    taakit_Real4_0 _S553 = taakit_withEmptiness_0(&_S552);
    half _S554 = _S550 * _S551;
    thread taakit_Real4_0 _S555 = _S553;
    taakit_Real4_0 _S556 = taakit_x2A_1(_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S553;
    taakit_Real4_0 _S558 = taakit_x2A_1(sharpCentre_0, &_S557);
    half lowAlpha_2 = abs(_S547.colors_0[int(4)].w_0);
    half _S559 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S560 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    half _S562 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S563 = _S561;
    taakit_Real4_0 _S564 = taakit_x2A_1(_S562, &_S563);
    thread taakit_Real4_0 _S565 = _S556;
    thread taakit_Real4_0 _S566 = _S564;
    taakit_Real4_0 _S567 = taakit_x2B_0(&_S565, &_S566);
    thread taakit_Real4_0 _S568 = _S547.colors_0[int(4)];
    thread taakit_Real4_0 _S569 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S570 = taakit_min_0(&_S568, &_S569);
    thread taakit_Real4_0 _S571 = _S547.colors_0[int(4)];
    thread taakit_Real4_0 _S572 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S573 = taakit_max_0(&_S571, &_S572);
    half _S574 = min(lowAlpha_2, abs(_S547.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S575 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S576 = taakit_withEmptiness_0(&_S575);
    half _S577 = _S550 * wide_0.z_0;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2A_1(_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S567;
    thread taakit_Real4_0 _S581 = _S579;
    taakit_Real4_0 _S582 = taakit_x2B_0(&_S580, &_S581);
    thread taakit_Real4_0 _S583 = _S570;
    thread taakit_Real4_0 _S584 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S585 = taakit_min_0(&_S583, &_S584);
    thread taakit_Real4_0 _S586 = _S573;
    thread taakit_Real4_0 _S587 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S588 = taakit_max_0(&_S586, &_S587);
    half _S589 = abs(_S547.colors_0[int(1)].w_0);
    half _S590 = min(_S574, _S589);
    thread taakit_Real4_0 _S591 = _S576;
    taakit_Real4_0 _S592 = taakit_x2A_1(narrow_0.z_0, &_S591);
    thread taakit_Real4_0 _S593 = _S558;
    thread taakit_Real4_0 _S594 = _S592;
    taakit_Real4_0 _S595 = taakit_x2B_0(&_S593, &_S594);
    half translucency_5 = _S559 + narrow_0.z_0 * (1.0h - _S589);
    thread taakit_Real4_0 _S596 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S597 = taakit_withEmptiness_0(&_S596);
    half _S598 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S599 = _S597;
    taakit_Real4_0 _S600 = taakit_x2A_1(_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S582;
    thread taakit_Real4_0 _S602 = _S600;
    taakit_Real4_0 _S603 = taakit_x2B_0(&_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S585;
    thread taakit_Real4_0 _S605 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S606 = taakit_min_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S588;
    thread taakit_Real4_0 _S608 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S609 = taakit_max_0(&_S607, &_S608);
    half _S610 = min(_S590, abs(_S547.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S611 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S612 = taakit_withEmptiness_0(&_S611);
    half _S613 = wide_0.x_0 * _S551;
    thread taakit_Real4_0 _S614 = _S612;
    taakit_Real4_0 _S615 = taakit_x2A_1(_S613, &_S614);
    thread taakit_Real4_0 _S616 = _S603;
    thread taakit_Real4_0 _S617 = _S615;
    taakit_Real4_0 _S618 = taakit_x2B_0(&_S616, &_S617);
    thread taakit_Real4_0 _S619 = _S606;
    thread taakit_Real4_0 _S620 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S621 = taakit_min_0(&_S619, &_S620);
    thread taakit_Real4_0 _S622 = _S609;
    thread taakit_Real4_0 _S623 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S624 = taakit_max_0(&_S622, &_S623);
    half _S625 = abs(_S547.colors_0[int(3)].w_0);
    half _S626 = min(_S610, _S625);
    thread taakit_Real4_0 _S627 = _S612;
    taakit_Real4_0 _S628 = taakit_x2A_1(narrow_0.x_0, &_S627);
    thread taakit_Real4_0 _S629 = _S595;
    thread taakit_Real4_0 _S630 = _S628;
    taakit_Real4_0 _S631 = taakit_x2B_0(&_S629, &_S630);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S625);
    thread taakit_Real4_0 _S632 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S633 = taakit_withEmptiness_0(&_S632);
    half _S634 = wide_0.y_0 * _S551;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2A_1(_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S618;
    thread taakit_Real4_0 _S638 = _S636;
    taakit_Real4_0 _S639 = taakit_x2B_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S621;
    thread taakit_Real4_0 _S641 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S642 = taakit_min_0(&_S640, &_S641);
    thread taakit_Real4_0 _S643 = _S624;
    thread taakit_Real4_0 _S644 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S645 = taakit_max_0(&_S643, &_S644);
    half _S646 = abs(_S547.colors_0[int(5)].w_0);
    half _S647 = min(_S626, _S646);
    thread taakit_Real4_0 _S648 = _S633;
    taakit_Real4_0 _S649 = taakit_x2A_1(narrow_0.y_0, &_S648);
    thread taakit_Real4_0 _S650 = _S631;
    thread taakit_Real4_0 _S651 = _S649;
    taakit_Real4_0 _S652 = taakit_x2B_0(&_S650, &_S651);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S646);
    thread taakit_Real4_0 _S653 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S654 = taakit_withEmptiness_0(&_S653);
    half _S655 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S656 = _S654;
    taakit_Real4_0 _S657 = taakit_x2A_1(_S655, &_S656);
    thread taakit_Real4_0 _S658 = _S639;
    thread taakit_Real4_0 _S659 = _S657;
    taakit_Real4_0 _S660 = taakit_x2B_0(&_S658, &_S659);
    thread taakit_Real4_0 _S661 = _S642;
    thread taakit_Real4_0 _S662 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S663 = taakit_min_0(&_S661, &_S662);
    thread taakit_Real4_0 _S664 = _S645;
    thread taakit_Real4_0 _S665 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S666 = taakit_max_0(&_S664, &_S665);
    half _S667 = min(_S647, abs(_S547.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S668 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S669 = taakit_withEmptiness_0(&_S668);
    half _S670 = _S550 * wide_0.w_0;
    thread taakit_Real4_0 _S671 = _S669;
    taakit_Real4_0 _S672 = taakit_x2A_1(_S670, &_S671);
    thread taakit_Real4_0 _S673 = _S660;
    thread taakit_Real4_0 _S674 = _S672;
    taakit_Real4_0 _S675 = taakit_x2B_0(&_S673, &_S674);
    thread taakit_Real4_0 _S676 = _S663;
    thread taakit_Real4_0 _S677 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S678 = taakit_min_0(&_S676, &_S677);
    thread taakit_Real4_0 _S679 = _S666;
    thread taakit_Real4_0 _S680 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S681 = taakit_max_0(&_S679, &_S680);
    half _S682 = abs(_S547.colors_0[int(7)].w_0);
    half _S683 = min(_S667, _S682);
    thread taakit_Real4_0 _S684 = _S669;
    taakit_Real4_0 _S685 = taakit_x2A_1(narrow_0.w_0, &_S684);
    thread taakit_Real4_0 _S686 = _S652;
    thread taakit_Real4_0 _S687 = _S685;
    taakit_Real4_0 _S688 = taakit_x2B_0(&_S686, &_S687);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S682);
    thread taakit_Real4_0 _S689 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S690 = taakit_withEmptiness_0(&_S689);
    half _S691 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S692 = _S690;
    taakit_Real4_0 _S693 = taakit_x2A_1(_S691, &_S692);
    thread taakit_Real4_0 _S694 = _S675;
    thread taakit_Real4_0 _S695 = _S693;
    taakit_Real4_0 _S696 = taakit_x2B_0(&_S694, &_S695);
    thread taakit_Real4_0 _S697 = _S678;
    thread taakit_Real4_0 _S698 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S699 = taakit_min_0(&_S697, &_S698);
    thread taakit_Real4_0 _S700 = _S681;
    thread taakit_Real4_0 _S701 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S702 = taakit_max_0(&_S700, &_S701);
    half _S703 = min(_S683, abs(_S547.colors_0[int(8)].w_0));
    taakit_Real4_0 _S704 = taakit_real4_0(_S699.x_0, _S699.y_0, _S699.z_0, saturate(- _S702.w_0));
    taakit_Real4_0 _S705 = taakit_real4_0(_S702.x_0, _S702.y_0, _S702.z_0, saturate(- _S699.w_0));
    thread taakit_Real4_0 _S706 = _S553;
    thread taakit_Real4_0 _S707 = _S688;
    thread taakit_Real4_0 _S708 = _S696;
    thread taakit_Real4_0 _S709 = _S704;
    thread taakit_Real4_0 _S710 = _S705;
    taakit_Neighbourhood_0 _S711 = taakit_Neighbourhood_x24init_0(&_S706, &_S707, &_S708, &_S709, &_S710, translucency_8, _S703, _S702.w_0);
    thread taakit_Neighbourhood_0 _S712 = _S711;
    thread taakit_Geometry_0 _S713 = geometry_3;
    taakit_Surface_0 _S714 = taakit_updateSurface_0(&_S712, &_S713, kernelContext_22);
    thread taakit_Filters_0 _S715 = _S545;
    thread taakit_Neighbourhood_0 _S716 = _S711;
    thread taakit_History_0 _S717 = _S546;
    thread taakit_Geometry_0 _S718 = geometry_3;
    taakit_Features_0 _S719 = taakit_describe_0(_S534, &_S715, &_S716, &_S717, &_S718, _S714.mismatch_0, kernelContext_22);
    thread taakit_Features_0 _S720 = _S719;
    taakit_Decision_0 _S721 = taakit_QualityNetwork_decide_0(&_S720);
    thread taakit_Filters_0 _S722 = _S545;
    thread taakit_Neighbourhood_0 _S723 = _S711;
    thread taakit_History_0 _S724 = _S546;
    thread taakit_Geometry_0 _S725 = geometry_3;
    thread taakit_Decision_0 _S726 = _S721;
    taakit_Blended_0 _S727 = taakit_blend_0(_S534, &_S722, &_S723, &_S724, &_S725, &_S726, kernelContext_22);
    thread taakit_Neighbourhood_0 _S728 = _S711;
    thread taakit_History_0 _S729 = _S546;
    thread taakit_Geometry_0 _S730 = geometry_3;
    thread taakit_Blended_0 _S731 = _S727;
    thread taakit_Surface_0 _S732 = _S714;
    taakit_Resolved_0 _S733 = taakit_finish_0(_S5)msl" R"msl(34, &_S728, &_S729, &_S730, &_S731, &_S732, int(0), kernelContext_22);
    (*_S544)[int(0)] = _S733;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_23)
{
    taakit_resolve_0(features_2, kernelContext_23->velocity_0, kernelContext_23->reactive_0, kernelContext_23->historyColor_0, kernelContext_23->historyMoments_0, kernelContext_23->historySurface_0, kernelContext_23->previousRateMap_0, kernelContext_23->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_23);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S734;
    (&_S734)->screen_0 = screen_1;
    (&_S734)->size_0 = size_2;
    (&_S734)->centre_0 = centre_3;
    (&_S734)->offset_0 = offset_1;
    return _S734;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S735 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S736 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S735.x, _S736.x);
    thread taakit_Mapped_0 mapped_1;
    float _S737;
    if((beyond_1.x) < 0.0f)
    {
        _S737 = _S735.z;
    }
    else
    {
        _S737 = _S735.w;
    }
    float _S738;
    if((beyond_1.y) < 0.0f)
    {
        _S738 = _S736.z;
    }
    else
    {
        _S738 = _S736.w;
    }
    float2 _S739 = float2(_S737, _S738);
    (&mapped_1)->slope_0 = _S739;
    (&mapped_1)->position_5 = float2(_S735.y, _S736.y) + beyond_1 * _S739;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S740;
    (&_S740)->texels_0 = *texels_2;
    (&_S740)->first_0 = first_1;
    return _S740;
}

taakit_Footprint_0 taakit_locate_0(uint _S741, packed_float4 device* _S742, int2 _S743, KernelContext_0 thread* kernelContext_24)
{
    float2 _S744 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S743) + _S744, float2(1.0f) , _S743 + kernelContext_24->constants_0->jitterWhole_0, kernelContext_24->constants_0->jitterRest_0);
    if(!taakit_has_0(_S741, 3U))
    {
        return footprint_1;
    }
    float2 _S745 = kernelContext_24->constants_0->jitter_0;
    float2 _S746 = (&footprint_1)->screen_0 * kernelContext_24->constants_0->inputPerOutput_0 + kernelContext_24->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S741, 2U))
    {
        taakit_Mapped_0 _S747 = taakit_mapThrough_1(_S742, kernelContext_24->constants_0->toScreenX_0, kernelContext_24->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S747.position_5;
        (&footprint_1)->size_0 = _S747.slope_0;
        position_8 = taakit_mapThrough_1(_S742, kernelContext_24->constants_0->toPhysicalX_0, kernelContext_24->constants_0->toPhysicalY_0, _S747.position_5 + _S745).position_5;
    }
    else
    {
        position_8 = _S746;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S744;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S748, uint4 _S749, KernelContext_0 thread* kernelContext_25)
{
    float white_2 = kernelContext_25->constants_0->white_0;
    uint3 _S750 = _S749.xyz;
    float3 color_8 = (as_type<float3>((_S750)));
    float3 _S751 = float3(kernelContext_25->constants_0->workingScale_0) ;
    float3 _S752 = _S751 * color_8;
    float3 _S753;
    if(_S748)
    {
        _S753 = float3(white_2) ;
    }
    else
    {
        _S753 = float3(white_2)  + color_8;
    }
    float4 _S754 = float4(_S752 / _S753, 1.0f);
    uint _S755 = taakit_largest_0(_S750);
    float alpha_1;
    if(_S748)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S756;
    if(_S755 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S756 = true;
    }
    else
    {
        _S756 = (_S749.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S756)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S749.x, 65504.0f), taakit_sanitizeBits_0(_S749.y, 65504.0f), taakit_sanitizeBits_0(_S749.z, 65504.0f)) / float3(white_2) ;
        uint _S757 = _S749.w;
        if((_S757 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S757, 1.0f);
        }
        if(_S748)
        {
            _S753 = c_6;
        }
        else
        {
            _S753 = taakit_compressAny_0(c_6);
        }
        float3 _S758 = min(_S751 * _S753, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S758, alpha_1);
    }
    else
    {
        compressed_0 = _S754;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S759, KernelContext_0 thread* kernelContext_26)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S759))) * kernelContext_26->constants_0->depthToNearness_0.x + kernelContext_26->constants_0->depthToNearness_0.y)));
    uint _S760;
    if(((_S759 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S760 = 0U;
    }
    else
    {
        _S760 = nearness_3;
    }
    return _S760;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S761, int2 _S762, uint4 _S763, uint _S764, KernelContext_0 thread* kernelContext_27)
{
    thread taakit_Texel_0 made_0;
    float4 _S765 = taakit_compressBits_0(taakit_has_0(_S761, 32U), _S763, kernelContext_27);
    (&made_0)->color_0 = half4(_S765);
    uint _S766 = taakit_depthToNearnessBits_0(_S764, kernelContext_27);
    (&made_0)->depthKey_0 = (_S766 & 4294966272U) | uint(_S762.x + int(32) * _S762.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S767, texture2d<float, access::sample> _S768, texture2d<float, access::sample> _S769, sampler _S770, int2 _S771, KernelContext_0 thread* kernelContext_28)
{
    int2 _S772 = taakit_clampToInput_0(_S771, kernelContext_28);
    float2 _S773 = float2(_S772 + kernelContext_28->constants_0->depthOrigin_0);
    float2 low_5 = _S773 * kernelContext_28->constants_0->depthTexel_0;
    float2 high_3 = (_S773 + float2(1.0f) ) * kernelContext_28->constants_0->depthTexel_0;
    float4 _S774 = ((_S769).gather((_S770), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_20 = (as_type<uint4>((_S774)));
    float4 _S775 = ((_S769).gather((_S770), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_6 = (as_type<uint4>((_S775)));
    float4 _S776 = ((_S769).gather((_S770), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S776)));
    float4 _S777 = ((_S769).gather((_S770), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S777)));
    uint3 _S778 = uint3(a_20.w, a_20.z, b_6.z);
    uint _S779 = a_20.x;
    uint _S780 = a_20.y;
    uint _S781 = d_0.z;
    uint3 _S782 = uint3(_S779, _S780, _S781);
    uint3 _S783 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S784 = { half4(0.0h) , 0U };
    int2 _S785 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S786;
    _S786[int(0)] = _S784;
    _S786[int(1)] = _S784;
    _S786[int(2)] = _S784;
    _S786[int(3)] = _S784;
    _S786[int(4)] = _S784;
    _S786[int(5)] = _S784;
    _S786[int(6)] = _S784;
    _S786[int(7)] = _S784;
    _S786[int(8)] = _S784;
    taakit_FetchedSamples_0 _S787 = taakit_FetchedSamples_x24init_0(&_S786, _S785);
    thread taakit_FetchedSamples_0 samples_5 = _S787;
    int2 _S788 = _S771 - int2(int(1)) ;
    int2 _S789 = taakit_clampToInput_0(_S788, kernelContext_28);
    (&samples_5)->first_0 = _S789;
    int _S790 = _S772.y;
    uint3 row_0;
    if((_S789.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S791 = _S789 - (&samples_5)->first_0;
    int2 _S792 = kernelContext_28->constants_0->colorOrigin_0;
    int3 _S793 = int3(_S789 + kernelContext_28->constants_0->colorOrigin_0, int(0));
    uint4 _S794 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S793)).xy), uint(((_S793)).z))))));
    int _S795 = _S772.x;
    uint _S796;
    if((_S789.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(0)];
    }
    taakit_Texel_0 _S797 = taakit_makeTexel_0(_S767, _S791, _S794, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(0)] = _S797;
    int2 _S798 = taakit_clampToInput_0(_S788 + int2(int(1), int(0)), kernelContext_28);
    if((_S798.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S799 = _S798 - (&samples_5)->first_0;
    int3 _S800 = int3(_S798 + _S792, int(0));
    uint4 _S801 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S800)).xy), uint(((_S800)).z))))));
    if((_S798.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(1)];
    }
    taakit_Texel_0 _S802 = taakit_makeTexel_0(_S767, _S799, _S801, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(1)] = _S802;
    int2 _S803 = taakit_clampToInput_0(_S788 + int2(int(2), int(0)), kernelContext_28);
    if((_S803.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S804 = _S803 - (&samples_5)->first_0;
    int3 _S805 = int3(_S803 + _S792, int(0));
    uint4 _S806 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S805)).xy), uint(((_S805)).z))))));
    if((_S803.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(2)];
    }
    taakit_Texel_0 _S807 = taakit_makeTexel_0(_S767, _S804, _S806, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(2)] = _S807;
    int2 _S808 = taakit_clampToInput_0(_S788 + int2(int(0), int(1)), kernelContext_28);
    int2 _S809 = _S808 - (&samples_5)->first_0;
    int3 _S810 = int3(_S808 + _S792, int(0));
    uint4 _S811 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S810)).xy), uint(((_S810)).z))))));
    if((_S808.x) == _S795)
    {
        _S796 = _S780;
    }
    else
    {
        _S796 = _S779;
    }
    taakit_Texel_0 _S812 = taakit_makeTexel_0(_S767, _S809, _S811, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(3)] = _S812;
    int2 _S813 = taakit_clampToInput_0(_S788 + int2(int(1), int(1)), kernelContext_28);
    int3 _S814 = int3(_S813 + _S792, int(0));
    taakit_Texel_0 _S815 = taakit_makeTexel_0(_S767, _S813 - (&samples_5)->first_0, (as_type<uint4>((((_S768).read(vec<uint,2>(((_S814)).xy), uint(((_S814)).z)))))), _S780, kernelContext_28);
    (&samples_5)->texels_0[int(4)] = _S815;
    int2 _S816 = taakit_clampToInput_0(_S788 + int2(int(2), int(1)), kernelContext_28);
    int2 _S817 = _S816 - (&samples_5)->first_0;
    int3 _S818 = int3(_S816 + _S792, int(0));
    uint4 _S819 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S818)).xy), uint(((_S818)).z))))));
    if((_S816.x) == _S795)
    {
        _S796 = _S780;
    }
    else
    {
        _S796 = _S781;
    }
    taakit_Texel_0 _S820 = taakit_makeTexel_0(_S767, _S817, _S819, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(5)] = _S820;
    int2 _S821 = taakit_clampToInput_0(_S788 + int2(int(0), int(2)), kernelContext_28);
    if((_S821.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S822 = _S821 - (&samples_5)->first_0;
    int3 _S823 = int3(_S821 + _S792, int(0));
    uint4 _S824 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S823)).xy), uint(((_S823)).z))))));
    if((_S821.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(0)];
    }
    taakit_Texel_0 _S825 = taakit_makeTexel_0(_S767, _S822, _S824, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(6)] = _S825;
    int2 _S826 = taakit_clampToInput_0(_S788 + int2(int(1), int(2)), kernelContext_28);
    if((_S826.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S827 = _S826 - (&samples_5)->first_0;
    int3 _S828 = int3(_S826 + _S792, int(0));
    uint4 _S829 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S828)).xy), uint(((_S828)).z))))));
    if((_S826.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(1)];
    }
    taakit_Texel_0 _S830 = taakit_makeTexel_0(_S767, _S827, _S829, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(7)] = _S830;
    int2 _S831 = taakit_clampToInput_0(_S788 + int2(int(2), int(2)), kernelContext_28);
    if((_S831.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S832 = _S831 - (&samples_5)->first_0;
    int3 _S833 = int3(_S831 + _S792, int(0));
    uint4 _S834 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S833)).xy), uint(((_S833)).z))))));
    if((_S831.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(2)];
    }
    taakit_Texel_0 _S835 = taakit_makeTexel_0(_S767, _S832, _S834, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(8)] = _S835;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_29)
{
    taakit_Footprint_0 _S836 = taakit_locate_0(features_2, kernelContext_29->rateMap_0, int2(position_9) - kernelContext_29->constants_0->outputOrigin_0, kernelContext_29);
    taakit_FetchedSamples_0 _S837 = taakit_fetchSamples_0(features_2, kernelContext_29->color_2, kernelContext_29->depth_1, kernelContext_29->nearestSampler_0, _S836.centre_0, kernelContext_29);
    thread taakit_FetchedSamples_0 _S838 = _S837;
    thread array<taakit_Footprint_0, int(1)> _S839;
    _S839[int(0)] = _S836;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S838, &_S839, &resolved_2, kernelContext_29);
    return resolved_2[int(0)];
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_9 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float4 surface_4 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_10, float4 moments_9, float4 surface_5)
{
    thread Targets_0 _S840;
    (&_S840)->output_1 = output_2;
    (&_S840)->color_9 = color_10;
    (&_S840)->moments_8 = moments_9;
    (&_S840)->surface_4 = surface_5;
    return _S840;
}

[[fragment]] Targets_0 fragmentMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_30;
    (&kernelContext_30)->constants_0 = constants_1;
    (&kernelContext_30)->rateMap_0 = rateMap_1;
    (&kernelContext_30)->color_2 = color_11;
    (&kernelContext_30)->depth_1 = depth)msl" R"msl(_2;
    (&kernelContext_30)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_30)->velocity_0 = velocity_1;
    (&kernelContext_30)->reactive_0 = reactive_2;
    (&kernelContext_30)->historyColor_0 = historyColor_1;
    (&kernelContext_30)->historyMoments_0 = historyMoments_1;
    (&kernelContext_30)->historySurface_0 = historySurface_1;
    (&kernelContext_30)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_30)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S841 = resolveFragment_0(position_10.xy, &kernelContext_30);
    return Targets_x24init_0(_S841.output_0, _S841.color_1, _S841.moments_0, _S841.surface_0);
}

)msl";

inline constexpr const char* mslQualityFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Real4_0 taakit_real4_0(half x_2, half y_2, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    return taakit_real4_0(_S2.color_0.x, _S2.color_0.y, _S2.color_0.z, _S2.color_0.w);
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint2 _S4 = uint2(_S3.depthKey_0) ;
    taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint _S6 = max(_S4.x, _S5.depthKey_0);
    uint _S7 = min(_S4.y, _S5.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    uint _S9 = max(_S6, _S8.depthKey_0);
    uint _S10 = min(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    uint _S15 = max(max(_S12, _S14.depthKey_0), _S3.depthKey_0);
    uint _S16 = min(min(_S13, _S14.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S17 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    uint _S29;
    if(_S27 <= (_S3.depthKey_0 + 8192U))
    {
        _S29 = _S3.depthKey_0;
    }
    else
    {
        _S29 = _S27;
    }
    return uint2(_S29, _S28);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S30;
    (&_S30)->colors_0 = *colors_1;
    (&_S30)->offsetX_0 = offsetX_1;
    (&_S30)->offsetY_0 = offsetY_1;
    return _S30;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S31 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S32;
    _S32[int(0)] = _S31;
    _S32[int(1)] = _S31;
    _S32[int(2)] = _S31;
    _S32[int(3)] = _S31;
    _S32[int(4)] = _S31;
    _S32[int(5)] = _S31;
    _S32[int(6)] = _S31;
    _S32[int(7)] = _S31;
    _S32[int(8)] = _S31;
    taakit_SampledColors_0 _S33 = taakit_SampledColors_x24init_0(&_S32, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S38;
    taakit_Real4_0 _S39 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S42;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S43 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S43.x_0;
    (&sampled_0)->offsetY_0 = _S43.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> historySurface_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S44;
    (&_S44)->meanWidth_0 = meanWidth_1;
    (&_S44)->meanGrowth_0 = meanGrowth_1;
    (&_S44)->sharpSlope_0 = sharpSlope_1;
    (&_S44)->sharpCurve_0 = sharpCurve_1;
    (&_S44)->curvature_0 = curvature_1;
    (&_S44)->blurWidth_0 = blurWidth_1;
    (&_S44)->blurGrowth_0 = blurGrowth_1;
    return _S44;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.3408203125h, 0.7529296875h, 0.403564453125h, 0.5712890625h, 1.0h, 0.317626953125h, 0.377197265625h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S45;
    (&_S45)->level_0 = level_2;
    (&_S45)->speed_0 = speed_2;
    (&_S45)->checkpoint_0 = checkpoint_1;
    (&_S45)->mismatch_0 = mismatch_1;
    return _S45;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S46;
    (&_S46)->offsetX_2 = offsetX_3;
    (&_S46)->offsetY_2 = offsetY_3;
    (&_S46)->blurX_0 = blurX_1;
    (&_S46)->blurY_0 = blurY_1;
    (&_S46)->speed_1 = speed_3;
    (&_S46)->slip_0 = slip_1;
    (&_S46)->level_1 = level_3;
    (&_S46)->edge_0 = edge_1;
    (&_S46)->keep_0 = keep_1;
    (&_S46)->distrust_0 = distrust_1;
    (&_S46)->stored_0 = *stored_1;
    (&_S46)->motion_0 = *motion_1;
    (&_S46)->position_0 = *position_1;
    (&_S46)->centreDepth_0 = *centreDepth_1;
    (&_S46)->nearestDepth_0 = *nearestDepth_1;
    return _S46;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S47;
    (&_S47)->colors_2 = *colors_3;
    (&_S47)->moments_2 = moments_3;
    (&_S47)->beside_2 = beside_3;
    (&_S47)->surface_1 = surface_2;
    (&_S47)->place_0 = place_1;
    (&_S47)->measures_0 = measures_1;
    (&_S47)->keep_2 = keep_3;
    (&_S47)->motion_2 = motion_3;
    (&_S47)->position_2 = position_3;
    (&_S47)->nearest_0 = nearest_1;
    return _S47;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S48, float _S49, KernelContext_0 thread* kernelContext_0)
{
    float _S50;
    if(_S49 == 0.0f)
    {
        _S50 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S48, 1.0f));
    }
    else
    {
        _S50 = _S49;
    }
    return float4(_S48, _S50, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S51, float _S52, KernelContext_0 thread* kernelContext_1)
{
    float4 _S53 = taakit_pointAt_0(_S51, _S52, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S53);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S53), dot(kernelContext_1->constants_0->motionY_0, _S53)) - _S51 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S54, texture2d<float, access::sample> _S55, float2 _S56, int2 _S57, uint _S58, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S58);
    float2 _S59 = taakit_cameraMotion_0(_S56, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S54, 4U))
    {
        return _S59;
    }
    int3 _S60 = int3(_S57 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S58), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S55).read(vec<uint,2>(((_S60)).xy), uint(((_S60)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S54, 8U))
    {
        return written_0;
    }
    uint _S61 = bits_0.x;
    bool sentinel_0;
    if((_S61 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S61))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S59, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S59 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S62;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S62 = float2(1.0e+06f) ;
    }
    else
    {
        _S62 = motion_4;
    }
    return _S62;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S63 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S64 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S63.x, _S64.x);
    thread taakit_Mapped_0 mapped_0;
    float _S65;
    if((beyond_0.x) < 0.0f)
    {
        _S65 = _S63.z;
    }
    else
    {
        _S65 = _S63.w;
    }
    float _S66;
    if((beyond_0.y) < 0.0f)
    {
        _S66 = _S64.z;
    }
    else
    {
        _S66 = _S64.w;
    }
    float2 _S67 = float2(_S65, _S66);
    (&mapped_0)->slope_0 = _S67;
    (&mapped_0)->position_5 = float2(_S63.y, _S64.y) + beyond_0 * _S67;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S68, packed_float4 device* _S69, const taakit_Footprint_0 thread* _S70, float2 _S71, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S70->screen_0 + _S71;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S68, 2U))
    {
        taakit_Mapped_0 _S72 = taakit_mapThrough_0(_S69, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2)msl" R"msl( ratio_0 = _S72.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S70->size_0;
        (&source_0)->position_4 = _S72.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S73, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S73, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, texture2d<float, access::sample> _S76, texture2d<float, access::sample> _S77, texture2d<float, access::sample> _S78, packed_float4 device* _S79, sampler _S80, float2 _S81, array<float4, int(5)> thread* _S82, KernelContext_0 thread* kernelContext_5)
{
    float2 _S83 = float2(1.0f) ;
    float2 before_0 = max(_S81 - _S83, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S81 + _S83, kernelContext_5->constants_0->lastHistory_0);
    float _S84 = _S81.y;
    float2 _S85 = float2(before_0.x, _S84);
    float2 _S86 = float2(after_0.x, _S84);
    float _S87 = _S81.x;
    float2 _S88 = float2(_S87, before_0.y);
    float2 _S89 = float2(_S87, after_0.y);
    float2 _S90 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S91 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S76).sample((_S80), (_S81 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S92 = max(uint4(int4(int(0)) ), bits_3);
    (*_S82)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S76).sample((_S80), (_S85 * _S90 + _S91), level((0.0f)))))));
    uint4 _S93 = max(_S92, bits_4);
    (*_S82)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S76).sample((_S80), (_S86 * _S90 + _S91), level((0.0f)))))));
    uint4 _S94 = max(_S93, bits_5);
    (*_S82)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S76).sample((_S80), (_S88 * _S90 + _S91), level((0.0f)))))));
    uint4 _S95 = max(_S94, bits_6);
    (*_S82)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S76).sample((_S80), (_S89 * _S90 + _S91), level((0.0f)))))));
    uint4 most_0 = max(_S95, bits_7);
    (*_S82)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, packed_float4 device* _S101, sampler _S102, texture2d<float, access::sample> _S103, float2 _S104, KernelContext_0 thread* kernelContext_6)
{
    return ((_S103).sample((_S102), (_S104 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S105, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S105, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S106;
    if(bits_8 > 2139095040U)
    {
        _S106 = 0U;
    }
    else
    {
        _S106 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S106)));
}

float taakit_levelOf_0(uint _S107, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S107);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_1.x + texels_1.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, texture2d<float, access::sample> _S113, packed_float4 device* _S114, sampler _S115, const taakit_Footprint_0 thread* _S116, uint2 _S117, int2 _S118, KernelContext_0 thread* kernelContext_9)
{
    float4 _S119 = float4(0.0f) ;
    float2 _S120 = float2(0.0f) ;
    thread array<float4, int(5)> _S121;
    _S121[int(0)] = _S119;
    _S121[int(1)] = _S119;
    _S121[int(2)] = _S119;
    _S121[int(3)] = _S119;
    _S121[int(4)] = _S119;
    taakit_Fetched_0 _S122 = taakit_Fetched_x24init_0(&_S121, _S119, _S119, _S119, _S119, _S119, 0.0f, _S120, _S120, 0U);
    thread taakit_Fetched_0 fetched_0 = _S122;
    uint _S123 = _S117.x;
    (&fetched_0)->nearest_0 = _S123;
    float2 _S124 = _S116->screen_0;
    float2 _S125 = taakit_findMotion_0(_S108, _S109, _S116->screen_0, _S118, _S123, kernelContext_9);
    float2 _S126 = taakit_tame_0(_S125);
    (&fetched_0)->motion_2 = _S126;
    uint _S127 = _S117.y;
    float2 _S128 = taakit_findMotion_0(_S108, _S109, _S124, _S118, _S127, kernelContext_9);
    taakit_Source_0 _S129 = taakit_locateInHistory_0(_S108, _S114, _S116, _S126, kernelContext_9);
    float2 _S130 = taakit_clampToHistory_0(_S129.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S130;
    bool _S131 = taakit_fetchColors_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S130, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S132 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S130, kernelContext_9);
    (&fetched_0)->moments_2 = _S132;
    float2 _S133 = taakit_clampToHistory_0(_S130 + kernelContext_9->constants_0->beside_0, kernelContext_9);
    float4 _S134 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S133, kernelContext_9);
    (&fetched_0)->beside_2 = _S134;
    float4 _S135 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S113, _S130, kernelContext_9);
    (&fetched_0)->surface_1 = _S135;
    float _S136;
    if((_S129.inside_0) & _S131)
    {
        _S136 = _S129.density_0;
    }
    else
    {
        _S136 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S136;
    if(taakit_has_0(_S108, 16U))
    {
        int2 _S137 = taakit_clampToInput_0(_S116->centre_0, kernelContext_9);
        int3 _S138 = int3(_S137 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S138)).xy), uint(((_S138)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S108, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S139 = taakit_levelOf_0(_S123, kernelContext_9);
    (&fetched_0)->place_0 = float4(_S116->offset_0 * scale_0, _S130 - floor(_S130));
    float _S140 = taakit_speedOf_0((&fetched_0)->motion_2, _S116);
    float _S141 = taakit_speedOf_0(_S128 - (&fetched_0)->motion_2, _S116);
    float _S142 = taakit_levelOf_0(_S127, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S140, _S141, _S139, _S139 - _S142);
    return fetched_0;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_2, int lane_2, int index_2)
{
    return this_2->texels_0[index_2];
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > 0.15625h);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S143;
    uint _S144;
    if(chosen_0)
    {
        _S144 = 4294967295U;
    }
    else
    {
        _S144 = 0U;
    }
    (&_S143)->bits_9 = _S144;
    return _S143;
}

half taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S145;
    if((this_3->bits_9) != 0U)
    {
        _S145 = chosen_1;
    }
    else
    {
        _S145 = other_0;
    }
    return _S145;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S146 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S146, c_0 > (float3(0.8888888955116272f) ))) / (_S146 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S147 = float3(1.0f) ;
    float3 _S148 = float3(9.0f) ;
    return low_1 / (_S147 + low_1) + select(float3(0.0f) , log((_S147 + c_1) / _S148) / _S148, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S149, float4 _S150, KernelContext_0 thread* kernelContext_10)
{
    float3 _S151 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S150.xyz * _S151 / float3(max(1.0f - _S150.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S149)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S151 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S152, array<taakit_Real4_0, int(5)> thread* _S153, KernelContext_0 thread* kernelContext_11)
{
    float3 _S154 = taakit_exposureGain_0(taakit_has_0(_S152, 32U), float4(float((*_S153)[int(0)].x_0), float((*_S153)[int(0)].y_0), float((*_S153)[int(0)].z_0), float((*_S153)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S154, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S155 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S156 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S157 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(0)])->x_0, _S155.y_0 * (&(*_S153)[int(0)])->y_0, _S155.z_0 * (&(*_S153)[int(0)])->z_0, (&(*_S153)[int(0)])->w_0);
    thread taakit_Real4_0 _S158 = _S156;
    taakit_Real4_0 _S159 = taakit_min_0(&_S157, &_S158);
    (*_S153)[int(0)] = _S159;
    thread taakit_Real4_0 _S160 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(1)])->x_0, _S155.y_0 * (&(*_S153)[int(1)])->y_0, _S155.z_0 * (&(*_S153)[int(1)])->z_0, (&(*_S153)[int(1)])->w_0);
    thread taakit_Real4_0 _S161 = _S156;
    taakit_Real4_0 _S162 = taakit_min_0(&_S160, &_S161);
    (*_S153)[int(1)] = _S162;
    thread taakit_Real4_0 _S163 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(2)])->x_0, _S155.y_0 * (&(*_S153)[int(2)])->y_0, _S155.z_0 * (&(*_S153)[int(2)])->z_0, (&(*_S153)[int(2)])->w_0);
    thread taakit_Real4_0 _S164 = _S156;
    taakit_Real4_0 _S165 = taakit_min_0(&_S163, &_S164);
    (*_S153)[int(2)] = _S165;
    thread taakit_Real4_0 _S166 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(3)])->x_0, _S155.y_0 * (&(*_S153)[int(3)])->y_0, _S155.z_0 * (&(*_S153)[int(3)])->z_0, (&(*_S153)[int(3)])->w_0);
    thread taakit_Real4_0 _S167 = _S156;
    taakit_Real4_0 _S168 = taakit_min_0(&_S166, &_S167);
    (*_S153)[int(3)] = _S168;
    thread taakit_Real4_0 _S169 = taakit_real4_0(_S155.x_0 * (&(*_S153)[int(4)])->x_0, _S155.y_0 * (&(*_S153)[int(4)])->y_0, _S155.z_0 * (&(*_S153)[int(4)])->z_0, (&(*_S153)[int(4)])->w_0);
    thread taakit_Real4_0 _S170 = _S156;
    taakit_Real4_0 _S171 = taakit_min_0(&_S169, &_S170);
    (*_S153)[int(4)] = _S171;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S172 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S173 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S174 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S175 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S172, _S173, _S174, _S175);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S176;
    (&_S176)->uncertainty_0 = uncertainty_1;
    (&_S176)->translucency_0 = translucency_1;
    (&_S176)->memory0_0 = memory0_1;
    (&_S176)->memory1_0 = memory1_1;
    return _S176;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S177;
    (&_S177)->color_3 = *color_4;
    (&_S177)->steps_0 = *steps_1;
    (&_S177)->moments_1 = *moments_4;
    (&_S177)->beside_1 = *beside_4;
    return _S177;
}

taakit_History_0 taakit_reproject_0(uint _S178, texture2d<float, access::sample> _S179, texture2d<float, access::sample> _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, texture2d<float, access::sample> _S183, packed_float4 device* _S184, sampler _S185, const taakit_FetchedSamples_0 thread* _S186, const array<taakit_Footprint_0, int(1)> thread* _S187, taakit_Geometry_0 thread* _S188, KernelContext_0 thread* kernelContext_12)
{
    float2 _S189 = float2(0.0f) ;
    thread taakit_Surface_0 _S190 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S191;
    _S191[int(0)] = _S189;
    thread array<float2, int(1)> _S192;
    _S192[int(0)] = _S189;
    thread array<uint, int(1)> _S193;
    _S193[int(0)] = 0U;
    thread array<uint, int(1)> _S194;
    _S194[int(0)] = 0U;
    taakit_Geometry_0 _S195 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S190, &_S191, &_S192, &_S193, &_S194);
    *_S188 = _S195;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint2 _S196 = taakit_depthRange_0(_S186, int(0));
    int2 _S197 = taakit_FetchedSamples_corner_0(_S186);
    taakit_Fetched_0 _S198 = taakit_fetch_0(_S178, _S179, _S180, _S181, _S182, _S183, _S184, _S185, &(*_S187)[int(0)], _S196, _S197, kernelContext_12);
    each_0[int(0)] = _S198;
    _S188->keep_0 = half((&each_0[int(0)])->keep_2);
    _S188->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S188->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S199 = taakit_FetchedSamples_texel_1(_S186, int(0), int(4));
    _S188->centreD)msl" R"msl(epth_0[int(0)] = _S199.depthKey_0;
    _S188->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S200 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S201 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S188->offsetX_2 = _S200.x_0;
    _S188->offsetY_2 = _S200.y_0;
    half _S202 = _S200.z_0;
    _S188->blurX_0 = _S200.z_0 - _S202 * _S202;
    half _S203 = _S200.w_0;
    _S188->blurY_0 = _S200.w_0 - _S203 * _S203;
    _S188->speed_1 = _S201.x_0;
    _S188->slip_0 = _S201.y_0;
    _S188->level_1 = _S201.z_0;
    _S188->edge_0 = _S201.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S204 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S205 = taakit_surfaceOf_0(&_S204);
    _S188->stored_0 = _S205;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S206 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S207 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    bool _S208 = (_S188->keep_0) == 0.0h;
    thread taakit_Geometry_0 _S209 = *_S188;
    bool _S210 = taakit_isUncovered_0(&_S209);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S208 || _S210);
    if(taakit_has_0(_S178, 18U))
    {
        half _S211 = 1.0h - _S188->keep_0;
        thread taakit_Choice_0 _S212 = dropped_0;
        half _S213 = taakit_Choice_between_0(&_S212, 0.0h, _S211);
        _S188->distrust_0 = _S213;
    }
    uint _S214 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S214 != 0U))
        {
            taakit_expose_0(_S178, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S215 = taakit_colorAt_0(_S186, int(4));
        thread taakit_Real4_0 _S216 = _S215;
        taakit_Real4_0 _S217 = taakit_withEmptiness_0(&_S216);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = _S217;
        thread taakit_Real4_0 _S220 = colors_4[int(0)];
        taakit_Real4_0 _S221 = taakit_Choice_between_1(&_S218, &_S219, &_S220);
        colors_4[int(0)] = _S221;
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = _S217;
        thread taakit_Real4_0 _S224 = colors_4[int(1)];
        taakit_Real4_0 _S225 = taakit_Choice_between_1(&_S222, &_S223, &_S224);
        colors_4[int(1)] = _S225;
        thread taakit_Choice_0 _S226 = dropped_0;
        thread taakit_Real4_0 _S227 = _S217;
        thread taakit_Real4_0 _S228 = colors_4[int(2)];
        taakit_Real4_0 _S229 = taakit_Choice_between_1(&_S226, &_S227, &_S228);
        colors_4[int(2)] = _S229;
        thread taakit_Choice_0 _S230 = dropped_0;
        thread taakit_Real4_0 _S231 = _S217;
        thread taakit_Real4_0 _S232 = colors_4[int(3)];
        taakit_Real4_0 _S233 = taakit_Choice_between_1(&_S230, &_S231, &_S232);
        colors_4[int(3)] = _S233;
        thread taakit_Choice_0 _S234 = dropped_0;
        thread taakit_Real4_0 _S235 = _S217;
        thread taakit_Real4_0 _S236 = colors_4[int(4)];
        taakit_Real4_0 _S237 = taakit_Choice_between_1(&_S234, &_S235, &_S236);
        colors_4[int(4)] = _S237;
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = fresh_0;
        thread taakit_Real4_0 _S240 = _S206;
        taakit_Real4_0 _S241 = taakit_Choice_between_1(&_S238, &_S239, &_S240);
        thread taakit_Choice_0 _S242 = dropped_0;
        thread taakit_Real4_0 _S243 = fresh_0;
        thread taakit_Real4_0 _S244 = _S207;
        taakit_Real4_0 _S245 = taakit_Choice_between_1(&_S242, &_S243, &_S244);
        taakit_Real4_0 _S246 = taakit_real4_0(_S188->level_1, _S188->speed_1, 0.0h, 1.0h);
        thread taakit_Surface_0 _S247 = _S188->stored_0;
        taakit_Real4_0 _S248 = taakit_texelOf_0(&_S247);
        thread taakit_Choice_0 _S249 = dropped_0;
        thread taakit_Real4_0 _S250 = _S246;
        thread taakit_Real4_0 _S251 = _S248;
        taakit_Real4_0 _S252 = taakit_Choice_between_1(&_S249, &_S250, &_S251);
        thread taakit_Real4_0 _S253 = _S252;
        taakit_Surface_0 _S254 = taakit_surfaceOf_0(&_S253);
        _S188->stored_0 = _S254;
        thread taakit_Choice_0 _S255 = dropped_0;
        half _S256 = taakit_Choice_between_0(&_S255, 0.0h, _S188->blurX_0);
        _S188->blurX_0 = _S256;
        thread taakit_Choice_0 _S257 = dropped_0;
        half _S258 = taakit_Choice_between_0(&_S257, 0.0h, _S188->blurY_0);
        _S188->blurY_0 = _S258;
        thread taakit_Choice_0 _S259 = dropped_0;
        half _S260 = taakit_Choice_between_0(&_S259, 0.0h, _S188->keep_0);
        _S188->keep_0 = _S260;
        moments_5 = _S241;
        beside_5 = _S245;
    }
    else
    {
        moments_5 = _S206;
        beside_5 = _S207;
    }
    taakit_Real4_0 _S261 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S262 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S263 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S264 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S265 = moments_5;
    taakit_Moments_0 _S266 = taakit_momentsOf_0(&_S265);
    thread taakit_Real4_0 _S267 = beside_5;
    taakit_Moments_0 _S268 = taakit_momentsOf_0(&_S267);
    thread taakit_Real4_0 _S269 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S270;
    _S270[int(0)] = _S261;
    _S270[int(1)] = _S262;
    _S270[int(2)] = _S263;
    _S270[int(3)] = _S264;
    thread taakit_Moments_0 _S271 = _S266;
    thread taakit_Moments_0 _S272 = _S268;
    taakit_History_0 _S273 = taakit_History_x24init_0(&_S269, &_S270, &_S271, &_S272);
    return _S273;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S274 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S275 = taakit_x2A_0(0.5h, &_S274);
    return _S275;
}

taakit_Real4_0 taakit_x2A_1(half a_14, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_14 * b_2->x_0, a_14 * b_2->y_0, a_14 * b_2->z_0, a_14 * b_2->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_15->x_0 + b_3->x_0, a_15->y_0 + b_3->y_0, a_15->z_0 + b_3->z_0, a_15->w_0 + b_3->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(max(a_16->x_0, b_4->x_0), max(a_16->y_0, b_4->y_0), max(a_16->z_0, b_4->z_0), max(a_16->w_0, b_4->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S276;
    (&_S276)->centre_1 = *centre_2;
    (&_S276)->sharp_0 = *sharp_1;
    (&_S276)->mean_0 = *mean_1;
    (&_S276)->low_2 = *low_3;
    (&_S276)->high_0 = *high_1;
    (&_S276)->translucency_2 = translucency_3;
    (&_S276)->lowAlpha_0 = lowAlpha_1;
    (&_S276)->highAlpha_0 = highAlpha_1;
    return _S276;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    half _S277 = half(kernelContext_13->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S277, 0.5498046875h * _S277, 0.1500244140625h * _S277, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_5)
{
    return a_18->x_0 * b_5->x_0 + a_18->y_0 * b_5->y_0 + a_18->z_0 * b_5->z_0 + a_18->w_0 * b_5->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S278 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S279 = _S278;
    half _S280 = taakit_dot_0(&_S279, &around_0->mean_0);
    return max(_S280, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S281, const taakit_Geometry_0 thread* _S282, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S283 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S284 = _S283;
    half _S285 = taakit_brightnessOf_0(&_S284, _S281);
    half lightness_0 = saturate(sqrt(_S285));
    bool _S286 = (kernelContext_14->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S282->level_1, _S282->speed_1, select(lightness_0, (&_S282->stored_0)->checkpoint_0, _S286), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S282->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_14->constants_0->cycleCheck_0) == 1U), (&_S282->stored_0)->mismatch_0, _S286));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S287, KernelContext_0 thread* kernelContext_15)
{
    half _S288;
    if(taakit_has_0(_S287, 1U))
    {
        _S288 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S288 = 0.0h;
    }
    return _S288;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S289 = width_0 - geometry_1->blurX_0;
    half _S290 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S291 = taakit_real4_0(_S289, _S289, _S290, _S290);
    taakit_Real4_0 _S292 = taakit_x2A_1(0.5h, &_S291);
    return _S292;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half x_4 = clamp(geometry_2->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_2->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S293 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S294 = _S293;
    taakit_Real4_0 _S295 = taakit_min_0(&_S294, high_2);
    return _S295;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S296;
    (&_S296)->values_0 = *values_1;
    return _S296;
}

taakit_Features_0 taakit_describe_0(uint _S297, const taakit_Filters_0 thread* _S298, const taakit_Neighbourhood_0 thread* _S299, const taakit_History_0 thread* _S300, const taakit_Geometry_0 thread* _S301, half _S302, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S303 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S304 = _S303;
    taakit_Real4_0 _S305 = taakit_abs_0(&_S304);
    half _S306 = taakit_upscaleOf_0(_S297, kernelContext_16);
    thread taakit_Real4_0 _S307 = _S303;
    half _S308 = taakit_brightnessOf_0(&_S307, _S299);
    half gain_1 = 0.5h * rsqrt(_S308);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S309 = _S303;
    half _S310 = taakit_dot_0(&_S309, &_S300->steps_0[int(0)]);
    thread taakit_Real4_0 _S311 = _S303;
    half _S312 = taakit_dot_0(&_S311, &_S300->steps_0[int(1)]);
    thread taakit_Real4_0 _S313 = _S303;
    half _S314 = taakit_dot_0(&_S313, &_S300->steps_0[int(2)]);
    thread taakit_Real4_0 _S315 = _S303;
    half _S316 = taakit_dot_0(&_S315, &_S300->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S310, _S312, _S314, _S316);
    half _S317 = (&_S300->color_3)->x_0;
    half _S318 = (&_S300->color_3)->y_0;
    half _S319 = (&_S300->color_3)->z_0;
    half _S320 = (&_S300->color_3)->w_0;
    taakit_Real4_0 _S321 = taakit_real4_0((&_S299->mean_0)->x_0 - (&_S300->color_3)->x_0, (&_S299->mean_0)->y_0 - (&_S300->color_3)->y_0, (&_S299->mean_0)->z_0 - (&_S300->color_3)->z_0, (&_S299->mean_0)->w_0 - (&_S300->color_3)->w_0);
    taakit_Real4_0 _S322 = taakit_real4_0((&_S299->high_0)->x_0 - (&_S299->low_2)->x_0, (&_S299->high_0)->y_0 - (&_S299->low_2)->y_0, (&_S299->high_0)->z_0 - (&_S299->low_2)->z_0, (&_S299->high_0)->w_0 - (&_S299->low_2)->w_0);
    thread taakit_Real4_0 _S323 = _S305;
    thread taakit_Real4_0 _S324 = _S322;
    half _S325 = taakit_dot_0(&_S323, &_S324);
    half contrast_0 = _S325 * gain_1;
    taakit_Real4_0 _S326 = taakit_real4_0((&_S299->centre_1)->x_0 - (&_S299->mean_0)->x_0, (&_S299->centre_1)->y_0 - (&_S299->mean_0)->y_0, (&_S299->centre_1)->z_0 - (&_S299->mean_0)->z_0, (&_S299->centre_1)->w_0 - (&_S299->mean_0)->w_0);
    thread taakit_Real4_0 _S327 = _S303;
    thread taakit_Real4_0 _S328 = _S326;
    half _S329 = taakit_dot_0(&_S327, &_S328);
    thread taakit_Real4_0 _S330 = _S303;
    thread taakit_Real4_0 _S331 = _S321;
    half _S332 = taakit_dot_0(&_S330, &_S331);
    taakit_Real4_0 _S333 = taakit_blurWeights_0(_S298, _S306, _S301);
    thread taakit_Real4_0 _S334 = _S333;
    thread taakit_Real4_0 _S335 = steps_2;
    half _S336 = taakit_dot_0(&_S334, &_S335);
    half drift_0 = _S332 - _S336;
    half _S337 = _S332 + _S329;
    taakit_Real4_0 _S338 = taakit_predictionWeights_0(_S298, _S301);
    thread taakit_Real4_0 _S339 = _S338;
    thread taakit_Real4_0 _S340 = steps_2;
    half _S341 = taakit_dot_0(&_S339, &_S340);
    half surprise_0 = _S337 - _S341;
    half reach_0 = max(abs(_S301->offsetX_2), abs(_S301->offsetY_2));
    half _S342 = half(kernelCon)msl" R"msl(text_16->constants_0->multisampled_0);
    half _S343 = half(kernelContext_16->constants_0->cycle_0);
    half _S344 = min(_S301->offsetX_2 * _S301->offsetX_2 + _S301->offsetY_2 * _S301->offsetY_2, 2.0h);
    half _S345;
    if(taakit_has_0(_S297, 1U))
    {
        _S345 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S345 = 0.0h;
    }
    half _S346 = _S301->distrust_0;
    half _S347 = _S301->blurX_0 + _S301->blurY_0;
    half _S348 = _S301->speed_1;
    half _S349 = log2(_S301->speed_1 + 0.00050020217895508h);
    half _S350 = taakit_logarithm_0(2.0h * _S301->slip_0);
    half _S351 = taakit_logarithm_0(8.0h * _S301->edge_0);
    half _S352 = log2(min(_S308, 2.0h));
    half _S353 = taakit_logarithm_0(0.5h * contrast_0);
    half _S354 = taakit_logarithm_0(abs(_S329) * gain_1);
    taakit_Real4_0 _S355 = taakit_x2B_0(&_S299->low_2, &_S299->high_0);
    thread taakit_Real4_0 _S356 = _S303;
    thread taakit_Real4_0 _S357 = _S355;
    half _S358 = taakit_dot_0(&_S356, &_S357);
    thread taakit_Real4_0 _S359 = _S303;
    half _S360 = taakit_dot_0(&_S359, &_S299->mean_0);
    half _S361 = taakit_logarithm_0(abs(_S358 - 2.0h * _S360) * gain_1);
    taakit_Real4_0 _S362 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S363 = steps_2;
    taakit_Real4_0 _S364 = taakit_abs_0(&_S363);
    thread taakit_Real4_0 _S365 = _S362;
    thread taakit_Real4_0 _S366 = _S364;
    half _S367 = taakit_dot_0(&_S365, &_S366);
    half _S368 = taakit_logarithm_0(_S367);
    half _S369 = (&_S300->moments_1)->uncertainty_0;
    half _S370 = (&_S300->moments_1)->memory0_0;
    half _S371 = (&_S300->moments_1)->memory1_0;
    half _S372 = abs((&_S300->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S373 = _S321;
    taakit_Real4_0 _S374 = taakit_abs_0(&_S373);
    thread taakit_Real4_0 _S375 = _S305;
    thread taakit_Real4_0 _S376 = _S374;
    half _S377 = taakit_dot_0(&_S375, &_S376);
    half _S378 = taakit_logarithm_0(_S377 * strict_0);
    taakit_Real4_0 _S379 = taakit_clamp_0(&_S300->color_3, &_S299->low_2, &_S299->high_0);
    thread taakit_Real4_0 _S380 = taakit_real4_0(_S379.x_0 - _S317, _S379.y_0 - _S318, _S379.z_0 - _S319, _S379.w_0 - _S320);
    taakit_Real4_0 _S381 = taakit_abs_0(&_S380);
    thread taakit_Real4_0 _S382 = _S305;
    thread taakit_Real4_0 _S383 = _S381;
    half _S384 = taakit_dot_0(&_S382, &_S383);
    half _S385 = taakit_logarithm_0(_S384 * strict_0);
    half _S386 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S387 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S388 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S389 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S390 = saturate(0.5h + 16.0h * ((&_S301->stored_0)->level_0 - _S301->level_1));
    half _S391 = taakit_logarithm_0(abs((&_S301->stored_0)->speed_0 - _S348));
    thread array<half, int(31)> _S392;
    _S392[int(0)] = _S342;
    _S392[int(1)] = _S343;
    _S392[int(2)] = _S306;
    _S392[int(3)] = _S344;
    _S392[int(4)] = _S345;
    _S392[int(5)] = _S346;
    _S392[int(6)] = _S347;
    _S392[int(7)] = _S349;
    _S392[int(8)] = _S350;
    _S392[int(9)] = _S351;
    _S392[int(10)] = _S352;
    _S392[int(11)] = _S353;
    _S392[int(12)] = _S354;
    _S392[int(13)] = _S361;
    _S392[int(14)] = _S368;
    _S392[int(15)] = _S369;
    _S392[int(16)] = _S370;
    _S392[int(17)] = _S371;
    _S392[int(18)] = _S372;
    _S392[int(19)] = _S378;
    _S392[int(20)] = _S385;
    _S392[int(21)] = _S386;
    _S392[int(22)] = _S387;
    _S392[int(23)] = _S388;
    _S392[int(24)] = _S389;
    _S392[int(25)] = _S390;
    _S392[int(26)] = _S391;
    _S392[int(27)] = _S302;
    _S392[int(28)] = (&_S300->beside_1)->uncertainty_0;
    _S392[int(29)] = (&_S300->beside_1)->memory0_0;
    _S392[int(30)] = (&_S300->beside_1)->memory1_0;
    taakit_Features_0 _S393 = taakit_Features_x24init_0(&_S392);
    return _S393;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S394;
    (&_S394)->forget_0 = forget_1;
    (&_S394)->sampleWeight_0 = sampleWeight_1;
    (&_S394)->clip_0 = clip_1;
    (&_S394)->follow_0 = follow_1;
    (&_S394)->restore_0 = restore_1;
    (&_S394)->interpolate_0 = interpolate_1;
    (&_S394)->soften_0 = soften_1;
    (&_S394)->target0_0 = target0_1;
    (&_S394)->rate0_0 = rate0_1;
    (&_S394)->target1_0 = target1_1;
    (&_S394)->rate1_0 = rate1_1;
    return _S394;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(0.1695556640625h - 0.115234375h * features_1->values_0[int(2)] - 0.6650390625h * features_1->values_0[int(3)] - 0.65380859375h * features_1->values_0[int(5)] - 0.0290069580078125h * features_1->values_0[int(9)] + 0.089599609375h * features_1->values_0[int(11)] - 0.037322998046875h * features_1->values_0[int(13)] - 1.9658203125h * features_1->values_0[int(15)] - 1.09765625h * features_1->values_0[int(16)] - 0.1185302734375h * features_1->values_0[int(21)] + 0.02459716796875h * features_1->values_0[int(22)] + 0.193115234375h * features_1->values_0[int(27)] + 1.822265625h * features_1->values_0[int(28)]);
    half h1_0 = saturate(1.1865234375h + 0.139892578125h * features_1->values_0[int(1)] - 0.0928955078125h * features_1->values_0[int(11)] + 0.08233642578125h * features_1->values_0[int(14)] - 0.217041015625h * features_1->values_0[int(21)] + 0.094970703125h * features_1->values_0[int(24)] - 0.8564453125h * features_1->values_0[int(25)] + 0.09197998046875h * features_1->values_0[int(26)] - 0.95263671875h * features_1->values_0[int(28)]);
    half h2_0 = saturate(-0.159912109375h + 0.27490234375h * features_1->values_0[int(0)] + 0.025634765625h * features_1->values_0[int(7)] + 0.012298583984375h * features_1->values_0[int(9)] - 0.10687255859375h * features_1->values_0[int(11)] + 0.09625244140625h * features_1->values_0[int(14)] - 0.0908203125h * features_1->values_0[int(20)]);
    half h3_0 = saturate(-1.099609375h - 0.23486328125h * features_1->values_0[int(0)] - 0.04840087890625h * features_1->values_0[int(7)] + 0.034149169921875h * features_1->values_0[int(8)] + 0.0382080078125h * features_1->values_0[int(10)] - 0.054779052734375h * features_1->values_0[int(19)] - 0.10357666015625h * features_1->values_0[int(20)] - 0.04840087890625h * features_1->values_0[int(24)] + 0.9912109375h * features_1->values_0[int(25)] + 0.05352783203125h * features_1->values_0[int(26)]);
    half h4_0 = saturate(-0.34716796875h + 0.04095458984375h * features_1->values_0[int(1)] + 1.615234375h * features_1->values_0[int(5)] - 0.267822265625h * features_1->values_0[int(6)] + 0.0248260498046875h * features_1->values_0[int(7)] - 0.07476806640625h * features_1->values_0[int(8)] - 0.030303955078125h * features_1->values_0[int(10)] + 0.072265625h * features_1->values_0[int(14)] - 0.1002197265625h * features_1->values_0[int(19)] - 0.0112762451171875h * features_1->values_0[int(23)]);
    half h5_0 = saturate(0.20703125h - 0.000274658203125h * features_1->values_0[int(1)] + 0.042144775390625h * features_1->values_0[int(2)] - 1.07421875h * features_1->values_0[int(5)] - 0.0517578125h * features_1->values_0[int(11)] + 0.2266845703125h * features_1->values_0[int(12)] + 0.039459228515625h * features_1->values_0[int(14)] + 0.85791015625h * features_1->values_0[int(16)] + 1.0849609375h * features_1->values_0[int(17)] - 0.10687255859375h * features_1->values_0[int(19)] + 0.0765380859375h * features_1->values_0[int(21)] + 0.712890625h * features_1->values_0[int(22)] - 0.079345703125h * features_1->values_0[int(23)] + 0.08502197265625h * features_1->values_0[int(26)] - 0.29052734375h * h0_0 - 0.279541015625h * h3_0 + 0.7353515625h * h4_0);
    half h6_0 = saturate(-0.5556640625h - 1.060546875h * features_1->values_0[int(3)] + 0.043487548828125h * features_1->values_0[int(7)] - 0.12445068359375h * features_1->values_0[int(12)] - 0.2462158203125h * features_1->values_0[int(14)] - 0.290771484375h * features_1->values_0[int(16)] + 0.01189422607421875h * features_1->values_0[int(19)] - 0.10748291015625h * features_1->values_0[int(20)] + 0.1375732421875h * features_1->values_0[int(23)] + 0.182861328125h * features_1->values_0[int(24)] + 0.381103515625h * h1_0 - 0.3984375h * h3_0 + 0.8544921875h * h4_0);
    half h7_0 = saturate(1.205078125h - 0.134765625h * features_1->values_0[int(1)] + 0.5625h * features_1->values_0[int(2)] - 0.440673828125h * features_1->values_0[int(3)] + 0.0535888671875h * features_1->values_0[int(8)] - 0.029754638671875h * features_1->values_0[int(9)] + 0.051116943359375h * features_1->values_0[int(10)] + 0.09014892578125h * features_1->values_0[int(12)] - 0.05963134765625h * features_1->values_0[int(24)] + 0.054443359375h * features_1->values_0[int(26)] - 0.23876953125h * h3_0 + 0.67578125h * h5_0);
    half h9_0 = saturate(-1.275390625h + 0.336669921875h * features_1->values_0[int(3)] - 0.80419921875h * features_1->values_0[int(5)] - 0.234619140625h * features_1->values_0[int(6)] - 0.04571533203125h * features_1->values_0[int(9)] + 0.051361083984375h * features_1->values_0[int(10)] - 0.256103515625h * features_1->values_0[int(11)] + 0.2432861328125h * features_1->values_0[int(14)] + 0.12200927734375h * features_1->values_0[int(19)] - 0.28369140625h * features_1->values_0[int(20)] + 0.339111328125h * h0_0 - 0.7001953125h * h2_0 + 0.2490234375h * h6_0);
    half h10_0 = saturate(0.261474609375h + 0.08758544921875h * features_1->values_0[int(2)] - 0.1920166015625h * features_1->values_0[int(3)] + 0.056640625h * features_1->values_0[int(11)] + 0.473388671875h * features_1->values_0[int(15)] - 0.39453125h * features_1->values_0[int(18)] - 0.1231689453125h * features_1->values_0[int(19)] + 0.338623046875h * features_1->values_0[int(22)] + 0.133544921875h * features_1->values_0[int(23)] - 0.1279296875h * features_1->values_0[int(27)] + 0.56201171875h * h1_0 + 0.71142578125h * h4_0 - 0.99951171875h * h5_0 + 0.4970703125h * h7_0 - 0.5595703125h * h9_0);
    half h11_0 = saturate(0.90966796875h - 0.8564453125h * features_1->values_0[int(5)] + 0.0667724609375h * features_1->values_0[int(13)] - 0.5625h * features_1->values_0[int(18)] - 0.375732421875h * features_1->values_0[int(25)] - 0.78564453125h * features_1->values_0[int(28)] + 0.3125h * h3_0 + 0.857421875h * h6_0 - 0.46484375h * h10_0);
    half h12_0 = saturate(-0.019256591796875h - 0.07122802734375h * features_1->values_0[int(1)] - 0.04400634765625h * features_1->values_0[int(4)] - 0.1990966796875h * features_1->values_0[int(6)] + 0.07501220703125h * features_1->values_0[int(7)] + 0.0667724609375h * features_1->values_0[int(11)] - 0.05126953125h * features_1->values_0[int(13)] + 1.0390625h * features_1->values_0[int(16)] + 0.6240234375h * features_1->values_0[int(17)] + 0.77880859375h * features_1->values_0[int(18)] + 0.1358642578125h * features_1->values_0[int(21)] + 0.422119140625h * features_1->values_0[int(22)] + 0.043487548828125h * features_1->values_0[int(23)] - 0.06280517578125h * features_1->values_0[int(24)] + 0.42138671875h * features_1->values_0[int(28)] + 0.36767578125h * features_1->values_0[int(30)]);
    half h13_0 = saturate(0.2366943359375h + 2.4375h * features_1->values_0[int(5)] + 0.90576171875h * features_1->values_0[int(17)] - 0.028778076171875h * features_1->values_0[int(19)] + 0.2178955078125h * features_1->values_0[int(21)] - 0.0322265625h * features_1->values_0[int(24)] - 0.6337890625h * features_1->values_0[int(25)] + 1.3642578125h * features_1->values_0[int(29)] + 0.57763671875h * h0_0 - 0.5322265625h * h1_0);
    half h14_0 = saturate(-0.30859375h + 0.31298828125h * features_1->values_0[int(3)] + 0.053955078125h * features_1->values_0[int(7)] + 0.09796142578125h * features_1->values_0[int(10)] + 0.047088623046875h * features_1->values_0[int(12)] - 0.1580810546875h * features_1->values_0[int(14)] + 0.09307861328125h * features_1->values_0[int(19)] - 0.1256103515625h * features_1->values_0[int(21)] + 0.430419921875h * features_1->values_0[int(27)] - 0.6328125h * h4_0 - 0.324462890625h * h5_0 + 0.4423828125h * h11_0 + 0.395263671875h * h12_0);
    half h19_0 = saturate(0.2169189453125h + 0.211669921875h * features_1->values_0[int(5)] + 0.047943115234375h * features_1->values_0[int(9)] - 0.2822265625h * features_1->values_0[int(11)] + 0.408935546875h * features_1->values_0[int(12)] + 0.458984375h * features_1->values_0[int(15)] + 0.63330078125h * features_1->values_0[int(16)] - 0.094482421875h * features_1->values_0[int(21)] - 0.1544189453125h * features_1->values_0[int(23)] + 0.08990478515625h * features_1->values_0[int(24)] - 0.8896484375h * features_1->values_0[int(25)] + 0.4521484375h * h3_0 + 0.33154296875h * h13_0);
    half h21_0 = saturate(0.05987548828125h + 0.1453857421875h * features_1->values_0[int(2)] - 0.98095703125h * features_1->values_0[int(5)] - 0.7392578125h * features_1->values_0[int(6)] - 0.06475830078125h * features_1->values_0[int(7)] - 0.00444412231445312h * features_1->values_0[int(9)] + 0.061614990234375h * features_1->values_0[int(11)] - 0.1478271484375h * features_1->values_0[int(23)] + 0.00787353515625h * features_1->values_0[int(24)] - 1.1552734375h * features_1->values_0[int(28)] - 0.061065673828125h * h7_0 - 1.1103515625h * h12_0 + 0.75537109375h * h14_0);
    half h22_0 = saturate(-0.2313232421875h + 0.046630859375h * features_1->values_0[int(1)] + 1.162109375h * features_1->values_0[int(5)] - 0.0662841796875h * features_1->values_0[int(7)] - 0.1829833984375h * features_1->values_0[int(11)] + 0.09735107421875h * features_1->values_0[int(13)] - 0.1044921875h * features_1->values_0[int(14)] + 1.1064453125h * features_1->values_0[int(15)] + 1.4697265625h * features_1->values_0[int(16)] + 0.23486328125h * features_1->values_0[int(23)] + 0.057159423828125h * features_1->values_0[int(26)] - 1.1845703125h * features_1->values_0[int(28)] - 0.455810546875h * h11_0 + 1.205078125h * h12_0 + 0.673828125h * h13_0);
    return taakit_Decision_x24init_0(saturate(1.02734375h + 0.021087646484375h * features_1->values_0[int(13)] - 0.419189453125h * features_1->values_0[int(15)] + 0.5517578125h * features_1->values_0[int(16)] + 0.57568359375h * features_1->values_0[int(17)] + 0.047515869140625h * features_1->values_0[int(20)] + 0.07489013671875h * features_1->values_0[int(21)] + 0.0260009765625h * features_1->values_0[int(26)] + 0.1549072265625h * features_1->values_0[int(29)] + 0.055755615234375h * h2_0 - 0.391357421875h * h4_0 - 0.057373046875h * h7_0 + 0.301513671875h * h9_0 + 0.352294921875h * h10_0 + 0.1612548828125h * h12_0 + 0.31201171875h * h13_0 - 0.085693359375h * saturate(0.7490234375h - 0.31298828125h * features_1->values_0[int(0)] + 0.1685791015625h * features_1->values_0[int(1)] - 0.19970703125h * features_1->values_0[int(2)] - 0.20703125h * features_1->values_0[int(12)] + 0.081787109375h * features_1->values_0[int(14)] - 0.7587890625h * features_1->values_0[int(17)] - 0.08294677734375h * features_1->values_0[int(20)] + 0.154052734375h * features_1->values_0[int(26)] - 0.52587890625h * h1_0) - 0.33642578125h * h19_0 - 0.5283203125h * h21_0 - 0.34619140625h * h22_0), saturate(0.53515625h - 0.0789794921875h * features_1->values_0[int(1)] - 0.25439453125h * features_1->values_0[int(3)] + 0.06982421875h * features_1->values_0[int(7)] - 0.0131988525390625h * features_1->values_0[int(8)] + 0.333984375h * features_1->values_0[int(16)] + 0.388427734375h * features_1->values_0[int(17)] - 0.046112060546875h * features_1->values_0[int(19)] + 0.039459228515625h * features_1->value)msl" R"msl(s_0[int(21)] - 0.02783203125h * features_1->values_0[int(23)] + 0.2298583984375h * features_1->values_0[int(27)] + 0.33837890625h * features_1->values_0[int(28)] - 0.266845703125h * h5_0 + 0.269287109375h * h6_0 - 0.416259765625h * h12_0 + 0.20947265625h * h22_0), saturate(0.369140625h - 0.2166748046875h * features_1->values_0[int(1)] + 0.032684326171875h * features_1->values_0[int(9)] - 0.049163818359375h * features_1->values_0[int(14)] + 0.92431640625h * features_1->values_0[int(16)] + 1.271484375h * features_1->values_0[int(17)] + 0.2015380859375h * features_1->values_0[int(21)] + 0.00222015380859375h * features_1->values_0[int(23)] - 0.6357421875h * features_1->values_0[int(25)] + 0.483642578125h * features_1->values_0[int(28)] + 0.51513671875h * h0_0), saturate(0.068359375h - 0.357666015625h * features_1->values_0[int(2)] - 0.04229736328125h * features_1->values_0[int(11)] + 0.357666015625h * features_1->values_0[int(15)] + 0.482421875h * features_1->values_0[int(16)] + 0.78271484375h * features_1->values_0[int(17)] + 0.045074462890625h * features_1->values_0[int(19)] - 0.0655517578125h * features_1->values_0[int(20)] + 0.0958251953125h * features_1->values_0[int(21)] + 0.06048583984375h * features_1->values_0[int(26)] + 0.128173828125h * features_1->values_0[int(27)] - 0.1280517578125h * h4_0 - 0.537109375h * h11_0 - 0.2205810546875h * h19_0 - 0.161376953125h * h21_0), saturate(0.52099609375h - 0.2264404296875h * features_1->values_0[int(2)] + 0.3798828125h * features_1->values_0[int(3)] + 0.0777587890625h * features_1->values_0[int(6)] - 0.496826171875h * features_1->values_0[int(16)] + 0.25341796875h * h7_0 - 0.210693359375h * h9_0 + 0.26416015625h * h13_0), saturate(0.8564453125h - 1.015625h * features_1->values_0[int(2)] + 0.90869140625h * features_1->values_0[int(4)]), saturate(0.73291015625h - 0.3134765625h * features_1->values_0[int(0)] - 0.2225341796875h * features_1->values_0[int(2)] + 0.0075531005859375h * features_1->values_0[int(9)] - 0.0540771484375h * features_1->values_0[int(14)] - 0.3271484375h * features_1->values_0[int(18)] + 0.050201416015625h * features_1->values_0[int(23)] - 0.2252197265625h * h0_0 - 0.268798828125h * h11_0 + 0.1710205078125h * h13_0 + 0.1055908203125h * h14_0), saturate(0.65234375h + 0.033935546875h * features_1->values_0[int(8)] - 0.08740234375h * features_1->values_0[int(12)] - 2.255859375h * features_1->values_0[int(15)] + 0.268310546875h * features_1->values_0[int(19)] - 0.1651611328125h * features_1->values_0[int(21)] - 0.0511474609375h * features_1->values_0[int(24)] + 0.76806640625h * features_1->values_0[int(25)] + 1.3115234375h * features_1->values_0[int(28)] - 0.26220703125h * h10_0 + 0.6962890625h * h13_0 + 0.1627197265625h * saturate(0.833984375h + 0.4375h * features_1->values_0[int(0)] + 0.08935546875h * features_1->values_0[int(7)] - 0.1444091796875h * features_1->values_0[int(8)] - 0.10235595703125h * features_1->values_0[int(10)] - 0.06671142578125h * features_1->values_0[int(13)] - 0.9775390625h * features_1->values_0[int(15)] + 0.75927734375h * features_1->values_0[int(17)] + 0.76708984375h * features_1->values_0[int(18)] + 0.1585693359375h * features_1->values_0[int(21)] + 0.2008056640625h * features_1->values_0[int(26)] + 1.3310546875h * features_1->values_0[int(28)] + 1.1396484375h * features_1->values_0[int(29)] + 0.2493896484375h * h1_0 - 0.603515625h * h6_0 - 0.66162109375h * h14_0) - 0.3583984375h * h22_0), saturate(0.56396484375h - 0.1033935546875h * features_1->values_0[int(3)] + 0.056182861328125h * features_1->values_0[int(12)] - 0.051116943359375h * features_1->values_0[int(14)] - 1.244140625h * features_1->values_0[int(15)] - 0.043121337890625h * features_1->values_0[int(19)] + 0.09710693359375h * features_1->values_0[int(21)] + 0.037353515625h * features_1->values_0[int(23)] + 1.0576171875h * features_1->values_0[int(28)] + 0.47900390625h * features_1->values_0[int(30)] + 0.3115234375h * h0_0), saturate(-0.1839599609375h + 0.128662109375h * features_1->values_0[int(3)] + 0.341796875h * features_1->values_0[int(5)] + 0.060333251953125h * features_1->values_0[int(8)] - 0.1363525390625h * features_1->values_0[int(12)] + 0.04742431640625h * features_1->values_0[int(14)] - 1.541015625h * features_1->values_0[int(15)] + 0.26416015625h * features_1->values_0[int(17)] - 0.042724609375h * features_1->values_0[int(21)] + 1.72265625h * features_1->values_0[int(28)] + 0.234130859375h * features_1->values_0[int(30)] + 0.44091796875h * h4_0 - 0.2318115234375h * h22_0), saturate(0.55029296875h - 1.2734375h * features_1->values_0[int(5)] + 0.20361328125h * features_1->values_0[int(6)] - 0.056304931640625h * features_1->values_0[int(11)] + 0.1341552734375h * features_1->values_0[int(12)] - 0.0634765625h * features_1->values_0[int(14)] - 0.64013671875h * features_1->values_0[int(16)] - 0.047119140625h * features_1->values_0[int(19)] - 0.01322174072265625h * features_1->values_0[int(22)] - 0.036651611328125h * features_1->values_0[int(23)] - 0.87353515625h * features_1->values_0[int(25)] + 0.056671142578125h * features_1->values_0[int(27)] - 0.2259521484375h * h5_0 - 0.07647705078125h * h12_0 + 0.2261962890625h * h22_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_5;
    taakit_Moments_0 moments_6;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S395 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S396 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S397 = _S395;
    thread taakit_Real4_0 _S398 = _S396;
    taakit_Real4_0 _S399 = taakit_x2B_0(&_S397, &_S398);
    taakit_Real4_0 _S400 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S401 = _S399;
    thread taakit_Real4_0 _S402 = _S400;
    taakit_Real4_0 _S403 = taakit_x2B_0(&_S401, &_S402);
    taakit_Real4_0 _S404 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S405 = _S403;
    thread taakit_Real4_0 _S406 = _S404;
    taakit_Real4_0 _S407 = taakit_x2B_0(&_S405, &_S406);
    return _S407;
}

taakit_Blended_0 taakit_blend_0(uint _S408, const taakit_Filters_0 thread* _S409, const taakit_Neighbourhood_0 thread* _S410, const taakit_History_0 thread* _S411, const taakit_Geometry_0 thread* _S412, const taakit_Decision_0 thread* _S413, KernelContext_0 thread* kernelContext_17)
{
    half held_0 = clamp(1.0h / max((&_S411->moments_1)->uncertainty_0 * (&_S411->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_17->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S413->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S413->forget_0 * (_S413->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S413->sampleWeight_0 * _S413->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S408, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S412->distrust_0) * fresh_1 / (weight_0 * _S412->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_17->constants_0->leastShare_0), 1.0h);
    half _S414 = (&_S410->mean_0)->x_0;
    half _S415 = (&_S411->color_3)->x_0;
    half _S416 = (&_S410->mean_0)->y_0;
    half _S417 = (&_S411->color_3)->y_0;
    half _S418 = (&_S410->mean_0)->z_0;
    half _S419 = (&_S411->color_3)->z_0;
    half _S420 = (&_S410->mean_0)->w_0;
    half _S421 = (&_S411->color_3)->w_0;
    taakit_Real4_0 _S422 = taakit_real4_0((&_S410->mean_0)->x_0 - (&_S411->color_3)->x_0, (&_S410->mean_0)->y_0 - (&_S411->color_3)->y_0, (&_S410->mean_0)->z_0 - (&_S411->color_3)->z_0, (&_S410->mean_0)->w_0 - (&_S411->color_3)->w_0);
    half clip_2 = max(taakit_eased_0(_S413->clip_0), half(kernelContext_17->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S413->follow_0);
    thread taakit_Real4_0 _S423 = _S422;
    taakit_Real4_0 _S424 = taakit_x2A_1(follow_2, &_S423);
    taakit_Real4_0 _S425 = taakit_clamp_0(&_S411->color_3, &_S410->low_2, &_S410->high_0);
    thread taakit_Real4_0 _S426 = taakit_real4_0(_S425.x_0 - _S415, _S425.y_0 - _S417, _S425.z_0 - _S419, _S425.w_0 - _S421);
    taakit_Real4_0 _S427 = taakit_x2A_1(clip_2, &_S426);
    thread taakit_Real4_0 _S428 = _S424;
    thread taakit_Real4_0 _S429 = _S427;
    taakit_Real4_0 _S430 = taakit_x2B_0(&_S428, &_S429);
    half _S431 = -1.5h * _S413->restore_0;
    thread taakit_Real4_0 _S432 = taakit_real4_0(_S412->blurX_0, _S412->blurX_0, _S412->blurY_0, _S412->blurY_0);
    taakit_Real4_0 _S433 = taakit_x2A_1(_S431, &_S432);
    half _S434 = taakit_upscaleOf_0(_S408, kernelContext_17);
    taakit_Real4_0 _S435 = taakit_blurWeights_0(_S409, _S434, _S412);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_x2A_1(follow_2, &_S436);
    taakit_Real4_0 _S438 = taakit_real4_0(_S433.x_0 - _S437.x_0, _S433.y_0 - _S437.y_0, _S433.z_0 - _S437.z_0, _S433.w_0 - _S437.w_0);
    half predict_0 = min(1.0h - _S413->interpolate_0, weight_1);
    half _S439 = 2.0h - 2.0h * _S413->soften_0;
    thread taakit_Real4_0 _S440 = taakit_real4_0((&_S410->sharp_0)->x_0 - _S414, (&_S410->sharp_0)->y_0 - _S416, (&_S410->sharp_0)->z_0 - _S418, (&_S410->sharp_0)->w_0 - _S420);
    taakit_Real4_0 _S441 = taakit_x2A_1(_S439, &_S440);
    thread taakit_Real4_0 _S442 = _S422;
    thread taakit_Real4_0 _S443 = _S441;
    taakit_Real4_0 _S444 = taakit_x2B_0(&_S442, &_S443);
    thread taakit_Real4_0 _S445 = taakit_real4_0((&_S410->centre_1)->x_0 - (&_S410->sharp_0)->x_0, (&_S410->centre_1)->y_0 - (&_S410->sharp_0)->y_0, (&_S410->centre_1)->z_0 - (&_S410->sharp_0)->z_0, (&_S410->centre_1)->w_0 - (&_S410->sharp_0)->w_0);
    taakit_Real4_0 _S446 = taakit_x2A_1(predict_0, &_S445);
    thread taakit_Real4_0 _S447 = _S444;
    thread taakit_Real4_0 _S448 = _S446;
    taakit_Real4_0 _S449 = taakit_x2B_0(&_S447, &_S448);
    half _S450 = - predict_0;
    taakit_Real4_0 _S451 = taakit_predictionWeights_0(_S409, _S412);
    thread taakit_Real4_0 _S452 = _S451;
    taakit_Real4_0 _S453 = taakit_x2A_1(_S450, &_S452);
    half _S454 = 1.0h - share_2;
    thread taakit_Real4_0 _S455 = _S430;
    taakit_Real4_0 _S456 = taakit_x2A_1(_S454, &_S455);
    thread taakit_Real4_0 _S457 = _S449;
    taakit_Real4_0 _S458 = taakit_x2A_1(share_2, &_S457);
    thread taakit_Real4_0 _S459 = _S456;
    thread taakit_Real4_0 _S460 = _S458;
    taakit_Real4_0 _S461 = taakit_x2B_0(&_S459, &_S460);
    thread taakit_Real4_0 _S462 = _S438;
    taakit_Real4_0 _S463 = taakit_x2A_1(_S454, &_S462);
    thread taakit_Real4_0 _S464 = _S453;
    taakit_Real4_0 _S465 = taakit_x2A_1(share_2, &_S464);
    thread taakit_Real4_0 _S466 = _S463;
    thread taakit_Real4_0 _S467 = _S465;
    taakit_Real4_0 _S468 = taakit_x2B_0(&_S466, &_S467);
    thread taakit_Real4_0 _S469 = _S468;
    taakit_Real4_0 _S470 = taakit_filterSteps_0(_S411, &_S469);
    thread taakit_Real4_0 _S471 = _S461;
    thread taakit_Real4_0 _S472 = _S470;
    taakit_Real4_0 _S473 = taakit_x2B_0(&_S471, &_S472);
    taakit_Real4_0 _S474 = taakit_x2A_1(half(kernelContext_17->constants_0->dither_0 / 1024.0f), &_S411->color_3);
    thread taakit_Real4_0 _S475 = _S473;
    thread taakit_Real4_0 _S476 = _S474;
    taakit_Real4_0 _S477 = taakit_x2B_0(&_S475, &_S476);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S478 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S479 = _S477;
    thread taakit_Real4_0 _S480 = _S478;
    taakit_Real4_0 _S481 = taakit_min_0(&_S479, &_S480);
    thread taakit_Real4_0 _S482 = _S481;
    taakit_Real4_0 _S483 = taakit_x2B_0(&_S411->color_3, &_S482);
    taakit_Real4_0 _S484 = taakit_min_0(&_S410->low_2, &_S411->color_3);
    taakit_Real4_0 _S485 = taakit_max_0(&_S410->high_0, &_S411->color_3);
    thread taakit_Real4_0 _S486 = _S483;
    thread taakit_Real4_0 _S487 = _S484;
    thread taakit_Real4_0 _S488 = _S485;
    taakit_Real4_0 _S489 = taakit_clamp_0(&_S486, &_S487, &_S488);
    (&blended_0)->color_5 = _S489;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S411->moments_1)->translucency_0, _S410->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S411->moments_1)->memory0_0, _S413->target0_0, _S413->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S411->moments_1)->memory1_0, _S413->target1_0, _S413->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S490 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S491;
    if(any(_S490 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S491 = true;
    }
    else
    {
        _S491 = any(_S490 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S491;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S492 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S493 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S493;
    }
    float _S494;
    if(unseen_0)
    {
        _S494 = opacity_0;
    }
    else
    {
        _S494 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S492));
    }
    return _S494;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S495, float4 _S496, float _S497, KernelContext_0 thread* kernelContext_18)
{
    float white_1 = kernelContext_18->constants_0->white_0;
    float3 c_3 = _S496.xyz * float3(kernelContext_18->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S495)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S498 = float4(c_4, 1.0f);
    float _S499 = _S496.w;
    bool plain_0;
    if((as_type<uint>((_S499 + _S497))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S500 = max(1.0f - _S499, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S500 - _S497);
        float share_3 = mix(1.0f, _S500, saturate(64.0f * alpha_0 / _S500));
        if(!_S495)
        {
            float3 _S501 = float3(share_3) ;
            c_4 = _S501 * taakit_expandAny_0(min(c_3 / _S501, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
     )msl" R"msl(   float3 _S502 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S503;
        if(alpha_0 < 0.001953125f)
        {
            _S503 = 0.0f;
        }
        else
        {
            _S503 = alpha_0;
        }
        color_6 = float4(_S502, _S503);
    }
    else
    {
        color_6 = _S498;
    }
    return color_6;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S504, float _S505, float _S506, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_2(_S504.xyz), _S504.w)) > 0.000244140625f;
    bool _S507;
    if(_S505 == 0.0f)
    {
        _S507 = visible_0;
    }
    else
    {
        _S507 = false;
    }
    float nearness_2;
    if(_S507)
    {
        nearness_2 = max(_S506, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S505;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S508, const taakit_History_0 thread* _S509, const taakit_Geometry_0 thread* _S510, const taakit_Blended_0 thread* _S511, int _S512, KernelContext_0 thread* kernelContext_20)
{
    float3 motion_6 = clamp(float3(_S510->motion_0[_S512], length(_S510->motion_0[_S512])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S513 = _S510->keep_0;
    float _S514 = 1.0f - float(_S510->keep_0);
    bool _S515 = taakit_overshoots_0(_S508, _S509, _S512);
    float _S516;
    if(_S515)
    {
        _S516 = float(_S511->clipped_0);
    }
    else
    {
        _S516 = 0.0f;
    }
    float _S517;
    if(_S513 > 0.0h)
    {
        _S517 = float(_S511->forgotten_0);
    }
    else
    {
        _S517 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S514, _S516, _S517), bool3(((kernelContext_20->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S511->share_0))) , bool3(((kernelContext_20->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S518, const taakit_Neighbourhood_0 thread* _S519, const taakit_History_0 thread* _S520, const taakit_Geometry_0 thread* _S521, const taakit_Blended_0 thread* _S522, const taakit_Surface_0 thread* _S523, int _S524, KernelContext_0 thread* kernelContext_21)
{
    float4 _S525 = taakit_roundToHalf_0(float4(float((&_S522->color_5)->x_0), float((&_S522->color_5)->y_0), float((&_S522->color_5)->z_0), float((&_S522->color_5)->w_0)));
    thread float4 color_7 = _S525;
    bool _S526;
    if((_S525.w) > 0.0f)
    {
        _S526 = true;
    }
    else
    {
        _S526 = ((&_S522->moments_6)->translucency_0) > 0.0h;
    }
    if(_S526)
    {
        _S526 = true;
    }
    else
    {
        _S526 = (_S519->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S526)
    {
        float3 brightest_0 = max(float3(float((&_S519->high_0)->x_0), float((&_S519->high_0)->y_0), float((&_S519->high_0)->z_0)), float3(float((&_S520->color_3)->x_0), float((&_S520->color_3)->y_0), float((&_S520->color_3)->z_0)) / float3(max(1.0f - float((&_S520->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S527 = 1.0f - color_7.w;
        float _S528 = taakit_opacityOf_0(_S519, _S520, _S522, _S524);
        translucency_4 = _S527 * (1.0f - _S528);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    taakit_Real4_0 _S529 = taakit_texelOf_1(&_S522->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S529.x_0), float(_S529.y_0), float(_S529.z_0), float(_S529.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_21->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S530 = taakit_texelOf_0(_S523);
    (&resolved_0)->surface_0 = float4(float(_S530.x_0), float(_S530.y_0), float(_S530.z_0), float(_S530.w_0));
    float4 _S531 = taakit_expand_0(taakit_has_0(_S518, 32U), color_7, translucency_4, kernelContext_21);
    (&resolved_0)->output_0 = _S531;
    float _S532 = taakit_compositorDepth_0(_S531, taakit_nearnessOf_0(_S521->centreDepth_0[_S524]), taakit_nearnessOf_0(_S521->nearestDepth_0[_S524]), kernelContext_21);
    (&resolved_0)->depth_0 = _S532;
    if(taakit_has_0(_S518, 64U))
    {
        float4 _S533 = taakit_debugColor_0(_S519, _S520, _S521, _S522, _S524, kernelContext_21);
        (&resolved_0)->output_0 = _S533;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S534, texture2d<float, access::sample> _S535, texture2d<float, access::sample> _S536, texture2d<float, access::sample> _S537, texture2d<float, access::sample> _S538, texture2d<float, access::sample> _S539, packed_float4 device* _S540, sampler _S541, const taakit_FetchedSamples_0 thread* _S542, const array<taakit_Footprint_0, int(1)> thread* _S543, array<taakit_Resolved_0, int(1)> thread* _S544, KernelContext_0 thread* kernelContext_22)
{
    taakit_Filters_0 _S545 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S546 = taakit_reproject_0(_S534, _S535, _S536, _S537, _S538, _S539, _S540, _S541, _S542, _S543, &geometry_3, kernelContext_22);
    taakit_SampledColors_0 _S547 = taakit_sampledColors_0(_S542, _S543);
    half x_5 = _S547.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S547.offsetX_0, _S547.offsetY_0, _S545.meanWidth_0 + _S545.meanGrowth_0 * (x_5 * x_5), _S545.meanWidth_0 + _S545.meanGrowth_0 * (_S547.offsetY_0 * _S547.offsetY_0));
    half _S548 = abs(_S547.offsetX_0);
    half _S549 = abs(_S547.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S547.offsetX_0, _S547.offsetY_0, (_S545.sharpSlope_0 + _S545.sharpCurve_0 * _S548) * _S548, (_S545.sharpSlope_0 + _S545.sharpCurve_0 * _S549) * _S549);
    half _S550 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S551 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S552 = _S547.colors_0[int(4)];
    taakit_Real4_0 _S553 = taakit_withEmptiness_0(&_S552);
    half _S554 = _S550 * _S551;
    thread taakit_Real4_0 _S555 = _S553;
    taakit_Real4_0 _S556 = taakit_x2A_1(_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S553;
    taakit_Real4_0 _S558 = taakit_x2A_1(sharpCentre_0, &_S557);
    half lowAlpha_2 = abs(_S547.colors_0[int(4)].w_0);
    half _S559 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S560 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    half _S562 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S563 = _S561;
    taakit_Real4_0 _S564 = taakit_x2A_1(_S562, &_S563);
    thread taakit_Real4_0 _S565 = _S556;
    thread taakit_Real4_0 _S566 = _S564;
    taakit_Real4_0 _S567 = taakit_x2B_0(&_S565, &_S566);
    thread taakit_Real4_0 _S568 = _S547.colors_0[int(4)];
    thread taakit_Real4_0 _S569 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S570 = taakit_min_0(&_S568, &_S569);
    thread taakit_Real4_0 _S571 = _S547.colors_0[int(4)];
    thread taakit_Real4_0 _S572 = _S547.colors_0[int(0)];
    taakit_Real4_0 _S573 = taakit_max_0(&_S571, &_S572);
    half _S574 = min(lowAlpha_2, abs(_S547.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S575 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S576 = taakit_withEmptiness_0(&_S575);
    half _S577 = _S550 * wide_0.z_0;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2A_1(_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S567;
    thread taakit_Real4_0 _S581 = _S579;
    taakit_Real4_0 _S582 = taakit_x2B_0(&_S580, &_S581);
    thread taakit_Real4_0 _S583 = _S570;
    thread taakit_Real4_0 _S584 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S585 = taakit_min_0(&_S583, &_S584);
    thread taakit_Real4_0 _S586 = _S573;
    thread taakit_Real4_0 _S587 = _S547.colors_0[int(1)];
    taakit_Real4_0 _S588 = taakit_max_0(&_S586, &_S587);
    half _S589 = abs(_S547.colors_0[int(1)].w_0);
    half _S590 = min(_S574, _S589);
    thread taakit_Real4_0 _S591 = _S576;
    taakit_Real4_0 _S592 = taakit_x2A_1(narrow_0.z_0, &_S591);
    thread taakit_Real4_0 _S593 = _S558;
    thread taakit_Real4_0 _S594 = _S592;
    taakit_Real4_0 _S595 = taakit_x2B_0(&_S593, &_S594);
    half translucency_5 = _S559 + narrow_0.z_0 * (1.0h - _S589);
    thread taakit_Real4_0 _S596 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S597 = taakit_withEmptiness_0(&_S596);
    half _S598 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S599 = _S597;
    taakit_Real4_0 _S600 = taakit_x2A_1(_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S582;
    thread taakit_Real4_0 _S602 = _S600;
    taakit_Real4_0 _S603 = taakit_x2B_0(&_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S585;
    thread taakit_Real4_0 _S605 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S606 = taakit_min_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S588;
    thread taakit_Real4_0 _S608 = _S547.colors_0[int(2)];
    taakit_Real4_0 _S609 = taakit_max_0(&_S607, &_S608);
    half _S610 = min(_S590, abs(_S547.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S611 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S612 = taakit_withEmptiness_0(&_S611);
    half _S613 = wide_0.x_0 * _S551;
    thread taakit_Real4_0 _S614 = _S612;
    taakit_Real4_0 _S615 = taakit_x2A_1(_S613, &_S614);
    thread taakit_Real4_0 _S616 = _S603;
    thread taakit_Real4_0 _S617 = _S615;
    taakit_Real4_0 _S618 = taakit_x2B_0(&_S616, &_S617);
    thread taakit_Real4_0 _S619 = _S606;
    thread taakit_Real4_0 _S620 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S621 = taakit_min_0(&_S619, &_S620);
    thread taakit_Real4_0 _S622 = _S609;
    thread taakit_Real4_0 _S623 = _S547.colors_0[int(3)];
    taakit_Real4_0 _S624 = taakit_max_0(&_S622, &_S623);
    half _S625 = abs(_S547.colors_0[int(3)].w_0);
    half _S626 = min(_S610, _S625);
    thread taakit_Real4_0 _S627 = _S612;
    taakit_Real4_0 _S628 = taakit_x2A_1(narrow_0.x_0, &_S627);
    thread taakit_Real4_0 _S629 = _S595;
    thread taakit_Real4_0 _S630 = _S628;
    taakit_Real4_0 _S631 = taakit_x2B_0(&_S629, &_S630);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S625);
    thread taakit_Real4_0 _S632 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S633 = taakit_withEmptiness_0(&_S632);
    half _S634 = wide_0.y_0 * _S551;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2A_1(_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S618;
    thread taakit_Real4_0 _S638 = _S636;
    taakit_Real4_0 _S639 = taakit_x2B_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S621;
    thread taakit_Real4_0 _S641 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S642 = taakit_min_0(&_S640, &_S641);
    thread taakit_Real4_0 _S643 = _S624;
    thread taakit_Real4_0 _S644 = _S547.colors_0[int(5)];
    taakit_Real4_0 _S645 = taakit_max_0(&_S643, &_S644);
    half _S646 = abs(_S547.colors_0[int(5)].w_0);
    half _S647 = min(_S626, _S646);
    thread taakit_Real4_0 _S648 = _S633;
    taakit_Real4_0 _S649 = taakit_x2A_1(narrow_0.y_0, &_S648);
    thread taakit_Real4_0 _S650 = _S631;
    thread taakit_Real4_0 _S651 = _S649;
    taakit_Real4_0 _S652 = taakit_x2B_0(&_S650, &_S651);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S646);
    thread taakit_Real4_0 _S653 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S654 = taakit_withEmptiness_0(&_S653);
    half _S655 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S656 = _S654;
    taakit_Real4_0 _S657 = taakit_x2A_1(_S655, &_S656);
    thread taakit_Real4_0 _S658 = _S639;
    thread taakit_Real4_0 _S659 = _S657;
    taakit_Real4_0 _S660 = taakit_x2B_0(&_S658, &_S659);
    thread taakit_Real4_0 _S661 = _S642;
    thread taakit_Real4_0 _S662 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S663 = taakit_min_0(&_S661, &_S662);
    thread taakit_Real4_0 _S664 = _S645;
    thread taakit_Real4_0 _S665 = _S547.colors_0[int(6)];
    taakit_Real4_0 _S666 = taakit_max_0(&_S664, &_S665);
    half _S667 = min(_S647, abs(_S547.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S668 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S669 = taakit_withEmptiness_0(&_S668);
    half _S670 = _S550 * wide_0.w_0;
    thread taakit_Real4_0 _S671 = _S669;
    taakit_Real4_0 _S672 = taakit_x2A_1(_S670, &_S671);
    thread taakit_Real4_0 _S673 = _S660;
    thread taakit_Real4_0 _S674 = _S672;
    taakit_Real4_0 _S675 = taakit_x2B_0(&_S673, &_S674);
    thread taakit_Real4_0 _S676 = _S663;
    thread taakit_Real4_0 _S677 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S678 = taakit_min_0(&_S676, &_S677);
    thread taakit_Real4_0 _S679 = _S666;
    thread taakit_Real4_0 _S680 = _S547.colors_0[int(7)];
    taakit_Real4_0 _S681 = taakit_max_0(&_S679, &_S680);
    half _S682 = abs(_S547.colors_0[int(7)].w_0);
    half _S683 = min(_S667, _S682);
    thread taakit_Real4_0 _S684 = _S669;
    taakit_Real4_0 _S685 = taakit_x2A_1(narrow_0.w_0, &_S684);
    thread taakit_Real4_0 _S686 = _S652;
    thread taakit_Real4_0 _S687 = _S685;
    taakit_Real4_0 _S688 = taakit_x2B_0(&_S686, &_S687);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S682);
    thread taakit_Real4_0 _S689 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S690 = taakit_withEmptiness_0(&_S689);
    half _S691 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S692 = _S690;
    taakit_Real4_0 _S693 = taakit_x2A_1(_S691, &_S692);
    thread taakit_Real4_0 _S694 = _S675;
    thread taakit_Real4_0 _S695 = _S693;
    taakit_Real4_0 _S696 = taakit_x2B_0(&_S694, &_S695);
    thread taakit_Real4_0 _S697 = _S678;
    thread taakit_Real4_0 _S698 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S699 = taakit_min_0(&_S697, &_S698);
    thread taakit_Real4_0 _S700 = _S681;
    thread taakit_Real4_0 _S701 = _S547.colors_0[int(8)];
    taakit_Real4_0 _S702 = taakit_max_0(&_S700, &_S701);
    half _S703 = min(_S683, abs(_S547.colors_0[int(8)].w_0));
    taakit_Real4_0 _S704 = taakit_real4_0(_S699.x_0, _S699.y_0, _S699.z_0, saturate(- _S702.w_0));
    taakit_Real4_0 _S705 = taakit_real4_0(_S702.x_0, _S702.y_0, _S702.z_0, saturate(- _S699.w_0));
    thread taakit_Real4_0 _S706 = _S553;
    thread taakit_Real4_0 _S707 = _S688;
    thread taakit_Real4_0 _S708 = _S696;
    thread taakit_Real4_0 _S709 = _S704;
    thread taakit_Real4_0 _S710 = _S705;
    taakit_Neighbourhood_0 _S711 = taakit_Neighbourhood_x24init_0(&_S706, &_S707, &_S708, &_S709, &_S710, translucency_8, _S703, _S702.w_0);
    thread taakit_Neighbourhood_0 _S712 = _S711;
    thread taakit_Geometry_0 _S713 = geometry_3;
    taakit_Surface_0 _S714 = taakit_updateSurface_0(&_S712, &_S713, kernelContext_22);
    thread taakit_Filters_0 _S715 = _S545;
    thread taakit_Neighbourhood_0 _S716 = _S711;
    thread taakit_History_0 _S717 = _S546;
    thread taakit_Geometry_0 _S718 = geometry_3;
    taakit_Features_0 _S719 = taakit_describe_0(_S534, &_S715, &_S716, &_S717, &_S718, _S714.mismatch_0, kernelContext_22);
    thread taakit_Features_0 _S720 = _S719;
    taakit_Decision_0 _S721 = taakit_QualityNetwork_decide_0(&_S720);
    thread taakit_Filters_0 _S722 = _S545;
    thread taakit_Neighbourhood_0 _S723 = _S711;
    thread taakit_History_0 _S724 = _S546;
    thread taakit_Geometry_0 _S725 = geometry_3;
    thread taakit_Decision_0 _S726 = _S721;
    taakit_Blended_0 _S727 = taakit_blend_0(_S534, &_S722, &_S723, &_S724, &_S725, &_S726, kernelContext_22);
    thread taakit_Neighbourhood_0 _S728 = _S711;
    thread taakit_History_0 _S729 = _S546;
    thread taakit_Geometry_0 _S730 = geometry_3;
    thread taakit_Blended_0 _S731 = _S727;
    thread taakit_Surface_0 _S732 = _S714;
    taakit_Resolved_0 _S733 = taakit_finish_0(_S5)msl" R"msl(34, &_S728, &_S729, &_S730, &_S731, &_S732, int(0), kernelContext_22);
    (*_S544)[int(0)] = _S733;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_23)
{
    taakit_resolve_0(features_2, kernelContext_23->velocity_0, kernelContext_23->reactive_0, kernelContext_23->historyColor_0, kernelContext_23->historyMoments_0, kernelContext_23->historySurface_0, kernelContext_23->previousRateMap_0, kernelContext_23->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_23);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S734;
    (&_S734)->screen_0 = screen_1;
    (&_S734)->size_0 = size_2;
    (&_S734)->centre_0 = centre_3;
    (&_S734)->offset_0 = offset_1;
    return _S734;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S735 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S736 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S735.x, _S736.x);
    thread taakit_Mapped_0 mapped_1;
    float _S737;
    if((beyond_1.x) < 0.0f)
    {
        _S737 = _S735.z;
    }
    else
    {
        _S737 = _S735.w;
    }
    float _S738;
    if((beyond_1.y) < 0.0f)
    {
        _S738 = _S736.z;
    }
    else
    {
        _S738 = _S736.w;
    }
    float2 _S739 = float2(_S737, _S738);
    (&mapped_1)->slope_0 = _S739;
    (&mapped_1)->position_5 = float2(_S735.y, _S736.y) + beyond_1 * _S739;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S740;
    (&_S740)->texels_0 = *texels_2;
    (&_S740)->first_0 = first_1;
    return _S740;
}

taakit_Footprint_0 taakit_locate_0(uint _S741, packed_float4 device* _S742, int2 _S743, KernelContext_0 thread* kernelContext_24)
{
    float2 _S744 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S743) + _S744, float2(1.0f) , _S743 + kernelContext_24->constants_0->jitterWhole_0, kernelContext_24->constants_0->jitterRest_0);
    if(!taakit_has_0(_S741, 3U))
    {
        return footprint_1;
    }
    float2 _S745 = kernelContext_24->constants_0->jitter_0;
    float2 _S746 = (&footprint_1)->screen_0 * kernelContext_24->constants_0->inputPerOutput_0 + kernelContext_24->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S741, 2U))
    {
        taakit_Mapped_0 _S747 = taakit_mapThrough_1(_S742, kernelContext_24->constants_0->toScreenX_0, kernelContext_24->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S747.position_5;
        (&footprint_1)->size_0 = _S747.slope_0;
        position_8 = taakit_mapThrough_1(_S742, kernelContext_24->constants_0->toPhysicalX_0, kernelContext_24->constants_0->toPhysicalY_0, _S747.position_5 + _S745).position_5;
    }
    else
    {
        position_8 = _S746;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S744;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S748, uint4 _S749, KernelContext_0 thread* kernelContext_25)
{
    float white_2 = kernelContext_25->constants_0->white_0;
    uint3 _S750 = _S749.xyz;
    float3 color_8 = (as_type<float3>((_S750)));
    float3 _S751 = float3(kernelContext_25->constants_0->workingScale_0) ;
    float3 _S752 = _S751 * color_8;
    float3 _S753;
    if(_S748)
    {
        _S753 = float3(white_2) ;
    }
    else
    {
        _S753 = float3(white_2)  + color_8;
    }
    float4 _S754 = float4(_S752 / _S753, 1.0f);
    uint _S755 = taakit_largest_0(_S750);
    float alpha_1;
    if(_S748)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S756;
    if(_S755 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S756 = true;
    }
    else
    {
        _S756 = (_S749.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S756)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S749.x, 65504.0f), taakit_sanitizeBits_0(_S749.y, 65504.0f), taakit_sanitizeBits_0(_S749.z, 65504.0f)) / float3(white_2) ;
        uint _S757 = _S749.w;
        if((_S757 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S757, 1.0f);
        }
        if(_S748)
        {
            _S753 = c_6;
        }
        else
        {
            _S753 = taakit_compressAny_0(c_6);
        }
        float3 _S758 = min(_S751 * _S753, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S758, alpha_1);
    }
    else
    {
        compressed_0 = _S754;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S759, KernelContext_0 thread* kernelContext_26)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S759))) * kernelContext_26->constants_0->depthToNearness_0.x + kernelContext_26->constants_0->depthToNearness_0.y)));
    uint _S760;
    if(((_S759 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S760 = 0U;
    }
    else
    {
        _S760 = nearness_3;
    }
    return _S760;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S761, int2 _S762, uint4 _S763, uint _S764, KernelContext_0 thread* kernelContext_27)
{
    thread taakit_Texel_0 made_0;
    float4 _S765 = taakit_compressBits_0(taakit_has_0(_S761, 32U), _S763, kernelContext_27);
    (&made_0)->color_0 = half4(_S765);
    uint _S766 = taakit_depthToNearnessBits_0(_S764, kernelContext_27);
    (&made_0)->depthKey_0 = (_S766 & 4294966272U) | uint(_S762.x + int(32) * _S762.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S767, texture2d<float, access::sample> _S768, texture2d<float, access::sample> _S769, sampler _S770, int2 _S771, KernelContext_0 thread* kernelContext_28)
{
    int2 _S772 = taakit_clampToInput_0(_S771, kernelContext_28);
    float2 _S773 = float2(_S772 + kernelContext_28->constants_0->depthOrigin_0);
    float2 low_5 = _S773 * kernelContext_28->constants_0->depthTexel_0;
    float2 high_3 = (_S773 + float2(1.0f) ) * kernelContext_28->constants_0->depthTexel_0;
    float4 _S774 = ((_S769).gather((_S770), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_20 = (as_type<uint4>((_S774)));
    float4 _S775 = ((_S769).gather((_S770), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_6 = (as_type<uint4>((_S775)));
    float4 _S776 = ((_S769).gather((_S770), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S776)));
    float4 _S777 = ((_S769).gather((_S770), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S777)));
    uint3 _S778 = uint3(a_20.w, a_20.z, b_6.z);
    uint _S779 = a_20.x;
    uint _S780 = a_20.y;
    uint _S781 = d_0.z;
    uint3 _S782 = uint3(_S779, _S780, _S781);
    uint3 _S783 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S784 = { half4(0.0h) , 0U };
    int2 _S785 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S786;
    _S786[int(0)] = _S784;
    _S786[int(1)] = _S784;
    _S786[int(2)] = _S784;
    _S786[int(3)] = _S784;
    _S786[int(4)] = _S784;
    _S786[int(5)] = _S784;
    _S786[int(6)] = _S784;
    _S786[int(7)] = _S784;
    _S786[int(8)] = _S784;
    taakit_FetchedSamples_0 _S787 = taakit_FetchedSamples_x24init_0(&_S786, _S785);
    thread taakit_FetchedSamples_0 samples_5 = _S787;
    int2 _S788 = _S771 - int2(int(1)) ;
    int2 _S789 = taakit_clampToInput_0(_S788, kernelContext_28);
    (&samples_5)->first_0 = _S789;
    int _S790 = _S772.y;
    uint3 row_0;
    if((_S789.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S791 = _S789 - (&samples_5)->first_0;
    int2 _S792 = kernelContext_28->constants_0->colorOrigin_0;
    int3 _S793 = int3(_S789 + kernelContext_28->constants_0->colorOrigin_0, int(0));
    uint4 _S794 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S793)).xy), uint(((_S793)).z))))));
    int _S795 = _S772.x;
    uint _S796;
    if((_S789.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(0)];
    }
    taakit_Texel_0 _S797 = taakit_makeTexel_0(_S767, _S791, _S794, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(0)] = _S797;
    int2 _S798 = taakit_clampToInput_0(_S788 + int2(int(1), int(0)), kernelContext_28);
    if((_S798.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S799 = _S798 - (&samples_5)->first_0;
    int3 _S800 = int3(_S798 + _S792, int(0));
    uint4 _S801 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S800)).xy), uint(((_S800)).z))))));
    if((_S798.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(1)];
    }
    taakit_Texel_0 _S802 = taakit_makeTexel_0(_S767, _S799, _S801, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(1)] = _S802;
    int2 _S803 = taakit_clampToInput_0(_S788 + int2(int(2), int(0)), kernelContext_28);
    if((_S803.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S778;
    }
    int2 _S804 = _S803 - (&samples_5)->first_0;
    int3 _S805 = int3(_S803 + _S792, int(0));
    uint4 _S806 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S805)).xy), uint(((_S805)).z))))));
    if((_S803.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(2)];
    }
    taakit_Texel_0 _S807 = taakit_makeTexel_0(_S767, _S804, _S806, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(2)] = _S807;
    int2 _S808 = taakit_clampToInput_0(_S788 + int2(int(0), int(1)), kernelContext_28);
    int2 _S809 = _S808 - (&samples_5)->first_0;
    int3 _S810 = int3(_S808 + _S792, int(0));
    uint4 _S811 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S810)).xy), uint(((_S810)).z))))));
    if((_S808.x) == _S795)
    {
        _S796 = _S780;
    }
    else
    {
        _S796 = _S779;
    }
    taakit_Texel_0 _S812 = taakit_makeTexel_0(_S767, _S809, _S811, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(3)] = _S812;
    int2 _S813 = taakit_clampToInput_0(_S788 + int2(int(1), int(1)), kernelContext_28);
    int3 _S814 = int3(_S813 + _S792, int(0));
    taakit_Texel_0 _S815 = taakit_makeTexel_0(_S767, _S813 - (&samples_5)->first_0, (as_type<uint4>((((_S768).read(vec<uint,2>(((_S814)).xy), uint(((_S814)).z)))))), _S780, kernelContext_28);
    (&samples_5)->texels_0[int(4)] = _S815;
    int2 _S816 = taakit_clampToInput_0(_S788 + int2(int(2), int(1)), kernelContext_28);
    int2 _S817 = _S816 - (&samples_5)->first_0;
    int3 _S818 = int3(_S816 + _S792, int(0));
    uint4 _S819 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S818)).xy), uint(((_S818)).z))))));
    if((_S816.x) == _S795)
    {
        _S796 = _S780;
    }
    else
    {
        _S796 = _S781;
    }
    taakit_Texel_0 _S820 = taakit_makeTexel_0(_S767, _S817, _S819, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(5)] = _S820;
    int2 _S821 = taakit_clampToInput_0(_S788 + int2(int(0), int(2)), kernelContext_28);
    if((_S821.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S822 = _S821 - (&samples_5)->first_0;
    int3 _S823 = int3(_S821 + _S792, int(0));
    uint4 _S824 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S823)).xy), uint(((_S823)).z))))));
    if((_S821.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(0)];
    }
    taakit_Texel_0 _S825 = taakit_makeTexel_0(_S767, _S822, _S824, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(6)] = _S825;
    int2 _S826 = taakit_clampToInput_0(_S788 + int2(int(1), int(2)), kernelContext_28);
    if((_S826.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S827 = _S826 - (&samples_5)->first_0;
    int3 _S828 = int3(_S826 + _S792, int(0));
    uint4 _S829 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S828)).xy), uint(((_S828)).z))))));
    if((_S826.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(1)];
    }
    taakit_Texel_0 _S830 = taakit_makeTexel_0(_S767, _S827, _S829, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(7)] = _S830;
    int2 _S831 = taakit_clampToInput_0(_S788 + int2(int(2), int(2)), kernelContext_28);
    if((_S831.y) == _S790)
    {
        row_0 = _S782;
    }
    else
    {
        row_0 = _S783;
    }
    int2 _S832 = _S831 - (&samples_5)->first_0;
    int3 _S833 = int3(_S831 + _S792, int(0));
    uint4 _S834 = (as_type<uint4>((((_S768).read(vec<uint,2>(((_S833)).xy), uint(((_S833)).z))))));
    if((_S831.x) == _S795)
    {
        _S796 = row_0[int(1)];
    }
    else
    {
        _S796 = row_0[int(2)];
    }
    taakit_Texel_0 _S835 = taakit_makeTexel_0(_S767, _S832, _S834, _S796, kernelContext_28);
    (&samples_5)->texels_0[int(8)] = _S835;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_29)
{
    taakit_Footprint_0 _S836 = taakit_locate_0(features_2, kernelContext_29->rateMap_0, int2(position_9) - kernelContext_29->constants_0->outputOrigin_0, kernelContext_29);
    taakit_FetchedSamples_0 _S837 = taakit_fetchSamples_0(features_2, kernelContext_29->color_2, kernelContext_29->depth_1, kernelContext_29->nearestSampler_0, _S836.centre_0, kernelContext_29);
    thread taakit_FetchedSamples_0 _S838 = _S837;
    thread array<taakit_Footprint_0, int(1)> _S839;
    _S839[int(0)] = _S836;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S838, &_S839, &resolved_2, kernelContext_29);
    return resolved_2[int(0)];
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_9 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float4 surface_4 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_10, float4 moments_9, float4 surface_5, float depth_3)
{
    thread TargetsWithDepth_0 _S840;
    (&_S840)->output_1 = output_2;
    (&_S840)->color_9 = color_10;
    (&_S840)->moments_8 = moments_9;
    (&_S840)->surface_4 = surface_5;
    (&_S840)->depth_2 = depth_3;
    return _S840;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_30;
    (&kernelContext_30)->constants_0 = constants_)msl" R"msl(1;
    (&kernelContext_30)->rateMap_0 = rateMap_1;
    (&kernelContext_30)->color_2 = color_11;
    (&kernelContext_30)->depth_1 = depth_4;
    (&kernelContext_30)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_30)->velocity_0 = velocity_1;
    (&kernelContext_30)->reactive_0 = reactive_2;
    (&kernelContext_30)->historyColor_0 = historyColor_1;
    (&kernelContext_30)->historyMoments_0 = historyMoments_1;
    (&kernelContext_30)->historySurface_0 = historySurface_1;
    (&kernelContext_30)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_30)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S841 = resolveFragment_0(position_10.xy, &kernelContext_30);
    return TargetsWithDepth_x24init_0(_S841.output_0, _S841.color_1, _S841.moments_0, _S841.surface_0, _S841.depth_0);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(1)> threadgroup* tileAxes_0;
    array<half4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
};

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    return _S1;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S2;
    (&_S2)->x_0 = x_1;
    (&_S2)->y_0 = y_1;
    (&_S2)->z_0 = z_1;
    (&_S2)->w_0 = w_1;
    return _S2;
}

taakit_Real4_0 taakit_real4_0(half2 x_2, half2 y_2, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    return taakit_real4_0(half2(_S3.color_1.x, _S4.color_1.x), half2(_S3.color_1.y, _S4.color_1.y), half2(_S3.color_1.z, _S4.color_1.z), half2(_S3.color_1.w, _S4.color_1.w));
}

bool taakit_isCorner_0(int index_2)
{
    bool _S5;
    if((index_2 % int(2)) == int(0))
    {
        _S5 = index_2 != int(4);
    }
    else
    {
        _S5 = false;
    }
    return _S5;
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint2 _S7 = uint2(_S6.depthKey_0) ;
    taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S7.x, _S8.depthKey_0), min(_S7.y, _S8.depthKey_0));
    }
    else
    {
        range_0 = _S7;
    }
    taakit_Texel_0 _S9 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S14.depthKey_0), min(range_0.y, _S14.depthKey_0));
    }
    taakit_Texel_0 _S15 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S15.depthKey_0), min(range_0.y, _S15.depthKey_0));
    }
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S16.depthKey_0), min(range_0.y, _S16.depthKey_0));
    }
    uint _S17 = range_0.x;
    uint _S18;
    if(_S17 <= (_S6.depthKey_0 + 8192U))
    {
        _S18 = _S6.depthKey_0;
    }
    else
    {
        _S18 = _S17;
    }
    return uint2(_S18, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S19;
    (&_S19)->colors_0 = *colors_1;
    (&_S19)->offsetX_0 = offsetX_1;
    (&_S19)->offsetY_0 = offsetY_1;
    return _S19;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S20 = half2(0.0h) ;
    taakit_Real4_0 _S21 = { _S20, _S20, _S20, _S20 };
    thread array<taakit_Real4_0, int(9)> _S22;
    _S22[int(0)] = _S21;
    _S22[int(1)] = _S21;
    _S22[int(2)] = _S21;
    _S22[int(3)] = _S21;
    _S22[int(4)] = _S21;
    _S22[int(5)] = _S21;
    _S22[int(6)] = _S21;
    _S22[int(7)] = _S21;
    _S22[int(8)] = _S21;
    taakit_SampledColors_0 _S23 = taakit_SampledColors_x24init_0(&_S22, _S20, _S20);
    thread taakit_SampledColors_0 sampled_0 = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S32;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S33 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S33.x_0;
    (&sampled_0)->offsetY_0 = _S33.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S34;
    (&_S34)->meanWidth_0 = meanWidth_1;
    (&_S34)->meanGrowth_0 = meanGrowth_1;
    (&_S34)->sharpSlope_0 = sharpSlope_1;
    (&_S34)->sharpCurve_0 = sharpCurve_1;
    (&_S34)->curvature_0 = curvature_1;
    (&_S34)->blurWidth_0 = blurWidth_1;
    (&_S34)->blurGrowth_0 = blurGrowth_1;
    return _S34;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.34619140625h) , half2(0.5634765625h) , half2(0.463134765625h) , half2(0.73388671875h) , half2(1.0h) , half2(0.3369140625h) , half2(0.11865234375h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S35;
    (&_S35)->level_0 = level_2;
    (&_S35)->speed_0 = speed_2;
    (&_S35)->checkpoint_0 = checkpoint_1;
    (&_S35)->mismatch_0 = mismatch_1;
    return _S35;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S36;
    (&_S36)->offsetX_2 = offsetX_3;
    (&_S36)->offsetY_2 = offsetY_3;
    (&_S36)->blurX_0 = blurX_1;
    (&_S36)->blurY_0 = blurY_1;
    (&_S36)->speed_1 = speed_3;
    (&_S36)->slip_0 = slip_1;
    (&_S36)->level_1 = level_3;
    (&_S36)->edge_0 = edge_1;
    (&_S36)->keep_0 = keep_1;
    (&_S36)->distrust_0 = distrust_1;
    (&_S36)->stored_0 = *stored_1;
    (&_S36)->motion_0 = *motion_1;
    (&_S36)->position_0 = *position_1;
    (&_S36)->centreDepth_0 = *centreDepth_1;
    (&_S36)->nearestDepth_0 = *nearestDepth_1;
    return _S36;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S37;
    (&_S37)->colors_2 = *colors_3;
    (&_S37)->moments_2 = moments_3;
    (&_S37)->beside_2 = beside_3;
    (&_S37)->surface_1 = surface_2;
    (&_S37)->place_0 = place_1;
    (&_S37)->measures_0 = measures_1;
    (&_S37)->keep_2 = keep_3;
    (&_S37)->motion_2 = motion_3;
    (&_S37)->position_2 = position_3;
    (&_S37)->nearest_0 = nearest_1;
    return _S37;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S38, float _S39, KernelContext_0 thread* kernelContext_4)
{
    float _S40;
    if(_S39 == 0.0f)
    {
        _S40 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S38, 1.0f));
    }
    else
    {
        _S40 = _S39;
    }
    return float4(_S38, _S40, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S41, float _S42, KernelContext_0 thread* kernelContext_5)
{
    float4 _S43 = taakit_pointAt_0(_S41, _S42, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S43);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S43), dot(kernelContext_5->constants_0->motionY_0, _S43)) - _S41 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S44, texture2d<float, access::sample> _S45, float2 _S46, int2 _S47, uint _S48, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S48);
    float2 _S49 = taakit_cameraMotion_0(_S46, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S44, 4U))
    {
        return _S49;
    }
    int3 _S50 = int3(_S47 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S48), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S45).read(vec<uint,2>(((_S50)).xy), uint(((_S50)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S44, 8U))
    {
        return written_0;
    }
    uint _S51 = bits_0.x;
    bool sentinel_0;
    if((_S51 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S51))) / kernelContext_6->constants_0->veloc)msl" R"msl(itySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S49, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S49 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S52;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S52 = float2(1.0e+06f) ;
    }
    else
    {
        _S52 = motion_4;
    }
    return _S52;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S53 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S54 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S53.x, _S54.x);
    thread taakit_Mapped_0 mapped_0;
    float _S55;
    if((beyond_0.x) < 0.0f)
    {
        _S55 = _S53.z;
    }
    else
    {
        _S55 = _S53.w;
    }
    float _S56;
    if((beyond_0.y) < 0.0f)
    {
        _S56 = _S54.z;
    }
    else
    {
        _S56 = _S54.w;
    }
    float2 _S57 = float2(_S55, _S56);
    (&mapped_0)->slope_0 = _S57;
    (&mapped_0)->position_5 = float2(_S53.y, _S54.y) + beyond_0 * _S57;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S58, packed_float4 device* _S59, const taakit_Footprint_0 thread* _S60, float2 _S61, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S60->screen_0 + _S61;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S58, 2U))
    {
        taakit_Mapped_0 _S62 = taakit_mapThrough_0(_S59, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S62.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S60->size_0;
        (&source_0)->position_4 = _S62.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S63, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S63, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, texture2d<float, access::sample> _S68, packed_float4 device* _S69, sampler _S70, float2 _S71, array<float4, int(5)> thread* _S72, KernelContext_0 thread* kernelContext_9)
{
    float2 _S73 = float2(1.0f) ;
    float2 before_0 = max(_S71 - _S73, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S71 + _S73, kernelContext_9->constants_0->lastHistory_0);
    float _S74 = _S71.y;
    float2 _S75 = float2(before_0.x, _S74);
    float2 _S76 = float2(after_0.x, _S74);
    float _S77 = _S71.x;
    float2 _S78 = float2(_S77, before_0.y);
    float2 _S79 = float2(_S77, after_0.y);
    float2 _S80 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S81 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S66).sample((_S70), (_S71 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S82 = max(uint4(int4(int(0)) ), bits_3);
    (*_S72)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S66).sample((_S70), (_S75 * _S80 + _S81), level((0.0f)))))));
    uint4 _S83 = max(_S82, bits_4);
    (*_S72)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S66).sample((_S70), (_S76 * _S80 + _S81), level((0.0f)))))));
    uint4 _S84 = max(_S83, bits_5);
    (*_S72)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S66).sample((_S70), (_S78 * _S80 + _S81), level((0.0f)))))));
    uint4 _S85 = max(_S84, bits_6);
    (*_S72)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S66).sample((_S70), (_S79 * _S80 + _S81), level((0.0f)))))));
    uint4 most_0 = max(_S85, bits_7);
    (*_S72)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S86, texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, packed_float4 device* _S91, sampler _S92, texture2d<float, access::sample> _S93, float2 _S94, KernelContext_0 thread* kernelContext_10)
{
    return ((_S93).sample((_S92), (_S94 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S95, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S95, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S96;
    if(bits_8 > 2139095040U)
    {
        _S96 = 0U;
    }
    else
    {
        _S96 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S96)));
}

float taakit_levelOf_0(uint _S97, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S97);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_0.x + texels_0.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, packed_float4 device* _S104, sampler _S105, const taakit_Footprint_0 thread* _S106, uint2 _S107, int2 _S108, KernelContext_0 thread* kernelContext_13)
{
    float4 _S109 = float4(0.0f) ;
    float2 _S110 = float2(0.0f) ;
    thread array<float4, int(5)> _S111;
    _S111[int(0)] = _S109;
    _S111[int(1)] = _S109;
    _S111[int(2)] = _S109;
    _S111[int(3)] = _S109;
    _S111[int(4)] = _S109;
    taakit_Fetched_0 _S112 = taakit_Fetched_x24init_0(&_S111, _S109, _S109, _S109, _S109, _S109, 0.0f, _S110, _S110, 0U);
    thread taakit_Fetched_0 fetched_0 = _S112;
    uint _S113 = _S107.x;
    (&fetched_0)->nearest_0 = _S113;
    float2 _S114 = _S106->screen_0;
    float2 _S115 = taakit_findMotion_0(_S98, _S99, _S106->screen_0, _S108, _S113, kernelContext_13);
    float2 _S116 = taakit_tame_0(_S115);
    (&fetched_0)->motion_2 = _S116;
    uint _S117 = _S107.y;
    float2 _S118 = taakit_findMotion_0(_S98, _S99, _S114, _S108, _S117, kernelContext_13);
    taakit_Source_0 _S119 = taakit_locateInHistory_0(_S98, _S104, _S106, _S116, kernelContext_13);
    float2 _S120 = taakit_clampToHistory_0(_S119.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S120;
    bool _S121 = taakit_fetchColors_0(_S99, _S100, _S101, _S102, _S103, _S104, _S105, _S120, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S122 = taakit_tap_0(_S99, _S100, _S101, _S102, _S103, _S104, _S105, _S102, _S120, kernelContext_13);
    (&fetched_0)->moments_2 = _S122;
    float _S123;
    if((_S119.inside_0) & _S121)
    {
        _S123 = _S119.density_0;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S123;
    if(taakit_has_0(_S98, 16U))
    {
        int2 _S124 = taakit_clampToInput_0(_S106->centre_0, kernelContext_13);
        int3 _S125 = int3(_S124 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S100).read(vec<uint,2>(((_S125)).xy), uint(((_S125)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S98, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S126 = taakit_levelOf_0(_S113, kernelContext_13);
    (&fetched_0)->place_0 = float4(_S106->offset_0 * scale_0, _S120 - floor(_S120));
    float _S127 = taakit_speedOf_0((&fetched_0)->motion_2, _S106);
    float _S128 = taakit_speedOf_0(_S118 - (&fetched_0)->motion_2, _S106);
    float _S129 = taakit_levelOf_0(_S117, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S127, _S128, _S126, _S126 - _S129);
    return fetched_0;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_2, int lane_2, int index_3, KernelContext_0 thread* kernelContext_14)
{
    int at_1 = this_2->starts_0[lane_2] + index_3 / int(3) * this_2->stride_0 + index_3 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_14->tileColor_0)[at_1], (*kernelContext_14->tileDepthKey_0)[at_1]);
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S130;
    int _S131;
    if(chosen_0[int(0)])
    {
        _S131 = int(65535);
    }
    else
    {
        _S131 = int(0);
    }
    uint _S132 = uint(_S131);
    uint _S133;
    if(chosen_0[int(1)])
    {
        _S133 = 4294901760U;
    }
    else
    {
        _S133 = 0U;
    }
    uint _S134 = _S132 | _S133;
    (&_S130)->bits_9 = _S134;
    return _S130;
}

half2 taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S135 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S135 & 65535U)), as_type<half>(ushort((_S135 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S136 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S136, c_0 > (float3(0.8888888955116272f) ))) / (_S136 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S137 = float3(1.0f) ;
    float3 _S138 = float3(9.0f) ;
    return low_1 / (_S137 + low_1) + select(float3(0.0f) , log((_S137 + c_1) / _S138) / _S138, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S139, float4 _S140, KernelContext_0 thread* kernelContext_15)
{
    float3 _S141 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S140.xyz * _S141 / float3(max(1.0f - _S140.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S139)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S141 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S142, array<taakit_Real4_0, int(5)> thread* _S143, KernelContext_0 thread* kernelContext_16)
{
    bool _S144 = taakit_has_0(_S142, 32U);
    float3 _S145 = taakit_exposureGain_0(_S144, float4(float((*_S143)[int(0)].x_0[int(0)]), float((*_S143)[int(0)].y_0[int(0)]), float((*_S143)[int(0)].z_0[int(0)]), float((*_S143)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S146 = float3(65504.0f) ;
    float4 _S147 = float4(min(_S145, _S146), 1.0f);
    gains_0[int(0)] = _S147;
    float3 _S148 = taakit_exposureGain_0(_S144, float4(float((*_S143)[int(0)].x_0[int(1)]), float((*_S143)[int(0)].y_0[int(1)]), float((*_S143)[int(0)].z_0[int(1)]), float((*_S143)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S149 = float4(min(_S148, _S146), 1.0f);
    gains_0[int(1)] = _S149;
    half4 a_2 = half4(_S147);
    half4 b_2 = half4(_S149);
    taakit_Real4_0 _S150 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S151 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(0)])->x_0, _S150.y_0 * (&(*_S143)[int(0)])->y_0, _S150.z_0 * (&(*_S143)[int(0)])->z_0, (&(*_S143)[int(0)])->w_0);
    thread taakit_Real4_0 _S153 = _S151;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S143)[int(0)] = _S154;
    thread taakit_Real4_0 _S155 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(1)])->x_0, _S150.y_0 * (&(*_S143)[int(1)])->y_0, _S150.z_0 * (&(*_S143)[int(1)])->z_0, (&(*_S143)[int(1)])->w_0);
    thread taakit_Real4_0 _S156 = _S151;
    taakit_Real4_0 _S157 = taakit_min_0(&_S155, &_S156);
    (*_S143)[int(1)] = _S157;
    thread taakit_Real4_0 _S158 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(2)])->x_0, _S150.y_0 * (&(*_S143)[int(2)])->y_0, _S150.z_0 * (&(*_S143)[int(2)])->z_0, (&(*_S143)[int(2)])->w_0);
    thread taakit_Real4_0 _S159 = _S151;
    taakit_Real4_0 _S160 = taakit_min_0(&_S158, &_S159);
    (*_S143)[int(2)] = _S160;
    thread taakit_Real4_0 _S161 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(3)])->x_0, _S150.y_0 * (&(*_S143)[int(3)])->y_0, _S150.z_0 * (&(*_S143)[int(3)])->z_0, (&(*_S143)[int(3)])->w_0);
    thread taakit_Real4_0 _S162 = _S151;
    taakit_Real4_0 _S163 = taakit_min_0(&_S161, &_S162);
    (*_S143)[int(3)] = _S163;
    thread taakit_Real4_0 _S164 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(4)])->x_0, _S150.y_0 * (&(*_S143)[int(4)])->y_0, _S150.z_0 * (&(*_S143)[int(4)])->z_0, (&(*_S143)[int(4)])->w_0);
    thread taakit_Real4_0 _S165 = _S151;
    taakit_Real4_0 _S166 = taakit_min_0(&_S164, &_S165);
    (*_S143)[int(4)] = _S166;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S167 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S168 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S169 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S170 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S167, _S168, _S169, _S170);
}

taakit_Real4_0 taakit_)msl" R"msl(texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S171;
    (&_S171)->uncertainty_0 = uncertainty_1;
    (&_S171)->translucency_0 = translucency_1;
    (&_S171)->memory0_0 = memory0_1;
    (&_S171)->memory1_0 = memory1_1;
    return _S171;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S172;
    (&_S172)->color_4 = *color_5;
    (&_S172)->steps_0 = *steps_1;
    (&_S172)->moments_1 = *moments_4;
    (&_S172)->beside_1 = *beside_4;
    return _S172;
}

taakit_History_0 taakit_reproject_0(uint _S173, texture2d<float, access::sample> _S174, texture2d<float, access::sample> _S175, texture2d<float, access::sample> _S176, texture2d<float, access::sample> _S177, texture2d<float, access::sample> _S178, packed_float4 device* _S179, sampler _S180, const TileSamples_0 thread* _S181, const array<taakit_Footprint_0, int(2)> thread* _S182, taakit_Geometry_0 thread* _S183, KernelContext_0 thread* kernelContext_17)
{
    half2 _S184 = half2(0.0h) ;
    float2 _S185 = float2(0.0f) ;
    thread taakit_Surface_0 _S186 = taakit_Surface_x24init_0(_S184, _S184, _S184, _S184);
    thread array<float2, int(2)> _S187;
    _S187[int(0)] = _S185;
    _S187[int(1)] = _S185;
    thread array<float2, int(2)> _S188;
    _S188[int(0)] = _S185;
    _S188[int(1)] = _S185;
    thread array<uint, int(2)> _S189;
    _S189[int(0)] = 0U;
    _S189[int(1)] = 0U;
    thread array<uint, int(2)> _S190;
    _S190[int(0)] = 0U;
    _S190[int(1)] = 0U;
    taakit_Geometry_0 _S191 = taakit_Geometry_x24init_0(_S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, &_S186, &_S187, &_S188, &_S189, &_S190);
    *_S183 = _S191;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint2 _S192 = taakit_depthRange_0(_S181, int(0), kernelContext_17);
    int2 _S193 = TileSamples_corner_0(_S181);
    taakit_Fetched_0 _S194 = taakit_fetch_0(_S173, _S174, _S175, _S176, _S177, _S178, _S179, _S180, &(*_S182)[int(0)], _S192, _S193, kernelContext_17);
    each_0[int(0)] = _S194;
    _S183->keep_0.x = half((&each_0[int(0)])->keep_2);
    _S183->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S183->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S195 = TileSamples_texel_1(_S181, int(0), int(4), kernelContext_17);
    _S183->centreDepth_0[int(0)] = _S195.depthKey_0;
    _S183->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint2 _S196 = taakit_depthRange_0(_S181, int(1), kernelContext_17);
    taakit_Fetched_0 _S197 = taakit_fetch_0(_S173, _S174, _S175, _S176, _S177, _S178, _S179, _S180, &(*_S182)[int(1)], _S196, _S193, kernelContext_17);
    each_0[int(1)] = _S197;
    _S183->keep_0.y = half((&each_0[int(1)])->keep_2);
    _S183->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S183->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S198 = TileSamples_texel_1(_S181, int(1), int(4), kernelContext_17);
    _S183->centreDepth_0[int(1)] = _S198.depthKey_0;
    _S183->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S199 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S200 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S183->offsetX_2 = _S199.x_0;
    _S183->offsetY_2 = _S199.y_0;
    half2 _S201 = _S199.z_0;
    _S183->blurX_0 = _S199.z_0 - _S201 * _S201;
    half2 _S202 = _S199.w_0;
    _S183->blurY_0 = _S199.w_0 - _S202 * _S202;
    _S183->speed_1 = _S200.x_0;
    _S183->slip_0 = _S200.y_0;
    _S183->level_1 = _S200.z_0;
    _S183->edge_0 = _S200.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S203 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S204 = taakit_surfaceOf_0(&_S203);
    _S183->stored_0 = _S204;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    half4 b_6 = half4((&each_0[int(1)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(half2(a_6.x, b_6.x), half2(a_6.y, b_6.y), half2(a_6.z, b_6.z), half2(a_6.w, b_6.w));
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    half4 b_7 = half4((&each_0[int(1)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(half2(a_7.x, b_7.x), half2(a_7.y, b_7.y), half2(a_7.z, b_7.z), half2(a_7.w, b_7.w));
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    half4 b_8 = half4((&each_0[int(1)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(half2(a_8.x, b_8.x), half2(a_8.y, b_8.y), half2(a_8.z, b_8.z), half2(a_8.w, b_8.w));
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    half4 b_9 = half4((&each_0[int(1)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(half2(a_9.x, b_9.x), half2(a_9.y, b_9.y), half2(a_9.z, b_9.z), half2(a_9.w, b_9.w));
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    half4 b_10 = half4((&each_0[int(1)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(half2(a_10.x, b_10.x), half2(a_10.y, b_10.y), half2(a_10.z, b_10.z), half2(a_10.w, b_10.w));
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    half4 b_11 = half4((&each_0[int(1)])->moments_2);
    taakit_Real4_0 _S205 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S206 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S183->keep_0) == (half2(0.0h) ));
    if(taakit_has_0(_S173, 18U))
    {
        half2 _S207 = half2(1.0h)  - _S183->keep_0;
        thread taakit_Choice_0 _S208 = dropped_0;
        half2 _S209 = taakit_Choice_between_0(&_S208, _S184, _S207);
        _S183->distrust_0 = _S209;
    }
    uint _S210 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S210 != 0U))
        {
            taakit_expose_0(_S173, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S211 = taakit_colorAt_0(_S181, int(4), kernelContext_17);
        thread taakit_Real4_0 _S212 = _S211;
        taakit_Real4_0 _S213 = taakit_withEmptiness_0(&_S212);
        half2 _S214 = half2(1.0h) ;
        half2 _S215 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S214, _S184, _S215, _S215);
        thread taakit_Choice_0 _S216 = dropped_0;
        thread taakit_Real4_0 _S217 = _S213;
        thread taakit_Real4_0 _S218 = colors_4[int(0)];
        taakit_Real4_0 _S219 = taakit_Choice_between_1(&_S216, &_S217, &_S218);
        colors_4[int(0)] = _S219;
        thread taakit_Choice_0 _S220 = dropped_0;
        thread taakit_Real4_0 _S221 = _S213;
        thread taakit_Real4_0 _S222 = colors_4[int(1)];
        taakit_Real4_0 _S223 = taakit_Choice_between_1(&_S220, &_S221, &_S222);
        colors_4[int(1)] = _S223;
        thread taakit_Choice_0 _S224 = dropped_0;
        thread taakit_Real4_0 _S225 = _S213;
        thread taakit_Real4_0 _S226 = colors_4[int(2)];
        taakit_Real4_0 _S227 = taakit_Choice_between_1(&_S224, &_S225, &_S226);
        colors_4[int(2)] = _S227;
        thread taakit_Choice_0 _S228 = dropped_0;
        thread taakit_Real4_0 _S229 = _S213;
        thread taakit_Real4_0 _S230 = colors_4[int(3)];
        taakit_Real4_0 _S231 = taakit_Choice_between_1(&_S228, &_S229, &_S230);
        colors_4[int(3)] = _S231;
        thread taakit_Choice_0 _S232 = dropped_0;
        thread taakit_Real4_0 _S233 = _S213;
        thread taakit_Real4_0 _S234 = colors_4[int(4)];
        taakit_Real4_0 _S235 = taakit_Choice_between_1(&_S232, &_S233, &_S234);
        colors_4[int(4)] = _S235;
        thread taakit_Choice_0 _S236 = dropped_0;
        thread taakit_Real4_0 _S237 = fresh_0;
        thread taakit_Real4_0 _S238 = _S205;
        taakit_Real4_0 _S239 = taakit_Choice_between_1(&_S236, &_S237, &_S238);
        thread taakit_Choice_0 _S240 = dropped_0;
        thread taakit_Real4_0 _S241 = fresh_0;
        thread taakit_Real4_0 _S242 = _S206;
        taakit_Real4_0 _S243 = taakit_Choice_between_1(&_S240, &_S241, &_S242);
        taakit_Real4_0 _S244 = taakit_real4_0(_S183->level_1, _S183->speed_1, _S184, _S214);
        thread taakit_Surface_0 _S245 = _S183->stored_0;
        taakit_Real4_0 _S246 = taakit_texelOf_0(&_S245);
        thread taakit_Choice_0 _S247 = dropped_0;
        thread taakit_Real4_0 _S248 = _S244;
        thread taakit_Real4_0 _S249 = _S246;
        taakit_Real4_0 _S250 = taakit_Choice_between_1(&_S247, &_S248, &_S249);
        thread taakit_Real4_0 _S251 = _S250;
        taakit_Surface_0 _S252 = taakit_surfaceOf_0(&_S251);
        _S183->stored_0 = _S252;
        thread taakit_Choice_0 _S253 = dropped_0;
        half2 _S254 = taakit_Choice_between_0(&_S253, _S184, _S183->blurX_0);
        _S183->blurX_0 = _S254;
        thread taakit_Choice_0 _S255 = dropped_0;
        half2 _S256 = taakit_Choice_between_0(&_S255, _S184, _S183->blurY_0);
        _S183->blurY_0 = _S256;
        thread taakit_Choice_0 _S257 = dropped_0;
        half2 _S258 = taakit_Choice_between_0(&_S257, _S184, _S183->keep_0);
        _S183->keep_0 = _S258;
        moments_5 = _S239;
        beside_5 = _S243;
    }
    else
    {
        moments_5 = _S205;
        beside_5 = _S206;
    }
    taakit_Real4_0 _S259 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S260 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S261 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S262 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S263 = moments_5;
    taakit_Moments_0 _S264 = taakit_momentsOf_0(&_S263);
    thread taakit_Real4_0 _S265 = beside_5;
    taakit_Moments_0 _S266 = taakit_momentsOf_0(&_S265);
    thread taakit_Real4_0 _S267 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S268;
    _S268[int(0)] = _S259;
    _S268[int(1)] = _S260;
    _S268[int(2)] = _S261;
    _S268[int(3)] = _S262;
    thread taakit_Moments_0 _S269 = _S264;
    thread taakit_Moments_0 _S270 = _S266;
    taakit_History_0 _S271 = taakit_History_x24init_0(&_S267, &_S268, &_S269, &_S270);
    return _S271;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S272 = half2(0.5h) ;
    thread taakit_Real4_0 _S273 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S274 = taakit_x2A_0(_S272, &_S273);
    return _S274;
}

taakit_Real4_0 taakit_x2A_1(half2 a_14, const taakit_Real4_0 thread* b_14)
{
    return taakit_real4_0(a_14 * b_14->x_0, a_14 * b_14->y_0, a_14 * b_14->z_0, a_14 * b_14->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(a_15->x_0 + b_15->x_0, a_15->y_0 + b_15->y_0, a_15->z_0 + b_15->z_0, a_15->w_0 + b_15->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    return taakit_real4_0(max(a_16->x_0, b_16->x_0), max(a_16->y_0, b_16->y_0), max(a_16->z_0, b_16->z_0), max(a_16->w_0, b_16->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S275;
    (&_S275)->centre_1 = *centre_2;
    (&_S275)->sharp_0 = *sharp_1;
    (&_S275)->mean_0 = *mean_1;
    (&_S275)->low_2 = *low_3;
    (&_S275)->high_0 = *high_1;
    (&_S275)->translucency_2 = translucency_3;
    (&_S275)->lowAlpha_0 = lowAlpha_1;
    (&_S275)->highAlpha_0 = highAlpha_1;
    return _S275;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    half2 _S276 = half2(half(kernelContext_18->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S276, half2(0.5498046875h)  * _S276, half2(0.1500244140625h)  * _S276, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_17)
{
    return a_18->x_0 * b_17->x_0 + a_18->y_0 * b_17->y_0 + a_18->z_0 * b_17->z_0 + a_18->w_0 * b_17->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S277 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S278 = _S277;
    half2 _S279 = taakit_dot_0(&_S278, &around_0->mean_0);
    return max(_S279, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S280, const taakit_Geometry_0 thread* _S281, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S282 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S283 = _S282;
    half2 _S284 = taakit_brightnessOf_0(&_S283, _S280);
    half2 lightness_0 = saturate(sqrt(_S284));
    bool2 between_0 = bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S281->level_1, _S281->speed_1, select(lightness_0, (&_S281->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S281->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , b)msl" R"msl(ool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) ), (&_S281->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S285, KernelContext_0 thread* kernelContext_20)
{
    half2 _S286;
    if(taakit_has_0(_S285, 1U))
    {
        _S286 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S286 = half2(0.0h) ;
    }
    return _S286;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S287 = half2(0.5h) ;
    half2 _S288 = width_0 - geometry_0->blurX_0;
    half2 _S289 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S290 = taakit_real4_0(_S288, _S288, _S289, _S289);
    taakit_Real4_0 _S291 = taakit_x2A_1(_S287, &_S290);
    return _S291;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 _S292 = half2(-1.0h) ;
    half2 _S293 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_1->offsetX_2, _S292, _S293);
    half2 y_4 = clamp(geometry_1->offsetY_2, _S292, _S293);
    half2 _S294 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S294), filters_1->curvature_0 * (y_4 * y_4 - _S294));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S295 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S296 = _S295;
    taakit_Real4_0 _S297 = taakit_min_0(&_S296, high_2);
    return _S297;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S298;
    (&_S298)->values_0 = *values_1;
    return _S298;
}

taakit_Features_0 taakit_describe_0(uint _S299, const taakit_Filters_0 thread* _S300, const taakit_Neighbourhood_0 thread* _S301, const taakit_History_0 thread* _S302, const taakit_Geometry_0 thread* _S303, half2 _S304, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S305 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S306 = _S305;
    taakit_Real4_0 _S307 = taakit_abs_0(&_S306);
    half2 _S308 = taakit_upscaleOf_0(_S299, kernelContext_21);
    thread taakit_Real4_0 _S309 = _S305;
    half2 _S310 = taakit_brightnessOf_0(&_S309, _S301);
    half2 _S311 = half2(0.5h) ;
    half2 gain_1 = _S311 * rsqrt(_S310);
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S312 = _S305;
    half2 _S313 = taakit_dot_0(&_S312, &_S302->steps_0[int(0)]);
    thread taakit_Real4_0 _S314 = _S305;
    half2 _S315 = taakit_dot_0(&_S314, &_S302->steps_0[int(1)]);
    thread taakit_Real4_0 _S316 = _S305;
    half2 _S317 = taakit_dot_0(&_S316, &_S302->steps_0[int(2)]);
    thread taakit_Real4_0 _S318 = _S305;
    half2 _S319 = taakit_dot_0(&_S318, &_S302->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S313, _S315, _S317, _S319);
    half2 _S320 = (&_S302->color_4)->x_0;
    half2 _S321 = (&_S302->color_4)->y_0;
    half2 _S322 = (&_S302->color_4)->z_0;
    half2 _S323 = (&_S302->color_4)->w_0;
    taakit_Real4_0 _S324 = taakit_real4_0((&_S301->mean_0)->x_0 - (&_S302->color_4)->x_0, (&_S301->mean_0)->y_0 - (&_S302->color_4)->y_0, (&_S301->mean_0)->z_0 - (&_S302->color_4)->z_0, (&_S301->mean_0)->w_0 - (&_S302->color_4)->w_0);
    taakit_Real4_0 _S325 = taakit_real4_0((&_S301->high_0)->x_0 - (&_S301->low_2)->x_0, (&_S301->high_0)->y_0 - (&_S301->low_2)->y_0, (&_S301->high_0)->z_0 - (&_S301->low_2)->z_0, (&_S301->high_0)->w_0 - (&_S301->low_2)->w_0);
    thread taakit_Real4_0 _S326 = _S307;
    thread taakit_Real4_0 _S327 = _S325;
    half2 _S328 = taakit_dot_0(&_S326, &_S327);
    half2 contrast_0 = _S328 * gain_1;
    taakit_Real4_0 _S329 = taakit_real4_0((&_S301->centre_1)->x_0 - (&_S301->mean_0)->x_0, (&_S301->centre_1)->y_0 - (&_S301->mean_0)->y_0, (&_S301->centre_1)->z_0 - (&_S301->mean_0)->z_0, (&_S301->centre_1)->w_0 - (&_S301->mean_0)->w_0);
    thread taakit_Real4_0 _S330 = _S305;
    thread taakit_Real4_0 _S331 = _S329;
    half2 _S332 = taakit_dot_0(&_S330, &_S331);
    thread taakit_Real4_0 _S333 = _S305;
    thread taakit_Real4_0 _S334 = _S324;
    half2 _S335 = taakit_dot_0(&_S333, &_S334);
    taakit_Real4_0 _S336 = taakit_blurWeights_0(_S300, _S308, _S303);
    thread taakit_Real4_0 _S337 = _S336;
    thread taakit_Real4_0 _S338 = steps_2;
    half2 _S339 = taakit_dot_0(&_S337, &_S338);
    half2 drift_0 = _S335 - _S339;
    half2 _S340 = _S335 + _S332;
    taakit_Real4_0 _S341 = taakit_predictionWeights_0(_S300, _S303);
    thread taakit_Real4_0 _S342 = _S341;
    thread taakit_Real4_0 _S343 = steps_2;
    half2 _S344 = taakit_dot_0(&_S342, &_S343);
    half2 surprise_0 = _S340 - _S344;
    half2 reach_0 = max(abs(_S303->offsetX_2), abs(_S303->offsetY_2));
    half2 _S345 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S346 = half2(half(kernelContext_21->constants_0->cycle_0)) ;
    half2 _S347 = half2(2.0h) ;
    half2 _S348 = min(_S303->offsetX_2 * _S303->offsetX_2 + _S303->offsetY_2 * _S303->offsetY_2, _S347);
    half2 _S349;
    if(taakit_has_0(_S299, 1U))
    {
        _S349 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S349 = half2(0.0h) ;
    }
    half2 _S350 = _S303->distrust_0;
    half2 _S351 = _S303->blurX_0 + _S303->blurY_0;
    half2 _S352 = _S303->speed_1;
    half2 _S353 = log2(_S303->speed_1 + half2(0.00050020217895508h) );
    half2 _S354 = half2(2.0h) ;
    half2 _S355 = taakit_logarithm_0(_S354 * _S303->slip_0);
    half2 _S356 = taakit_logarithm_0(half2(8.0h)  * _S303->edge_0);
    half2 _S357 = log2(min(_S310, _S347));
    half2 _S358 = taakit_logarithm_0(_S311 * contrast_0);
    half2 _S359 = taakit_logarithm_0(abs(_S332) * gain_1);
    taakit_Real4_0 _S360 = taakit_x2B_0(&_S301->low_2, &_S301->high_0);
    thread taakit_Real4_0 _S361 = _S305;
    thread taakit_Real4_0 _S362 = _S360;
    half2 _S363 = taakit_dot_0(&_S361, &_S362);
    thread taakit_Real4_0 _S364 = _S305;
    half2 _S365 = taakit_dot_0(&_S364, &_S301->mean_0);
    half2 _S366 = taakit_logarithm_0(abs(_S363 - _S354 * _S365) * gain_1);
    taakit_Real4_0 _S367 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S368 = steps_2;
    taakit_Real4_0 _S369 = taakit_abs_0(&_S368);
    thread taakit_Real4_0 _S370 = _S367;
    thread taakit_Real4_0 _S371 = _S369;
    half2 _S372 = taakit_dot_0(&_S370, &_S371);
    half2 _S373 = taakit_logarithm_0(_S372);
    half2 _S374 = (&_S302->moments_1)->uncertainty_0;
    half2 _S375 = (&_S302->moments_1)->memory0_0;
    half2 _S376 = (&_S302->moments_1)->memory1_0;
    half2 _S377 = abs((&_S302->moments_1)->memory0_0 - _S311);
    thread taakit_Real4_0 _S378 = _S324;
    taakit_Real4_0 _S379 = taakit_abs_0(&_S378);
    thread taakit_Real4_0 _S380 = _S307;
    thread taakit_Real4_0 _S381 = _S379;
    half2 _S382 = taakit_dot_0(&_S380, &_S381);
    half2 _S383 = taakit_logarithm_0(_S382 * strict_0);
    taakit_Real4_0 _S384 = taakit_clamp_0(&_S302->color_4, &_S301->low_2, &_S301->high_0);
    thread taakit_Real4_0 _S385 = taakit_real4_0(_S384.x_0 - _S320, _S384.y_0 - _S321, _S384.z_0 - _S322, _S384.w_0 - _S323);
    taakit_Real4_0 _S386 = taakit_abs_0(&_S385);
    thread taakit_Real4_0 _S387 = _S307;
    thread taakit_Real4_0 _S388 = _S386;
    half2 _S389 = taakit_dot_0(&_S387, &_S388);
    half2 _S390 = taakit_logarithm_0(_S389 * strict_0);
    half2 _S391 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S392 = saturate(_S311 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S347) + half2(0.0200042724609375h) ));
    half2 _S393 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S394 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S395 = saturate(_S311 + half2(16.0h)  * ((&_S303->stored_0)->level_0 - _S303->level_1));
    half2 _S396 = taakit_logarithm_0(abs((&_S303->stored_0)->speed_0 - _S352));
    thread array<half2, int(31)> _S397;
    _S397[int(0)] = _S345;
    _S397[int(1)] = _S346;
    _S397[int(2)] = _S308;
    _S397[int(3)] = _S348;
    _S397[int(4)] = _S349;
    _S397[int(5)] = _S350;
    _S397[int(6)] = _S351;
    _S397[int(7)] = _S353;
    _S397[int(8)] = _S355;
    _S397[int(9)] = _S356;
    _S397[int(10)] = _S357;
    _S397[int(11)] = _S358;
    _S397[int(12)] = _S359;
    _S397[int(13)] = _S366;
    _S397[int(14)] = _S373;
    _S397[int(15)] = _S374;
    _S397[int(16)] = _S375;
    _S397[int(17)] = _S376;
    _S397[int(18)] = _S377;
    _S397[int(19)] = _S383;
    _S397[int(20)] = _S390;
    _S397[int(21)] = _S391;
    _S397[int(22)] = _S392;
    _S397[int(23)] = _S393;
    _S397[int(24)] = _S394;
    _S397[int(25)] = _S395;
    _S397[int(26)] = _S396;
    _S397[int(27)] = _S304;
    _S397[int(28)] = (&_S302->beside_1)->uncertainty_0;
    _S397[int(29)] = (&_S302->beside_1)->memory0_0;
    _S397[int(30)] = (&_S302->beside_1)->memory1_0;
    taakit_Features_0 _S398 = taakit_Features_x24init_0(&_S397);
    return _S398;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S399;
    (&_S399)->forget_0 = forget_1;
    (&_S399)->sampleWeight_0 = sampleWeight_1;
    (&_S399)->clip_0 = clip_1;
    (&_S399)->follow_0 = follow_1;
    (&_S399)->restore_0 = restore_1;
    (&_S399)->interpolate_0 = interpolate_1;
    (&_S399)->soften_0 = soften_1;
    (&_S399)->target0_0 = target0_1;
    (&_S399)->rate0_0 = rate0_1;
    (&_S399)->target1_0 = target1_1;
    (&_S399)->rate1_0 = rate1_1;
    return _S399;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S400 = half2(0.0897216796875h) ;
    half2 h0_0 = saturate(half2(0.73388671875h)  - half2(0.387451171875h)  * features_1->values_0[int(2)] - half2(1.283203125h)  * features_1->values_0[int(5)] + half2(0.073486328125h)  * features_1->values_0[int(8)] - _S400 * features_1->values_0[int(10)] + _S400 * features_1->values_0[int(12)] + half2(0.10748291015625h)  * features_1->values_0[int(14)] - half2(0.0963134765625h)  * features_1->values_0[int(21)] - half2(0.0960693359375h)  * features_1->values_0[int(24)]);
    half2 h2_0 = saturate(half2(0.31689453125h)  + half2(0.06158447265625h)  * features_1->values_0[int(7)] + half2(0.05303955078125h)  * features_1->values_0[int(8)] - half2(0.1429443359375h)  * features_1->values_0[int(12)] - half2(0.9111328125h)  * features_1->values_0[int(15)] - half2(0.67578125h)  * features_1->values_0[int(17)] - half2(0.1065673828125h)  * features_1->values_0[int(20)]);
    half2 h3_0 = saturate(half2(-0.66455078125h)  - half2(0.164306640625h)  * features_1->values_0[int(0)] - half2(0.1121826171875h)  * features_1->values_0[int(20)]);
    half2 h4_0 = saturate(half2(0.9697265625h)  + half2(0.046478271484375h)  * features_1->values_0[int(12)] + half2(0.078857421875h)  * features_1->values_0[int(14)] - half2(0.08441162109375h)  * features_1->values_0[int(19)] + half2(0.09222412109375h)  * features_1->values_0[int(20)] - half2(0.07183837890625h)  * features_1->values_0[int(23)]);
    half2 h5_0 = saturate(half2(-0.296142578125h)  + half2(0.78173828125h)  * features_1->values_0[int(3)] + half2(0.89013671875h)  * features_1->values_0[int(17)]);
    half2 h6_0 = saturate(half2(0.311279296875h)  - half2(0.85205078125h)  * features_1->values_0[int(3)] - half2(0.0625h)  * features_1->values_0[int(14)] + half2(1.0546875h)  * features_1->values_0[int(17)] - half2(0.09228515625h)  * features_1->values_0[int(19)] + half2(0.08392333984375h)  * features_1->values_0[int(21)] + half2(0.13525390625h)  * features_1->values_0[int(23)]);
    half2 h7_0 = saturate(half2(0.61865234375h)  + half2(0.061279296875h)  * features_1->values_0[int(8)] + half2(0.107421875h)  * features_1->values_0[int(12)] - half2(0.0997314453125h)  * features_1->values_0[int(24)] + half2(0.57470703125h)  * h5_0);
    half2 h8_0 = saturate(half2(0.29541015625h)  + half2(0.0703125h)  * features_1->values_0[int(7)] - half2(0.0242462158203125h)  * features_1->values_0[int(8)] + half2(0.11968994140625h)  * features_1->values_0[int(14)] + half2(0.58056640625h)  * features_1->values_0[int(16)] - half2(0.73828125h)  * features_1->values_0[int(17)] - half2(0.1297607421875h)  * features_1->values_0[int(21)] - half2(0.1895751953125h)  * features_1->values_0[int(23)] + half2(0.18115234375h)  * features_1->values_0[int(24)] + half2(0.83935546875h)  * h3_0);
    half2 h11_0 = saturate(half2(-0.70263671875h)  - half2(0.171875h)  * features_1->values_0[int(11)] + half2(0.1365966796875h)  * features_1->values_0[int(13)] - half2(0.1326904296875h)  * features_1->values_0[int(20)] - half2(0.495361328125h)  * h8_0);
    half2 h12_0 = saturate(half2(0.265869140625h)  + half2(0.055694580078125h)  * features_1->values_0[int(11)] + half2(0.5048828125h)  * features_1->values_0[int(16)] + half2(1.2392578125h)  * features_1->values_0[int(17)] + half2(0.10504150390625h)  * features_1->values_0[int(21)] + half2(0.387939453125h)  * h4_0 - half2(0.544921875h)  * h5_0);
    half2 h15_0 = saturate(half2(-1.10546875h)  - half2(0.03594970703125h)  * features_1->values_0[int(8)] - half2(0.09246826171875h)  * features_1->values_0[int(12)] - half2(0.0985107421875h)  * features_1->values_0[int(13)] + half2(0.2276611328125h)  * features_1->values_0[int(14)] - half2(0.1820068359375h)  * features_1->values_0[int(20)] - half2(0.76025390625h)  * h4_0);
    half2 h18_0 = saturate(half2(0.1273193359375h)  + half2(0.209228515625h)  * features_1->values_0[int(1)] - half2(0.271240234375h)  * features_1->values_0[int(2)] - half2(0.05499267578125h)  * features_1->values_0[int(9)] - half2(0.9794921875h)  * features_1->values_0[int(17)] - half2(0.080078125h)  * features_1->values_0[int(20)] + half2(0.5947265625h)  * h2_0 - half2(0.79296875h)  * saturate(half2(-0.375732421875h)  + half2(0.251708984375h)  * features_1->values_0[int(1)] - half2(0.047210693359375h)  * features_1->values_0[int(7)] + half2(0.82958984375h)  * h0_0) - half2(0.75244140625h)  * h12_0);
    half2 h19_0 = saturate(half2(-0.763671875h)  + half2(0.5029296875h)  * features_1->values_0[int(3)] + half2(0.042877197265625h)  * features_1->values_0[int(9)] - half2(0.1444091796875h)  * features_1->values_0[int(11)] + half2(0.2330322265625h)  * features_1->values_0[int(12)] + half2(1.099609375h)  * features_1->values_0[int(15)] + half2(0.11444091796875h)  * features_1->values_0[int(19)] - half2(0.172607421875h)  * features_1->values_0[int(21)] + half2(0.3916015625h)  * features_1->values_0[int(22)] - half2(0.08367919921875h)  * features_1->values_0[int(23)] + half2(0.642578125h)  * h12_0);
    half2 _S401 = half2(0.285400390625h) ;
    return taakit_Decision_x24init_0(saturate(half2(1.107421875h)  + half2(0.0604248046875h)  * features_1->values_0[int(10)] - half2(0.00193977355957031h)  * features_1->values_0[int(13)] - half2(0.484130859375h)  * features_1->values_0[int(15)] + half2(0.826171875h)  * features_1->values_0[int(17)] + half2(0.0841064453125h)  * features_1->values_0[int(20)] + half2(0.047821044921875h)  * features_1->values_0[int(21)] + half2(0.371826171875h)  * h0_0 - half2(0.34375h)  * h3_0 - half2(0.53271484375h)  * h4_0 + half2(0.26806640625h)  * h6_0 - half2(0.1285400390625h)  * h7_0 + half2(0.59033203125h)  * h8_0 + half2(0.)msl" R"msl(2147216796875h)  * h12_0 - half2(0.45068359375h)  * h19_0 - half2(0.18017578125h)  * saturate(half2(0.493896484375h)  - half2(0.100830078125h)  * features_1->values_0[int(7)] + half2(0.18505859375h)  * features_1->values_0[int(20)] - half2(0.13671875h)  * features_1->values_0[int(23)])), saturate(half2(0.72314453125h)  - half2(0.09063720703125h)  * features_1->values_0[int(1)] - half2(0.50537109375h)  * features_1->values_0[int(3)] + half2(0.09857177734375h)  * features_1->values_0[int(7)] - half2(0.038360595703125h)  * features_1->values_0[int(8)] - half2(0.01837158203125h)  * features_1->values_0[int(10)] + half2(0.2491455078125h)  * features_1->values_0[int(15)] + half2(0.56640625h)  * features_1->values_0[int(16)] + half2(0.91650390625h)  * features_1->values_0[int(17)] + half2(0.0335693359375h)  * features_1->values_0[int(23)] + half2(0.1290283203125h)  * h18_0), saturate(half2(-0.158203125h)  - half2(0.180419921875h)  * features_1->values_0[int(1)] - half2(0.037078857421875h)  * features_1->values_0[int(7)] + half2(0.021484375h)  * features_1->values_0[int(9)] - half2(0.10321044921875h)  * features_1->values_0[int(14)] + half2(1.529296875h)  * features_1->values_0[int(17)] + half2(0.12249755859375h)  * features_1->values_0[int(21)] + half2(0.0777587890625h)  * features_1->values_0[int(23)] + half2(0.67333984375h)  * h8_0), saturate(half2(-0.424072265625h)  + half2(0.1632080078125h)  * features_1->values_0[int(0)] - half2(0.05291748046875h)  * features_1->values_0[int(1)] - half2(0.0367431640625h)  * features_1->values_0[int(9)] + half2(0.07061767578125h)  * features_1->values_0[int(10)] - half2(0.04266357421875h)  * features_1->values_0[int(11)] + half2(0.0198822021484375h)  * features_1->values_0[int(13)] + half2(0.865234375h)  * features_1->values_0[int(16)] + half2(1.015625h)  * features_1->values_0[int(17)] + half2(0.083251953125h)  * features_1->values_0[int(19)] + half2(0.0330810546875h)  * features_1->values_0[int(23)] + half2(0.42138671875h)  * h12_0 + half2(0.379150390625h)  * h15_0 - _S401 * h18_0 - half2(0.2646484375h)  * h19_0), saturate(half2(0.5927734375h)  + half2(0.491943359375h)  * features_1->values_0[int(6)] + half2(0.0307159423828125h)  * features_1->values_0[int(14)] - _S401 * h15_0), saturate(half2(0.81201171875h)  - half2(0.9423828125h)  * features_1->values_0[int(2)] + half2(0.72119140625h)  * features_1->values_0[int(4)]), saturate(half2(0.44091796875h)  - half2(0.235595703125h)  * features_1->values_0[int(0)] - half2(0.529296875h)  * features_1->values_0[int(3)] + half2(0.2451171875h)  * features_1->values_0[int(4)] - half2(0.04498291015625h)  * features_1->values_0[int(14)] + half2(0.2548828125h)  * features_1->values_0[int(15)] + half2(0.047576904296875h)  * features_1->values_0[int(23)] + half2(0.1590576171875h)  * h7_0), saturate(half2(0.301025390625h)  - half2(0.12335205078125h)  * features_1->values_0[int(14)] + half2(0.09088134765625h)  * features_1->values_0[int(23)] - half2(0.491455078125h)  * h11_0 + half2(0.44384765625h)  * saturate(half2(0.1815185546875h)  - half2(0.1322021484375h)  * features_1->values_0[int(1)] + half2(0.55419921875h)  * features_1->values_0[int(17)] + half2(0.1385498046875h)  * features_1->values_0[int(21)] - half2(0.0987548828125h)  * features_1->values_0[int(24)] + half2(0.39013671875h)  * h11_0)), saturate(half2(0.310302734375h) ), saturate(half2(0.5693359375h)  + half2(0.01319122314453125h)  * features_1->values_0[int(3)] + half2(0.421875h)  * features_1->values_0[int(5)] + half2(0.0184783935546875h)  * features_1->values_0[int(7)] + half2(0.05914306640625h)  * features_1->values_0[int(8)] - half2(0.0413818359375h)  * features_1->values_0[int(10)] - half2(0.10906982421875h)  * features_1->values_0[int(12)] - half2(0.63037109375h)  * features_1->values_0[int(16)] + half2(0.23876953125h)  * features_1->values_0[int(17)] - half2(0.1053466796875h)  * features_1->values_0[int(18)] + half2(0.27880859375h)  * h4_0 - half2(0.278564453125h)  * h6_0), saturate(half2(0.03045654296875h)  + half2(0.027801513671875h)  * features_1->values_0[int(9)] - half2(0.06402587890625h)  * features_1->values_0[int(11)] + half2(0.1151123046875h)  * features_1->values_0[int(12)] - half2(0.0621337890625h)  * features_1->values_0[int(14)] + half2(0.5751953125h)  * features_1->values_0[int(15)] - half2(0.191162109375h)  * features_1->values_0[int(16)] - half2(0.11016845703125h)  * features_1->values_0[int(17)] + half2(0.1214599609375h)  * h0_0 + half2(0.463623046875h)  * h2_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_6;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S402 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S403 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S404 = _S402;
    thread taakit_Real4_0 _S405 = _S403;
    taakit_Real4_0 _S406 = taakit_x2B_0(&_S404, &_S405);
    taakit_Real4_0 _S407 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S408 = _S406;
    thread taakit_Real4_0 _S409 = _S407;
    taakit_Real4_0 _S410 = taakit_x2B_0(&_S408, &_S409);
    taakit_Real4_0 _S411 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S412 = _S410;
    thread taakit_Real4_0 _S413 = _S411;
    taakit_Real4_0 _S414 = taakit_x2B_0(&_S412, &_S413);
    return _S414;
}

taakit_Blended_0 taakit_blend_0(uint _S415, const taakit_Filters_0 thread* _S416, const taakit_Neighbourhood_0 thread* _S417, const taakit_History_0 thread* _S418, const taakit_Geometry_0 thread* _S419, const taakit_Decision_0 thread* _S420, KernelContext_0 thread* kernelContext_22)
{
    half2 _S421 = half2(1.0h) ;
    half2 held_0 = clamp(_S421 / max((&_S418->moments_1)->uncertainty_0 * (&_S418->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S421, half2(0.0h) , half2(half(kernelContext_22->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S421 - _S420->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S420->forget_0 * (_S420->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S420->sampleWeight_0 * _S420->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S415, 18U))
    {
        weight_1 = weight_0 * ((_S421 - _S419->distrust_0) * fresh_1 / (weight_0 * _S419->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_22->constants_0->leastShare_0)) , half2(1.0h) );
    half2 _S422 = (&_S417->mean_0)->x_0;
    half2 _S423 = (&_S418->color_4)->x_0;
    half2 _S424 = (&_S417->mean_0)->y_0;
    half2 _S425 = (&_S418->color_4)->y_0;
    half2 _S426 = (&_S417->mean_0)->z_0;
    half2 _S427 = (&_S418->color_4)->z_0;
    half2 _S428 = (&_S417->mean_0)->w_0;
    half2 _S429 = (&_S418->color_4)->w_0;
    taakit_Real4_0 _S430 = taakit_real4_0((&_S417->mean_0)->x_0 - (&_S418->color_4)->x_0, (&_S417->mean_0)->y_0 - (&_S418->color_4)->y_0, (&_S417->mean_0)->z_0 - (&_S418->color_4)->z_0, (&_S417->mean_0)->w_0 - (&_S418->color_4)->w_0);
    half2 clip_2 = max(taakit_eased_0(_S420->clip_0), half2(half(kernelContext_22->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S420->follow_0);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_x2A_1(follow_2, &_S431);
    taakit_Real4_0 _S433 = taakit_clamp_0(&_S418->color_4, &_S417->low_2, &_S417->high_0);
    thread taakit_Real4_0 _S434 = taakit_real4_0(_S433.x_0 - _S423, _S433.y_0 - _S425, _S433.z_0 - _S427, _S433.w_0 - _S429);
    taakit_Real4_0 _S435 = taakit_x2A_1(clip_2, &_S434);
    thread taakit_Real4_0 _S436 = _S432;
    thread taakit_Real4_0 _S437 = _S435;
    taakit_Real4_0 _S438 = taakit_x2B_0(&_S436, &_S437);
    half2 _S439 = half2(-1.5h)  * _S420->restore_0;
    thread taakit_Real4_0 _S440 = taakit_real4_0(_S419->blurX_0, _S419->blurX_0, _S419->blurY_0, _S419->blurY_0);
    taakit_Real4_0 _S441 = taakit_x2A_1(_S439, &_S440);
    half2 _S442 = taakit_upscaleOf_0(_S415, kernelContext_22);
    taakit_Real4_0 _S443 = taakit_blurWeights_0(_S416, _S442, _S419);
    thread taakit_Real4_0 _S444 = _S443;
    taakit_Real4_0 _S445 = taakit_x2A_1(follow_2, &_S444);
    taakit_Real4_0 _S446 = taakit_real4_0(_S441.x_0 - _S445.x_0, _S441.y_0 - _S445.y_0, _S441.z_0 - _S445.z_0, _S441.w_0 - _S445.w_0);
    half2 predict_0 = min(_S421 - _S420->interpolate_0, weight_1);
    half2 _S447 = half2(2.0h) ;
    half2 _S448 = _S447 - _S447 * _S420->soften_0;
    thread taakit_Real4_0 _S449 = taakit_real4_0((&_S417->sharp_0)->x_0 - _S422, (&_S417->sharp_0)->y_0 - _S424, (&_S417->sharp_0)->z_0 - _S426, (&_S417->sharp_0)->w_0 - _S428);
    taakit_Real4_0 _S450 = taakit_x2A_1(_S448, &_S449);
    thread taakit_Real4_0 _S451 = _S430;
    thread taakit_Real4_0 _S452 = _S450;
    taakit_Real4_0 _S453 = taakit_x2B_0(&_S451, &_S452);
    thread taakit_Real4_0 _S454 = taakit_real4_0((&_S417->centre_1)->x_0 - (&_S417->sharp_0)->x_0, (&_S417->centre_1)->y_0 - (&_S417->sharp_0)->y_0, (&_S417->centre_1)->z_0 - (&_S417->sharp_0)->z_0, (&_S417->centre_1)->w_0 - (&_S417->sharp_0)->w_0);
    taakit_Real4_0 _S455 = taakit_x2A_1(predict_0, &_S454);
    thread taakit_Real4_0 _S456 = _S453;
    thread taakit_Real4_0 _S457 = _S455;
    taakit_Real4_0 _S458 = taakit_x2B_0(&_S456, &_S457);
    half2 _S459 = - predict_0;
    taakit_Real4_0 _S460 = taakit_predictionWeights_0(_S416, _S419);
    thread taakit_Real4_0 _S461 = _S460;
    taakit_Real4_0 _S462 = taakit_x2A_1(_S459, &_S461);
    half2 _S463 = _S421 - share_2;
    thread taakit_Real4_0 _S464 = _S438;
    taakit_Real4_0 _S465 = taakit_x2A_1(_S463, &_S464);
    thread taakit_Real4_0 _S466 = _S458;
    taakit_Real4_0 _S467 = taakit_x2A_1(share_2, &_S466);
    thread taakit_Real4_0 _S468 = _S465;
    thread taakit_Real4_0 _S469 = _S467;
    taakit_Real4_0 _S470 = taakit_x2B_0(&_S468, &_S469);
    thread taakit_Real4_0 _S471 = _S446;
    taakit_Real4_0 _S472 = taakit_x2A_1(_S463, &_S471);
    thread taakit_Real4_0 _S473 = _S462;
    taakit_Real4_0 _S474 = taakit_x2A_1(share_2, &_S473);
    thread taakit_Real4_0 _S475 = _S472;
    thread taakit_Real4_0 _S476 = _S474;
    taakit_Real4_0 _S477 = taakit_x2B_0(&_S475, &_S476);
    thread taakit_Real4_0 _S478 = _S477;
    taakit_Real4_0 _S479 = taakit_filterSteps_0(_S418, &_S478);
    thread taakit_Real4_0 _S480 = _S470;
    thread taakit_Real4_0 _S481 = _S479;
    taakit_Real4_0 _S482 = taakit_x2B_0(&_S480, &_S481);
    taakit_Real4_0 _S483 = taakit_x2A_1(half2(half(kernelContext_22->constants_0->dither_0 / 1024.0f)) , &_S418->color_4);
    thread taakit_Real4_0 _S484 = _S482;
    thread taakit_Real4_0 _S485 = _S483;
    taakit_Real4_0 _S486 = taakit_x2B_0(&_S484, &_S485);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S487 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S488 = _S486;
    thread taakit_Real4_0 _S489 = _S487;
    taakit_Real4_0 _S490 = taakit_min_0(&_S488, &_S489);
    thread taakit_Real4_0 _S491 = _S490;
    taakit_Real4_0 _S492 = taakit_x2B_0(&_S418->color_4, &_S491);
    taakit_Real4_0 _S493 = taakit_min_0(&_S417->low_2, &_S418->color_4);
    taakit_Real4_0 _S494 = taakit_max_0(&_S417->high_0, &_S418->color_4);
    thread taakit_Real4_0 _S495 = _S492;
    thread taakit_Real4_0 _S496 = _S493;
    thread taakit_Real4_0 _S497 = _S494;
    taakit_Real4_0 _S498 = taakit_clamp_0(&_S495, &_S496, &_S497);
    (&blended_0)->color_6 = _S498;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S421 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S418->moments_1)->translucency_0, _S417->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S418->moments_1)->memory0_0, _S420->target0_0, _S420->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S418->moments_1)->memory1_0, _S420->target1_0, _S420->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S421 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S499 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S500;
    if(any(_S499 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S500 = true;
    }
    else
    {
        _S500 = any(_S499 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S500;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S501 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S502 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S502;
    }
    float _S503;
    if(unseen_0)
    {
        _S503 = opacity_0;
    }
    else
    {
        _S503 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S501));
    }
    return _S503;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S504, float4 _S505, float _S506, KernelContext_0 thread* kernelContext_23)
{
    float white_1 = kernelContext_23->constants_0->white_0;
    float3 c_3 = _S505.xyz * float3(kernelContext_23->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S504)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S507 = float4(c_4, 1.0f);
    float _S508 = _S505.w;
    bool plain_0;
    if((as_type<uint>((_S508 + _S506))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S509 = max(1.0f - _S508, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S509 - _S506);
        float share_3 = mix(1.0f, _S509, saturate(64.0f * alpha_0 / _S509));
        if(!_S504)
        {
            float3 _S510 = float3(share_3) ;
            c_4 = _S510 * taakit_expandAny_0(min(c_3 / _S510, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S511 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S512;
        if(alpha_0 < 0.001953125f)
        {
            _S512 = 0.0f;
        }
        else
        {
            _S512 = alpha_0;
        }
        color_7 = float4(_S511, _S512);
    }
    else
    {
        colo)msl" R"msl(r_7 = _S507;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S513, float _S514, float _S515, KernelContext_0 thread* kernelContext_24)
{
    bool visible_0 = (max(taakit_largest_2(_S513.xyz), _S513.w)) > 0.000244140625f;
    bool _S516;
    if(_S514 == 0.0f)
    {
        _S516 = visible_0;
    }
    else
    {
        _S516 = false;
    }
    float nearness_2;
    if(_S516)
    {
        nearness_2 = max(_S515, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S514;
    }
    return (nearness_2 - kernelContext_24->constants_0->depthToNearness_0.y) * kernelContext_24->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S517, const taakit_History_0 thread* _S518, const taakit_Geometry_0 thread* _S519, const taakit_Blended_0 thread* _S520, int _S521, KernelContext_0 thread* kernelContext_25)
{
    float3 motion_6 = clamp(float3(_S519->motion_0[_S521], length(_S519->motion_0[_S521])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S522 = _S519->keep_0[_S521];
    float _S523 = 1.0f - float(_S519->keep_0[_S521]);
    bool _S524 = taakit_overshoots_0(_S517, _S518, _S521);
    float _S525;
    if(_S524)
    {
        _S525 = float(_S520->clipped_0[_S521]);
    }
    else
    {
        _S525 = 0.0f;
    }
    float _S526;
    if(_S522 > 0.0h)
    {
        _S526 = float(_S520->forgotten_0[_S521]);
    }
    else
    {
        _S526 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S523, _S525, _S526), bool3(((kernelContext_25->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S520->share_0[_S521]))) , bool3(((kernelContext_25->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S527, const taakit_Neighbourhood_0 thread* _S528, const taakit_History_0 thread* _S529, const taakit_Geometry_0 thread* _S530, const taakit_Blended_0 thread* _S531, const taakit_Surface_0 thread* _S532, int _S533, KernelContext_0 thread* kernelContext_26)
{
    float4 _S534 = taakit_roundToHalf_0(float4(float((&_S531->color_6)->x_0[_S533]), float((&_S531->color_6)->y_0[_S533]), float((&_S531->color_6)->z_0[_S533]), float((&_S531->color_6)->w_0[_S533])));
    thread float4 color_8 = _S534;
    bool _S535;
    if((_S534.w) > 0.0f)
    {
        _S535 = true;
    }
    else
    {
        _S535 = ((&_S531->moments_6)->translucency_0[_S533]) > 0.0h;
    }
    if(_S535)
    {
        _S535 = true;
    }
    else
    {
        _S535 = (_S528->lowAlpha_0[_S533]) < 1.0h;
    }
    float translucency_4;
    if(_S535)
    {
        float3 brightest_0 = max(float3(float((&_S528->high_0)->x_0[_S533]), float((&_S528->high_0)->y_0[_S533]), float((&_S528->high_0)->z_0[_S533])), float3(float((&_S529->color_4)->x_0[_S533]), float((&_S529->color_4)->y_0[_S533]), float((&_S529->color_4)->z_0[_S533])) / float3(max(1.0f - float((&_S529->color_4)->w_0[_S533]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S536 = 1.0f - color_8.w;
        float _S537 = taakit_opacityOf_0(_S528, _S529, _S531, _S533);
        translucency_4 = _S536 * (1.0f - _S537);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    taakit_Real4_0 _S538 = taakit_texelOf_1(&_S531->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S538.x_0[_S533]), float(_S538.y_0[_S533]), float(_S538.z_0[_S533]), float(_S538.w_0[_S533]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_26->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S539 = taakit_texelOf_0(_S532);
    (&resolved_0)->surface_0 = float4(float(_S539.x_0[_S533]), float(_S539.y_0[_S533]), float(_S539.z_0[_S533]), float(_S539.w_0[_S533]));
    float4 _S540 = taakit_expand_0(taakit_has_0(_S527, 32U), color_8, translucency_4, kernelContext_26);
    (&resolved_0)->output_1 = _S540;
    float _S541 = taakit_compositorDepth_0(_S540, taakit_nearnessOf_0(_S530->centreDepth_0[_S533]), taakit_nearnessOf_0(_S530->nearestDepth_0[_S533]), kernelContext_26);
    (&resolved_0)->depth_1 = _S541;
    if(taakit_has_0(_S527, 64U))
    {
        float4 _S542 = taakit_debugColor_0(_S528, _S529, _S530, _S531, _S533, kernelContext_26);
        (&resolved_0)->output_1 = _S542;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S543, texture2d<float, access::sample> _S544, texture2d<float, access::sample> _S545, texture2d<float, access::sample> _S546, texture2d<float, access::sample> _S547, texture2d<float, access::sample> _S548, packed_float4 device* _S549, sampler _S550, const TileSamples_0 thread* _S551, const array<taakit_Footprint_0, int(2)> thread* _S552, array<taakit_Resolved_0, int(2)> thread* _S553, KernelContext_0 thread* kernelContext_27)
{
    taakit_Filters_0 _S554 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S555 = taakit_reproject_0(_S543, _S544, _S545, _S546, _S547, _S548, _S549, _S550, _S551, _S552, &geometry_2, kernelContext_27);
    taakit_SampledColors_0 _S556 = taakit_sampledColors_0(_S551, _S552, kernelContext_27);
    half2 x_5 = _S556.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S556.offsetX_0, _S556.offsetY_0, _S554.meanWidth_0 + _S554.meanGrowth_0 * (x_5 * x_5), _S554.meanWidth_0 + _S554.meanGrowth_0 * (_S556.offsetY_0 * _S556.offsetY_0));
    half2 _S557 = abs(_S556.offsetX_0);
    half2 _S558 = abs(_S556.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S556.offsetX_0, _S556.offsetY_0, (_S554.sharpSlope_0 + _S554.sharpCurve_0 * _S557) * _S557, (_S554.sharpSlope_0 + _S554.sharpCurve_0 * _S558) * _S558);
    half2 _S559 = half2(1.0h) ;
    half2 _S560 = _S559 - wide_0.x_0 - wide_0.y_0;
    half2 _S561 = _S559 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S559 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S562 = _S556.colors_0[int(4)];
    taakit_Real4_0 _S563 = taakit_withEmptiness_0(&_S562);
    half2 _S564 = _S560 + _S561 - _S559;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2A_1(_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S563;
    taakit_Real4_0 _S568 = taakit_x2A_1(sharpCentre_0, &_S567);
    half2 lowAlpha_2 = abs(_S556.colors_0[int(4)].w_0);
    half2 _S569 = sharpCentre_0 * (_S559 - lowAlpha_2);
    thread taakit_Real4_0 _S570 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S571 = taakit_withEmptiness_0(&_S570);
    thread taakit_Real4_0 _S572 = _S571;
    taakit_Real4_0 _S573 = taakit_x2A_1(wide_0.z_0, &_S572);
    thread taakit_Real4_0 _S574 = _S566;
    thread taakit_Real4_0 _S575 = _S573;
    taakit_Real4_0 _S576 = taakit_x2B_0(&_S574, &_S575);
    thread taakit_Real4_0 _S577 = _S556.colors_0[int(4)];
    thread taakit_Real4_0 _S578 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S579 = taakit_min_0(&_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S556.colors_0[int(4)];
    thread taakit_Real4_0 _S581 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S582 = taakit_max_0(&_S580, &_S581);
    half2 _S583 = abs(_S556.colors_0[int(1)].w_0);
    half2 _S584 = min(lowAlpha_2, _S583);
    thread taakit_Real4_0 _S585 = _S571;
    taakit_Real4_0 _S586 = taakit_x2A_1(narrow_0.z_0, &_S585);
    thread taakit_Real4_0 _S587 = _S568;
    thread taakit_Real4_0 _S588 = _S586;
    taakit_Real4_0 _S589 = taakit_x2B_0(&_S587, &_S588);
    half2 translucency_5 = _S569 + narrow_0.z_0 * (_S559 - _S583);
    thread taakit_Real4_0 _S590 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S591 = taakit_withEmptiness_0(&_S590);
    thread taakit_Real4_0 _S592 = _S591;
    taakit_Real4_0 _S593 = taakit_x2A_1(wide_0.x_0, &_S592);
    thread taakit_Real4_0 _S594 = _S576;
    thread taakit_Real4_0 _S595 = _S593;
    taakit_Real4_0 _S596 = taakit_x2B_0(&_S594, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S599 = taakit_min_0(&_S597, &_S598);
    thread taakit_Real4_0 _S600 = _S582;
    thread taakit_Real4_0 _S601 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S602 = taakit_max_0(&_S600, &_S601);
    half2 _S603 = abs(_S556.colors_0[int(3)].w_0);
    half2 _S604 = min(_S584, _S603);
    thread taakit_Real4_0 _S605 = _S591;
    taakit_Real4_0 _S606 = taakit_x2A_1(narrow_0.x_0, &_S605);
    thread taakit_Real4_0 _S607 = _S589;
    thread taakit_Real4_0 _S608 = _S606;
    taakit_Real4_0 _S609 = taakit_x2B_0(&_S607, &_S608);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S559 - _S603);
    thread taakit_Real4_0 _S610 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S611 = taakit_withEmptiness_0(&_S610);
    thread taakit_Real4_0 _S612 = _S611;
    taakit_Real4_0 _S613 = taakit_x2A_1(wide_0.y_0, &_S612);
    thread taakit_Real4_0 _S614 = _S596;
    thread taakit_Real4_0 _S615 = _S613;
    taakit_Real4_0 _S616 = taakit_x2B_0(&_S614, &_S615);
    thread taakit_Real4_0 _S617 = _S599;
    thread taakit_Real4_0 _S618 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S619 = taakit_min_0(&_S617, &_S618);
    thread taakit_Real4_0 _S620 = _S602;
    thread taakit_Real4_0 _S621 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S622 = taakit_max_0(&_S620, &_S621);
    half2 _S623 = abs(_S556.colors_0[int(5)].w_0);
    half2 _S624 = min(_S604, _S623);
    thread taakit_Real4_0 _S625 = _S611;
    taakit_Real4_0 _S626 = taakit_x2A_1(narrow_0.y_0, &_S625);
    thread taakit_Real4_0 _S627 = _S609;
    thread taakit_Real4_0 _S628 = _S626;
    taakit_Real4_0 _S629 = taakit_x2B_0(&_S627, &_S628);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S559 - _S623);
    thread taakit_Real4_0 _S630 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S631 = taakit_withEmptiness_0(&_S630);
    thread taakit_Real4_0 _S632 = _S631;
    taakit_Real4_0 _S633 = taakit_x2A_1(wide_0.w_0, &_S632);
    thread taakit_Real4_0 _S634 = _S616;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2B_0(&_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S619;
    thread taakit_Real4_0 _S638 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S639 = taakit_min_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S622;
    thread taakit_Real4_0 _S641 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S642 = taakit_max_0(&_S640, &_S641);
    half2 _S643 = abs(_S556.colors_0[int(7)].w_0);
    half2 _S644 = min(_S624, _S643);
    thread taakit_Real4_0 _S645 = _S631;
    taakit_Real4_0 _S646 = taakit_x2A_1(narrow_0.w_0, &_S645);
    thread taakit_Real4_0 _S647 = _S629;
    thread taakit_Real4_0 _S648 = _S646;
    taakit_Real4_0 _S649 = taakit_x2B_0(&_S647, &_S648);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S559 - _S643);
    taakit_Real4_0 _S650 = taakit_real4_0(_S639.x_0, _S639.y_0, _S639.z_0, saturate(- _S642.w_0));
    taakit_Real4_0 _S651 = taakit_real4_0(_S642.x_0, _S642.y_0, _S642.z_0, saturate(- _S639.w_0));
    thread taakit_Real4_0 _S652 = _S563;
    thread taakit_Real4_0 _S653 = _S649;
    thread taakit_Real4_0 _S654 = _S636;
    thread taakit_Real4_0 _S655 = _S650;
    thread taakit_Real4_0 _S656 = _S651;
    taakit_Neighbourhood_0 _S657 = taakit_Neighbourhood_x24init_0(&_S652, &_S653, &_S654, &_S655, &_S656, translucency_8, _S644, _S642.w_0);
    thread taakit_Neighbourhood_0 _S658 = _S657;
    thread taakit_Geometry_0 _S659 = geometry_2;
    taakit_Surface_0 _S660 = taakit_updateSurface_0(&_S658, &_S659, kernelContext_27);
    thread taakit_Filters_0 _S661 = _S554;
    thread taakit_Neighbourhood_0 _S662 = _S657;
    thread taakit_History_0 _S663 = _S555;
    thread taakit_Geometry_0 _S664 = geometry_2;
    taakit_Features_0 _S665 = taakit_describe_0(_S543, &_S661, &_S662, &_S663, &_S664, _S660.mismatch_0, kernelContext_27);
    thread taakit_Features_0 _S666 = _S665;
    taakit_Decision_0 _S667 = taakit_FastNetwork_decide_0(&_S666);
    thread taakit_Filters_0 _S668 = _S554;
    thread taakit_Neighbourhood_0 _S669 = _S657;
    thread taakit_History_0 _S670 = _S555;
    thread taakit_Geometry_0 _S671 = geometry_2;
    thread taakit_Decision_0 _S672 = _S667;
    taakit_Blended_0 _S673 = taakit_blend_0(_S543, &_S668, &_S669, &_S670, &_S671, &_S672, kernelContext_27);
    thread taakit_Neighbourhood_0 _S674 = _S657;
    thread taakit_History_0 _S675 = _S555;
    thread taakit_Geometry_0 _S676 = geometry_2;
    thread taakit_Blended_0 _S677 = _S673;
    thread taakit_Surface_0 _S678 = _S660;
    taakit_Resolved_0 _S679 = taakit_finish_0(_S543, &_S674, &_S675, &_S676, &_S677, &_S678, int(0), kernelContext_27);
    (*_S553)[int(0)] = _S679;
    thread taakit_Neighbourhood_0 _S680 = _S657;
    thread taakit_History_0 _S681 = _S555;
    thread taakit_Geometry_0 _S682 = geometry_2;
    thread taakit_Blended_0 _S683 = _S673;
    thread taakit_Surface_0 _S684 = _S660;
    taakit_Resolved_0 _S685 = taakit_finish_0(_S543, &_S680, &_S681, &_S682, &_S683, &_S684, int(1), kernelContext_27);
    (*_S553)[int(1)] = _S685;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_28)
{
    taakit_resolve_0(features_2, kernelContext_28->velocity_0, kernelContext_28->reactive_0, kernelContext_28->historyColor_0, kernelContext_28->historyMoments_0, kernelContext_28->historyMoments_0, kernelContext_28->previousRateMap_0, kernelContext_28->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_28);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S686;
    (&_S686)->screen_0 = screen_1;
    (&_S686)->size_0 = size_2;
    (&_S686)->centre_0 = centre_3;
    (&_S686)->offset_0 = offset_1;
    return _S686;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S687 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S688 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S687.x, _S688.x);
    thread taakit_Mapped_0 mapped_1;
    float _S689;
    if((beyond_1.x) < 0.0f)
    {
        _S689 = _S687.z;
    }
    else
    {
        _S689 = _S687.w;
    }
    float _S690;
    if((beyond_1.y) < 0.0f)
    {
        _S690 = _S688.z;
    }
    else
    {
        _S690 = _S688.w;
    }
    float2 _S691 = float2(_S689, _S690);
    (&mapped_1)->slope_0 = _S691;
    (&mapped_1)->position_5 = float2(_S687.y, _S688.y) + beyond_1 * _S691;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S692, packed_float4 device* _S693, int2 _S694, KernelContext_0 thread* kernelContext_29)
{
    float2 _S695 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S694) + _S695, float2(1.0f) , _S694 + kernelContext_29->constants_0->jitterWhole_0, kernelContext_29->constants_0->jitterRest_0);
    if(!taakit_has_0(_S692, 3U))
    {
        return footprint_1;
    }
    float2 _S696 = kernelContext_29->constants_0->jitter_0;
    float2 _S697 = (&footprint_1)->screen_0 * kernelContext_29->constants_0->inputPerOutput_0 + kernelContext_29->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S692, 2U))
    {
        taakit_Mapped_0 _S698 =)msl" R"msl( taakit_mapThrough_1(_S693, kernelContext_29->constants_0->toScreenX_0, kernelContext_29->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S698.position_5;
        (&footprint_1)->size_0 = _S698.slope_0;
        position_8 = taakit_mapThrough_1(_S693, kernelContext_29->constants_0->toPhysicalX_0, kernelContext_29->constants_0->toPhysicalY_0, _S698.position_5 + _S696).position_5;
    }
    else
    {
        position_8 = _S697;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S695;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_30)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S699 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, corner_0 + local_0, kernelContext_30);
        return _S699;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_30->tileAxes_0)[local_0.x].x, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_30->tileAxes_0)[local_0.x].y, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_30->tileAxes_0)[local_0.x].z, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_30->tileAxes_0)[local_0.x].w, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S700;
    (&_S700)->first_1 = first_2;
    (&_S700)->extent_0 = extent_1;
    (&_S700)->corner_1 = corner_2;
    return _S700;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_31)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_31->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S701;
    if(part_0 == int(3))
    {
        _S701 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S701 = false;
    }
    if(_S701)
    {
        int3 _S702 = int3(min(inputCorner_0 + local_1, kernelContext_31->constants_0->lastInput_0) + kernelContext_31->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_31->velocity_0).read(vec<uint,2>(((_S702)).xy), uint(((_S702)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S703, uint4 _S704, KernelContext_0 thread* kernelContext_32)
{
    float white_2 = kernelContext_32->constants_0->white_0;
    uint3 _S705 = _S704.xyz;
    float3 color_9 = (as_type<float3>((_S705)));
    float3 _S706 = float3(kernelContext_32->constants_0->workingScale_0) ;
    float3 _S707 = _S706 * color_9;
    float3 _S708;
    if(_S703)
    {
        _S708 = float3(white_2) ;
    }
    else
    {
        _S708 = float3(white_2)  + color_9;
    }
    float4 _S709 = float4(_S707 / _S708, 1.0f);
    uint _S710 = taakit_largest_0(_S705);
    float alpha_1;
    if(_S703)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S711;
    if(_S710 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S711 = true;
    }
    else
    {
        _S711 = (_S704.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S711)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S704.x, 65504.0f), taakit_sanitizeBits_0(_S704.y, 65504.0f), taakit_sanitizeBits_0(_S704.z, 65504.0f)) / float3(white_2) ;
        uint _S712 = _S704.w;
        if((_S712 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S712, 1.0f);
        }
        if(_S703)
        {
            _S708 = c_6;
        }
        else
        {
            _S708 = taakit_compressAny_0(c_6);
        }
        float3 _S713 = min(_S706 * _S708, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S713, alpha_1);
    }
    else
    {
        compressed_0 = _S709;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S714, KernelContext_0 thread* kernelContext_33)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S714))) * kernelContext_33->constants_0->depthToNearness_0.x + kernelContext_33->constants_0->depthToNearness_0.y)));
    uint _S715;
    if(((_S714 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S715 = 0U;
    }
    else
    {
        _S715 = nearness_3;
    }
    return _S715;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S716, int2 _S717, uint4 _S718, uint _S719, KernelContext_0 thread* kernelContext_34)
{
    thread taakit_Texel_0 made_0;
    float4 _S720 = taakit_compressBits_0(taakit_has_0(_S716, 32U), _S718, kernelContext_34);
    (&made_0)->color_1 = half4(_S720);
    uint _S721 = taakit_depthToNearnessBits_0(_S719, kernelContext_34);
    (&made_0)->depthKey_0 = (_S721 & 4294966272U) | uint(_S717.x + int(32) * _S717.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_35)
{
    bool _S722;
    int _S723;
    bool _S724;
    int _S725;
    bool _S726;
    if(sharesAxes_0())
    {
        bool _S727 = thread_1 < int(16);
        if(_S727)
        {
            taakit_Footprint_0 _S728 = taakit_locate_0(features_2, kernelContext_35->rateMap_0, corner_4 + int2(thread_1) , kernelContext_35);
            (*kernelContext_35->tileAxes_0)[thread_1] = float4(_S728.screen_0.x, _S728.size_0.x, float(_S728.centre_0.x), _S728.offset_0.x);
            if(_S727)
            {
                (*kernelContext_35->tileAxes_0)[int(16) + thread_1] = float4(_S728.screen_0.y, _S728.size_0.y, float(_S728.centre_0.y), _S728.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S729 = int2(int(0)) ;
    taakit_Footprint_0 _S730 = locateInGroup_0(corner_4, _S729, kernelContext_35);
    int2 _S731 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S730.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S731, _S729);
    int2 _S732 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_35);
    (&tile_0)->corner_1 = _S732;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S733 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_35);
        (&tile_0)->extent_0 = min(_S733.centre_0 + _S731 - (&tile_0)->first_1, (&tile_0)->extent_0);
    }
    int _S734 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S735 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S736 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_35);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S729;
    places_0[int(1)] = _S729;
    places_0[int(2)] = _S729;
    uint4 _S737 = uint4(0U) ;
    thread array<uint4, int(3)> colors_5;
    colors_5[int(0)] = _S737;
    colors_5[int(1)] = _S737;
    colors_5[int(2)] = _S737;
    thread array<uint, int(3)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S738 = thread_1 >= _S734;
                _S722 = _S738;
                if(_S738)
                {
                    break;
                }
                int row_0 = (thread_1 * _S735) >> 16U;
                int2 _S739 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_35);
                places_0[int(0)] = _S739 - (&tile_0)->corner_1;
                int3 _S740 = int3(_S739 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S740)).xy), uint(((_S740)).z))))));
                int3 _S741 = int3(_S739 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S741)).xy), uint(((_S741)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S723 = at_2;
                bool _S742 = at_2 >= _S734;
                _S724 = _S742;
                if(_S742)
                {
                    break;
                }
                int row_1 = (at_2 * _S735) >> 16U;
                int2 _S743 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_35);
                places_0[int(1)] = _S743 - (&tile_0)->corner_1;
                int3 _S744 = int3(_S743 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S744)).xy), uint(((_S744)).z))))));
                int3 _S745 = int3(_S743 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S745)).xy), uint(((_S745)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S725 = at_3;
                bool _S746 = at_3 >= _S734;
                _S726 = _S746;
                if(_S746)
                {
                    break;
                }
                int row_2 = (at_3 * _S735) >> 16U;
                int2 _S747 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_35);
                places_0[int(2)] = _S747 - (&tile_0)->corner_1;
                int3 _S748 = int3(_S747 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S748)).xy), uint(((_S748)).z))))));
                int3 _S749 = int3(_S747 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S722)
                {
                    break;
                }
                taakit_Texel_0 _S750 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[thread_1] = _S750.color_1;
                (*kernelContext_35->tileDepthKey_0)[thread_1] = _S750.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S724)
                {
                    break;
                }
                taakit_Texel_0 _S751 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S723] = _S751.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S723] = _S751.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S726)
                {
                    break;
                }
                taakit_Texel_0 _S752 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S725] = _S752.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S725] = _S752.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S736 == 2143363909U)
    {
        (*kernelContext_35->tileDepthKey_0)[int(324)] = _S736;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_3)
{
    thread TileSamples_0 _S753;
    (&_S753)->starts_0 = *starts_1;
    (&_S753)->stride_0 = stride_1;
    (&_S753)->first_0 = first_3;
    return _S753;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S754 = this_5->extent_0;
    int _S755 = this_5->extent_0.x;
    thread array<int, int(2)> _S756;
    _S756[int(0)] = int(0);
    _S756[int(1)] = int(0);
    TileSamples_0 _S757 = TileSamples_x24init_0(&_S756, _S755, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S757;
    int2 _S758 = int2(int(1)) ;
    int2 _S759 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S758 - this_5->first_1;
    bool _S760 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S760)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S754 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S755 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S758 - _S759;
    if(_S760)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S754 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S755 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_36)
{
    bool _S761;
    if((texel_3.x) < (kernelContext_36->constants_0->outputSize_0.x))
    {
        _S761 = (texel_3.y) < (kernelContext_36->constants_0->outputSize_0.y);
    }
    else
    {
        _S761 = false;
    }
    return _S761;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_37)
{
    bool _S762 = inOutput_0(texel_4, kernelContext_37);
    if(!_S762)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_37->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_37->constants_0->outputOrigin_0));
    }
    uint2 _S763 = uint2(texel_4);
    kernelContext_37->nextColor_0.write(resolved_2->color_3,_S763);
    kernelContext_37->nextMoments_0.write(resolved_2->moments_0,_S763);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)msl" R"msl()]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_38;
    (&kernelContext_38)->constants_0 = constants_1;
    (&kernelContext_38)->rateMap_0 = rateMap_1;
    (&kernelContext_38)->historyColor_0 = historyColor_1;
    (&kernelContext_38)->historyMoments_0 = historyMoments_1;
    (&kernelContext_38)->velocity_0 = velocity_1;
    (&kernelContext_38)->color_0 = color_10;
    (&kernelContext_38)->depth_0 = depth_2;
    (&kernelContext_38)->reactive_0 = reactive_2;
    (&kernelContext_38)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_38)->linearSampler_0 = linearSampler_1;
    (&kernelContext_38)->output_0 = output_2;
    (&kernelContext_38)->nextColor_0 = nextColor_1;
    (&kernelContext_38)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_38)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_38)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_38)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S764 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_38);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S765 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S766 = locateInGroup_0(corner_5, _S765, &kernelContext_38);
    footprints_3[int(0)] = _S766;
    int2 _S767 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S768 = locateInGroup_0(corner_5, _S767, &kernelContext_38);
    footprints_3[int(1)] = _S768;
    thread Tile_0 _S769 = _S764;
    thread array<taakit_Footprint_0, int(2)> _S770 = footprints_3;
    TileSamples_0 _S771 = Tile_samplesAt_0(&_S769, &_S770);
    thread TileSamples_0 _S772 = _S771;
    thread array<taakit_Footprint_0, int(2)> _S773 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S772, &_S773, &resolved_3, &kernelContext_38);
    int2 _S774 = corner_5 + _S765;
    thread taakit_Resolved_0 _S775 = resolved_3[int(0)];
    store_0(_S774, &_S775, &kernelContext_38);
    int2 _S776 = corner_5 + _S767;
    thread taakit_Resolved_0 _S777 = resolved_3[int(1)];
    store_0(_S776, &_S777, &kernelContext_38);
    return;
}

)msl";

inline constexpr const char* mslFastFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Real4_0 taakit_real4_0(half x_2, half y_2, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    return taakit_real4_0(_S2.color_0.x, _S2.color_0.y, _S2.color_0.z, _S2.color_0.w);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S3;
    if((index_2 % int(2)) == int(0))
    {
        _S3 = index_2 != int(4);
    }
    else
    {
        _S3 = false;
    }
    return _S3;
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint2 _S5 = uint2(_S4.depthKey_0) ;
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S5.x, _S6.depthKey_0), min(_S5.y, _S6.depthKey_0));
    }
    else
    {
        range_0 = _S5;
    }
    taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S7.depthKey_0), min(range_0.y, _S7.depthKey_0));
    }
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S8.depthKey_0), min(range_0.y, _S8.depthKey_0));
    }
    taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S4.depthKey_0), min(range_0.y, _S4.depthKey_0));
    }
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    uint _S14 = range_0.x;
    uint _S15;
    if(_S14 <= (_S4.depthKey_0 + 8192U))
    {
        _S15 = _S4.depthKey_0;
    }
    else
    {
        _S15 = _S14;
    }
    return uint2(_S15, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S17 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S18;
    _S18[int(0)] = _S17;
    _S18[int(1)] = _S17;
    _S18[int(2)] = _S17;
    _S18[int(3)] = _S17;
    _S18[int(4)] = _S17;
    _S18[int(5)] = _S17;
    _S18[int(6)] = _S17;
    _S18[int(7)] = _S17;
    _S18[int(8)] = _S17;
    taakit_SampledColors_0 _S19 = taakit_SampledColors_x24init_0(&_S18, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S28;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S29 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S29.x_0;
    (&sampled_0)->offsetY_0 = _S29.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S30;
    (&_S30)->meanWidth_0 = meanWidth_1;
    (&_S30)->meanGrowth_0 = meanGrowth_1;
    (&_S30)->sharpSlope_0 = sharpSlope_1;
    (&_S30)->sharpCurve_0 = sharpCurve_1;
    (&_S30)->curvature_0 = curvature_1;
    (&_S30)->blurWidth_0 = blurWidth_1;
    (&_S30)->blurGrowth_0 = blurGrowth_1;
    return _S30;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.34619140625h, 0.5634765625h, 0.463134765625h, 0.73388671875h, 1.0h, 0.3369140625h, 0.11865234375h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S31;
    (&_S31)->level_0 = level_2;
    (&_S31)->speed_0 = speed_2;
    (&_S31)->checkpoint_0 = checkpoint_1;
    (&_S31)->mismatch_0 = mismatch_1;
    return _S31;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S32;
    (&_S32)->offsetX_2 = offsetX_3;
    (&_S32)->offsetY_2 = offsetY_3;
    (&_S32)->blurX_0 = blurX_1;
    (&_S32)->blurY_0 = blurY_1;
    (&_S32)->speed_1 = speed_3;
    (&_S32)->slip_0 = slip_1;
    (&_S32)->level_1 = level_3;
    (&_S32)->edge_0 = edge_1;
    (&_S32)->keep_0 = keep_1;
    (&_S32)->distrust_0 = distrust_1;
    (&_S32)->stored_0 = *stored_1;
    (&_S32)->motion_0 = *motion_1;
    (&_S32)->position_0 = *position_1;
    (&_S32)->centreDepth_0 = *centreDepth_1;
    (&_S32)->nearestDepth_0 = *nearestDepth_1;
    return _S32;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S33;
    (&_S33)->colors_2 = *colors_3;
    (&_S33)->moments_2 = moments_3;
    (&_S33)->beside_2 = beside_3;
    (&_S33)->surface_1 = surface_2;
    (&_S33)->place_0 = place_1;
    (&_S33)->measures_0 = measures_1;
    (&_S33)->keep_2 = keep_3;
    (&_S33)->motion_2 = motion_3;
    (&_S33)->position_2 = position_3;
    (&_S33)->nearest_0 = nearest_1;
    return _S33;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S34, float _S35, KernelContext_0 thread* kernelContext_0)
{
    float _S36;
    if(_S35 == 0.0f)
    {
        _S36 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S34, 1.0f));
    }
    else
    {
        _S36 = _S35;
    }
    return float4(_S34, _S36, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S37, float _S38, KernelContext_0 thread* kernelContext_1)
{
    float4 _S39 = taakit_pointAt_0(_S37, _S38, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S39);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S39), dot(kernelContext_1->constants_0->motionY_0, _S39)) - _S37 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S40, texture2d<float, access::sample> _S41, float2 _S42, int2 _S43, uint _S44, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S44);
    float2 _S45 = taakit_cameraMotion_0(_S42, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S40, 4U))
    {
        return _S45;
    }
    int3 _S46 = int3(_S43 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S44), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S41).read(vec<uint,2>(((_S46)).xy), uint(((_S46)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S40, 8U))
    {
        return written_0;
    }
    uint _S47 = bits_0.x;
    bool sentinel_0;
    if((_S47 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S47))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S45, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S45 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S48;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S48 = float2(1.0e+06f) ;
    }
    else
    {
        _S48 = motion_4;
    }
    return _S48;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S49 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S50 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S49.x, _S50.x);
    thread taakit_Mapped_0 mapped_0;
    float _S51;
    if((beyond_0.x) < 0.0f)
    {
        _S51 = _S49.z;
    }
    else
    {
        _S51 = _S49.w;
    }
    float _S52;
    if((beyond_0.y) < 0.0f)
    {
        _S52 = _S50.z;
    }
    else
    {
        _S52 = _S50.w;
    }
    float2 _S53 = float2(_S51, _S52);
    (&mappe)msl" R"msl(d_0)->slope_0 = _S53;
    (&mapped_0)->position_5 = float2(_S49.y, _S50.y) + beyond_0 * _S53;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S54, packed_float4 device* _S55, const taakit_Footprint_0 thread* _S56, float2 _S57, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S56->screen_0 + _S57;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S54, 2U))
    {
        taakit_Mapped_0 _S58 = taakit_mapThrough_0(_S55, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S58.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S56->size_0;
        (&source_0)->position_4 = _S58.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S59, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S59, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, texture2d<float, access::sample> _S62, texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, packed_float4 device* _S65, sampler _S66, float2 _S67, array<float4, int(5)> thread* _S68, KernelContext_0 thread* kernelContext_5)
{
    float2 _S69 = float2(1.0f) ;
    float2 before_0 = max(_S67 - _S69, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S67 + _S69, kernelContext_5->constants_0->lastHistory_0);
    float _S70 = _S67.y;
    float2 _S71 = float2(before_0.x, _S70);
    float2 _S72 = float2(after_0.x, _S70);
    float _S73 = _S67.x;
    float2 _S74 = float2(_S73, before_0.y);
    float2 _S75 = float2(_S73, after_0.y);
    float2 _S76 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S77 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S62).sample((_S66), (_S67 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S78 = max(uint4(int4(int(0)) ), bits_3);
    (*_S68)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S62).sample((_S66), (_S71 * _S76 + _S77), level((0.0f)))))));
    uint4 _S79 = max(_S78, bits_4);
    (*_S68)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S62).sample((_S66), (_S72 * _S76 + _S77), level((0.0f)))))));
    uint4 _S80 = max(_S79, bits_5);
    (*_S68)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S62).sample((_S66), (_S74 * _S76 + _S77), level((0.0f)))))));
    uint4 _S81 = max(_S80, bits_6);
    (*_S68)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S62).sample((_S66), (_S75 * _S76 + _S77), level((0.0f)))))));
    uint4 most_0 = max(_S81, bits_7);
    (*_S68)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, texture2d<float, access::sample> _S84, texture2d<float, access::sample> _S85, texture2d<float, access::sample> _S86, packed_float4 device* _S87, sampler _S88, texture2d<float, access::sample> _S89, float2 _S90, KernelContext_0 thread* kernelContext_6)
{
    return ((_S89).sample((_S88), (_S90 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S91, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S91, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S92;
    if(bits_8 > 2139095040U)
    {
        _S92 = 0U;
    }
    else
    {
        _S92 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S92)));
}

float taakit_levelOf_0(uint _S93, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S93);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_1.x + texels_1.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, packed_float4 device* _S100, sampler _S101, const taakit_Footprint_0 thread* _S102, uint2 _S103, int2 _S104, KernelContext_0 thread* kernelContext_9)
{
    float4 _S105 = float4(0.0f) ;
    float2 _S106 = float2(0.0f) ;
    thread array<float4, int(5)> _S107;
    _S107[int(0)] = _S105;
    _S107[int(1)] = _S105;
    _S107[int(2)] = _S105;
    _S107[int(3)] = _S105;
    _S107[int(4)] = _S105;
    taakit_Fetched_0 _S108 = taakit_Fetched_x24init_0(&_S107, _S105, _S105, _S105, _S105, _S105, 0.0f, _S106, _S106, 0U);
    thread taakit_Fetched_0 fetched_0 = _S108;
    uint _S109 = _S103.x;
    (&fetched_0)->nearest_0 = _S109;
    float2 _S110 = _S102->screen_0;
    float2 _S111 = taakit_findMotion_0(_S94, _S95, _S102->screen_0, _S104, _S109, kernelContext_9);
    float2 _S112 = taakit_tame_0(_S111);
    (&fetched_0)->motion_2 = _S112;
    uint _S113 = _S103.y;
    float2 _S114 = taakit_findMotion_0(_S94, _S95, _S110, _S104, _S113, kernelContext_9);
    taakit_Source_0 _S115 = taakit_locateInHistory_0(_S94, _S100, _S102, _S112, kernelContext_9);
    float2 _S116 = taakit_clampToHistory_0(_S115.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S116;
    bool _S117 = taakit_fetchColors_0(_S95, _S96, _S97, _S98, _S99, _S100, _S101, _S116, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S118 = taakit_tap_0(_S95, _S96, _S97, _S98, _S99, _S100, _S101, _S98, _S116, kernelContext_9);
    (&fetched_0)->moments_2 = _S118;
    float _S119;
    if((_S115.inside_0) & _S117)
    {
        _S119 = _S115.density_0;
    }
    else
    {
        _S119 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S119;
    if(taakit_has_0(_S94, 16U))
    {
        int2 _S120 = taakit_clampToInput_0(_S102->centre_0, kernelContext_9);
        int3 _S121 = int3(_S120 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S96).read(vec<uint,2>(((_S121)).xy), uint(((_S121)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S94, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S122 = taakit_levelOf_0(_S109, kernelContext_9);
    (&fetched_0)->place_0 = float4(_S102->offset_0 * scale_0, _S116 - floor(_S116));
    float _S123 = taakit_speedOf_0((&fetched_0)->motion_2, _S102);
    float _S124 = taakit_speedOf_0(_S114 - (&fetched_0)->motion_2, _S102);
    float _S125 = taakit_levelOf_0(_S113, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S123, _S124, _S122, _S122 - _S125);
    return fetched_0;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_2, int lane_2, int index_3)
{
    return this_2->texels_0[index_3];
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S126;
    uint _S127;
    if(chosen_0)
    {
        _S127 = 4294967295U;
    }
    else
    {
        _S127 = 0U;
    }
    (&_S126)->bits_9 = _S127;
    return _S126;
}

half taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S128;
    if((this_3->bits_9) != 0U)
    {
        _S128 = chosen_1;
    }
    else
    {
        _S128 = other_0;
    }
    return _S128;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S129 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S129, c_0 > (float3(0.8888888955116272f) ))) / (_S129 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S130 = float3(1.0f) ;
    float3 _S131 = float3(9.0f) ;
    return low_1 / (_S130 + low_1) + select(float3(0.0f) , log((_S130 + c_1) / _S131) / _S131, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S132, float4 _S133, KernelContext_0 thread* kernelContext_10)
{
    float3 _S134 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S133.xyz * _S134 / float3(max(1.0f - _S133.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S132)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S134 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S135, array<taakit_Real4_0, int(5)> thread* _S136, KernelContext_0 thread* kernelContext_11)
{
    float3 _S137 = taakit_exposureGain_0(taakit_has_0(_S135, 32U), float4(float((*_S136)[int(0)].x_0), float((*_S136)[int(0)].y_0), float((*_S136)[int(0)].z_0), float((*_S136)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S137, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S138 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S139 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S140 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(0)])->x_0, _S138.y_0 * (&(*_S136)[int(0)])->y_0, _S138.z_0 * (&(*_S136)[int(0)])->z_0, (&(*_S136)[int(0)])->w_0);
    thread taakit_Real4_0 _S141 = _S139;
    taakit_Real4_0 _S142 = taakit_min_0(&_S140, &_S141);
    (*_S136)[int(0)] = _S142;
    thread taakit_Real4_0 _S143 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(1)])->x_0, _S138.y_0 * (&(*_S136)[int(1)])->y_0, _S138.z_0 * (&(*_S136)[int(1)])->z_0, (&(*_S136)[int(1)])->w_0);
    thread taakit_Real4_0 _S144 = _S139;
    taakit_Real4_0 _S145 = taakit_min_0(&_S143, &_S144);
    (*_S136)[int(1)] = _S145;
    thread taakit_Real4_0 _S146 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(2)])->x_0, _S138.y_0 * (&(*_S136)[int(2)])->y_0, _S138.z_0 * (&(*_S136)[int(2)])->z_0, (&(*_S136)[int(2)])->w_0);
    thread taakit_Real4_0 _S147 = _S139;
    taakit_Real4_0 _S148 = taakit_min_0(&_S146, &_S147);
    (*_S136)[int(2)] = _S148;
    thread taakit_Real4_0 _S149 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(3)])->x_0, _S138.y_0 * (&(*_S136)[int(3)])->y_0, _S138.z_0 * (&(*_S136)[int(3)])->z_0, (&(*_S136)[int(3)])->w_0);
    thread taakit_Real4_0 _S150 = _S139;
    taakit_Real4_0 _S151 = taakit_min_0(&_S149, &_S150);
    (*_S136)[int(3)] = _S151;
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(4)])->x_0, _S138.y_0 * (&(*_S136)[int(4)])->y_0, _S138.z_0 * (&(*_S136)[int(4)])->z_0, (&(*_S136)[int(4)])->w_0);
    thread taakit_Real4_0 _S153 = _S139;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S136)[int(4)] = _S154;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S155 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S156 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S157 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S158 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S155, _S156, _S157, _S158);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S159;
    (&_S159)->uncertainty_0 = uncertainty_1;
    (&_S159)->translucency_0 = translucency_1;
    (&_S159)->memory0_0 = memory0_1;
    (&_S159)->memory1_0 = memory1_1;
    return _S159;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S160;
    (&_S160)->color_3 = *color_4;
    (&_S160)->steps_0 = *steps_1;
    (&_S160)->moments_1 = *moments_4;
    (&_S160)->beside_1 = *beside_4;
    return _S160;
}

taakit_History_0 taakit_reproject_0(uint _S161, texture2d<float, access::sample> _S162, texture2d<float, access::sample> _S163, texture2d<float, access::sample> _S164, texture2d<float, access::sample> _S165, texture2d<float, access::sample> _S166, packed_float4 device* _S167, sampler _S168, const taakit_FetchedSamples_0 thread* _S169, const array<taakit_Footprint_0, int(1)> thread* _S170, taakit_Geometry_0 thread* _S171, KernelContext_0 thread* kernelContext_12)
{
    float2 _S172 = float2(0.0f) ;
    thread taakit_Surface_0 _S173 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S174;
    _S174[int(0)] = _S172;
    thread array<float2, int(1)> _S175;
    _S175[int(0)] = _S172;
    thread array<uint, int(1)> _S176;
    _S176[int(0)] = 0U;
    thread array<uint, int(1)> _S177;
    _S177[int(0)] = 0U;
    taakit_Geometry_0 _S178 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S173, &_S174, &_S175, &_S176, &_S177);
    *_S171 = _S178;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint2 _S179 = taakit_depthRange_0(_S169, int(0));
    int2 _S180 = taakit_FetchedSamples_corner_0(_S169);
    taakit_Fetched_0 _S181 = taakit_fetch_0(_S161, _S162, _S163, _S164, _S165, _S166, _S167, _S168, &(*_S170)[int(0)], _S179, _S180, kernelContext_12);
    each_0[int(0)] = _S181;
    _S171->keep_0 = half((&each_0[int(0)])->keep_2);
    _S171->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S171->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S182 = taakit_FetchedSamples_texel_1(_S169, int(0), int(4));)msl" R"msl(
    _S171->centreDepth_0[int(0)] = _S182.depthKey_0;
    _S171->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S183 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S184 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S171->offsetX_2 = _S183.x_0;
    _S171->offsetY_2 = _S183.y_0;
    half _S185 = _S183.z_0;
    _S171->blurX_0 = _S183.z_0 - _S185 * _S185;
    half _S186 = _S183.w_0;
    _S171->blurY_0 = _S183.w_0 - _S186 * _S186;
    _S171->speed_1 = _S184.x_0;
    _S171->slip_0 = _S184.y_0;
    _S171->level_1 = _S184.z_0;
    _S171->edge_0 = _S184.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S187 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S188 = taakit_surfaceOf_0(&_S187);
    _S171->stored_0 = _S188;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S189 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S190 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S171->keep_0) == 0.0h);
    if(taakit_has_0(_S161, 18U))
    {
        half _S191 = 1.0h - _S171->keep_0;
        thread taakit_Choice_0 _S192 = dropped_0;
        half _S193 = taakit_Choice_between_0(&_S192, 0.0h, _S191);
        _S171->distrust_0 = _S193;
    }
    uint _S194 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S194 != 0U))
        {
            taakit_expose_0(_S161, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S195 = taakit_colorAt_0(_S169, int(4));
        thread taakit_Real4_0 _S196 = _S195;
        taakit_Real4_0 _S197 = taakit_withEmptiness_0(&_S196);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Choice_0 _S198 = dropped_0;
        thread taakit_Real4_0 _S199 = _S197;
        thread taakit_Real4_0 _S200 = colors_4[int(0)];
        taakit_Real4_0 _S201 = taakit_Choice_between_1(&_S198, &_S199, &_S200);
        colors_4[int(0)] = _S201;
        thread taakit_Choice_0 _S202 = dropped_0;
        thread taakit_Real4_0 _S203 = _S197;
        thread taakit_Real4_0 _S204 = colors_4[int(1)];
        taakit_Real4_0 _S205 = taakit_Choice_between_1(&_S202, &_S203, &_S204);
        colors_4[int(1)] = _S205;
        thread taakit_Choice_0 _S206 = dropped_0;
        thread taakit_Real4_0 _S207 = _S197;
        thread taakit_Real4_0 _S208 = colors_4[int(2)];
        taakit_Real4_0 _S209 = taakit_Choice_between_1(&_S206, &_S207, &_S208);
        colors_4[int(2)] = _S209;
        thread taakit_Choice_0 _S210 = dropped_0;
        thread taakit_Real4_0 _S211 = _S197;
        thread taakit_Real4_0 _S212 = colors_4[int(3)];
        taakit_Real4_0 _S213 = taakit_Choice_between_1(&_S210, &_S211, &_S212);
        colors_4[int(3)] = _S213;
        thread taakit_Choice_0 _S214 = dropped_0;
        thread taakit_Real4_0 _S215 = _S197;
        thread taakit_Real4_0 _S216 = colors_4[int(4)];
        taakit_Real4_0 _S217 = taakit_Choice_between_1(&_S214, &_S215, &_S216);
        colors_4[int(4)] = _S217;
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = fresh_0;
        thread taakit_Real4_0 _S220 = _S189;
        taakit_Real4_0 _S221 = taakit_Choice_between_1(&_S218, &_S219, &_S220);
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = fresh_0;
        thread taakit_Real4_0 _S224 = _S190;
        taakit_Real4_0 _S225 = taakit_Choice_between_1(&_S222, &_S223, &_S224);
        taakit_Real4_0 _S226 = taakit_real4_0(_S171->level_1, _S171->speed_1, 0.0h, 1.0h);
        thread taakit_Surface_0 _S227 = _S171->stored_0;
        taakit_Real4_0 _S228 = taakit_texelOf_0(&_S227);
        thread taakit_Choice_0 _S229 = dropped_0;
        thread taakit_Real4_0 _S230 = _S226;
        thread taakit_Real4_0 _S231 = _S228;
        taakit_Real4_0 _S232 = taakit_Choice_between_1(&_S229, &_S230, &_S231);
        thread taakit_Real4_0 _S233 = _S232;
        taakit_Surface_0 _S234 = taakit_surfaceOf_0(&_S233);
        _S171->stored_0 = _S234;
        thread taakit_Choice_0 _S235 = dropped_0;
        half _S236 = taakit_Choice_between_0(&_S235, 0.0h, _S171->blurX_0);
        _S171->blurX_0 = _S236;
        thread taakit_Choice_0 _S237 = dropped_0;
        half _S238 = taakit_Choice_between_0(&_S237, 0.0h, _S171->blurY_0);
        _S171->blurY_0 = _S238;
        thread taakit_Choice_0 _S239 = dropped_0;
        half _S240 = taakit_Choice_between_0(&_S239, 0.0h, _S171->keep_0);
        _S171->keep_0 = _S240;
        moments_5 = _S221;
        beside_5 = _S225;
    }
    else
    {
        moments_5 = _S189;
        beside_5 = _S190;
    }
    taakit_Real4_0 _S241 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S242 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S243 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S244 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S245 = moments_5;
    taakit_Moments_0 _S246 = taakit_momentsOf_0(&_S245);
    thread taakit_Real4_0 _S247 = beside_5;
    taakit_Moments_0 _S248 = taakit_momentsOf_0(&_S247);
    thread taakit_Real4_0 _S249 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S250;
    _S250[int(0)] = _S241;
    _S250[int(1)] = _S242;
    _S250[int(2)] = _S243;
    _S250[int(3)] = _S244;
    thread taakit_Moments_0 _S251 = _S246;
    thread taakit_Moments_0 _S252 = _S248;
    taakit_History_0 _S253 = taakit_History_x24init_0(&_S249, &_S250, &_S251, &_S252);
    return _S253;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S254 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S255 = taakit_x2A_0(0.5h, &_S254);
    return _S255;
}

taakit_Real4_0 taakit_x2A_1(half a_14, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_14 * b_2->x_0, a_14 * b_2->y_0, a_14 * b_2->z_0, a_14 * b_2->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_15->x_0 + b_3->x_0, a_15->y_0 + b_3->y_0, a_15->z_0 + b_3->z_0, a_15->w_0 + b_3->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(max(a_16->x_0, b_4->x_0), max(a_16->y_0, b_4->y_0), max(a_16->z_0, b_4->z_0), max(a_16->w_0, b_4->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S256;
    (&_S256)->centre_1 = *centre_2;
    (&_S256)->sharp_0 = *sharp_1;
    (&_S256)->mean_0 = *mean_1;
    (&_S256)->low_2 = *low_3;
    (&_S256)->high_0 = *high_1;
    (&_S256)->translucency_2 = translucency_3;
    (&_S256)->lowAlpha_0 = lowAlpha_1;
    (&_S256)->highAlpha_0 = highAlpha_1;
    return _S256;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    half _S257 = half(kernelContext_13->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S257, 0.5498046875h * _S257, 0.1500244140625h * _S257, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_5)
{
    return a_18->x_0 * b_5->x_0 + a_18->y_0 * b_5->y_0 + a_18->z_0 * b_5->z_0 + a_18->w_0 * b_5->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S258 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S259 = _S258;
    half _S260 = taakit_dot_0(&_S259, &around_0->mean_0);
    return max(_S260, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S261, const taakit_Geometry_0 thread* _S262, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S263 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S264 = _S263;
    half _S265 = taakit_brightnessOf_0(&_S264, _S261);
    half lightness_0 = saturate(sqrt(_S265));
    bool _S266 = (kernelContext_14->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S262->level_1, _S262->speed_1, select(lightness_0, (&_S262->stored_0)->checkpoint_0, _S266), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S262->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_14->constants_0->cycleCheck_0) == 1U), (&_S262->stored_0)->mismatch_0, _S266));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S267, KernelContext_0 thread* kernelContext_15)
{
    half _S268;
    if(taakit_has_0(_S267, 1U))
    {
        _S268 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S268 = 0.0h;
    }
    return _S268;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S269 = width_0 - geometry_0->blurX_0;
    half _S270 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S271 = taakit_real4_0(_S269, _S269, _S270, _S270);
    taakit_Real4_0 _S272 = taakit_x2A_1(0.5h, &_S271);
    return _S272;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half x_4 = clamp(geometry_1->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_1->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S273 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S274 = _S273;
    taakit_Real4_0 _S275 = taakit_min_0(&_S274, high_2);
    return _S275;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S276;
    (&_S276)->values_0 = *values_1;
    return _S276;
}

taakit_Features_0 taakit_describe_0(uint _S277, const taakit_Filters_0 thread* _S278, const taakit_Neighbourhood_0 thread* _S279, const taakit_History_0 thread* _S280, const taakit_Geometry_0 thread* _S281, half _S282, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S283 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S284 = _S283;
    taakit_Real4_0 _S285 = taakit_abs_0(&_S284);
    half _S286 = taakit_upscaleOf_0(_S277, kernelContext_16);
    thread taakit_Real4_0 _S287 = _S283;
    half _S288 = taakit_brightnessOf_0(&_S287, _S279);
    half gain_1 = 0.5h * rsqrt(_S288);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S289 = _S283;
    half _S290 = taakit_dot_0(&_S289, &_S280->steps_0[int(0)]);
    thread taakit_Real4_0 _S291 = _S283;
    half _S292 = taakit_dot_0(&_S291, &_S280->steps_0[int(1)]);
    thread taakit_Real4_0 _S293 = _S283;
    half _S294 = taakit_dot_0(&_S293, &_S280->steps_0[int(2)]);
    thread taakit_Real4_0 _S295 = _S283;
    half _S296 = taakit_dot_0(&_S295, &_S280->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S290, _S292, _S294, _S296);
    half _S297 = (&_S280->color_3)->x_0;
    half _S298 = (&_S280->color_3)->y_0;
    half _S299 = (&_S280->color_3)->z_0;
    half _S300 = (&_S280->color_3)->w_0;
    taakit_Real4_0 _S301 = taakit_real4_0((&_S279->mean_0)->x_0 - (&_S280->color_3)->x_0, (&_S279->mean_0)->y_0 - (&_S280->color_3)->y_0, (&_S279->mean_0)->z_0 - (&_S280->color_3)->z_0, (&_S279->mean_0)->w_0 - (&_S280->color_3)->w_0);
    taakit_Real4_0 _S302 = taakit_real4_0((&_S279->high_0)->x_0 - (&_S279->low_2)->x_0, (&_S279->high_0)->y_0 - (&_S279->low_2)->y_0, (&_S279->high_0)->z_0 - (&_S279->low_2)->z_0, (&_S279->high_0)->w_0 - (&_S279->low_2)->w_0);
    thread taakit_Real4_0 _S303 = _S285;
    thread taakit_Real4_0 _S304 = _S302;
    half _S305 = taakit_dot_0(&_S303, &_S304);
    half contrast_0 = _S305 * gain_1;
    taakit_Real4_0 _S306 = taakit_real4_0((&_S279->centre_1)->x_0 - (&_S279->mean_0)->x_0, (&_S279->centre_1)->y_0 - (&_S279->mean_0)->y_0, (&_S279->centre_1)->z_0 - (&_S279->mean_0)->z_0, (&_S279->centre_1)->w_0 - (&_S279->mean_0)->w_0);
    thread taakit_Real4_0 _S307 = _S283;
    thread taakit_Real4_0 _S308 = _S306;
    half _S309 = taakit_dot_0(&_S307, &_S308);
    thread taakit_Real4_0 _S310 = _S283;
    thread taakit_Real4_0 _S311 = _S301;
    half _S312 = taakit_dot_0(&_S310, &_S311);
    taakit_Real4_0 _S313 = taakit_blurWeights_0(_S278, _S286, _S281);
    thread taakit_Real4_0 _S314 = _S313;
    thread taakit_Real4_0 _S315 = steps_2;
    half _S316 = taakit_dot_0(&_S314, &_S315);
    half drift_0 = _S312 - _S316;
    half _S317 = _S312 + _S309;
    taakit_Real4_0 _S318 = taakit_predictionWeights_0(_S278, _S281);
    thread taakit_Real4_0 _S319 = _S318;
    thread taakit_Real4_0 _S320 = steps_2;
    half _S321 = taakit_dot_0(&_S319, &_S320);
    half surprise_0 = _S317 - _S321;
    half reach_0 = max(abs(_S281->offsetX_2), abs(_S281->offsetY_2));
    half _S322 = half(kernelContext_16->constants_0->multisampled_0);
    half _S323 = half(kernelContext_16->constants_0->cycle_0);
    )msl" R"msl(half _S324 = min(_S281->offsetX_2 * _S281->offsetX_2 + _S281->offsetY_2 * _S281->offsetY_2, 2.0h);
    half _S325;
    if(taakit_has_0(_S277, 1U))
    {
        _S325 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S325 = 0.0h;
    }
    half _S326 = _S281->distrust_0;
    half _S327 = _S281->blurX_0 + _S281->blurY_0;
    half _S328 = _S281->speed_1;
    half _S329 = log2(_S281->speed_1 + 0.00050020217895508h);
    half _S330 = taakit_logarithm_0(2.0h * _S281->slip_0);
    half _S331 = taakit_logarithm_0(8.0h * _S281->edge_0);
    half _S332 = log2(min(_S288, 2.0h));
    half _S333 = taakit_logarithm_0(0.5h * contrast_0);
    half _S334 = taakit_logarithm_0(abs(_S309) * gain_1);
    taakit_Real4_0 _S335 = taakit_x2B_0(&_S279->low_2, &_S279->high_0);
    thread taakit_Real4_0 _S336 = _S283;
    thread taakit_Real4_0 _S337 = _S335;
    half _S338 = taakit_dot_0(&_S336, &_S337);
    thread taakit_Real4_0 _S339 = _S283;
    half _S340 = taakit_dot_0(&_S339, &_S279->mean_0);
    half _S341 = taakit_logarithm_0(abs(_S338 - 2.0h * _S340) * gain_1);
    taakit_Real4_0 _S342 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S343 = steps_2;
    taakit_Real4_0 _S344 = taakit_abs_0(&_S343);
    thread taakit_Real4_0 _S345 = _S342;
    thread taakit_Real4_0 _S346 = _S344;
    half _S347 = taakit_dot_0(&_S345, &_S346);
    half _S348 = taakit_logarithm_0(_S347);
    half _S349 = (&_S280->moments_1)->uncertainty_0;
    half _S350 = (&_S280->moments_1)->memory0_0;
    half _S351 = (&_S280->moments_1)->memory1_0;
    half _S352 = abs((&_S280->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S353 = _S301;
    taakit_Real4_0 _S354 = taakit_abs_0(&_S353);
    thread taakit_Real4_0 _S355 = _S285;
    thread taakit_Real4_0 _S356 = _S354;
    half _S357 = taakit_dot_0(&_S355, &_S356);
    half _S358 = taakit_logarithm_0(_S357 * strict_0);
    taakit_Real4_0 _S359 = taakit_clamp_0(&_S280->color_3, &_S279->low_2, &_S279->high_0);
    thread taakit_Real4_0 _S360 = taakit_real4_0(_S359.x_0 - _S297, _S359.y_0 - _S298, _S359.z_0 - _S299, _S359.w_0 - _S300);
    taakit_Real4_0 _S361 = taakit_abs_0(&_S360);
    thread taakit_Real4_0 _S362 = _S285;
    thread taakit_Real4_0 _S363 = _S361;
    half _S364 = taakit_dot_0(&_S362, &_S363);
    half _S365 = taakit_logarithm_0(_S364 * strict_0);
    half _S366 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S367 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S368 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S369 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S370 = saturate(0.5h + 16.0h * ((&_S281->stored_0)->level_0 - _S281->level_1));
    half _S371 = taakit_logarithm_0(abs((&_S281->stored_0)->speed_0 - _S328));
    thread array<half, int(31)> _S372;
    _S372[int(0)] = _S322;
    _S372[int(1)] = _S323;
    _S372[int(2)] = _S286;
    _S372[int(3)] = _S324;
    _S372[int(4)] = _S325;
    _S372[int(5)] = _S326;
    _S372[int(6)] = _S327;
    _S372[int(7)] = _S329;
    _S372[int(8)] = _S330;
    _S372[int(9)] = _S331;
    _S372[int(10)] = _S332;
    _S372[int(11)] = _S333;
    _S372[int(12)] = _S334;
    _S372[int(13)] = _S341;
    _S372[int(14)] = _S348;
    _S372[int(15)] = _S349;
    _S372[int(16)] = _S350;
    _S372[int(17)] = _S351;
    _S372[int(18)] = _S352;
    _S372[int(19)] = _S358;
    _S372[int(20)] = _S365;
    _S372[int(21)] = _S366;
    _S372[int(22)] = _S367;
    _S372[int(23)] = _S368;
    _S372[int(24)] = _S369;
    _S372[int(25)] = _S370;
    _S372[int(26)] = _S371;
    _S372[int(27)] = _S282;
    _S372[int(28)] = (&_S280->beside_1)->uncertainty_0;
    _S372[int(29)] = (&_S280->beside_1)->memory0_0;
    _S372[int(30)] = (&_S280->beside_1)->memory1_0;
    taakit_Features_0 _S373 = taakit_Features_x24init_0(&_S372);
    return _S373;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S374;
    (&_S374)->forget_0 = forget_1;
    (&_S374)->sampleWeight_0 = sampleWeight_1;
    (&_S374)->clip_0 = clip_1;
    (&_S374)->follow_0 = follow_1;
    (&_S374)->restore_0 = restore_1;
    (&_S374)->interpolate_0 = interpolate_1;
    (&_S374)->soften_0 = soften_1;
    (&_S374)->target0_0 = target0_1;
    (&_S374)->rate0_0 = rate0_1;
    (&_S374)->target1_0 = target1_1;
    (&_S374)->rate1_0 = rate1_1;
    return _S374;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(0.73388671875h - 0.387451171875h * features_1->values_0[int(2)] - 1.283203125h * features_1->values_0[int(5)] + 0.073486328125h * features_1->values_0[int(8)] - 0.0897216796875h * features_1->values_0[int(10)] + 0.0897216796875h * features_1->values_0[int(12)] + 0.10748291015625h * features_1->values_0[int(14)] - 0.0963134765625h * features_1->values_0[int(21)] - 0.0960693359375h * features_1->values_0[int(24)]);
    half h2_0 = saturate(0.31689453125h + 0.06158447265625h * features_1->values_0[int(7)] + 0.05303955078125h * features_1->values_0[int(8)] - 0.1429443359375h * features_1->values_0[int(12)] - 0.9111328125h * features_1->values_0[int(15)] - 0.67578125h * features_1->values_0[int(17)] - 0.1065673828125h * features_1->values_0[int(20)]);
    half h3_0 = saturate(-0.66455078125h - 0.164306640625h * features_1->values_0[int(0)] - 0.1121826171875h * features_1->values_0[int(20)]);
    half h4_0 = saturate(0.9697265625h + 0.046478271484375h * features_1->values_0[int(12)] + 0.078857421875h * features_1->values_0[int(14)] - 0.08441162109375h * features_1->values_0[int(19)] + 0.09222412109375h * features_1->values_0[int(20)] - 0.07183837890625h * features_1->values_0[int(23)]);
    half h5_0 = saturate(-0.296142578125h + 0.78173828125h * features_1->values_0[int(3)] + 0.89013671875h * features_1->values_0[int(17)]);
    half h6_0 = saturate(0.311279296875h - 0.85205078125h * features_1->values_0[int(3)] - 0.0625h * features_1->values_0[int(14)] + 1.0546875h * features_1->values_0[int(17)] - 0.09228515625h * features_1->values_0[int(19)] + 0.08392333984375h * features_1->values_0[int(21)] + 0.13525390625h * features_1->values_0[int(23)]);
    half h7_0 = saturate(0.61865234375h + 0.061279296875h * features_1->values_0[int(8)] + 0.107421875h * features_1->values_0[int(12)] - 0.0997314453125h * features_1->values_0[int(24)] + 0.57470703125h * h5_0);
    half h8_0 = saturate(0.29541015625h + 0.0703125h * features_1->values_0[int(7)] - 0.0242462158203125h * features_1->values_0[int(8)] + 0.11968994140625h * features_1->values_0[int(14)] + 0.58056640625h * features_1->values_0[int(16)] - 0.73828125h * features_1->values_0[int(17)] - 0.1297607421875h * features_1->values_0[int(21)] - 0.1895751953125h * features_1->values_0[int(23)] + 0.18115234375h * features_1->values_0[int(24)] + 0.83935546875h * h3_0);
    half h11_0 = saturate(-0.70263671875h - 0.171875h * features_1->values_0[int(11)] + 0.1365966796875h * features_1->values_0[int(13)] - 0.1326904296875h * features_1->values_0[int(20)] - 0.495361328125h * h8_0);
    half h12_0 = saturate(0.265869140625h + 0.055694580078125h * features_1->values_0[int(11)] + 0.5048828125h * features_1->values_0[int(16)] + 1.2392578125h * features_1->values_0[int(17)] + 0.10504150390625h * features_1->values_0[int(21)] + 0.387939453125h * h4_0 - 0.544921875h * h5_0);
    half h15_0 = saturate(-1.10546875h - 0.03594970703125h * features_1->values_0[int(8)] - 0.09246826171875h * features_1->values_0[int(12)] - 0.0985107421875h * features_1->values_0[int(13)] + 0.2276611328125h * features_1->values_0[int(14)] - 0.1820068359375h * features_1->values_0[int(20)] - 0.76025390625h * h4_0);
    half h18_0 = saturate(0.1273193359375h + 0.209228515625h * features_1->values_0[int(1)] - 0.271240234375h * features_1->values_0[int(2)] - 0.05499267578125h * features_1->values_0[int(9)] - 0.9794921875h * features_1->values_0[int(17)] - 0.080078125h * features_1->values_0[int(20)] + 0.5947265625h * h2_0 - 0.79296875h * saturate(-0.375732421875h + 0.251708984375h * features_1->values_0[int(1)] - 0.047210693359375h * features_1->values_0[int(7)] + 0.82958984375h * h0_0) - 0.75244140625h * h12_0);
    half h19_0 = saturate(-0.763671875h + 0.5029296875h * features_1->values_0[int(3)] + 0.042877197265625h * features_1->values_0[int(9)] - 0.1444091796875h * features_1->values_0[int(11)] + 0.2330322265625h * features_1->values_0[int(12)] + 1.099609375h * features_1->values_0[int(15)] + 0.11444091796875h * features_1->values_0[int(19)] - 0.172607421875h * features_1->values_0[int(21)] + 0.3916015625h * features_1->values_0[int(22)] - 0.08367919921875h * features_1->values_0[int(23)] + 0.642578125h * h12_0);
    return taakit_Decision_x24init_0(saturate(1.107421875h + 0.0604248046875h * features_1->values_0[int(10)] - 0.00193977355957031h * features_1->values_0[int(13)] - 0.484130859375h * features_1->values_0[int(15)] + 0.826171875h * features_1->values_0[int(17)] + 0.0841064453125h * features_1->values_0[int(20)] + 0.047821044921875h * features_1->values_0[int(21)] + 0.371826171875h * h0_0 - 0.34375h * h3_0 - 0.53271484375h * h4_0 + 0.26806640625h * h6_0 - 0.1285400390625h * h7_0 + 0.59033203125h * h8_0 + 0.2147216796875h * h12_0 - 0.45068359375h * h19_0 - 0.18017578125h * saturate(0.493896484375h - 0.100830078125h * features_1->values_0[int(7)] + 0.18505859375h * features_1->values_0[int(20)] - 0.13671875h * features_1->values_0[int(23)])), saturate(0.72314453125h - 0.09063720703125h * features_1->values_0[int(1)] - 0.50537109375h * features_1->values_0[int(3)] + 0.09857177734375h * features_1->values_0[int(7)] - 0.038360595703125h * features_1->values_0[int(8)] - 0.01837158203125h * features_1->values_0[int(10)] + 0.2491455078125h * features_1->values_0[int(15)] + 0.56640625h * features_1->values_0[int(16)] + 0.91650390625h * features_1->values_0[int(17)] + 0.0335693359375h * features_1->values_0[int(23)] + 0.1290283203125h * h18_0), saturate(-0.158203125h - 0.180419921875h * features_1->values_0[int(1)] - 0.037078857421875h * features_1->values_0[int(7)] + 0.021484375h * features_1->values_0[int(9)] - 0.10321044921875h * features_1->values_0[int(14)] + 1.529296875h * features_1->values_0[int(17)] + 0.12249755859375h * features_1->values_0[int(21)] + 0.0777587890625h * features_1->values_0[int(23)] + 0.67333984375h * h8_0), saturate(-0.424072265625h + 0.1632080078125h * features_1->values_0[int(0)] - 0.05291748046875h * features_1->values_0[int(1)] - 0.0367431640625h * features_1->values_0[int(9)] + 0.07061767578125h * features_1->values_0[int(10)] - 0.04266357421875h * features_1->values_0[int(11)] + 0.0198822021484375h * features_1->values_0[int(13)] + 0.865234375h * features_1->values_0[int(16)] + 1.015625h * features_1->values_0[int(17)] + 0.083251953125h * features_1->values_0[int(19)] + 0.0330810546875h * features_1->values_0[int(23)] + 0.42138671875h * h12_0 + 0.379150390625h * h15_0 - 0.285400390625h * h18_0 - 0.2646484375h * h19_0), saturate(0.5927734375h + 0.491943359375h * features_1->values_0[int(6)] + 0.0307159423828125h * features_1->values_0[int(14)] - 0.285400390625h * h15_0), saturate(0.81201171875h - 0.9423828125h * features_1->values_0[int(2)] + 0.72119140625h * features_1->values_0[int(4)]), saturate(0.44091796875h - 0.235595703125h * features_1->values_0[int(0)] - 0.529296875h * features_1->values_0[int(3)] + 0.2451171875h * features_1->values_0[int(4)] - 0.04498291015625h * features_1->values_0[int(14)] + 0.2548828125h * features_1->values_0[int(15)] + 0.047576904296875h * features_1->values_0[int(23)] + 0.1590576171875h * h7_0), saturate(0.301025390625h - 0.12335205078125h * features_1->values_0[int(14)] + 0.09088134765625h * features_1->values_0[int(23)] - 0.491455078125h * h11_0 + 0.44384765625h * saturate(0.1815185546875h - 0.1322021484375h * features_1->values_0[int(1)] + 0.55419921875h * features_1->values_0[int(17)] + 0.1385498046875h * features_1->values_0[int(21)] - 0.0987548828125h * features_1->values_0[int(24)] + 0.39013671875h * h11_0)), saturate(0.310302734375h), saturate(0.5693359375h + 0.01319122314453125h * features_1->values_0[int(3)] + 0.421875h * features_1->values_0[int(5)] + 0.0184783935546875h * features_1->values_0[int(7)] + 0.05914306640625h * features_1->values_0[int(8)] - 0.0413818359375h * features_1->values_0[int(10)] - 0.10906982421875h * features_1->values_0[int(12)] - 0.63037109375h * features_1->values_0[int(16)] + 0.23876953125h * features_1->values_0[int(17)] - 0.1053466796875h * features_1->values_0[int(18)] + 0.27880859375h * h4_0 - 0.278564453125h * h6_0), saturate(0.03045654296875h + 0.027801513671875h * features_1->values_0[int(9)] - 0.06402587890625h * features_1->values_0[int(11)] + 0.1151123046875h * features_1->values_0[int(12)] - 0.0621337890625h * features_1->values_0[int(14)] + 0.5751953125h * features_1->values_0[int(15)] - 0.191162109375h * features_1->values_0[int(16)] - 0.11016845703125h * features_1->values_0[int(17)] + 0.1214599609375h * h0_0 + 0.463623046875h * h2_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_5;
    taakit_Moments_0 moments_6;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S375 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S376 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S377 = _S375;
    thread taakit_Real4_0 _S378 = _S376;
    taakit_Real4_0 _S379 = taakit_x2B_0(&_S377, &_S378);
    taakit_Real4_0 _S380 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S381 = _S379;
    thread taakit_Real4_0 _S382 = _S380;
    taakit_Real4_0 _S383 = taakit_x2B_0(&_S381, &_S382);
    taakit_Real4_0 _S384 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S385 = _S383;
    thread taakit_Real4_0 _S386 = _S384;
    taakit_Real4_0 _S387 = taakit_x2B_0(&_S385, &_S386);
    return _S387;
}

taakit_Blended_0 taakit_blend_0(uint _S388, const taakit_Filters_0 thread* _S389, const taakit_Neighbourhood_0 thread* _S390, const taakit_History_0 thread* _S391, const taakit_Geometry_0 thread* _S392, const taakit_Decision_0 thread* _S393, KernelContext_0 thread* kernelContext_17)
{
    half held_0 = clamp(1.0h / max((&_S391->moments_1)->uncertainty_0 * (&_S391->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_17->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S393->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S393->forget_0 * (_S393->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S393->sampleWeight_0 * _S393->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S388, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S392->distrust_0) * fresh_1 / (weight_0 * _S392->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_17->constants_0->leastShare_0), 1.0h);
    half _S394 = (&_S390->mean_0)->x_0;
    half _S395 = (&_S391->color_3)->x_0;
    half _S396 = (&_S390->mean_0)->y_0;
    half _S397 = (&_S391->color_3)->y_0;
    half _S398 = (&_S390->mean_0)->z_0;
    half _S399 = (&_S391->color_3)->z_0;
    half )msl" R"msl(_S400 = (&_S390->mean_0)->w_0;
    half _S401 = (&_S391->color_3)->w_0;
    taakit_Real4_0 _S402 = taakit_real4_0((&_S390->mean_0)->x_0 - (&_S391->color_3)->x_0, (&_S390->mean_0)->y_0 - (&_S391->color_3)->y_0, (&_S390->mean_0)->z_0 - (&_S391->color_3)->z_0, (&_S390->mean_0)->w_0 - (&_S391->color_3)->w_0);
    half clip_2 = max(taakit_eased_0(_S393->clip_0), half(kernelContext_17->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S393->follow_0);
    thread taakit_Real4_0 _S403 = _S402;
    taakit_Real4_0 _S404 = taakit_x2A_1(follow_2, &_S403);
    taakit_Real4_0 _S405 = taakit_clamp_0(&_S391->color_3, &_S390->low_2, &_S390->high_0);
    thread taakit_Real4_0 _S406 = taakit_real4_0(_S405.x_0 - _S395, _S405.y_0 - _S397, _S405.z_0 - _S399, _S405.w_0 - _S401);
    taakit_Real4_0 _S407 = taakit_x2A_1(clip_2, &_S406);
    thread taakit_Real4_0 _S408 = _S404;
    thread taakit_Real4_0 _S409 = _S407;
    taakit_Real4_0 _S410 = taakit_x2B_0(&_S408, &_S409);
    half _S411 = -1.5h * _S393->restore_0;
    thread taakit_Real4_0 _S412 = taakit_real4_0(_S392->blurX_0, _S392->blurX_0, _S392->blurY_0, _S392->blurY_0);
    taakit_Real4_0 _S413 = taakit_x2A_1(_S411, &_S412);
    half _S414 = taakit_upscaleOf_0(_S388, kernelContext_17);
    taakit_Real4_0 _S415 = taakit_blurWeights_0(_S389, _S414, _S392);
    thread taakit_Real4_0 _S416 = _S415;
    taakit_Real4_0 _S417 = taakit_x2A_1(follow_2, &_S416);
    taakit_Real4_0 _S418 = taakit_real4_0(_S413.x_0 - _S417.x_0, _S413.y_0 - _S417.y_0, _S413.z_0 - _S417.z_0, _S413.w_0 - _S417.w_0);
    half predict_0 = min(1.0h - _S393->interpolate_0, weight_1);
    half _S419 = 2.0h - 2.0h * _S393->soften_0;
    thread taakit_Real4_0 _S420 = taakit_real4_0((&_S390->sharp_0)->x_0 - _S394, (&_S390->sharp_0)->y_0 - _S396, (&_S390->sharp_0)->z_0 - _S398, (&_S390->sharp_0)->w_0 - _S400);
    taakit_Real4_0 _S421 = taakit_x2A_1(_S419, &_S420);
    thread taakit_Real4_0 _S422 = _S402;
    thread taakit_Real4_0 _S423 = _S421;
    taakit_Real4_0 _S424 = taakit_x2B_0(&_S422, &_S423);
    thread taakit_Real4_0 _S425 = taakit_real4_0((&_S390->centre_1)->x_0 - (&_S390->sharp_0)->x_0, (&_S390->centre_1)->y_0 - (&_S390->sharp_0)->y_0, (&_S390->centre_1)->z_0 - (&_S390->sharp_0)->z_0, (&_S390->centre_1)->w_0 - (&_S390->sharp_0)->w_0);
    taakit_Real4_0 _S426 = taakit_x2A_1(predict_0, &_S425);
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S426;
    taakit_Real4_0 _S429 = taakit_x2B_0(&_S427, &_S428);
    half _S430 = - predict_0;
    taakit_Real4_0 _S431 = taakit_predictionWeights_0(_S389, _S392);
    thread taakit_Real4_0 _S432 = _S431;
    taakit_Real4_0 _S433 = taakit_x2A_1(_S430, &_S432);
    half _S434 = 1.0h - share_2;
    thread taakit_Real4_0 _S435 = _S410;
    taakit_Real4_0 _S436 = taakit_x2A_1(_S434, &_S435);
    thread taakit_Real4_0 _S437 = _S429;
    taakit_Real4_0 _S438 = taakit_x2A_1(share_2, &_S437);
    thread taakit_Real4_0 _S439 = _S436;
    thread taakit_Real4_0 _S440 = _S438;
    taakit_Real4_0 _S441 = taakit_x2B_0(&_S439, &_S440);
    thread taakit_Real4_0 _S442 = _S418;
    taakit_Real4_0 _S443 = taakit_x2A_1(_S434, &_S442);
    thread taakit_Real4_0 _S444 = _S433;
    taakit_Real4_0 _S445 = taakit_x2A_1(share_2, &_S444);
    thread taakit_Real4_0 _S446 = _S443;
    thread taakit_Real4_0 _S447 = _S445;
    taakit_Real4_0 _S448 = taakit_x2B_0(&_S446, &_S447);
    thread taakit_Real4_0 _S449 = _S448;
    taakit_Real4_0 _S450 = taakit_filterSteps_0(_S391, &_S449);
    thread taakit_Real4_0 _S451 = _S441;
    thread taakit_Real4_0 _S452 = _S450;
    taakit_Real4_0 _S453 = taakit_x2B_0(&_S451, &_S452);
    taakit_Real4_0 _S454 = taakit_x2A_1(half(kernelContext_17->constants_0->dither_0 / 1024.0f), &_S391->color_3);
    thread taakit_Real4_0 _S455 = _S453;
    thread taakit_Real4_0 _S456 = _S454;
    taakit_Real4_0 _S457 = taakit_x2B_0(&_S455, &_S456);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S458 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S459 = _S457;
    thread taakit_Real4_0 _S460 = _S458;
    taakit_Real4_0 _S461 = taakit_min_0(&_S459, &_S460);
    thread taakit_Real4_0 _S462 = _S461;
    taakit_Real4_0 _S463 = taakit_x2B_0(&_S391->color_3, &_S462);
    taakit_Real4_0 _S464 = taakit_min_0(&_S390->low_2, &_S391->color_3);
    taakit_Real4_0 _S465 = taakit_max_0(&_S390->high_0, &_S391->color_3);
    thread taakit_Real4_0 _S466 = _S463;
    thread taakit_Real4_0 _S467 = _S464;
    thread taakit_Real4_0 _S468 = _S465;
    taakit_Real4_0 _S469 = taakit_clamp_0(&_S466, &_S467, &_S468);
    (&blended_0)->color_5 = _S469;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S391->moments_1)->translucency_0, _S390->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S391->moments_1)->memory0_0, _S393->target0_0, _S393->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S391->moments_1)->memory1_0, _S393->target1_0, _S393->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S470 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S471;
    if(any(_S470 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S471 = true;
    }
    else
    {
        _S471 = any(_S470 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S471;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S472 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S473 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S473;
    }
    float _S474;
    if(unseen_0)
    {
        _S474 = opacity_0;
    }
    else
    {
        _S474 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S472));
    }
    return _S474;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S475, float4 _S476, float _S477, KernelContext_0 thread* kernelContext_18)
{
    float white_1 = kernelContext_18->constants_0->white_0;
    float3 c_3 = _S476.xyz * float3(kernelContext_18->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S475)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S478 = float4(c_4, 1.0f);
    float _S479 = _S476.w;
    bool plain_0;
    if((as_type<uint>((_S479 + _S477))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S480 = max(1.0f - _S479, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S480 - _S477);
        float share_3 = mix(1.0f, _S480, saturate(64.0f * alpha_0 / _S480));
        if(!_S475)
        {
            float3 _S481 = float3(share_3) ;
            c_4 = _S481 * taakit_expandAny_0(min(c_3 / _S481, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S482 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S483;
        if(alpha_0 < 0.001953125f)
        {
            _S483 = 0.0f;
        }
        else
        {
            _S483 = alpha_0;
        }
        color_6 = float4(_S482, _S483);
    }
    else
    {
        color_6 = _S478;
    }
    return color_6;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S484, float _S485, float _S486, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_2(_S484.xyz), _S484.w)) > 0.000244140625f;
    bool _S487;
    if(_S485 == 0.0f)
    {
        _S487 = visible_0;
    }
    else
    {
        _S487 = false;
    }
    float nearness_2;
    if(_S487)
    {
        nearness_2 = max(_S486, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S485;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S488, const taakit_History_0 thread* _S489, const taakit_Geometry_0 thread* _S490, const taakit_Blended_0 thread* _S491, int _S492, KernelContext_0 thread* kernelContext_20)
{
    float3 motion_6 = clamp(float3(_S490->motion_0[_S492], length(_S490->motion_0[_S492])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S493 = _S490->keep_0;
    float _S494 = 1.0f - float(_S490->keep_0);
    bool _S495 = taakit_overshoots_0(_S488, _S489, _S492);
    float _S496;
    if(_S495)
    {
        _S496 = float(_S491->clipped_0);
    }
    else
    {
        _S496 = 0.0f;
    }
    float _S497;
    if(_S493 > 0.0h)
    {
        _S497 = float(_S491->forgotten_0);
    }
    else
    {
        _S497 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S494, _S496, _S497), bool3(((kernelContext_20->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S491->share_0))) , bool3(((kernelContext_20->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S498, const taakit_Neighbourhood_0 thread* _S499, const taakit_History_0 thread* _S500, const taakit_Geometry_0 thread* _S501, const taakit_Blended_0 thread* _S502, const taakit_Surface_0 thread* _S503, int _S504, KernelContext_0 thread* kernelContext_21)
{
    float4 _S505 = taakit_roundToHalf_0(float4(float((&_S502->color_5)->x_0), float((&_S502->color_5)->y_0), float((&_S502->color_5)->z_0), float((&_S502->color_5)->w_0)));
    thread float4 color_7 = _S505;
    bool _S506;
    if((_S505.w) > 0.0f)
    {
        _S506 = true;
    }
    else
    {
        _S506 = ((&_S502->moments_6)->translucency_0) > 0.0h;
    }
    if(_S506)
    {
        _S506 = true;
    }
    else
    {
        _S506 = (_S499->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S506)
    {
        float3 brightest_0 = max(float3(float((&_S499->high_0)->x_0), float((&_S499->high_0)->y_0), float((&_S499->high_0)->z_0)), float3(float((&_S500->color_3)->x_0), float((&_S500->color_3)->y_0), float((&_S500->color_3)->z_0)) / float3(max(1.0f - float((&_S500->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S507 = 1.0f - color_7.w;
        float _S508 = taakit_opacityOf_0(_S499, _S500, _S502, _S504);
        translucency_4 = _S507 * (1.0f - _S508);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    taakit_Real4_0 _S509 = taakit_texelOf_1(&_S502->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S509.x_0), float(_S509.y_0), float(_S509.z_0), float(_S509.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_21->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S510 = taakit_texelOf_0(_S503);
    (&resolved_0)->surface_0 = float4(float(_S510.x_0), float(_S510.y_0), float(_S510.z_0), float(_S510.w_0));
    float4 _S511 = taakit_expand_0(taakit_has_0(_S498, 32U), color_7, translucency_4, kernelContext_21);
    (&resolved_0)->output_0 = _S511;
    float _S512 = taakit_compositorDepth_0(_S511, taakit_nearnessOf_0(_S501->centreDepth_0[_S504]), taakit_nearnessOf_0(_S501->nearestDepth_0[_S504]), kernelContext_21);
    (&resolved_0)->depth_0 = _S512;
    if(taakit_has_0(_S498, 64U))
    {
        float4 _S513 = taakit_debugColor_0(_S499, _S500, _S501, _S502, _S504, kernelContext_21);
        (&resolved_0)->output_0 = _S513;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S514, texture2d<float, access::sample> _S515, texture2d<float, access::sample> _S516, texture2d<float, access::sample> _S517, texture2d<float, access::sample> _S518, texture2d<float, access::sample> _S519, packed_float4 device* _S520, sampler _S521, const taakit_FetchedSamples_0 thread* _S522, const array<taakit_Footprint_0, int(1)> thread* _S523, array<taakit_Resolved_0, int(1)> thread* _S524, KernelContext_0 thread* kernelContext_22)
{
    taakit_Filters_0 _S525 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S526 = taakit_reproject_0(_S514, _S515, _S516, _S517, _S518, _S519, _S520, _S521, _S522, _S523, &geometry_2, kernelContext_22);
    taakit_SampledColors_0 _S527 = taakit_sampledColors_0(_S522, _S523);
    half x_5 = _S527.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, _S525.meanWidth_0 + _S525.meanGrowth_0 * (x_5 * x_5), _S525.meanWidth_0 + _S525.meanGrowth_0 * (_S527.offsetY_0 * _S527.offsetY_0));
    half _S528 = abs(_S527.offsetX_0);
    half _S529 = abs(_S527.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S528) * _S528, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S529) * _S529);
    half _S530 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S531 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S532 = _S527.colors_0[int(4)];
    taakit_Real4_0 _S533 = taakit_withEmptiness_0(&_S532);
    half _S534 = _S530 + _S531 - 1.0h;
    thread taakit_Real4_0 _S535 = _S533;
    taakit_Real4_0 _S536 = taakit_x2A_1(_S534, &_S535);
    thread taakit_Real4_0 _S537 = _S533;
    taakit_Real4_0 _S538 = taakit_x2A_1(sharpCentre_0, &_S537);
    half lowAlpha_2 = abs(_S527.colors_0[int(4)].w_0);
    half _S539 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S540 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S541 = taakit_withEmptiness_0(&_S540);
    thread taakit_Real4_0 _S542 = _S541;
    taakit_Real4_0 _S543 = taakit_x2A_1(wide_0.z_0, &_S542);
    thread taakit_Real4_0 _S544 = _S536;
    thread taakit_Real4_0 _S545 = _S543;
    taakit_Real4_0 _S546 = taakit_x2B_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S548 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S549 = taakit_min_0(&_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S551 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S552 = taakit_max_0(&_S550, &_S551);
    half _S553 = abs(_S527.colors_0[int(1)].w_0);
    half _S554 = min(lowAlpha_2, _S553);
    thread taakit_Real4_0 _S555 = _S541;
    taakit_Real4_0 _S556 = taakit_x2A_1(narrow_0.z_0, &_S555);
    thread taakit_Real4_0 _S557 = _S538;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taa)msl" R"msl(kit_x2B_0(&_S557, &_S558);
    half translucency_5 = _S539 + narrow_0.z_0 * (1.0h - _S553);
    thread taakit_Real4_0 _S560 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    thread taakit_Real4_0 _S562 = _S561;
    taakit_Real4_0 _S563 = taakit_x2A_1(wide_0.x_0, &_S562);
    thread taakit_Real4_0 _S564 = _S546;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2B_0(&_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S549;
    thread taakit_Real4_0 _S568 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S569 = taakit_min_0(&_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S552;
    thread taakit_Real4_0 _S571 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S572 = taakit_max_0(&_S570, &_S571);
    half _S573 = abs(_S527.colors_0[int(3)].w_0);
    half _S574 = min(_S554, _S573);
    thread taakit_Real4_0 _S575 = _S561;
    taakit_Real4_0 _S576 = taakit_x2A_1(narrow_0.x_0, &_S575);
    thread taakit_Real4_0 _S577 = _S559;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S573);
    thread taakit_Real4_0 _S580 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S581 = taakit_withEmptiness_0(&_S580);
    thread taakit_Real4_0 _S582 = _S581;
    taakit_Real4_0 _S583 = taakit_x2A_1(wide_0.y_0, &_S582);
    thread taakit_Real4_0 _S584 = _S566;
    thread taakit_Real4_0 _S585 = _S583;
    taakit_Real4_0 _S586 = taakit_x2B_0(&_S584, &_S585);
    thread taakit_Real4_0 _S587 = _S569;
    thread taakit_Real4_0 _S588 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S589 = taakit_min_0(&_S587, &_S588);
    thread taakit_Real4_0 _S590 = _S572;
    thread taakit_Real4_0 _S591 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S592 = taakit_max_0(&_S590, &_S591);
    half _S593 = abs(_S527.colors_0[int(5)].w_0);
    half _S594 = min(_S574, _S593);
    thread taakit_Real4_0 _S595 = _S581;
    taakit_Real4_0 _S596 = taakit_x2A_1(narrow_0.y_0, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S596;
    taakit_Real4_0 _S599 = taakit_x2B_0(&_S597, &_S598);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S593);
    thread taakit_Real4_0 _S600 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S601 = taakit_withEmptiness_0(&_S600);
    thread taakit_Real4_0 _S602 = _S601;
    taakit_Real4_0 _S603 = taakit_x2A_1(wide_0.w_0, &_S602);
    thread taakit_Real4_0 _S604 = _S586;
    thread taakit_Real4_0 _S605 = _S603;
    taakit_Real4_0 _S606 = taakit_x2B_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S589;
    thread taakit_Real4_0 _S608 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_min_0(&_S607, &_S608);
    thread taakit_Real4_0 _S610 = _S592;
    thread taakit_Real4_0 _S611 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S612 = taakit_max_0(&_S610, &_S611);
    half _S613 = abs(_S527.colors_0[int(7)].w_0);
    half _S614 = min(_S594, _S613);
    thread taakit_Real4_0 _S615 = _S601;
    taakit_Real4_0 _S616 = taakit_x2A_1(narrow_0.w_0, &_S615);
    thread taakit_Real4_0 _S617 = _S599;
    thread taakit_Real4_0 _S618 = _S616;
    taakit_Real4_0 _S619 = taakit_x2B_0(&_S617, &_S618);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S613);
    taakit_Real4_0 _S620 = taakit_real4_0(_S609.x_0, _S609.y_0, _S609.z_0, saturate(- _S612.w_0));
    taakit_Real4_0 _S621 = taakit_real4_0(_S612.x_0, _S612.y_0, _S612.z_0, saturate(- _S609.w_0));
    thread taakit_Real4_0 _S622 = _S533;
    thread taakit_Real4_0 _S623 = _S619;
    thread taakit_Real4_0 _S624 = _S606;
    thread taakit_Real4_0 _S625 = _S620;
    thread taakit_Real4_0 _S626 = _S621;
    taakit_Neighbourhood_0 _S627 = taakit_Neighbourhood_x24init_0(&_S622, &_S623, &_S624, &_S625, &_S626, translucency_8, _S614, _S612.w_0);
    thread taakit_Neighbourhood_0 _S628 = _S627;
    thread taakit_Geometry_0 _S629 = geometry_2;
    taakit_Surface_0 _S630 = taakit_updateSurface_0(&_S628, &_S629, kernelContext_22);
    thread taakit_Filters_0 _S631 = _S525;
    thread taakit_Neighbourhood_0 _S632 = _S627;
    thread taakit_History_0 _S633 = _S526;
    thread taakit_Geometry_0 _S634 = geometry_2;
    taakit_Features_0 _S635 = taakit_describe_0(_S514, &_S631, &_S632, &_S633, &_S634, _S630.mismatch_0, kernelContext_22);
    thread taakit_Features_0 _S636 = _S635;
    taakit_Decision_0 _S637 = taakit_FastNetwork_decide_0(&_S636);
    thread taakit_Filters_0 _S638 = _S525;
    thread taakit_Neighbourhood_0 _S639 = _S627;
    thread taakit_History_0 _S640 = _S526;
    thread taakit_Geometry_0 _S641 = geometry_2;
    thread taakit_Decision_0 _S642 = _S637;
    taakit_Blended_0 _S643 = taakit_blend_0(_S514, &_S638, &_S639, &_S640, &_S641, &_S642, kernelContext_22);
    thread taakit_Neighbourhood_0 _S644 = _S627;
    thread taakit_History_0 _S645 = _S526;
    thread taakit_Geometry_0 _S646 = geometry_2;
    thread taakit_Blended_0 _S647 = _S643;
    thread taakit_Surface_0 _S648 = _S630;
    taakit_Resolved_0 _S649 = taakit_finish_0(_S514, &_S644, &_S645, &_S646, &_S647, &_S648, int(0), kernelContext_22);
    (*_S524)[int(0)] = _S649;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_23)
{
    taakit_resolve_0(features_2, kernelContext_23->velocity_0, kernelContext_23->reactive_0, kernelContext_23->historyColor_0, kernelContext_23->historyMoments_0, kernelContext_23->historyMoments_0, kernelContext_23->previousRateMap_0, kernelContext_23->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_23);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S650;
    (&_S650)->screen_0 = screen_1;
    (&_S650)->size_0 = size_2;
    (&_S650)->centre_0 = centre_3;
    (&_S650)->offset_0 = offset_1;
    return _S650;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S651 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S652 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S651.x, _S652.x);
    thread taakit_Mapped_0 mapped_1;
    float _S653;
    if((beyond_1.x) < 0.0f)
    {
        _S653 = _S651.z;
    }
    else
    {
        _S653 = _S651.w;
    }
    float _S654;
    if((beyond_1.y) < 0.0f)
    {
        _S654 = _S652.z;
    }
    else
    {
        _S654 = _S652.w;
    }
    float2 _S655 = float2(_S653, _S654);
    (&mapped_1)->slope_0 = _S655;
    (&mapped_1)->position_5 = float2(_S651.y, _S652.y) + beyond_1 * _S655;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S656;
    (&_S656)->texels_0 = *texels_2;
    (&_S656)->first_0 = first_1;
    return _S656;
}

taakit_Footprint_0 taakit_locate_0(uint _S657, packed_float4 device* _S658, int2 _S659, KernelContext_0 thread* kernelContext_24)
{
    float2 _S660 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S659) + _S660, float2(1.0f) , _S659 + kernelContext_24->constants_0->jitterWhole_0, kernelContext_24->constants_0->jitterRest_0);
    if(!taakit_has_0(_S657, 3U))
    {
        return footprint_1;
    }
    float2 _S661 = kernelContext_24->constants_0->jitter_0;
    float2 _S662 = (&footprint_1)->screen_0 * kernelContext_24->constants_0->inputPerOutput_0 + kernelContext_24->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S657, 2U))
    {
        taakit_Mapped_0 _S663 = taakit_mapThrough_1(_S658, kernelContext_24->constants_0->toScreenX_0, kernelContext_24->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S663.position_5;
        (&footprint_1)->size_0 = _S663.slope_0;
        position_8 = taakit_mapThrough_1(_S658, kernelContext_24->constants_0->toPhysicalX_0, kernelContext_24->constants_0->toPhysicalY_0, _S663.position_5 + _S661).position_5;
    }
    else
    {
        position_8 = _S662;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S660;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S664, uint4 _S665, KernelContext_0 thread* kernelContext_25)
{
    float white_2 = kernelContext_25->constants_0->white_0;
    uint3 _S666 = _S665.xyz;
    float3 color_8 = (as_type<float3>((_S666)));
    float3 _S667 = float3(kernelContext_25->constants_0->workingScale_0) ;
    float3 _S668 = _S667 * color_8;
    float3 _S669;
    if(_S664)
    {
        _S669 = float3(white_2) ;
    }
    else
    {
        _S669 = float3(white_2)  + color_8;
    }
    float4 _S670 = float4(_S668 / _S669, 1.0f);
    uint _S671 = taakit_largest_0(_S666);
    float alpha_1;
    if(_S664)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S672;
    if(_S671 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S672 = true;
    }
    else
    {
        _S672 = (_S665.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S672)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S665.x, 65504.0f), taakit_sanitizeBits_0(_S665.y, 65504.0f), taakit_sanitizeBits_0(_S665.z, 65504.0f)) / float3(white_2) ;
        uint _S673 = _S665.w;
        if((_S673 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S673, 1.0f);
        }
        if(_S664)
        {
            _S669 = c_6;
        }
        else
        {
            _S669 = taakit_compressAny_0(c_6);
        }
        float3 _S674 = min(_S667 * _S669, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S674, alpha_1);
    }
    else
    {
        compressed_0 = _S670;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S675, KernelContext_0 thread* kernelContext_26)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S675))) * kernelContext_26->constants_0->depthToNearness_0.x + kernelContext_26->constants_0->depthToNearness_0.y)));
    uint _S676;
    if(((_S675 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S676 = 0U;
    }
    else
    {
        _S676 = nearness_3;
    }
    return _S676;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S677, int2 _S678, uint4 _S679, uint _S680, KernelContext_0 thread* kernelContext_27)
{
    thread taakit_Texel_0 made_0;
    float4 _S681 = taakit_compressBits_0(taakit_has_0(_S677, 32U), _S679, kernelContext_27);
    (&made_0)->color_0 = half4(_S681);
    uint _S682 = taakit_depthToNearnessBits_0(_S680, kernelContext_27);
    (&made_0)->depthKey_0 = (_S682 & 4294966272U) | uint(_S678.x + int(32) * _S678.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S683, texture2d<float, access::sample> _S684, texture2d<float, access::sample> _S685, sampler _S686, int2 _S687, KernelContext_0 thread* kernelContext_28)
{
    int2 _S688 = taakit_clampToInput_0(_S687, kernelContext_28);
    float2 _S689 = float2(_S688 + kernelContext_28->constants_0->depthOrigin_0);
    float2 low_5 = _S689 * kernelContext_28->constants_0->depthTexel_0;
    float2 high_3 = (_S689 + float2(1.0f) ) * kernelContext_28->constants_0->depthTexel_0;
    float4 _S690 = ((_S685).gather((_S686), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_20 = (as_type<uint4>((_S690)));
    float4 _S691 = ((_S685).gather((_S686), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_6 = (as_type<uint4>((_S691)));
    float4 _S692 = ((_S685).gather((_S686), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S692)));
    float4 _S693 = ((_S685).gather((_S686), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S693)));
    uint3 _S694 = uint3(a_20.w, a_20.z, b_6.z);
    uint _S695 = a_20.x;
    uint _S696 = a_20.y;
    uint _S697 = d_0.z;
    uint3 _S698 = uint3(_S695, _S696, _S697);
    uint3 _S699 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S700 = { half4(0.0h) , 0U };
    int2 _S701 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S702;
    _S702[int(0)] = _S700;
    _S702[int(1)] = _S700;
    _S702[int(2)] = _S700;
    _S702[int(3)] = _S700;
    _S702[int(4)] = _S700;
    _S702[int(5)] = _S700;
    _S702[int(6)] = _S700;
    _S702[int(7)] = _S700;
    _S702[int(8)] = _S700;
    taakit_FetchedSamples_0 _S703 = taakit_FetchedSamples_x24init_0(&_S702, _S701);
    thread taakit_FetchedSamples_0 samples_5 = _S703;
    int2 _S704 = _S687 - int2(int(1)) ;
    int2 _S705 = taakit_clampToInput_0(_S704, kernelContext_28);
    (&samples_5)->first_0 = _S705;
    int _S706 = _S688.y;
    uint3 row_0;
    if((_S705.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S707 = _S705 - (&samples_5)->first_0;
    int2 _S708 = kernelContext_28->constants_0->colorOrigin_0;
    int3 _S709 = int3(_S705 + kernelContext_28->constants_0->colorOrigin_0, int(0));
    uint4 _S710 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S709)).xy), uint(((_S709)).z))))));
    int _S711 = _S688.x;
    uint _S712;
    if((_S705.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(0)];
    }
    taakit_Texel_0 _S713 = taakit_makeTexel_0(_S683, _S707, _S710, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(0)] = _S713;
    int2 _S714 = taakit_clampToInput_0(_S704 + int2(int(1), int(0)), kernelContext_28);
    if((_S714.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S715 = _S714 - (&samples_5)->first_0;
    int3 _S716 = int3(_S714 + _S708, int(0));
    uint4 _S717 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S716)).xy), uint(((_S716)).z))))));
    if((_S714.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(1)];
    }
    taakit_Texel_0 _S718 = taakit_makeTexel_0(_S683, _S715, _S717, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(1)] = _S718;
    int2 _S719 = taakit_clampToInput_0(_S704 + int2(int(2), int(0)), kernelContext_28);
    if((_S719.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S720 = _S719 - (&samples_5)->first_0;
    int3 _S721 = int3(_S719 + _S708, int(0));
    uint4 _S722 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S721)).xy), uint(((_S721)).z))))));
    if((_S719.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(2)];
    }
    taakit_Texel_0 _S723 = taakit_makeTexel_0(_S683, _S720, _S722, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(2)] = _S723;
    int2 _S724 = taakit_clampToInput_0(_S704 + int2(int(0), int(1)), kernelContext_28);
    int2 _S725 = _S724 - (&samples_5)->first_0;
    int3 _S726 = int3(_S724 + _S708, int(0));
    uint4 _S727 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S726)).xy), uint(((_S726)).z))))));
    if((_S724.x) == _S711)
    {
        _S712 = _S696;
    }
    else
    {
        _S712 = _S695;
    }
    taakit_Texel_0 _S728 = taakit_makeTexel_0(_S683, _S725, _S727, _S712, kernelContext_28);
    (&samp)msl" R"msl(les_5)->texels_0[int(3)] = _S728;
    int2 _S729 = taakit_clampToInput_0(_S704 + int2(int(1), int(1)), kernelContext_28);
    int3 _S730 = int3(_S729 + _S708, int(0));
    taakit_Texel_0 _S731 = taakit_makeTexel_0(_S683, _S729 - (&samples_5)->first_0, (as_type<uint4>((((_S684).read(vec<uint,2>(((_S730)).xy), uint(((_S730)).z)))))), _S696, kernelContext_28);
    (&samples_5)->texels_0[int(4)] = _S731;
    int2 _S732 = taakit_clampToInput_0(_S704 + int2(int(2), int(1)), kernelContext_28);
    int2 _S733 = _S732 - (&samples_5)->first_0;
    int3 _S734 = int3(_S732 + _S708, int(0));
    uint4 _S735 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S734)).xy), uint(((_S734)).z))))));
    if((_S732.x) == _S711)
    {
        _S712 = _S696;
    }
    else
    {
        _S712 = _S697;
    }
    taakit_Texel_0 _S736 = taakit_makeTexel_0(_S683, _S733, _S735, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(5)] = _S736;
    int2 _S737 = taakit_clampToInput_0(_S704 + int2(int(0), int(2)), kernelContext_28);
    if((_S737.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S738 = _S737 - (&samples_5)->first_0;
    int3 _S739 = int3(_S737 + _S708, int(0));
    uint4 _S740 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S739)).xy), uint(((_S739)).z))))));
    if((_S737.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(0)];
    }
    taakit_Texel_0 _S741 = taakit_makeTexel_0(_S683, _S738, _S740, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(6)] = _S741;
    int2 _S742 = taakit_clampToInput_0(_S704 + int2(int(1), int(2)), kernelContext_28);
    if((_S742.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S743 = _S742 - (&samples_5)->first_0;
    int3 _S744 = int3(_S742 + _S708, int(0));
    uint4 _S745 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S744)).xy), uint(((_S744)).z))))));
    if((_S742.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(1)];
    }
    taakit_Texel_0 _S746 = taakit_makeTexel_0(_S683, _S743, _S745, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(7)] = _S746;
    int2 _S747 = taakit_clampToInput_0(_S704 + int2(int(2), int(2)), kernelContext_28);
    if((_S747.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S748 = _S747 - (&samples_5)->first_0;
    int3 _S749 = int3(_S747 + _S708, int(0));
    uint4 _S750 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z))))));
    if((_S747.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(2)];
    }
    taakit_Texel_0 _S751 = taakit_makeTexel_0(_S683, _S748, _S750, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(8)] = _S751;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_29)
{
    taakit_Footprint_0 _S752 = taakit_locate_0(features_2, kernelContext_29->rateMap_0, int2(position_9) - kernelContext_29->constants_0->outputOrigin_0, kernelContext_29);
    taakit_FetchedSamples_0 _S753 = taakit_fetchSamples_0(features_2, kernelContext_29->color_2, kernelContext_29->depth_1, kernelContext_29->nearestSampler_0, _S752.centre_0, kernelContext_29);
    thread taakit_FetchedSamples_0 _S754 = _S753;
    thread array<taakit_Footprint_0, int(1)> _S755;
    _S755[int(0)] = _S752;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S754, &_S755, &resolved_2, kernelContext_29);
    return resolved_2[int(0)];
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_9 [[color(1)]];
    float4 moments_8 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_10, float4 moments_9)
{
    thread Targets_0 _S756;
    (&_S756)->output_1 = output_2;
    (&_S756)->color_9 = color_10;
    (&_S756)->moments_8 = moments_9;
    return _S756;
}

[[fragment]] Targets_0 fragmentMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_30;
    (&kernelContext_30)->constants_0 = constants_1;
    (&kernelContext_30)->rateMap_0 = rateMap_1;
    (&kernelContext_30)->color_2 = color_11;
    (&kernelContext_30)->depth_1 = depth_2;
    (&kernelContext_30)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_30)->velocity_0 = velocity_1;
    (&kernelContext_30)->reactive_0 = reactive_2;
    (&kernelContext_30)->historyColor_0 = historyColor_1;
    (&kernelContext_30)->historyMoments_0 = historyMoments_1;
    (&kernelContext_30)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_30)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S757 = resolveFragment_0(position_10.xy, &kernelContext_30);
    return Targets_x24init_0(_S757.output_0, _S757.color_1, _S757.moments_0);
}

)msl";

inline constexpr const char* mslFastFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Real4_0 taakit_real4_0(half x_2, half y_2, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    return taakit_real4_0(_S2.color_0.x, _S2.color_0.y, _S2.color_0.z, _S2.color_0.w);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S3;
    if((index_2 % int(2)) == int(0))
    {
        _S3 = index_2 != int(4);
    }
    else
    {
        _S3 = false;
    }
    return _S3;
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint2 _S5 = uint2(_S4.depthKey_0) ;
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S5.x, _S6.depthKey_0), min(_S5.y, _S6.depthKey_0));
    }
    else
    {
        range_0 = _S5;
    }
    taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S7.depthKey_0), min(range_0.y, _S7.depthKey_0));
    }
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S8.depthKey_0), min(range_0.y, _S8.depthKey_0));
    }
    taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S4.depthKey_0), min(range_0.y, _S4.depthKey_0));
    }
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    uint _S14 = range_0.x;
    uint _S15;
    if(_S14 <= (_S4.depthKey_0 + 8192U))
    {
        _S15 = _S4.depthKey_0;
    }
    else
    {
        _S15 = _S14;
    }
    return uint2(_S15, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S17 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S18;
    _S18[int(0)] = _S17;
    _S18[int(1)] = _S17;
    _S18[int(2)] = _S17;
    _S18[int(3)] = _S17;
    _S18[int(4)] = _S17;
    _S18[int(5)] = _S17;
    _S18[int(6)] = _S17;
    _S18[int(7)] = _S17;
    _S18[int(8)] = _S17;
    taakit_SampledColors_0 _S19 = taakit_SampledColors_x24init_0(&_S18, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S28;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S29 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S29.x_0;
    (&sampled_0)->offsetY_0 = _S29.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S30;
    (&_S30)->meanWidth_0 = meanWidth_1;
    (&_S30)->meanGrowth_0 = meanGrowth_1;
    (&_S30)->sharpSlope_0 = sharpSlope_1;
    (&_S30)->sharpCurve_0 = sharpCurve_1;
    (&_S30)->curvature_0 = curvature_1;
    (&_S30)->blurWidth_0 = blurWidth_1;
    (&_S30)->blurGrowth_0 = blurGrowth_1;
    return _S30;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.34619140625h, 0.5634765625h, 0.463134765625h, 0.73388671875h, 1.0h, 0.3369140625h, 0.11865234375h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S31;
    (&_S31)->level_0 = level_2;
    (&_S31)->speed_0 = speed_2;
    (&_S31)->checkpoint_0 = checkpoint_1;
    (&_S31)->mismatch_0 = mismatch_1;
    return _S31;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S32;
    (&_S32)->offsetX_2 = offsetX_3;
    (&_S32)->offsetY_2 = offsetY_3;
    (&_S32)->blurX_0 = blurX_1;
    (&_S32)->blurY_0 = blurY_1;
    (&_S32)->speed_1 = speed_3;
    (&_S32)->slip_0 = slip_1;
    (&_S32)->level_1 = level_3;
    (&_S32)->edge_0 = edge_1;
    (&_S32)->keep_0 = keep_1;
    (&_S32)->distrust_0 = distrust_1;
    (&_S32)->stored_0 = *stored_1;
    (&_S32)->motion_0 = *motion_1;
    (&_S32)->position_0 = *position_1;
    (&_S32)->centreDepth_0 = *centreDepth_1;
    (&_S32)->nearestDepth_0 = *nearestDepth_1;
    return _S32;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S33;
    (&_S33)->colors_2 = *colors_3;
    (&_S33)->moments_2 = moments_3;
    (&_S33)->beside_2 = beside_3;
    (&_S33)->surface_1 = surface_2;
    (&_S33)->place_0 = place_1;
    (&_S33)->measures_0 = measures_1;
    (&_S33)->keep_2 = keep_3;
    (&_S33)->motion_2 = motion_3;
    (&_S33)->position_2 = position_3;
    (&_S33)->nearest_0 = nearest_1;
    return _S33;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S34, float _S35, KernelContext_0 thread* kernelContext_0)
{
    float _S36;
    if(_S35 == 0.0f)
    {
        _S36 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S34, 1.0f));
    }
    else
    {
        _S36 = _S35;
    }
    return float4(_S34, _S36, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S37, float _S38, KernelContext_0 thread* kernelContext_1)
{
    float4 _S39 = taakit_pointAt_0(_S37, _S38, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S39);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S39), dot(kernelContext_1->constants_0->motionY_0, _S39)) - _S37 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S40, texture2d<float, access::sample> _S41, float2 _S42, int2 _S43, uint _S44, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S44);
    float2 _S45 = taakit_cameraMotion_0(_S42, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S40, 4U))
    {
        return _S45;
    }
    int3 _S46 = int3(_S43 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S44), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S41).read(vec<uint,2>(((_S46)).xy), uint(((_S46)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S40, 8U))
    {
        return written_0;
    }
    uint _S47 = bits_0.x;
    bool sentinel_0;
    if((_S47 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S47))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S45, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S45 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S48;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S48 = float2(1.0e+06f) ;
    }
    else
    {
        _S48 = motion_4;
    }
    return _S48;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S49 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S50 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S49.x, _S50.x);
    thread taakit_Mapped_0 mapped_0;
    float _S51;
    if((beyond_0.x) < 0.0f)
    {
        _S51 = _S49.z;
    }
    else
    {
        _S51 = _S49.w;
    }
    float _S52;
    if((beyond_0.y) < 0.0f)
    {
        _S52 = _S50.z;
    }
    else
    {
        _S52 = _S50.w;
    }
    float2 _S53 = float2(_S51, _S52);
    (&mappe)msl" R"msl(d_0)->slope_0 = _S53;
    (&mapped_0)->position_5 = float2(_S49.y, _S50.y) + beyond_0 * _S53;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S54, packed_float4 device* _S55, const taakit_Footprint_0 thread* _S56, float2 _S57, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S56->screen_0 + _S57;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S54, 2U))
    {
        taakit_Mapped_0 _S58 = taakit_mapThrough_0(_S55, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S58.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S56->size_0;
        (&source_0)->position_4 = _S58.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S59, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S59, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, texture2d<float, access::sample> _S62, texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, packed_float4 device* _S65, sampler _S66, float2 _S67, array<float4, int(5)> thread* _S68, KernelContext_0 thread* kernelContext_5)
{
    float2 _S69 = float2(1.0f) ;
    float2 before_0 = max(_S67 - _S69, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S67 + _S69, kernelContext_5->constants_0->lastHistory_0);
    float _S70 = _S67.y;
    float2 _S71 = float2(before_0.x, _S70);
    float2 _S72 = float2(after_0.x, _S70);
    float _S73 = _S67.x;
    float2 _S74 = float2(_S73, before_0.y);
    float2 _S75 = float2(_S73, after_0.y);
    float2 _S76 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S77 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S62).sample((_S66), (_S67 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S78 = max(uint4(int4(int(0)) ), bits_3);
    (*_S68)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S62).sample((_S66), (_S71 * _S76 + _S77), level((0.0f)))))));
    uint4 _S79 = max(_S78, bits_4);
    (*_S68)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S62).sample((_S66), (_S72 * _S76 + _S77), level((0.0f)))))));
    uint4 _S80 = max(_S79, bits_5);
    (*_S68)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S62).sample((_S66), (_S74 * _S76 + _S77), level((0.0f)))))));
    uint4 _S81 = max(_S80, bits_6);
    (*_S68)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S62).sample((_S66), (_S75 * _S76 + _S77), level((0.0f)))))));
    uint4 most_0 = max(_S81, bits_7);
    (*_S68)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, texture2d<float, access::sample> _S84, texture2d<float, access::sample> _S85, texture2d<float, access::sample> _S86, packed_float4 device* _S87, sampler _S88, texture2d<float, access::sample> _S89, float2 _S90, KernelContext_0 thread* kernelContext_6)
{
    return ((_S89).sample((_S88), (_S90 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S91, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S91, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S92;
    if(bits_8 > 2139095040U)
    {
        _S92 = 0U;
    }
    else
    {
        _S92 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S92)));
}

float taakit_levelOf_0(uint _S93, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S93);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_1.x + texels_1.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, packed_float4 device* _S100, sampler _S101, const taakit_Footprint_0 thread* _S102, uint2 _S103, int2 _S104, KernelContext_0 thread* kernelContext_9)
{
    float4 _S105 = float4(0.0f) ;
    float2 _S106 = float2(0.0f) ;
    thread array<float4, int(5)> _S107;
    _S107[int(0)] = _S105;
    _S107[int(1)] = _S105;
    _S107[int(2)] = _S105;
    _S107[int(3)] = _S105;
    _S107[int(4)] = _S105;
    taakit_Fetched_0 _S108 = taakit_Fetched_x24init_0(&_S107, _S105, _S105, _S105, _S105, _S105, 0.0f, _S106, _S106, 0U);
    thread taakit_Fetched_0 fetched_0 = _S108;
    uint _S109 = _S103.x;
    (&fetched_0)->nearest_0 = _S109;
    float2 _S110 = _S102->screen_0;
    float2 _S111 = taakit_findMotion_0(_S94, _S95, _S102->screen_0, _S104, _S109, kernelContext_9);
    float2 _S112 = taakit_tame_0(_S111);
    (&fetched_0)->motion_2 = _S112;
    uint _S113 = _S103.y;
    float2 _S114 = taakit_findMotion_0(_S94, _S95, _S110, _S104, _S113, kernelContext_9);
    taakit_Source_0 _S115 = taakit_locateInHistory_0(_S94, _S100, _S102, _S112, kernelContext_9);
    float2 _S116 = taakit_clampToHistory_0(_S115.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S116;
    bool _S117 = taakit_fetchColors_0(_S95, _S96, _S97, _S98, _S99, _S100, _S101, _S116, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S118 = taakit_tap_0(_S95, _S96, _S97, _S98, _S99, _S100, _S101, _S98, _S116, kernelContext_9);
    (&fetched_0)->moments_2 = _S118;
    float _S119;
    if((_S115.inside_0) & _S117)
    {
        _S119 = _S115.density_0;
    }
    else
    {
        _S119 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S119;
    if(taakit_has_0(_S94, 16U))
    {
        int2 _S120 = taakit_clampToInput_0(_S102->centre_0, kernelContext_9);
        int3 _S121 = int3(_S120 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S96).read(vec<uint,2>(((_S121)).xy), uint(((_S121)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S94, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S122 = taakit_levelOf_0(_S109, kernelContext_9);
    (&fetched_0)->place_0 = float4(_S102->offset_0 * scale_0, _S116 - floor(_S116));
    float _S123 = taakit_speedOf_0((&fetched_0)->motion_2, _S102);
    float _S124 = taakit_speedOf_0(_S114 - (&fetched_0)->motion_2, _S102);
    float _S125 = taakit_levelOf_0(_S113, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S123, _S124, _S122, _S122 - _S125);
    return fetched_0;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_2, int lane_2, int index_3)
{
    return this_2->texels_0[index_3];
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S126;
    uint _S127;
    if(chosen_0)
    {
        _S127 = 4294967295U;
    }
    else
    {
        _S127 = 0U;
    }
    (&_S126)->bits_9 = _S127;
    return _S126;
}

half taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S128;
    if((this_3->bits_9) != 0U)
    {
        _S128 = chosen_1;
    }
    else
    {
        _S128 = other_0;
    }
    return _S128;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S129 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S129, c_0 > (float3(0.8888888955116272f) ))) / (_S129 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S130 = float3(1.0f) ;
    float3 _S131 = float3(9.0f) ;
    return low_1 / (_S130 + low_1) + select(float3(0.0f) , log((_S130 + c_1) / _S131) / _S131, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S132, float4 _S133, KernelContext_0 thread* kernelContext_10)
{
    float3 _S134 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S133.xyz * _S134 / float3(max(1.0f - _S133.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S132)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S134 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S135, array<taakit_Real4_0, int(5)> thread* _S136, KernelContext_0 thread* kernelContext_11)
{
    float3 _S137 = taakit_exposureGain_0(taakit_has_0(_S135, 32U), float4(float((*_S136)[int(0)].x_0), float((*_S136)[int(0)].y_0), float((*_S136)[int(0)].z_0), float((*_S136)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S137, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S138 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S139 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S140 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(0)])->x_0, _S138.y_0 * (&(*_S136)[int(0)])->y_0, _S138.z_0 * (&(*_S136)[int(0)])->z_0, (&(*_S136)[int(0)])->w_0);
    thread taakit_Real4_0 _S141 = _S139;
    taakit_Real4_0 _S142 = taakit_min_0(&_S140, &_S141);
    (*_S136)[int(0)] = _S142;
    thread taakit_Real4_0 _S143 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(1)])->x_0, _S138.y_0 * (&(*_S136)[int(1)])->y_0, _S138.z_0 * (&(*_S136)[int(1)])->z_0, (&(*_S136)[int(1)])->w_0);
    thread taakit_Real4_0 _S144 = _S139;
    taakit_Real4_0 _S145 = taakit_min_0(&_S143, &_S144);
    (*_S136)[int(1)] = _S145;
    thread taakit_Real4_0 _S146 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(2)])->x_0, _S138.y_0 * (&(*_S136)[int(2)])->y_0, _S138.z_0 * (&(*_S136)[int(2)])->z_0, (&(*_S136)[int(2)])->w_0);
    thread taakit_Real4_0 _S147 = _S139;
    taakit_Real4_0 _S148 = taakit_min_0(&_S146, &_S147);
    (*_S136)[int(2)] = _S148;
    thread taakit_Real4_0 _S149 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(3)])->x_0, _S138.y_0 * (&(*_S136)[int(3)])->y_0, _S138.z_0 * (&(*_S136)[int(3)])->z_0, (&(*_S136)[int(3)])->w_0);
    thread taakit_Real4_0 _S150 = _S139;
    taakit_Real4_0 _S151 = taakit_min_0(&_S149, &_S150);
    (*_S136)[int(3)] = _S151;
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S138.x_0 * (&(*_S136)[int(4)])->x_0, _S138.y_0 * (&(*_S136)[int(4)])->y_0, _S138.z_0 * (&(*_S136)[int(4)])->z_0, (&(*_S136)[int(4)])->w_0);
    thread taakit_Real4_0 _S153 = _S139;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S136)[int(4)] = _S154;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S155 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S156 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S157 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S158 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S155, _S156, _S157, _S158);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S159;
    (&_S159)->uncertainty_0 = uncertainty_1;
    (&_S159)->translucency_0 = translucency_1;
    (&_S159)->memory0_0 = memory0_1;
    (&_S159)->memory1_0 = memory1_1;
    return _S159;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S160;
    (&_S160)->color_3 = *color_4;
    (&_S160)->steps_0 = *steps_1;
    (&_S160)->moments_1 = *moments_4;
    (&_S160)->beside_1 = *beside_4;
    return _S160;
}

taakit_History_0 taakit_reproject_0(uint _S161, texture2d<float, access::sample> _S162, texture2d<float, access::sample> _S163, texture2d<float, access::sample> _S164, texture2d<float, access::sample> _S165, texture2d<float, access::sample> _S166, packed_float4 device* _S167, sampler _S168, const taakit_FetchedSamples_0 thread* _S169, const array<taakit_Footprint_0, int(1)> thread* _S170, taakit_Geometry_0 thread* _S171, KernelContext_0 thread* kernelContext_12)
{
    float2 _S172 = float2(0.0f) ;
    thread taakit_Surface_0 _S173 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S174;
    _S174[int(0)] = _S172;
    thread array<float2, int(1)> _S175;
    _S175[int(0)] = _S172;
    thread array<uint, int(1)> _S176;
    _S176[int(0)] = 0U;
    thread array<uint, int(1)> _S177;
    _S177[int(0)] = 0U;
    taakit_Geometry_0 _S178 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S173, &_S174, &_S175, &_S176, &_S177);
    *_S171 = _S178;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint2 _S179 = taakit_depthRange_0(_S169, int(0));
    int2 _S180 = taakit_FetchedSamples_corner_0(_S169);
    taakit_Fetched_0 _S181 = taakit_fetch_0(_S161, _S162, _S163, _S164, _S165, _S166, _S167, _S168, &(*_S170)[int(0)], _S179, _S180, kernelContext_12);
    each_0[int(0)] = _S181;
    _S171->keep_0 = half((&each_0[int(0)])->keep_2);
    _S171->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S171->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S182 = taakit_FetchedSamples_texel_1(_S169, int(0), int(4));)msl" R"msl(
    _S171->centreDepth_0[int(0)] = _S182.depthKey_0;
    _S171->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S183 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S184 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S171->offsetX_2 = _S183.x_0;
    _S171->offsetY_2 = _S183.y_0;
    half _S185 = _S183.z_0;
    _S171->blurX_0 = _S183.z_0 - _S185 * _S185;
    half _S186 = _S183.w_0;
    _S171->blurY_0 = _S183.w_0 - _S186 * _S186;
    _S171->speed_1 = _S184.x_0;
    _S171->slip_0 = _S184.y_0;
    _S171->level_1 = _S184.z_0;
    _S171->edge_0 = _S184.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S187 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S188 = taakit_surfaceOf_0(&_S187);
    _S171->stored_0 = _S188;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S189 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S190 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S171->keep_0) == 0.0h);
    if(taakit_has_0(_S161, 18U))
    {
        half _S191 = 1.0h - _S171->keep_0;
        thread taakit_Choice_0 _S192 = dropped_0;
        half _S193 = taakit_Choice_between_0(&_S192, 0.0h, _S191);
        _S171->distrust_0 = _S193;
    }
    uint _S194 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S194 != 0U))
        {
            taakit_expose_0(_S161, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S195 = taakit_colorAt_0(_S169, int(4));
        thread taakit_Real4_0 _S196 = _S195;
        taakit_Real4_0 _S197 = taakit_withEmptiness_0(&_S196);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Choice_0 _S198 = dropped_0;
        thread taakit_Real4_0 _S199 = _S197;
        thread taakit_Real4_0 _S200 = colors_4[int(0)];
        taakit_Real4_0 _S201 = taakit_Choice_between_1(&_S198, &_S199, &_S200);
        colors_4[int(0)] = _S201;
        thread taakit_Choice_0 _S202 = dropped_0;
        thread taakit_Real4_0 _S203 = _S197;
        thread taakit_Real4_0 _S204 = colors_4[int(1)];
        taakit_Real4_0 _S205 = taakit_Choice_between_1(&_S202, &_S203, &_S204);
        colors_4[int(1)] = _S205;
        thread taakit_Choice_0 _S206 = dropped_0;
        thread taakit_Real4_0 _S207 = _S197;
        thread taakit_Real4_0 _S208 = colors_4[int(2)];
        taakit_Real4_0 _S209 = taakit_Choice_between_1(&_S206, &_S207, &_S208);
        colors_4[int(2)] = _S209;
        thread taakit_Choice_0 _S210 = dropped_0;
        thread taakit_Real4_0 _S211 = _S197;
        thread taakit_Real4_0 _S212 = colors_4[int(3)];
        taakit_Real4_0 _S213 = taakit_Choice_between_1(&_S210, &_S211, &_S212);
        colors_4[int(3)] = _S213;
        thread taakit_Choice_0 _S214 = dropped_0;
        thread taakit_Real4_0 _S215 = _S197;
        thread taakit_Real4_0 _S216 = colors_4[int(4)];
        taakit_Real4_0 _S217 = taakit_Choice_between_1(&_S214, &_S215, &_S216);
        colors_4[int(4)] = _S217;
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = fresh_0;
        thread taakit_Real4_0 _S220 = _S189;
        taakit_Real4_0 _S221 = taakit_Choice_between_1(&_S218, &_S219, &_S220);
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = fresh_0;
        thread taakit_Real4_0 _S224 = _S190;
        taakit_Real4_0 _S225 = taakit_Choice_between_1(&_S222, &_S223, &_S224);
        taakit_Real4_0 _S226 = taakit_real4_0(_S171->level_1, _S171->speed_1, 0.0h, 1.0h);
        thread taakit_Surface_0 _S227 = _S171->stored_0;
        taakit_Real4_0 _S228 = taakit_texelOf_0(&_S227);
        thread taakit_Choice_0 _S229 = dropped_0;
        thread taakit_Real4_0 _S230 = _S226;
        thread taakit_Real4_0 _S231 = _S228;
        taakit_Real4_0 _S232 = taakit_Choice_between_1(&_S229, &_S230, &_S231);
        thread taakit_Real4_0 _S233 = _S232;
        taakit_Surface_0 _S234 = taakit_surfaceOf_0(&_S233);
        _S171->stored_0 = _S234;
        thread taakit_Choice_0 _S235 = dropped_0;
        half _S236 = taakit_Choice_between_0(&_S235, 0.0h, _S171->blurX_0);
        _S171->blurX_0 = _S236;
        thread taakit_Choice_0 _S237 = dropped_0;
        half _S238 = taakit_Choice_between_0(&_S237, 0.0h, _S171->blurY_0);
        _S171->blurY_0 = _S238;
        thread taakit_Choice_0 _S239 = dropped_0;
        half _S240 = taakit_Choice_between_0(&_S239, 0.0h, _S171->keep_0);
        _S171->keep_0 = _S240;
        moments_5 = _S221;
        beside_5 = _S225;
    }
    else
    {
        moments_5 = _S189;
        beside_5 = _S190;
    }
    taakit_Real4_0 _S241 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S242 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S243 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S244 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S245 = moments_5;
    taakit_Moments_0 _S246 = taakit_momentsOf_0(&_S245);
    thread taakit_Real4_0 _S247 = beside_5;
    taakit_Moments_0 _S248 = taakit_momentsOf_0(&_S247);
    thread taakit_Real4_0 _S249 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S250;
    _S250[int(0)] = _S241;
    _S250[int(1)] = _S242;
    _S250[int(2)] = _S243;
    _S250[int(3)] = _S244;
    thread taakit_Moments_0 _S251 = _S246;
    thread taakit_Moments_0 _S252 = _S248;
    taakit_History_0 _S253 = taakit_History_x24init_0(&_S249, &_S250, &_S251, &_S252);
    return _S253;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S254 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S255 = taakit_x2A_0(0.5h, &_S254);
    return _S255;
}

taakit_Real4_0 taakit_x2A_1(half a_14, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_14 * b_2->x_0, a_14 * b_2->y_0, a_14 * b_2->z_0, a_14 * b_2->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_15->x_0 + b_3->x_0, a_15->y_0 + b_3->y_0, a_15->z_0 + b_3->z_0, a_15->w_0 + b_3->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(max(a_16->x_0, b_4->x_0), max(a_16->y_0, b_4->y_0), max(a_16->z_0, b_4->z_0), max(a_16->w_0, b_4->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S256;
    (&_S256)->centre_1 = *centre_2;
    (&_S256)->sharp_0 = *sharp_1;
    (&_S256)->mean_0 = *mean_1;
    (&_S256)->low_2 = *low_3;
    (&_S256)->high_0 = *high_1;
    (&_S256)->translucency_2 = translucency_3;
    (&_S256)->lowAlpha_0 = lowAlpha_1;
    (&_S256)->highAlpha_0 = highAlpha_1;
    return _S256;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    half _S257 = half(kernelContext_13->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S257, 0.5498046875h * _S257, 0.1500244140625h * _S257, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_5)
{
    return a_18->x_0 * b_5->x_0 + a_18->y_0 * b_5->y_0 + a_18->z_0 * b_5->z_0 + a_18->w_0 * b_5->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S258 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S259 = _S258;
    half _S260 = taakit_dot_0(&_S259, &around_0->mean_0);
    return max(_S260, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S261, const taakit_Geometry_0 thread* _S262, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S263 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S264 = _S263;
    half _S265 = taakit_brightnessOf_0(&_S264, _S261);
    half lightness_0 = saturate(sqrt(_S265));
    bool _S266 = (kernelContext_14->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S262->level_1, _S262->speed_1, select(lightness_0, (&_S262->stored_0)->checkpoint_0, _S266), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S262->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_14->constants_0->cycleCheck_0) == 1U), (&_S262->stored_0)->mismatch_0, _S266));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S267, KernelContext_0 thread* kernelContext_15)
{
    half _S268;
    if(taakit_has_0(_S267, 1U))
    {
        _S268 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S268 = 0.0h;
    }
    return _S268;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S269 = width_0 - geometry_0->blurX_0;
    half _S270 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S271 = taakit_real4_0(_S269, _S269, _S270, _S270);
    taakit_Real4_0 _S272 = taakit_x2A_1(0.5h, &_S271);
    return _S272;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half x_4 = clamp(geometry_1->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_1->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S273 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S274 = _S273;
    taakit_Real4_0 _S275 = taakit_min_0(&_S274, high_2);
    return _S275;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S276;
    (&_S276)->values_0 = *values_1;
    return _S276;
}

taakit_Features_0 taakit_describe_0(uint _S277, const taakit_Filters_0 thread* _S278, const taakit_Neighbourhood_0 thread* _S279, const taakit_History_0 thread* _S280, const taakit_Geometry_0 thread* _S281, half _S282, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S283 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S284 = _S283;
    taakit_Real4_0 _S285 = taakit_abs_0(&_S284);
    half _S286 = taakit_upscaleOf_0(_S277, kernelContext_16);
    thread taakit_Real4_0 _S287 = _S283;
    half _S288 = taakit_brightnessOf_0(&_S287, _S279);
    half gain_1 = 0.5h * rsqrt(_S288);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S289 = _S283;
    half _S290 = taakit_dot_0(&_S289, &_S280->steps_0[int(0)]);
    thread taakit_Real4_0 _S291 = _S283;
    half _S292 = taakit_dot_0(&_S291, &_S280->steps_0[int(1)]);
    thread taakit_Real4_0 _S293 = _S283;
    half _S294 = taakit_dot_0(&_S293, &_S280->steps_0[int(2)]);
    thread taakit_Real4_0 _S295 = _S283;
    half _S296 = taakit_dot_0(&_S295, &_S280->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S290, _S292, _S294, _S296);
    half _S297 = (&_S280->color_3)->x_0;
    half _S298 = (&_S280->color_3)->y_0;
    half _S299 = (&_S280->color_3)->z_0;
    half _S300 = (&_S280->color_3)->w_0;
    taakit_Real4_0 _S301 = taakit_real4_0((&_S279->mean_0)->x_0 - (&_S280->color_3)->x_0, (&_S279->mean_0)->y_0 - (&_S280->color_3)->y_0, (&_S279->mean_0)->z_0 - (&_S280->color_3)->z_0, (&_S279->mean_0)->w_0 - (&_S280->color_3)->w_0);
    taakit_Real4_0 _S302 = taakit_real4_0((&_S279->high_0)->x_0 - (&_S279->low_2)->x_0, (&_S279->high_0)->y_0 - (&_S279->low_2)->y_0, (&_S279->high_0)->z_0 - (&_S279->low_2)->z_0, (&_S279->high_0)->w_0 - (&_S279->low_2)->w_0);
    thread taakit_Real4_0 _S303 = _S285;
    thread taakit_Real4_0 _S304 = _S302;
    half _S305 = taakit_dot_0(&_S303, &_S304);
    half contrast_0 = _S305 * gain_1;
    taakit_Real4_0 _S306 = taakit_real4_0((&_S279->centre_1)->x_0 - (&_S279->mean_0)->x_0, (&_S279->centre_1)->y_0 - (&_S279->mean_0)->y_0, (&_S279->centre_1)->z_0 - (&_S279->mean_0)->z_0, (&_S279->centre_1)->w_0 - (&_S279->mean_0)->w_0);
    thread taakit_Real4_0 _S307 = _S283;
    thread taakit_Real4_0 _S308 = _S306;
    half _S309 = taakit_dot_0(&_S307, &_S308);
    thread taakit_Real4_0 _S310 = _S283;
    thread taakit_Real4_0 _S311 = _S301;
    half _S312 = taakit_dot_0(&_S310, &_S311);
    taakit_Real4_0 _S313 = taakit_blurWeights_0(_S278, _S286, _S281);
    thread taakit_Real4_0 _S314 = _S313;
    thread taakit_Real4_0 _S315 = steps_2;
    half _S316 = taakit_dot_0(&_S314, &_S315);
    half drift_0 = _S312 - _S316;
    half _S317 = _S312 + _S309;
    taakit_Real4_0 _S318 = taakit_predictionWeights_0(_S278, _S281);
    thread taakit_Real4_0 _S319 = _S318;
    thread taakit_Real4_0 _S320 = steps_2;
    half _S321 = taakit_dot_0(&_S319, &_S320);
    half surprise_0 = _S317 - _S321;
    half reach_0 = max(abs(_S281->offsetX_2), abs(_S281->offsetY_2));
    half _S322 = half(kernelContext_16->constants_0->multisampled_0);
    half _S323 = half(kernelContext_16->constants_0->cycle_0);
    )msl" R"msl(half _S324 = min(_S281->offsetX_2 * _S281->offsetX_2 + _S281->offsetY_2 * _S281->offsetY_2, 2.0h);
    half _S325;
    if(taakit_has_0(_S277, 1U))
    {
        _S325 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S325 = 0.0h;
    }
    half _S326 = _S281->distrust_0;
    half _S327 = _S281->blurX_0 + _S281->blurY_0;
    half _S328 = _S281->speed_1;
    half _S329 = log2(_S281->speed_1 + 0.00050020217895508h);
    half _S330 = taakit_logarithm_0(2.0h * _S281->slip_0);
    half _S331 = taakit_logarithm_0(8.0h * _S281->edge_0);
    half _S332 = log2(min(_S288, 2.0h));
    half _S333 = taakit_logarithm_0(0.5h * contrast_0);
    half _S334 = taakit_logarithm_0(abs(_S309) * gain_1);
    taakit_Real4_0 _S335 = taakit_x2B_0(&_S279->low_2, &_S279->high_0);
    thread taakit_Real4_0 _S336 = _S283;
    thread taakit_Real4_0 _S337 = _S335;
    half _S338 = taakit_dot_0(&_S336, &_S337);
    thread taakit_Real4_0 _S339 = _S283;
    half _S340 = taakit_dot_0(&_S339, &_S279->mean_0);
    half _S341 = taakit_logarithm_0(abs(_S338 - 2.0h * _S340) * gain_1);
    taakit_Real4_0 _S342 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S343 = steps_2;
    taakit_Real4_0 _S344 = taakit_abs_0(&_S343);
    thread taakit_Real4_0 _S345 = _S342;
    thread taakit_Real4_0 _S346 = _S344;
    half _S347 = taakit_dot_0(&_S345, &_S346);
    half _S348 = taakit_logarithm_0(_S347);
    half _S349 = (&_S280->moments_1)->uncertainty_0;
    half _S350 = (&_S280->moments_1)->memory0_0;
    half _S351 = (&_S280->moments_1)->memory1_0;
    half _S352 = abs((&_S280->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S353 = _S301;
    taakit_Real4_0 _S354 = taakit_abs_0(&_S353);
    thread taakit_Real4_0 _S355 = _S285;
    thread taakit_Real4_0 _S356 = _S354;
    half _S357 = taakit_dot_0(&_S355, &_S356);
    half _S358 = taakit_logarithm_0(_S357 * strict_0);
    taakit_Real4_0 _S359 = taakit_clamp_0(&_S280->color_3, &_S279->low_2, &_S279->high_0);
    thread taakit_Real4_0 _S360 = taakit_real4_0(_S359.x_0 - _S297, _S359.y_0 - _S298, _S359.z_0 - _S299, _S359.w_0 - _S300);
    taakit_Real4_0 _S361 = taakit_abs_0(&_S360);
    thread taakit_Real4_0 _S362 = _S285;
    thread taakit_Real4_0 _S363 = _S361;
    half _S364 = taakit_dot_0(&_S362, &_S363);
    half _S365 = taakit_logarithm_0(_S364 * strict_0);
    half _S366 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S367 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S368 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S369 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S370 = saturate(0.5h + 16.0h * ((&_S281->stored_0)->level_0 - _S281->level_1));
    half _S371 = taakit_logarithm_0(abs((&_S281->stored_0)->speed_0 - _S328));
    thread array<half, int(31)> _S372;
    _S372[int(0)] = _S322;
    _S372[int(1)] = _S323;
    _S372[int(2)] = _S286;
    _S372[int(3)] = _S324;
    _S372[int(4)] = _S325;
    _S372[int(5)] = _S326;
    _S372[int(6)] = _S327;
    _S372[int(7)] = _S329;
    _S372[int(8)] = _S330;
    _S372[int(9)] = _S331;
    _S372[int(10)] = _S332;
    _S372[int(11)] = _S333;
    _S372[int(12)] = _S334;
    _S372[int(13)] = _S341;
    _S372[int(14)] = _S348;
    _S372[int(15)] = _S349;
    _S372[int(16)] = _S350;
    _S372[int(17)] = _S351;
    _S372[int(18)] = _S352;
    _S372[int(19)] = _S358;
    _S372[int(20)] = _S365;
    _S372[int(21)] = _S366;
    _S372[int(22)] = _S367;
    _S372[int(23)] = _S368;
    _S372[int(24)] = _S369;
    _S372[int(25)] = _S370;
    _S372[int(26)] = _S371;
    _S372[int(27)] = _S282;
    _S372[int(28)] = (&_S280->beside_1)->uncertainty_0;
    _S372[int(29)] = (&_S280->beside_1)->memory0_0;
    _S372[int(30)] = (&_S280->beside_1)->memory1_0;
    taakit_Features_0 _S373 = taakit_Features_x24init_0(&_S372);
    return _S373;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S374;
    (&_S374)->forget_0 = forget_1;
    (&_S374)->sampleWeight_0 = sampleWeight_1;
    (&_S374)->clip_0 = clip_1;
    (&_S374)->follow_0 = follow_1;
    (&_S374)->restore_0 = restore_1;
    (&_S374)->interpolate_0 = interpolate_1;
    (&_S374)->soften_0 = soften_1;
    (&_S374)->target0_0 = target0_1;
    (&_S374)->rate0_0 = rate0_1;
    (&_S374)->target1_0 = target1_1;
    (&_S374)->rate1_0 = rate1_1;
    return _S374;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(0.73388671875h - 0.387451171875h * features_1->values_0[int(2)] - 1.283203125h * features_1->values_0[int(5)] + 0.073486328125h * features_1->values_0[int(8)] - 0.0897216796875h * features_1->values_0[int(10)] + 0.0897216796875h * features_1->values_0[int(12)] + 0.10748291015625h * features_1->values_0[int(14)] - 0.0963134765625h * features_1->values_0[int(21)] - 0.0960693359375h * features_1->values_0[int(24)]);
    half h2_0 = saturate(0.31689453125h + 0.06158447265625h * features_1->values_0[int(7)] + 0.05303955078125h * features_1->values_0[int(8)] - 0.1429443359375h * features_1->values_0[int(12)] - 0.9111328125h * features_1->values_0[int(15)] - 0.67578125h * features_1->values_0[int(17)] - 0.1065673828125h * features_1->values_0[int(20)]);
    half h3_0 = saturate(-0.66455078125h - 0.164306640625h * features_1->values_0[int(0)] - 0.1121826171875h * features_1->values_0[int(20)]);
    half h4_0 = saturate(0.9697265625h + 0.046478271484375h * features_1->values_0[int(12)] + 0.078857421875h * features_1->values_0[int(14)] - 0.08441162109375h * features_1->values_0[int(19)] + 0.09222412109375h * features_1->values_0[int(20)] - 0.07183837890625h * features_1->values_0[int(23)]);
    half h5_0 = saturate(-0.296142578125h + 0.78173828125h * features_1->values_0[int(3)] + 0.89013671875h * features_1->values_0[int(17)]);
    half h6_0 = saturate(0.311279296875h - 0.85205078125h * features_1->values_0[int(3)] - 0.0625h * features_1->values_0[int(14)] + 1.0546875h * features_1->values_0[int(17)] - 0.09228515625h * features_1->values_0[int(19)] + 0.08392333984375h * features_1->values_0[int(21)] + 0.13525390625h * features_1->values_0[int(23)]);
    half h7_0 = saturate(0.61865234375h + 0.061279296875h * features_1->values_0[int(8)] + 0.107421875h * features_1->values_0[int(12)] - 0.0997314453125h * features_1->values_0[int(24)] + 0.57470703125h * h5_0);
    half h8_0 = saturate(0.29541015625h + 0.0703125h * features_1->values_0[int(7)] - 0.0242462158203125h * features_1->values_0[int(8)] + 0.11968994140625h * features_1->values_0[int(14)] + 0.58056640625h * features_1->values_0[int(16)] - 0.73828125h * features_1->values_0[int(17)] - 0.1297607421875h * features_1->values_0[int(21)] - 0.1895751953125h * features_1->values_0[int(23)] + 0.18115234375h * features_1->values_0[int(24)] + 0.83935546875h * h3_0);
    half h11_0 = saturate(-0.70263671875h - 0.171875h * features_1->values_0[int(11)] + 0.1365966796875h * features_1->values_0[int(13)] - 0.1326904296875h * features_1->values_0[int(20)] - 0.495361328125h * h8_0);
    half h12_0 = saturate(0.265869140625h + 0.055694580078125h * features_1->values_0[int(11)] + 0.5048828125h * features_1->values_0[int(16)] + 1.2392578125h * features_1->values_0[int(17)] + 0.10504150390625h * features_1->values_0[int(21)] + 0.387939453125h * h4_0 - 0.544921875h * h5_0);
    half h15_0 = saturate(-1.10546875h - 0.03594970703125h * features_1->values_0[int(8)] - 0.09246826171875h * features_1->values_0[int(12)] - 0.0985107421875h * features_1->values_0[int(13)] + 0.2276611328125h * features_1->values_0[int(14)] - 0.1820068359375h * features_1->values_0[int(20)] - 0.76025390625h * h4_0);
    half h18_0 = saturate(0.1273193359375h + 0.209228515625h * features_1->values_0[int(1)] - 0.271240234375h * features_1->values_0[int(2)] - 0.05499267578125h * features_1->values_0[int(9)] - 0.9794921875h * features_1->values_0[int(17)] - 0.080078125h * features_1->values_0[int(20)] + 0.5947265625h * h2_0 - 0.79296875h * saturate(-0.375732421875h + 0.251708984375h * features_1->values_0[int(1)] - 0.047210693359375h * features_1->values_0[int(7)] + 0.82958984375h * h0_0) - 0.75244140625h * h12_0);
    half h19_0 = saturate(-0.763671875h + 0.5029296875h * features_1->values_0[int(3)] + 0.042877197265625h * features_1->values_0[int(9)] - 0.1444091796875h * features_1->values_0[int(11)] + 0.2330322265625h * features_1->values_0[int(12)] + 1.099609375h * features_1->values_0[int(15)] + 0.11444091796875h * features_1->values_0[int(19)] - 0.172607421875h * features_1->values_0[int(21)] + 0.3916015625h * features_1->values_0[int(22)] - 0.08367919921875h * features_1->values_0[int(23)] + 0.642578125h * h12_0);
    return taakit_Decision_x24init_0(saturate(1.107421875h + 0.0604248046875h * features_1->values_0[int(10)] - 0.00193977355957031h * features_1->values_0[int(13)] - 0.484130859375h * features_1->values_0[int(15)] + 0.826171875h * features_1->values_0[int(17)] + 0.0841064453125h * features_1->values_0[int(20)] + 0.047821044921875h * features_1->values_0[int(21)] + 0.371826171875h * h0_0 - 0.34375h * h3_0 - 0.53271484375h * h4_0 + 0.26806640625h * h6_0 - 0.1285400390625h * h7_0 + 0.59033203125h * h8_0 + 0.2147216796875h * h12_0 - 0.45068359375h * h19_0 - 0.18017578125h * saturate(0.493896484375h - 0.100830078125h * features_1->values_0[int(7)] + 0.18505859375h * features_1->values_0[int(20)] - 0.13671875h * features_1->values_0[int(23)])), saturate(0.72314453125h - 0.09063720703125h * features_1->values_0[int(1)] - 0.50537109375h * features_1->values_0[int(3)] + 0.09857177734375h * features_1->values_0[int(7)] - 0.038360595703125h * features_1->values_0[int(8)] - 0.01837158203125h * features_1->values_0[int(10)] + 0.2491455078125h * features_1->values_0[int(15)] + 0.56640625h * features_1->values_0[int(16)] + 0.91650390625h * features_1->values_0[int(17)] + 0.0335693359375h * features_1->values_0[int(23)] + 0.1290283203125h * h18_0), saturate(-0.158203125h - 0.180419921875h * features_1->values_0[int(1)] - 0.037078857421875h * features_1->values_0[int(7)] + 0.021484375h * features_1->values_0[int(9)] - 0.10321044921875h * features_1->values_0[int(14)] + 1.529296875h * features_1->values_0[int(17)] + 0.12249755859375h * features_1->values_0[int(21)] + 0.0777587890625h * features_1->values_0[int(23)] + 0.67333984375h * h8_0), saturate(-0.424072265625h + 0.1632080078125h * features_1->values_0[int(0)] - 0.05291748046875h * features_1->values_0[int(1)] - 0.0367431640625h * features_1->values_0[int(9)] + 0.07061767578125h * features_1->values_0[int(10)] - 0.04266357421875h * features_1->values_0[int(11)] + 0.0198822021484375h * features_1->values_0[int(13)] + 0.865234375h * features_1->values_0[int(16)] + 1.015625h * features_1->values_0[int(17)] + 0.083251953125h * features_1->values_0[int(19)] + 0.0330810546875h * features_1->values_0[int(23)] + 0.42138671875h * h12_0 + 0.379150390625h * h15_0 - 0.285400390625h * h18_0 - 0.2646484375h * h19_0), saturate(0.5927734375h + 0.491943359375h * features_1->values_0[int(6)] + 0.0307159423828125h * features_1->values_0[int(14)] - 0.285400390625h * h15_0), saturate(0.81201171875h - 0.9423828125h * features_1->values_0[int(2)] + 0.72119140625h * features_1->values_0[int(4)]), saturate(0.44091796875h - 0.235595703125h * features_1->values_0[int(0)] - 0.529296875h * features_1->values_0[int(3)] + 0.2451171875h * features_1->values_0[int(4)] - 0.04498291015625h * features_1->values_0[int(14)] + 0.2548828125h * features_1->values_0[int(15)] + 0.047576904296875h * features_1->values_0[int(23)] + 0.1590576171875h * h7_0), saturate(0.301025390625h - 0.12335205078125h * features_1->values_0[int(14)] + 0.09088134765625h * features_1->values_0[int(23)] - 0.491455078125h * h11_0 + 0.44384765625h * saturate(0.1815185546875h - 0.1322021484375h * features_1->values_0[int(1)] + 0.55419921875h * features_1->values_0[int(17)] + 0.1385498046875h * features_1->values_0[int(21)] - 0.0987548828125h * features_1->values_0[int(24)] + 0.39013671875h * h11_0)), saturate(0.310302734375h), saturate(0.5693359375h + 0.01319122314453125h * features_1->values_0[int(3)] + 0.421875h * features_1->values_0[int(5)] + 0.0184783935546875h * features_1->values_0[int(7)] + 0.05914306640625h * features_1->values_0[int(8)] - 0.0413818359375h * features_1->values_0[int(10)] - 0.10906982421875h * features_1->values_0[int(12)] - 0.63037109375h * features_1->values_0[int(16)] + 0.23876953125h * features_1->values_0[int(17)] - 0.1053466796875h * features_1->values_0[int(18)] + 0.27880859375h * h4_0 - 0.278564453125h * h6_0), saturate(0.03045654296875h + 0.027801513671875h * features_1->values_0[int(9)] - 0.06402587890625h * features_1->values_0[int(11)] + 0.1151123046875h * features_1->values_0[int(12)] - 0.0621337890625h * features_1->values_0[int(14)] + 0.5751953125h * features_1->values_0[int(15)] - 0.191162109375h * features_1->values_0[int(16)] - 0.11016845703125h * features_1->values_0[int(17)] + 0.1214599609375h * h0_0 + 0.463623046875h * h2_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_5;
    taakit_Moments_0 moments_6;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S375 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S376 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S377 = _S375;
    thread taakit_Real4_0 _S378 = _S376;
    taakit_Real4_0 _S379 = taakit_x2B_0(&_S377, &_S378);
    taakit_Real4_0 _S380 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S381 = _S379;
    thread taakit_Real4_0 _S382 = _S380;
    taakit_Real4_0 _S383 = taakit_x2B_0(&_S381, &_S382);
    taakit_Real4_0 _S384 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S385 = _S383;
    thread taakit_Real4_0 _S386 = _S384;
    taakit_Real4_0 _S387 = taakit_x2B_0(&_S385, &_S386);
    return _S387;
}

taakit_Blended_0 taakit_blend_0(uint _S388, const taakit_Filters_0 thread* _S389, const taakit_Neighbourhood_0 thread* _S390, const taakit_History_0 thread* _S391, const taakit_Geometry_0 thread* _S392, const taakit_Decision_0 thread* _S393, KernelContext_0 thread* kernelContext_17)
{
    half held_0 = clamp(1.0h / max((&_S391->moments_1)->uncertainty_0 * (&_S391->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_17->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S393->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S393->forget_0 * (_S393->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S393->sampleWeight_0 * _S393->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S388, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S392->distrust_0) * fresh_1 / (weight_0 * _S392->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_17->constants_0->leastShare_0), 1.0h);
    half _S394 = (&_S390->mean_0)->x_0;
    half _S395 = (&_S391->color_3)->x_0;
    half _S396 = (&_S390->mean_0)->y_0;
    half _S397 = (&_S391->color_3)->y_0;
    half _S398 = (&_S390->mean_0)->z_0;
    half _S399 = (&_S391->color_3)->z_0;
    half )msl" R"msl(_S400 = (&_S390->mean_0)->w_0;
    half _S401 = (&_S391->color_3)->w_0;
    taakit_Real4_0 _S402 = taakit_real4_0((&_S390->mean_0)->x_0 - (&_S391->color_3)->x_0, (&_S390->mean_0)->y_0 - (&_S391->color_3)->y_0, (&_S390->mean_0)->z_0 - (&_S391->color_3)->z_0, (&_S390->mean_0)->w_0 - (&_S391->color_3)->w_0);
    half clip_2 = max(taakit_eased_0(_S393->clip_0), half(kernelContext_17->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S393->follow_0);
    thread taakit_Real4_0 _S403 = _S402;
    taakit_Real4_0 _S404 = taakit_x2A_1(follow_2, &_S403);
    taakit_Real4_0 _S405 = taakit_clamp_0(&_S391->color_3, &_S390->low_2, &_S390->high_0);
    thread taakit_Real4_0 _S406 = taakit_real4_0(_S405.x_0 - _S395, _S405.y_0 - _S397, _S405.z_0 - _S399, _S405.w_0 - _S401);
    taakit_Real4_0 _S407 = taakit_x2A_1(clip_2, &_S406);
    thread taakit_Real4_0 _S408 = _S404;
    thread taakit_Real4_0 _S409 = _S407;
    taakit_Real4_0 _S410 = taakit_x2B_0(&_S408, &_S409);
    half _S411 = -1.5h * _S393->restore_0;
    thread taakit_Real4_0 _S412 = taakit_real4_0(_S392->blurX_0, _S392->blurX_0, _S392->blurY_0, _S392->blurY_0);
    taakit_Real4_0 _S413 = taakit_x2A_1(_S411, &_S412);
    half _S414 = taakit_upscaleOf_0(_S388, kernelContext_17);
    taakit_Real4_0 _S415 = taakit_blurWeights_0(_S389, _S414, _S392);
    thread taakit_Real4_0 _S416 = _S415;
    taakit_Real4_0 _S417 = taakit_x2A_1(follow_2, &_S416);
    taakit_Real4_0 _S418 = taakit_real4_0(_S413.x_0 - _S417.x_0, _S413.y_0 - _S417.y_0, _S413.z_0 - _S417.z_0, _S413.w_0 - _S417.w_0);
    half predict_0 = min(1.0h - _S393->interpolate_0, weight_1);
    half _S419 = 2.0h - 2.0h * _S393->soften_0;
    thread taakit_Real4_0 _S420 = taakit_real4_0((&_S390->sharp_0)->x_0 - _S394, (&_S390->sharp_0)->y_0 - _S396, (&_S390->sharp_0)->z_0 - _S398, (&_S390->sharp_0)->w_0 - _S400);
    taakit_Real4_0 _S421 = taakit_x2A_1(_S419, &_S420);
    thread taakit_Real4_0 _S422 = _S402;
    thread taakit_Real4_0 _S423 = _S421;
    taakit_Real4_0 _S424 = taakit_x2B_0(&_S422, &_S423);
    thread taakit_Real4_0 _S425 = taakit_real4_0((&_S390->centre_1)->x_0 - (&_S390->sharp_0)->x_0, (&_S390->centre_1)->y_0 - (&_S390->sharp_0)->y_0, (&_S390->centre_1)->z_0 - (&_S390->sharp_0)->z_0, (&_S390->centre_1)->w_0 - (&_S390->sharp_0)->w_0);
    taakit_Real4_0 _S426 = taakit_x2A_1(predict_0, &_S425);
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S426;
    taakit_Real4_0 _S429 = taakit_x2B_0(&_S427, &_S428);
    half _S430 = - predict_0;
    taakit_Real4_0 _S431 = taakit_predictionWeights_0(_S389, _S392);
    thread taakit_Real4_0 _S432 = _S431;
    taakit_Real4_0 _S433 = taakit_x2A_1(_S430, &_S432);
    half _S434 = 1.0h - share_2;
    thread taakit_Real4_0 _S435 = _S410;
    taakit_Real4_0 _S436 = taakit_x2A_1(_S434, &_S435);
    thread taakit_Real4_0 _S437 = _S429;
    taakit_Real4_0 _S438 = taakit_x2A_1(share_2, &_S437);
    thread taakit_Real4_0 _S439 = _S436;
    thread taakit_Real4_0 _S440 = _S438;
    taakit_Real4_0 _S441 = taakit_x2B_0(&_S439, &_S440);
    thread taakit_Real4_0 _S442 = _S418;
    taakit_Real4_0 _S443 = taakit_x2A_1(_S434, &_S442);
    thread taakit_Real4_0 _S444 = _S433;
    taakit_Real4_0 _S445 = taakit_x2A_1(share_2, &_S444);
    thread taakit_Real4_0 _S446 = _S443;
    thread taakit_Real4_0 _S447 = _S445;
    taakit_Real4_0 _S448 = taakit_x2B_0(&_S446, &_S447);
    thread taakit_Real4_0 _S449 = _S448;
    taakit_Real4_0 _S450 = taakit_filterSteps_0(_S391, &_S449);
    thread taakit_Real4_0 _S451 = _S441;
    thread taakit_Real4_0 _S452 = _S450;
    taakit_Real4_0 _S453 = taakit_x2B_0(&_S451, &_S452);
    taakit_Real4_0 _S454 = taakit_x2A_1(half(kernelContext_17->constants_0->dither_0 / 1024.0f), &_S391->color_3);
    thread taakit_Real4_0 _S455 = _S453;
    thread taakit_Real4_0 _S456 = _S454;
    taakit_Real4_0 _S457 = taakit_x2B_0(&_S455, &_S456);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S458 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S459 = _S457;
    thread taakit_Real4_0 _S460 = _S458;
    taakit_Real4_0 _S461 = taakit_min_0(&_S459, &_S460);
    thread taakit_Real4_0 _S462 = _S461;
    taakit_Real4_0 _S463 = taakit_x2B_0(&_S391->color_3, &_S462);
    taakit_Real4_0 _S464 = taakit_min_0(&_S390->low_2, &_S391->color_3);
    taakit_Real4_0 _S465 = taakit_max_0(&_S390->high_0, &_S391->color_3);
    thread taakit_Real4_0 _S466 = _S463;
    thread taakit_Real4_0 _S467 = _S464;
    thread taakit_Real4_0 _S468 = _S465;
    taakit_Real4_0 _S469 = taakit_clamp_0(&_S466, &_S467, &_S468);
    (&blended_0)->color_5 = _S469;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S391->moments_1)->translucency_0, _S390->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S391->moments_1)->memory0_0, _S393->target0_0, _S393->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S391->moments_1)->memory1_0, _S393->target1_0, _S393->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S470 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S471;
    if(any(_S470 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S471 = true;
    }
    else
    {
        _S471 = any(_S470 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S471;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S472 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S473 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S473;
    }
    float _S474;
    if(unseen_0)
    {
        _S474 = opacity_0;
    }
    else
    {
        _S474 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S472));
    }
    return _S474;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S475, float4 _S476, float _S477, KernelContext_0 thread* kernelContext_18)
{
    float white_1 = kernelContext_18->constants_0->white_0;
    float3 c_3 = _S476.xyz * float3(kernelContext_18->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S475)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S478 = float4(c_4, 1.0f);
    float _S479 = _S476.w;
    bool plain_0;
    if((as_type<uint>((_S479 + _S477))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S480 = max(1.0f - _S479, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S480 - _S477);
        float share_3 = mix(1.0f, _S480, saturate(64.0f * alpha_0 / _S480));
        if(!_S475)
        {
            float3 _S481 = float3(share_3) ;
            c_4 = _S481 * taakit_expandAny_0(min(c_3 / _S481, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S482 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S483;
        if(alpha_0 < 0.001953125f)
        {
            _S483 = 0.0f;
        }
        else
        {
            _S483 = alpha_0;
        }
        color_6 = float4(_S482, _S483);
    }
    else
    {
        color_6 = _S478;
    }
    return color_6;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S484, float _S485, float _S486, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_2(_S484.xyz), _S484.w)) > 0.000244140625f;
    bool _S487;
    if(_S485 == 0.0f)
    {
        _S487 = visible_0;
    }
    else
    {
        _S487 = false;
    }
    float nearness_2;
    if(_S487)
    {
        nearness_2 = max(_S486, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S485;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S488, const taakit_History_0 thread* _S489, const taakit_Geometry_0 thread* _S490, const taakit_Blended_0 thread* _S491, int _S492, KernelContext_0 thread* kernelContext_20)
{
    float3 motion_6 = clamp(float3(_S490->motion_0[_S492], length(_S490->motion_0[_S492])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S493 = _S490->keep_0;
    float _S494 = 1.0f - float(_S490->keep_0);
    bool _S495 = taakit_overshoots_0(_S488, _S489, _S492);
    float _S496;
    if(_S495)
    {
        _S496 = float(_S491->clipped_0);
    }
    else
    {
        _S496 = 0.0f;
    }
    float _S497;
    if(_S493 > 0.0h)
    {
        _S497 = float(_S491->forgotten_0);
    }
    else
    {
        _S497 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S494, _S496, _S497), bool3(((kernelContext_20->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S491->share_0))) , bool3(((kernelContext_20->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S498, const taakit_Neighbourhood_0 thread* _S499, const taakit_History_0 thread* _S500, const taakit_Geometry_0 thread* _S501, const taakit_Blended_0 thread* _S502, const taakit_Surface_0 thread* _S503, int _S504, KernelContext_0 thread* kernelContext_21)
{
    float4 _S505 = taakit_roundToHalf_0(float4(float((&_S502->color_5)->x_0), float((&_S502->color_5)->y_0), float((&_S502->color_5)->z_0), float((&_S502->color_5)->w_0)));
    thread float4 color_7 = _S505;
    bool _S506;
    if((_S505.w) > 0.0f)
    {
        _S506 = true;
    }
    else
    {
        _S506 = ((&_S502->moments_6)->translucency_0) > 0.0h;
    }
    if(_S506)
    {
        _S506 = true;
    }
    else
    {
        _S506 = (_S499->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S506)
    {
        float3 brightest_0 = max(float3(float((&_S499->high_0)->x_0), float((&_S499->high_0)->y_0), float((&_S499->high_0)->z_0)), float3(float((&_S500->color_3)->x_0), float((&_S500->color_3)->y_0), float((&_S500->color_3)->z_0)) / float3(max(1.0f - float((&_S500->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S507 = 1.0f - color_7.w;
        float _S508 = taakit_opacityOf_0(_S499, _S500, _S502, _S504);
        translucency_4 = _S507 * (1.0f - _S508);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    taakit_Real4_0 _S509 = taakit_texelOf_1(&_S502->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S509.x_0), float(_S509.y_0), float(_S509.z_0), float(_S509.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_21->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S510 = taakit_texelOf_0(_S503);
    (&resolved_0)->surface_0 = float4(float(_S510.x_0), float(_S510.y_0), float(_S510.z_0), float(_S510.w_0));
    float4 _S511 = taakit_expand_0(taakit_has_0(_S498, 32U), color_7, translucency_4, kernelContext_21);
    (&resolved_0)->output_0 = _S511;
    float _S512 = taakit_compositorDepth_0(_S511, taakit_nearnessOf_0(_S501->centreDepth_0[_S504]), taakit_nearnessOf_0(_S501->nearestDepth_0[_S504]), kernelContext_21);
    (&resolved_0)->depth_0 = _S512;
    if(taakit_has_0(_S498, 64U))
    {
        float4 _S513 = taakit_debugColor_0(_S499, _S500, _S501, _S502, _S504, kernelContext_21);
        (&resolved_0)->output_0 = _S513;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S514, texture2d<float, access::sample> _S515, texture2d<float, access::sample> _S516, texture2d<float, access::sample> _S517, texture2d<float, access::sample> _S518, texture2d<float, access::sample> _S519, packed_float4 device* _S520, sampler _S521, const taakit_FetchedSamples_0 thread* _S522, const array<taakit_Footprint_0, int(1)> thread* _S523, array<taakit_Resolved_0, int(1)> thread* _S524, KernelContext_0 thread* kernelContext_22)
{
    taakit_Filters_0 _S525 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S526 = taakit_reproject_0(_S514, _S515, _S516, _S517, _S518, _S519, _S520, _S521, _S522, _S523, &geometry_2, kernelContext_22);
    taakit_SampledColors_0 _S527 = taakit_sampledColors_0(_S522, _S523);
    half x_5 = _S527.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, _S525.meanWidth_0 + _S525.meanGrowth_0 * (x_5 * x_5), _S525.meanWidth_0 + _S525.meanGrowth_0 * (_S527.offsetY_0 * _S527.offsetY_0));
    half _S528 = abs(_S527.offsetX_0);
    half _S529 = abs(_S527.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S528) * _S528, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S529) * _S529);
    half _S530 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S531 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S532 = _S527.colors_0[int(4)];
    taakit_Real4_0 _S533 = taakit_withEmptiness_0(&_S532);
    half _S534 = _S530 + _S531 - 1.0h;
    thread taakit_Real4_0 _S535 = _S533;
    taakit_Real4_0 _S536 = taakit_x2A_1(_S534, &_S535);
    thread taakit_Real4_0 _S537 = _S533;
    taakit_Real4_0 _S538 = taakit_x2A_1(sharpCentre_0, &_S537);
    half lowAlpha_2 = abs(_S527.colors_0[int(4)].w_0);
    half _S539 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S540 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S541 = taakit_withEmptiness_0(&_S540);
    thread taakit_Real4_0 _S542 = _S541;
    taakit_Real4_0 _S543 = taakit_x2A_1(wide_0.z_0, &_S542);
    thread taakit_Real4_0 _S544 = _S536;
    thread taakit_Real4_0 _S545 = _S543;
    taakit_Real4_0 _S546 = taakit_x2B_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S548 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S549 = taakit_min_0(&_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S551 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S552 = taakit_max_0(&_S550, &_S551);
    half _S553 = abs(_S527.colors_0[int(1)].w_0);
    half _S554 = min(lowAlpha_2, _S553);
    thread taakit_Real4_0 _S555 = _S541;
    taakit_Real4_0 _S556 = taakit_x2A_1(narrow_0.z_0, &_S555);
    thread taakit_Real4_0 _S557 = _S538;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taa)msl" R"msl(kit_x2B_0(&_S557, &_S558);
    half translucency_5 = _S539 + narrow_0.z_0 * (1.0h - _S553);
    thread taakit_Real4_0 _S560 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    thread taakit_Real4_0 _S562 = _S561;
    taakit_Real4_0 _S563 = taakit_x2A_1(wide_0.x_0, &_S562);
    thread taakit_Real4_0 _S564 = _S546;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2B_0(&_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S549;
    thread taakit_Real4_0 _S568 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S569 = taakit_min_0(&_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S552;
    thread taakit_Real4_0 _S571 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S572 = taakit_max_0(&_S570, &_S571);
    half _S573 = abs(_S527.colors_0[int(3)].w_0);
    half _S574 = min(_S554, _S573);
    thread taakit_Real4_0 _S575 = _S561;
    taakit_Real4_0 _S576 = taakit_x2A_1(narrow_0.x_0, &_S575);
    thread taakit_Real4_0 _S577 = _S559;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S573);
    thread taakit_Real4_0 _S580 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S581 = taakit_withEmptiness_0(&_S580);
    thread taakit_Real4_0 _S582 = _S581;
    taakit_Real4_0 _S583 = taakit_x2A_1(wide_0.y_0, &_S582);
    thread taakit_Real4_0 _S584 = _S566;
    thread taakit_Real4_0 _S585 = _S583;
    taakit_Real4_0 _S586 = taakit_x2B_0(&_S584, &_S585);
    thread taakit_Real4_0 _S587 = _S569;
    thread taakit_Real4_0 _S588 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S589 = taakit_min_0(&_S587, &_S588);
    thread taakit_Real4_0 _S590 = _S572;
    thread taakit_Real4_0 _S591 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S592 = taakit_max_0(&_S590, &_S591);
    half _S593 = abs(_S527.colors_0[int(5)].w_0);
    half _S594 = min(_S574, _S593);
    thread taakit_Real4_0 _S595 = _S581;
    taakit_Real4_0 _S596 = taakit_x2A_1(narrow_0.y_0, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S596;
    taakit_Real4_0 _S599 = taakit_x2B_0(&_S597, &_S598);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S593);
    thread taakit_Real4_0 _S600 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S601 = taakit_withEmptiness_0(&_S600);
    thread taakit_Real4_0 _S602 = _S601;
    taakit_Real4_0 _S603 = taakit_x2A_1(wide_0.w_0, &_S602);
    thread taakit_Real4_0 _S604 = _S586;
    thread taakit_Real4_0 _S605 = _S603;
    taakit_Real4_0 _S606 = taakit_x2B_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S589;
    thread taakit_Real4_0 _S608 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_min_0(&_S607, &_S608);
    thread taakit_Real4_0 _S610 = _S592;
    thread taakit_Real4_0 _S611 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S612 = taakit_max_0(&_S610, &_S611);
    half _S613 = abs(_S527.colors_0[int(7)].w_0);
    half _S614 = min(_S594, _S613);
    thread taakit_Real4_0 _S615 = _S601;
    taakit_Real4_0 _S616 = taakit_x2A_1(narrow_0.w_0, &_S615);
    thread taakit_Real4_0 _S617 = _S599;
    thread taakit_Real4_0 _S618 = _S616;
    taakit_Real4_0 _S619 = taakit_x2B_0(&_S617, &_S618);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S613);
    taakit_Real4_0 _S620 = taakit_real4_0(_S609.x_0, _S609.y_0, _S609.z_0, saturate(- _S612.w_0));
    taakit_Real4_0 _S621 = taakit_real4_0(_S612.x_0, _S612.y_0, _S612.z_0, saturate(- _S609.w_0));
    thread taakit_Real4_0 _S622 = _S533;
    thread taakit_Real4_0 _S623 = _S619;
    thread taakit_Real4_0 _S624 = _S606;
    thread taakit_Real4_0 _S625 = _S620;
    thread taakit_Real4_0 _S626 = _S621;
    taakit_Neighbourhood_0 _S627 = taakit_Neighbourhood_x24init_0(&_S622, &_S623, &_S624, &_S625, &_S626, translucency_8, _S614, _S612.w_0);
    thread taakit_Neighbourhood_0 _S628 = _S627;
    thread taakit_Geometry_0 _S629 = geometry_2;
    taakit_Surface_0 _S630 = taakit_updateSurface_0(&_S628, &_S629, kernelContext_22);
    thread taakit_Filters_0 _S631 = _S525;
    thread taakit_Neighbourhood_0 _S632 = _S627;
    thread taakit_History_0 _S633 = _S526;
    thread taakit_Geometry_0 _S634 = geometry_2;
    taakit_Features_0 _S635 = taakit_describe_0(_S514, &_S631, &_S632, &_S633, &_S634, _S630.mismatch_0, kernelContext_22);
    thread taakit_Features_0 _S636 = _S635;
    taakit_Decision_0 _S637 = taakit_FastNetwork_decide_0(&_S636);
    thread taakit_Filters_0 _S638 = _S525;
    thread taakit_Neighbourhood_0 _S639 = _S627;
    thread taakit_History_0 _S640 = _S526;
    thread taakit_Geometry_0 _S641 = geometry_2;
    thread taakit_Decision_0 _S642 = _S637;
    taakit_Blended_0 _S643 = taakit_blend_0(_S514, &_S638, &_S639, &_S640, &_S641, &_S642, kernelContext_22);
    thread taakit_Neighbourhood_0 _S644 = _S627;
    thread taakit_History_0 _S645 = _S526;
    thread taakit_Geometry_0 _S646 = geometry_2;
    thread taakit_Blended_0 _S647 = _S643;
    thread taakit_Surface_0 _S648 = _S630;
    taakit_Resolved_0 _S649 = taakit_finish_0(_S514, &_S644, &_S645, &_S646, &_S647, &_S648, int(0), kernelContext_22);
    (*_S524)[int(0)] = _S649;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_23)
{
    taakit_resolve_0(features_2, kernelContext_23->velocity_0, kernelContext_23->reactive_0, kernelContext_23->historyColor_0, kernelContext_23->historyMoments_0, kernelContext_23->historyMoments_0, kernelContext_23->previousRateMap_0, kernelContext_23->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_23);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S650;
    (&_S650)->screen_0 = screen_1;
    (&_S650)->size_0 = size_2;
    (&_S650)->centre_0 = centre_3;
    (&_S650)->offset_0 = offset_1;
    return _S650;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S651 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S652 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S651.x, _S652.x);
    thread taakit_Mapped_0 mapped_1;
    float _S653;
    if((beyond_1.x) < 0.0f)
    {
        _S653 = _S651.z;
    }
    else
    {
        _S653 = _S651.w;
    }
    float _S654;
    if((beyond_1.y) < 0.0f)
    {
        _S654 = _S652.z;
    }
    else
    {
        _S654 = _S652.w;
    }
    float2 _S655 = float2(_S653, _S654);
    (&mapped_1)->slope_0 = _S655;
    (&mapped_1)->position_5 = float2(_S651.y, _S652.y) + beyond_1 * _S655;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S656;
    (&_S656)->texels_0 = *texels_2;
    (&_S656)->first_0 = first_1;
    return _S656;
}

taakit_Footprint_0 taakit_locate_0(uint _S657, packed_float4 device* _S658, int2 _S659, KernelContext_0 thread* kernelContext_24)
{
    float2 _S660 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S659) + _S660, float2(1.0f) , _S659 + kernelContext_24->constants_0->jitterWhole_0, kernelContext_24->constants_0->jitterRest_0);
    if(!taakit_has_0(_S657, 3U))
    {
        return footprint_1;
    }
    float2 _S661 = kernelContext_24->constants_0->jitter_0;
    float2 _S662 = (&footprint_1)->screen_0 * kernelContext_24->constants_0->inputPerOutput_0 + kernelContext_24->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S657, 2U))
    {
        taakit_Mapped_0 _S663 = taakit_mapThrough_1(_S658, kernelContext_24->constants_0->toScreenX_0, kernelContext_24->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S663.position_5;
        (&footprint_1)->size_0 = _S663.slope_0;
        position_8 = taakit_mapThrough_1(_S658, kernelContext_24->constants_0->toPhysicalX_0, kernelContext_24->constants_0->toPhysicalY_0, _S663.position_5 + _S661).position_5;
    }
    else
    {
        position_8 = _S662;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S660;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S664, uint4 _S665, KernelContext_0 thread* kernelContext_25)
{
    float white_2 = kernelContext_25->constants_0->white_0;
    uint3 _S666 = _S665.xyz;
    float3 color_8 = (as_type<float3>((_S666)));
    float3 _S667 = float3(kernelContext_25->constants_0->workingScale_0) ;
    float3 _S668 = _S667 * color_8;
    float3 _S669;
    if(_S664)
    {
        _S669 = float3(white_2) ;
    }
    else
    {
        _S669 = float3(white_2)  + color_8;
    }
    float4 _S670 = float4(_S668 / _S669, 1.0f);
    uint _S671 = taakit_largest_0(_S666);
    float alpha_1;
    if(_S664)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S672;
    if(_S671 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S672 = true;
    }
    else
    {
        _S672 = (_S665.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S672)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S665.x, 65504.0f), taakit_sanitizeBits_0(_S665.y, 65504.0f), taakit_sanitizeBits_0(_S665.z, 65504.0f)) / float3(white_2) ;
        uint _S673 = _S665.w;
        if((_S673 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S673, 1.0f);
        }
        if(_S664)
        {
            _S669 = c_6;
        }
        else
        {
            _S669 = taakit_compressAny_0(c_6);
        }
        float3 _S674 = min(_S667 * _S669, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S674, alpha_1);
    }
    else
    {
        compressed_0 = _S670;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S675, KernelContext_0 thread* kernelContext_26)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S675))) * kernelContext_26->constants_0->depthToNearness_0.x + kernelContext_26->constants_0->depthToNearness_0.y)));
    uint _S676;
    if(((_S675 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S676 = 0U;
    }
    else
    {
        _S676 = nearness_3;
    }
    return _S676;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S677, int2 _S678, uint4 _S679, uint _S680, KernelContext_0 thread* kernelContext_27)
{
    thread taakit_Texel_0 made_0;
    float4 _S681 = taakit_compressBits_0(taakit_has_0(_S677, 32U), _S679, kernelContext_27);
    (&made_0)->color_0 = half4(_S681);
    uint _S682 = taakit_depthToNearnessBits_0(_S680, kernelContext_27);
    (&made_0)->depthKey_0 = (_S682 & 4294966272U) | uint(_S678.x + int(32) * _S678.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S683, texture2d<float, access::sample> _S684, texture2d<float, access::sample> _S685, sampler _S686, int2 _S687, KernelContext_0 thread* kernelContext_28)
{
    int2 _S688 = taakit_clampToInput_0(_S687, kernelContext_28);
    float2 _S689 = float2(_S688 + kernelContext_28->constants_0->depthOrigin_0);
    float2 low_5 = _S689 * kernelContext_28->constants_0->depthTexel_0;
    float2 high_3 = (_S689 + float2(1.0f) ) * kernelContext_28->constants_0->depthTexel_0;
    float4 _S690 = ((_S685).gather((_S686), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_20 = (as_type<uint4>((_S690)));
    float4 _S691 = ((_S685).gather((_S686), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_6 = (as_type<uint4>((_S691)));
    float4 _S692 = ((_S685).gather((_S686), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S692)));
    float4 _S693 = ((_S685).gather((_S686), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S693)));
    uint3 _S694 = uint3(a_20.w, a_20.z, b_6.z);
    uint _S695 = a_20.x;
    uint _S696 = a_20.y;
    uint _S697 = d_0.z;
    uint3 _S698 = uint3(_S695, _S696, _S697);
    uint3 _S699 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S700 = { half4(0.0h) , 0U };
    int2 _S701 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S702;
    _S702[int(0)] = _S700;
    _S702[int(1)] = _S700;
    _S702[int(2)] = _S700;
    _S702[int(3)] = _S700;
    _S702[int(4)] = _S700;
    _S702[int(5)] = _S700;
    _S702[int(6)] = _S700;
    _S702[int(7)] = _S700;
    _S702[int(8)] = _S700;
    taakit_FetchedSamples_0 _S703 = taakit_FetchedSamples_x24init_0(&_S702, _S701);
    thread taakit_FetchedSamples_0 samples_5 = _S703;
    int2 _S704 = _S687 - int2(int(1)) ;
    int2 _S705 = taakit_clampToInput_0(_S704, kernelContext_28);
    (&samples_5)->first_0 = _S705;
    int _S706 = _S688.y;
    uint3 row_0;
    if((_S705.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S707 = _S705 - (&samples_5)->first_0;
    int2 _S708 = kernelContext_28->constants_0->colorOrigin_0;
    int3 _S709 = int3(_S705 + kernelContext_28->constants_0->colorOrigin_0, int(0));
    uint4 _S710 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S709)).xy), uint(((_S709)).z))))));
    int _S711 = _S688.x;
    uint _S712;
    if((_S705.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(0)];
    }
    taakit_Texel_0 _S713 = taakit_makeTexel_0(_S683, _S707, _S710, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(0)] = _S713;
    int2 _S714 = taakit_clampToInput_0(_S704 + int2(int(1), int(0)), kernelContext_28);
    if((_S714.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S715 = _S714 - (&samples_5)->first_0;
    int3 _S716 = int3(_S714 + _S708, int(0));
    uint4 _S717 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S716)).xy), uint(((_S716)).z))))));
    if((_S714.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(1)];
    }
    taakit_Texel_0 _S718 = taakit_makeTexel_0(_S683, _S715, _S717, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(1)] = _S718;
    int2 _S719 = taakit_clampToInput_0(_S704 + int2(int(2), int(0)), kernelContext_28);
    if((_S719.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S694;
    }
    int2 _S720 = _S719 - (&samples_5)->first_0;
    int3 _S721 = int3(_S719 + _S708, int(0));
    uint4 _S722 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S721)).xy), uint(((_S721)).z))))));
    if((_S719.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(2)];
    }
    taakit_Texel_0 _S723 = taakit_makeTexel_0(_S683, _S720, _S722, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(2)] = _S723;
    int2 _S724 = taakit_clampToInput_0(_S704 + int2(int(0), int(1)), kernelContext_28);
    int2 _S725 = _S724 - (&samples_5)->first_0;
    int3 _S726 = int3(_S724 + _S708, int(0));
    uint4 _S727 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S726)).xy), uint(((_S726)).z))))));
    if((_S724.x) == _S711)
    {
        _S712 = _S696;
    }
    else
    {
        _S712 = _S695;
    }
    taakit_Texel_0 _S728 = taakit_makeTexel_0(_S683, _S725, _S727, _S712, kernelContext_28);
    (&samp)msl" R"msl(les_5)->texels_0[int(3)] = _S728;
    int2 _S729 = taakit_clampToInput_0(_S704 + int2(int(1), int(1)), kernelContext_28);
    int3 _S730 = int3(_S729 + _S708, int(0));
    taakit_Texel_0 _S731 = taakit_makeTexel_0(_S683, _S729 - (&samples_5)->first_0, (as_type<uint4>((((_S684).read(vec<uint,2>(((_S730)).xy), uint(((_S730)).z)))))), _S696, kernelContext_28);
    (&samples_5)->texels_0[int(4)] = _S731;
    int2 _S732 = taakit_clampToInput_0(_S704 + int2(int(2), int(1)), kernelContext_28);
    int2 _S733 = _S732 - (&samples_5)->first_0;
    int3 _S734 = int3(_S732 + _S708, int(0));
    uint4 _S735 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S734)).xy), uint(((_S734)).z))))));
    if((_S732.x) == _S711)
    {
        _S712 = _S696;
    }
    else
    {
        _S712 = _S697;
    }
    taakit_Texel_0 _S736 = taakit_makeTexel_0(_S683, _S733, _S735, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(5)] = _S736;
    int2 _S737 = taakit_clampToInput_0(_S704 + int2(int(0), int(2)), kernelContext_28);
    if((_S737.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S738 = _S737 - (&samples_5)->first_0;
    int3 _S739 = int3(_S737 + _S708, int(0));
    uint4 _S740 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S739)).xy), uint(((_S739)).z))))));
    if((_S737.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(0)];
    }
    taakit_Texel_0 _S741 = taakit_makeTexel_0(_S683, _S738, _S740, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(6)] = _S741;
    int2 _S742 = taakit_clampToInput_0(_S704 + int2(int(1), int(2)), kernelContext_28);
    if((_S742.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S743 = _S742 - (&samples_5)->first_0;
    int3 _S744 = int3(_S742 + _S708, int(0));
    uint4 _S745 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S744)).xy), uint(((_S744)).z))))));
    if((_S742.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(1)];
    }
    taakit_Texel_0 _S746 = taakit_makeTexel_0(_S683, _S743, _S745, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(7)] = _S746;
    int2 _S747 = taakit_clampToInput_0(_S704 + int2(int(2), int(2)), kernelContext_28);
    if((_S747.y) == _S706)
    {
        row_0 = _S698;
    }
    else
    {
        row_0 = _S699;
    }
    int2 _S748 = _S747 - (&samples_5)->first_0;
    int3 _S749 = int3(_S747 + _S708, int(0));
    uint4 _S750 = (as_type<uint4>((((_S684).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z))))));
    if((_S747.x) == _S711)
    {
        _S712 = row_0[int(1)];
    }
    else
    {
        _S712 = row_0[int(2)];
    }
    taakit_Texel_0 _S751 = taakit_makeTexel_0(_S683, _S748, _S750, _S712, kernelContext_28);
    (&samples_5)->texels_0[int(8)] = _S751;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_29)
{
    taakit_Footprint_0 _S752 = taakit_locate_0(features_2, kernelContext_29->rateMap_0, int2(position_9) - kernelContext_29->constants_0->outputOrigin_0, kernelContext_29);
    taakit_FetchedSamples_0 _S753 = taakit_fetchSamples_0(features_2, kernelContext_29->color_2, kernelContext_29->depth_1, kernelContext_29->nearestSampler_0, _S752.centre_0, kernelContext_29);
    thread taakit_FetchedSamples_0 _S754 = _S753;
    thread array<taakit_Footprint_0, int(1)> _S755;
    _S755[int(0)] = _S752;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S754, &_S755, &resolved_2, kernelContext_29);
    return resolved_2[int(0)];
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_9 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_10, float4 moments_9, float depth_3)
{
    thread TargetsWithDepth_0 _S756;
    (&_S756)->output_1 = output_2;
    (&_S756)->color_9 = color_10;
    (&_S756)->moments_8 = moments_9;
    (&_S756)->depth_2 = depth_3;
    return _S756;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_30;
    (&kernelContext_30)->constants_0 = constants_1;
    (&kernelContext_30)->rateMap_0 = rateMap_1;
    (&kernelContext_30)->color_2 = color_11;
    (&kernelContext_30)->depth_1 = depth_4;
    (&kernelContext_30)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_30)->velocity_0 = velocity_1;
    (&kernelContext_30)->reactive_0 = reactive_2;
    (&kernelContext_30)->historyColor_0 = historyColor_1;
    (&kernelContext_30)->historyMoments_0 = historyMoments_1;
    (&kernelContext_30)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_30)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S757 = resolveFragment_0(position_10.xy, &kernelContext_30);
    return TargetsWithDepth_x24init_0(_S757.output_0, _S757.color_1, _S757.moments_0, _S757.depth_0);
}

)msl";

inline constexpr const char* mslPresentCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

int2 localTexel_0(uint thread_0, int index_0)
{
    return int2(int((thread_0 & 7U) | ((thread_0 >> 2U) & 8U)), int(((thread_0 >> 3U) & 3U) | ((thread_0 >> 4U) & 4U)) + index_0 * int(8));
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::write> output_0;
};

bool inOutput_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    bool _S1;
    if((texel_0.x) < (kernelContext_0->constants_0->outputSize_0.x))
    {
        _S1 = (texel_0.y) < (kernelContext_0->constants_0->outputSize_0.y);
    }
    else
    {
        _S1 = false;
    }
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
int3 inHistory_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    return int3(clamp(texel_1, int2(int(0)) , kernelContext_1->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_1->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_2, KernelContext_0 thread* kernelContext_2)
{
    int3 _S2 = inHistory_0(texel_2, kernelContext_2);
    float4 stored_0 = ((kernelContext_2->color_0).read(vec<uint,2>(((_S2)).xy), uint(((_S2)).z)));
    return float4(stored_0.xyz * float3(kernelContext_2->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S3 = high_0.xyz;
    float _S4 = taakit_largest_0(_S3);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S4))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S3 - low_0.xyz) / (_S4 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S5 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S5, c_1 > (float3(0.8888888955116272f) ))) / (_S5 - low_1);
}

int2 taakit_clampToInput_0(int2 _S6, KernelContext_0 thread* kernelContext_3)
{
    return clamp(_S6, int2(int(0)) , kernelContext_3->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_3, KernelContext_0 thread* kernelContext_4)
{
    int2 _S7 = taakit_clampToInput_0(texel_3, kernelContext_4);
    int3 _S8 = int3(_S7 + kernelContext_4->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_4->color_0).read(vec<uint,2>(((_S8)).xy), uint(((_S8)).z)));
}

float4 taakit_expand_0(bool _S9, float4 _S10, float _S11, KernelContext_0 thread* kernelContext_5)
{
    float white_1 = kernelContext_5->constants_0->white_0;
    float3 c_2 = _S10.xyz * float3(kernelContext_5->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S9)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S12 = float4(c_3, 1.0f);
    float _S13 = _S10.w;
    bool plain_0;
    if((as_type<uint>((_S13 + _S11))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S14 = max(1.0f - _S13, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S14 - _S11);
        float share_0 = mix(1.0f, _S14, saturate(64.0f * alpha_0 / _S14));
        if(!_S9)
        {
            float3 _S15 = float3(share_0) ;
            c_3 = _S15 * taakit_expandAny_0(min(c_2 / _S15, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S16 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S17;
        if(alpha_0 < 0.001953125f)
        {
            _S17 = 0.0f;
        }
        else
        {
            _S17 = alpha_0;
        }
        color_1 = float4(_S16, _S17);
    }
    else
    {
        color_1 = _S12;
    }
    return color_1;
}

float4 present_0(int2 texel_4, KernelContext_0 thread* kernelContext_6)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S18 = loadResolved_0(texel_4, kernelContext_6);
        int2 _S19 = int2(int(1), int(0));
        float4 _S20 = loadResolved_0(texel_4 - _S19, kernelContext_6);
        float4 _S21 = loadResolved_0(texel_4 + _S19, kernelContext_6);
        int2 _S22 = int2(int(0), int(1));
        float4 _S23 = loadResolved_0(texel_4 - _S22, kernelContext_6);
        float4 _S24 = loadResolved_0(texel_4 + _S22, kernelContext_6);
        float4 sharp_0 = taakit_sharpen_0(_S18, _S20, _S21, _S23, _S24, kernelContext_6->constants_0->sharpness_0);
        bool _S25 = taakit_has_0(features_1, 32U);
        float4 _S26 = float4(sharp_0.xyz * float3(kernelContext_6->constants_0->workingScale_0) , sharp_0.w);
        int3 _S27 = inHistory_0(texel_4, kernelContext_6);
        float4 _S28 = taakit_expand_0(_S25, _S26, ((kernelContext_6->historyMoments_0).read(vec<uint,2>(((_S27)).xy), uint(((_S27)).z))).y, kernelContext_6);
        return _S28;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S29 = loadColor_0(texel_4, kernelContext_6);
        return _S29;
    }
    float2 _S30 = float2(0.5f) ;
    float2 position_0 = (float2(texel_4) + _S30) * kernelContext_6->constants_0->inputPerOutput_0 - _S30;
    float2 _S31 = floor(position_0);
    int2 _S32 = int2(_S31);
    float2 f_0 = position_0 - _S31;
    float4 _S33 = loadColor_0(_S32, kernelContext_6);
    float4 _S34 = loadColor_0(_S32 + int2(int(1), int(0)), kernelContext_6);
    float4 _S35 = float4(f_0.x) ;
    float4 _S36 = mix(_S33, _S34, _S35);
    float4 _S37 = loadColor_0(_S32 + int2(int(0), int(1)), kernelContext_6);
    float4 _S38 = loadColor_0(_S32 + int2(int(1)) , kernelContext_6);
    return mix(_S36, mix(_S37, _S38, _S35), float4(f_0.y) );
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_7;
    (&kernelContext_7)->constants_0 = constants_1;
    (&kernelContext_7)->color_0 = color_2;
    (&kernelContext_7)->historyMoments_0 = historyMoments_1;
    (&kernelContext_7)->output_0 = output_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 group_2 = group_1.xy;
    int index_1 = int(0);
    for(;;)
    {
        if(index_1 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 texel_5 = cornerOf_0(group_2) + localTexel_0(sv_groupindex_0, index_1);
        bool _S39 = inOutput_0(texel_5, &kernelContext_7);
        if(_S39)
        {
            uint2 _S40 = uint2(texel_5 + (&kernelContext_7)->constants_0->outputOrigin_0);
            float4 _S41 = present_0(texel_5, &kernelContext_7);
            (&kernelContext_7)->output_0.write(_S41,_S40);
        }
        index_1 = index_1 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslPresentFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
};

int3 inHistory_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    return int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S1 = inHistory_0(texel_1, kernelContext_1);
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz * float3(kernelContext_1->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S2 = high_0.xyz;
    float _S3 = taakit_largest_0(_S2);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S3))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S2 - low_0.xyz) / (_S3 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S4, c_1 > (float3(0.8888888955116272f) ))) / (_S4 - low_1);
}

int2 taakit_clampToInput_0(int2 _S5, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S5, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S6 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S7 = int3(_S6 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S7)).xy), uint(((_S7)).z)));
}

float4 taakit_expand_0(bool _S8, float4 _S9, float _S10, KernelContext_0 thread* kernelContext_4)
{
    float white_1 = kernelContext_4->constants_0->white_0;
    float3 c_2 = _S9.xyz * float3(kernelContext_4->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S8)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S11 = float4(c_3, 1.0f);
    float _S12 = _S9.w;
    bool plain_0;
    if((as_type<uint>((_S12 + _S10))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S13 = max(1.0f - _S12, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S13 - _S10);
        float share_0 = mix(1.0f, _S13, saturate(64.0f * alpha_0 / _S13));
        if(!_S8)
        {
            float3 _S14 = float3(share_0) ;
            c_3 = _S14 * taakit_expandAny_0(min(c_2 / _S14, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S15 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S16;
        if(alpha_0 < 0.001953125f)
        {
            _S16 = 0.0f;
        }
        else
        {
            _S16 = alpha_0;
        }
        color_1 = float4(_S15, _S16);
    }
    else
    {
        color_1 = _S11;
    }
    return color_1;
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_5)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_3, kernelContext_5);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_3 - _S18, kernelContext_5);
        float4 _S20 = loadResolved_0(texel_3 + _S18, kernelContext_5);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_3 - _S21, kernelContext_5);
        float4 _S23 = loadResolved_0(texel_3 + _S21, kernelContext_5);
        float4 sharp_0 = taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_5->constants_0->sharpness_0);
        bool _S24 = taakit_has_0(features_1, 32U);
        float4 _S25 = float4(sharp_0.xyz * float3(kernelContext_5->constants_0->workingScale_0) , sharp_0.w);
        int3 _S26 = inHistory_0(texel_3, kernelContext_5);
        float4 _S27 = taakit_expand_0(_S24, _S25, ((kernelContext_5->historyMoments_0).read(vec<uint,2>(((_S26)).xy), uint(((_S26)).z))).y, kernelContext_5);
        return _S27;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S28 = loadColor_0(texel_3, kernelContext_5);
        return _S28;
    }
    float2 _S29 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S29) * kernelContext_5->constants_0->inputPerOutput_0 - _S29;
    float2 _S30 = floor(position_0);
    int2 _S31 = int2(_S30);
    float2 f_0 = position_0 - _S30;
    float4 _S32 = loadColor_0(_S31, kernelContext_5);
    float4 _S33 = loadColor_0(_S31 + int2(int(1), int(0)), kernelContext_5);
    float4 _S34 = float4(f_0.x) ;
    float4 _S35 = mix(_S32, _S33, _S34);
    float4 _S36 = loadColor_0(_S31 + int2(int(0), int(1)), kernelContext_5);
    float4 _S37 = loadColor_0(_S31 + int2(int(1)) , kernelContext_5);
    return mix(_S35, mix(_S36, _S37, _S34), float4(f_0.y) );
}

struct pixelOutput_0
{
    float4 output_0 [[color(0)]];
};

[[fragment]] pixelOutput_0 fragmentMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]])
{
    thread KernelContext_0 kernelContext_6;
    (&kernelContext_6)->constants_0 = constants_1;
    (&kernelContext_6)->color_0 = color_2;
    (&kernelContext_6)->historyMoments_0 = historyMoments_1;
    float4 _S38 = present_0(int2(position_1.xy) - constants_1->outputOrigin_0, &kernelContext_6);
    pixelOutput_0 _S39 = { _S38 };
    return _S39;
}

)msl";

inline constexpr const char* mslPresentFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> depth_0;
};

int3 inHistory_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    return int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S1 = inHistory_0(texel_1, kernelContext_1);
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz * float3(kernelContext_1->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S2 = high_0.xyz;
    float _S3 = taakit_largest_0(_S2);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S3))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S2 - low_0.xyz) / (_S3 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S4, c_1 > (float3(0.8888888955116272f) ))) / (_S4 - low_1);
}

int2 taakit_clampToInput_0(int2 _S5, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S5, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S6 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S7 = int3(_S6 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S7)).xy), uint(((_S7)).z)));
}

float4 taakit_expand_0(bool _S8, float4 _S9, float _S10, KernelContext_0 thread* kernelContext_4)
{
    float white_1 = kernelContext_4->constants_0->white_0;
    float3 c_2 = _S9.xyz * float3(kernelContext_4->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S8)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S11 = float4(c_3, 1.0f);
    float _S12 = _S9.w;
    bool plain_0;
    if((as_type<uint>((_S12 + _S10))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S13 = max(1.0f - _S12, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S13 - _S10);
        float share_0 = mix(1.0f, _S13, saturate(64.0f * alpha_0 / _S13));
        if(!_S8)
        {
            float3 _S14 = float3(share_0) ;
            c_3 = _S14 * taakit_expandAny_0(min(c_2 / _S14, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S15 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S16;
        if(alpha_0 < 0.001953125f)
        {
            _S16 = 0.0f;
        }
        else
        {
            _S16 = alpha_0;
        }
        color_1 = float4(_S15, _S16);
    }
    else
    {
        color_1 = _S11;
    }
    return color_1;
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_5)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_3, kernelContext_5);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_3 - _S18, kernelContext_5);
        float4 _S20 = loadResolved_0(texel_3 + _S18, kernelContext_5);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_3 - _S21, kernelContext_5);
        float4 _S23 = loadResolved_0(texel_3 + _S21, kernelContext_5);
        float4 sharp_0 = taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_5->constants_0->sharpness_0);
        bool _S24 = taakit_has_0(features_1, 32U);
        float4 _S25 = float4(sharp_0.xyz * float3(kernelContext_5->constants_0->workingScale_0) , sharp_0.w);
        int3 _S26 = inHistory_0(texel_3, kernelContext_5);
        float4 _S27 = taakit_expand_0(_S24, _S25, ((kernelContext_5->historyMoments_0).read(vec<uint,2>(((_S26)).xy), uint(((_S26)).z))).y, kernelContext_5);
        return _S27;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S28 = loadColor_0(texel_3, kernelContext_5);
        return _S28;
    }
    float2 _S29 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S29) * kernelContext_5->constants_0->inputPerOutput_0 - _S29;
    float2 _S30 = floor(position_0);
    int2 _S31 = int2(_S30);
    float2 f_0 = position_0 - _S30;
    float4 _S32 = loadColor_0(_S31, kernelContext_5);
    float4 _S33 = loadColor_0(_S31 + int2(int(1), int(0)), kernelContext_5);
    float4 _S34 = float4(f_0.x) ;
    float4 _S35 = mix(_S32, _S33, _S34);
    float4 _S36 = loadColor_0(_S31 + int2(int(0), int(1)), kernelContext_5);
    float4 _S37 = loadColor_0(_S31 + int2(int(1)) , kernelContext_5);
    return mix(_S35, mix(_S36, _S37, _S34), float4(f_0.y) );
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294966272U)));
}

struct TargetsWithDepth_0
{
    float4 output_0 [[color(0)]];
    float depth_1 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_1, float depth_2)
{
    thread TargetsWithDepth_0 _S38;
    (&_S38)->output_0 = output_1;
    (&_S38)->depth_1 = depth_2;
    return _S38;
}

uint taakit_depthToNearnessBits_0(uint _S39, KernelContext_0 thread* kernelContext_6)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S39))) * kernelContext_6->constants_0->depthToNearness_0.x + kernelContext_6->constants_0->depthToNearness_0.y)));
    uint _S40;
    if(((_S39 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S40 = 0U;
    }
    else
    {
        _S40 = nearness_0;
    }
    return _S40;
}

float taakit_compositorDepth_0(float4 _S41, float _S42, float _S43, KernelContext_0 thread* kernelContext_7)
{
    bool visible_0 = (max(taakit_largest_0(_S41.xyz), _S41.w)) > 0.000244140625f;
    bool _S44;
    if(_S42 == 0.0f)
    {
        _S44 = visible_0;
    }
    else
    {
        _S44 = false;
    }
    float nearness_1;
    if(_S44)
    {
        nearness_1 = max(_S43, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S42;
    }
    return (nearness_1 - kernelContext_7->constants_0->depthToNearness_0.y) * kernelContext_7->constants_0->depthToNearness_0.x;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> depth_3 [[texture(1)]])
{
    thread KernelContext_0 kernelContext_8;
    (&kernelContext_8)->constants_0 = constants_1;
    (&kernelContext_8)->color_0 = color_2;
    (&kernelContext_8)->historyMoments_0 = historyMoments_1;
    (&kernelContext_8)->depth_0 = depth_3;
    int2 texel_4 = int2(position_1.xy) - constants_1->outputOrigin_0;
    float4 _S45 = present_0(texel_4, &kernelContext_8);
    int2 _S46 = taakit_clampToInput_0(int2((float2(texel_4) + float2(0.5f) ) * (&kernelContext_8)->constants_0->inputPerOutput_0), &kernelContext_8);
    int3 _S47 = int3(_S46 + (&kernelContext_8)->constants_0->depthOrigin_0, int(0));
    uint _S48 = taakit_depthToNearnessBits_0((as_type<uint>(((((&kernelContext_8)->depth_0).read(vec<uint,2>(((_S47)).xy), uint(((_S47)).z)).x)))), &kernelContext_8);
    float nearness_2 = taakit_nearnessOf_0(_S48);
    float _S49 = taakit_compositorDepth_0(_S45, nearness_2, nearness_2, &kernelContext_8);
    return TargetsWithDepth_x24init_0(_S45, _S49);
}

)msl";

inline constexpr const char* mslNearestSampleCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

int2 localTexel_0(uint thread_0, int index_0)
{
    return int2(int((thread_0 & 7U) | ((thread_0 >> 2U) & 8U)), int(((thread_0 >> 3U) & 3U) | ((thread_0 >> 4U) & 4U)) + index_0 * int(8));
}

struct Targets_0
{
    float4 depth_0;
    float4 velocity_0;
};

Targets_0 Targets_x24init_0(float4 depth_1, float4 velocity_1)
{
    thread Targets_0 _S1;
    (&_S1)->depth_0 = depth_1;
    (&_S1)->velocity_0 = velocity_1;
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d_ms<float, access::read> depth_2;
    texture2d_ms<float, access::read> velocity_2;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
};

uint taakit_depthToNearnessBits_0(uint _S2, KernelContext_0 thread* kernelContext_0)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S2))) * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(((_S2 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = nearness_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    uint chosen_0 = 0U;
    uint i_0 = 0U;
    for(;;)
    {
        if(i_0 < (kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        uint sampled_0 = (as_type<uint>((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x));
        uint _S5 = taakit_depthToNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == 0U)
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = (as_type<float>((sampled_0)));
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        uint2 _S7 = (as_type<uint2>((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy));
        (&nearest_0)->velocity_0.xy = (as_type<float2>((_S7)));
    }
    return nearest_0;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]], texture2d<float, access::write> output_1 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    (&kernelContext_2)->output_0 = output_1;
    (&kernelContext_2)->nextColor_0 = nextColor_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 group_2 = group_1.xy;
    int index_1 = int(0);
    for(;;)
    {
        if(index_1 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 texel_1 = cornerOf_0(group_2) + localTexel_0(sv_groupindex_0, index_1);
        bool _S8;
        if((texel_1.x) > ((&kernelContext_2)->constants_0->lastInput_0.x))
        {
            _S8 = true;
        }
        else
        {
            _S8 = (texel_1.y) > ((&kernelContext_2)->constants_0->lastInput_0.y);
        }
        if(_S8)
        {
            return;
        }
        Targets_0 _S9 = nearestSample_0(texel_1, &kernelContext_2);
        uint2 _S10 = uint2(texel_1);
        (&kernelContext_2)->output_0.write(_S9.depth_0,_S10);
        (&kernelContext_2)->nextColor_0.write(_S9.velocity_0,_S10);
        index_1 = index_1 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslNearestSampleFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct Targets_0
{
    float4 depth_0 [[color(0)]];
    float4 velocity_0 [[color(1)]];
};

Targets_0 Targets_x24init_0(float4 depth_1, float4 velocity_1)
{
    thread Targets_0 _S1;
    (&_S1)->depth_0 = depth_1;
    (&_S1)->velocity_0 = velocity_1;
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d_ms<float, access::read> depth_2;
    texture2d_ms<float, access::read> velocity_2;
};

uint taakit_depthToNearnessBits_0(uint _S2, KernelContext_0 thread* kernelContext_0)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S2))) * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(((_S2 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = nearness_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    uint chosen_0 = 0U;
    uint i_0 = 0U;
    for(;;)
    {
        if(i_0 < (kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        uint sampled_0 = (as_type<uint>((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x));
        uint _S5 = taakit_depthToNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == 0U)
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = (as_type<float>((sampled_0)));
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        uint2 _S7 = (as_type<uint2>((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy));
        (&nearest_0)->velocity_0.xy = (as_type<float2>((_S7)));
    }
    return nearest_0;
}

[[fragment]] Targets_0 fragmentMain(float4 position_0 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    Targets_0 _S8 = nearestSample_0(int2(position_0.xy), &kernelContext_2);
    return _S8;
}

)msl";

inline constexpr const char* mslQualityFoveatedCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<float, access::write> nextSurface_0;
    array<float4, int(32)> threadgroup* tileAxes_0;
    array<half4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
};

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    return _S1;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S2;
    (&_S2)->x_0 = x_1;
    (&_S2)->y_0 = y_1;
    (&_S2)->z_0 = z_1;
    (&_S2)->w_0 = w_1;
    return _S2;
}

taakit_Real4_0 taakit_real4_0(half2 x_2, half2 y_2, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    return taakit_real4_0(half2(_S3.color_1.x, _S4.color_1.x), half2(_S3.color_1.y, _S4.color_1.y), half2(_S3.color_1.z, _S4.color_1.z), half2(_S3.color_1.w, _S4.color_1.w));
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint2 _S6 = uint2(_S5.depthKey_0) ;
    taakit_Texel_0 _S7 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint _S8 = max(_S6.x, _S7.depthKey_0);
    uint _S9 = min(_S6.y, _S7.depthKey_0);
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    uint _S11 = max(_S8, _S10.depthKey_0);
    uint _S12 = min(_S9, _S10.depthKey_0);
    taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    uint _S14 = max(_S11, _S13.depthKey_0);
    uint _S15 = min(_S12, _S13.depthKey_0);
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    uint _S17 = max(_S14, _S16.depthKey_0);
    uint _S18 = min(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S19 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint _S20 = max(_S17, _S19.depthKey_0);
    uint _S21 = min(_S18, _S19.depthKey_0);
    taakit_Texel_0 _S22 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    uint _S23 = max(_S20, _S22.depthKey_0);
    uint _S24 = min(_S21, _S22.depthKey_0);
    taakit_Texel_0 _S25 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    uint _S26 = max(_S23, _S25.depthKey_0);
    uint _S27 = min(_S24, _S25.depthKey_0);
    taakit_Texel_0 _S28 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    uint _S29 = max(_S26, _S28.depthKey_0);
    uint _S30 = min(_S27, _S28.depthKey_0);
    taakit_Texel_0 _S31 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    uint _S32 = max(_S29, _S31.depthKey_0);
    uint _S33 = min(_S30, _S31.depthKey_0);
    uint _S34;
    if(_S32 <= (_S5.depthKey_0 + 8192U))
    {
        _S34 = _S5.depthKey_0;
    }
    else
    {
        _S34 = _S32;
    }
    return uint2(_S34, _S33);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S35;
    (&_S35)->colors_0 = *colors_1;
    (&_S35)->offsetX_0 = offsetX_1;
    (&_S35)->offsetY_0 = offsetY_1;
    return _S35;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S36 = half2(0.0h) ;
    taakit_Real4_0 _S37 = { _S36, _S36, _S36, _S36 };
    thread array<taakit_Real4_0, int(9)> _S38;
    _S38[int(0)] = _S37;
    _S38[int(1)] = _S37;
    _S38[int(2)] = _S37;
    _S38[int(3)] = _S37;
    _S38[int(4)] = _S37;
    _S38[int(5)] = _S37;
    _S38[int(6)] = _S37;
    _S38[int(7)] = _S37;
    _S38[int(8)] = _S37;
    taakit_SampledColors_0 _S39 = taakit_SampledColors_x24init_0(&_S38, _S36, _S36);
    thread taakit_SampledColors_0 sampled_0 = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S42;
    taakit_Real4_0 _S43 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S43;
    taakit_Real4_0 _S44 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S44;
    taakit_Real4_0 _S45 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S45;
    taakit_Real4_0 _S46 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S46;
    taakit_Real4_0 _S47 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S47;
    taakit_Real4_0 _S48 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S48;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S49 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S49.x_0;
    (&sampled_0)->offsetY_0 = _S49.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S50;
    (&_S50)->meanWidth_0 = meanWidth_1;
    (&_S50)->meanGrowth_0 = meanGrowth_1;
    (&_S50)->sharpSlope_0 = sharpSlope_1;
    (&_S50)->sharpCurve_0 = sharpCurve_1;
    (&_S50)->curvature_0 = curvature_1;
    (&_S50)->blurWidth_0 = blurWidth_1;
    (&_S50)->blurGrowth_0 = blurGrowth_1;
    return _S50;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.3408203125h) , half2(0.7529296875h) , half2(0.403564453125h) , half2(0.5712890625h) , half2(1.0h) , half2(0.317626953125h) , half2(0.377197265625h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S51;
    (&_S51)->level_0 = level_2;
    (&_S51)->speed_0 = speed_2;
    (&_S51)->checkpoint_0 = checkpoint_1;
    (&_S51)->mismatch_0 = mismatch_1;
    return _S51;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S52;
    (&_S52)->offsetX_2 = offsetX_3;
    (&_S52)->offsetY_2 = offsetY_3;
    (&_S52)->blurX_0 = blurX_1;
    (&_S52)->blurY_0 = blurY_1;
    (&_S52)->speed_1 = speed_3;
    (&_S52)->slip_0 = slip_1;
    (&_S52)->level_1 = level_3;
    (&_S52)->edge_0 = edge_1;
    (&_S52)->keep_0 = keep_1;
    (&_S52)->distrust_0 = distrust_1;
    (&_S52)->stored_0 = *stored_1;
    (&_S52)->motion_0 = *motion_1;
    (&_S52)->position_0 = *position_1;
    (&_S52)->centreDepth_0 = *centreDepth_1;
    (&_S52)->nearestDepth_0 = *nearestDepth_1;
    return _S52;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S53;
    (&_S53)->colors_2 = *colors_3;
    (&_S53)->moments_2 = moments_3;
    (&_S53)->beside_2 = beside_3;
    (&_S53)->surface_1 = surface_2;
    (&_S53)->place_0 = place_1;
    (&_S53)->measures_0 = measures_1;
    (&_S53)->keep_2 = keep_3;
    (&_S53)->motion_2 = motion_3;
    (&_S53)->position_2 = position_3;
    (&_S53)->nearest_0 = nearest_1;
    return _S53;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S54, float _S55, KernelContext_0 thread* kernelContext_4)
{
    float _S56;
    if(_S55 == 0.0f)
    {
        _S56 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S54, 1.0f));
    }
    else
    {
        _S56 = _S55;
    }
    return float4(_S54, _S56, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S57, float _S58, KernelContext_0 thread* kernelContext_5)
{
    float4 _S59 = taakit_pointAt_0(_S57, _S58, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S59);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S59), dot(kernelContext_5->constants_0->motionY_0, _S59)) - _S57 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S60, texture2d<float, access::sample> _S61, float2 _S62, int2 _S63, uint _S64, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S64);
    float2 _S65 = taakit_cameraMotion_0(_S62, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S60, 4U))
    {
        return _S65;
    }
    int3 _S66 = int3(_S63 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S64), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S61).read(vec<uint,2>(((_S66)).xy), uint(((_S66)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S60, 8U))
    {
        return written_0;
    }
    uint _S67 = bits_0.x;
    bool sentinel_0;
    if((_S67 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S67))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S65, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S65 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S68;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S68 = float2(1.0e+06f) ;
    }
    else
    {
        _S68 = motion_4;
    }
    return _S68;
}

struct taakit_Source)msl" R"msl(_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S69 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S70 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S69.x, _S70.x);
    thread taakit_Mapped_0 mapped_0;
    float _S71;
    if((beyond_0.x) < 0.0f)
    {
        _S71 = _S69.z;
    }
    else
    {
        _S71 = _S69.w;
    }
    float _S72;
    if((beyond_0.y) < 0.0f)
    {
        _S72 = _S70.z;
    }
    else
    {
        _S72 = _S70.w;
    }
    float2 _S73 = float2(_S71, _S72);
    (&mapped_0)->slope_0 = _S73;
    (&mapped_0)->position_5 = float2(_S69.y, _S70.y) + beyond_0 * _S73;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S74, packed_float4 device* _S75, const taakit_Footprint_0 thread* _S76, float2 _S77, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S76->screen_0 + _S77;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S74, 2U))
    {
        taakit_Mapped_0 _S78 = taakit_mapThrough_0(_S75, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S78.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S76->size_0;
        (&source_0)->position_4 = _S78.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S79, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S79, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, texture2d<float, access::sample> _S84, packed_float4 device* _S85, sampler _S86, float2 _S87, array<float4, int(5)> thread* _S88, KernelContext_0 thread* kernelContext_9)
{
    float2 _S89 = float2(1.0f) ;
    float2 before_0 = max(_S87 - _S89, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S87 + _S89, kernelContext_9->constants_0->lastHistory_0);
    float _S90 = _S87.y;
    float2 _S91 = float2(before_0.x, _S90);
    float2 _S92 = float2(after_0.x, _S90);
    float _S93 = _S87.x;
    float2 _S94 = float2(_S93, before_0.y);
    float2 _S95 = float2(_S93, after_0.y);
    float2 _S96 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S97 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S82).sample((_S86), (_S87 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S98 = max(uint4(int4(int(0)) ), bits_3);
    (*_S88)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S82).sample((_S86), (_S91 * _S96 + _S97), level((0.0f)))))));
    uint4 _S99 = max(_S98, bits_4);
    (*_S88)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S82).sample((_S86), (_S92 * _S96 + _S97), level((0.0f)))))));
    uint4 _S100 = max(_S99, bits_5);
    (*_S88)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S82).sample((_S86), (_S94 * _S96 + _S97), level((0.0f)))))));
    uint4 _S101 = max(_S100, bits_6);
    (*_S88)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S82).sample((_S86), (_S95 * _S96 + _S97), level((0.0f)))))));
    uint4 most_0 = max(_S101, bits_7);
    (*_S88)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, texture2d<float, access::sample> _S105, texture2d<float, access::sample> _S106, packed_float4 device* _S107, sampler _S108, texture2d<float, access::sample> _S109, float2 _S110, KernelContext_0 thread* kernelContext_10)
{
    return ((_S109).sample((_S108), (_S110 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S111, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S112;
    if(bits_8 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

float taakit_levelOf_0(uint _S113, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S113);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_0.x + texels_0.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S114, texture2d<float, access::sample> _S115, texture2d<float, access::sample> _S116, texture2d<float, access::sample> _S117, texture2d<float, access::sample> _S118, texture2d<float, access::sample> _S119, packed_float4 device* _S120, sampler _S121, const taakit_Footprint_0 thread* _S122, uint2 _S123, int2 _S124, KernelContext_0 thread* kernelContext_13)
{
    float4 _S125 = float4(0.0f) ;
    float2 _S126 = float2(0.0f) ;
    thread array<float4, int(5)> _S127;
    _S127[int(0)] = _S125;
    _S127[int(1)] = _S125;
    _S127[int(2)] = _S125;
    _S127[int(3)] = _S125;
    _S127[int(4)] = _S125;
    taakit_Fetched_0 _S128 = taakit_Fetched_x24init_0(&_S127, _S125, _S125, _S125, _S125, _S125, 0.0f, _S126, _S126, 0U);
    thread taakit_Fetched_0 fetched_0 = _S128;
    uint _S129 = _S123.x;
    (&fetched_0)->nearest_0 = _S129;
    float2 _S130 = _S122->screen_0;
    float2 _S131 = taakit_findMotion_0(_S114, _S115, _S122->screen_0, _S124, _S129, kernelContext_13);
    float2 _S132 = taakit_tame_0(_S131);
    (&fetched_0)->motion_2 = _S132;
    uint _S133 = _S123.y;
    float2 _S134 = taakit_findMotion_0(_S114, _S115, _S130, _S124, _S133, kernelContext_13);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S114, _S120, _S122, _S132, kernelContext_13);
    float2 _S136 = taakit_clampToHistory_0(_S135.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S136;
    bool _S137 = taakit_fetchColors_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S136, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S138 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S118, _S136, kernelContext_13);
    (&fetched_0)->moments_2 = _S138;
    float2 _S139 = taakit_clampToHistory_0(_S136 + kernelContext_13->constants_0->beside_0, kernelContext_13);
    float4 _S140 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S118, _S139, kernelContext_13);
    (&fetched_0)->beside_2 = _S140;
    float4 _S141 = taakit_tap_0(_S115, _S116, _S117, _S118, _S119, _S120, _S121, _S119, _S136, kernelContext_13);
    (&fetched_0)->surface_1 = _S141;
    float _S142;
    if((_S135.inside_0) & _S137)
    {
        _S142 = _S135.density_0;
    }
    else
    {
        _S142 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S142;
    if(taakit_has_0(_S114, 16U))
    {
        int2 _S143 = taakit_clampToInput_0(_S122->centre_0, kernelContext_13);
        int3 _S144 = int3(_S143 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S116).read(vec<uint,2>(((_S144)).xy), uint(((_S144)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S114, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S145 = taakit_levelOf_0(_S129, kernelContext_13);
    (&fetched_0)->place_0 = float4(_S122->offset_0 * scale_0, _S136 - floor(_S136));
    float _S146 = taakit_speedOf_0((&fetched_0)->motion_2, _S122);
    float _S147 = taakit_speedOf_0(_S134 - (&fetched_0)->motion_2, _S122);
    float _S148 = taakit_levelOf_0(_S133, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S146, _S147, _S145, _S145 - _S148);
    return fetched_0;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_2, int lane_2, int index_2, KernelContext_0 thread* kernelContext_14)
{
    int at_1 = this_2->starts_0[lane_2] + index_2 / int(3) * this_2->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_14->tileColor_0)[at_1], (*kernelContext_14->tileDepthKey_0)[at_1]);
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) )) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > (half2(0.15625h) ));
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S149;
    int _S150;
    if(chosen_0[int(0)])
    {
        _S150 = int(65535);
    }
    else
    {
        _S150 = int(0);
    }
    uint _S151 = uint(_S150);
    uint _S152;
    if(chosen_0[int(1)])
    {
        _S152 = 4294901760U;
    }
    else
    {
        _S152 = 0U;
    }
    uint _S153 = _S151 | _S152;
    (&_S149)->bits_9 = _S153;
    return _S149;
}

half2 taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S154 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S154 & 65535U)), as_type<half>(ushort((_S154 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S155 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S155, c_0 > (float3(0.8888888955116272f) ))) / (_S155 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S156 = float3(1.0f) ;
    float3 _S157 = float3(9.0f) ;
    return low_1 / (_S156 + low_1) + select(float3(0.0f) , log((_S156 + c_1) / _S157) / _S157, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S158, float4 _S159, KernelContext_0 thread* kernelContext_15)
{
    float3 _S160 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S159.xyz * _S160 / float3(max(1.0f - _S159.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S158)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S160 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S161, array<taakit_Real4_0, int(5)> thread* _S162, KernelContext_0 thread* kernelContext_16)
{
    bool _S163 = taakit_has_0(_S161, 32U);
    float3 _S164 = taakit_exposureGain_0(_S163, float4(float((*_S162)[int(0)].x_0[int(0)]), float((*_S162)[int(0)].y_0[int(0)]), float((*_S162)[int(0)].z_0[int(0)]), float((*_S162)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S165 = float3(65504.0f) ;
    float4 _S166 = float4(min(_S164, _S165), 1.0f);
    gains_0[int(0)] = _S166;
    float3 _S167 = taakit_exposureGain_0(_S163, float4(float((*_S162)[int(0)].x_0[int(1)]), float((*_S162)[int(0)].y_0[int(1)]), float((*_S162)[int(0)].z_0[int(1)]), float((*_S162)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S168 = float4(min(_S167, _S165), 1.0f);
    gains_0[int(1)] = _S168;
    half4 a_2 = half4(_S166);
    half4 b_2 = half4(_S168);
    taakit_Real4_0 _S169 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S170 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S171 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(0)])->x_0, _S169.y_0 * (&(*_S162)[int(0)])->y_0, _S169.z_0 * (&(*_S162)[int(0)])->z_0, (&(*_S162)[int(0)])->w_0);
    thread taakit_Real4_0 _S172 = _S170;
    taakit_Real4_0 _S173 = taakit_min_0(&_S171, &_S172);
    (*_S162)[int(0)] = _S173;
    thread taakit_Real4_0 _S174 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(1)])->x_0, _S169.y_0 * (&(*_S162)[int(1)])->y_0, _S169.z_0 * (&(*_S162)[int(1)])->z_0, (&(*_S162)[int(1)])->w_0);
    thread taakit_Real4_0 _S175 = _S170;
    taakit_Real4_0 _S176 = taakit_min_0(&_S174, &_S175);
    (*_S162)[int(1)] = _S176;
    thread taakit_Real4_0 _S177 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(2)])->x_0, _S169.y_0 * (&(*_S162)[int(2)])->y_0, _S169.z_0 * (&(*_S162)[int(2)])->z_0, (&(*_S162)[int(2)])->w_0);
    thread taakit_Real4_0 _S178 = _S170;
    taakit_Real4_0 _S179 = taakit_min_0(&_S177, &_S178);
    (*_S162)[int(2)] = _S179;
    thread taakit_Real4_0 _S180 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(3)])->x_0, _S169.y_0 * (&(*_S162)[int(3)])->y_0, _S169.z_0 * (&(*_S162)[int(3)])->z_0, (&(*_S162)[int(3)])->w_0);
    thread taakit_Real4_0 _S181 = _S170;
    taakit_Real4_0 _S182 = taakit_min_0(&_S180, &_S181);
    (*_S162)[int(3)] = _S182;
    thread taakit_Real4_0 _S183 = taakit_real4_0(_S169.x_0 * (&(*_S162)[int(4)])->x_0, _S169.y_0 * (&(*_S162)[int(4)])->y_0, _S169.z_0 * (&(*_S162)[int(4)])->z_0, (&(*_S162)[int(4)])->w_0);
    thread taakit_Real4_0 _S184 = _S170;
    taakit_Real4_0 _S185 = taakit_min_0(&_S183, &_S184);
    (*_S162)[int(4)] = _S185;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S186 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S187 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S188 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S189 = taakit_Choice_between_0(this_4, chosen_2->w_0, )msl" R"msl(other_1->w_0);
    return taakit_real4_0(_S186, _S187, _S188, _S189);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S190;
    (&_S190)->uncertainty_0 = uncertainty_1;
    (&_S190)->translucency_0 = translucency_1;
    (&_S190)->memory0_0 = memory0_1;
    (&_S190)->memory1_0 = memory1_1;
    return _S190;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S191;
    (&_S191)->color_4 = *color_5;
    (&_S191)->steps_0 = *steps_1;
    (&_S191)->moments_1 = *moments_4;
    (&_S191)->beside_1 = *beside_4;
    return _S191;
}

taakit_History_0 taakit_reproject_0(uint _S192, texture2d<float, access::sample> _S193, texture2d<float, access::sample> _S194, texture2d<float, access::sample> _S195, texture2d<float, access::sample> _S196, texture2d<float, access::sample> _S197, packed_float4 device* _S198, sampler _S199, const TileSamples_0 thread* _S200, const array<taakit_Footprint_0, int(2)> thread* _S201, taakit_Geometry_0 thread* _S202, KernelContext_0 thread* kernelContext_17)
{
    half2 _S203 = half2(0.0h) ;
    float2 _S204 = float2(0.0f) ;
    thread taakit_Surface_0 _S205 = taakit_Surface_x24init_0(_S203, _S203, _S203, _S203);
    thread array<float2, int(2)> _S206;
    _S206[int(0)] = _S204;
    _S206[int(1)] = _S204;
    thread array<float2, int(2)> _S207;
    _S207[int(0)] = _S204;
    _S207[int(1)] = _S204;
    thread array<uint, int(2)> _S208;
    _S208[int(0)] = 0U;
    _S208[int(1)] = 0U;
    thread array<uint, int(2)> _S209;
    _S209[int(0)] = 0U;
    _S209[int(1)] = 0U;
    taakit_Geometry_0 _S210 = taakit_Geometry_x24init_0(_S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, _S203, &_S205, &_S206, &_S207, &_S208, &_S209);
    *_S202 = _S210;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint2 _S211 = taakit_depthRange_0(_S200, int(0), kernelContext_17);
    int2 _S212 = TileSamples_corner_0(_S200);
    taakit_Fetched_0 _S213 = taakit_fetch_0(_S192, _S193, _S194, _S195, _S196, _S197, _S198, _S199, &(*_S201)[int(0)], _S211, _S212, kernelContext_17);
    each_0[int(0)] = _S213;
    _S202->keep_0.x = half((&each_0[int(0)])->keep_2);
    _S202->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S202->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S214 = TileSamples_texel_1(_S200, int(0), int(4), kernelContext_17);
    _S202->centreDepth_0[int(0)] = _S214.depthKey_0;
    _S202->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint2 _S215 = taakit_depthRange_0(_S200, int(1), kernelContext_17);
    taakit_Fetched_0 _S216 = taakit_fetch_0(_S192, _S193, _S194, _S195, _S196, _S197, _S198, _S199, &(*_S201)[int(1)], _S215, _S212, kernelContext_17);
    each_0[int(1)] = _S216;
    _S202->keep_0.y = half((&each_0[int(1)])->keep_2);
    _S202->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S202->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S217 = TileSamples_texel_1(_S200, int(1), int(4), kernelContext_17);
    _S202->centreDepth_0[int(1)] = _S217.depthKey_0;
    _S202->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S218 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S219 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S202->offsetX_2 = _S218.x_0;
    _S202->offsetY_2 = _S218.y_0;
    half2 _S220 = _S218.z_0;
    _S202->blurX_0 = _S218.z_0 - _S220 * _S220;
    half2 _S221 = _S218.w_0;
    _S202->blurY_0 = _S218.w_0 - _S221 * _S221;
    _S202->speed_1 = _S219.x_0;
    _S202->slip_0 = _S219.y_0;
    _S202->level_1 = _S219.z_0;
    _S202->edge_0 = _S219.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S222 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S223 = taakit_surfaceOf_0(&_S222);
    _S202->stored_0 = _S223;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    half4 b_6 = half4((&each_0[int(1)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(half2(a_6.x, b_6.x), half2(a_6.y, b_6.y), half2(a_6.z, b_6.z), half2(a_6.w, b_6.w));
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    half4 b_7 = half4((&each_0[int(1)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(half2(a_7.x, b_7.x), half2(a_7.y, b_7.y), half2(a_7.z, b_7.z), half2(a_7.w, b_7.w));
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    half4 b_8 = half4((&each_0[int(1)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(half2(a_8.x, b_8.x), half2(a_8.y, b_8.y), half2(a_8.z, b_8.z), half2(a_8.w, b_8.w));
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    half4 b_9 = half4((&each_0[int(1)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(half2(a_9.x, b_9.x), half2(a_9.y, b_9.y), half2(a_9.z, b_9.z), half2(a_9.w, b_9.w));
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    half4 b_10 = half4((&each_0[int(1)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(half2(a_10.x, b_10.x), half2(a_10.y, b_10.y), half2(a_10.z, b_10.z), half2(a_10.w, b_10.w));
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    half4 b_11 = half4((&each_0[int(1)])->moments_2);
    taakit_Real4_0 _S224 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S225 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    bool2 _S226 = (_S202->keep_0) == (half2(0.0h) );
    thread taakit_Geometry_0 _S227 = *_S202;
    bool2 _S228 = taakit_isUncovered_0(&_S227);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S226 || _S228);
    if(taakit_has_0(_S192, 18U))
    {
        half2 _S229 = half2(1.0h)  - _S202->keep_0;
        thread taakit_Choice_0 _S230 = dropped_0;
        half2 _S231 = taakit_Choice_between_0(&_S230, _S203, _S229);
        _S202->distrust_0 = _S231;
    }
    uint _S232 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S232 != 0U))
        {
            taakit_expose_0(_S192, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S233 = taakit_colorAt_0(_S200, int(4), kernelContext_17);
        thread taakit_Real4_0 _S234 = _S233;
        taakit_Real4_0 _S235 = taakit_withEmptiness_0(&_S234);
        half2 _S236 = half2(1.0h) ;
        half2 _S237 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S236, _S203, _S237, _S237);
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = _S235;
        thread taakit_Real4_0 _S240 = colors_4[int(0)];
        taakit_Real4_0 _S241 = taakit_Choice_between_1(&_S238, &_S239, &_S240);
        colors_4[int(0)] = _S241;
        thread taakit_Choice_0 _S242 = dropped_0;
        thread taakit_Real4_0 _S243 = _S235;
        thread taakit_Real4_0 _S244 = colors_4[int(1)];
        taakit_Real4_0 _S245 = taakit_Choice_between_1(&_S242, &_S243, &_S244);
        colors_4[int(1)] = _S245;
        thread taakit_Choice_0 _S246 = dropped_0;
        thread taakit_Real4_0 _S247 = _S235;
        thread taakit_Real4_0 _S248 = colors_4[int(2)];
        taakit_Real4_0 _S249 = taakit_Choice_between_1(&_S246, &_S247, &_S248);
        colors_4[int(2)] = _S249;
        thread taakit_Choice_0 _S250 = dropped_0;
        thread taakit_Real4_0 _S251 = _S235;
        thread taakit_Real4_0 _S252 = colors_4[int(3)];
        taakit_Real4_0 _S253 = taakit_Choice_between_1(&_S250, &_S251, &_S252);
        colors_4[int(3)] = _S253;
        thread taakit_Choice_0 _S254 = dropped_0;
        thread taakit_Real4_0 _S255 = _S235;
        thread taakit_Real4_0 _S256 = colors_4[int(4)];
        taakit_Real4_0 _S257 = taakit_Choice_between_1(&_S254, &_S255, &_S256);
        colors_4[int(4)] = _S257;
        thread taakit_Choice_0 _S258 = dropped_0;
        thread taakit_Real4_0 _S259 = fresh_0;
        thread taakit_Real4_0 _S260 = _S224;
        taakit_Real4_0 _S261 = taakit_Choice_between_1(&_S258, &_S259, &_S260);
        thread taakit_Choice_0 _S262 = dropped_0;
        thread taakit_Real4_0 _S263 = fresh_0;
        thread taakit_Real4_0 _S264 = _S225;
        taakit_Real4_0 _S265 = taakit_Choice_between_1(&_S262, &_S263, &_S264);
        taakit_Real4_0 _S266 = taakit_real4_0(_S202->level_1, _S202->speed_1, _S203, _S236);
        thread taakit_Surface_0 _S267 = _S202->stored_0;
        taakit_Real4_0 _S268 = taakit_texelOf_0(&_S267);
        thread taakit_Choice_0 _S269 = dropped_0;
        thread taakit_Real4_0 _S270 = _S266;
        thread taakit_Real4_0 _S271 = _S268;
        taakit_Real4_0 _S272 = taakit_Choice_between_1(&_S269, &_S270, &_S271);
        thread taakit_Real4_0 _S273 = _S272;
        taakit_Surface_0 _S274 = taakit_surfaceOf_0(&_S273);
        _S202->stored_0 = _S274;
        thread taakit_Choice_0 _S275 = dropped_0;
        half2 _S276 = taakit_Choice_between_0(&_S275, _S203, _S202->blurX_0);
        _S202->blurX_0 = _S276;
        thread taakit_Choice_0 _S277 = dropped_0;
        half2 _S278 = taakit_Choice_between_0(&_S277, _S203, _S202->blurY_0);
        _S202->blurY_0 = _S278;
        thread taakit_Choice_0 _S279 = dropped_0;
        half2 _S280 = taakit_Choice_between_0(&_S279, _S203, _S202->keep_0);
        _S202->keep_0 = _S280;
        moments_5 = _S261;
        beside_5 = _S265;
    }
    else
    {
        moments_5 = _S224;
        beside_5 = _S225;
    }
    taakit_Real4_0 _S281 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S282 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S283 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S284 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S285 = moments_5;
    taakit_Moments_0 _S286 = taakit_momentsOf_0(&_S285);
    thread taakit_Real4_0 _S287 = beside_5;
    taakit_Moments_0 _S288 = taakit_momentsOf_0(&_S287);
    thread taakit_Real4_0 _S289 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S290;
    _S290[int(0)] = _S281;
    _S290[int(1)] = _S282;
    _S290[int(2)] = _S283;
    _S290[int(3)] = _S284;
    thread taakit_Moments_0 _S291 = _S286;
    thread taakit_Moments_0 _S292 = _S288;
    taakit_History_0 _S293 = taakit_History_x24init_0(&_S289, &_S290, &_S291, &_S292);
    return _S293;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S294 = half2(0.5h) ;
    thread taakit_Real4_0 _S295 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S296 = taakit_x2A_0(_S294, &_S295);
    return _S296;
}

taakit_Real4_0 taakit_x2A_1(half2 a_14, const taakit_Real4_0 thread* b_14)
{
    return taakit_real4_0(a_14 * b_14->x_0, a_14 * b_14->y_0, a_14 * b_14->z_0, a_14 * b_14->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(a_15->x_0 + b_15->x_0, a_15->y_0 + b_15->y_0, a_15->z_0 + b_15->z_0, a_15->w_0 + b_15->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    return taakit_real4_0(max(a_16->x_0, b_16->x_0), max(a_16->y_0, b_16->y_0), max(a_16->z_0, b_16->z_0), max(a_16->w_0, b_16->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S297;
    (&_S297)->centre_1 = *centre_2;
    (&_S297)->sharp_0 = *sharp_1;
    (&_S297)->mean_0 = *mean_1;
    (&_S297)->low_2 = *low_3;
    (&_S297)->high_0 = *high_1;
    (&_S297)->translucency_2 = translucency_3;
    (&_S297)->lowAlpha_0 = lowAlpha_1;
    (&_S297)->highAlpha_0 = highAlpha_1;
    return _S297;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    half2 _S298 = half2(half(kernelContext_18->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S298, half2(0.5498046875h)  * _S298, half2(0.1500244140625h)  * _S298, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_17)
{
    return a_18->x_0 * b_17->x_0 + a_18->y_0 * b_17->y_0 + a_18->z_0 * b_17->z_0 + a_18->w_0 * b_17->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S299 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S300 = _S299;
    half2 _S301 = taakit_dot_0(&_S300, &around_0->mean_0);
    return max(_S301, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S302, const taakit_Geometry_0 thread* _S303, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S304 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S305 = _S304;
    half2 _S306 = taakit_brightnessOf_0(&_S305, _S302);
    half2 lightness_0 = saturate(sqrt(_S306));
    bool2 between_0 = bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S303->level_1, _S303->speed_1, select(lightness_0, (&_S303->stored_0)->checkpoint_0)msl" R"msl(, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S303->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) ), (&_S303->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S307, KernelContext_0 thread* kernelContext_20)
{
    half2 _S308;
    if(taakit_has_0(_S307, 1U))
    {
        _S308 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S308 = half2(0.0h) ;
    }
    return _S308;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S309 = half2(0.5h) ;
    half2 _S310 = width_0 - geometry_1->blurX_0;
    half2 _S311 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S312 = taakit_real4_0(_S310, _S310, _S311, _S311);
    taakit_Real4_0 _S313 = taakit_x2A_1(_S309, &_S312);
    return _S313;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 _S314 = half2(-1.0h) ;
    half2 _S315 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_2->offsetX_2, _S314, _S315);
    half2 y_4 = clamp(geometry_2->offsetY_2, _S314, _S315);
    half2 _S316 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S316), filters_1->curvature_0 * (y_4 * y_4 - _S316));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S317 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S318 = _S317;
    taakit_Real4_0 _S319 = taakit_min_0(&_S318, high_2);
    return _S319;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S320;
    (&_S320)->values_0 = *values_1;
    return _S320;
}

taakit_Features_0 taakit_describe_0(uint _S321, const taakit_Filters_0 thread* _S322, const taakit_Neighbourhood_0 thread* _S323, const taakit_History_0 thread* _S324, const taakit_Geometry_0 thread* _S325, half2 _S326, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S327 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S328 = _S327;
    taakit_Real4_0 _S329 = taakit_abs_0(&_S328);
    half2 _S330 = taakit_upscaleOf_0(_S321, kernelContext_21);
    thread taakit_Real4_0 _S331 = _S327;
    half2 _S332 = taakit_brightnessOf_0(&_S331, _S323);
    half2 _S333 = half2(0.5h) ;
    half2 gain_1 = _S333 * rsqrt(_S332);
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S334 = _S327;
    half2 _S335 = taakit_dot_0(&_S334, &_S324->steps_0[int(0)]);
    thread taakit_Real4_0 _S336 = _S327;
    half2 _S337 = taakit_dot_0(&_S336, &_S324->steps_0[int(1)]);
    thread taakit_Real4_0 _S338 = _S327;
    half2 _S339 = taakit_dot_0(&_S338, &_S324->steps_0[int(2)]);
    thread taakit_Real4_0 _S340 = _S327;
    half2 _S341 = taakit_dot_0(&_S340, &_S324->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S335, _S337, _S339, _S341);
    half2 _S342 = (&_S324->color_4)->x_0;
    half2 _S343 = (&_S324->color_4)->y_0;
    half2 _S344 = (&_S324->color_4)->z_0;
    half2 _S345 = (&_S324->color_4)->w_0;
    taakit_Real4_0 _S346 = taakit_real4_0((&_S323->mean_0)->x_0 - (&_S324->color_4)->x_0, (&_S323->mean_0)->y_0 - (&_S324->color_4)->y_0, (&_S323->mean_0)->z_0 - (&_S324->color_4)->z_0, (&_S323->mean_0)->w_0 - (&_S324->color_4)->w_0);
    taakit_Real4_0 _S347 = taakit_real4_0((&_S323->high_0)->x_0 - (&_S323->low_2)->x_0, (&_S323->high_0)->y_0 - (&_S323->low_2)->y_0, (&_S323->high_0)->z_0 - (&_S323->low_2)->z_0, (&_S323->high_0)->w_0 - (&_S323->low_2)->w_0);
    thread taakit_Real4_0 _S348 = _S329;
    thread taakit_Real4_0 _S349 = _S347;
    half2 _S350 = taakit_dot_0(&_S348, &_S349);
    half2 contrast_0 = _S350 * gain_1;
    taakit_Real4_0 _S351 = taakit_real4_0((&_S323->centre_1)->x_0 - (&_S323->mean_0)->x_0, (&_S323->centre_1)->y_0 - (&_S323->mean_0)->y_0, (&_S323->centre_1)->z_0 - (&_S323->mean_0)->z_0, (&_S323->centre_1)->w_0 - (&_S323->mean_0)->w_0);
    thread taakit_Real4_0 _S352 = _S327;
    thread taakit_Real4_0 _S353 = _S351;
    half2 _S354 = taakit_dot_0(&_S352, &_S353);
    thread taakit_Real4_0 _S355 = _S327;
    thread taakit_Real4_0 _S356 = _S346;
    half2 _S357 = taakit_dot_0(&_S355, &_S356);
    taakit_Real4_0 _S358 = taakit_blurWeights_0(_S322, _S330, _S325);
    thread taakit_Real4_0 _S359 = _S358;
    thread taakit_Real4_0 _S360 = steps_2;
    half2 _S361 = taakit_dot_0(&_S359, &_S360);
    half2 drift_0 = _S357 - _S361;
    half2 _S362 = _S357 + _S354;
    taakit_Real4_0 _S363 = taakit_predictionWeights_0(_S322, _S325);
    thread taakit_Real4_0 _S364 = _S363;
    thread taakit_Real4_0 _S365 = steps_2;
    half2 _S366 = taakit_dot_0(&_S364, &_S365);
    half2 surprise_0 = _S362 - _S366;
    half2 reach_0 = max(abs(_S325->offsetX_2), abs(_S325->offsetY_2));
    half2 _S367 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S368 = half2(half(kernelContext_21->constants_0->cycle_0)) ;
    half2 _S369 = half2(2.0h) ;
    half2 _S370 = min(_S325->offsetX_2 * _S325->offsetX_2 + _S325->offsetY_2 * _S325->offsetY_2, _S369);
    half2 _S371;
    if(taakit_has_0(_S321, 1U))
    {
        _S371 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S371 = half2(0.0h) ;
    }
    half2 _S372 = _S325->distrust_0;
    half2 _S373 = _S325->blurX_0 + _S325->blurY_0;
    half2 _S374 = _S325->speed_1;
    half2 _S375 = log2(_S325->speed_1 + half2(0.00050020217895508h) );
    half2 _S376 = half2(2.0h) ;
    half2 _S377 = taakit_logarithm_0(_S376 * _S325->slip_0);
    half2 _S378 = taakit_logarithm_0(half2(8.0h)  * _S325->edge_0);
    half2 _S379 = log2(min(_S332, _S369));
    half2 _S380 = taakit_logarithm_0(_S333 * contrast_0);
    half2 _S381 = taakit_logarithm_0(abs(_S354) * gain_1);
    taakit_Real4_0 _S382 = taakit_x2B_0(&_S323->low_2, &_S323->high_0);
    thread taakit_Real4_0 _S383 = _S327;
    thread taakit_Real4_0 _S384 = _S382;
    half2 _S385 = taakit_dot_0(&_S383, &_S384);
    thread taakit_Real4_0 _S386 = _S327;
    half2 _S387 = taakit_dot_0(&_S386, &_S323->mean_0);
    half2 _S388 = taakit_logarithm_0(abs(_S385 - _S376 * _S387) * gain_1);
    taakit_Real4_0 _S389 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S390 = steps_2;
    taakit_Real4_0 _S391 = taakit_abs_0(&_S390);
    thread taakit_Real4_0 _S392 = _S389;
    thread taakit_Real4_0 _S393 = _S391;
    half2 _S394 = taakit_dot_0(&_S392, &_S393);
    half2 _S395 = taakit_logarithm_0(_S394);
    half2 _S396 = (&_S324->moments_1)->uncertainty_0;
    half2 _S397 = (&_S324->moments_1)->memory0_0;
    half2 _S398 = (&_S324->moments_1)->memory1_0;
    half2 _S399 = abs((&_S324->moments_1)->memory0_0 - _S333);
    thread taakit_Real4_0 _S400 = _S346;
    taakit_Real4_0 _S401 = taakit_abs_0(&_S400);
    thread taakit_Real4_0 _S402 = _S329;
    thread taakit_Real4_0 _S403 = _S401;
    half2 _S404 = taakit_dot_0(&_S402, &_S403);
    half2 _S405 = taakit_logarithm_0(_S404 * strict_0);
    taakit_Real4_0 _S406 = taakit_clamp_0(&_S324->color_4, &_S323->low_2, &_S323->high_0);
    thread taakit_Real4_0 _S407 = taakit_real4_0(_S406.x_0 - _S342, _S406.y_0 - _S343, _S406.z_0 - _S344, _S406.w_0 - _S345);
    taakit_Real4_0 _S408 = taakit_abs_0(&_S407);
    thread taakit_Real4_0 _S409 = _S329;
    thread taakit_Real4_0 _S410 = _S408;
    half2 _S411 = taakit_dot_0(&_S409, &_S410);
    half2 _S412 = taakit_logarithm_0(_S411 * strict_0);
    half2 _S413 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S414 = saturate(_S333 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S369) + half2(0.0200042724609375h) ));
    half2 _S415 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S416 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S417 = saturate(_S333 + half2(16.0h)  * ((&_S325->stored_0)->level_0 - _S325->level_1));
    half2 _S418 = taakit_logarithm_0(abs((&_S325->stored_0)->speed_0 - _S374));
    thread array<half2, int(31)> _S419;
    _S419[int(0)] = _S367;
    _S419[int(1)] = _S368;
    _S419[int(2)] = _S330;
    _S419[int(3)] = _S370;
    _S419[int(4)] = _S371;
    _S419[int(5)] = _S372;
    _S419[int(6)] = _S373;
    _S419[int(7)] = _S375;
    _S419[int(8)] = _S377;
    _S419[int(9)] = _S378;
    _S419[int(10)] = _S379;
    _S419[int(11)] = _S380;
    _S419[int(12)] = _S381;
    _S419[int(13)] = _S388;
    _S419[int(14)] = _S395;
    _S419[int(15)] = _S396;
    _S419[int(16)] = _S397;
    _S419[int(17)] = _S398;
    _S419[int(18)] = _S399;
    _S419[int(19)] = _S405;
    _S419[int(20)] = _S412;
    _S419[int(21)] = _S413;
    _S419[int(22)] = _S414;
    _S419[int(23)] = _S415;
    _S419[int(24)] = _S416;
    _S419[int(25)] = _S417;
    _S419[int(26)] = _S418;
    _S419[int(27)] = _S326;
    _S419[int(28)] = (&_S324->beside_1)->uncertainty_0;
    _S419[int(29)] = (&_S324->beside_1)->memory0_0;
    _S419[int(30)] = (&_S324->beside_1)->memory1_0;
    taakit_Features_0 _S420 = taakit_Features_x24init_0(&_S419);
    return _S420;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S421;
    (&_S421)->forget_0 = forget_1;
    (&_S421)->sampleWeight_0 = sampleWeight_1;
    (&_S421)->clip_0 = clip_1;
    (&_S421)->follow_0 = follow_1;
    (&_S421)->restore_0 = restore_1;
    (&_S421)->interpolate_0 = interpolate_1;
    (&_S421)->soften_0 = soften_1;
    (&_S421)->target0_0 = target0_1;
    (&_S421)->rate0_0 = rate0_1;
    (&_S421)->target1_0 = target1_1;
    (&_S421)->rate1_0 = rate1_1;
    return _S421;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h0_0 = saturate(half2(0.1695556640625h)  - half2(0.115234375h)  * features_1->values_0[int(2)] - half2(0.6650390625h)  * features_1->values_0[int(3)] - half2(0.65380859375h)  * features_1->values_0[int(5)] - half2(0.0290069580078125h)  * features_1->values_0[int(9)] + half2(0.089599609375h)  * features_1->values_0[int(11)] - half2(0.037322998046875h)  * features_1->values_0[int(13)] - half2(1.9658203125h)  * features_1->values_0[int(15)] - half2(1.09765625h)  * features_1->values_0[int(16)] - half2(0.1185302734375h)  * features_1->values_0[int(21)] + half2(0.02459716796875h)  * features_1->values_0[int(22)] + half2(0.193115234375h)  * features_1->values_0[int(27)] + half2(1.822265625h)  * features_1->values_0[int(28)]);
    half2 _S422 = half2(0.8564453125h) ;
    half2 h1_0 = saturate(half2(1.1865234375h)  + half2(0.139892578125h)  * features_1->values_0[int(1)] - half2(0.0928955078125h)  * features_1->values_0[int(11)] + half2(0.08233642578125h)  * features_1->values_0[int(14)] - half2(0.217041015625h)  * features_1->values_0[int(21)] + half2(0.094970703125h)  * features_1->values_0[int(24)] - _S422 * features_1->values_0[int(25)] + half2(0.09197998046875h)  * features_1->values_0[int(26)] - half2(0.95263671875h)  * features_1->values_0[int(28)]);
    half2 _S423 = half2(0.10687255859375h) ;
    half2 h2_0 = saturate(half2(-0.159912109375h)  + half2(0.27490234375h)  * features_1->values_0[int(0)] + half2(0.025634765625h)  * features_1->values_0[int(7)] + half2(0.012298583984375h)  * features_1->values_0[int(9)] - _S423 * features_1->values_0[int(11)] + half2(0.09625244140625h)  * features_1->values_0[int(14)] - half2(0.0908203125h)  * features_1->values_0[int(20)]);
    half2 _S424 = half2(0.23486328125h) ;
    half2 _S425 = half2(0.04840087890625h) ;
    half2 h3_0 = saturate(half2(-1.099609375h)  - _S424 * features_1->values_0[int(0)] - _S425 * features_1->values_0[int(7)] + half2(0.034149169921875h)  * features_1->values_0[int(8)] + half2(0.0382080078125h)  * features_1->values_0[int(10)] - half2(0.054779052734375h)  * features_1->values_0[int(19)] - half2(0.10357666015625h)  * features_1->values_0[int(20)] - _S425 * features_1->values_0[int(24)] + half2(0.9912109375h)  * features_1->values_0[int(25)] + half2(0.05352783203125h)  * features_1->values_0[int(26)]);
    half2 h4_0 = saturate(half2(-0.34716796875h)  + half2(0.04095458984375h)  * features_1->values_0[int(1)] + half2(1.615234375h)  * features_1->values_0[int(5)] - half2(0.267822265625h)  * features_1->values_0[int(6)] + half2(0.0248260498046875h)  * features_1->values_0[int(7)] - half2(0.07476806640625h)  * features_1->values_0[int(8)] - half2(0.030303955078125h)  * features_1->values_0[int(10)] + half2(0.072265625h)  * features_1->values_0[int(14)] - half2(0.1002197265625h)  * features_1->values_0[int(19)] - half2(0.0112762451171875h)  * features_1->values_0[int(23)]);
    half2 _S426 = half2(0.039459228515625h) ;
    half2 h5_0 = saturate(half2(0.20703125h)  - half2(0.000274658203125h)  * features_1->values_0[int(1)] + half2(0.042144775390625h)  * features_1->values_0[int(2)] - half2(1.07421875h)  * features_1->values_0[int(5)] - half2(0.0517578125h)  * features_1->values_0[int(11)] + half2(0.2266845703125h)  * features_1->values_0[int(12)] + _S426 * features_1->values_0[int(14)] + half2(0.85791015625h)  * features_1->values_0[int(16)] + half2(1.0849609375h)  * features_1->values_0[int(17)] - _S423 * features_1->values_0[int(19)] + half2(0.0765380859375h)  * features_1->values_0[int(21)] + half2(0.712890625h)  * features_1->values_0[int(22)] - half2(0.079345703125h)  * features_1->values_0[int(23)] + half2(0.08502197265625h)  * features_1->values_0[int(26)] - half2(0.29052734375h)  * h0_0 - half2(0.279541015625h)  * h3_0 + half2(0.7353515625h)  * h4_0);
    half2 _S427 = half2(0.043487548828125h) ;
    half2 h6_0 = saturate(half2(-0.5556640625h)  - half2(1.060546875h)  * features_1->values_0[int(3)] + _S427 * features_1->values_0[int(7)] - half2(0.12445068359375h)  * features_1->values_0[int(12)] - half2(0.2462158203125h)  * features_1->values_0[int(14)] - half2(0.290771484375h)  * features_1->values_0[int(16)] + half2(0.01189422607421875h)  * features_1->values_0[int(19)] - half2(0.10748291015625h)  * features_1->values_0[int(20)] + half2(0.1375732421875h)  * features_1->values_0[int(23)] + half2(0.182861328125h)  * features_1->values_0[int(24)] + half2(0.381103515625h)  * h1_0 - half2(0.3984375h)  * h3_0 + half2(0.8544921875h)  * h4_0);
    half2 _S428 = half2(0.5625h) ;
    half2 _S429 = half2(0.051116943359375h) ;
    half2 h7_0 = saturate(half2(1.205078125h)  - half2(0.134765625h)  * features_1->values_0[int(1)] + _S428 * features_1->values_0[int(2)] - half2(0.440673828125h)  * features_1->values_0[int(3)] + half2(0.0535888671875h)  * features_1->values_0[int(8)] - half2(0.029754638671875h)  * features_1->values_0[int(9)] + _S429 * features_1->values_0[int(10)] + half2(0.09014892578125h)  * features_1->values_0[int(12)] - half2(0.05963134765625h)  * features_1->values_0[int(24)] + half2(0.054443359375h)  * features_1->values_0[int(26)] - half2(0.23876953125h)  * h3_0 + half2(0.67578125h)  * h5_0);
    half2 h9_0 = saturate(half2(-1.275390625h)  + half2(0.336669921875h)  * features_1->values_0[int(3)] - half2(0.80419921875h)  * features_1->values_0[int(5)] - half2(0.234619140625h)  * features_1->values_0[int(6)] - half2(0.04571533203125)msl" R"msl(h)  * features_1->values_0[int(9)] + half2(0.051361083984375h)  * features_1->values_0[int(10)] - half2(0.256103515625h)  * features_1->values_0[int(11)] + half2(0.2432861328125h)  * features_1->values_0[int(14)] + half2(0.12200927734375h)  * features_1->values_0[int(19)] - half2(0.28369140625h)  * features_1->values_0[int(20)] + half2(0.339111328125h)  * h0_0 - half2(0.7001953125h)  * h2_0 + half2(0.2490234375h)  * h6_0);
    half2 h10_0 = saturate(half2(0.261474609375h)  + half2(0.08758544921875h)  * features_1->values_0[int(2)] - half2(0.1920166015625h)  * features_1->values_0[int(3)] + half2(0.056640625h)  * features_1->values_0[int(11)] + half2(0.473388671875h)  * features_1->values_0[int(15)] - half2(0.39453125h)  * features_1->values_0[int(18)] - half2(0.1231689453125h)  * features_1->values_0[int(19)] + half2(0.338623046875h)  * features_1->values_0[int(22)] + half2(0.133544921875h)  * features_1->values_0[int(23)] - half2(0.1279296875h)  * features_1->values_0[int(27)] + half2(0.56201171875h)  * h1_0 + half2(0.71142578125h)  * h4_0 - half2(0.99951171875h)  * h5_0 + half2(0.4970703125h)  * h7_0 - half2(0.5595703125h)  * h9_0);
    half2 _S430 = half2(0.0667724609375h) ;
    half2 h11_0 = saturate(half2(0.90966796875h)  - _S422 * features_1->values_0[int(5)] + _S430 * features_1->values_0[int(13)] - _S428 * features_1->values_0[int(18)] - half2(0.375732421875h)  * features_1->values_0[int(25)] - half2(0.78564453125h)  * features_1->values_0[int(28)] + half2(0.3125h)  * h3_0 + half2(0.857421875h)  * h6_0 - half2(0.46484375h)  * h10_0);
    half2 h12_0 = saturate(half2(-0.019256591796875h)  - half2(0.07122802734375h)  * features_1->values_0[int(1)] - half2(0.04400634765625h)  * features_1->values_0[int(4)] - half2(0.1990966796875h)  * features_1->values_0[int(6)] + half2(0.07501220703125h)  * features_1->values_0[int(7)] + _S430 * features_1->values_0[int(11)] - half2(0.05126953125h)  * features_1->values_0[int(13)] + half2(1.0390625h)  * features_1->values_0[int(16)] + half2(0.6240234375h)  * features_1->values_0[int(17)] + half2(0.77880859375h)  * features_1->values_0[int(18)] + half2(0.1358642578125h)  * features_1->values_0[int(21)] + half2(0.422119140625h)  * features_1->values_0[int(22)] + _S427 * features_1->values_0[int(23)] - half2(0.06280517578125h)  * features_1->values_0[int(24)] + half2(0.42138671875h)  * features_1->values_0[int(28)] + half2(0.36767578125h)  * features_1->values_0[int(30)]);
    half2 h13_0 = saturate(half2(0.2366943359375h)  + half2(2.4375h)  * features_1->values_0[int(5)] + half2(0.90576171875h)  * features_1->values_0[int(17)] - half2(0.028778076171875h)  * features_1->values_0[int(19)] + half2(0.2178955078125h)  * features_1->values_0[int(21)] - half2(0.0322265625h)  * features_1->values_0[int(24)] - half2(0.6337890625h)  * features_1->values_0[int(25)] + half2(1.3642578125h)  * features_1->values_0[int(29)] + half2(0.57763671875h)  * h0_0 - half2(0.5322265625h)  * h1_0);
    half2 _S431 = half2(0.31298828125h) ;
    half2 h14_0 = saturate(half2(-0.30859375h)  + _S431 * features_1->values_0[int(3)] + half2(0.053955078125h)  * features_1->values_0[int(7)] + half2(0.09796142578125h)  * features_1->values_0[int(10)] + half2(0.047088623046875h)  * features_1->values_0[int(12)] - half2(0.1580810546875h)  * features_1->values_0[int(14)] + half2(0.09307861328125h)  * features_1->values_0[int(19)] - half2(0.1256103515625h)  * features_1->values_0[int(21)] + half2(0.430419921875h)  * features_1->values_0[int(27)] - half2(0.6328125h)  * h4_0 - half2(0.324462890625h)  * h5_0 + half2(0.4423828125h)  * h11_0 + half2(0.395263671875h)  * h12_0);
    half2 h19_0 = saturate(half2(0.2169189453125h)  + half2(0.211669921875h)  * features_1->values_0[int(5)] + half2(0.047943115234375h)  * features_1->values_0[int(9)] - half2(0.2822265625h)  * features_1->values_0[int(11)] + half2(0.408935546875h)  * features_1->values_0[int(12)] + half2(0.458984375h)  * features_1->values_0[int(15)] + half2(0.63330078125h)  * features_1->values_0[int(16)] - half2(0.094482421875h)  * features_1->values_0[int(21)] - half2(0.1544189453125h)  * features_1->values_0[int(23)] + half2(0.08990478515625h)  * features_1->values_0[int(24)] - half2(0.8896484375h)  * features_1->values_0[int(25)] + half2(0.4521484375h)  * h3_0 + half2(0.33154296875h)  * h13_0);
    half2 h21_0 = saturate(half2(0.05987548828125h)  + half2(0.1453857421875h)  * features_1->values_0[int(2)] - half2(0.98095703125h)  * features_1->values_0[int(5)] - half2(0.7392578125h)  * features_1->values_0[int(6)] - half2(0.06475830078125h)  * features_1->values_0[int(7)] - half2(0.00444412231445312h)  * features_1->values_0[int(9)] + half2(0.061614990234375h)  * features_1->values_0[int(11)] - half2(0.1478271484375h)  * features_1->values_0[int(23)] + half2(0.00787353515625h)  * features_1->values_0[int(24)] - half2(1.1552734375h)  * features_1->values_0[int(28)] - half2(0.061065673828125h)  * h7_0 - half2(1.1103515625h)  * h12_0 + half2(0.75537109375h)  * h14_0);
    half2 h22_0 = saturate(half2(-0.2313232421875h)  + half2(0.046630859375h)  * features_1->values_0[int(1)] + half2(1.162109375h)  * features_1->values_0[int(5)] - half2(0.0662841796875h)  * features_1->values_0[int(7)] - half2(0.1829833984375h)  * features_1->values_0[int(11)] + half2(0.09735107421875h)  * features_1->values_0[int(13)] - half2(0.1044921875h)  * features_1->values_0[int(14)] + half2(1.1064453125h)  * features_1->values_0[int(15)] + half2(1.4697265625h)  * features_1->values_0[int(16)] + _S424 * features_1->values_0[int(23)] + half2(0.057159423828125h)  * features_1->values_0[int(26)] - half2(1.1845703125h)  * features_1->values_0[int(28)] - half2(0.455810546875h)  * h11_0 + half2(1.205078125h)  * h12_0 + half2(0.673828125h)  * h13_0);
    half2 _S432 = half2(0.357666015625h) ;
    half2 _S433 = half2(0.26416015625h) ;
    return taakit_Decision_x24init_0(saturate(half2(1.02734375h)  + half2(0.021087646484375h)  * features_1->values_0[int(13)] - half2(0.419189453125h)  * features_1->values_0[int(15)] + half2(0.5517578125h)  * features_1->values_0[int(16)] + half2(0.57568359375h)  * features_1->values_0[int(17)] + half2(0.047515869140625h)  * features_1->values_0[int(20)] + half2(0.07489013671875h)  * features_1->values_0[int(21)] + half2(0.0260009765625h)  * features_1->values_0[int(26)] + half2(0.1549072265625h)  * features_1->values_0[int(29)] + half2(0.055755615234375h)  * h2_0 - half2(0.391357421875h)  * h4_0 - half2(0.057373046875h)  * h7_0 + half2(0.301513671875h)  * h9_0 + half2(0.352294921875h)  * h10_0 + half2(0.1612548828125h)  * h12_0 + half2(0.31201171875h)  * h13_0 - half2(0.085693359375h)  * saturate(half2(0.7490234375h)  - _S431 * features_1->values_0[int(0)] + half2(0.1685791015625h)  * features_1->values_0[int(1)] - half2(0.19970703125h)  * features_1->values_0[int(2)] - half2(0.20703125h)  * features_1->values_0[int(12)] + half2(0.081787109375h)  * features_1->values_0[int(14)] - half2(0.7587890625h)  * features_1->values_0[int(17)] - half2(0.08294677734375h)  * features_1->values_0[int(20)] + half2(0.154052734375h)  * features_1->values_0[int(26)] - half2(0.52587890625h)  * h1_0) - half2(0.33642578125h)  * h19_0 - half2(0.5283203125h)  * h21_0 - half2(0.34619140625h)  * h22_0), saturate(half2(0.53515625h)  - half2(0.0789794921875h)  * features_1->values_0[int(1)] - half2(0.25439453125h)  * features_1->values_0[int(3)] + half2(0.06982421875h)  * features_1->values_0[int(7)] - half2(0.0131988525390625h)  * features_1->values_0[int(8)] + half2(0.333984375h)  * features_1->values_0[int(16)] + half2(0.388427734375h)  * features_1->values_0[int(17)] - half2(0.046112060546875h)  * features_1->values_0[int(19)] + _S426 * features_1->values_0[int(21)] - half2(0.02783203125h)  * features_1->values_0[int(23)] + half2(0.2298583984375h)  * features_1->values_0[int(27)] + half2(0.33837890625h)  * features_1->values_0[int(28)] - half2(0.266845703125h)  * h5_0 + half2(0.269287109375h)  * h6_0 - half2(0.416259765625h)  * h12_0 + half2(0.20947265625h)  * h22_0), saturate(half2(0.369140625h)  - half2(0.2166748046875h)  * features_1->values_0[int(1)] + half2(0.032684326171875h)  * features_1->values_0[int(9)] - half2(0.049163818359375h)  * features_1->values_0[int(14)] + half2(0.92431640625h)  * features_1->values_0[int(16)] + half2(1.271484375h)  * features_1->values_0[int(17)] + half2(0.2015380859375h)  * features_1->values_0[int(21)] + half2(0.00222015380859375h)  * features_1->values_0[int(23)] - half2(0.6357421875h)  * features_1->values_0[int(25)] + half2(0.483642578125h)  * features_1->values_0[int(28)] + half2(0.51513671875h)  * h0_0), saturate(half2(0.068359375h)  - _S432 * features_1->values_0[int(2)] - half2(0.04229736328125h)  * features_1->values_0[int(11)] + _S432 * features_1->values_0[int(15)] + half2(0.482421875h)  * features_1->values_0[int(16)] + half2(0.78271484375h)  * features_1->values_0[int(17)] + half2(0.045074462890625h)  * features_1->values_0[int(19)] - half2(0.0655517578125h)  * features_1->values_0[int(20)] + half2(0.0958251953125h)  * features_1->values_0[int(21)] + half2(0.06048583984375h)  * features_1->values_0[int(26)] + half2(0.128173828125h)  * features_1->values_0[int(27)] - half2(0.1280517578125h)  * h4_0 - half2(0.537109375h)  * h11_0 - half2(0.2205810546875h)  * h19_0 - half2(0.161376953125h)  * h21_0), saturate(half2(0.52099609375h)  - half2(0.2264404296875h)  * features_1->values_0[int(2)] + half2(0.3798828125h)  * features_1->values_0[int(3)] + half2(0.0777587890625h)  * features_1->values_0[int(6)] - half2(0.496826171875h)  * features_1->values_0[int(16)] + half2(0.25341796875h)  * h7_0 - half2(0.210693359375h)  * h9_0 + _S433 * h13_0), saturate(half2(0.8564453125h)  - half2(1.015625h)  * features_1->values_0[int(2)] + half2(0.90869140625h)  * features_1->values_0[int(4)]), saturate(half2(0.73291015625h)  - half2(0.3134765625h)  * features_1->values_0[int(0)] - half2(0.2225341796875h)  * features_1->values_0[int(2)] + half2(0.0075531005859375h)  * features_1->values_0[int(9)] - half2(0.0540771484375h)  * features_1->values_0[int(14)] - half2(0.3271484375h)  * features_1->values_0[int(18)] + half2(0.050201416015625h)  * features_1->values_0[int(23)] - half2(0.2252197265625h)  * h0_0 - half2(0.268798828125h)  * h11_0 + half2(0.1710205078125h)  * h13_0 + half2(0.1055908203125h)  * h14_0), saturate(half2(0.65234375h)  + half2(0.033935546875h)  * features_1->values_0[int(8)] - half2(0.08740234375h)  * features_1->values_0[int(12)] - half2(2.255859375h)  * features_1->values_0[int(15)] + half2(0.268310546875h)  * features_1->values_0[int(19)] - half2(0.1651611328125h)  * features_1->values_0[int(21)] - half2(0.0511474609375h)  * features_1->values_0[int(24)] + half2(0.76806640625h)  * features_1->values_0[int(25)] + half2(1.3115234375h)  * features_1->values_0[int(28)] - half2(0.26220703125h)  * h10_0 + half2(0.6962890625h)  * h13_0 + half2(0.1627197265625h)  * saturate(half2(0.833984375h)  + half2(0.4375h)  * features_1->values_0[int(0)] + half2(0.08935546875h)  * features_1->values_0[int(7)] - half2(0.1444091796875h)  * features_1->values_0[int(8)] - half2(0.10235595703125h)  * features_1->values_0[int(10)] - half2(0.06671142578125h)  * features_1->values_0[int(13)] - half2(0.9775390625h)  * features_1->values_0[int(15)] + half2(0.75927734375h)  * features_1->values_0[int(17)] + half2(0.76708984375h)  * features_1->values_0[int(18)] + half2(0.1585693359375h)  * features_1->values_0[int(21)] + half2(0.2008056640625h)  * features_1->values_0[int(26)] + half2(1.3310546875h)  * features_1->values_0[int(28)] + half2(1.1396484375h)  * features_1->values_0[int(29)] + half2(0.2493896484375h)  * h1_0 - half2(0.603515625h)  * h6_0 - half2(0.66162109375h)  * h14_0) - half2(0.3583984375h)  * h22_0), saturate(half2(0.56396484375h)  - half2(0.1033935546875h)  * features_1->values_0[int(3)] + half2(0.056182861328125h)  * features_1->values_0[int(12)] - _S429 * features_1->values_0[int(14)] - half2(1.244140625h)  * features_1->values_0[int(15)] - half2(0.043121337890625h)  * features_1->values_0[int(19)] + half2(0.09710693359375h)  * features_1->values_0[int(21)] + half2(0.037353515625h)  * features_1->values_0[int(23)] + half2(1.0576171875h)  * features_1->values_0[int(28)] + half2(0.47900390625h)  * features_1->values_0[int(30)] + half2(0.3115234375h)  * h0_0), saturate(half2(-0.1839599609375h)  + half2(0.128662109375h)  * features_1->values_0[int(3)] + half2(0.341796875h)  * features_1->values_0[int(5)] + half2(0.060333251953125h)  * features_1->values_0[int(8)] - half2(0.1363525390625h)  * features_1->values_0[int(12)] + half2(0.04742431640625h)  * features_1->values_0[int(14)] - half2(1.541015625h)  * features_1->values_0[int(15)] + _S433 * features_1->values_0[int(17)] - half2(0.042724609375h)  * features_1->values_0[int(21)] + half2(1.72265625h)  * features_1->values_0[int(28)] + half2(0.234130859375h)  * features_1->values_0[int(30)] + half2(0.44091796875h)  * h4_0 - half2(0.2318115234375h)  * h22_0), saturate(half2(0.55029296875h)  - half2(1.2734375h)  * features_1->values_0[int(5)] + half2(0.20361328125h)  * features_1->values_0[int(6)] - half2(0.056304931640625h)  * features_1->values_0[int(11)] + half2(0.1341552734375h)  * features_1->values_0[int(12)] - half2(0.0634765625h)  * features_1->values_0[int(14)] - half2(0.64013671875h)  * features_1->values_0[int(16)] - half2(0.047119140625h)  * features_1->values_0[int(19)] - half2(0.01322174072265625h)  * features_1->values_0[int(22)] - half2(0.036651611328125h)  * features_1->values_0[int(23)] - half2(0.87353515625h)  * features_1->values_0[int(25)] + half2(0.056671142578125h)  * features_1->values_0[int(27)] - half2(0.2259521484375h)  * h5_0 - half2(0.07647705078125h)  * h12_0 + half2(0.2261962890625h)  * h22_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_6;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S434 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S435 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S436 = _S434;
    thread taakit_Real4_0 _S437 = _S435;
    taakit_Real4_0 _S438 = taakit_x2B_0(&_S436, &_S437);
    taakit_Real4_0 _S439 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S440 = _S438;
    thread taakit_Real4_0 _S441 = _S439;
    taakit_Real4_0 _S442 = taakit_x2B_0(&_S440, &_S441);
    taakit_Real4_0 _S443 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S444 = _S442;
    thread taakit_Real4_0 _S445 = _S443;
    taakit_Real4_0 _S446 = taakit_x2B_0(&_S444, &_S445);
    return _S446;
}

taakit_Blended_0 taakit_blend_0(uint _S447, const taakit_Filters_0 thread* _S448, const taakit_Neighbourhood_0 thread* _S449, const taakit_History_0 thread* _S450, const taakit_Geometry_0 thread* _S451, const taakit_Decision_0 thread* _S452, KernelContext_0 thread* kernelContext_22)
{
    half2 _S453 = half2(1.0h) ;
    half2 held_0 = clamp(_S453 / max((&_S450->moments_1)->uncertainty_0 * (&_S450->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S453, half2(0.0h) , half2(half(kernelContext_22->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S453 - _S452->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S452->forget_0 * (_S452->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S452->sampleWeight_0 * _S452->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S447, 18U))
    {
        weight_1 = weight_0 * ((_S453 - _S451->distrust_0) * fresh_1 / (w)msl" R"msl(eight_0 * _S451->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_22->constants_0->leastShare_0)) , half2(1.0h) );
    half2 _S454 = (&_S449->mean_0)->x_0;
    half2 _S455 = (&_S450->color_4)->x_0;
    half2 _S456 = (&_S449->mean_0)->y_0;
    half2 _S457 = (&_S450->color_4)->y_0;
    half2 _S458 = (&_S449->mean_0)->z_0;
    half2 _S459 = (&_S450->color_4)->z_0;
    half2 _S460 = (&_S449->mean_0)->w_0;
    half2 _S461 = (&_S450->color_4)->w_0;
    taakit_Real4_0 _S462 = taakit_real4_0((&_S449->mean_0)->x_0 - (&_S450->color_4)->x_0, (&_S449->mean_0)->y_0 - (&_S450->color_4)->y_0, (&_S449->mean_0)->z_0 - (&_S450->color_4)->z_0, (&_S449->mean_0)->w_0 - (&_S450->color_4)->w_0);
    half2 clip_2 = max(taakit_eased_0(_S452->clip_0), half2(half(kernelContext_22->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S452->follow_0);
    thread taakit_Real4_0 _S463 = _S462;
    taakit_Real4_0 _S464 = taakit_x2A_1(follow_2, &_S463);
    taakit_Real4_0 _S465 = taakit_clamp_0(&_S450->color_4, &_S449->low_2, &_S449->high_0);
    thread taakit_Real4_0 _S466 = taakit_real4_0(_S465.x_0 - _S455, _S465.y_0 - _S457, _S465.z_0 - _S459, _S465.w_0 - _S461);
    taakit_Real4_0 _S467 = taakit_x2A_1(clip_2, &_S466);
    thread taakit_Real4_0 _S468 = _S464;
    thread taakit_Real4_0 _S469 = _S467;
    taakit_Real4_0 _S470 = taakit_x2B_0(&_S468, &_S469);
    half2 _S471 = half2(-1.5h)  * _S452->restore_0;
    thread taakit_Real4_0 _S472 = taakit_real4_0(_S451->blurX_0, _S451->blurX_0, _S451->blurY_0, _S451->blurY_0);
    taakit_Real4_0 _S473 = taakit_x2A_1(_S471, &_S472);
    half2 _S474 = taakit_upscaleOf_0(_S447, kernelContext_22);
    taakit_Real4_0 _S475 = taakit_blurWeights_0(_S448, _S474, _S451);
    thread taakit_Real4_0 _S476 = _S475;
    taakit_Real4_0 _S477 = taakit_x2A_1(follow_2, &_S476);
    taakit_Real4_0 _S478 = taakit_real4_0(_S473.x_0 - _S477.x_0, _S473.y_0 - _S477.y_0, _S473.z_0 - _S477.z_0, _S473.w_0 - _S477.w_0);
    half2 predict_0 = min(_S453 - _S452->interpolate_0, weight_1);
    half2 _S479 = half2(2.0h) ;
    half2 _S480 = _S479 - _S479 * _S452->soften_0;
    thread taakit_Real4_0 _S481 = taakit_real4_0((&_S449->sharp_0)->x_0 - _S454, (&_S449->sharp_0)->y_0 - _S456, (&_S449->sharp_0)->z_0 - _S458, (&_S449->sharp_0)->w_0 - _S460);
    taakit_Real4_0 _S482 = taakit_x2A_1(_S480, &_S481);
    thread taakit_Real4_0 _S483 = _S462;
    thread taakit_Real4_0 _S484 = _S482;
    taakit_Real4_0 _S485 = taakit_x2B_0(&_S483, &_S484);
    thread taakit_Real4_0 _S486 = taakit_real4_0((&_S449->centre_1)->x_0 - (&_S449->sharp_0)->x_0, (&_S449->centre_1)->y_0 - (&_S449->sharp_0)->y_0, (&_S449->centre_1)->z_0 - (&_S449->sharp_0)->z_0, (&_S449->centre_1)->w_0 - (&_S449->sharp_0)->w_0);
    taakit_Real4_0 _S487 = taakit_x2A_1(predict_0, &_S486);
    thread taakit_Real4_0 _S488 = _S485;
    thread taakit_Real4_0 _S489 = _S487;
    taakit_Real4_0 _S490 = taakit_x2B_0(&_S488, &_S489);
    half2 _S491 = - predict_0;
    taakit_Real4_0 _S492 = taakit_predictionWeights_0(_S448, _S451);
    thread taakit_Real4_0 _S493 = _S492;
    taakit_Real4_0 _S494 = taakit_x2A_1(_S491, &_S493);
    half2 _S495 = _S453 - share_2;
    thread taakit_Real4_0 _S496 = _S470;
    taakit_Real4_0 _S497 = taakit_x2A_1(_S495, &_S496);
    thread taakit_Real4_0 _S498 = _S490;
    taakit_Real4_0 _S499 = taakit_x2A_1(share_2, &_S498);
    thread taakit_Real4_0 _S500 = _S497;
    thread taakit_Real4_0 _S501 = _S499;
    taakit_Real4_0 _S502 = taakit_x2B_0(&_S500, &_S501);
    thread taakit_Real4_0 _S503 = _S478;
    taakit_Real4_0 _S504 = taakit_x2A_1(_S495, &_S503);
    thread taakit_Real4_0 _S505 = _S494;
    taakit_Real4_0 _S506 = taakit_x2A_1(share_2, &_S505);
    thread taakit_Real4_0 _S507 = _S504;
    thread taakit_Real4_0 _S508 = _S506;
    taakit_Real4_0 _S509 = taakit_x2B_0(&_S507, &_S508);
    thread taakit_Real4_0 _S510 = _S509;
    taakit_Real4_0 _S511 = taakit_filterSteps_0(_S450, &_S510);
    thread taakit_Real4_0 _S512 = _S502;
    thread taakit_Real4_0 _S513 = _S511;
    taakit_Real4_0 _S514 = taakit_x2B_0(&_S512, &_S513);
    taakit_Real4_0 _S515 = taakit_x2A_1(half2(half(kernelContext_22->constants_0->dither_0 / 1024.0f)) , &_S450->color_4);
    thread taakit_Real4_0 _S516 = _S514;
    thread taakit_Real4_0 _S517 = _S515;
    taakit_Real4_0 _S518 = taakit_x2B_0(&_S516, &_S517);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S519 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S520 = _S518;
    thread taakit_Real4_0 _S521 = _S519;
    taakit_Real4_0 _S522 = taakit_min_0(&_S520, &_S521);
    thread taakit_Real4_0 _S523 = _S522;
    taakit_Real4_0 _S524 = taakit_x2B_0(&_S450->color_4, &_S523);
    taakit_Real4_0 _S525 = taakit_min_0(&_S449->low_2, &_S450->color_4);
    taakit_Real4_0 _S526 = taakit_max_0(&_S449->high_0, &_S450->color_4);
    thread taakit_Real4_0 _S527 = _S524;
    thread taakit_Real4_0 _S528 = _S525;
    thread taakit_Real4_0 _S529 = _S526;
    taakit_Real4_0 _S530 = taakit_clamp_0(&_S527, &_S528, &_S529);
    (&blended_0)->color_6 = _S530;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S453 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S450->moments_1)->translucency_0, _S449->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S450->moments_1)->memory0_0, _S452->target0_0, _S452->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S450->moments_1)->memory1_0, _S452->target1_0, _S452->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S453 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S531 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S532;
    if(any(_S531 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S532 = true;
    }
    else
    {
        _S532 = any(_S531 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S532;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S533 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S534 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S534;
    }
    float _S535;
    if(unseen_0)
    {
        _S535 = opacity_0;
    }
    else
    {
        _S535 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S533));
    }
    return _S535;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S536, float4 _S537, float _S538, KernelContext_0 thread* kernelContext_23)
{
    float white_1 = kernelContext_23->constants_0->white_0;
    float3 c_3 = _S537.xyz * float3(kernelContext_23->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S536)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S539 = float4(c_4, 1.0f);
    float _S540 = _S537.w;
    bool plain_0;
    if((as_type<uint>((_S540 + _S538))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S541 = max(1.0f - _S540, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S541 - _S538);
        float share_3 = mix(1.0f, _S541, saturate(64.0f * alpha_0 / _S541));
        if(!_S536)
        {
            float3 _S542 = float3(share_3) ;
            c_4 = _S542 * taakit_expandAny_0(min(c_3 / _S542, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S543 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S544;
        if(alpha_0 < 0.001953125f)
        {
            _S544 = 0.0f;
        }
        else
        {
            _S544 = alpha_0;
        }
        color_7 = float4(_S543, _S544);
    }
    else
    {
        color_7 = _S539;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S545, float _S546, float _S547, KernelContext_0 thread* kernelContext_24)
{
    bool visible_0 = (max(taakit_largest_2(_S545.xyz), _S545.w)) > 0.000244140625f;
    bool _S548;
    if(_S546 == 0.0f)
    {
        _S548 = visible_0;
    }
    else
    {
        _S548 = false;
    }
    float nearness_2;
    if(_S548)
    {
        nearness_2 = max(_S547, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S546;
    }
    return (nearness_2 - kernelContext_24->constants_0->depthToNearness_0.y) * kernelContext_24->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S549, const taakit_History_0 thread* _S550, const taakit_Geometry_0 thread* _S551, const taakit_Blended_0 thread* _S552, int _S553, KernelContext_0 thread* kernelContext_25)
{
    float3 motion_6 = clamp(float3(_S551->motion_0[_S553], length(_S551->motion_0[_S553])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S554 = _S551->keep_0[_S553];
    float _S555 = 1.0f - float(_S551->keep_0[_S553]);
    bool _S556 = taakit_overshoots_0(_S549, _S550, _S553);
    float _S557;
    if(_S556)
    {
        _S557 = float(_S552->clipped_0[_S553]);
    }
    else
    {
        _S557 = 0.0f;
    }
    float _S558;
    if(_S554 > 0.0h)
    {
        _S558 = float(_S552->forgotten_0[_S553]);
    }
    else
    {
        _S558 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S555, _S557, _S558), bool3(((kernelContext_25->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S552->share_0[_S553]))) , bool3(((kernelContext_25->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S559, const taakit_Neighbourhood_0 thread* _S560, const taakit_History_0 thread* _S561, const taakit_Geometry_0 thread* _S562, const taakit_Blended_0 thread* _S563, const taakit_Surface_0 thread* _S564, int _S565, KernelContext_0 thread* kernelContext_26)
{
    float4 _S566 = taakit_roundToHalf_0(float4(float((&_S563->color_6)->x_0[_S565]), float((&_S563->color_6)->y_0[_S565]), float((&_S563->color_6)->z_0[_S565]), float((&_S563->color_6)->w_0[_S565])));
    thread float4 color_8 = _S566;
    bool _S567;
    if((_S566.w) > 0.0f)
    {
        _S567 = true;
    }
    else
    {
        _S567 = ((&_S563->moments_6)->translucency_0[_S565]) > 0.0h;
    }
    if(_S567)
    {
        _S567 = true;
    }
    else
    {
        _S567 = (_S560->lowAlpha_0[_S565]) < 1.0h;
    }
    float translucency_4;
    if(_S567)
    {
        float3 brightest_0 = max(float3(float((&_S560->high_0)->x_0[_S565]), float((&_S560->high_0)->y_0[_S565]), float((&_S560->high_0)->z_0[_S565])), float3(float((&_S561->color_4)->x_0[_S565]), float((&_S561->color_4)->y_0[_S565]), float((&_S561->color_4)->z_0[_S565])) / float3(max(1.0f - float((&_S561->color_4)->w_0[_S565]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S568 = 1.0f - color_8.w;
        float _S569 = taakit_opacityOf_0(_S560, _S561, _S563, _S565);
        translucency_4 = _S568 * (1.0f - _S569);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    taakit_Real4_0 _S570 = taakit_texelOf_1(&_S563->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S570.x_0[_S565]), float(_S570.y_0[_S565]), float(_S570.z_0[_S565]), float(_S570.w_0[_S565]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_26->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S571 = taakit_texelOf_0(_S564);
    (&resolved_0)->surface_0 = float4(float(_S571.x_0[_S565]), float(_S571.y_0[_S565]), float(_S571.z_0[_S565]), float(_S571.w_0[_S565]));
    float4 _S572 = taakit_expand_0(taakit_has_0(_S559, 32U), color_8, translucency_4, kernelContext_26);
    (&resolved_0)->output_1 = _S572;
    float _S573 = taakit_compositorDepth_0(_S572, taakit_nearnessOf_0(_S562->centreDepth_0[_S565]), taakit_nearnessOf_0(_S562->nearestDepth_0[_S565]), kernelContext_26);
    (&resolved_0)->depth_1 = _S573;
    if(taakit_has_0(_S559, 64U))
    {
        float4 _S574 = taakit_debugColor_0(_S560, _S561, _S562, _S563, _S565, kernelContext_26);
        (&resolved_0)->output_1 = _S574;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S575, texture2d<float, access::sample> _S576, texture2d<float, access::sample> _S577, texture2d<float, access::sample> _S578, texture2d<float, access::sample> _S579, texture2d<float, access::sample> _S580, packed_float4 device* _S581, sampler _S582, const TileSamples_0 thread* _S583, const array<taakit_Footprint_0, int(2)> thread* _S584, array<taakit_Resolved_0, int(2)> thread* _S585, KernelContext_0 thread* kernelContext_27)
{
    taakit_Filters_0 _S586 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S587 = taakit_reproject_0(_S575, _S576, _S577, _S578, _S579, _S580, _S581, _S582, _S583, _S584, &geometry_3, kernelContext_27);
    taakit_SampledColors_0 _S588 = taakit_sampledColors_0(_S583, _S584, kernelContext_27);
    half2 x_5 = _S588.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S588.offsetX_0, _S588.offsetY_0, _S586.meanWidth_0 + _S586.meanGrowth_0 * (x_5 * x_5), _S586.meanWidth_0 + _S586.meanGrowth_0 * (_S588.offsetY_0 * _S588.offsetY_0));
    half2 _S589 = abs(_S588.offsetX_0);
    half2 _S590 = abs(_S588.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S588.offsetX_0, _S588.offsetY_0, (_S586.sharpSlope_0 + _S586.sharpCurve_0 * _S589) * _S589, (_S586.sharpSlope_0 + _S586.sharpCurve_0 * _S590) * _S590);
    half2 _S591 = half2(1.0h) ;
    half2 _S592 = _S591 - wide_0.x_0 - wide_0.y_0;
    half2 _S593 = _S591 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S591 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S594 = _S588.colors_0[int(4)];
    taakit_Real4_0 _S595 = taakit_withEmptiness_0(&_S594);
    half2 _S596 = _S592 * _S593;
    thread taakit_Real4_0 _S597 = _S595;
    taakit_Real4_0 _S598 = taakit_x2A_1(_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S595;
    taakit_Real4_0 _S600 = taakit_x2A_1(sharpCentre_0, &_S599);
    half2 lowAlpha_2 = abs(_S588.colors_0[int(4)].w_0);
    half2 _S601 = sharpCentre_0 * (_S591 - lowAlpha_2);
    thread taakit_Real4_0 _S602 = _S588.colors_0[int(0)];
   )msl" R"msl( taakit_Real4_0 _S603 = taakit_withEmptiness_0(&_S602);
    half2 _S604 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S605 = _S603;
    taakit_Real4_0 _S606 = taakit_x2A_1(_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S598;
    thread taakit_Real4_0 _S608 = _S606;
    taakit_Real4_0 _S609 = taakit_x2B_0(&_S607, &_S608);
    thread taakit_Real4_0 _S610 = _S588.colors_0[int(4)];
    thread taakit_Real4_0 _S611 = _S588.colors_0[int(0)];
    taakit_Real4_0 _S612 = taakit_min_0(&_S610, &_S611);
    thread taakit_Real4_0 _S613 = _S588.colors_0[int(4)];
    thread taakit_Real4_0 _S614 = _S588.colors_0[int(0)];
    taakit_Real4_0 _S615 = taakit_max_0(&_S613, &_S614);
    half2 _S616 = min(lowAlpha_2, abs(_S588.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S617 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S618 = taakit_withEmptiness_0(&_S617);
    half2 _S619 = _S592 * wide_0.z_0;
    thread taakit_Real4_0 _S620 = _S618;
    taakit_Real4_0 _S621 = taakit_x2A_1(_S619, &_S620);
    thread taakit_Real4_0 _S622 = _S609;
    thread taakit_Real4_0 _S623 = _S621;
    taakit_Real4_0 _S624 = taakit_x2B_0(&_S622, &_S623);
    thread taakit_Real4_0 _S625 = _S612;
    thread taakit_Real4_0 _S626 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S627 = taakit_min_0(&_S625, &_S626);
    thread taakit_Real4_0 _S628 = _S615;
    thread taakit_Real4_0 _S629 = _S588.colors_0[int(1)];
    taakit_Real4_0 _S630 = taakit_max_0(&_S628, &_S629);
    half2 _S631 = abs(_S588.colors_0[int(1)].w_0);
    half2 _S632 = min(_S616, _S631);
    thread taakit_Real4_0 _S633 = _S618;
    taakit_Real4_0 _S634 = taakit_x2A_1(narrow_0.z_0, &_S633);
    thread taakit_Real4_0 _S635 = _S600;
    thread taakit_Real4_0 _S636 = _S634;
    taakit_Real4_0 _S637 = taakit_x2B_0(&_S635, &_S636);
    half2 translucency_5 = _S601 + narrow_0.z_0 * (_S591 - _S631);
    thread taakit_Real4_0 _S638 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S639 = taakit_withEmptiness_0(&_S638);
    half2 _S640 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S641 = _S639;
    taakit_Real4_0 _S642 = taakit_x2A_1(_S640, &_S641);
    thread taakit_Real4_0 _S643 = _S624;
    thread taakit_Real4_0 _S644 = _S642;
    taakit_Real4_0 _S645 = taakit_x2B_0(&_S643, &_S644);
    thread taakit_Real4_0 _S646 = _S627;
    thread taakit_Real4_0 _S647 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S648 = taakit_min_0(&_S646, &_S647);
    thread taakit_Real4_0 _S649 = _S630;
    thread taakit_Real4_0 _S650 = _S588.colors_0[int(2)];
    taakit_Real4_0 _S651 = taakit_max_0(&_S649, &_S650);
    half2 _S652 = min(_S632, abs(_S588.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S653 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S654 = taakit_withEmptiness_0(&_S653);
    half2 _S655 = wide_0.x_0 * _S593;
    thread taakit_Real4_0 _S656 = _S654;
    taakit_Real4_0 _S657 = taakit_x2A_1(_S655, &_S656);
    thread taakit_Real4_0 _S658 = _S645;
    thread taakit_Real4_0 _S659 = _S657;
    taakit_Real4_0 _S660 = taakit_x2B_0(&_S658, &_S659);
    thread taakit_Real4_0 _S661 = _S648;
    thread taakit_Real4_0 _S662 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S663 = taakit_min_0(&_S661, &_S662);
    thread taakit_Real4_0 _S664 = _S651;
    thread taakit_Real4_0 _S665 = _S588.colors_0[int(3)];
    taakit_Real4_0 _S666 = taakit_max_0(&_S664, &_S665);
    half2 _S667 = abs(_S588.colors_0[int(3)].w_0);
    half2 _S668 = min(_S652, _S667);
    thread taakit_Real4_0 _S669 = _S654;
    taakit_Real4_0 _S670 = taakit_x2A_1(narrow_0.x_0, &_S669);
    thread taakit_Real4_0 _S671 = _S637;
    thread taakit_Real4_0 _S672 = _S670;
    taakit_Real4_0 _S673 = taakit_x2B_0(&_S671, &_S672);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S591 - _S667);
    thread taakit_Real4_0 _S674 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S675 = taakit_withEmptiness_0(&_S674);
    half2 _S676 = wide_0.y_0 * _S593;
    thread taakit_Real4_0 _S677 = _S675;
    taakit_Real4_0 _S678 = taakit_x2A_1(_S676, &_S677);
    thread taakit_Real4_0 _S679 = _S660;
    thread taakit_Real4_0 _S680 = _S678;
    taakit_Real4_0 _S681 = taakit_x2B_0(&_S679, &_S680);
    thread taakit_Real4_0 _S682 = _S663;
    thread taakit_Real4_0 _S683 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S684 = taakit_min_0(&_S682, &_S683);
    thread taakit_Real4_0 _S685 = _S666;
    thread taakit_Real4_0 _S686 = _S588.colors_0[int(5)];
    taakit_Real4_0 _S687 = taakit_max_0(&_S685, &_S686);
    half2 _S688 = abs(_S588.colors_0[int(5)].w_0);
    half2 _S689 = min(_S668, _S688);
    thread taakit_Real4_0 _S690 = _S675;
    taakit_Real4_0 _S691 = taakit_x2A_1(narrow_0.y_0, &_S690);
    thread taakit_Real4_0 _S692 = _S673;
    thread taakit_Real4_0 _S693 = _S691;
    taakit_Real4_0 _S694 = taakit_x2B_0(&_S692, &_S693);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S591 - _S688);
    thread taakit_Real4_0 _S695 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S696 = taakit_withEmptiness_0(&_S695);
    half2 _S697 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S698 = _S696;
    taakit_Real4_0 _S699 = taakit_x2A_1(_S697, &_S698);
    thread taakit_Real4_0 _S700 = _S681;
    thread taakit_Real4_0 _S701 = _S699;
    taakit_Real4_0 _S702 = taakit_x2B_0(&_S700, &_S701);
    thread taakit_Real4_0 _S703 = _S684;
    thread taakit_Real4_0 _S704 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S705 = taakit_min_0(&_S703, &_S704);
    thread taakit_Real4_0 _S706 = _S687;
    thread taakit_Real4_0 _S707 = _S588.colors_0[int(6)];
    taakit_Real4_0 _S708 = taakit_max_0(&_S706, &_S707);
    half2 _S709 = min(_S689, abs(_S588.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S710 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S711 = taakit_withEmptiness_0(&_S710);
    half2 _S712 = _S592 * wide_0.w_0;
    thread taakit_Real4_0 _S713 = _S711;
    taakit_Real4_0 _S714 = taakit_x2A_1(_S712, &_S713);
    thread taakit_Real4_0 _S715 = _S702;
    thread taakit_Real4_0 _S716 = _S714;
    taakit_Real4_0 _S717 = taakit_x2B_0(&_S715, &_S716);
    thread taakit_Real4_0 _S718 = _S705;
    thread taakit_Real4_0 _S719 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S720 = taakit_min_0(&_S718, &_S719);
    thread taakit_Real4_0 _S721 = _S708;
    thread taakit_Real4_0 _S722 = _S588.colors_0[int(7)];
    taakit_Real4_0 _S723 = taakit_max_0(&_S721, &_S722);
    half2 _S724 = abs(_S588.colors_0[int(7)].w_0);
    half2 _S725 = min(_S709, _S724);
    thread taakit_Real4_0 _S726 = _S711;
    taakit_Real4_0 _S727 = taakit_x2A_1(narrow_0.w_0, &_S726);
    thread taakit_Real4_0 _S728 = _S694;
    thread taakit_Real4_0 _S729 = _S727;
    taakit_Real4_0 _S730 = taakit_x2B_0(&_S728, &_S729);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S591 - _S724);
    thread taakit_Real4_0 _S731 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S732 = taakit_withEmptiness_0(&_S731);
    half2 _S733 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S734 = _S732;
    taakit_Real4_0 _S735 = taakit_x2A_1(_S733, &_S734);
    thread taakit_Real4_0 _S736 = _S717;
    thread taakit_Real4_0 _S737 = _S735;
    taakit_Real4_0 _S738 = taakit_x2B_0(&_S736, &_S737);
    thread taakit_Real4_0 _S739 = _S720;
    thread taakit_Real4_0 _S740 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S741 = taakit_min_0(&_S739, &_S740);
    thread taakit_Real4_0 _S742 = _S723;
    thread taakit_Real4_0 _S743 = _S588.colors_0[int(8)];
    taakit_Real4_0 _S744 = taakit_max_0(&_S742, &_S743);
    half2 _S745 = min(_S725, abs(_S588.colors_0[int(8)].w_0));
    taakit_Real4_0 _S746 = taakit_real4_0(_S741.x_0, _S741.y_0, _S741.z_0, saturate(- _S744.w_0));
    taakit_Real4_0 _S747 = taakit_real4_0(_S744.x_0, _S744.y_0, _S744.z_0, saturate(- _S741.w_0));
    thread taakit_Real4_0 _S748 = _S595;
    thread taakit_Real4_0 _S749 = _S730;
    thread taakit_Real4_0 _S750 = _S738;
    thread taakit_Real4_0 _S751 = _S746;
    thread taakit_Real4_0 _S752 = _S747;
    taakit_Neighbourhood_0 _S753 = taakit_Neighbourhood_x24init_0(&_S748, &_S749, &_S750, &_S751, &_S752, translucency_8, _S745, _S744.w_0);
    thread taakit_Neighbourhood_0 _S754 = _S753;
    thread taakit_Geometry_0 _S755 = geometry_3;
    taakit_Surface_0 _S756 = taakit_updateSurface_0(&_S754, &_S755, kernelContext_27);
    thread taakit_Filters_0 _S757 = _S586;
    thread taakit_Neighbourhood_0 _S758 = _S753;
    thread taakit_History_0 _S759 = _S587;
    thread taakit_Geometry_0 _S760 = geometry_3;
    taakit_Features_0 _S761 = taakit_describe_0(_S575, &_S757, &_S758, &_S759, &_S760, _S756.mismatch_0, kernelContext_27);
    thread taakit_Features_0 _S762 = _S761;
    taakit_Decision_0 _S763 = taakit_QualityNetwork_decide_0(&_S762);
    thread taakit_Filters_0 _S764 = _S586;
    thread taakit_Neighbourhood_0 _S765 = _S753;
    thread taakit_History_0 _S766 = _S587;
    thread taakit_Geometry_0 _S767 = geometry_3;
    thread taakit_Decision_0 _S768 = _S763;
    taakit_Blended_0 _S769 = taakit_blend_0(_S575, &_S764, &_S765, &_S766, &_S767, &_S768, kernelContext_27);
    thread taakit_Neighbourhood_0 _S770 = _S753;
    thread taakit_History_0 _S771 = _S587;
    thread taakit_Geometry_0 _S772 = geometry_3;
    thread taakit_Blended_0 _S773 = _S769;
    thread taakit_Surface_0 _S774 = _S756;
    taakit_Resolved_0 _S775 = taakit_finish_0(_S575, &_S770, &_S771, &_S772, &_S773, &_S774, int(0), kernelContext_27);
    (*_S585)[int(0)] = _S775;
    thread taakit_Neighbourhood_0 _S776 = _S753;
    thread taakit_History_0 _S777 = _S587;
    thread taakit_Geometry_0 _S778 = geometry_3;
    thread taakit_Blended_0 _S779 = _S769;
    thread taakit_Surface_0 _S780 = _S756;
    taakit_Resolved_0 _S781 = taakit_finish_0(_S575, &_S776, &_S777, &_S778, &_S779, &_S780, int(1), kernelContext_27);
    (*_S585)[int(1)] = _S781;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_28)
{
    taakit_resolve_0(features_2, kernelContext_28->velocity_0, kernelContext_28->reactive_0, kernelContext_28->historyColor_0, kernelContext_28->historyMoments_0, kernelContext_28->historySurface_0, kernelContext_28->previousRateMap_0, kernelContext_28->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_28);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_2, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S782;
    (&_S782)->screen_0 = screen_1;
    (&_S782)->size_0 = size_2;
    (&_S782)->centre_0 = centre_3;
    (&_S782)->offset_0 = offset_1;
    return _S782;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S783 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S784 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S783.x, _S784.x);
    thread taakit_Mapped_0 mapped_1;
    float _S785;
    if((beyond_1.x) < 0.0f)
    {
        _S785 = _S783.z;
    }
    else
    {
        _S785 = _S783.w;
    }
    float _S786;
    if((beyond_1.y) < 0.0f)
    {
        _S786 = _S784.z;
    }
    else
    {
        _S786 = _S784.w;
    }
    float2 _S787 = float2(_S785, _S786);
    (&mapped_1)->slope_0 = _S787;
    (&mapped_1)->position_5 = float2(_S783.y, _S784.y) + beyond_1 * _S787;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S788, packed_float4 device* _S789, int2 _S790, KernelContext_0 thread* kernelContext_29)
{
    float2 _S791 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S790) + _S791, float2(1.0f) , _S790 + kernelContext_29->constants_0->jitterWhole_0, kernelContext_29->constants_0->jitterRest_0);
    if(!taakit_has_0(_S788, 3U))
    {
        return footprint_1;
    }
    float2 _S792 = kernelContext_29->constants_0->jitter_0;
    float2 _S793 = (&footprint_1)->screen_0 * kernelContext_29->constants_0->inputPerOutput_0 + kernelContext_29->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S788, 2U))
    {
        taakit_Mapped_0 _S794 = taakit_mapThrough_1(_S789, kernelContext_29->constants_0->toScreenX_0, kernelContext_29->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S794.position_5;
        (&footprint_1)->size_0 = _S794.slope_0;
        position_8 = taakit_mapThrough_1(_S789, kernelContext_29->constants_0->toPhysicalX_0, kernelContext_29->constants_0->toPhysicalY_0, _S794.position_5 + _S792).position_5;
    }
    else
    {
        position_8 = _S793;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S791;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_30)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S795 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, corner_0 + local_0, kernelContext_30);
        return _S795;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_30->tileAxes_0)[local_0.x].x, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_30->tileAxes_0)[local_0.x].y, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_30->tileAxes_0)[local_0.x].z, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_30->tileAxes_0)[local_0.x].w, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S796;
    (&_S796)->first_1 = first_2;
    (&_S796)->extent_0 = extent_1;
    (&_S796)->corner_1 = corner_2;
    return _S796;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_31)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_31->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S797 = part_0 == int(3);
    bool _S798;
    if(_S797)
    {
        _S798 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S798 = false;
    }
    if(_S798)
    {
        int3 _S799 = int3(min(inputCorner_0 + local_1, kernelContext_31->constants_0->lastInput_0) + kernelContext_31->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_31->velocity_0).read(vec<uint,2>(((_S799)).xy), uint(((_S799)).z)).xy).x)));
    }
    if(_S797)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_31->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S800, uint4 _S801, KernelContext_0 thread* kernelContext_32)
{
    float white_2 = kernelContext_32->constants_0->white_0;
    uint3 _S802 = _S801.xyz;
    float3 color_9 = (as_type<float3>((_S802)));
    float)msl" R"msl(3 _S803 = float3(kernelContext_32->constants_0->workingScale_0) ;
    float3 _S804 = _S803 * color_9;
    float3 _S805;
    if(_S800)
    {
        _S805 = float3(white_2) ;
    }
    else
    {
        _S805 = float3(white_2)  + color_9;
    }
    float4 _S806 = float4(_S804 / _S805, 1.0f);
    uint _S807 = taakit_largest_0(_S802);
    float alpha_1;
    if(_S800)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S808;
    if(_S807 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S808 = true;
    }
    else
    {
        _S808 = (_S801.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S808)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S801.x, 65504.0f), taakit_sanitizeBits_0(_S801.y, 65504.0f), taakit_sanitizeBits_0(_S801.z, 65504.0f)) / float3(white_2) ;
        uint _S809 = _S801.w;
        if((_S809 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S809, 1.0f);
        }
        if(_S800)
        {
            _S805 = c_6;
        }
        else
        {
            _S805 = taakit_compressAny_0(c_6);
        }
        float3 _S810 = min(_S803 * _S805, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S810, alpha_1);
    }
    else
    {
        compressed_0 = _S806;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S811, KernelContext_0 thread* kernelContext_33)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S811))) * kernelContext_33->constants_0->depthToNearness_0.x + kernelContext_33->constants_0->depthToNearness_0.y)));
    uint _S812;
    if(((_S811 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S812 = 0U;
    }
    else
    {
        _S812 = nearness_3;
    }
    return _S812;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S813, int2 _S814, uint4 _S815, uint _S816, KernelContext_0 thread* kernelContext_34)
{
    thread taakit_Texel_0 made_0;
    float4 _S817 = taakit_compressBits_0(taakit_has_0(_S813, 32U), _S815, kernelContext_34);
    (&made_0)->color_1 = half4(_S817);
    uint _S818 = taakit_depthToNearnessBits_0(_S816, kernelContext_34);
    (&made_0)->depthKey_0 = (_S818 & 4294966272U) | uint(_S814.x + int(32) * _S814.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_35)
{
    bool _S819;
    int _S820;
    bool _S821;
    int _S822;
    bool _S823;
    int _S824;
    bool _S825;
    if(sharesAxes_0())
    {
        bool _S826 = thread_1 < int(16);
        if(_S826)
        {
            taakit_Footprint_0 _S827 = taakit_locate_0(features_2, kernelContext_35->rateMap_0, corner_4 + int2(thread_1) , kernelContext_35);
            (*kernelContext_35->tileAxes_0)[thread_1] = float4(_S827.screen_0.x, _S827.size_0.x, float(_S827.centre_0.x), _S827.offset_0.x);
            if(_S826)
            {
                (*kernelContext_35->tileAxes_0)[int(16) + thread_1] = float4(_S827.screen_0.y, _S827.size_0.y, float(_S827.centre_0.y), _S827.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S828 = int2(int(0)) ;
    taakit_Footprint_0 _S829 = locateInGroup_0(corner_4, _S828, kernelContext_35);
    int2 _S830 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S829.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S830, _S828);
    int2 _S831 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_35);
    (&tile_0)->corner_1 = _S831;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S832 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_35);
        int2 _S833 = _S832.centre_0 + _S830 - (&tile_0)->first_1;
        int2 _S834 = (&tile_0)->extent_0;
        int _S835;
        if(taakit_has_0(features_2, 2U))
        {
            _S835 = int(4);
        }
        else
        {
            _S835 = int(0);
        }
        (&tile_0)->extent_0 = min(_S833, _S834 + int2(_S835) );
    }
    int _S836 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S837 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S838 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_35);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S828;
    places_0[int(1)] = _S828;
    places_0[int(2)] = _S828;
    places_0[int(3)] = _S828;
    uint4 _S839 = uint4(0U) ;
    thread array<uint4, int(4)> colors_5;
    colors_5[int(0)] = _S839;
    colors_5[int(1)] = _S839;
    colors_5[int(2)] = _S839;
    colors_5[int(3)] = _S839;
    thread array<uint, int(4)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    depths_0[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S840 = thread_1 >= _S836;
                _S819 = _S840;
                if(_S840)
                {
                    break;
                }
                int row_0 = (thread_1 * _S837) >> 16U;
                int2 _S841 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_35);
                places_0[int(0)] = _S841 - (&tile_0)->corner_1;
                int3 _S842 = int3(_S841 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S842)).xy), uint(((_S842)).z))))));
                int3 _S843 = int3(_S841 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S843)).xy), uint(((_S843)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S820 = at_2;
                bool _S844 = at_2 >= _S836;
                _S821 = _S844;
                if(_S844)
                {
                    break;
                }
                int row_1 = (at_2 * _S837) >> 16U;
                int2 _S845 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_35);
                places_0[int(1)] = _S845 - (&tile_0)->corner_1;
                int3 _S846 = int3(_S845 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S846)).xy), uint(((_S846)).z))))));
                int3 _S847 = int3(_S845 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S847)).xy), uint(((_S847)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S822 = at_3;
                bool _S848 = at_3 >= _S836;
                _S823 = _S848;
                if(_S848)
                {
                    break;
                }
                int row_2 = (at_3 * _S837) >> 16U;
                int2 _S849 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_35);
                places_0[int(2)] = _S849 - (&tile_0)->corner_1;
                int3 _S850 = int3(_S849 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S850)).xy), uint(((_S850)).z))))));
                int3 _S851 = int3(_S849 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S851)).xy), uint(((_S851)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S824 = at_4;
                bool _S852 = at_4 >= _S836;
                _S825 = _S852;
                if(_S852)
                {
                    break;
                }
                int row_3 = (at_4 * _S837) >> 16U;
                int2 _S853 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_35);
                places_0[int(3)] = _S853 - (&tile_0)->corner_1;
                int3 _S854 = int3(_S853 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(3)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S854)).xy), uint(((_S854)).z))))));
                int3 _S855 = int3(_S853 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S855)).xy), uint(((_S855)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S819)
                {
                    break;
                }
                taakit_Texel_0 _S856 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[thread_1] = _S856.color_1;
                (*kernelContext_35->tileDepthKey_0)[thread_1] = _S856.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S821)
                {
                    break;
                }
                taakit_Texel_0 _S857 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S820] = _S857.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S820] = _S857.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S823)
                {
                    break;
                }
                taakit_Texel_0 _S858 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S822] = _S858.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S822] = _S858.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S825)
                {
                    break;
                }
                taakit_Texel_0 _S859 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_5[int(3)], depths_0[int(3)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S824] = _S859.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S824] = _S859.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S838 == 2143363909U)
    {
        (*kernelContext_35->tileDepthKey_0)[int(484)] = _S838;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_3)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_3 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_3)
{
    thread TileSamples_0 _S860;
    (&_S860)->starts_0 = *starts_1;
    (&_S860)->stride_0 = stride_1;
    (&_S860)->first_0 = first_3;
    return _S860;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S861 = this_5->extent_0;
    int _S862 = this_5->extent_0.x;
    thread array<int, int(2)> _S863;
    _S863[int(0)] = int(0);
    _S863[int(1)] = int(0);
    TileSamples_0 _S864 = TileSamples_x24init_0(&_S863, _S862, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S864;
    int2 _S865 = int2(int(1)) ;
    int2 _S866 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S865 - this_5->first_1;
    bool _S867 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S867)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S861 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S862 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S865 - _S866;
    if(_S867)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S861 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S862 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_36)
{
    bool _S868;
    if((texel_3.x) < (kernelContext_36->constants_0->outputSize_0.x))
    {
        _S868 = (texel_3.y) < (kernelContext_36->constants_0->outputSize_0.y);
    }
    else
    {
        _S868 = false;
    }
    return _S868;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_37)
{
    bool _S869 = inOutput_0(texel_4, kernelContext_37);
    if(!_S869)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_37->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_37->constants_0->outputOrigin_0));
    }
    uint2 _S870 = uint2(texel_4);
    kernelContext_37->nextColor_0.write(resolved_2->color_3,_S870);
    kernelContext_37->nextMoments_0.write(resolved_2->moments_0,_S870);
    kernelContext_37->nextSurface_0.write(resolved_2->surface_0,_S870);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_38;
    (&kernelContext_38)->constants_0 = constants_1;
    (&kernelContext_38)->rateMap_0 = rateMap_1;
    (&kernelContext_38)->historyColor_0 = historyColor_1;
    (&kernelContext_38)->historyMoments_0 = historyMoments_1;
    (&kernelContext_38)->velocity_0 = velocity_1;
    (&kernelContext_38)->historySurface_0 = historySurface_1;
    (&kernelContext_38)->color_0 = color_10;
    (&kernelContext_38)->depth_0 = depth_2;
    (&kernelContext_38)->reactive_0 = reactive_2;
    (&kernelContext_38)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_38)->linearSampler_0 = linearSampler_1;
    (&kernelContext_38)->output_0 = output_2;
    (&kernelContext_38)->nextColor_0 = nextColor_1;
    (&kernelContext_38)->nextMoments_0 = nextMoments_1;
    (&kernelContext_38)->next)msl" R"msl(Surface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_38)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_38)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_38)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S871 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_38);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S872 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S873 = locateInGroup_0(corner_5, _S872, &kernelContext_38);
    footprints_3[int(0)] = _S873;
    int2 _S874 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S875 = locateInGroup_0(corner_5, _S874, &kernelContext_38);
    footprints_3[int(1)] = _S875;
    thread Tile_0 _S876 = _S871;
    thread array<taakit_Footprint_0, int(2)> _S877 = footprints_3;
    TileSamples_0 _S878 = Tile_samplesAt_0(&_S876, &_S877);
    thread TileSamples_0 _S879 = _S878;
    thread array<taakit_Footprint_0, int(2)> _S880 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S879, &_S880, &resolved_3, &kernelContext_38);
    int2 _S881 = corner_5 + _S872;
    thread taakit_Resolved_0 _S882 = resolved_3[int(0)];
    store_0(_S881, &_S882, &kernelContext_38);
    int2 _S883 = corner_5 + _S874;
    thread taakit_Resolved_0 _S884 = resolved_3[int(1)];
    store_0(_S883, &_S884, &kernelContext_38);
    return;
}

)msl";

inline constexpr const char* mslFastFoveatedCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(32)> threadgroup* tileAxes_0;
    array<half4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
};

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    return _S1;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S2;
    (&_S2)->x_0 = x_1;
    (&_S2)->y_0 = y_1;
    (&_S2)->z_0 = z_1;
    (&_S2)->w_0 = w_1;
    return _S2;
}

taakit_Real4_0 taakit_real4_0(half2 x_2, half2 y_2, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_2, y_2, z_2, w_2);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    return taakit_real4_0(half2(_S3.color_1.x, _S4.color_1.x), half2(_S3.color_1.y, _S4.color_1.y), half2(_S3.color_1.z, _S4.color_1.z), half2(_S3.color_1.w, _S4.color_1.w));
}

bool taakit_isCorner_0(int index_2)
{
    bool _S5;
    if((index_2 % int(2)) == int(0))
    {
        _S5 = index_2 != int(4);
    }
    else
    {
        _S5 = false;
    }
    return _S5;
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint2 _S7 = uint2(_S6.depthKey_0) ;
    taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S7.x, _S8.depthKey_0), min(_S7.y, _S8.depthKey_0));
    }
    else
    {
        range_0 = _S7;
    }
    taakit_Texel_0 _S9 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S14.depthKey_0), min(range_0.y, _S14.depthKey_0));
    }
    taakit_Texel_0 _S15 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S15.depthKey_0), min(range_0.y, _S15.depthKey_0));
    }
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S16.depthKey_0), min(range_0.y, _S16.depthKey_0));
    }
    uint _S17 = range_0.x;
    uint _S18;
    if(_S17 <= (_S6.depthKey_0 + 8192U))
    {
        _S18 = _S6.depthKey_0;
    }
    else
    {
        _S18 = _S17;
    }
    return uint2(_S18, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S19;
    (&_S19)->colors_0 = *colors_1;
    (&_S19)->offsetX_0 = offsetX_1;
    (&_S19)->offsetY_0 = offsetY_1;
    return _S19;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S20 = half2(0.0h) ;
    taakit_Real4_0 _S21 = { _S20, _S20, _S20, _S20 };
    thread array<taakit_Real4_0, int(9)> _S22;
    _S22[int(0)] = _S21;
    _S22[int(1)] = _S21;
    _S22[int(2)] = _S21;
    _S22[int(3)] = _S21;
    _S22[int(4)] = _S21;
    _S22[int(5)] = _S21;
    _S22[int(6)] = _S21;
    _S22[int(7)] = _S21;
    _S22[int(8)] = _S21;
    taakit_SampledColors_0 _S23 = taakit_SampledColors_x24init_0(&_S22, _S20, _S20);
    thread taakit_SampledColors_0 sampled_0 = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S32;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S33 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S33.x_0;
    (&sampled_0)->offsetY_0 = _S33.y_0;
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S34;
    (&_S34)->meanWidth_0 = meanWidth_1;
    (&_S34)->meanGrowth_0 = meanGrowth_1;
    (&_S34)->sharpSlope_0 = sharpSlope_1;
    (&_S34)->sharpCurve_0 = sharpCurve_1;
    (&_S34)->curvature_0 = curvature_1;
    (&_S34)->blurWidth_0 = blurWidth_1;
    (&_S34)->blurGrowth_0 = blurGrowth_1;
    return _S34;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.34619140625h) , half2(0.5634765625h) , half2(0.463134765625h) , half2(0.73388671875h) , half2(1.0h) , half2(0.3369140625h) , half2(0.11865234375h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S35;
    (&_S35)->level_0 = level_2;
    (&_S35)->speed_0 = speed_2;
    (&_S35)->checkpoint_0 = checkpoint_1;
    (&_S35)->mismatch_0 = mismatch_1;
    return _S35;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S36;
    (&_S36)->offsetX_2 = offsetX_3;
    (&_S36)->offsetY_2 = offsetY_3;
    (&_S36)->blurX_0 = blurX_1;
    (&_S36)->blurY_0 = blurY_1;
    (&_S36)->speed_1 = speed_3;
    (&_S36)->slip_0 = slip_1;
    (&_S36)->level_1 = level_3;
    (&_S36)->edge_0 = edge_1;
    (&_S36)->keep_0 = keep_1;
    (&_S36)->distrust_0 = distrust_1;
    (&_S36)->stored_0 = *stored_1;
    (&_S36)->motion_0 = *motion_1;
    (&_S36)->position_0 = *position_1;
    (&_S36)->centreDepth_0 = *centreDepth_1;
    (&_S36)->nearestDepth_0 = *nearestDepth_1;
    return _S36;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float keep_2;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float keep_3, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S37;
    (&_S37)->colors_2 = *colors_3;
    (&_S37)->moments_2 = moments_3;
    (&_S37)->beside_2 = beside_3;
    (&_S37)->surface_1 = surface_2;
    (&_S37)->place_0 = place_1;
    (&_S37)->measures_0 = measures_1;
    (&_S37)->keep_2 = keep_3;
    (&_S37)->motion_2 = motion_3;
    (&_S37)->position_2 = position_3;
    (&_S37)->nearest_0 = nearest_1;
    return _S37;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S38, float _S39, KernelContext_0 thread* kernelContext_4)
{
    float _S40;
    if(_S39 == 0.0f)
    {
        _S40 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S38, 1.0f));
    }
    else
    {
        _S40 = _S39;
    }
    return float4(_S38, _S40, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S41, float _S42, KernelContext_0 thread* kernelContext_5)
{
    float4 _S43 = taakit_pointAt_0(_S41, _S42, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S43);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S43), dot(kernelContext_5->constants_0->motionY_0, _S43)) - _S41 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S44, texture2d<float, access::sample> _S45, float2 _S46, int2 _S47, uint _S48, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S48);
    float2 _S49 = taakit_cameraMotion_0(_S46, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S44, 4U))
    {
        return _S49;
    }
    int3 _S50 = int3(_S47 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S48), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S45).read(vec<uint,2>(((_S50)).xy), uint(((_S50)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S44, 8U))
    {
        return written_0;
    }
    uint _S51 = bits_0.x;
    bool sentinel_0;
    if((_S51 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S51))) / kernelContext_6->constants_0->velo)msl" R"msl(citySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S49, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S49 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S52;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S52 = float2(1.0e+06f) ;
    }
    else
    {
        _S52 = motion_4;
    }
    return _S52;
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_5;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_3, float4 y_3, float2 position_6)
{
    float2 cell_0 = clamp(position_6 * float2(x_3.x, y_3.x), float2(0.0f) , float2(x_3.y, y_3.y));
    float4 _S53 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S54 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S53.x, _S54.x);
    thread taakit_Mapped_0 mapped_0;
    float _S55;
    if((beyond_0.x) < 0.0f)
    {
        _S55 = _S53.z;
    }
    else
    {
        _S55 = _S53.w;
    }
    float _S56;
    if((beyond_0.y) < 0.0f)
    {
        _S56 = _S54.z;
    }
    else
    {
        _S56 = _S54.w;
    }
    float2 _S57 = float2(_S55, _S56);
    (&mapped_0)->slope_0 = _S57;
    (&mapped_0)->position_5 = float2(_S53.y, _S54.y) + beyond_0 * _S57;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S58, packed_float4 device* _S59, const taakit_Footprint_0 thread* _S60, float2 _S61, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S60->screen_0 + _S61;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S58, 2U))
    {
        taakit_Mapped_0 _S62 = taakit_mapThrough_0(_S59, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S62.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S60->size_0;
        (&source_0)->position_4 = _S62.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S63, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S63, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, texture2d<float, access::sample> _S68, packed_float4 device* _S69, sampler _S70, float2 _S71, array<float4, int(5)> thread* _S72, KernelContext_0 thread* kernelContext_9)
{
    float2 _S73 = float2(1.0f) ;
    float2 before_0 = max(_S71 - _S73, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S71 + _S73, kernelContext_9->constants_0->lastHistory_0);
    float _S74 = _S71.y;
    float2 _S75 = float2(before_0.x, _S74);
    float2 _S76 = float2(after_0.x, _S74);
    float _S77 = _S71.x;
    float2 _S78 = float2(_S77, before_0.y);
    float2 _S79 = float2(_S77, after_0.y);
    float2 _S80 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S81 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S66).sample((_S70), (_S71 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S82 = max(uint4(int4(int(0)) ), bits_3);
    (*_S72)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S66).sample((_S70), (_S75 * _S80 + _S81), level((0.0f)))))));
    uint4 _S83 = max(_S82, bits_4);
    (*_S72)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S66).sample((_S70), (_S76 * _S80 + _S81), level((0.0f)))))));
    uint4 _S84 = max(_S83, bits_5);
    (*_S72)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S66).sample((_S70), (_S78 * _S80 + _S81), level((0.0f)))))));
    uint4 _S85 = max(_S84, bits_6);
    (*_S72)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S66).sample((_S70), (_S79 * _S80 + _S81), level((0.0f)))))));
    uint4 most_0 = max(_S85, bits_7);
    (*_S72)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S86, texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, packed_float4 device* _S91, sampler _S92, texture2d<float, access::sample> _S93, float2 _S94, KernelContext_0 thread* kernelContext_10)
{
    return ((_S93).sample((_S92), (_S94 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S95, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S95, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S96;
    if(bits_8 > 2139095040U)
    {
        _S96 = 0U;
    }
    else
    {
        _S96 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S96)));
}

float taakit_levelOf_0(uint _S97, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S97);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

float taakit_speedOf_0(float2 motion_5, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_5 / footprint_0->size_0);
    return (as_type<float>((min((as_type<uint>(((texels_0.x + texels_0.y) / 16.0f))), (as_type<uint>((1.0f)))))));
}

taakit_Fetched_0 taakit_fetch_0(uint _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, packed_float4 device* _S104, sampler _S105, const taakit_Footprint_0 thread* _S106, uint2 _S107, int2 _S108, KernelContext_0 thread* kernelContext_13)
{
    float4 _S109 = float4(0.0f) ;
    float2 _S110 = float2(0.0f) ;
    thread array<float4, int(5)> _S111;
    _S111[int(0)] = _S109;
    _S111[int(1)] = _S109;
    _S111[int(2)] = _S109;
    _S111[int(3)] = _S109;
    _S111[int(4)] = _S109;
    taakit_Fetched_0 _S112 = taakit_Fetched_x24init_0(&_S111, _S109, _S109, _S109, _S109, _S109, 0.0f, _S110, _S110, 0U);
    thread taakit_Fetched_0 fetched_0 = _S112;
    uint _S113 = _S107.x;
    (&fetched_0)->nearest_0 = _S113;
    float2 _S114 = _S106->screen_0;
    float2 _S115 = taakit_findMotion_0(_S98, _S99, _S106->screen_0, _S108, _S113, kernelContext_13);
    float2 _S116 = taakit_tame_0(_S115);
    (&fetched_0)->motion_2 = _S116;
    uint _S117 = _S107.y;
    float2 _S118 = taakit_findMotion_0(_S98, _S99, _S114, _S108, _S117, kernelContext_13);
    taakit_Source_0 _S119 = taakit_locateInHistory_0(_S98, _S104, _S106, _S116, kernelContext_13);
    float2 _S120 = taakit_clampToHistory_0(_S119.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S120;
    bool _S121 = taakit_fetchColors_0(_S99, _S100, _S101, _S102, _S103, _S104, _S105, _S120, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S122 = taakit_tap_0(_S99, _S100, _S101, _S102, _S103, _S104, _S105, _S102, _S120, kernelContext_13);
    (&fetched_0)->moments_2 = _S122;
    float _S123;
    if((_S119.inside_0) & _S121)
    {
        _S123 = _S119.density_0;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&fetched_0)->keep_2 = _S123;
    if(taakit_has_0(_S98, 16U))
    {
        int2 _S124 = taakit_clampToInput_0(_S106->centre_0, kernelContext_13);
        int3 _S125 = int3(_S124 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S100).read(vec<uint,2>(((_S125)).xy), uint(((_S125)).z)).x)))), 1.0f);
        (&fetched_0)->keep_2 = (&fetched_0)->keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S98, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    float _S126 = taakit_levelOf_0(_S113, kernelContext_13);
    (&fetched_0)->place_0 = float4(_S106->offset_0 * scale_0, _S120 - floor(_S120));
    float _S127 = taakit_speedOf_0((&fetched_0)->motion_2, _S106);
    float _S128 = taakit_speedOf_0(_S118 - (&fetched_0)->motion_2, _S106);
    float _S129 = taakit_levelOf_0(_S117, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S127, _S128, _S126, _S126 - _S129);
    return fetched_0;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_2, int lane_2, int index_3, KernelContext_0 thread* kernelContext_14)
{
    int at_1 = this_2->starts_0[lane_2] + index_3 / int(3) * this_2->stride_0 + index_3 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_14->tileColor_0)[at_1], (*kernelContext_14->tileDepthKey_0)[at_1]);
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S130;
    int _S131;
    if(chosen_0[int(0)])
    {
        _S131 = int(65535);
    }
    else
    {
        _S131 = int(0);
    }
    uint _S132 = uint(_S131);
    uint _S133;
    if(chosen_0[int(1)])
    {
        _S133 = 4294901760U;
    }
    else
    {
        _S133 = 0U;
    }
    uint _S134 = _S132 | _S133;
    (&_S130)->bits_9 = _S134;
    return _S130;
}

half2 taakit_Choice_between_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S135 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S135 & 65535U)), as_type<half>(ushort((_S135 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S136 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S136, c_0 > (float3(0.8888888955116272f) ))) / (_S136 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S137 = float3(1.0f) ;
    float3 _S138 = float3(9.0f) ;
    return low_1 / (_S137 + low_1) + select(float3(0.0f) , log((_S137 + c_1) / _S138) / _S138, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S139, float4 _S140, KernelContext_0 thread* kernelContext_15)
{
    float3 _S141 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S140.xyz * _S141 / float3(max(1.0f - _S140.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S139)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S141 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S142, array<taakit_Real4_0, int(5)> thread* _S143, KernelContext_0 thread* kernelContext_16)
{
    bool _S144 = taakit_has_0(_S142, 32U);
    float3 _S145 = taakit_exposureGain_0(_S144, float4(float((*_S143)[int(0)].x_0[int(0)]), float((*_S143)[int(0)].y_0[int(0)]), float((*_S143)[int(0)].z_0[int(0)]), float((*_S143)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S146 = float3(65504.0f) ;
    float4 _S147 = float4(min(_S145, _S146), 1.0f);
    gains_0[int(0)] = _S147;
    float3 _S148 = taakit_exposureGain_0(_S144, float4(float((*_S143)[int(0)].x_0[int(1)]), float((*_S143)[int(0)].y_0[int(1)]), float((*_S143)[int(0)].z_0[int(1)]), float((*_S143)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S149 = float4(min(_S148, _S146), 1.0f);
    gains_0[int(1)] = _S149;
    half4 a_2 = half4(_S147);
    half4 b_2 = half4(_S149);
    taakit_Real4_0 _S150 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S151 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(0)])->x_0, _S150.y_0 * (&(*_S143)[int(0)])->y_0, _S150.z_0 * (&(*_S143)[int(0)])->z_0, (&(*_S143)[int(0)])->w_0);
    thread taakit_Real4_0 _S153 = _S151;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S143)[int(0)] = _S154;
    thread taakit_Real4_0 _S155 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(1)])->x_0, _S150.y_0 * (&(*_S143)[int(1)])->y_0, _S150.z_0 * (&(*_S143)[int(1)])->z_0, (&(*_S143)[int(1)])->w_0);
    thread taakit_Real4_0 _S156 = _S151;
    taakit_Real4_0 _S157 = taakit_min_0(&_S155, &_S156);
    (*_S143)[int(1)] = _S157;
    thread taakit_Real4_0 _S158 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(2)])->x_0, _S150.y_0 * (&(*_S143)[int(2)])->y_0, _S150.z_0 * (&(*_S143)[int(2)])->z_0, (&(*_S143)[int(2)])->w_0);
    thread taakit_Real4_0 _S159 = _S151;
    taakit_Real4_0 _S160 = taakit_min_0(&_S158, &_S159);
    (*_S143)[int(2)] = _S160;
    thread taakit_Real4_0 _S161 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(3)])->x_0, _S150.y_0 * (&(*_S143)[int(3)])->y_0, _S150.z_0 * (&(*_S143)[int(3)])->z_0, (&(*_S143)[int(3)])->w_0);
    thread taakit_Real4_0 _S162 = _S151;
    taakit_Real4_0 _S163 = taakit_min_0(&_S161, &_S162);
    (*_S143)[int(3)] = _S163;
    thread taakit_Real4_0 _S164 = taakit_real4_0(_S150.x_0 * (&(*_S143)[int(4)])->x_0, _S150.y_0 * (&(*_S143)[int(4)])->y_0, _S150.z_0 * (&(*_S143)[int(4)])->z_0, (&(*_S143)[int(4)])->w_0);
    thread taakit_Real4_0 _S165 = _S151;
    taakit_Real4_0 _S166 = taakit_min_0(&_S164, &_S165);
    (*_S143)[int(4)] = _S166;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_between_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S167 = taakit_Choice_between_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S168 = taakit_Choice_between_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S169 = taakit_Choice_between_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S170 = taakit_Choice_between_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S167, _S168, _S169, _S170);
}

taakit_Real4_0 taakit)msl" R"msl(_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->speed_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S171;
    (&_S171)->uncertainty_0 = uncertainty_1;
    (&_S171)->translucency_0 = translucency_1;
    (&_S171)->memory0_0 = memory0_1;
    (&_S171)->memory1_0 = memory1_1;
    return _S171;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S172;
    (&_S172)->color_4 = *color_5;
    (&_S172)->steps_0 = *steps_1;
    (&_S172)->moments_1 = *moments_4;
    (&_S172)->beside_1 = *beside_4;
    return _S172;
}

taakit_History_0 taakit_reproject_0(uint _S173, texture2d<float, access::sample> _S174, texture2d<float, access::sample> _S175, texture2d<float, access::sample> _S176, texture2d<float, access::sample> _S177, texture2d<float, access::sample> _S178, packed_float4 device* _S179, sampler _S180, const TileSamples_0 thread* _S181, const array<taakit_Footprint_0, int(2)> thread* _S182, taakit_Geometry_0 thread* _S183, KernelContext_0 thread* kernelContext_17)
{
    half2 _S184 = half2(0.0h) ;
    float2 _S185 = float2(0.0f) ;
    thread taakit_Surface_0 _S186 = taakit_Surface_x24init_0(_S184, _S184, _S184, _S184);
    thread array<float2, int(2)> _S187;
    _S187[int(0)] = _S185;
    _S187[int(1)] = _S185;
    thread array<float2, int(2)> _S188;
    _S188[int(0)] = _S185;
    _S188[int(1)] = _S185;
    thread array<uint, int(2)> _S189;
    _S189[int(0)] = 0U;
    _S189[int(1)] = 0U;
    thread array<uint, int(2)> _S190;
    _S190[int(0)] = 0U;
    _S190[int(1)] = 0U;
    taakit_Geometry_0 _S191 = taakit_Geometry_x24init_0(_S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, _S184, &_S186, &_S187, &_S188, &_S189, &_S190);
    *_S183 = _S191;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint2 _S192 = taakit_depthRange_0(_S181, int(0), kernelContext_17);
    int2 _S193 = TileSamples_corner_0(_S181);
    taakit_Fetched_0 _S194 = taakit_fetch_0(_S173, _S174, _S175, _S176, _S177, _S178, _S179, _S180, &(*_S182)[int(0)], _S192, _S193, kernelContext_17);
    each_0[int(0)] = _S194;
    _S183->keep_0.x = half((&each_0[int(0)])->keep_2);
    _S183->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S183->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S195 = TileSamples_texel_1(_S181, int(0), int(4), kernelContext_17);
    _S183->centreDepth_0[int(0)] = _S195.depthKey_0;
    _S183->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint2 _S196 = taakit_depthRange_0(_S181, int(1), kernelContext_17);
    taakit_Fetched_0 _S197 = taakit_fetch_0(_S173, _S174, _S175, _S176, _S177, _S178, _S179, _S180, &(*_S182)[int(1)], _S196, _S193, kernelContext_17);
    each_0[int(1)] = _S197;
    _S183->keep_0.y = half((&each_0[int(1)])->keep_2);
    _S183->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S183->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S198 = TileSamples_texel_1(_S181, int(1), int(4), kernelContext_17);
    _S183->centreDepth_0[int(1)] = _S198.depthKey_0;
    _S183->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S199 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S200 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S183->offsetX_2 = _S199.x_0;
    _S183->offsetY_2 = _S199.y_0;
    half2 _S201 = _S199.z_0;
    _S183->blurX_0 = _S199.z_0 - _S201 * _S201;
    half2 _S202 = _S199.w_0;
    _S183->blurY_0 = _S199.w_0 - _S202 * _S202;
    _S183->speed_1 = _S200.x_0;
    _S183->slip_0 = _S200.y_0;
    _S183->level_1 = _S200.z_0;
    _S183->edge_0 = _S200.w_0;
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S203 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S204 = taakit_surfaceOf_0(&_S203);
    _S183->stored_0 = _S204;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    half4 b_6 = half4((&each_0[int(1)])->colors_2[int(0)]);
    colors_4[int(0)] = taakit_real4_0(half2(a_6.x, b_6.x), half2(a_6.y, b_6.y), half2(a_6.z, b_6.z), half2(a_6.w, b_6.w));
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    half4 b_7 = half4((&each_0[int(1)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(half2(a_7.x, b_7.x), half2(a_7.y, b_7.y), half2(a_7.z, b_7.z), half2(a_7.w, b_7.w));
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    half4 b_8 = half4((&each_0[int(1)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(half2(a_8.x, b_8.x), half2(a_8.y, b_8.y), half2(a_8.z, b_8.z), half2(a_8.w, b_8.w));
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    half4 b_9 = half4((&each_0[int(1)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(half2(a_9.x, b_9.x), half2(a_9.y, b_9.y), half2(a_9.z, b_9.z), half2(a_9.w, b_9.w));
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    half4 b_10 = half4((&each_0[int(1)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(half2(a_10.x, b_10.x), half2(a_10.y, b_10.y), half2(a_10.z, b_10.z), half2(a_10.w, b_10.w));
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    half4 b_11 = half4((&each_0[int(1)])->moments_2);
    taakit_Real4_0 _S205 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S206 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S183->keep_0) == (half2(0.0h) ));
    if(taakit_has_0(_S173, 18U))
    {
        half2 _S207 = half2(1.0h)  - _S183->keep_0;
        thread taakit_Choice_0 _S208 = dropped_0;
        half2 _S209 = taakit_Choice_between_0(&_S208, _S184, _S207);
        _S183->distrust_0 = _S209;
    }
    uint _S210 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S210 != 0U))
        {
            taakit_expose_0(_S173, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S211 = taakit_colorAt_0(_S181, int(4), kernelContext_17);
        thread taakit_Real4_0 _S212 = _S211;
        taakit_Real4_0 _S213 = taakit_withEmptiness_0(&_S212);
        half2 _S214 = half2(1.0h) ;
        half2 _S215 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S214, _S184, _S215, _S215);
        thread taakit_Choice_0 _S216 = dropped_0;
        thread taakit_Real4_0 _S217 = _S213;
        thread taakit_Real4_0 _S218 = colors_4[int(0)];
        taakit_Real4_0 _S219 = taakit_Choice_between_1(&_S216, &_S217, &_S218);
        colors_4[int(0)] = _S219;
        thread taakit_Choice_0 _S220 = dropped_0;
        thread taakit_Real4_0 _S221 = _S213;
        thread taakit_Real4_0 _S222 = colors_4[int(1)];
        taakit_Real4_0 _S223 = taakit_Choice_between_1(&_S220, &_S221, &_S222);
        colors_4[int(1)] = _S223;
        thread taakit_Choice_0 _S224 = dropped_0;
        thread taakit_Real4_0 _S225 = _S213;
        thread taakit_Real4_0 _S226 = colors_4[int(2)];
        taakit_Real4_0 _S227 = taakit_Choice_between_1(&_S224, &_S225, &_S226);
        colors_4[int(2)] = _S227;
        thread taakit_Choice_0 _S228 = dropped_0;
        thread taakit_Real4_0 _S229 = _S213;
        thread taakit_Real4_0 _S230 = colors_4[int(3)];
        taakit_Real4_0 _S231 = taakit_Choice_between_1(&_S228, &_S229, &_S230);
        colors_4[int(3)] = _S231;
        thread taakit_Choice_0 _S232 = dropped_0;
        thread taakit_Real4_0 _S233 = _S213;
        thread taakit_Real4_0 _S234 = colors_4[int(4)];
        taakit_Real4_0 _S235 = taakit_Choice_between_1(&_S232, &_S233, &_S234);
        colors_4[int(4)] = _S235;
        thread taakit_Choice_0 _S236 = dropped_0;
        thread taakit_Real4_0 _S237 = fresh_0;
        thread taakit_Real4_0 _S238 = _S205;
        taakit_Real4_0 _S239 = taakit_Choice_between_1(&_S236, &_S237, &_S238);
        thread taakit_Choice_0 _S240 = dropped_0;
        thread taakit_Real4_0 _S241 = fresh_0;
        thread taakit_Real4_0 _S242 = _S206;
        taakit_Real4_0 _S243 = taakit_Choice_between_1(&_S240, &_S241, &_S242);
        taakit_Real4_0 _S244 = taakit_real4_0(_S183->level_1, _S183->speed_1, _S184, _S214);
        thread taakit_Surface_0 _S245 = _S183->stored_0;
        taakit_Real4_0 _S246 = taakit_texelOf_0(&_S245);
        thread taakit_Choice_0 _S247 = dropped_0;
        thread taakit_Real4_0 _S248 = _S244;
        thread taakit_Real4_0 _S249 = _S246;
        taakit_Real4_0 _S250 = taakit_Choice_between_1(&_S247, &_S248, &_S249);
        thread taakit_Real4_0 _S251 = _S250;
        taakit_Surface_0 _S252 = taakit_surfaceOf_0(&_S251);
        _S183->stored_0 = _S252;
        thread taakit_Choice_0 _S253 = dropped_0;
        half2 _S254 = taakit_Choice_between_0(&_S253, _S184, _S183->blurX_0);
        _S183->blurX_0 = _S254;
        thread taakit_Choice_0 _S255 = dropped_0;
        half2 _S256 = taakit_Choice_between_0(&_S255, _S184, _S183->blurY_0);
        _S183->blurY_0 = _S256;
        thread taakit_Choice_0 _S257 = dropped_0;
        half2 _S258 = taakit_Choice_between_0(&_S257, _S184, _S183->keep_0);
        _S183->keep_0 = _S258;
        moments_5 = _S239;
        beside_5 = _S243;
    }
    else
    {
        moments_5 = _S205;
        beside_5 = _S206;
    }
    taakit_Real4_0 _S259 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S260 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S261 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S262 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S263 = moments_5;
    taakit_Moments_0 _S264 = taakit_momentsOf_0(&_S263);
    thread taakit_Real4_0 _S265 = beside_5;
    taakit_Moments_0 _S266 = taakit_momentsOf_0(&_S265);
    thread taakit_Real4_0 _S267 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S268;
    _S268[int(0)] = _S259;
    _S268[int(1)] = _S260;
    _S268[int(2)] = _S261;
    _S268[int(3)] = _S262;
    thread taakit_Moments_0 _S269 = _S264;
    thread taakit_Moments_0 _S270 = _S266;
    taakit_History_0 _S271 = taakit_History_x24init_0(&_S267, &_S268, &_S269, &_S270);
    return _S271;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S272 = half2(0.5h) ;
    thread taakit_Real4_0 _S273 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S274 = taakit_x2A_0(_S272, &_S273);
    return _S274;
}

taakit_Real4_0 taakit_x2A_1(half2 a_14, const taakit_Real4_0 thread* b_14)
{
    return taakit_real4_0(a_14 * b_14->x_0, a_14 * b_14->y_0, a_14 * b_14->z_0, a_14 * b_14->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(a_15->x_0 + b_15->x_0, a_15->y_0 + b_15->y_0, a_15->z_0 + b_15->z_0, a_15->w_0 + b_15->w_0);
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    return taakit_real4_0(max(a_16->x_0, b_16->x_0), max(a_16->y_0, b_16->y_0), max(a_16->z_0, b_16->z_0), max(a_16->w_0, b_16->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S275;
    (&_S275)->centre_1 = *centre_2;
    (&_S275)->sharp_0 = *sharp_1;
    (&_S275)->mean_0 = *mean_1;
    (&_S275)->low_2 = *low_3;
    (&_S275)->high_0 = *high_1;
    (&_S275)->translucency_2 = translucency_3;
    (&_S275)->lowAlpha_0 = lowAlpha_1;
    (&_S275)->highAlpha_0 = highAlpha_1;
    return _S275;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    half2 _S276 = half2(half(kernelContext_18->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S276, half2(0.5498046875h)  * _S276, half2(0.1500244140625h)  * _S276, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_17)
{
    return taakit_real4_0(abs(a_17->x_0), abs(a_17->y_0), abs(a_17->z_0), abs(a_17->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_17)
{
    return a_18->x_0 * b_17->x_0 + a_18->y_0 * b_17->y_0 + a_18->z_0 * b_17->z_0 + a_18->w_0 * b_17->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S277 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S278 = _S277;
    half2 _S279 = taakit_dot_0(&_S278, &around_0->mean_0);
    return max(_S279, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S280, const taakit_Geometry_0 thread* _S281, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S282 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S283 = _S282;
    half2 _S284 = taakit_brightnessOf_0(&_S283, _S280);
    half2 lightness_0 = saturate(sqrt(_S284));
    bool2 between_0 = bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S281->level_1, _S281->speed_1, select(lightness_0, (&_S281->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S281->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , )msl" R"msl(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) ), (&_S281->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S285, KernelContext_0 thread* kernelContext_20)
{
    half2 _S286;
    if(taakit_has_0(_S285, 1U))
    {
        _S286 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S286 = half2(0.0h) ;
    }
    return _S286;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S287 = half2(0.5h) ;
    half2 _S288 = width_0 - geometry_0->blurX_0;
    half2 _S289 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S290 = taakit_real4_0(_S288, _S288, _S289, _S289);
    taakit_Real4_0 _S291 = taakit_x2A_1(_S287, &_S290);
    return _S291;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 _S292 = half2(-1.0h) ;
    half2 _S293 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_1->offsetX_2, _S292, _S293);
    half2 y_4 = clamp(geometry_1->offsetY_2, _S292, _S293);
    half2 _S294 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S294), filters_1->curvature_0 * (y_4 * y_4 - _S294));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_19, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S295 = taakit_max_0(a_19, low_4);
    thread taakit_Real4_0 _S296 = _S295;
    taakit_Real4_0 _S297 = taakit_min_0(&_S296, high_2);
    return _S297;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S298;
    (&_S298)->values_0 = *values_1;
    return _S298;
}

taakit_Features_0 taakit_describe_0(uint _S299, const taakit_Filters_0 thread* _S300, const taakit_Neighbourhood_0 thread* _S301, const taakit_History_0 thread* _S302, const taakit_Geometry_0 thread* _S303, half2 _S304, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S305 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S306 = _S305;
    taakit_Real4_0 _S307 = taakit_abs_0(&_S306);
    half2 _S308 = taakit_upscaleOf_0(_S299, kernelContext_21);
    thread taakit_Real4_0 _S309 = _S305;
    half2 _S310 = taakit_brightnessOf_0(&_S309, _S301);
    half2 _S311 = half2(0.5h) ;
    half2 gain_1 = _S311 * rsqrt(_S310);
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S312 = _S305;
    half2 _S313 = taakit_dot_0(&_S312, &_S302->steps_0[int(0)]);
    thread taakit_Real4_0 _S314 = _S305;
    half2 _S315 = taakit_dot_0(&_S314, &_S302->steps_0[int(1)]);
    thread taakit_Real4_0 _S316 = _S305;
    half2 _S317 = taakit_dot_0(&_S316, &_S302->steps_0[int(2)]);
    thread taakit_Real4_0 _S318 = _S305;
    half2 _S319 = taakit_dot_0(&_S318, &_S302->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S313, _S315, _S317, _S319);
    half2 _S320 = (&_S302->color_4)->x_0;
    half2 _S321 = (&_S302->color_4)->y_0;
    half2 _S322 = (&_S302->color_4)->z_0;
    half2 _S323 = (&_S302->color_4)->w_0;
    taakit_Real4_0 _S324 = taakit_real4_0((&_S301->mean_0)->x_0 - (&_S302->color_4)->x_0, (&_S301->mean_0)->y_0 - (&_S302->color_4)->y_0, (&_S301->mean_0)->z_0 - (&_S302->color_4)->z_0, (&_S301->mean_0)->w_0 - (&_S302->color_4)->w_0);
    taakit_Real4_0 _S325 = taakit_real4_0((&_S301->high_0)->x_0 - (&_S301->low_2)->x_0, (&_S301->high_0)->y_0 - (&_S301->low_2)->y_0, (&_S301->high_0)->z_0 - (&_S301->low_2)->z_0, (&_S301->high_0)->w_0 - (&_S301->low_2)->w_0);
    thread taakit_Real4_0 _S326 = _S307;
    thread taakit_Real4_0 _S327 = _S325;
    half2 _S328 = taakit_dot_0(&_S326, &_S327);
    half2 contrast_0 = _S328 * gain_1;
    taakit_Real4_0 _S329 = taakit_real4_0((&_S301->centre_1)->x_0 - (&_S301->mean_0)->x_0, (&_S301->centre_1)->y_0 - (&_S301->mean_0)->y_0, (&_S301->centre_1)->z_0 - (&_S301->mean_0)->z_0, (&_S301->centre_1)->w_0 - (&_S301->mean_0)->w_0);
    thread taakit_Real4_0 _S330 = _S305;
    thread taakit_Real4_0 _S331 = _S329;
    half2 _S332 = taakit_dot_0(&_S330, &_S331);
    thread taakit_Real4_0 _S333 = _S305;
    thread taakit_Real4_0 _S334 = _S324;
    half2 _S335 = taakit_dot_0(&_S333, &_S334);
    taakit_Real4_0 _S336 = taakit_blurWeights_0(_S300, _S308, _S303);
    thread taakit_Real4_0 _S337 = _S336;
    thread taakit_Real4_0 _S338 = steps_2;
    half2 _S339 = taakit_dot_0(&_S337, &_S338);
    half2 drift_0 = _S335 - _S339;
    half2 _S340 = _S335 + _S332;
    taakit_Real4_0 _S341 = taakit_predictionWeights_0(_S300, _S303);
    thread taakit_Real4_0 _S342 = _S341;
    thread taakit_Real4_0 _S343 = steps_2;
    half2 _S344 = taakit_dot_0(&_S342, &_S343);
    half2 surprise_0 = _S340 - _S344;
    half2 reach_0 = max(abs(_S303->offsetX_2), abs(_S303->offsetY_2));
    half2 _S345 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S346 = half2(half(kernelContext_21->constants_0->cycle_0)) ;
    half2 _S347 = half2(2.0h) ;
    half2 _S348 = min(_S303->offsetX_2 * _S303->offsetX_2 + _S303->offsetY_2 * _S303->offsetY_2, _S347);
    half2 _S349;
    if(taakit_has_0(_S299, 1U))
    {
        _S349 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S349 = half2(0.0h) ;
    }
    half2 _S350 = _S303->distrust_0;
    half2 _S351 = _S303->blurX_0 + _S303->blurY_0;
    half2 _S352 = _S303->speed_1;
    half2 _S353 = log2(_S303->speed_1 + half2(0.00050020217895508h) );
    half2 _S354 = half2(2.0h) ;
    half2 _S355 = taakit_logarithm_0(_S354 * _S303->slip_0);
    half2 _S356 = taakit_logarithm_0(half2(8.0h)  * _S303->edge_0);
    half2 _S357 = log2(min(_S310, _S347));
    half2 _S358 = taakit_logarithm_0(_S311 * contrast_0);
    half2 _S359 = taakit_logarithm_0(abs(_S332) * gain_1);
    taakit_Real4_0 _S360 = taakit_x2B_0(&_S301->low_2, &_S301->high_0);
    thread taakit_Real4_0 _S361 = _S305;
    thread taakit_Real4_0 _S362 = _S360;
    half2 _S363 = taakit_dot_0(&_S361, &_S362);
    thread taakit_Real4_0 _S364 = _S305;
    half2 _S365 = taakit_dot_0(&_S364, &_S301->mean_0);
    half2 _S366 = taakit_logarithm_0(abs(_S363 - _S354 * _S365) * gain_1);
    taakit_Real4_0 _S367 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S368 = steps_2;
    taakit_Real4_0 _S369 = taakit_abs_0(&_S368);
    thread taakit_Real4_0 _S370 = _S367;
    thread taakit_Real4_0 _S371 = _S369;
    half2 _S372 = taakit_dot_0(&_S370, &_S371);
    half2 _S373 = taakit_logarithm_0(_S372);
    half2 _S374 = (&_S302->moments_1)->uncertainty_0;
    half2 _S375 = (&_S302->moments_1)->memory0_0;
    half2 _S376 = (&_S302->moments_1)->memory1_0;
    half2 _S377 = abs((&_S302->moments_1)->memory0_0 - _S311);
    thread taakit_Real4_0 _S378 = _S324;
    taakit_Real4_0 _S379 = taakit_abs_0(&_S378);
    thread taakit_Real4_0 _S380 = _S307;
    thread taakit_Real4_0 _S381 = _S379;
    half2 _S382 = taakit_dot_0(&_S380, &_S381);
    half2 _S383 = taakit_logarithm_0(_S382 * strict_0);
    taakit_Real4_0 _S384 = taakit_clamp_0(&_S302->color_4, &_S301->low_2, &_S301->high_0);
    thread taakit_Real4_0 _S385 = taakit_real4_0(_S384.x_0 - _S320, _S384.y_0 - _S321, _S384.z_0 - _S322, _S384.w_0 - _S323);
    taakit_Real4_0 _S386 = taakit_abs_0(&_S385);
    thread taakit_Real4_0 _S387 = _S307;
    thread taakit_Real4_0 _S388 = _S386;
    half2 _S389 = taakit_dot_0(&_S387, &_S388);
    half2 _S390 = taakit_logarithm_0(_S389 * strict_0);
    half2 _S391 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S392 = saturate(_S311 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S347) + half2(0.0200042724609375h) ));
    half2 _S393 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S394 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S395 = saturate(_S311 + half2(16.0h)  * ((&_S303->stored_0)->level_0 - _S303->level_1));
    half2 _S396 = taakit_logarithm_0(abs((&_S303->stored_0)->speed_0 - _S352));
    thread array<half2, int(31)> _S397;
    _S397[int(0)] = _S345;
    _S397[int(1)] = _S346;
    _S397[int(2)] = _S308;
    _S397[int(3)] = _S348;
    _S397[int(4)] = _S349;
    _S397[int(5)] = _S350;
    _S397[int(6)] = _S351;
    _S397[int(7)] = _S353;
    _S397[int(8)] = _S355;
    _S397[int(9)] = _S356;
    _S397[int(10)] = _S357;
    _S397[int(11)] = _S358;
    _S397[int(12)] = _S359;
    _S397[int(13)] = _S366;
    _S397[int(14)] = _S373;
    _S397[int(15)] = _S374;
    _S397[int(16)] = _S375;
    _S397[int(17)] = _S376;
    _S397[int(18)] = _S377;
    _S397[int(19)] = _S383;
    _S397[int(20)] = _S390;
    _S397[int(21)] = _S391;
    _S397[int(22)] = _S392;
    _S397[int(23)] = _S393;
    _S397[int(24)] = _S394;
    _S397[int(25)] = _S395;
    _S397[int(26)] = _S396;
    _S397[int(27)] = _S304;
    _S397[int(28)] = (&_S302->beside_1)->uncertainty_0;
    _S397[int(29)] = (&_S302->beside_1)->memory0_0;
    _S397[int(30)] = (&_S302->beside_1)->memory1_0;
    taakit_Features_0 _S398 = taakit_Features_x24init_0(&_S397);
    return _S398;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S399;
    (&_S399)->forget_0 = forget_1;
    (&_S399)->sampleWeight_0 = sampleWeight_1;
    (&_S399)->clip_0 = clip_1;
    (&_S399)->follow_0 = follow_1;
    (&_S399)->restore_0 = restore_1;
    (&_S399)->interpolate_0 = interpolate_1;
    (&_S399)->soften_0 = soften_1;
    (&_S399)->target0_0 = target0_1;
    (&_S399)->rate0_0 = rate0_1;
    (&_S399)->target1_0 = target1_1;
    (&_S399)->rate1_0 = rate1_1;
    return _S399;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S400 = half2(0.0897216796875h) ;
    half2 h0_0 = saturate(half2(0.73388671875h)  - half2(0.387451171875h)  * features_1->values_0[int(2)] - half2(1.283203125h)  * features_1->values_0[int(5)] + half2(0.073486328125h)  * features_1->values_0[int(8)] - _S400 * features_1->values_0[int(10)] + _S400 * features_1->values_0[int(12)] + half2(0.10748291015625h)  * features_1->values_0[int(14)] - half2(0.0963134765625h)  * features_1->values_0[int(21)] - half2(0.0960693359375h)  * features_1->values_0[int(24)]);
    half2 h2_0 = saturate(half2(0.31689453125h)  + half2(0.06158447265625h)  * features_1->values_0[int(7)] + half2(0.05303955078125h)  * features_1->values_0[int(8)] - half2(0.1429443359375h)  * features_1->values_0[int(12)] - half2(0.9111328125h)  * features_1->values_0[int(15)] - half2(0.67578125h)  * features_1->values_0[int(17)] - half2(0.1065673828125h)  * features_1->values_0[int(20)]);
    half2 h3_0 = saturate(half2(-0.66455078125h)  - half2(0.164306640625h)  * features_1->values_0[int(0)] - half2(0.1121826171875h)  * features_1->values_0[int(20)]);
    half2 h4_0 = saturate(half2(0.9697265625h)  + half2(0.046478271484375h)  * features_1->values_0[int(12)] + half2(0.078857421875h)  * features_1->values_0[int(14)] - half2(0.08441162109375h)  * features_1->values_0[int(19)] + half2(0.09222412109375h)  * features_1->values_0[int(20)] - half2(0.07183837890625h)  * features_1->values_0[int(23)]);
    half2 h5_0 = saturate(half2(-0.296142578125h)  + half2(0.78173828125h)  * features_1->values_0[int(3)] + half2(0.89013671875h)  * features_1->values_0[int(17)]);
    half2 h6_0 = saturate(half2(0.311279296875h)  - half2(0.85205078125h)  * features_1->values_0[int(3)] - half2(0.0625h)  * features_1->values_0[int(14)] + half2(1.0546875h)  * features_1->values_0[int(17)] - half2(0.09228515625h)  * features_1->values_0[int(19)] + half2(0.08392333984375h)  * features_1->values_0[int(21)] + half2(0.13525390625h)  * features_1->values_0[int(23)]);
    half2 h7_0 = saturate(half2(0.61865234375h)  + half2(0.061279296875h)  * features_1->values_0[int(8)] + half2(0.107421875h)  * features_1->values_0[int(12)] - half2(0.0997314453125h)  * features_1->values_0[int(24)] + half2(0.57470703125h)  * h5_0);
    half2 h8_0 = saturate(half2(0.29541015625h)  + half2(0.0703125h)  * features_1->values_0[int(7)] - half2(0.0242462158203125h)  * features_1->values_0[int(8)] + half2(0.11968994140625h)  * features_1->values_0[int(14)] + half2(0.58056640625h)  * features_1->values_0[int(16)] - half2(0.73828125h)  * features_1->values_0[int(17)] - half2(0.1297607421875h)  * features_1->values_0[int(21)] - half2(0.1895751953125h)  * features_1->values_0[int(23)] + half2(0.18115234375h)  * features_1->values_0[int(24)] + half2(0.83935546875h)  * h3_0);
    half2 h11_0 = saturate(half2(-0.70263671875h)  - half2(0.171875h)  * features_1->values_0[int(11)] + half2(0.1365966796875h)  * features_1->values_0[int(13)] - half2(0.1326904296875h)  * features_1->values_0[int(20)] - half2(0.495361328125h)  * h8_0);
    half2 h12_0 = saturate(half2(0.265869140625h)  + half2(0.055694580078125h)  * features_1->values_0[int(11)] + half2(0.5048828125h)  * features_1->values_0[int(16)] + half2(1.2392578125h)  * features_1->values_0[int(17)] + half2(0.10504150390625h)  * features_1->values_0[int(21)] + half2(0.387939453125h)  * h4_0 - half2(0.544921875h)  * h5_0);
    half2 h15_0 = saturate(half2(-1.10546875h)  - half2(0.03594970703125h)  * features_1->values_0[int(8)] - half2(0.09246826171875h)  * features_1->values_0[int(12)] - half2(0.0985107421875h)  * features_1->values_0[int(13)] + half2(0.2276611328125h)  * features_1->values_0[int(14)] - half2(0.1820068359375h)  * features_1->values_0[int(20)] - half2(0.76025390625h)  * h4_0);
    half2 h18_0 = saturate(half2(0.1273193359375h)  + half2(0.209228515625h)  * features_1->values_0[int(1)] - half2(0.271240234375h)  * features_1->values_0[int(2)] - half2(0.05499267578125h)  * features_1->values_0[int(9)] - half2(0.9794921875h)  * features_1->values_0[int(17)] - half2(0.080078125h)  * features_1->values_0[int(20)] + half2(0.5947265625h)  * h2_0 - half2(0.79296875h)  * saturate(half2(-0.375732421875h)  + half2(0.251708984375h)  * features_1->values_0[int(1)] - half2(0.047210693359375h)  * features_1->values_0[int(7)] + half2(0.82958984375h)  * h0_0) - half2(0.75244140625h)  * h12_0);
    half2 h19_0 = saturate(half2(-0.763671875h)  + half2(0.5029296875h)  * features_1->values_0[int(3)] + half2(0.042877197265625h)  * features_1->values_0[int(9)] - half2(0.1444091796875h)  * features_1->values_0[int(11)] + half2(0.2330322265625h)  * features_1->values_0[int(12)] + half2(1.099609375h)  * features_1->values_0[int(15)] + half2(0.11444091796875h)  * features_1->values_0[int(19)] - half2(0.172607421875h)  * features_1->values_0[int(21)] + half2(0.3916015625h)  * features_1->values_0[int(22)] - half2(0.08367919921875h)  * features_1->values_0[int(23)] + half2(0.642578125h)  * h12_0);
    half2 _S401 = half2(0.285400390625h) ;
    return taakit_Decision_x24init_0(saturate(half2(1.107421875h)  + half2(0.0604248046875h)  * features_1->values_0[int(10)] - half2(0.00193977355957031h)  * features_1->values_0[int(13)] - half2(0.484130859375h)  * features_1->values_0[int(15)] + half2(0.826171875h)  * features_1->values_0[int(17)] + half2(0.0841064453125h)  * features_1->values_0[int(20)] + half2(0.047821044921875h)  * features_1->values_0[int(21)] + half2(0.371826171875h)  * h0_0 - half2(0.34375h)  * h3_0 - half2(0.53271484375h)  * h4_0 + half2(0.26806640625h)  * h6_0 - half2(0.1285400390625h)  * h7_0 + half2(0.59033203125h)  * h8_0 + half2(0)msl" R"msl(.2147216796875h)  * h12_0 - half2(0.45068359375h)  * h19_0 - half2(0.18017578125h)  * saturate(half2(0.493896484375h)  - half2(0.100830078125h)  * features_1->values_0[int(7)] + half2(0.18505859375h)  * features_1->values_0[int(20)] - half2(0.13671875h)  * features_1->values_0[int(23)])), saturate(half2(0.72314453125h)  - half2(0.09063720703125h)  * features_1->values_0[int(1)] - half2(0.50537109375h)  * features_1->values_0[int(3)] + half2(0.09857177734375h)  * features_1->values_0[int(7)] - half2(0.038360595703125h)  * features_1->values_0[int(8)] - half2(0.01837158203125h)  * features_1->values_0[int(10)] + half2(0.2491455078125h)  * features_1->values_0[int(15)] + half2(0.56640625h)  * features_1->values_0[int(16)] + half2(0.91650390625h)  * features_1->values_0[int(17)] + half2(0.0335693359375h)  * features_1->values_0[int(23)] + half2(0.1290283203125h)  * h18_0), saturate(half2(-0.158203125h)  - half2(0.180419921875h)  * features_1->values_0[int(1)] - half2(0.037078857421875h)  * features_1->values_0[int(7)] + half2(0.021484375h)  * features_1->values_0[int(9)] - half2(0.10321044921875h)  * features_1->values_0[int(14)] + half2(1.529296875h)  * features_1->values_0[int(17)] + half2(0.12249755859375h)  * features_1->values_0[int(21)] + half2(0.0777587890625h)  * features_1->values_0[int(23)] + half2(0.67333984375h)  * h8_0), saturate(half2(-0.424072265625h)  + half2(0.1632080078125h)  * features_1->values_0[int(0)] - half2(0.05291748046875h)  * features_1->values_0[int(1)] - half2(0.0367431640625h)  * features_1->values_0[int(9)] + half2(0.07061767578125h)  * features_1->values_0[int(10)] - half2(0.04266357421875h)  * features_1->values_0[int(11)] + half2(0.0198822021484375h)  * features_1->values_0[int(13)] + half2(0.865234375h)  * features_1->values_0[int(16)] + half2(1.015625h)  * features_1->values_0[int(17)] + half2(0.083251953125h)  * features_1->values_0[int(19)] + half2(0.0330810546875h)  * features_1->values_0[int(23)] + half2(0.42138671875h)  * h12_0 + half2(0.379150390625h)  * h15_0 - _S401 * h18_0 - half2(0.2646484375h)  * h19_0), saturate(half2(0.5927734375h)  + half2(0.491943359375h)  * features_1->values_0[int(6)] + half2(0.0307159423828125h)  * features_1->values_0[int(14)] - _S401 * h15_0), saturate(half2(0.81201171875h)  - half2(0.9423828125h)  * features_1->values_0[int(2)] + half2(0.72119140625h)  * features_1->values_0[int(4)]), saturate(half2(0.44091796875h)  - half2(0.235595703125h)  * features_1->values_0[int(0)] - half2(0.529296875h)  * features_1->values_0[int(3)] + half2(0.2451171875h)  * features_1->values_0[int(4)] - half2(0.04498291015625h)  * features_1->values_0[int(14)] + half2(0.2548828125h)  * features_1->values_0[int(15)] + half2(0.047576904296875h)  * features_1->values_0[int(23)] + half2(0.1590576171875h)  * h7_0), saturate(half2(0.301025390625h)  - half2(0.12335205078125h)  * features_1->values_0[int(14)] + half2(0.09088134765625h)  * features_1->values_0[int(23)] - half2(0.491455078125h)  * h11_0 + half2(0.44384765625h)  * saturate(half2(0.1815185546875h)  - half2(0.1322021484375h)  * features_1->values_0[int(1)] + half2(0.55419921875h)  * features_1->values_0[int(17)] + half2(0.1385498046875h)  * features_1->values_0[int(21)] - half2(0.0987548828125h)  * features_1->values_0[int(24)] + half2(0.39013671875h)  * h11_0)), saturate(half2(0.310302734375h) ), saturate(half2(0.5693359375h)  + half2(0.01319122314453125h)  * features_1->values_0[int(3)] + half2(0.421875h)  * features_1->values_0[int(5)] + half2(0.0184783935546875h)  * features_1->values_0[int(7)] + half2(0.05914306640625h)  * features_1->values_0[int(8)] - half2(0.0413818359375h)  * features_1->values_0[int(10)] - half2(0.10906982421875h)  * features_1->values_0[int(12)] - half2(0.63037109375h)  * features_1->values_0[int(16)] + half2(0.23876953125h)  * features_1->values_0[int(17)] - half2(0.1053466796875h)  * features_1->values_0[int(18)] + half2(0.27880859375h)  * h4_0 - half2(0.278564453125h)  * h6_0), saturate(half2(0.03045654296875h)  + half2(0.027801513671875h)  * features_1->values_0[int(9)] - half2(0.06402587890625h)  * features_1->values_0[int(11)] + half2(0.1151123046875h)  * features_1->values_0[int(12)] - half2(0.0621337890625h)  * features_1->values_0[int(14)] + half2(0.5751953125h)  * features_1->values_0[int(15)] - half2(0.191162109375h)  * features_1->values_0[int(16)] - half2(0.11016845703125h)  * features_1->values_0[int(17)] + half2(0.1214599609375h)  * h0_0 + half2(0.463623046875h)  * h2_0));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_6;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S402 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S403 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S404 = _S402;
    thread taakit_Real4_0 _S405 = _S403;
    taakit_Real4_0 _S406 = taakit_x2B_0(&_S404, &_S405);
    taakit_Real4_0 _S407 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S408 = _S406;
    thread taakit_Real4_0 _S409 = _S407;
    taakit_Real4_0 _S410 = taakit_x2B_0(&_S408, &_S409);
    taakit_Real4_0 _S411 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S412 = _S410;
    thread taakit_Real4_0 _S413 = _S411;
    taakit_Real4_0 _S414 = taakit_x2B_0(&_S412, &_S413);
    return _S414;
}

taakit_Blended_0 taakit_blend_0(uint _S415, const taakit_Filters_0 thread* _S416, const taakit_Neighbourhood_0 thread* _S417, const taakit_History_0 thread* _S418, const taakit_Geometry_0 thread* _S419, const taakit_Decision_0 thread* _S420, KernelContext_0 thread* kernelContext_22)
{
    half2 _S421 = half2(1.0h) ;
    half2 held_0 = clamp(_S421 / max((&_S418->moments_1)->uncertainty_0 * (&_S418->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S421, half2(0.0h) , half2(half(kernelContext_22->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S421 - _S420->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S420->forget_0 * (_S420->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S420->sampleWeight_0 * _S420->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S415, 18U))
    {
        weight_1 = weight_0 * ((_S421 - _S419->distrust_0) * fresh_1 / (weight_0 * _S419->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_22->constants_0->leastShare_0)) , half2(1.0h) );
    half2 _S422 = (&_S417->mean_0)->x_0;
    half2 _S423 = (&_S418->color_4)->x_0;
    half2 _S424 = (&_S417->mean_0)->y_0;
    half2 _S425 = (&_S418->color_4)->y_0;
    half2 _S426 = (&_S417->mean_0)->z_0;
    half2 _S427 = (&_S418->color_4)->z_0;
    half2 _S428 = (&_S417->mean_0)->w_0;
    half2 _S429 = (&_S418->color_4)->w_0;
    taakit_Real4_0 _S430 = taakit_real4_0((&_S417->mean_0)->x_0 - (&_S418->color_4)->x_0, (&_S417->mean_0)->y_0 - (&_S418->color_4)->y_0, (&_S417->mean_0)->z_0 - (&_S418->color_4)->z_0, (&_S417->mean_0)->w_0 - (&_S418->color_4)->w_0);
    half2 clip_2 = max(taakit_eased_0(_S420->clip_0), half2(half(kernelContext_22->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S420->follow_0);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_x2A_1(follow_2, &_S431);
    taakit_Real4_0 _S433 = taakit_clamp_0(&_S418->color_4, &_S417->low_2, &_S417->high_0);
    thread taakit_Real4_0 _S434 = taakit_real4_0(_S433.x_0 - _S423, _S433.y_0 - _S425, _S433.z_0 - _S427, _S433.w_0 - _S429);
    taakit_Real4_0 _S435 = taakit_x2A_1(clip_2, &_S434);
    thread taakit_Real4_0 _S436 = _S432;
    thread taakit_Real4_0 _S437 = _S435;
    taakit_Real4_0 _S438 = taakit_x2B_0(&_S436, &_S437);
    half2 _S439 = half2(-1.5h)  * _S420->restore_0;
    thread taakit_Real4_0 _S440 = taakit_real4_0(_S419->blurX_0, _S419->blurX_0, _S419->blurY_0, _S419->blurY_0);
    taakit_Real4_0 _S441 = taakit_x2A_1(_S439, &_S440);
    half2 _S442 = taakit_upscaleOf_0(_S415, kernelContext_22);
    taakit_Real4_0 _S443 = taakit_blurWeights_0(_S416, _S442, _S419);
    thread taakit_Real4_0 _S444 = _S443;
    taakit_Real4_0 _S445 = taakit_x2A_1(follow_2, &_S444);
    taakit_Real4_0 _S446 = taakit_real4_0(_S441.x_0 - _S445.x_0, _S441.y_0 - _S445.y_0, _S441.z_0 - _S445.z_0, _S441.w_0 - _S445.w_0);
    half2 predict_0 = min(_S421 - _S420->interpolate_0, weight_1);
    half2 _S447 = half2(2.0h) ;
    half2 _S448 = _S447 - _S447 * _S420->soften_0;
    thread taakit_Real4_0 _S449 = taakit_real4_0((&_S417->sharp_0)->x_0 - _S422, (&_S417->sharp_0)->y_0 - _S424, (&_S417->sharp_0)->z_0 - _S426, (&_S417->sharp_0)->w_0 - _S428);
    taakit_Real4_0 _S450 = taakit_x2A_1(_S448, &_S449);
    thread taakit_Real4_0 _S451 = _S430;
    thread taakit_Real4_0 _S452 = _S450;
    taakit_Real4_0 _S453 = taakit_x2B_0(&_S451, &_S452);
    thread taakit_Real4_0 _S454 = taakit_real4_0((&_S417->centre_1)->x_0 - (&_S417->sharp_0)->x_0, (&_S417->centre_1)->y_0 - (&_S417->sharp_0)->y_0, (&_S417->centre_1)->z_0 - (&_S417->sharp_0)->z_0, (&_S417->centre_1)->w_0 - (&_S417->sharp_0)->w_0);
    taakit_Real4_0 _S455 = taakit_x2A_1(predict_0, &_S454);
    thread taakit_Real4_0 _S456 = _S453;
    thread taakit_Real4_0 _S457 = _S455;
    taakit_Real4_0 _S458 = taakit_x2B_0(&_S456, &_S457);
    half2 _S459 = - predict_0;
    taakit_Real4_0 _S460 = taakit_predictionWeights_0(_S416, _S419);
    thread taakit_Real4_0 _S461 = _S460;
    taakit_Real4_0 _S462 = taakit_x2A_1(_S459, &_S461);
    half2 _S463 = _S421 - share_2;
    thread taakit_Real4_0 _S464 = _S438;
    taakit_Real4_0 _S465 = taakit_x2A_1(_S463, &_S464);
    thread taakit_Real4_0 _S466 = _S458;
    taakit_Real4_0 _S467 = taakit_x2A_1(share_2, &_S466);
    thread taakit_Real4_0 _S468 = _S465;
    thread taakit_Real4_0 _S469 = _S467;
    taakit_Real4_0 _S470 = taakit_x2B_0(&_S468, &_S469);
    thread taakit_Real4_0 _S471 = _S446;
    taakit_Real4_0 _S472 = taakit_x2A_1(_S463, &_S471);
    thread taakit_Real4_0 _S473 = _S462;
    taakit_Real4_0 _S474 = taakit_x2A_1(share_2, &_S473);
    thread taakit_Real4_0 _S475 = _S472;
    thread taakit_Real4_0 _S476 = _S474;
    taakit_Real4_0 _S477 = taakit_x2B_0(&_S475, &_S476);
    thread taakit_Real4_0 _S478 = _S477;
    taakit_Real4_0 _S479 = taakit_filterSteps_0(_S418, &_S478);
    thread taakit_Real4_0 _S480 = _S470;
    thread taakit_Real4_0 _S481 = _S479;
    taakit_Real4_0 _S482 = taakit_x2B_0(&_S480, &_S481);
    taakit_Real4_0 _S483 = taakit_x2A_1(half2(half(kernelContext_22->constants_0->dither_0 / 1024.0f)) , &_S418->color_4);
    thread taakit_Real4_0 _S484 = _S482;
    thread taakit_Real4_0 _S485 = _S483;
    taakit_Real4_0 _S486 = taakit_x2B_0(&_S484, &_S485);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S487 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S488 = _S486;
    thread taakit_Real4_0 _S489 = _S487;
    taakit_Real4_0 _S490 = taakit_min_0(&_S488, &_S489);
    thread taakit_Real4_0 _S491 = _S490;
    taakit_Real4_0 _S492 = taakit_x2B_0(&_S418->color_4, &_S491);
    taakit_Real4_0 _S493 = taakit_min_0(&_S417->low_2, &_S418->color_4);
    taakit_Real4_0 _S494 = taakit_max_0(&_S417->high_0, &_S418->color_4);
    thread taakit_Real4_0 _S495 = _S492;
    thread taakit_Real4_0 _S496 = _S493;
    thread taakit_Real4_0 _S497 = _S494;
    taakit_Real4_0 _S498 = taakit_clamp_0(&_S495, &_S496, &_S497);
    (&blended_0)->color_6 = _S498;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S421 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S418->moments_1)->translucency_0, _S417->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory0_0 = mix((&_S418->moments_1)->memory0_0, _S420->target0_0, _S420->rate0_0);
    (&(&blended_0)->moments_6)->memory1_0 = mix((&_S418->moments_1)->memory1_0, _S420->target1_0, _S420->rate1_0);
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S421 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S499 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S500;
    if(any(_S499 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S500 = true;
    }
    else
    {
        _S500 = any(_S499 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S500;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S501 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S502 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S502;
    }
    float _S503;
    if(unseen_0)
    {
        _S503 = opacity_0;
    }
    else
    {
        _S503 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S501));
    }
    return _S503;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory0_0, moments_7->memory1_0);
}

float4 taakit_expand_0(bool _S504, float4 _S505, float _S506, KernelContext_0 thread* kernelContext_23)
{
    float white_1 = kernelContext_23->constants_0->white_0;
    float3 c_3 = _S505.xyz * float3(kernelContext_23->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S504)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S507 = float4(c_4, 1.0f);
    float _S508 = _S505.w;
    bool plain_0;
    if((as_type<uint>((_S508 + _S506))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S509 = max(1.0f - _S508, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S509 - _S506);
        float share_3 = mix(1.0f, _S509, saturate(64.0f * alpha_0 / _S509));
        if(!_S504)
        {
            float3 _S510 = float3(share_3) ;
            c_4 = _S510 * taakit_expandAny_0(min(c_3 / _S510, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S511 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S512;
        if(alpha_0 < 0.001953125f)
        {
            _S512 = 0.0f;
        }
        else
        {
            _S512 = alpha_0;
        }
        color_7 = float4(_S511, _S512);
    }
    else
    {
        col)msl" R"msl(or_7 = _S507;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S513, float _S514, float _S515, KernelContext_0 thread* kernelContext_24)
{
    bool visible_0 = (max(taakit_largest_2(_S513.xyz), _S513.w)) > 0.000244140625f;
    bool _S516;
    if(_S514 == 0.0f)
    {
        _S516 = visible_0;
    }
    else
    {
        _S516 = false;
    }
    float nearness_2;
    if(_S516)
    {
        nearness_2 = max(_S515, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S514;
    }
    return (nearness_2 - kernelContext_24->constants_0->depthToNearness_0.y) * kernelContext_24->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S517, const taakit_History_0 thread* _S518, const taakit_Geometry_0 thread* _S519, const taakit_Blended_0 thread* _S520, int _S521, KernelContext_0 thread* kernelContext_25)
{
    float3 motion_6 = clamp(float3(_S519->motion_0[_S521], length(_S519->motion_0[_S521])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S522 = _S519->keep_0[_S521];
    float _S523 = 1.0f - float(_S519->keep_0[_S521]);
    bool _S524 = taakit_overshoots_0(_S517, _S518, _S521);
    float _S525;
    if(_S524)
    {
        _S525 = float(_S520->clipped_0[_S521]);
    }
    else
    {
        _S525 = 0.0f;
    }
    float _S526;
    if(_S522 > 0.0h)
    {
        _S526 = float(_S520->forgotten_0[_S521]);
    }
    else
    {
        _S526 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S523, _S525, _S526), bool3(((kernelContext_25->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S520->share_0[_S521]))) , bool3(((kernelContext_25->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S527, const taakit_Neighbourhood_0 thread* _S528, const taakit_History_0 thread* _S529, const taakit_Geometry_0 thread* _S530, const taakit_Blended_0 thread* _S531, const taakit_Surface_0 thread* _S532, int _S533, KernelContext_0 thread* kernelContext_26)
{
    float4 _S534 = taakit_roundToHalf_0(float4(float((&_S531->color_6)->x_0[_S533]), float((&_S531->color_6)->y_0[_S533]), float((&_S531->color_6)->z_0[_S533]), float((&_S531->color_6)->w_0[_S533])));
    thread float4 color_8 = _S534;
    bool _S535;
    if((_S534.w) > 0.0f)
    {
        _S535 = true;
    }
    else
    {
        _S535 = ((&_S531->moments_6)->translucency_0[_S533]) > 0.0h;
    }
    if(_S535)
    {
        _S535 = true;
    }
    else
    {
        _S535 = (_S528->lowAlpha_0[_S533]) < 1.0h;
    }
    float translucency_4;
    if(_S535)
    {
        float3 brightest_0 = max(float3(float((&_S528->high_0)->x_0[_S533]), float((&_S528->high_0)->y_0[_S533]), float((&_S528->high_0)->z_0[_S533])), float3(float((&_S529->color_4)->x_0[_S533]), float((&_S529->color_4)->y_0[_S533]), float((&_S529->color_4)->z_0[_S533])) / float3(max(1.0f - float((&_S529->color_4)->w_0[_S533]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S536 = 1.0f - color_8.w;
        float _S537 = taakit_opacityOf_0(_S528, _S529, _S531, _S533);
        translucency_4 = _S536 * (1.0f - _S537);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    taakit_Real4_0 _S538 = taakit_texelOf_1(&_S531->moments_6);
    (&resolved_0)->moments_0 = float4(float(_S538.x_0[_S533]), float(_S538.y_0[_S533]), float(_S538.z_0[_S533]), float(_S538.w_0[_S533]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_26->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S539 = taakit_texelOf_0(_S532);
    (&resolved_0)->surface_0 = float4(float(_S539.x_0[_S533]), float(_S539.y_0[_S533]), float(_S539.z_0[_S533]), float(_S539.w_0[_S533]));
    float4 _S540 = taakit_expand_0(taakit_has_0(_S527, 32U), color_8, translucency_4, kernelContext_26);
    (&resolved_0)->output_1 = _S540;
    float _S541 = taakit_compositorDepth_0(_S540, taakit_nearnessOf_0(_S530->centreDepth_0[_S533]), taakit_nearnessOf_0(_S530->nearestDepth_0[_S533]), kernelContext_26);
    (&resolved_0)->depth_1 = _S541;
    if(taakit_has_0(_S527, 64U))
    {
        float4 _S542 = taakit_debugColor_0(_S528, _S529, _S530, _S531, _S533, kernelContext_26);
        (&resolved_0)->output_1 = _S542;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S543, texture2d<float, access::sample> _S544, texture2d<float, access::sample> _S545, texture2d<float, access::sample> _S546, texture2d<float, access::sample> _S547, texture2d<float, access::sample> _S548, packed_float4 device* _S549, sampler _S550, const TileSamples_0 thread* _S551, const array<taakit_Footprint_0, int(2)> thread* _S552, array<taakit_Resolved_0, int(2)> thread* _S553, KernelContext_0 thread* kernelContext_27)
{
    taakit_Filters_0 _S554 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S555 = taakit_reproject_0(_S543, _S544, _S545, _S546, _S547, _S548, _S549, _S550, _S551, _S552, &geometry_2, kernelContext_27);
    taakit_SampledColors_0 _S556 = taakit_sampledColors_0(_S551, _S552, kernelContext_27);
    half2 x_5 = _S556.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S556.offsetX_0, _S556.offsetY_0, _S554.meanWidth_0 + _S554.meanGrowth_0 * (x_5 * x_5), _S554.meanWidth_0 + _S554.meanGrowth_0 * (_S556.offsetY_0 * _S556.offsetY_0));
    half2 _S557 = abs(_S556.offsetX_0);
    half2 _S558 = abs(_S556.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S556.offsetX_0, _S556.offsetY_0, (_S554.sharpSlope_0 + _S554.sharpCurve_0 * _S557) * _S557, (_S554.sharpSlope_0 + _S554.sharpCurve_0 * _S558) * _S558);
    half2 _S559 = half2(1.0h) ;
    half2 _S560 = _S559 - wide_0.x_0 - wide_0.y_0;
    half2 _S561 = _S559 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S559 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S562 = _S556.colors_0[int(4)];
    taakit_Real4_0 _S563 = taakit_withEmptiness_0(&_S562);
    half2 _S564 = _S560 + _S561 - _S559;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2A_1(_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S563;
    taakit_Real4_0 _S568 = taakit_x2A_1(sharpCentre_0, &_S567);
    half2 lowAlpha_2 = abs(_S556.colors_0[int(4)].w_0);
    half2 _S569 = sharpCentre_0 * (_S559 - lowAlpha_2);
    thread taakit_Real4_0 _S570 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S571 = taakit_withEmptiness_0(&_S570);
    thread taakit_Real4_0 _S572 = _S571;
    taakit_Real4_0 _S573 = taakit_x2A_1(wide_0.z_0, &_S572);
    thread taakit_Real4_0 _S574 = _S566;
    thread taakit_Real4_0 _S575 = _S573;
    taakit_Real4_0 _S576 = taakit_x2B_0(&_S574, &_S575);
    thread taakit_Real4_0 _S577 = _S556.colors_0[int(4)];
    thread taakit_Real4_0 _S578 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S579 = taakit_min_0(&_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S556.colors_0[int(4)];
    thread taakit_Real4_0 _S581 = _S556.colors_0[int(1)];
    taakit_Real4_0 _S582 = taakit_max_0(&_S580, &_S581);
    half2 _S583 = abs(_S556.colors_0[int(1)].w_0);
    half2 _S584 = min(lowAlpha_2, _S583);
    thread taakit_Real4_0 _S585 = _S571;
    taakit_Real4_0 _S586 = taakit_x2A_1(narrow_0.z_0, &_S585);
    thread taakit_Real4_0 _S587 = _S568;
    thread taakit_Real4_0 _S588 = _S586;
    taakit_Real4_0 _S589 = taakit_x2B_0(&_S587, &_S588);
    half2 translucency_5 = _S569 + narrow_0.z_0 * (_S559 - _S583);
    thread taakit_Real4_0 _S590 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S591 = taakit_withEmptiness_0(&_S590);
    thread taakit_Real4_0 _S592 = _S591;
    taakit_Real4_0 _S593 = taakit_x2A_1(wide_0.x_0, &_S592);
    thread taakit_Real4_0 _S594 = _S576;
    thread taakit_Real4_0 _S595 = _S593;
    taakit_Real4_0 _S596 = taakit_x2B_0(&_S594, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S599 = taakit_min_0(&_S597, &_S598);
    thread taakit_Real4_0 _S600 = _S582;
    thread taakit_Real4_0 _S601 = _S556.colors_0[int(3)];
    taakit_Real4_0 _S602 = taakit_max_0(&_S600, &_S601);
    half2 _S603 = abs(_S556.colors_0[int(3)].w_0);
    half2 _S604 = min(_S584, _S603);
    thread taakit_Real4_0 _S605 = _S591;
    taakit_Real4_0 _S606 = taakit_x2A_1(narrow_0.x_0, &_S605);
    thread taakit_Real4_0 _S607 = _S589;
    thread taakit_Real4_0 _S608 = _S606;
    taakit_Real4_0 _S609 = taakit_x2B_0(&_S607, &_S608);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S559 - _S603);
    thread taakit_Real4_0 _S610 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S611 = taakit_withEmptiness_0(&_S610);
    thread taakit_Real4_0 _S612 = _S611;
    taakit_Real4_0 _S613 = taakit_x2A_1(wide_0.y_0, &_S612);
    thread taakit_Real4_0 _S614 = _S596;
    thread taakit_Real4_0 _S615 = _S613;
    taakit_Real4_0 _S616 = taakit_x2B_0(&_S614, &_S615);
    thread taakit_Real4_0 _S617 = _S599;
    thread taakit_Real4_0 _S618 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S619 = taakit_min_0(&_S617, &_S618);
    thread taakit_Real4_0 _S620 = _S602;
    thread taakit_Real4_0 _S621 = _S556.colors_0[int(5)];
    taakit_Real4_0 _S622 = taakit_max_0(&_S620, &_S621);
    half2 _S623 = abs(_S556.colors_0[int(5)].w_0);
    half2 _S624 = min(_S604, _S623);
    thread taakit_Real4_0 _S625 = _S611;
    taakit_Real4_0 _S626 = taakit_x2A_1(narrow_0.y_0, &_S625);
    thread taakit_Real4_0 _S627 = _S609;
    thread taakit_Real4_0 _S628 = _S626;
    taakit_Real4_0 _S629 = taakit_x2B_0(&_S627, &_S628);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S559 - _S623);
    thread taakit_Real4_0 _S630 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S631 = taakit_withEmptiness_0(&_S630);
    thread taakit_Real4_0 _S632 = _S631;
    taakit_Real4_0 _S633 = taakit_x2A_1(wide_0.w_0, &_S632);
    thread taakit_Real4_0 _S634 = _S616;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2B_0(&_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S619;
    thread taakit_Real4_0 _S638 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S639 = taakit_min_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S622;
    thread taakit_Real4_0 _S641 = _S556.colors_0[int(7)];
    taakit_Real4_0 _S642 = taakit_max_0(&_S640, &_S641);
    half2 _S643 = abs(_S556.colors_0[int(7)].w_0);
    half2 _S644 = min(_S624, _S643);
    thread taakit_Real4_0 _S645 = _S631;
    taakit_Real4_0 _S646 = taakit_x2A_1(narrow_0.w_0, &_S645);
    thread taakit_Real4_0 _S647 = _S629;
    thread taakit_Real4_0 _S648 = _S646;
    taakit_Real4_0 _S649 = taakit_x2B_0(&_S647, &_S648);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S559 - _S643);
    taakit_Real4_0 _S650 = taakit_real4_0(_S639.x_0, _S639.y_0, _S639.z_0, saturate(- _S642.w_0));
    taakit_Real4_0 _S651 = taakit_real4_0(_S642.x_0, _S642.y_0, _S642.z_0, saturate(- _S639.w_0));
    thread taakit_Real4_0 _S652 = _S563;
    thread taakit_Real4_0 _S653 = _S649;
    thread taakit_Real4_0 _S654 = _S636;
    thread taakit_Real4_0 _S655 = _S650;
    thread taakit_Real4_0 _S656 = _S651;
    taakit_Neighbourhood_0 _S657 = taakit_Neighbourhood_x24init_0(&_S652, &_S653, &_S654, &_S655, &_S656, translucency_8, _S644, _S642.w_0);
    thread taakit_Neighbourhood_0 _S658 = _S657;
    thread taakit_Geometry_0 _S659 = geometry_2;
    taakit_Surface_0 _S660 = taakit_updateSurface_0(&_S658, &_S659, kernelContext_27);
    thread taakit_Filters_0 _S661 = _S554;
    thread taakit_Neighbourhood_0 _S662 = _S657;
    thread taakit_History_0 _S663 = _S555;
    thread taakit_Geometry_0 _S664 = geometry_2;
    taakit_Features_0 _S665 = taakit_describe_0(_S543, &_S661, &_S662, &_S663, &_S664, _S660.mismatch_0, kernelContext_27);
    thread taakit_Features_0 _S666 = _S665;
    taakit_Decision_0 _S667 = taakit_FastNetwork_decide_0(&_S666);
    thread taakit_Filters_0 _S668 = _S554;
    thread taakit_Neighbourhood_0 _S669 = _S657;
    thread taakit_History_0 _S670 = _S555;
    thread taakit_Geometry_0 _S671 = geometry_2;
    thread taakit_Decision_0 _S672 = _S667;
    taakit_Blended_0 _S673 = taakit_blend_0(_S543, &_S668, &_S669, &_S670, &_S671, &_S672, kernelContext_27);
    thread taakit_Neighbourhood_0 _S674 = _S657;
    thread taakit_History_0 _S675 = _S555;
    thread taakit_Geometry_0 _S676 = geometry_2;
    thread taakit_Blended_0 _S677 = _S673;
    thread taakit_Surface_0 _S678 = _S660;
    taakit_Resolved_0 _S679 = taakit_finish_0(_S543, &_S674, &_S675, &_S676, &_S677, &_S678, int(0), kernelContext_27);
    (*_S553)[int(0)] = _S679;
    thread taakit_Neighbourhood_0 _S680 = _S657;
    thread taakit_History_0 _S681 = _S555;
    thread taakit_Geometry_0 _S682 = geometry_2;
    thread taakit_Blended_0 _S683 = _S673;
    thread taakit_Surface_0 _S684 = _S660;
    taakit_Resolved_0 _S685 = taakit_finish_0(_S543, &_S680, &_S681, &_S682, &_S683, &_S684, int(1), kernelContext_27);
    (*_S553)[int(1)] = _S685;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_28)
{
    taakit_resolve_0(features_2, kernelContext_28->velocity_0, kernelContext_28->reactive_0, kernelContext_28->historyColor_0, kernelContext_28->historyMoments_0, kernelContext_28->historyMoments_0, kernelContext_28->previousRateMap_0, kernelContext_28->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_28);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_2, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S686;
    (&_S686)->screen_0 = screen_1;
    (&_S686)->size_0 = size_2;
    (&_S686)->centre_0 = centre_3;
    (&_S686)->offset_0 = offset_1;
    return _S686;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S687 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S688 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S687.x, _S688.x);
    thread taakit_Mapped_0 mapped_1;
    float _S689;
    if((beyond_1.x) < 0.0f)
    {
        _S689 = _S687.z;
    }
    else
    {
        _S689 = _S687.w;
    }
    float _S690;
    if((beyond_1.y) < 0.0f)
    {
        _S690 = _S688.z;
    }
    else
    {
        _S690 = _S688.w;
    }
    float2 _S691 = float2(_S689, _S690);
    (&mapped_1)->slope_0 = _S691;
    (&mapped_1)->position_5 = float2(_S687.y, _S688.y) + beyond_1 * _S691;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S692, packed_float4 device* _S693, int2 _S694, KernelContext_0 thread* kernelContext_29)
{
    float2 _S695 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S694) + _S695, float2(1.0f) , _S694 + kernelContext_29->constants_0->jitterWhole_0, kernelContext_29->constants_0->jitterRest_0);
    if(!taakit_has_0(_S692, 3U))
    {
        return footprint_1;
    }
    float2 _S696 = kernelContext_29->constants_0->jitter_0;
    float2 _S697 = (&footprint_1)->screen_0 * kernelContext_29->constants_0->inputPerOutput_0 + kernelContext_29->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S692, 2U))
    {
       )msl" R"msl( taakit_Mapped_0 _S698 = taakit_mapThrough_1(_S693, kernelContext_29->constants_0->toScreenX_0, kernelContext_29->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S698.position_5;
        (&footprint_1)->size_0 = _S698.slope_0;
        position_8 = taakit_mapThrough_1(_S693, kernelContext_29->constants_0->toPhysicalX_0, kernelContext_29->constants_0->toPhysicalY_0, _S698.position_5 + _S696).position_5;
    }
    else
    {
        position_8 = _S697;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_8 - whole_0 - _S695;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_30)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S699 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, corner_0 + local_0, kernelContext_30);
        return _S699;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_30->tileAxes_0)[local_0.x].x, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_30->tileAxes_0)[local_0.x].y, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_30->tileAxes_0)[local_0.x].z, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_30->tileAxes_0)[local_0.x].w, (*kernelContext_30->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S700;
    (&_S700)->first_1 = first_2;
    (&_S700)->extent_0 = extent_1;
    (&_S700)->corner_1 = corner_2;
    return _S700;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_31)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_31->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_31->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S701;
    if(part_0 == int(3))
    {
        _S701 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S701 = false;
    }
    if(_S701)
    {
        int3 _S702 = int3(min(inputCorner_0 + local_1, kernelContext_31->constants_0->lastInput_0) + kernelContext_31->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_31->velocity_0).read(vec<uint,2>(((_S702)).xy), uint(((_S702)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S703, uint4 _S704, KernelContext_0 thread* kernelContext_32)
{
    float white_2 = kernelContext_32->constants_0->white_0;
    uint3 _S705 = _S704.xyz;
    float3 color_9 = (as_type<float3>((_S705)));
    float3 _S706 = float3(kernelContext_32->constants_0->workingScale_0) ;
    float3 _S707 = _S706 * color_9;
    float3 _S708;
    if(_S703)
    {
        _S708 = float3(white_2) ;
    }
    else
    {
        _S708 = float3(white_2)  + color_9;
    }
    float4 _S709 = float4(_S707 / _S708, 1.0f);
    uint _S710 = taakit_largest_0(_S705);
    float alpha_1;
    if(_S703)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S711;
    if(_S710 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S711 = true;
    }
    else
    {
        _S711 = (_S704.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S711)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S704.x, 65504.0f), taakit_sanitizeBits_0(_S704.y, 65504.0f), taakit_sanitizeBits_0(_S704.z, 65504.0f)) / float3(white_2) ;
        uint _S712 = _S704.w;
        if((_S712 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S712, 1.0f);
        }
        if(_S703)
        {
            _S708 = c_6;
        }
        else
        {
            _S708 = taakit_compressAny_0(c_6);
        }
        float3 _S713 = min(_S706 * _S708, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S713, alpha_1);
    }
    else
    {
        compressed_0 = _S709;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S714, KernelContext_0 thread* kernelContext_33)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S714))) * kernelContext_33->constants_0->depthToNearness_0.x + kernelContext_33->constants_0->depthToNearness_0.y)));
    uint _S715;
    if(((_S714 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S715 = 0U;
    }
    else
    {
        _S715 = nearness_3;
    }
    return _S715;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S716, int2 _S717, uint4 _S718, uint _S719, KernelContext_0 thread* kernelContext_34)
{
    thread taakit_Texel_0 made_0;
    float4 _S720 = taakit_compressBits_0(taakit_has_0(_S716, 32U), _S718, kernelContext_34);
    (&made_0)->color_1 = half4(_S720);
    uint _S721 = taakit_depthToNearnessBits_0(_S719, kernelContext_34);
    (&made_0)->depthKey_0 = (_S721 & 4294966272U) | uint(_S717.x + int(32) * _S717.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_35)
{
    bool _S722;
    int _S723;
    bool _S724;
    int _S725;
    bool _S726;
    int _S727;
    bool _S728;
    if(sharesAxes_0())
    {
        bool _S729 = thread_1 < int(16);
        if(_S729)
        {
            taakit_Footprint_0 _S730 = taakit_locate_0(features_2, kernelContext_35->rateMap_0, corner_4 + int2(thread_1) , kernelContext_35);
            (*kernelContext_35->tileAxes_0)[thread_1] = float4(_S730.screen_0.x, _S730.size_0.x, float(_S730.centre_0.x), _S730.offset_0.x);
            if(_S729)
            {
                (*kernelContext_35->tileAxes_0)[int(16) + thread_1] = float4(_S730.screen_0.y, _S730.size_0.y, float(_S730.centre_0.y), _S730.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S731 = int2(int(0)) ;
    taakit_Footprint_0 _S732 = locateInGroup_0(corner_4, _S731, kernelContext_35);
    int2 _S733 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S732.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S733, _S731);
    int2 _S734 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_35);
    (&tile_0)->corner_1 = _S734;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S735 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_35);
        int2 _S736 = _S735.centre_0 + _S733 - (&tile_0)->first_1;
        int2 _S737 = (&tile_0)->extent_0;
        int _S738;
        if(taakit_has_0(features_2, 2U))
        {
            _S738 = int(4);
        }
        else
        {
            _S738 = int(0);
        }
        (&tile_0)->extent_0 = min(_S736, _S737 + int2(_S738) );
    }
    int _S739 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S740 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S741 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_35);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S731;
    places_0[int(1)] = _S731;
    places_0[int(2)] = _S731;
    places_0[int(3)] = _S731;
    uint4 _S742 = uint4(0U) ;
    thread array<uint4, int(4)> colors_5;
    colors_5[int(0)] = _S742;
    colors_5[int(1)] = _S742;
    colors_5[int(2)] = _S742;
    colors_5[int(3)] = _S742;
    thread array<uint, int(4)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    depths_0[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S743 = thread_1 >= _S739;
                _S722 = _S743;
                if(_S743)
                {
                    break;
                }
                int row_0 = (thread_1 * _S740) >> 16U;
                int2 _S744 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_35);
                places_0[int(0)] = _S744 - (&tile_0)->corner_1;
                int3 _S745 = int3(_S744 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S745)).xy), uint(((_S745)).z))))));
                int3 _S746 = int3(_S744 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S746)).xy), uint(((_S746)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S723 = at_2;
                bool _S747 = at_2 >= _S739;
                _S724 = _S747;
                if(_S747)
                {
                    break;
                }
                int row_1 = (at_2 * _S740) >> 16U;
                int2 _S748 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_35);
                places_0[int(1)] = _S748 - (&tile_0)->corner_1;
                int3 _S749 = int3(_S748 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z))))));
                int3 _S750 = int3(_S748 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S750)).xy), uint(((_S750)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S725 = at_3;
                bool _S751 = at_3 >= _S739;
                _S726 = _S751;
                if(_S751)
                {
                    break;
                }
                int row_2 = (at_3 * _S740) >> 16U;
                int2 _S752 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_35);
                places_0[int(2)] = _S752 - (&tile_0)->corner_1;
                int3 _S753 = int3(_S752 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S753)).xy), uint(((_S753)).z))))));
                int3 _S754 = int3(_S752 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S754)).xy), uint(((_S754)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S727 = at_4;
                bool _S755 = at_4 >= _S739;
                _S728 = _S755;
                if(_S755)
                {
                    break;
                }
                int row_3 = (at_4 * _S740) >> 16U;
                int2 _S756 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_35);
                places_0[int(3)] = _S756 - (&tile_0)->corner_1;
                int3 _S757 = int3(_S756 + kernelContext_35->constants_0->colorOrigin_0, int(0));
                colors_5[int(3)] = (as_type<uint4>((((kernelContext_35->color_0).read(vec<uint,2>(((_S757)).xy), uint(((_S757)).z))))));
                int3 _S758 = int3(_S756 + kernelContext_35->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_35->depth_0).read(vec<uint,2>(((_S758)).xy), uint(((_S758)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S722)
                {
                    break;
                }
                taakit_Texel_0 _S759 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[thread_1] = _S759.color_1;
                (*kernelContext_35->tileDepthKey_0)[thread_1] = _S759.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S724)
                {
                    break;
                }
                taakit_Texel_0 _S760 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S723] = _S760.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S723] = _S760.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S726)
                {
                    break;
                }
                taakit_Texel_0 _S761 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S725] = _S761.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S725] = _S761.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S728)
                {
                    break;
                }
                taakit_Texel_0 _S762 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_5[int(3)], depths_0[int(3)], kernelContext_35);
                (*kernelContext_35->tileColor_0)[_S727] = _S762.color_1;
                (*kernelContext_35->tileDepthKey_0)[_S727] = _S762.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S741 == 2143363909U)
    {
        (*kernelContext_35->tileDepthKey_0)[int(484)] = _S741;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_3)
{
    thread TileSamples_0 _S763;
    (&_S763)->starts_0 = *starts_1;
    (&_S763)->stride_0 = stride_1;
    (&_S763)->first_0 = first_3;
    return _S763;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S764 = this_5->extent_0;
    int _S765 = this_5->extent_0.x;
    thread array<int, int(2)> _S766;
    _S766[int(0)] = int(0);
    _S766[int(1)] = int(0);
    TileSamples_0 _S767 = TileSamples_x24init_0(&_S766, _S765, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S767;
    int2 _S768 = int2(int(1)) ;
    int2 _S769 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S768 - this_5->first_1;
    bool _S770 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S770)
    {
        place_3 = )msl" R"msl(clamp(place_2, int2(int(0)) , _S764 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S765 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S768 - _S769;
    if(_S770)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S764 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S765 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_36)
{
    bool _S771;
    if((texel_3.x) < (kernelContext_36->constants_0->outputSize_0.x))
    {
        _S771 = (texel_3.y) < (kernelContext_36->constants_0->outputSize_0.y);
    }
    else
    {
        _S771 = false;
    }
    return _S771;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_37)
{
    bool _S772 = inOutput_0(texel_4, kernelContext_37);
    if(!_S772)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_37->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_37->constants_0->outputOrigin_0));
    }
    uint2 _S773 = uint2(texel_4);
    kernelContext_37->nextColor_0.write(resolved_2->color_3,_S773);
    kernelContext_37->nextMoments_0.write(resolved_2->moments_0,_S773);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_38;
    (&kernelContext_38)->constants_0 = constants_1;
    (&kernelContext_38)->rateMap_0 = rateMap_1;
    (&kernelContext_38)->historyColor_0 = historyColor_1;
    (&kernelContext_38)->historyMoments_0 = historyMoments_1;
    (&kernelContext_38)->velocity_0 = velocity_1;
    (&kernelContext_38)->color_0 = color_10;
    (&kernelContext_38)->depth_0 = depth_2;
    (&kernelContext_38)->reactive_0 = reactive_2;
    (&kernelContext_38)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_38)->linearSampler_0 = linearSampler_1;
    (&kernelContext_38)->output_0 = output_2;
    (&kernelContext_38)->nextColor_0 = nextColor_1;
    (&kernelContext_38)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_38)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_38)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_38)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S774 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_38);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S775 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S776 = locateInGroup_0(corner_5, _S775, &kernelContext_38);
    footprints_3[int(0)] = _S776;
    int2 _S777 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S778 = locateInGroup_0(corner_5, _S777, &kernelContext_38);
    footprints_3[int(1)] = _S778;
    thread Tile_0 _S779 = _S774;
    thread array<taakit_Footprint_0, int(2)> _S780 = footprints_3;
    TileSamples_0 _S781 = Tile_samplesAt_0(&_S779, &_S780);
    thread TileSamples_0 _S782 = _S781;
    thread array<taakit_Footprint_0, int(2)> _S783 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S782, &_S783, &resolved_3, &kernelContext_38);
    int2 _S784 = corner_5 + _S775;
    thread taakit_Resolved_0 _S785 = resolved_3[int(0)];
    store_0(_S784, &_S785, &kernelContext_38);
    int2 _S786 = corner_5 + _S777;
    thread taakit_Resolved_0 _S787 = resolved_3[int(1)];
    store_0(_S786, &_S787, &kernelContext_38);
    return;
}

)msl";

inline constexpr const char* mslVertex = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct vertexOutput_0
{
    float4 output_0 [[position]];
};

[[vertex]] vertexOutput_0 vertexMain(uint index_0 [[vertex_id]])
{
    float _S1;
    if(index_0 == 1U)
    {
        _S1 = 3.0f;
    }
    else
    {
        _S1 = -1.0f;
    }
    float _S2;
    if(index_0 == 2U)
    {
        _S2 = 3.0f;
    }
    else
    {
        _S2 = -1.0f;
    }
    vertexOutput_0 _S3 = { float4(_S1, _S2, 0.0f, 1.0f) };
    return _S3;
}

)msl";

inline constexpr const char* mslModules[][3] = {
    {mslQualityCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastCompute, mslFastFragment, mslFastFragmentWithDepth},
    {mslPresentCompute, mslPresentFragment, mslPresentFragmentWithDepth},
    {mslNearestSampleCompute, mslNearestSampleFragment, ""},
    {mslQualityFoveatedCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastFoveatedCompute, mslFastFragment, mslFastFragmentWithDepth},
};

inline constexpr const char* libraryQualityCompute = "taakitQualityCompute_442389a1";
inline constexpr const char* libraryQualityFragment = "taakitQualityFragment_442389a1";
inline constexpr const char* libraryQualityFragmentWithDepth = "taakitQualityFragmentWithDepth_442389a1";
inline constexpr const char* libraryFastCompute = "taakitFastCompute_442389a1";
inline constexpr const char* libraryFastFragment = "taakitFastFragment_442389a1";
inline constexpr const char* libraryFastFragmentWithDepth = "taakitFastFragmentWithDepth_442389a1";
inline constexpr const char* libraryPresentCompute = "taakitPresentCompute_442389a1";
inline constexpr const char* libraryPresentFragment = "taakitPresentFragment_442389a1";
inline constexpr const char* libraryPresentFragmentWithDepth = "taakitPresentFragmentWithDepth_442389a1";
inline constexpr const char* libraryNearestSampleCompute = "taakitNearestSampleCompute_442389a1";
inline constexpr const char* libraryNearestSampleFragment = "taakitNearestSampleFragment_442389a1";
inline constexpr const char* libraryQualityFoveatedCompute = "taakitQualityFoveatedCompute_442389a1";
inline constexpr const char* libraryFastFoveatedCompute = "taakitFastFoveatedCompute_442389a1";
inline constexpr const char* libraryVertex = "taakitVertex_442389a1";
inline constexpr const char* libraryModules[][3] = {
    {libraryQualityCompute, libraryQualityFragment, libraryQualityFragmentWithDepth},
    {libraryFastCompute, libraryFastFragment, libraryFastFragmentWithDepth},
    {libraryPresentCompute, libraryPresentFragment, libraryPresentFragmentWithDepth},
    {libraryNearestSampleCompute, libraryNearestSampleFragment, ""},
    {libraryQualityFoveatedCompute, libraryQualityFragment, libraryQualityFragmentWithDepth},
    {libraryFastFoveatedCompute, libraryFastFragment, libraryFastFragmentWithDepth},
};

}  // namespace taakit::generated

#ifdef __clang__
#pragma clang diagnostic pop
#endif
// NOLINTEND
