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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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

uint taakit_nearestDepth_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint _S7 = max(_S5.depthKey_0, _S6.depthKey_0);
    taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    uint _S9 = max(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    uint _S11 = max(_S9, _S10.depthKey_0);
    taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    uint _S13 = max(_S11, _S12.depthKey_0);
    taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint _S15 = max(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    uint _S17 = max(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S18 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    uint _S19 = max(_S17, _S18.depthKey_0);
    taakit_Texel_0 _S20 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    uint _S21 = max(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S22 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    uint _S23 = max(_S21, _S22.depthKey_0);
    uint _S24;
    if(_S23 <= (_S5.depthKey_0 + 8192U))
    {
        _S24 = _S5.depthKey_0;
    }
    else
    {
        _S24 = _S23;
    }
    return _S24;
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
    thread taakit_SampledColors_0 _S25;
    (&_S25)->colors_0 = *colors_1;
    (&_S25)->offsetX_0 = offsetX_1;
    (&_S25)->offsetY_0 = offsetY_1;
    return _S25;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S26 = half2(0.0h) ;
    taakit_Real4_0 _S27 = { _S26, _S26, _S26, _S26 };
    thread array<taakit_Real4_0, int(9)> _S28;
    _S28[int(0)] = _S27;
    _S28[int(1)] = _S27;
    _S28[int(2)] = _S27;
    _S28[int(3)] = _S27;
    _S28[int(4)] = _S27;
    _S28[int(5)] = _S27;
    _S28[int(6)] = _S27;
    _S28[int(7)] = _S27;
    _S28[int(8)] = _S27;
    taakit_SampledColors_0 _S29 = taakit_SampledColors_x24init_0(&_S28, _S26, _S26);
    thread taakit_SampledColors_0 sampled_0 = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S38;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S39 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S39.x_0;
    (&sampled_0)->offsetY_0 = _S39.y_0;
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
    thread taakit_Filters_0 _S40;
    (&_S40)->meanWidth_0 = meanWidth_1;
    (&_S40)->meanGrowth_0 = meanGrowth_1;
    (&_S40)->sharpSlope_0 = sharpSlope_1;
    (&_S40)->sharpCurve_0 = sharpCurve_1;
    (&_S40)->curvature_0 = curvature_1;
    (&_S40)->blurWidth_0 = blurWidth_1;
    (&_S40)->blurGrowth_0 = blurGrowth_1;
    return _S40;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    half2 _S41 = half2(0.0h) ;
    return taakit_Filters_x24init_0(_S41, _S41, _S41, _S41, _S41, _S41, _S41);
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 pace_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_0;
    half2 level_1;
    half2 reach_0;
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
    half2 memory_0;
    half2 absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 pace_1, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S42;
    (&_S42)->level_0 = level_2;
    (&_S42)->pace_0 = pace_1;
    (&_S42)->checkpoint_0 = checkpoint_1;
    (&_S42)->mismatch_0 = mismatch_1;
    return _S42;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_1, half2 level_3, half2 reach_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S43;
    (&_S43)->offsetX_2 = offsetX_3;
    (&_S43)->offsetY_2 = offsetY_3;
    (&_S43)->blurX_0 = blurX_1;
    (&_S43)->blurY_0 = blurY_1;
    (&_S43)->speed_0 = speed_1;
    (&_S43)->level_1 = level_3;
    (&_S43)->reach_0 = reach_1;
    (&_S43)->keep_0 = keep_1;
    (&_S43)->distrust_0 = distrust_1;
    (&_S43)->stored_0 = *stored_1;
    (&_S43)->motion_0 = *motion_1;
    (&_S43)->position_0 = *position_1;
    (&_S43)->centreDepth_0 = *centreDepth_1;
    (&_S43)->nearestDepth_0 = *nearestDepth_1;
    return _S43;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S44;
    (&_S44)->colors_2 = *colors_3;
    (&_S44)->moments_2 = moments_3;
    (&_S44)->beside_2 = beside_3;
    (&_S44)->surface_1 = surface_2;
    (&_S44)->place_0 = place_1;
    (&_S44)->measures_0 = measures_1;
    (&_S44)->motion_2 = motion_3;
    (&_S44)->position_2 = position_3;
    (&_S44)->nearest_0 = nearest_1;
    return _S44;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S45, float _S46, KernelContext_0 thread* kernelContext_4)
{
    float _S47;
    if(_S46 == 0.0f)
    {
        _S47 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S45, 1.0f));
    }
    else
    {
        _S47 = _S46;
    }
    return float4(_S45, _S47, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S48, float _S49, KernelContext_0 thread* kernelContext_5)
{
    float4 _S50 = taakit_pointAt_0(_S48, _S49, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S50);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S50), dot(kernelContext_5->constants_0->motionY_0, _S50)) - _S48 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S51, texture2d<float, access::sample> _S52, float2 _S53, int2 _S54, uint _S55, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S55);
    float2 _S56 = taakit_cameraMotion_0(_S53, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S51, 4U))
    {
        return _S56;
    }
    int3 _S57 = int3(_S54 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S55), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S52).read(vec<uint,2>(((_S57)).xy), uint(((_S57)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S51, 8U))
    {
        return written_0;
    }
    uint _S58 = bits_0.x;
    bool sentinel_0;
    if((_S58 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S58))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S56, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S56 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S59;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S59 = float2(1.0e+06f) ;
    }
    else
    {
        _S59 = motion_4;
    }
    return _S59;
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
    float4 _S60 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S61 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S60.x, _S61.x);
    thread taakit_Mapped_0 mapped_0;
    float _S62;
    if((beyond_0.x) < 0.0f)
    {
        _S62 = _S60.z;
    }
    )msl" R"msl(else
    {
        _S62 = _S60.w;
    }
    float _S63;
    if((beyond_0.y) < 0.0f)
    {
        _S63 = _S61.z;
    }
    else
    {
        _S63 = _S61.w;
    }
    float2 _S64 = float2(_S62, _S63);
    (&mapped_0)->slope_0 = _S64;
    (&mapped_0)->position_5 = float2(_S60.y, _S61.y) + beyond_0 * _S64;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S65, packed_float4 device* _S66, const taakit_Footprint_0 thread* _S67, float2 _S68, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S67->screen_0 + _S68;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S65, 2U))
    {
        taakit_Mapped_0 _S69 = taakit_mapThrough_0(_S66, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S69.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S67->size_0;
        (&source_0)->position_4 = _S69.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S70, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S70, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S71, texture2d<float, access::sample> _S72, texture2d<float, access::sample> _S73, texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, packed_float4 device* _S76, sampler _S77, float2 _S78, array<float4, int(5)> thread* _S79, KernelContext_0 thread* kernelContext_9)
{
    float2 _S80 = float2(1.0f) ;
    float2 before_0 = max(_S78 - _S80, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S78 + _S80, kernelContext_9->constants_0->lastHistory_0);
    float _S81 = _S78.y;
    float2 _S82 = float2(before_0.x, _S81);
    float2 _S83 = float2(after_0.x, _S81);
    float _S84 = _S78.x;
    float2 _S85 = float2(_S84, before_0.y);
    float2 _S86 = float2(_S84, after_0.y);
    float2 _S87 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S88 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S73).sample((_S77), (_S78 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S89 = max(uint4(int4(int(0)) ), bits_3);
    (*_S79)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S73).sample((_S77), (_S82 * _S87 + _S88), level((0.0f)))))));
    uint4 _S90 = max(_S89, bits_4);
    (*_S79)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S73).sample((_S77), (_S83 * _S87 + _S88), level((0.0f)))))));
    uint4 _S91 = max(_S90, bits_5);
    (*_S79)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S73).sample((_S77), (_S85 * _S87 + _S88), level((0.0f)))))));
    uint4 _S92 = max(_S91, bits_6);
    (*_S79)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S73).sample((_S77), (_S86 * _S87 + _S88), level((0.0f)))))));
    uint4 most_0 = max(_S92, bits_7);
    (*_S79)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S93, texture2d<float, access::sample> _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, packed_float4 device* _S98, sampler _S99, texture2d<float, access::sample> _S100, float2 _S101, KernelContext_0 thread* kernelContext_10)
{
    return ((_S100).sample((_S99), (_S101 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S102, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S102, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S103;
    if(bits_8 > 2139095040U)
    {
        _S103 = 0U;
    }
    else
    {
        _S103 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S103)));
}

float taakit_levelOf_0(uint _S104, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S104);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S105, texture2d<float, access::sample> _S106, texture2d<float, access::sample> _S107, texture2d<float, access::sample> _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, packed_float4 device* _S111, sampler _S112, const taakit_Footprint_0 thread* _S113, uint _S114, int2 _S115, KernelContext_0 thread* kernelContext_13)
{
    float4 _S116 = float4(0.0f) ;
    float2 _S117 = float2(0.0f) ;
    thread array<float4, int(5)> _S118;
    _S118[int(0)] = _S116;
    _S118[int(1)] = _S116;
    _S118[int(2)] = _S116;
    _S118[int(3)] = _S116;
    _S118[int(4)] = _S116;
    taakit_Fetched_0 _S119 = taakit_Fetched_x24init_0(&_S118, _S116, _S116, _S116, _S116, _S116, _S117, _S117, 0U);
    thread taakit_Fetched_0 fetched_0 = _S119;
    (&fetched_0)->nearest_0 = _S114;
    float2 _S120 = taakit_findMotion_0(_S105, _S106, _S113->screen_0, _S115, _S114, kernelContext_13);
    float2 _S121 = taakit_tame_0(_S120);
    (&fetched_0)->motion_2 = _S121;
    taakit_Source_0 _S122 = taakit_locateInHistory_0(_S105, _S111, _S113, _S121, kernelContext_13);
    float2 _S123 = taakit_clampToHistory_0(_S122.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S123;
    bool _S124 = taakit_fetchColors_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S123, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S125 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S109, _S123, kernelContext_13);
    (&fetched_0)->moments_2 = _S125;
    float2 _S126 = taakit_clampToHistory_0(_S123 + kernelContext_13->constants_0->beside_0, kernelContext_13);
    float4 _S127 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S109, _S126, kernelContext_13);
    (&fetched_0)->beside_2 = _S127;
    float4 _S128 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S110, _S123, kernelContext_13);
    (&fetched_0)->surface_1 = _S128;
    float keep_2;
    if((_S122.inside_0) & _S124)
    {
        keep_2 = _S122.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S105, 16U))
    {
        int2 _S129 = taakit_clampToInput_0(_S113->centre_0, kernelContext_13);
        int3 _S130 = int3(_S129 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S107).read(vec<uint,2>(((_S130)).xy), uint(((_S130)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S105, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S113->offset_0 * scale_0, _S123 - floor(_S123));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S113->size_0);
    float _S131 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S132 = taakit_levelOf_0(_S114, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S131, _S132, keep_2, 0.0f);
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

bool2 taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_0)
{
    return ((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) );
}

half2 taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_1)
{
    return saturate(geometry_1->speed_0 + half2(0.2509765625h) );
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_2)
{
    bool2 _S133 = taakit_hasReceded_0(geometry_2);
    half2 _S134 = (&geometry_2->stored_0)->pace_0;
    half2 _S135 = taakit_paceOf_0(geometry_2);
    return _S133 && ((abs(_S134 - _S135)) > (half2(0.15625h) ));
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S136;
    int _S137;
    if(chosen_0[int(0)])
    {
        _S137 = int(65535);
    }
    else
    {
        _S137 = int(0);
    }
    uint _S138 = uint(_S137);
    uint _S139;
    if(chosen_0[int(1)])
    {
        _S139 = 4294901760U;
    }
    else
    {
        _S139 = 0U;
    }
    uint _S140 = _S138 | _S139;
    (&_S136)->bits_9 = _S140;
    return _S136;
}

half2 taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S141 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S141 & 65535U)), as_type<half>(ushort((_S141 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S142 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S142, c_0 > (float3(0.8888888955116272f) ))) / (_S142 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S143 = float3(1.0f) ;
    float3 _S144 = float3(9.0f) ;
    return low_1 / (_S143 + low_1) + select(float3(0.0f) , log((_S143 + c_1) / _S144) / _S144, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S145, float4 _S146, KernelContext_0 thread* kernelContext_15)
{
    float3 _S147 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S146.xyz * _S147 / float3(max(1.0f - _S146.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S145)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S147 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S148, array<taakit_Real4_0, int(5)> thread* _S149, KernelContext_0 thread* kernelContext_16)
{
    bool _S150 = taakit_has_0(_S148, 32U);
    float3 _S151 = taakit_exposureGain_0(_S150, float4(float((*_S149)[int(0)].x_0[int(0)]), float((*_S149)[int(0)].y_0[int(0)]), float((*_S149)[int(0)].z_0[int(0)]), float((*_S149)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S152 = float3(65504.0f) ;
    float4 _S153 = float4(min(_S151, _S152), 1.0f);
    gains_0[int(0)] = _S153;
    float3 _S154 = taakit_exposureGain_0(_S150, float4(float((*_S149)[int(0)].x_0[int(1)]), float((*_S149)[int(0)].y_0[int(1)]), float((*_S149)[int(0)].z_0[int(1)]), float((*_S149)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S155 = float4(min(_S154, _S152), 1.0f);
    gains_0[int(1)] = _S155;
    half4 a_2 = half4(_S153);
    half4 b_2 = half4(_S155);
    taakit_Real4_0 _S156 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S157 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S158 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(0)])->x_0, _S156.y_0 * (&(*_S149)[int(0)])->y_0, _S156.z_0 * (&(*_S149)[int(0)])->z_0, (&(*_S149)[int(0)])->w_0);
    thread taakit_Real4_0 _S159 = _S157;
    taakit_Real4_0 _S160 = taakit_min_0(&_S158, &_S159);
    (*_S149)[int(0)] = _S160;
    thread taakit_Real4_0 _S161 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(1)])->x_0, _S156.y_0 * (&(*_S149)[int(1)])->y_0, _S156.z_0 * (&(*_S149)[int(1)])->z_0, (&(*_S149)[int(1)])->w_0);
    thread taakit_Real4_0 _S162 = _S157;
    taakit_Real4_0 _S163 = taakit_min_0(&_S161, &_S162);
    (*_S149)[int(1)] = _S163;
    thread taakit_Real4_0 _S164 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(2)])->x_0, _S156.y_0 * (&(*_S149)[int(2)])->y_0, _S156.z_0 * (&(*_S149)[int(2)])->z_0, (&(*_S149)[int(2)])->w_0);
    thread taakit_Real4_0 _S165 = _S157;
    taakit_Real4_0 _S166 = taakit_min_0(&_S164, &_S165);
    (*_S149)[int(2)] = _S166;
    thread taakit_Real4_0 _S167 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(3)])->x_0, _S156.y_0 * (&(*_S149)[int(3)])->y_0, _S156.z_0 * (&(*_S149)[int(3)])->z_0, (&(*_S149)[int(3)])->w_0);
    thread taakit_Real4_0 _S168 = _S157;
    taakit_Real4_0 _S169 = taakit_min_0(&_S167, &_S168);
    (*_S149)[int(3)] = _S169;
    thread taakit_Real4_0 _S170 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(4)])->x_0, _S156.y_0 * (&(*_S149)[int(4)])->y_0, _S156.z_0 * (&(*_S149)[int(4)])->z_0, (&(*_S149)[int(4)])->w_0);
    thread taakit_Real4_0 _S171 = _S157;
    taakit_Real4_0 _S172 = taakit_min_0(&_S170, &_S171);
    (*_S149)[int(4)] = _S172;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S173 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S174 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S175 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S176 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S173, _S174, _S175, _S176);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory_1, half2 absence_1)
{
    thread taakit_Moments_0 _S177;
    (&_S177)->uncertainty_0 = uncertainty_1;
    (&_S177)->translucency_0 = translucency_1;
    (&_S177)->memory_0 = memory_1;
    (&_S177)->absence_0 = absence_1;
    return _S177;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread)msl" R"msl(* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S178;
    (&_S178)->color_4 = *color_5;
    (&_S178)->steps_0 = *steps_1;
    (&_S178)->moments_1 = *moments_4;
    (&_S178)->beside_1 = *beside_4;
    return _S178;
}

taakit_History_0 taakit_reproject_0(uint _S179, texture2d<float, access::sample> _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, texture2d<float, access::sample> _S183, texture2d<float, access::sample> _S184, packed_float4 device* _S185, sampler _S186, const TileSamples_0 thread* _S187, const array<taakit_Footprint_0, int(2)> thread* _S188, taakit_Geometry_0 thread* _S189, KernelContext_0 thread* kernelContext_17)
{
    half2 _S190 = half2(0.0h) ;
    float2 _S191 = float2(0.0f) ;
    thread taakit_Surface_0 _S192 = taakit_Surface_x24init_0(_S190, _S190, _S190, _S190);
    thread array<float2, int(2)> _S193;
    _S193[int(0)] = _S191;
    _S193[int(1)] = _S191;
    thread array<float2, int(2)> _S194;
    _S194[int(0)] = _S191;
    _S194[int(1)] = _S191;
    thread array<uint, int(2)> _S195;
    _S195[int(0)] = 0U;
    _S195[int(1)] = 0U;
    thread array<uint, int(2)> _S196;
    _S196[int(0)] = 0U;
    _S196[int(1)] = 0U;
    taakit_Geometry_0 _S197 = taakit_Geometry_x24init_0(_S190, _S190, _S190, _S190, _S190, _S190, _S190, _S190, _S190, &_S192, &_S193, &_S194, &_S195, &_S196);
    *_S189 = _S197;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint _S198 = taakit_nearestDepth_0(_S187, int(0), kernelContext_17);
    int2 _S199 = TileSamples_corner_0(_S187);
    taakit_Fetched_0 _S200 = taakit_fetch_0(_S179, _S180, _S181, _S182, _S183, _S184, _S185, _S186, &(*_S188)[int(0)], _S198, _S199, kernelContext_17);
    each_0[int(0)] = _S200;
    _S189->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S189->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S201 = TileSamples_texel_1(_S187, int(0), int(4), kernelContext_17);
    _S189->centreDepth_0[int(0)] = _S201.depthKey_0;
    _S189->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint _S202 = taakit_nearestDepth_0(_S187, int(1), kernelContext_17);
    taakit_Fetched_0 _S203 = taakit_fetch_0(_S179, _S180, _S181, _S182, _S183, _S184, _S185, _S186, &(*_S188)[int(1)], _S202, _S199, kernelContext_17);
    each_0[int(1)] = _S203;
    _S189->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S189->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S204 = TileSamples_texel_1(_S187, int(1), int(4), kernelContext_17);
    _S189->centreDepth_0[int(1)] = _S204.depthKey_0;
    _S189->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S205 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S206 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S189->offsetX_2 = _S205.x_0;
    _S189->offsetY_2 = _S205.y_0;
    half2 _S207 = _S205.z_0;
    _S189->blurX_0 = _S205.z_0 - _S207 * _S207;
    half2 _S208 = _S205.w_0;
    _S189->blurY_0 = _S205.w_0 - _S208 * _S208;
    _S189->speed_0 = _S206.x_0;
    _S189->level_1 = _S206.y_0;
    _S189->keep_0 = _S206.z_0;
    if(taakit_has_0(_S179, 1U))
    {
        _S189->reach_0 = saturate(half2(5.0h)  * max(abs(_S205.x_0), abs(_S205.y_0)) - half2(2.0h) );
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S209 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S210 = taakit_surfaceOf_0(&_S209);
    _S189->stored_0 = _S210;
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
    taakit_Real4_0 _S211 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S212 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    bool2 _S213 = (_S189->keep_0) == (half2(0.0h) );
    thread taakit_Geometry_0 _S214 = *_S189;
    bool2 _S215 = taakit_isUncovered_0(&_S214);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S213 || _S215);
    if(taakit_has_0(_S179, 18U))
    {
        half2 _S216 = half2(1.0h)  - _S189->keep_0;
        thread taakit_Choice_0 _S217 = dropped_0;
        half2 _S218 = taakit_Choice_choose_0(&_S217, _S190, _S216);
        _S189->distrust_0 = _S218;
    }
    uint _S219 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S219 != 0U))
        {
            taakit_expose_0(_S179, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S220 = taakit_colorAt_0(_S187, int(4), kernelContext_17);
        thread taakit_Real4_0 _S221 = _S220;
        taakit_Real4_0 _S222 = taakit_withEmptiness_0(&_S221);
        half2 _S223 = half2(1.0h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S223, _S190, half2(0.5h) , _S190);
        thread taakit_Choice_0 _S224 = dropped_0;
        thread taakit_Real4_0 _S225 = _S222;
        thread taakit_Real4_0 _S226 = colors_4[int(0)];
        taakit_Real4_0 _S227 = taakit_Choice_choose_1(&_S224, &_S225, &_S226);
        colors_4[int(0)] = _S227;
        thread taakit_Choice_0 _S228 = dropped_0;
        thread taakit_Real4_0 _S229 = _S222;
        thread taakit_Real4_0 _S230 = colors_4[int(1)];
        taakit_Real4_0 _S231 = taakit_Choice_choose_1(&_S228, &_S229, &_S230);
        colors_4[int(1)] = _S231;
        thread taakit_Choice_0 _S232 = dropped_0;
        thread taakit_Real4_0 _S233 = _S222;
        thread taakit_Real4_0 _S234 = colors_4[int(2)];
        taakit_Real4_0 _S235 = taakit_Choice_choose_1(&_S232, &_S233, &_S234);
        colors_4[int(2)] = _S235;
        thread taakit_Choice_0 _S236 = dropped_0;
        thread taakit_Real4_0 _S237 = _S222;
        thread taakit_Real4_0 _S238 = colors_4[int(3)];
        taakit_Real4_0 _S239 = taakit_Choice_choose_1(&_S236, &_S237, &_S238);
        colors_4[int(3)] = _S239;
        thread taakit_Choice_0 _S240 = dropped_0;
        thread taakit_Real4_0 _S241 = _S222;
        thread taakit_Real4_0 _S242 = colors_4[int(4)];
        taakit_Real4_0 _S243 = taakit_Choice_choose_1(&_S240, &_S241, &_S242);
        colors_4[int(4)] = _S243;
        thread taakit_Choice_0 _S244 = dropped_0;
        thread taakit_Real4_0 _S245 = fresh_0;
        thread taakit_Real4_0 _S246 = _S211;
        taakit_Real4_0 _S247 = taakit_Choice_choose_1(&_S244, &_S245, &_S246);
        thread taakit_Choice_0 _S248 = dropped_0;
        thread taakit_Real4_0 _S249 = fresh_0;
        thread taakit_Real4_0 _S250 = _S212;
        taakit_Real4_0 _S251 = taakit_Choice_choose_1(&_S248, &_S249, &_S250);
        thread taakit_Geometry_0 _S252 = *_S189;
        half2 _S253 = taakit_paceOf_0(&_S252);
        taakit_Real4_0 _S254 = taakit_real4_0(_S189->level_1, _S253, _S190, _S223);
        thread taakit_Surface_0 _S255 = _S189->stored_0;
        taakit_Real4_0 _S256 = taakit_texelOf_0(&_S255);
        thread taakit_Choice_0 _S257 = dropped_0;
        thread taakit_Real4_0 _S258 = _S254;
        thread taakit_Real4_0 _S259 = _S256;
        taakit_Real4_0 _S260 = taakit_Choice_choose_1(&_S257, &_S258, &_S259);
        thread taakit_Real4_0 _S261 = _S260;
        taakit_Surface_0 _S262 = taakit_surfaceOf_0(&_S261);
        _S189->stored_0 = _S262;
        thread taakit_Choice_0 _S263 = dropped_0;
        half2 _S264 = taakit_Choice_choose_0(&_S263, _S190, _S189->blurX_0);
        _S189->blurX_0 = _S264;
        thread taakit_Choice_0 _S265 = dropped_0;
        half2 _S266 = taakit_Choice_choose_0(&_S265, _S190, _S189->blurY_0);
        _S189->blurY_0 = _S266;
        thread taakit_Choice_0 _S267 = dropped_0;
        half2 _S268 = taakit_Choice_choose_0(&_S267, _S190, _S189->keep_0);
        _S189->keep_0 = _S268;
        moments_5 = _S247;
        beside_5 = _S251;
    }
    else
    {
        moments_5 = _S211;
        beside_5 = _S212;
    }
    taakit_Real4_0 _S269 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S270 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S271 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S272 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S273 = moments_5;
    taakit_Moments_0 _S274 = taakit_momentsOf_0(&_S273);
    thread taakit_Real4_0 _S275 = beside_5;
    taakit_Moments_0 _S276 = taakit_momentsOf_0(&_S275);
    thread taakit_Real4_0 _S277 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S278;
    _S278[int(0)] = _S269;
    _S278[int(1)] = _S270;
    _S278[int(2)] = _S271;
    _S278[int(3)] = _S272;
    thread taakit_Moments_0 _S279 = _S274;
    thread taakit_Moments_0 _S280 = _S276;
    taakit_History_0 _S281 = taakit_History_x24init_0(&_S277, &_S278, &_S279, &_S280);
    return _S281;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S282 = half2(0.5h) ;
    thread taakit_Real4_0 _S283 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S284 = taakit_x2A_0(_S282, &_S283);
    return _S284;
}

taakit_Real4_0 taakit_fma_0(half2 a_14, const taakit_Real4_0 thread* b_14, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_14->x_0, c_3->x_0), fma(a_14, b_14->y_0, c_3->y_0), fma(a_14, b_14->z_0, c_3->z_0), fma(a_14, b_14->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(min(a_15->x_0, b_15->x_0), min(a_15->y_0, b_15->y_0), min(a_15->z_0, b_15->z_0), min(a_15->w_0, b_15->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    taakit_Real4_0 _S285 = taakit_min_1(a_16, b_16);
    return _S285;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_17)
{
    return taakit_real4_0(max(a_17->x_0, b_17->x_0), max(a_17->y_0, b_17->y_0), max(a_17->z_0, b_17->z_0), max(a_17->w_0, b_17->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_18)
{
    taakit_Real4_0 _S286 = taakit_max_0(a_18, b_18);
    return _S286;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S287;
    (&_S287)->centre_1 = *centre_2;
    (&_S287)->toSharp_0 = *toSharp_1;
    (&_S287)->toMean_0 = *toMean_1;
    (&_S287)->low_2 = *low_3;
    (&_S287)->high_0 = *high_1;
    (&_S287)->translucency_2 = translucency_3;
    (&_S287)->lowAlpha_0 = lowAlpha_1;
    (&_S287)->highAlpha_0 = highAlpha_1;
    return _S287;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    return taakit_real4_0(half2(0.300048828125h) , half2(0.5498046875h) , half2(0.1500244140625h) , half2(half(-0.40000000596046448f * kernelContext_18->constants_0->workingScale_0)) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_19)
{
    return taakit_real4_0(a_20->x_0 + b_19->x_0, a_20->y_0 + b_19->y_0, a_20->z_0 + b_19->z_0, a_20->w_0 + b_19->w_0);
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_20)
{
    return fma(a_21->x_0, b_20->x_0, fma(a_21->y_0, b_20->y_0, fma(a_21->z_0, b_20->z_0, a_21->w_0 * b_20->w_0)));
}

half2 taakit_logarithm_0(half2 size_1, half2 least_0)
{
    return log2(saturate(size_1 + least_0));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S288, const taakit_Geometry_0 thread* _S289, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S290 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S291 = _S290;
    taakit_Real4_0 _S292 = taakit_abs_0(&_S291);
    taakit_Real4_0 _S293 = taakit_x2B_0(&_S288->centre_1, &_S288->toMean_0);
    thread taakit_Real4_0 _S294 = _S292;
    thread taakit_Real4_0 _S295 = _S293;
    half2 _S296 = taakit_dot_0(&_S294, &_S295);
    half2 lightness_0 = sqrt(saturate(_S296 * half2(half(min(kernelContext_19->constants_0->workingUnscale_0, 1.0f))) ));
    half2 _S297 = (&_S289->stored_0)->checkpoint_0;
    half2 _S298 = half2(0.0h) ;
    half2 mismatch_2 = half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S289->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , _S298), half2(0.00200080871582031h) ) * half2(0.111083984375h) ;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) );
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0(bool2(((kernelCon)msl" R"msl(text_19->constants_0->cycleCheck_0) == 1U)) );
    half2 _S299 = min((&_S289->stored_0)->pace_0, half2(0.2509765625h) );
    half2 _S300 = half2(0.0625h) ;
    thread taakit_Choice_0 _S301 = between_0;
    half2 _S302 = taakit_Choice_choose_0(&_S301, _S298, _S300);
    half2 rested_0 = _S299 - _S302;
    bool2 _S303 = (_S289->speed_0) < (half2(0.00012505054473877h) );
    bool2 _S304 = taakit_hasReceded_0(_S289);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S303 && (!_S304));
    half2 _S305 = _S289->level_1;
    half2 _S306 = max(rested_0, _S298);
    half2 _S307 = taakit_paceOf_0(_S289);
    thread taakit_Choice_0 _S308 = steady_0;
    half2 _S309 = taakit_Choice_choose_0(&_S308, _S306, _S307);
    thread taakit_Choice_0 _S310 = between_0;
    half2 _S311 = taakit_Choice_choose_0(&_S310, _S297, lightness_0);
    half2 _S312 = half2(1.0h) ;
    thread taakit_Choice_0 _S313 = repeated_0;
    half2 _S314 = taakit_Choice_choose_0(&_S313, mismatch_2, _S312);
    thread taakit_Choice_0 _S315 = between_0;
    half2 _S316 = taakit_Choice_choose_0(&_S315, (&_S289->stored_0)->mismatch_0, _S314);
    return taakit_Surface_x24init_0(_S305, _S309, _S311, _S316);
}

struct taakit_Features_0
{
    array<half2, int(23)> values_0;
};

half2 taakit_upscaleOf_0(uint _S317, KernelContext_0 thread* kernelContext_20)
{
    half2 _S318;
    if(taakit_has_0(_S317, 1U))
    {
        _S318 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S318 = half2(0.0h) ;
    }
    return _S318;
}

taakit_Real4_0 taakit_x2A_1(half2 a_22, const taakit_Real4_0 thread* b_21)
{
    return taakit_real4_0(a_22 * b_21->x_0, a_22 * b_21->y_0, a_22 * b_21->z_0, a_22 * b_21->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_3)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S319 = half2(0.5h) ;
    half2 _S320 = width_0 - geometry_3->blurX_0;
    half2 _S321 = width_0 - geometry_3->blurY_0;
    thread taakit_Real4_0 _S322 = taakit_real4_0(_S320, _S320, _S321, _S321);
    taakit_Real4_0 _S323 = taakit_x2A_1(_S319, &_S322);
    return _S323;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_4)
{
    half2 _S324 = half2(-1.0h) ;
    half2 _S325 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_4->offsetX_2, _S324, _S325);
    half2 y_4 = clamp(geometry_4->offsetY_2, _S324, _S325);
    half2 _S326 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S326), filters_1->curvature_0 * (y_4 * y_4 - _S326));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_22)
{
    return taakit_real4_0(max(a_23->x_0, b_22->x_0), max(a_23->y_0, b_22->y_0), max(a_23->z_0, b_22->z_0), max(a_23->w_0, b_22->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S327 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S328 = _S327;
    taakit_Real4_0 _S329 = taakit_min_0(&_S328, high_2);
    return _S329;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S330 = taakit_clamp_0(&history_0->color_4, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_4)->x_0 - _S330.x_0, (&history_0->color_4)->y_0 - _S330.y_0, (&history_0->color_4)->z_0 - _S330.z_0, (&history_0->color_4)->w_0 - _S330.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S331;
    (&_S331)->values_0 = *values_1;
    return _S331;
}

taakit_Features_0 taakit_describe_0(uint _S332, const taakit_Filters_0 thread* _S333, const taakit_Neighbourhood_0 thread* _S334, const taakit_History_0 thread* _S335, const taakit_Geometry_0 thread* _S336, const taakit_Surface_0 thread* _S337, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S338 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S339 = _S338;
    taakit_Real4_0 _S340 = taakit_abs_0(&_S339);
    taakit_Real4_0 _S341 = taakit_x2B_0(&_S334->centre_1, &_S334->toMean_0);
    half2 _S342 = taakit_upscaleOf_0(_S332, kernelContext_21);
    thread taakit_Real4_0 _S343 = _S341;
    taakit_Real4_0 _S344 = taakit_x2B_0(&_S343, &_S335->color_4);
    thread taakit_Real4_0 _S345 = _S340;
    thread taakit_Real4_0 _S346 = _S344;
    half2 _S347 = taakit_dot_0(&_S345, &_S346);
    half2 _S348 = half2(0.5h) ;
    half2 gain_1 = _S348 / max(_S347, half2(0.00400161743164062h) );
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S349 = _S338;
    half2 _S350 = taakit_dot_0(&_S349, &_S335->steps_0[int(0)]);
    thread taakit_Real4_0 _S351 = _S338;
    half2 _S352 = taakit_dot_0(&_S351, &_S335->steps_0[int(1)]);
    thread taakit_Real4_0 _S353 = _S338;
    half2 _S354 = taakit_dot_0(&_S353, &_S335->steps_0[int(2)]);
    thread taakit_Real4_0 _S355 = _S338;
    half2 _S356 = taakit_dot_0(&_S355, &_S335->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S350, _S352, _S354, _S356);
    half2 _S357 = (&_S335->color_4)->x_0;
    half2 _S358 = (&_S335->color_4)->y_0;
    half2 _S359 = (&_S335->color_4)->z_0;
    half2 _S360 = (&_S335->color_4)->w_0;
    taakit_Real4_0 _S361 = taakit_real4_0((&_S334->centre_1)->x_0 - (&_S335->color_4)->x_0, (&_S334->centre_1)->y_0 - (&_S335->color_4)->y_0, (&_S334->centre_1)->z_0 - (&_S335->color_4)->z_0, (&_S334->centre_1)->w_0 - (&_S335->color_4)->w_0);
    thread taakit_Real4_0 _S362 = _S338;
    thread taakit_Real4_0 _S363 = _S361;
    half2 _S364 = taakit_dot_0(&_S362, &_S363);
    thread taakit_Real4_0 _S365 = _S338;
    half2 _S366 = taakit_dot_0(&_S365, &_S334->toMean_0);
    half2 _S367 = _S364 + _S366;
    taakit_Real4_0 _S368 = taakit_blurWeights_0(_S333, _S342, _S336);
    thread taakit_Real4_0 _S369 = _S368;
    thread taakit_Real4_0 _S370 = steps_2;
    half2 _S371 = taakit_dot_0(&_S369, &_S370);
    half2 drift_0 = _S367 - _S371;
    taakit_Real4_0 _S372 = taakit_predictionWeights_0(_S333, _S336);
    thread taakit_Real4_0 _S373 = _S372;
    thread taakit_Real4_0 _S374 = steps_2;
    half2 _S375 = taakit_dot_0(&_S373, &_S374);
    half2 surprise_0 = _S364 - _S375;
    taakit_Real4_0 _S376 = taakit_real4_0((&_S334->high_0)->x_0 - (&_S334->low_2)->x_0, (&_S334->high_0)->y_0 - (&_S334->low_2)->y_0, (&_S334->high_0)->z_0 - (&_S334->low_2)->z_0, (&_S334->high_0)->w_0 - (&_S334->low_2)->w_0);
    thread taakit_Real4_0 _S377 = _S340;
    thread taakit_Real4_0 _S378 = _S376;
    half2 _S379 = taakit_dot_0(&_S377, &_S378);
    half2 range_0 = _S379 * gain_1;
    half2 detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (_S348 * gain_1);
    half2 chance_0 = half2(0.00200080871582031h)  + half2(0.040008544921875h)  * saturate(range_0 + detail_0);
    half2 contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S380 = taakit_overshootOf_0(_S334, _S335);
    thread taakit_Real4_0 _S381 = _S380;
    taakit_Real4_0 _S382 = taakit_abs_0(&_S381);
    thread taakit_Real4_0 _S383 = _S340;
    thread taakit_Real4_0 _S384 = _S382;
    half2 _S385 = taakit_dot_0(&_S383, &_S384);
    half2 outside_0 = taakit_logarithm_0(_S385 * strict_0, chance_0);
    half2 _S386 = half2(0.25h) ;
    half2 absence_2 = mix(max(min((&_S335->moments_1)->absence_0, _S386) - half2(half(0.125f * kernelContext_21->constants_0->perCycle_0)) , half2(0.0h) ), saturate(max((&_S335->moments_1)->absence_0, _S386) + half2(half(0.375f * kernelContext_21->constants_0->perCycle_0)) ), saturate(half2(2.0h)  * (outside_0 - contrast_0)));
    half2 _S387 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S388 = min(_S336->offsetX_2 * _S336->offsetX_2 + _S336->offsetY_2 * _S336->offsetY_2, half2(2.0h) );
    half2 _S389 = _S336->reach_0;
    half2 _S390 = _S336->distrust_0;
    half2 _S391 = _S336->blurX_0 + _S336->blurY_0;
    half2 _S392 = log2(_S336->speed_0 + half2(0.00050020217895508h) );
    half2 _S393 = taakit_logarithm_0(abs(_S366) * gain_1, chance_0);
    half2 _S394 = taakit_logarithm_0(detail_0, chance_0);
    half2 _S395 = (&_S335->moments_1)->uncertainty_0;
    half2 _S396 = (&_S335->moments_1)->memory_0;
    thread taakit_Real4_0 _S397 = taakit_real4_0(_S341.x_0 - _S357, _S341.y_0 - _S358, _S341.z_0 - _S359, _S341.w_0 - _S360);
    taakit_Real4_0 _S398 = taakit_abs_0(&_S397);
    thread taakit_Real4_0 _S399 = _S340;
    thread taakit_Real4_0 _S400 = _S398;
    half2 _S401 = taakit_dot_0(&_S399, &_S400);
    half2 _S402 = taakit_logarithm_0(_S401 * strict_0, chance_0);
    half2 _S403 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half2 _S404 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half2 _S405 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half2 _S406 = saturate(_S348 + half2(16.0h)  * ((&_S336->stored_0)->level_0 - _S336->level_1));
    half2 _S407 = (&_S336->stored_0)->pace_0;
    half2 _S408 = taakit_paceOf_0(_S336);
    half2 _S409 = taakit_logarithm_0(abs(_S407 - _S408), half2(0.00200080871582031h) );
    thread array<half2, int(23)> _S410;
    _S410[int(0)] = _S387;
    _S410[int(1)] = _S342;
    _S410[int(2)] = _S388;
    _S410[int(3)] = _S389;
    _S410[int(4)] = _S390;
    _S410[int(5)] = _S391;
    _S410[int(6)] = _S392;
    _S410[int(7)] = contrast_0;
    _S410[int(8)] = _S393;
    _S410[int(9)] = _S394;
    _S410[int(10)] = _S395;
    _S410[int(11)] = _S396;
    _S410[int(12)] = absence_2;
    _S410[int(13)] = outside_0;
    _S410[int(14)] = _S402;
    _S410[int(15)] = _S403;
    _S410[int(16)] = _S404;
    _S410[int(17)] = _S405;
    _S410[int(18)] = _S406;
    _S410[int(19)] = _S409;
    _S410[int(20)] = _S337->mismatch_0;
    _S410[int(21)] = (&_S335->beside_1)->uncertainty_0;
    _S410[int(22)] = (&_S335->beside_1)->memory_0;
    taakit_Features_0 _S411 = taakit_Features_x24init_0(&_S410);
    return _S411;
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
    half2 target_0;
    half2 rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target_1, half2 rate_1)
{
    thread taakit_Decision_0 _S412;
    (&_S412)->forget_0 = forget_1;
    (&_S412)->sampleWeight_0 = sampleWeight_1;
    (&_S412)->clip_0 = clip_1;
    (&_S412)->follow_0 = follow_1;
    (&_S412)->restore_0 = restore_1;
    (&_S412)->interpolate_0 = interpolate_1;
    (&_S412)->soften_0 = soften_1;
    (&_S412)->target_0 = target_1;
    (&_S412)->rate_0 = rate_1;
    return _S412;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S413 = half2(0.0h) ;
    return taakit_Decision_x24init_0(_S413, _S413, _S413, _S413, _S413, _S413, _S413, _S413, _S413);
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
    return (exp2(half2(6.0h)  * share_1) - half2(1.0h) ) * half2(0.015869140625h) ;
}

half2 taakit_leastClip_0(const taakit_Geometry_0 thread* _S414, half2 _S415, KernelContext_0 thread* kernelContext_22)
{
    half2 _S416 = half2(1.0h) ;
    half2 _S417 = half2(half(kernelContext_22->constants_0->leastClip_0)) ;
    thread taakit_Choice_0 _S418 = taakit_Choice_x24init_0(_S415 > (half2(0.25h)  + half2(0.375h)  * (half2(half(1.0f - 0.5f * kernelContext_22->constants_0->perCycle_0))  + saturate(_S414->speed_0 * half2(320.0h) ))));
    half2 _S419 = taakit_Choice_choose_0(&_S418, _S416, _S417);
    return _S419;
}

taakit_Blended_0 taakit_blend_0(uint _S420, const taakit_Filters_0 thread* _S421, const taakit_Neighbourhood_0 thread* _S422, const taakit_History_0 thread* _S423, const taakit_Geometry_0 thread* _S424, half2 _S425, const taakit_Decision_0 thread* _S426, KernelContext_0 thread* kernelContext_23)
{
    half2 _S427 = half2(1.0h) ;
    half2 held_0 = clamp(_S427 / max((&_S423->moments_1)->uncertainty_0 * (&_S423->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S427, half2(0.0h) , half2(half(kernelContext_23->constants_0->historyLength_0 - 1.0f)) );
    half2 kept_0 = _S427 / (_S427 + held_0 * exp2(half2(21.0h)  * _S426->forget_0 - half2(14.0h) ));
    half2 _S428 = half2(8.0h) ;
    half2 fresh_1 = exp2(_S428 * _S426->sampleWeight_0 - _S428);
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S420, 18U))
    {
        weight_1 = weight_0 * ((_S427 - _S424->distrust_0) * fresh_1 / (weight_0 * _S424->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half2(half(kernelContext_23->constants_0->leastShare_0))  * (_S427 - _S424->reach_0));
    half2 rest_0 = _S427 - share_2;
    half2 _S429 = taakit_eased_0(_S426->clip_0);
    half2 _S430 = taakit_leastClip_0(_S424, _S425, kernelContext_23);
    half2 clip_2 = max(_S429, _S430);
    half2 follow_2 = rest_0 * taakit_eased_0(_S426->follow_0);
    half2 predict_0 = share_2 * min(_S427 - _S426->interpolate_0, weight_1);
    half2 _S431 = half2(2.0h) ;
    half2 sharp_0 = share_2 * (_S431 - _S431 * _S426->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S424->blurX_0, _S424->blurX_0, _S424->blurY_0, _S424->blurY_0);
    half2 _S432 = half2(-1.5h)  * rest_0 * _S426->restore_0;
    half2 _S433 = - follow_2;
    half2 _S434 = taakit_upscaleOf_0(_S420, kernelContext_23);
    taakit_Real4_0 _S435 = taakit_blurWeights_0(_S421, _S434, _S424);
    half2 _S436 = - predict_0;
    taakit_Real4_0 _S437 = taakit_predictionWeights_0(_S421, _S424);
    thread taakit_Real4_0 _S438 = _S437;
    taakit_Real4_0 _S439 = taakit_x2A_1(_S436, &_S438);
    thread taakit_Real4_0 _S440 = _S435;
    thread taakit_Real4_0 _S441 = _S439;
    taakit_Real4_0 _S442 = taakit_fma_0(_S433, &_S440, &_S441);
    thread taakit_Real4_0 _S443 = blur_0;
    thread taakit_Real4_0 _S444 = _S442;
    taakit_Real4_0 _S445 = taakit_fma_0(_S432, &_S443, &_S444);
    taakit_Real4_0 _S446 = taakit_x2A_1(rest_0 * half2(half(kernelContext_23->constants_0->dither_0 / 1024.0f)) , &_S423->color_4);
    half2 _S447 = - rest_0 * clip_2;
    taakit_Real4_0 _S448 = taakit_overshootOf_0(_S422, _S423);
    thread taakit_Real4_0 _S449 = _S448;
    thread taakit_Real4_0 _S450 = _S446;
    taakit_Real4_0 _S451 = taakit_fma_0(_S447, &_S449, &_S450);
    thread taakit_Real4_0 _S452 = _S451;
    taakit_Real4_0 _S453 = taakit_fma_0(_S445.y_0, &_S423->steps_0[int(1)], &_S452);
    thread taakit_Real4_0 _S454 = _S453;
    taakit_Real4_0 _S455 = taakit_fma_0(_S445.x_0, &_S423->steps_0[int(0)], &_S454);
    thread taakit_Real4_0 _S456 = _S455;
    taakit_Real4_0 _S457 = taakit_fma_0(_S445.w_0, &_S423->steps_0[int(3)], &_S456);
    thread taakit_Real4_0 _S458 = _S457;
    taakit_Real4_0 _S459 = taakit_fma_0(_S445.z_0, &_S423->steps_0[int(2)], &_S458);
    half2 _S460 = share_2 + follow_2;
    half2 _S461 = _S460 - sharp_0;
    half2 _S462 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S463 = _S459;
    taakit_Real4_0 _S464 = taakit_fma_0(_S462, &_S422->toSharp_0, &_S463);
    thread taakit_Real4_0 _S465 = _S464;
    taakit_Real4_0 _S466 = taakit_fma_0(_S461, &_S422->toMean_0, &_S465);
    thread taakit_Real4_0 _S467 = taakit_real4_0((&_S422->centre_1)->x_0 - (&_S423->color_4)->x_0, (&_S422->centre_1)->y_0 - (&_S423->color_4)->y_0, (&_S422->centre_1)->z_0 - (&_S423->color_4)->z_0, (&_S422->centre_1)->w_0 - (&_S4)msl" R"msl(23->color_4)->w_0);
    thread taakit_Real4_0 _S468 = _S466;
    taakit_Real4_0 _S469 = taakit_fma_0(_S460, &_S467, &_S468);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S470 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S471 = _S469;
    thread taakit_Real4_0 _S472 = _S470;
    taakit_Real4_0 _S473 = taakit_min_0(&_S471, &_S472);
    thread taakit_Real4_0 _S474 = _S473;
    taakit_Real4_0 _S475 = taakit_x2B_0(&_S423->color_4, &_S474);
    taakit_Real4_0 _S476 = taakit_min_0(&_S422->low_2, &_S423->color_4);
    taakit_Real4_0 _S477 = taakit_max_1(&_S422->high_0, &_S423->color_4);
    thread taakit_Real4_0 _S478 = _S475;
    thread taakit_Real4_0 _S479 = _S476;
    thread taakit_Real4_0 _S480 = _S477;
    taakit_Real4_0 _S481 = taakit_clamp_0(&_S478, &_S479, &_S480);
    thread taakit_Real4_0 _S482 = _S481;
    taakit_Real4_0 _S483 = taakit_abs_0(&_S482);
    (&blended_0)->color_6 = _S483;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S427 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S423->moments_1)->translucency_0, _S422->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S423->moments_1)->memory_0, _S426->target_0, max(_S426->rate_0, half2(0.040008544921875h) ));
    (&(&blended_0)->moments_6)->absence_0 = max(_S425, half2(0.625h)  * saturate(_S424->speed_0 * half2(64.0h)  - _S427));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S427 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S484 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S485;
    if(any(_S484 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S485 = true;
    }
    else
    {
        _S485 = any(_S484 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S485;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->centre_1)->w_0[lane_4] + (&around_2->toSharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S486 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S487 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S487;
    }
    float _S488;
    if(unseen_0)
    {
        _S488 = opacity_0;
    }
    else
    {
        _S488 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S486));
    }
    return _S488;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S489, float4 _S490, float _S491, KernelContext_0 thread* kernelContext_24)
{
    float white_1 = kernelContext_24->constants_0->white_0;
    float3 c_4 = _S490.xyz * float3(kernelContext_24->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S489)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S492 = float4(c_5, 1.0f);
    float _S493 = _S490.w;
    bool plain_0;
    if((as_type<uint>((_S493 + _S491))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S494 = max(1.0f - _S493, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S494 - _S491);
        float share_3 = mix(1.0f, _S494, saturate(64.0f * alpha_0 / _S494));
        if(!_S489)
        {
            float3 _S495 = float3(share_3) ;
            c_5 = _S495 * taakit_expandAny_0(min(c_4 / _S495, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S496 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S497;
        if(alpha_0 < 0.001953125f)
        {
            _S497 = 0.0f;
        }
        else
        {
            _S497 = alpha_0;
        }
        color_7 = float4(_S496, _S497);
    }
    else
    {
        color_7 = _S492;
    }
    return color_7;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S498, float _S499, float _S500, KernelContext_0 thread* kernelContext_25)
{
    bool visible_0 = (max(taakit_largest_2(_S498.xyz), _S498.w)) > 0.000244140625f;
    bool _S501;
    if(_S499 == 0.0f)
    {
        _S501 = visible_0;
    }
    else
    {
        _S501 = false;
    }
    float nearness_2;
    if(_S501)
    {
        nearness_2 = max(_S500, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S499;
    }
    return (nearness_2 - kernelContext_25->constants_0->depthToNearness_0.y) * kernelContext_25->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S502, const taakit_History_0 thread* _S503, const taakit_Geometry_0 thread* _S504, const taakit_Blended_0 thread* _S505, int _S506, KernelContext_0 thread* kernelContext_26)
{
    float3 motion_5 = clamp(float3(_S504->motion_0[_S506], length(_S504->motion_0[_S506])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S507 = _S504->keep_0[_S506];
    float _S508 = 1.0f - float(_S504->keep_0[_S506]);
    bool _S509 = taakit_overshoots_0(_S502, _S503, _S506);
    float _S510;
    if(_S509)
    {
        _S510 = float(_S505->clipped_0[_S506]);
    }
    else
    {
        _S510 = 0.0f;
    }
    float _S511;
    if(_S507 > 0.0h)
    {
        _S511 = float(_S505->forgotten_0[_S506]);
    }
    else
    {
        _S511 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S508, _S510, _S511), bool3(((kernelContext_26->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S505->share_0[_S506]))) , bool3(((kernelContext_26->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S512, const taakit_Neighbourhood_0 thread* _S513, const taakit_History_0 thread* _S514, const taakit_Geometry_0 thread* _S515, const taakit_Blended_0 thread* _S516, const taakit_Surface_0 thread* _S517, int _S518, KernelContext_0 thread* kernelContext_27)
{
    float4 _S519 = taakit_roundToHalf_0(float4(float((&_S516->color_6)->x_0[_S518]), float((&_S516->color_6)->y_0[_S518]), float((&_S516->color_6)->z_0[_S518]), float((&_S516->color_6)->w_0[_S518])));
    thread float4 color_8 = _S519;
    bool _S520;
    if((_S519.w) > 0.0f)
    {
        _S520 = true;
    }
    else
    {
        _S520 = ((&_S516->moments_6)->translucency_0[_S518]) > 0.0h;
    }
    if(_S520)
    {
        _S520 = true;
    }
    else
    {
        _S520 = (_S513->lowAlpha_0[_S518]) < 1.0h;
    }
    float translucency_4;
    if(_S520)
    {
        float3 brightest_0 = max(float3(float((&_S513->high_0)->x_0[_S518]), float((&_S513->high_0)->y_0[_S518]), float((&_S513->high_0)->z_0[_S518])), float3(float((&_S514->color_4)->x_0[_S518]), float((&_S514->color_4)->y_0[_S518]), float((&_S514->color_4)->z_0[_S518])) / float3(max(1.0f - float((&_S514->color_4)->w_0[_S518]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S521 = 1.0f - color_8.w;
        float _S522 = taakit_opacityOf_0(_S513, _S514, _S516, _S518);
        translucency_4 = _S521 * (1.0f - _S522);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    float dither_1 = kernelContext_27->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S523 = taakit_texelOf_1(&_S516->moments_6);
    taakit_Real4_0 _S524 = taakit_real4_1(half2(half(dither_1)) );
    thread taakit_Real4_0 _S525 = _S523;
    thread taakit_Real4_0 _S526 = _S524;
    taakit_Real4_0 _S527 = taakit_x2B_0(&_S525, &_S526);
    (&resolved_0)->moments_0 = float4(float(_S527.x_0[_S518]), float(_S527.y_0[_S518]), float(_S527.z_0[_S518]), float(_S527.w_0[_S518]));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S528 = taakit_texelOf_0(_S517);
    (&resolved_0)->surface_0 = float4(float(_S528.x_0[_S518]), float(_S528.y_0[_S518]), float(_S528.z_0[_S518]), float(_S528.w_0[_S518]));
    float4 _S529 = taakit_expand_0(taakit_has_0(_S512, 32U), color_8, translucency_4, kernelContext_27);
    (&resolved_0)->output_1 = _S529;
    float _S530 = taakit_compositorDepth_0(_S529, taakit_nearnessOf_0(_S515->centreDepth_0[_S518]), taakit_nearnessOf_0(_S515->nearestDepth_0[_S518]), kernelContext_27);
    (&resolved_0)->depth_1 = _S530;
    if(taakit_has_0(_S512, 64U))
    {
        float4 _S531 = taakit_debugColor_0(_S513, _S514, _S515, _S516, _S518, kernelContext_27);
        (&resolved_0)->output_1 = _S531;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S532, texture2d<float, access::sample> _S533, texture2d<float, access::sample> _S534, texture2d<float, access::sample> _S535, texture2d<float, access::sample> _S536, texture2d<float, access::sample> _S537, packed_float4 device* _S538, sampler _S539, const TileSamples_0 thread* _S540, const array<taakit_Footprint_0, int(2)> thread* _S541, array<taakit_Resolved_0, int(2)> thread* _S542, KernelContext_0 thread* kernelContext_28)
{
    taakit_Filters_0 _S543 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_5;
    taakit_History_0 _S544 = taakit_reproject_0(_S532, _S533, _S534, _S535, _S536, _S537, _S538, _S539, _S540, _S541, &geometry_5, kernelContext_28);
    taakit_SampledColors_0 _S545 = taakit_sampledColors_0(_S540, _S541, kernelContext_28);
    half2 x_5 = _S545.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S545.offsetX_0, _S545.offsetY_0, _S543.meanWidth_0 + _S543.meanGrowth_0 * (x_5 * x_5), _S543.meanWidth_0 + _S543.meanGrowth_0 * (_S545.offsetY_0 * _S545.offsetY_0));
    half2 _S546 = abs(_S545.offsetX_0);
    half2 _S547 = abs(_S545.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S545.offsetX_0, _S545.offsetY_0, (_S543.sharpSlope_0 + _S543.sharpCurve_0 * _S546) * _S546, (_S543.sharpSlope_0 + _S543.sharpCurve_0 * _S547) * _S547);
    half2 _S548 = half2(1.0h) ;
    half2 _S549 = _S548 - wide_0.x_0 - wide_0.y_0;
    half2 _S550 = _S548 - wide_0.z_0 - wide_0.w_0;
    thread taakit_Real4_0 _S551 = _S545.colors_0[int(4)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    half2 centreAlpha_0 = abs(_S545.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(half2(0.0h) );
    half2 _S553 = _S548 - centreAlpha_0;
    thread taakit_Real4_0 _S554 = _S545.colors_0[int(0)];
    taakit_Real4_0 _S555 = taakit_withEmptiness_0(&_S554);
    half2 _S556 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S557 = taakit_real4_0(_S555.x_0 - _S552.x_0, _S555.y_0 - _S552.y_0, _S555.z_0 - _S552.z_0, _S555.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S558 = toMean_2;
    taakit_Real4_0 _S559 = taakit_fma_0(_S556, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    taakit_Real4_0 _S562 = taakit_real4_0(_S561.x_0 - _S552.x_0, _S561.y_0 - _S552.y_0, _S561.z_0 - _S552.z_0, _S561.w_0 - _S552.w_0);
    half2 _S563 = _S549 * wide_0.z_0;
    thread taakit_Real4_0 _S564 = _S562;
    thread taakit_Real4_0 _S565 = _S559;
    taakit_Real4_0 _S566 = taakit_fma_0(_S563, &_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S562;
    thread taakit_Real4_0 _S568 = toMean_2;
    taakit_Real4_0 _S569 = taakit_fma_0(narrow_0.z_0, &_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S545.colors_0[int(4)];
    thread taakit_Real4_0 _S571 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S572 = taakit_least_0(&_S570, &_S571);
    thread taakit_Real4_0 _S573 = _S545.colors_0[int(4)];
    thread taakit_Real4_0 _S574 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S575 = taakit_most_0(&_S573, &_S574);
    half2 _S576 = abs(_S545.colors_0[int(1)].w_0);
    half2 _S577 = min(centreAlpha_0, _S576);
    half2 _S578 = fma(narrow_0.z_0, centreAlpha_0 - _S576, _S553);
    thread taakit_Real4_0 _S579 = _S545.colors_0[int(2)];
    taakit_Real4_0 _S580 = taakit_withEmptiness_0(&_S579);
    half2 _S581 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S582 = taakit_real4_0(_S580.x_0 - _S552.x_0, _S580.y_0 - _S552.y_0, _S580.z_0 - _S552.z_0, _S580.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S583 = _S566;
    taakit_Real4_0 _S584 = taakit_fma_0(_S581, &_S582, &_S583);
    thread taakit_Real4_0 _S585 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S586 = taakit_withEmptiness_0(&_S585);
    taakit_Real4_0 _S587 = taakit_real4_0(_S586.x_0 - _S552.x_0, _S586.y_0 - _S552.y_0, _S586.z_0 - _S552.z_0, _S586.w_0 - _S552.w_0);
    half2 _S588 = wide_0.x_0 * _S550;
    thread taakit_Real4_0 _S589 = _S587;
    thread taakit_Real4_0 _S590 = _S584;
    taakit_Real4_0 _S591 = taakit_fma_0(_S588, &_S589, &_S590);
    thread taakit_Real4_0 _S592 = _S587;
    thread taakit_Real4_0 _S593 = _S569;
    taakit_Real4_0 _S594 = taakit_fma_0(narrow_0.x_0, &_S592, &_S593);
    thread taakit_Real4_0 _S595 = _S572;
    thread taakit_Real4_0 _S596 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S597 = taakit_least_0(&_S595, &_S596);
    thread taakit_Real4_0 _S598 = _S575;
    thread taakit_Real4_0 _S599 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S600 = taakit_most_0(&_S598, &_S599);
    half2 _S601 = abs(_S545.colors_0[int(3)].w_0);
    half2 _S602 = min(_S577, _S601);
    half2 _S603 = fma(narrow_0.x_0, centreAlpha_0 - _S601, _S578);
    thread taakit_Real4_0 _S604 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S605 = taakit_withEmptiness_0(&_S604);
    taakit_Real4_0 _S606 = taakit_real4_0(_S605.x_0 - _S552.x_0, _S605.y_0 - _S552.y_0, _S605.z_0 - _S552.z_0, _S605.w_0 - _S552.w_0);
    half2 _S607 = wide_0.y_0 * _S550;
    thread taakit_Real4_0 _S608 = _S606;
    thread taakit_Real4_0 _S609 = _S591;
    taakit_Real4_0 _S610 = taakit_fma_0(_S607, &_S608, &_S609);
    thread taakit_Real4_0 _S611 = _S606;
    thread taakit_Real4_0 _S612 = _S594;
    taakit_Real4_0 _S613 = taakit_fma_0(narrow_0.y_0, &_S611, &_S612);
    thread taakit_Real4_0 _S614 = _S597;
    thread taakit_Real4_0 _S615 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S616 = taakit_least_0(&_S614, &_S615);
    thread taakit_Real4_0 _S617 = _S600;
    thread taakit_Real4_0 _S618 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S619 = taakit_most_0(&_S617, &_S618);
    half2 _S620 = abs(_S545.colors_0[int(5)].w_0);
    half2 _S621 = min(_S602, _S620);
    half2 _S622 = fma(narrow_0.y_0, centreAlpha_0 - _S620, _S603);
    thread taakit_Real4_0 _S623 = _S545.colors_0[int(6)];
    taakit_Real4_0 _S624 = taakit_withEmptiness_0(&_S623);
    half2 _S625 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S626 = taakit_real4_0(_S624.x_0 - _S552.x_0, _S624.y_0 - _S552.y_0, _S624.z_0 - _S552.z_0, _S624.w_0 - _S55)msl" R"msl(2.w_0);
    thread taakit_Real4_0 _S627 = _S610;
    taakit_Real4_0 _S628 = taakit_fma_0(_S625, &_S626, &_S627);
    thread taakit_Real4_0 _S629 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S630 = taakit_withEmptiness_0(&_S629);
    taakit_Real4_0 _S631 = taakit_real4_0(_S630.x_0 - _S552.x_0, _S630.y_0 - _S552.y_0, _S630.z_0 - _S552.z_0, _S630.w_0 - _S552.w_0);
    half2 _S632 = _S549 * wide_0.w_0;
    thread taakit_Real4_0 _S633 = _S631;
    thread taakit_Real4_0 _S634 = _S628;
    taakit_Real4_0 _S635 = taakit_fma_0(_S632, &_S633, &_S634);
    thread taakit_Real4_0 _S636 = _S631;
    thread taakit_Real4_0 _S637 = _S613;
    taakit_Real4_0 _S638 = taakit_fma_0(narrow_0.w_0, &_S636, &_S637);
    thread taakit_Real4_0 _S639 = _S616;
    thread taakit_Real4_0 _S640 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S641 = taakit_least_0(&_S639, &_S640);
    thread taakit_Real4_0 _S642 = _S619;
    thread taakit_Real4_0 _S643 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S644 = taakit_most_0(&_S642, &_S643);
    half2 _S645 = abs(_S545.colors_0[int(7)].w_0);
    half2 lowAlpha_2 = min(_S621, _S645);
    half2 translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S645, _S622);
    thread taakit_Real4_0 _S646 = _S545.colors_0[int(8)];
    taakit_Real4_0 _S647 = taakit_withEmptiness_0(&_S646);
    half2 _S648 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S649 = taakit_real4_0(_S647.x_0 - _S552.x_0, _S647.y_0 - _S552.y_0, _S647.z_0 - _S552.z_0, _S647.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S650 = _S635;
    taakit_Real4_0 _S651 = taakit_fma_0(_S648, &_S649, &_S650);
    taakit_Real4_0 _S652 = taakit_real4_0(_S641.x_0, _S641.y_0, _S641.z_0, saturate(- _S644.w_0));
    taakit_Real4_0 _S653 = taakit_real4_0(_S644.x_0, _S644.y_0, _S644.z_0, saturate(- _S641.w_0));
    thread taakit_Real4_0 _S654 = _S552;
    thread taakit_Real4_0 _S655 = _S638;
    thread taakit_Real4_0 _S656 = _S651;
    thread taakit_Real4_0 _S657 = _S652;
    thread taakit_Real4_0 _S658 = _S653;
    taakit_Neighbourhood_0 _S659 = taakit_Neighbourhood_x24init_0(&_S654, &_S655, &_S656, &_S657, &_S658, translucency_5, lowAlpha_2, _S644.w_0);
    thread taakit_Neighbourhood_0 _S660 = _S659;
    thread taakit_Geometry_0 _S661 = geometry_5;
    taakit_Surface_0 _S662 = taakit_updateSurface_0(&_S660, &_S661, kernelContext_28);
    thread taakit_Filters_0 _S663 = _S543;
    thread taakit_Neighbourhood_0 _S664 = _S659;
    thread taakit_History_0 _S665 = _S544;
    thread taakit_Geometry_0 _S666 = geometry_5;
    thread taakit_Surface_0 _S667 = _S662;
    taakit_Features_0 _S668 = taakit_describe_0(_S532, &_S663, &_S664, &_S665, &_S666, &_S667, kernelContext_28);
    thread taakit_Features_0 _S669 = _S668;
    taakit_Decision_0 _S670 = taakit_QualityNetwork_decide_0(&_S669);
    thread taakit_Filters_0 _S671 = _S543;
    thread taakit_Neighbourhood_0 _S672 = _S659;
    thread taakit_History_0 _S673 = _S544;
    thread taakit_Geometry_0 _S674 = geometry_5;
    thread taakit_Decision_0 _S675 = _S670;
    taakit_Blended_0 _S676 = taakit_blend_0(_S532, &_S671, &_S672, &_S673, &_S674, _S668.values_0[int(12)], &_S675, kernelContext_28);
    thread taakit_Neighbourhood_0 _S677 = _S659;
    thread taakit_History_0 _S678 = _S544;
    thread taakit_Geometry_0 _S679 = geometry_5;
    thread taakit_Blended_0 _S680 = _S676;
    thread taakit_Surface_0 _S681 = _S662;
    taakit_Resolved_0 _S682 = taakit_finish_0(_S532, &_S677, &_S678, &_S679, &_S680, &_S681, int(0), kernelContext_28);
    (*_S542)[int(0)] = _S682;
    thread taakit_Neighbourhood_0 _S683 = _S659;
    thread taakit_History_0 _S684 = _S544;
    thread taakit_Geometry_0 _S685 = geometry_5;
    thread taakit_Blended_0 _S686 = _S676;
    thread taakit_Surface_0 _S687 = _S662;
    taakit_Resolved_0 _S688 = taakit_finish_0(_S532, &_S683, &_S684, &_S685, &_S686, &_S687, int(1), kernelContext_28);
    (*_S542)[int(1)] = _S688;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_29)
{
    taakit_resolve_0(features_2, kernelContext_29->velocity_0, kernelContext_29->reactive_0, kernelContext_29->historyColor_0, kernelContext_29->historyMoments_0, kernelContext_29->historySurface_0, kernelContext_29->previousRateMap_0, kernelContext_29->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_29);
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
    thread taakit_Footprint_0 _S689;
    (&_S689)->screen_0 = screen_1;
    (&_S689)->size_0 = size_2;
    (&_S689)->centre_0 = centre_3;
    (&_S689)->offset_0 = offset_1;
    return _S689;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S690 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S691 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S690.x, _S691.x);
    thread taakit_Mapped_0 mapped_1;
    float _S692;
    if((beyond_1.x) < 0.0f)
    {
        _S692 = _S690.z;
    }
    else
    {
        _S692 = _S690.w;
    }
    float _S693;
    if((beyond_1.y) < 0.0f)
    {
        _S693 = _S691.z;
    }
    else
    {
        _S693 = _S691.w;
    }
    float2 _S694 = float2(_S692, _S693);
    (&mapped_1)->slope_0 = _S694;
    (&mapped_1)->position_5 = float2(_S690.y, _S691.y) + beyond_1 * _S694;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S695, packed_float4 device* _S696, int2 _S697, KernelContext_0 thread* kernelContext_30)
{
    float2 _S698 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S697) + _S698, float2(1.0f) , _S697 + kernelContext_30->constants_0->jitterWhole_0, kernelContext_30->constants_0->jitterRest_0);
    if(!taakit_has_0(_S695, 3U))
    {
        return footprint_0;
    }
    float2 _S699 = kernelContext_30->constants_0->jitter_0;
    float2 _S700 = (&footprint_0)->screen_0 * kernelContext_30->constants_0->inputPerOutput_0 + kernelContext_30->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S695, 2U))
    {
        taakit_Mapped_0 _S701 = taakit_mapThrough_1(_S696, kernelContext_30->constants_0->toScreenX_0, kernelContext_30->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S701.position_5;
        (&footprint_0)->size_0 = _S701.slope_0;
        position_8 = taakit_mapThrough_1(_S696, kernelContext_30->constants_0->toPhysicalX_0, kernelContext_30->constants_0->toPhysicalY_0, _S701.position_5 + _S699).position_5;
    }
    else
    {
        position_8 = _S700;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S698;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_31)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S702 = taakit_locate_0(features_2, kernelContext_31->rateMap_0, corner_0 + local_0, kernelContext_31);
        return _S702;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_31->tileAxes_0)[local_0.x].x, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_31->tileAxes_0)[local_0.x].y, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_31->tileAxes_0)[local_0.x].z, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_31->tileAxes_0)[local_0.x].w, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S703;
    (&_S703)->first_1 = first_2;
    (&_S703)->extent_0 = extent_1;
    (&_S703)->corner_1 = corner_2;
    return _S703;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_32)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_32->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S704 = part_0 == int(3);
    bool _S705;
    if(_S704)
    {
        _S705 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S705 = false;
    }
    if(_S705)
    {
        int3 _S706 = int3(min(inputCorner_0 + local_1, kernelContext_32->constants_0->lastInput_0) + kernelContext_32->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_32->velocity_0).read(vec<uint,2>(((_S706)).xy), uint(((_S706)).z)).xy).x)));
    }
    if(_S704)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_32->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S707, uint4 _S708, KernelContext_0 thread* kernelContext_33)
{
    float white_2 = kernelContext_33->constants_0->white_0;
    uint3 _S709 = _S708.xyz;
    float3 color_9 = (as_type<float3>((_S709)));
    float3 _S710 = float3(kernelContext_33->constants_0->workingScale_0) ;
    float3 _S711 = _S710 * color_9;
    float3 _S712;
    if(_S707)
    {
        _S712 = float3(white_2) ;
    }
    else
    {
        _S712 = float3(white_2)  + color_9;
    }
    float4 _S713 = float4(_S711 / _S712, 1.0f);
    uint _S714 = taakit_largest_0(_S709);
    float alpha_1;
    if(_S707)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S715;
    if(_S714 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S715 = true;
    }
    else
    {
        _S715 = (_S708.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S715)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S708.x, 65504.0f), taakit_sanitizeBits_0(_S708.y, 65504.0f), taakit_sanitizeBits_0(_S708.z, 65504.0f)) / float3(white_2) ;
        uint _S716 = _S708.w;
        if((_S716 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S716, 1.0f);
        }
        if(_S707)
        {
            _S712 = c_7;
        }
        else
        {
            _S712 = taakit_compressAny_0(c_7);
        }
        float3 _S717 = min(_S710 * _S712, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S717, alpha_1);
    }
    else
    {
        compressed_0 = _S713;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S718, KernelContext_0 thread* kernelContext_34)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S718))) * kernelContext_34->constants_0->depthToNearness_0.x + kernelContext_34->constants_0->depthToNearness_0.y)));
    uint _S719;
    if(((_S718 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S719 = 0U;
    }
    else
    {
        _S719 = nearness_3;
    }
    return _S719;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S720, int2 _S721, uint4 _S722, uint _S723, KernelContext_0 thread* kernelContext_35)
{
    thread taakit_Texel_0 made_0;
    float4 _S724 = taakit_compressBits_0(taakit_has_0(_S720, 32U), _S722, kernelContext_35);
    (&made_0)->color_1 = half4(_S724);
    uint _S725 = taakit_depthToNearnessBits_0(_S723, kernelContext_35);
    (&made_0)->depthKey_0 = (_S725 & 4294966272U) | uint(_S721.x + int(32) * _S721.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_36)
{
    bool _S726;
    int _S727;
    bool _S728;
    int _S729;
    bool _S730;
    if(sharesAxes_0())
    {
        bool _S731 = thread_1 < int(16);
        if(_S731)
        {
            taakit_Footprint_0 _S732 = taakit_locate_0(features_2, kernelContext_36->rateMap_0, corner_4 + int2(thread_1) , kernelContext_36);
            (*kernelContext_36->tileAxes_0)[thread_1] = float4(_S732.screen_0.x, _S732.size_0.x, float(_S732.centre_0.x), _S732.offset_0.x);
            if(_S731)
            {
                (*kernelContext_36->tileAxes_0)[int(16) + thread_1] = float4(_S732.screen_0.y, _S732.size_0.y, float(_S732.centre_0.y), _S732.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S733 = int2(int(0)) ;
    taakit_Footprint_0 _S734 = locateInGroup_0(corner_4, _S733, kernelContext_36);
    int2 _S735 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S734.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S735, _S733);
    int2 _S736 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_36);
    (&tile_0)->corner_1 = _S736;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S737 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_36);
        (&tile_0)->extent_0 = min(_S737.centre_0 + _S735 - (&tile_0)->first_1, (&tile_0)->extent_0);
    }
    int _S738 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S739 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S740 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_36);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S733;
    places_0[int(1)] = _S733;
    places_0[int(2)] = _S733;
    uint4 _S741 = uint4(0U) ;
    thread array<uint4, int(3)> colors_5;
    colors_5[int(0)] = _S741;
    colors_5[int(1)] = _S741;
    colors_5[int(2)] = _S741;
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
                bool _S742 = thread_1 >= _S738;
                _S726 = _S742;
                if(_S742)
                {
                    break;
                }
                int row_0 = (thread_1 * _S739) >> 16U;
                int2 _S743 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_36);
                places_0[int(0)] = _S743 - (&tile_0)->corner_1;
                int3 _S744 = int3(_S743 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S744)).xy), uint(((_S744)).z))))));
                int3 _S745 = int3(_S743 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S745)).xy), uint(((_S745)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S727 = at_2;
                bool _S746 = at_2 >= _S738;
                _)msl" R"msl(S728 = _S746;
                if(_S746)
                {
                    break;
                }
                int row_1 = (at_2 * _S739) >> 16U;
                int2 _S747 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_36);
                places_0[int(1)] = _S747 - (&tile_0)->corner_1;
                int3 _S748 = int3(_S747 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S748)).xy), uint(((_S748)).z))))));
                int3 _S749 = int3(_S747 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S729 = at_3;
                bool _S750 = at_3 >= _S738;
                _S730 = _S750;
                if(_S750)
                {
                    break;
                }
                int row_2 = (at_3 * _S739) >> 16U;
                int2 _S751 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_36);
                places_0[int(2)] = _S751 - (&tile_0)->corner_1;
                int3 _S752 = int3(_S751 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S752)).xy), uint(((_S752)).z))))));
                int3 _S753 = int3(_S751 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S753)).xy), uint(((_S753)).z)).x))));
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
                if(_S726)
                {
                    break;
                }
                taakit_Texel_0 _S754 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[thread_1] = _S754.color_1;
                (*kernelContext_36->tileDepthKey_0)[thread_1] = _S754.depthKey_0;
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
                taakit_Texel_0 _S755 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S727] = _S755.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S727] = _S755.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S730)
                {
                    break;
                }
                taakit_Texel_0 _S756 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S729] = _S756.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S729] = _S756.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S740 == 2143363909U)
    {
        (*kernelContext_36->tileDepthKey_0)[int(324)] = _S740;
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
    thread TileSamples_0 _S757;
    (&_S757)->starts_0 = *starts_1;
    (&_S757)->stride_0 = stride_1;
    (&_S757)->first_0 = first_3;
    return _S757;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S758 = this_5->extent_0;
    int _S759 = this_5->extent_0.x;
    thread array<int, int(2)> _S760;
    _S760[int(0)] = int(0);
    _S760[int(1)] = int(0);
    TileSamples_0 _S761 = TileSamples_x24init_0(&_S760, _S759, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S761;
    int2 _S762 = int2(int(1)) ;
    int2 _S763 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S762 - this_5->first_1;
    bool _S764 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S764)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S758 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S759 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S762 - _S763;
    if(_S764)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S758 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S759 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_37)
{
    bool _S765;
    if((texel_3.x) < (kernelContext_37->constants_0->outputSize_0.x))
    {
        _S765 = (texel_3.y) < (kernelContext_37->constants_0->outputSize_0.y);
    }
    else
    {
        _S765 = false;
    }
    return _S765;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_38)
{
    bool _S766 = inOutput_0(texel_4, kernelContext_38);
    if(!_S766)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_38->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_38->constants_0->outputOrigin_0));
    }
    uint2 _S767 = uint2(texel_4);
    kernelContext_38->nextColor_0.write(resolved_2->color_3,_S767);
    kernelContext_38->nextMoments_0.write(resolved_2->moments_0,_S767);
    kernelContext_38->nextSurface_0.write(resolved_2->surface_0,_S767);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_39;
    (&kernelContext_39)->constants_0 = constants_1;
    (&kernelContext_39)->rateMap_0 = rateMap_1;
    (&kernelContext_39)->historyColor_0 = historyColor_1;
    (&kernelContext_39)->historyMoments_0 = historyMoments_1;
    (&kernelContext_39)->velocity_0 = velocity_1;
    (&kernelContext_39)->historySurface_0 = historySurface_1;
    (&kernelContext_39)->color_0 = color_10;
    (&kernelContext_39)->depth_0 = depth_2;
    (&kernelContext_39)->reactive_0 = reactive_2;
    (&kernelContext_39)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_39)->linearSampler_0 = linearSampler_1;
    (&kernelContext_39)->output_0 = output_2;
    (&kernelContext_39)->nextColor_0 = nextColor_1;
    (&kernelContext_39)->nextMoments_0 = nextMoments_1;
    (&kernelContext_39)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_39)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_39)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_39)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S768 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_39);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S769 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S770 = locateInGroup_0(corner_5, _S769, &kernelContext_39);
    footprints_3[int(0)] = _S770;
    int2 _S771 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S772 = locateInGroup_0(corner_5, _S771, &kernelContext_39);
    footprints_3[int(1)] = _S772;
    thread Tile_0 _S773 = _S768;
    thread array<taakit_Footprint_0, int(2)> _S774 = footprints_3;
    TileSamples_0 _S775 = Tile_samplesAt_0(&_S773, &_S774);
    thread TileSamples_0 _S776 = _S775;
    thread array<taakit_Footprint_0, int(2)> _S777 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S776, &_S777, &resolved_3, &kernelContext_39);
    int2 _S778 = corner_5 + _S769;
    thread taakit_Resolved_0 _S779 = resolved_3[int(0)];
    store_0(_S778, &_S779, &kernelContext_39);
    int2 _S780 = corner_5 + _S771;
    thread taakit_Resolved_0 _S781 = resolved_3[int(1)];
    store_0(_S780, &_S781, &kernelContext_39);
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

uint taakit_nearestDepth_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint _S5 = max(_S3.depthKey_0, _S4.depthKey_0);
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    uint _S7 = max(_S5, _S6.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    uint _S9 = max(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    uint _S11 = max(max(_S9, _S10.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    uint _S13 = max(_S11, _S12.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    uint _S15 = max(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S16 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    uint _S17 = max(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S18 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    uint _S19 = max(_S17, _S18.depthKey_0);
    uint _S20;
    if(_S19 <= (_S3.depthKey_0 + 8192U))
    {
        _S20 = _S3.depthKey_0;
    }
    else
    {
        _S20 = _S19;
    }
    return _S20;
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
    thread taakit_SampledColors_0 _S21;
    (&_S21)->colors_0 = *colors_1;
    (&_S21)->offsetX_0 = offsetX_1;
    (&_S21)->offsetY_0 = offsetY_1;
    return _S21;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S22 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S23;
    _S23[int(0)] = _S22;
    _S23[int(1)] = _S22;
    _S23[int(2)] = _S22;
    _S23[int(3)] = _S22;
    _S23[int(4)] = _S22;
    _S23[int(5)] = _S22;
    _S23[int(6)] = _S22;
    _S23[int(7)] = _S22;
    _S23[int(8)] = _S22;
    taakit_SampledColors_0 _S24 = taakit_SampledColors_x24init_0(&_S23, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S33;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S34 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S34.x_0;
    (&sampled_0)->offsetY_0 = _S34.y_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    thread taakit_Filters_0 _S35;
    (&_S35)->meanWidth_0 = meanWidth_1;
    (&_S35)->meanGrowth_0 = meanGrowth_1;
    (&_S35)->sharpSlope_0 = sharpSlope_1;
    (&_S35)->sharpCurve_0 = sharpCurve_1;
    (&_S35)->curvature_0 = curvature_1;
    (&_S35)->blurWidth_0 = blurWidth_1;
    (&_S35)->blurGrowth_0 = blurGrowth_1;
    return _S35;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
}

struct taakit_Surface_0
{
    half level_0;
    half pace_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_0;
    half level_1;
    half reach_0;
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
    half memory_0;
    half absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half pace_1, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S36;
    (&_S36)->level_0 = level_2;
    (&_S36)->pace_0 = pace_1;
    (&_S36)->checkpoint_0 = checkpoint_1;
    (&_S36)->mismatch_0 = mismatch_1;
    return _S36;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_1, half level_3, half reach_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S37;
    (&_S37)->offsetX_2 = offsetX_3;
    (&_S37)->offsetY_2 = offsetY_3;
    (&_S37)->blurX_0 = blurX_1;
    (&_S37)->blurY_0 = blurY_1;
    (&_S37)->speed_0 = speed_1;
    (&_S37)->level_1 = level_3;
    (&_S37)->reach_0 = reach_1;
    (&_S37)->keep_0 = keep_1;
    (&_S37)->distrust_0 = distrust_1;
    (&_S37)->stored_0 = *stored_1;
    (&_S37)->motion_0 = *motion_1;
    (&_S37)->position_0 = *position_1;
    (&_S37)->centreDepth_0 = *centreDepth_1;
    (&_S37)->nearestDepth_0 = *nearestDepth_1;
    return _S37;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S38;
    (&_S38)->colors_2 = *colors_3;
    (&_S38)->moments_2 = moments_3;
    (&_S38)->beside_2 = beside_3;
    (&_S38)->surface_1 = surface_2;
    (&_S38)->place_0 = place_1;
    (&_S38)->measures_0 = measures_1;
    (&_S38)->motion_2 = motion_3;
    (&_S38)->position_2 = position_3;
    (&_S38)->nearest_0 = nearest_1;
    return _S38;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S39, float _S40, KernelContext_0 thread* kernelContext_0)
{
    float _S41;
    if(_S40 == 0.0f)
    {
        _S41 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S39, 1.0f));
    }
    else
    {
        _S41 = _S40;
    }
    return float4(_S39, _S41, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S42, float _S43, KernelContext_0 thread* kernelContext_1)
{
    float4 _S44 = taakit_pointAt_0(_S42, _S43, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S44);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S44), dot(kernelContext_1->constants_0->motionY_0, _S44)) - _S42 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S45, texture2d<float, access::sample> _S46, float2 _S47, int2 _S48, uint _S49, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S49);
    float2 _S50 = taakit_cameraMotion_0(_S47, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S45, 4U))
    {
        return _S50;
    }
    int3 _S51 = int3(_S48 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S49), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S46).read(vec<uint,2>(((_S51)).xy), uint(((_S51)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S45, 8U))
    {
        return written_0;
    }
    uint _S52 = bits_0.x;
    bool sentinel_0;
    if((_S52 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S52))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S50, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S50 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S53;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S53 = float2(1.0e+06f) ;
    }
    else
    {
        _S53 = motion_4;
    }
    return _S53;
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
    float4 _S54 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S55 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S54.x, _S55.x);
    thread taakit_Mapped_0 mapped_0;
    float _S56;
    if((beyond_0.x) < 0.0f)
    {
        _S56 = _S54.z;
    }
    else
    {
        _S56 = _S54.w;
    }
    float _S57;
    if((beyond_0.y) < 0.0f)
    {
        _S57 = _S55.z;
    }
    else
    {
        _S57 = _S55.w;
    }
    float2 _S58 = float2(_S56, _S57);
    (&mapped_0)->slope_0 = _S58;
    (&mapped_0)->position_5 = float2(_S54.y, _S55.y) + beyond_0 * _S58;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S59, packed_float4 device* _S60, const taakit_Footprint_0 thread* _S61, float2 _S62, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S61->screen_0 + _S62;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S59, 2U))
    {
        taakit_Mapped_0 _S63 = taakit_mapThrough_0(_S60, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S63.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S61->size_0;
        (&source_0)->position_4 = _S63.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S64, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S64, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}
)msl" R"msl(
uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, texture2d<float, access::sample> _S68, texture2d<float, access::sample> _S69, packed_float4 device* _S70, sampler _S71, float2 _S72, array<float4, int(5)> thread* _S73, KernelContext_0 thread* kernelContext_5)
{
    float2 _S74 = float2(1.0f) ;
    float2 before_0 = max(_S72 - _S74, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S72 + _S74, kernelContext_5->constants_0->lastHistory_0);
    float _S75 = _S72.y;
    float2 _S76 = float2(before_0.x, _S75);
    float2 _S77 = float2(after_0.x, _S75);
    float _S78 = _S72.x;
    float2 _S79 = float2(_S78, before_0.y);
    float2 _S80 = float2(_S78, after_0.y);
    float2 _S81 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S82 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S67).sample((_S71), (_S72 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S83 = max(uint4(int4(int(0)) ), bits_3);
    (*_S73)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S67).sample((_S71), (_S76 * _S81 + _S82), level((0.0f)))))));
    uint4 _S84 = max(_S83, bits_4);
    (*_S73)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S67).sample((_S71), (_S77 * _S81 + _S82), level((0.0f)))))));
    uint4 _S85 = max(_S84, bits_5);
    (*_S73)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S67).sample((_S71), (_S79 * _S81 + _S82), level((0.0f)))))));
    uint4 _S86 = max(_S85, bits_6);
    (*_S73)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S67).sample((_S71), (_S80 * _S81 + _S82), level((0.0f)))))));
    uint4 most_0 = max(_S86, bits_7);
    (*_S73)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, texture2d<float, access::sample> _S91, packed_float4 device* _S92, sampler _S93, texture2d<float, access::sample> _S94, float2 _S95, KernelContext_0 thread* kernelContext_6)
{
    return ((_S94).sample((_S93), (_S95 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S96, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S96, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S97;
    if(bits_8 > 2139095040U)
    {
        _S97 = 0U;
    }
    else
    {
        _S97 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S97)));
}

float taakit_levelOf_0(uint _S98, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S98);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, packed_float4 device* _S105, sampler _S106, const taakit_Footprint_0 thread* _S107, uint _S108, int2 _S109, KernelContext_0 thread* kernelContext_9)
{
    float4 _S110 = float4(0.0f) ;
    float2 _S111 = float2(0.0f) ;
    thread array<float4, int(5)> _S112;
    _S112[int(0)] = _S110;
    _S112[int(1)] = _S110;
    _S112[int(2)] = _S110;
    _S112[int(3)] = _S110;
    _S112[int(4)] = _S110;
    taakit_Fetched_0 _S113 = taakit_Fetched_x24init_0(&_S112, _S110, _S110, _S110, _S110, _S110, _S111, _S111, 0U);
    thread taakit_Fetched_0 fetched_0 = _S113;
    (&fetched_0)->nearest_0 = _S108;
    float2 _S114 = taakit_findMotion_0(_S99, _S100, _S107->screen_0, _S109, _S108, kernelContext_9);
    float2 _S115 = taakit_tame_0(_S114);
    (&fetched_0)->motion_2 = _S115;
    taakit_Source_0 _S116 = taakit_locateInHistory_0(_S99, _S105, _S107, _S115, kernelContext_9);
    float2 _S117 = taakit_clampToHistory_0(_S116.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S117;
    bool _S118 = taakit_fetchColors_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S117, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S119 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S103, _S117, kernelContext_9);
    (&fetched_0)->moments_2 = _S119;
    float2 _S120 = taakit_clampToHistory_0(_S117 + kernelContext_9->constants_0->beside_0, kernelContext_9);
    float4 _S121 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S103, _S120, kernelContext_9);
    (&fetched_0)->beside_2 = _S121;
    float4 _S122 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S104, _S117, kernelContext_9);
    (&fetched_0)->surface_1 = _S122;
    float keep_2;
    if((_S116.inside_0) & _S118)
    {
        keep_2 = _S116.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S99, 16U))
    {
        int2 _S123 = taakit_clampToInput_0(_S107->centre_0, kernelContext_9);
        int3 _S124 = int3(_S123 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S101).read(vec<uint,2>(((_S124)).xy), uint(((_S124)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S99, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S107->offset_0 * scale_0, _S117 - floor(_S117));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S107->size_0);
    float _S125 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S126 = taakit_levelOf_0(_S108, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S125, _S126, keep_2, 0.0f);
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

bool taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_0)
{
    return ((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h;
}

half taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_1)
{
    return saturate(geometry_1->speed_0 + 0.2509765625h);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_2)
{
    bool _S127 = taakit_hasReceded_0(geometry_2);
    half _S128 = (&geometry_2->stored_0)->pace_0;
    half _S129 = taakit_paceOf_0(geometry_2);
    return _S127 && ((abs(_S128 - _S129)) > 0.15625h);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S130;
    uint _S131;
    if(chosen_0)
    {
        _S131 = 4294967295U;
    }
    else
    {
        _S131 = 0U;
    }
    (&_S130)->bits_9 = _S131;
    return _S130;
}

half taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S132;
    if((this_3->bits_9) != 0U)
    {
        _S132 = chosen_1;
    }
    else
    {
        _S132 = other_0;
    }
    return _S132;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S133 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S133, c_0 > (float3(0.8888888955116272f) ))) / (_S133 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S134 = float3(1.0f) ;
    float3 _S135 = float3(9.0f) ;
    return low_1 / (_S134 + low_1) + select(float3(0.0f) , log((_S134 + c_1) / _S135) / _S135, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S136, float4 _S137, KernelContext_0 thread* kernelContext_10)
{
    float3 _S138 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S137.xyz * _S138 / float3(max(1.0f - _S137.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S136)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S138 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S139, array<taakit_Real4_0, int(5)> thread* _S140, KernelContext_0 thread* kernelContext_11)
{
    float3 _S141 = taakit_exposureGain_0(taakit_has_0(_S139, 32U), float4(float((*_S140)[int(0)].x_0), float((*_S140)[int(0)].y_0), float((*_S140)[int(0)].z_0), float((*_S140)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S141, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S142 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S143 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S144 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(0)])->x_0, _S142.y_0 * (&(*_S140)[int(0)])->y_0, _S142.z_0 * (&(*_S140)[int(0)])->z_0, (&(*_S140)[int(0)])->w_0);
    thread taakit_Real4_0 _S145 = _S143;
    taakit_Real4_0 _S146 = taakit_min_0(&_S144, &_S145);
    (*_S140)[int(0)] = _S146;
    thread taakit_Real4_0 _S147 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(1)])->x_0, _S142.y_0 * (&(*_S140)[int(1)])->y_0, _S142.z_0 * (&(*_S140)[int(1)])->z_0, (&(*_S140)[int(1)])->w_0);
    thread taakit_Real4_0 _S148 = _S143;
    taakit_Real4_0 _S149 = taakit_min_0(&_S147, &_S148);
    (*_S140)[int(1)] = _S149;
    thread taakit_Real4_0 _S150 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(2)])->x_0, _S142.y_0 * (&(*_S140)[int(2)])->y_0, _S142.z_0 * (&(*_S140)[int(2)])->z_0, (&(*_S140)[int(2)])->w_0);
    thread taakit_Real4_0 _S151 = _S143;
    taakit_Real4_0 _S152 = taakit_min_0(&_S150, &_S151);
    (*_S140)[int(2)] = _S152;
    thread taakit_Real4_0 _S153 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(3)])->x_0, _S142.y_0 * (&(*_S140)[int(3)])->y_0, _S142.z_0 * (&(*_S140)[int(3)])->z_0, (&(*_S140)[int(3)])->w_0);
    thread taakit_Real4_0 _S154 = _S143;
    taakit_Real4_0 _S155 = taakit_min_0(&_S153, &_S154);
    (*_S140)[int(3)] = _S155;
    thread taakit_Real4_0 _S156 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(4)])->x_0, _S142.y_0 * (&(*_S140)[int(4)])->y_0, _S142.z_0 * (&(*_S140)[int(4)])->z_0, (&(*_S140)[int(4)])->w_0);
    thread taakit_Real4_0 _S157 = _S143;
    taakit_Real4_0 _S158 = taakit_min_0(&_S156, &_S157);
    (*_S140)[int(4)] = _S158;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S159 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S160 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S161 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S162 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S159, _S160, _S161, _S162);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory_1, half absence_1)
{
    thread taakit_Moments_0 _S163;
    (&_S163)->uncertainty_0 = uncertainty_1;
    (&_S163)->translucency_0 = translucency_1;
    (&_S163)->memory_0 = memory_1;
    (&_S163)->absence_0 = absence_1;
    return _S163;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S164;
    (&_S164)->color_3 = *color_4;
    (&_S164)->steps_0 = *steps_1;
    (&_S164)->moments_1 = *moments_4;
    (&_S164)->beside_1 = *beside_4;
    return _S164;
}

taakit_History_0 taakit_reproject_0(uint _S165, texture2d<float, access::sample> _S166, texture2d<float, access::sample> _S167, texture2d<float, access::sample> _S168, texture2d<float, access::sample> _S169, texture2d<float, access::sample> _S170, packed_float4 device* _S171, sampler _S172, const taakit_FetchedSamples_0 thread* _S173, const array<taakit_Footprint_0, int(1)> thread* _S174, taakit_Geometry_0 thread* _S175, KernelContext_0 thread* kernelContext_12)
{
    float2 _S176 = float2(0.0f) ;
    thread taakit_Surface_0 _S177 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S178;
    _S178[int(0)] = _S176;
    thread array<float2, int(1)> _S179;
    _S179[int(0)] = _S176;
    thread array<uint, int(1)> _S180;
    _S180[int(0)] = 0U;
    thread array<uint, int(1)> _S181;
    _S181[int(0)] = 0U;
    taakit_Geometry_0 _S182 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S177, &_S178, &_S179, &_S180, &_S181);
    *_S175 = _S182;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint _S183 = taakit_nearestDepth_0(_S173, int(0));
    int2 _S184 = taakit_FetchedSamples_corner_0(_S173);
    taakit_Fetched_0 _S185 = taakit_fetch_0(_S165, _S166, _S167, _S168, _S169, _S170, _S171, _S172, &(*_S174)[int(0)], _S183, _S184, kernelContext_12);
    each_0[int(0)] = _S185;
    _S175->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S175->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S186 = taakit_FetchedSamples_texel_1(_S173, int(0), int(4));
    _S175->centreDepth_0[int(0)] = _S186.depthKey_0;
    _S175->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S187 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S188 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S175->offsetX_2 = _S187.x_0;
    _S175->offsetY_2 = _S187.y_0;
    half _S189 = _S187.z_0;
    _S175->blurX_0 = _S187.z_0 - _S189 * _S189;
    half _S190 = _S187.w_0;
    _S175->blurY_0 = _S187.w_0 - _S190 * _S190;
    _S175->speed_0 = _S188.x_0;
    _S175->level_1 = _S188.y_0;
    _S175->keep_0 = _S188.z_0;
    if(taakit_has_0(_S165, 1U))
    {
        _S175->reach_0 = saturate(5.0h * max(abs(_S187.x_0), abs(_S187.y_0)) - 2.0h);
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S191 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S192 = taakit_surfaceOf_0(&_S191)msl" R"msl();
    _S175->stored_0 = _S192;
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
    taakit_Real4_0 _S193 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S194 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    bool _S195 = (_S175->keep_0) == 0.0h;
    thread taakit_Geometry_0 _S196 = *_S175;
    bool _S197 = taakit_isUncovered_0(&_S196);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S195 || _S197);
    if(taakit_has_0(_S165, 18U))
    {
        half _S198 = 1.0h - _S175->keep_0;
        thread taakit_Choice_0 _S199 = dropped_0;
        half _S200 = taakit_Choice_choose_0(&_S199, 0.0h, _S198);
        _S175->distrust_0 = _S200;
    }
    uint _S201 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S201 != 0U))
        {
            taakit_expose_0(_S165, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S173, int(4));
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.0h);
        thread taakit_Choice_0 _S205 = dropped_0;
        thread taakit_Real4_0 _S206 = _S204;
        thread taakit_Real4_0 _S207 = colors_4[int(0)];
        taakit_Real4_0 _S208 = taakit_Choice_choose_1(&_S205, &_S206, &_S207);
        colors_4[int(0)] = _S208;
        thread taakit_Choice_0 _S209 = dropped_0;
        thread taakit_Real4_0 _S210 = _S204;
        thread taakit_Real4_0 _S211 = colors_4[int(1)];
        taakit_Real4_0 _S212 = taakit_Choice_choose_1(&_S209, &_S210, &_S211);
        colors_4[int(1)] = _S212;
        thread taakit_Choice_0 _S213 = dropped_0;
        thread taakit_Real4_0 _S214 = _S204;
        thread taakit_Real4_0 _S215 = colors_4[int(2)];
        taakit_Real4_0 _S216 = taakit_Choice_choose_1(&_S213, &_S214, &_S215);
        colors_4[int(2)] = _S216;
        thread taakit_Choice_0 _S217 = dropped_0;
        thread taakit_Real4_0 _S218 = _S204;
        thread taakit_Real4_0 _S219 = colors_4[int(3)];
        taakit_Real4_0 _S220 = taakit_Choice_choose_1(&_S217, &_S218, &_S219);
        colors_4[int(3)] = _S220;
        thread taakit_Choice_0 _S221 = dropped_0;
        thread taakit_Real4_0 _S222 = _S204;
        thread taakit_Real4_0 _S223 = colors_4[int(4)];
        taakit_Real4_0 _S224 = taakit_Choice_choose_1(&_S221, &_S222, &_S223);
        colors_4[int(4)] = _S224;
        thread taakit_Choice_0 _S225 = dropped_0;
        thread taakit_Real4_0 _S226 = fresh_0;
        thread taakit_Real4_0 _S227 = _S193;
        taakit_Real4_0 _S228 = taakit_Choice_choose_1(&_S225, &_S226, &_S227);
        thread taakit_Choice_0 _S229 = dropped_0;
        thread taakit_Real4_0 _S230 = fresh_0;
        thread taakit_Real4_0 _S231 = _S194;
        taakit_Real4_0 _S232 = taakit_Choice_choose_1(&_S229, &_S230, &_S231);
        thread taakit_Geometry_0 _S233 = *_S175;
        half _S234 = taakit_paceOf_0(&_S233);
        taakit_Real4_0 _S235 = taakit_real4_0(_S175->level_1, _S234, 0.0h, 1.0h);
        thread taakit_Surface_0 _S236 = _S175->stored_0;
        taakit_Real4_0 _S237 = taakit_texelOf_0(&_S236);
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = _S235;
        thread taakit_Real4_0 _S240 = _S237;
        taakit_Real4_0 _S241 = taakit_Choice_choose_1(&_S238, &_S239, &_S240);
        thread taakit_Real4_0 _S242 = _S241;
        taakit_Surface_0 _S243 = taakit_surfaceOf_0(&_S242);
        _S175->stored_0 = _S243;
        thread taakit_Choice_0 _S244 = dropped_0;
        half _S245 = taakit_Choice_choose_0(&_S244, 0.0h, _S175->blurX_0);
        _S175->blurX_0 = _S245;
        thread taakit_Choice_0 _S246 = dropped_0;
        half _S247 = taakit_Choice_choose_0(&_S246, 0.0h, _S175->blurY_0);
        _S175->blurY_0 = _S247;
        thread taakit_Choice_0 _S248 = dropped_0;
        half _S249 = taakit_Choice_choose_0(&_S248, 0.0h, _S175->keep_0);
        _S175->keep_0 = _S249;
        moments_5 = _S228;
        beside_5 = _S232;
    }
    else
    {
        moments_5 = _S193;
        beside_5 = _S194;
    }
    taakit_Real4_0 _S250 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S251 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S252 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S253 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S254 = moments_5;
    taakit_Moments_0 _S255 = taakit_momentsOf_0(&_S254);
    thread taakit_Real4_0 _S256 = beside_5;
    taakit_Moments_0 _S257 = taakit_momentsOf_0(&_S256);
    thread taakit_Real4_0 _S258 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S259;
    _S259[int(0)] = _S250;
    _S259[int(1)] = _S251;
    _S259[int(2)] = _S252;
    _S259[int(3)] = _S253;
    thread taakit_Moments_0 _S260 = _S255;
    thread taakit_Moments_0 _S261 = _S257;
    taakit_History_0 _S262 = taakit_History_x24init_0(&_S258, &_S259, &_S260, &_S261);
    return _S262;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S263 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S264 = taakit_x2A_0(0.5h, &_S263);
    return _S264;
}

taakit_Real4_0 taakit_fma_0(half a_14, const taakit_Real4_0 thread* b_2, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_2->x_0, c_3->x_0), fma(a_14, b_2->y_0, c_3->y_0), fma(a_14, b_2->z_0, c_3->z_0), fma(a_14, b_2->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(min(a_15->x_0, b_3->x_0), min(a_15->y_0, b_3->y_0), min(a_15->z_0, b_3->z_0), min(a_15->w_0, b_3->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    taakit_Real4_0 _S265 = taakit_min_1(a_16, b_4);
    return _S265;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(max(a_17->x_0, b_5->x_0), max(a_17->y_0, b_5->y_0), max(a_17->z_0, b_5->z_0), max(a_17->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_6)
{
    taakit_Real4_0 _S266 = taakit_max_0(a_18, b_6);
    return _S266;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S267;
    (&_S267)->centre_1 = *centre_2;
    (&_S267)->toSharp_0 = *toSharp_1;
    (&_S267)->toMean_0 = *toMean_1;
    (&_S267)->low_2 = *low_3;
    (&_S267)->high_0 = *high_1;
    (&_S267)->translucency_2 = translucency_3;
    (&_S267)->lowAlpha_0 = lowAlpha_1;
    (&_S267)->highAlpha_0 = highAlpha_1;
    return _S267;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    return taakit_real4_0(0.300048828125h, 0.5498046875h, 0.1500244140625h, half(-0.40000000596046448f * kernelContext_13->constants_0->workingScale_0));
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_7)
{
    return taakit_real4_0(a_20->x_0 + b_7->x_0, a_20->y_0 + b_7->y_0, a_20->z_0 + b_7->z_0, a_20->w_0 + b_7->w_0);
}

half taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_8)
{
    return fma(a_21->x_0, b_8->x_0, fma(a_21->y_0, b_8->y_0, fma(a_21->z_0, b_8->z_0, a_21->w_0 * b_8->w_0)));
}

half taakit_logarithm_0(half size_1, half least_0)
{
    return log2(saturate(size_1 + least_0));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S268, const taakit_Geometry_0 thread* _S269, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S270 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S271 = _S270;
    taakit_Real4_0 _S272 = taakit_abs_0(&_S271);
    taakit_Real4_0 _S273 = taakit_x2B_0(&_S268->centre_1, &_S268->toMean_0);
    thread taakit_Real4_0 _S274 = _S272;
    thread taakit_Real4_0 _S275 = _S273;
    half _S276 = taakit_dot_0(&_S274, &_S275);
    half lightness_0 = sqrt(saturate(_S276 * half(min(kernelContext_14->constants_0->workingUnscale_0, 1.0f))));
    half _S277 = (&_S269->stored_0)->checkpoint_0;
    half mismatch_2 = 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S269->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h), 0.00200080871582031h) * 0.111083984375h;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 0U);
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 1U);
    half _S278 = min((&_S269->stored_0)->pace_0, 0.2509765625h);
    thread taakit_Choice_0 _S279 = between_0;
    half _S280 = taakit_Choice_choose_0(&_S279, 0.0h, 0.0625h);
    half rested_0 = _S278 - _S280;
    bool _S281 = (_S269->speed_0) < 0.00012505054473877h;
    bool _S282 = taakit_hasReceded_0(_S269);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S281 && (!_S282));
    half _S283 = _S269->level_1;
    half _S284 = max(rested_0, 0.0h);
    half _S285 = taakit_paceOf_0(_S269);
    thread taakit_Choice_0 _S286 = steady_0;
    half _S287 = taakit_Choice_choose_0(&_S286, _S284, _S285);
    thread taakit_Choice_0 _S288 = between_0;
    half _S289 = taakit_Choice_choose_0(&_S288, _S277, lightness_0);
    thread taakit_Choice_0 _S290 = repeated_0;
    half _S291 = taakit_Choice_choose_0(&_S290, mismatch_2, 1.0h);
    thread taakit_Choice_0 _S292 = between_0;
    half _S293 = taakit_Choice_choose_0(&_S292, (&_S269->stored_0)->mismatch_0, _S291);
    return taakit_Surface_x24init_0(_S283, _S287, _S289, _S293);
}

struct taakit_Features_0
{
    array<half, int(23)> values_0;
};

half taakit_upscaleOf_0(uint _S294, KernelContext_0 thread* kernelContext_15)
{
    half _S295;
    if(taakit_has_0(_S294, 1U))
    {
        _S295 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S295 = 0.0h;
    }
    return _S295;
}

taakit_Real4_0 taakit_x2A_1(half a_22, const taakit_Real4_0 thread* b_9)
{
    return taakit_real4_0(a_22 * b_9->x_0, a_22 * b_9->y_0, a_22 * b_9->z_0, a_22 * b_9->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_3)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S296 = width_0 - geometry_3->blurX_0;
    half _S297 = width_0 - geometry_3->blurY_0;
    thread taakit_Real4_0 _S298 = taakit_real4_0(_S296, _S296, _S297, _S297);
    taakit_Real4_0 _S299 = taakit_x2A_1(0.5h, &_S298);
    return _S299;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_4)
{
    half x_4 = clamp(geometry_4->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_4->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_10)
{
    return taakit_real4_0(max(a_23->x_0, b_10->x_0), max(a_23->y_0, b_10->y_0), max(a_23->z_0, b_10->z_0), max(a_23->w_0, b_10->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S300 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S301 = _S300;
    taakit_Real4_0 _S302 = taakit_min_0(&_S301, high_2);
    return _S302;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S303 = taakit_clamp_0(&history_0->color_3, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_3)->x_0 - _S303.x_0, (&history_0->color_3)->y_0 - _S303.y_0, (&history_0->color_3)->z_0 - _S303.z_0, (&history_0->color_3)->w_0 - _S303.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S304;
    (&_S304)->values_0 = *values_1;
    return _S304;
}

taakit_Features_0 taakit_describe_0(uint _S305, const taakit_Filters_0 thread* _S306, const taakit_Neighbourhood_0 thread* _S307, const taakit_History_0 thread* _S308, const taakit_Geometry_0 thread* _S309, const taakit_Surface_0 thread* _S310, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S311 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S312 = _S311;
    taakit_Real4_0 _S313 = taakit_abs_0(&_S312);
    taakit_Real4_0 _S314 = taakit_x2B_0(&_S307->centre_1, &_S307->toMean_0);
    half _S315 = taakit_upscaleOf_0(_S305, kernelContext_16);
    thread taakit_Real4_0 _S316 = _S314;
    taakit_Real4_0 _S317 = taakit_x2B_0(&_S316, &_S308->color_3);
    thread taakit_Real4_0 _S318 = _S313;
    thread taakit_Real4_0 _S319 = _S317;
    half _S320 = taakit_dot_0(&_S318, &_S319);
    half gain_1 = 0.5h / max(_S320, 0.00400161743164062h);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S321 = _S311;
    half _S322 = taakit_dot_0(&_S321, &_S308->steps_0[int(0)]);
    thread taakit_Real4_0 _S323 = _S311;
    half _S324 = taakit_dot_0(&_S323, &_S308->steps_0[int(1)]);
    thread taakit_Real4_0 _S325 = _S311;
    half _S326 = taakit_dot_0(&_S325, &_S308->steps_0[int(2)]);
    thread taakit_Real4_0 _S327 = _S311;
    half _S328 = taakit_dot_0(&_S327, &_S308->steps_0[int(3)]);
    taakit_Real4_0 )msl" R"msl(steps_2 = taakit_real4_0(_S322, _S324, _S326, _S328);
    half _S329 = (&_S308->color_3)->x_0;
    half _S330 = (&_S308->color_3)->y_0;
    half _S331 = (&_S308->color_3)->z_0;
    half _S332 = (&_S308->color_3)->w_0;
    taakit_Real4_0 _S333 = taakit_real4_0((&_S307->centre_1)->x_0 - (&_S308->color_3)->x_0, (&_S307->centre_1)->y_0 - (&_S308->color_3)->y_0, (&_S307->centre_1)->z_0 - (&_S308->color_3)->z_0, (&_S307->centre_1)->w_0 - (&_S308->color_3)->w_0);
    thread taakit_Real4_0 _S334 = _S311;
    thread taakit_Real4_0 _S335 = _S333;
    half _S336 = taakit_dot_0(&_S334, &_S335);
    thread taakit_Real4_0 _S337 = _S311;
    half _S338 = taakit_dot_0(&_S337, &_S307->toMean_0);
    half _S339 = _S336 + _S338;
    taakit_Real4_0 _S340 = taakit_blurWeights_0(_S306, _S315, _S309);
    thread taakit_Real4_0 _S341 = _S340;
    thread taakit_Real4_0 _S342 = steps_2;
    half _S343 = taakit_dot_0(&_S341, &_S342);
    half drift_0 = _S339 - _S343;
    taakit_Real4_0 _S344 = taakit_predictionWeights_0(_S306, _S309);
    thread taakit_Real4_0 _S345 = _S344;
    thread taakit_Real4_0 _S346 = steps_2;
    half _S347 = taakit_dot_0(&_S345, &_S346);
    half surprise_0 = _S336 - _S347;
    taakit_Real4_0 _S348 = taakit_real4_0((&_S307->high_0)->x_0 - (&_S307->low_2)->x_0, (&_S307->high_0)->y_0 - (&_S307->low_2)->y_0, (&_S307->high_0)->z_0 - (&_S307->low_2)->z_0, (&_S307->high_0)->w_0 - (&_S307->low_2)->w_0);
    thread taakit_Real4_0 _S349 = _S313;
    thread taakit_Real4_0 _S350 = _S348;
    half _S351 = taakit_dot_0(&_S349, &_S350);
    half range_0 = _S351 * gain_1;
    half detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (0.5h * gain_1);
    half chance_0 = 0.00200080871582031h + 0.040008544921875h * saturate(range_0 + detail_0);
    half contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S352 = taakit_overshootOf_0(_S307, _S308);
    thread taakit_Real4_0 _S353 = _S352;
    taakit_Real4_0 _S354 = taakit_abs_0(&_S353);
    thread taakit_Real4_0 _S355 = _S313;
    thread taakit_Real4_0 _S356 = _S354;
    half _S357 = taakit_dot_0(&_S355, &_S356);
    half outside_0 = taakit_logarithm_0(_S357 * strict_0, chance_0);
    half absence_2 = mix(max(min((&_S308->moments_1)->absence_0, 0.25h) - half(0.125f * kernelContext_16->constants_0->perCycle_0), 0.0h), saturate(max((&_S308->moments_1)->absence_0, 0.25h) + half(0.375f * kernelContext_16->constants_0->perCycle_0)), saturate(2.0h * (outside_0 - contrast_0)));
    half _S358 = half(kernelContext_16->constants_0->multisampled_0);
    half _S359 = min(_S309->offsetX_2 * _S309->offsetX_2 + _S309->offsetY_2 * _S309->offsetY_2, 2.0h);
    half _S360 = _S309->reach_0;
    half _S361 = _S309->distrust_0;
    half _S362 = _S309->blurX_0 + _S309->blurY_0;
    half _S363 = log2(_S309->speed_0 + 0.00050020217895508h);
    half _S364 = taakit_logarithm_0(abs(_S338) * gain_1, chance_0);
    half _S365 = taakit_logarithm_0(detail_0, chance_0);
    half _S366 = (&_S308->moments_1)->uncertainty_0;
    half _S367 = (&_S308->moments_1)->memory_0;
    thread taakit_Real4_0 _S368 = taakit_real4_0(_S314.x_0 - _S329, _S314.y_0 - _S330, _S314.z_0 - _S331, _S314.w_0 - _S332);
    taakit_Real4_0 _S369 = taakit_abs_0(&_S368);
    thread taakit_Real4_0 _S370 = _S313;
    thread taakit_Real4_0 _S371 = _S369;
    half _S372 = taakit_dot_0(&_S370, &_S371);
    half _S373 = taakit_logarithm_0(_S372 * strict_0, chance_0);
    half _S374 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half _S375 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half _S376 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half _S377 = saturate(0.5h + 16.0h * ((&_S309->stored_0)->level_0 - _S309->level_1));
    half _S378 = (&_S309->stored_0)->pace_0;
    half _S379 = taakit_paceOf_0(_S309);
    half _S380 = taakit_logarithm_0(abs(_S378 - _S379), 0.00200080871582031h);
    thread array<half, int(23)> _S381;
    _S381[int(0)] = _S358;
    _S381[int(1)] = _S315;
    _S381[int(2)] = _S359;
    _S381[int(3)] = _S360;
    _S381[int(4)] = _S361;
    _S381[int(5)] = _S362;
    _S381[int(6)] = _S363;
    _S381[int(7)] = contrast_0;
    _S381[int(8)] = _S364;
    _S381[int(9)] = _S365;
    _S381[int(10)] = _S366;
    _S381[int(11)] = _S367;
    _S381[int(12)] = absence_2;
    _S381[int(13)] = outside_0;
    _S381[int(14)] = _S373;
    _S381[int(15)] = _S374;
    _S381[int(16)] = _S375;
    _S381[int(17)] = _S376;
    _S381[int(18)] = _S377;
    _S381[int(19)] = _S380;
    _S381[int(20)] = _S310->mismatch_0;
    _S381[int(21)] = (&_S308->beside_1)->uncertainty_0;
    _S381[int(22)] = (&_S308->beside_1)->memory_0;
    taakit_Features_0 _S382 = taakit_Features_x24init_0(&_S381);
    return _S382;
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
    half target_0;
    half rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target_1, half rate_1)
{
    thread taakit_Decision_0 _S383;
    (&_S383)->forget_0 = forget_1;
    (&_S383)->sampleWeight_0 = sampleWeight_1;
    (&_S383)->clip_0 = clip_1;
    (&_S383)->follow_0 = follow_1;
    (&_S383)->restore_0 = restore_1;
    (&_S383)->interpolate_0 = interpolate_1;
    (&_S383)->soften_0 = soften_1;
    (&_S383)->target_0 = target_1;
    (&_S383)->rate_0 = rate_1;
    return _S383;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    return taakit_Decision_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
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
    return (exp2(6.0h * share_1) - 1.0h) * 0.015869140625h;
}

half taakit_leastClip_0(const taakit_Geometry_0 thread* _S384, half _S385, KernelContext_0 thread* kernelContext_17)
{
    half _S386 = half(kernelContext_17->constants_0->leastClip_0);
    thread taakit_Choice_0 _S387 = taakit_Choice_x24init_0(_S385 > (0.25h + 0.375h * (half(1.0f - 0.5f * kernelContext_17->constants_0->perCycle_0) + saturate(_S384->speed_0 * 320.0h))));
    half _S388 = taakit_Choice_choose_0(&_S387, 1.0h, _S386);
    return _S388;
}

taakit_Blended_0 taakit_blend_0(uint _S389, const taakit_Filters_0 thread* _S390, const taakit_Neighbourhood_0 thread* _S391, const taakit_History_0 thread* _S392, const taakit_Geometry_0 thread* _S393, half _S394, const taakit_Decision_0 thread* _S395, KernelContext_0 thread* kernelContext_18)
{
    half held_0 = clamp(1.0h / max((&_S392->moments_1)->uncertainty_0 * (&_S392->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_18->constants_0->historyLength_0 - 1.0f));
    half kept_0 = 1.0h / (1.0h + held_0 * exp2(21.0h * _S395->forget_0 - 14.0h));
    half fresh_1 = exp2(8.0h * _S395->sampleWeight_0 - 8.0h);
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S389, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S393->distrust_0) * fresh_1 / (weight_0 * _S393->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half(kernelContext_18->constants_0->leastShare_0) * (1.0h - _S393->reach_0));
    half rest_0 = 1.0h - share_2;
    half _S396 = taakit_eased_0(_S395->clip_0);
    half _S397 = taakit_leastClip_0(_S393, _S394, kernelContext_18);
    half clip_2 = max(_S396, _S397);
    half follow_2 = rest_0 * taakit_eased_0(_S395->follow_0);
    half predict_0 = share_2 * min(1.0h - _S395->interpolate_0, weight_1);
    half sharp_0 = share_2 * (2.0h - 2.0h * _S395->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S393->blurX_0, _S393->blurX_0, _S393->blurY_0, _S393->blurY_0);
    half _S398 = -1.5h * rest_0 * _S395->restore_0;
    half _S399 = - follow_2;
    half _S400 = taakit_upscaleOf_0(_S389, kernelContext_18);
    taakit_Real4_0 _S401 = taakit_blurWeights_0(_S390, _S400, _S393);
    half _S402 = - predict_0;
    taakit_Real4_0 _S403 = taakit_predictionWeights_0(_S390, _S393);
    thread taakit_Real4_0 _S404 = _S403;
    taakit_Real4_0 _S405 = taakit_x2A_1(_S402, &_S404);
    thread taakit_Real4_0 _S406 = _S401;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_fma_0(_S399, &_S406, &_S407);
    thread taakit_Real4_0 _S409 = blur_0;
    thread taakit_Real4_0 _S410 = _S408;
    taakit_Real4_0 _S411 = taakit_fma_0(_S398, &_S409, &_S410);
    taakit_Real4_0 _S412 = taakit_x2A_1(rest_0 * half(kernelContext_18->constants_0->dither_0 / 1024.0f), &_S392->color_3);
    half _S413 = - rest_0 * clip_2;
    taakit_Real4_0 _S414 = taakit_overshootOf_0(_S391, _S392);
    thread taakit_Real4_0 _S415 = _S414;
    thread taakit_Real4_0 _S416 = _S412;
    taakit_Real4_0 _S417 = taakit_fma_0(_S413, &_S415, &_S416);
    thread taakit_Real4_0 _S418 = _S417;
    taakit_Real4_0 _S419 = taakit_fma_0(_S411.y_0, &_S392->steps_0[int(1)], &_S418);
    thread taakit_Real4_0 _S420 = _S419;
    taakit_Real4_0 _S421 = taakit_fma_0(_S411.x_0, &_S392->steps_0[int(0)], &_S420);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_fma_0(_S411.w_0, &_S392->steps_0[int(3)], &_S422);
    thread taakit_Real4_0 _S424 = _S423;
    taakit_Real4_0 _S425 = taakit_fma_0(_S411.z_0, &_S392->steps_0[int(2)], &_S424);
    half _S426 = share_2 + follow_2;
    half _S427 = _S426 - sharp_0;
    half _S428 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S429 = _S425;
    taakit_Real4_0 _S430 = taakit_fma_0(_S428, &_S391->toSharp_0, &_S429);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_fma_0(_S427, &_S391->toMean_0, &_S431);
    thread taakit_Real4_0 _S433 = taakit_real4_0((&_S391->centre_1)->x_0 - (&_S392->color_3)->x_0, (&_S391->centre_1)->y_0 - (&_S392->color_3)->y_0, (&_S391->centre_1)->z_0 - (&_S392->color_3)->z_0, (&_S391->centre_1)->w_0 - (&_S392->color_3)->w_0);
    thread taakit_Real4_0 _S434 = _S432;
    taakit_Real4_0 _S435 = taakit_fma_0(_S426, &_S433, &_S434);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S436 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S437 = _S435;
    thread taakit_Real4_0 _S438 = _S436;
    taakit_Real4_0 _S439 = taakit_min_0(&_S437, &_S438);
    thread taakit_Real4_0 _S440 = _S439;
    taakit_Real4_0 _S441 = taakit_x2B_0(&_S392->color_3, &_S440);
    taakit_Real4_0 _S442 = taakit_min_0(&_S391->low_2, &_S392->color_3);
    taakit_Real4_0 _S443 = taakit_max_1(&_S391->high_0, &_S392->color_3);
    thread taakit_Real4_0 _S444 = _S441;
    thread taakit_Real4_0 _S445 = _S442;
    thread taakit_Real4_0 _S446 = _S443;
    taakit_Real4_0 _S447 = taakit_clamp_0(&_S444, &_S445, &_S446);
    thread taakit_Real4_0 _S448 = _S447;
    taakit_Real4_0 _S449 = taakit_abs_0(&_S448);
    (&blended_0)->color_5 = _S449;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S392->moments_1)->translucency_0, _S391->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S392->moments_1)->memory_0, _S395->target_0, max(_S395->rate_0, 0.040008544921875h));
    (&(&blended_0)->moments_6)->absence_0 = max(_S394, 0.625h * saturate(_S393->speed_0 * 64.0h - 1.0h));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S450 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S451;
    if(any(_S450 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S451 = true;
    }
    else
    {
        _S451 = any(_S450 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S451;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->centre_1)->w_0 + (&around_2->toSharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S452 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S453 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S453;
    }
    float _S454;
    if(unseen_0)
    {
        _S454 = opacity_0;
    }
    else
    {
        _S454 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S452));
    }
    return _S454;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S455, float4 _S456, float _S457, KernelContext_0 thread* kernelContext_19)
{
    float white_1 = kernelContext_19->constants_0->white_0;
    float3 c_4 = _S456.xyz * float3(kernelContext_19->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S455)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S458 = float4(c_5, 1.0f);
    float _S459 = _S456.w;
    bool plain_0;
    if((as_type<uint>((_S459 + _S457))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S460 = max(1.0f - _S459, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S460 - _S457);
        float share_3 = mix(1.0f, _S460, saturate(64.0f * alpha_0 / _S460));
        if(!_S455)
        {
            float3 _S461 = float3(share_3) ;
            c_5 = _S461 * taakit_expandAny_0(min(c_4 / _S461, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S462 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S463;
        if(alpha_0 < 0.001953125f)
        {
            _S463 = 0.0f;
        }
        else
        {
            _S463 = alpha_0;
        }
        color_6 = float4(_S462, _S463);
    }
    else
    {
        color_6 = _S458;
    }
    return color_6;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S464, float _S465, float _S466, KernelContext_0 thread* kernelContext_20)
{
    bool visible_0 = (max(taakit_largest_2(_S464.xyz), _S464.w)) > 0.000244140625f;
    bool _S467;
    if(_S465 == 0.0f)
    {
        _S467 = visible_0;
    }
    else
    {
        _S467 = false;
    }
    float nearness_2;
    if(_S467)
    {
        nearness_2 = max(_S466, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S465;
    }
    return (nearness_2 - kernelContext_20->constants_0->depthToNearness_0.y) * kernelContext_20->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S468, const taakit_History_0 thread* _S469, const taakit_Geometry_0 thread* _S470, const taakit_Blended_0 thre)msl" R"msl(ad* _S471, int _S472, KernelContext_0 thread* kernelContext_21)
{
    float3 motion_5 = clamp(float3(_S470->motion_0[_S472], length(_S470->motion_0[_S472])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S473 = _S470->keep_0;
    float _S474 = 1.0f - float(_S470->keep_0);
    bool _S475 = taakit_overshoots_0(_S468, _S469, _S472);
    float _S476;
    if(_S475)
    {
        _S476 = float(_S471->clipped_0);
    }
    else
    {
        _S476 = 0.0f;
    }
    float _S477;
    if(_S473 > 0.0h)
    {
        _S477 = float(_S471->forgotten_0);
    }
    else
    {
        _S477 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S474, _S476, _S477), bool3(((kernelContext_21->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S471->share_0))) , bool3(((kernelContext_21->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S478, const taakit_Neighbourhood_0 thread* _S479, const taakit_History_0 thread* _S480, const taakit_Geometry_0 thread* _S481, const taakit_Blended_0 thread* _S482, const taakit_Surface_0 thread* _S483, int _S484, KernelContext_0 thread* kernelContext_22)
{
    float4 _S485 = taakit_roundToHalf_0(float4(float((&_S482->color_5)->x_0), float((&_S482->color_5)->y_0), float((&_S482->color_5)->z_0), float((&_S482->color_5)->w_0)));
    thread float4 color_7 = _S485;
    bool _S486;
    if((_S485.w) > 0.0f)
    {
        _S486 = true;
    }
    else
    {
        _S486 = ((&_S482->moments_6)->translucency_0) > 0.0h;
    }
    if(_S486)
    {
        _S486 = true;
    }
    else
    {
        _S486 = (_S479->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S486)
    {
        float3 brightest_0 = max(float3(float((&_S479->high_0)->x_0), float((&_S479->high_0)->y_0), float((&_S479->high_0)->z_0)), float3(float((&_S480->color_3)->x_0), float((&_S480->color_3)->y_0), float((&_S480->color_3)->z_0)) / float3(max(1.0f - float((&_S480->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S487 = 1.0f - color_7.w;
        float _S488 = taakit_opacityOf_0(_S479, _S480, _S482, _S484);
        translucency_4 = _S487 * (1.0f - _S488);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    float dither_1 = kernelContext_22->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S489 = taakit_texelOf_1(&_S482->moments_6);
    taakit_Real4_0 _S490 = taakit_real4_1(half(dither_1));
    thread taakit_Real4_0 _S491 = _S489;
    thread taakit_Real4_0 _S492 = _S490;
    taakit_Real4_0 _S493 = taakit_x2B_0(&_S491, &_S492);
    (&resolved_0)->moments_0 = float4(float(_S493.x_0), float(_S493.y_0), float(_S493.z_0), float(_S493.w_0));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S494 = taakit_texelOf_0(_S483);
    (&resolved_0)->surface_0 = float4(float(_S494.x_0), float(_S494.y_0), float(_S494.z_0), float(_S494.w_0));
    float4 _S495 = taakit_expand_0(taakit_has_0(_S478, 32U), color_7, translucency_4, kernelContext_22);
    (&resolved_0)->output_0 = _S495;
    float _S496 = taakit_compositorDepth_0(_S495, taakit_nearnessOf_0(_S481->centreDepth_0[_S484]), taakit_nearnessOf_0(_S481->nearestDepth_0[_S484]), kernelContext_22);
    (&resolved_0)->depth_0 = _S496;
    if(taakit_has_0(_S478, 64U))
    {
        float4 _S497 = taakit_debugColor_0(_S479, _S480, _S481, _S482, _S484, kernelContext_22);
        (&resolved_0)->output_0 = _S497;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S498, texture2d<float, access::sample> _S499, texture2d<float, access::sample> _S500, texture2d<float, access::sample> _S501, texture2d<float, access::sample> _S502, texture2d<float, access::sample> _S503, packed_float4 device* _S504, sampler _S505, const taakit_FetchedSamples_0 thread* _S506, const array<taakit_Footprint_0, int(1)> thread* _S507, array<taakit_Resolved_0, int(1)> thread* _S508, KernelContext_0 thread* kernelContext_23)
{
    taakit_Filters_0 _S509 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_5;
    taakit_History_0 _S510 = taakit_reproject_0(_S498, _S499, _S500, _S501, _S502, _S503, _S504, _S505, _S506, _S507, &geometry_5, kernelContext_23);
    taakit_SampledColors_0 _S511 = taakit_sampledColors_0(_S506, _S507);
    half x_5 = _S511.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S511.offsetX_0, _S511.offsetY_0, _S509.meanWidth_0 + _S509.meanGrowth_0 * (x_5 * x_5), _S509.meanWidth_0 + _S509.meanGrowth_0 * (_S511.offsetY_0 * _S511.offsetY_0));
    half _S512 = abs(_S511.offsetX_0);
    half _S513 = abs(_S511.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S511.offsetX_0, _S511.offsetY_0, (_S509.sharpSlope_0 + _S509.sharpCurve_0 * _S512) * _S512, (_S509.sharpSlope_0 + _S509.sharpCurve_0 * _S513) * _S513);
    half _S514 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S515 = 1.0h - wide_0.z_0 - wide_0.w_0;
    thread taakit_Real4_0 _S516 = _S511.colors_0[int(4)];
    taakit_Real4_0 _S517 = taakit_withEmptiness_0(&_S516);
    half centreAlpha_0 = abs(_S511.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(0.0h);
    half _S518 = 1.0h - centreAlpha_0;
    thread taakit_Real4_0 _S519 = _S511.colors_0[int(0)];
    taakit_Real4_0 _S520 = taakit_withEmptiness_0(&_S519);
    half _S521 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S522 = taakit_real4_0(_S520.x_0 - _S517.x_0, _S520.y_0 - _S517.y_0, _S520.z_0 - _S517.z_0, _S520.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S523 = toMean_2;
    taakit_Real4_0 _S524 = taakit_fma_0(_S521, &_S522, &_S523);
    thread taakit_Real4_0 _S525 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S526 = taakit_withEmptiness_0(&_S525);
    taakit_Real4_0 _S527 = taakit_real4_0(_S526.x_0 - _S517.x_0, _S526.y_0 - _S517.y_0, _S526.z_0 - _S517.z_0, _S526.w_0 - _S517.w_0);
    half _S528 = _S514 * wide_0.z_0;
    thread taakit_Real4_0 _S529 = _S527;
    thread taakit_Real4_0 _S530 = _S524;
    taakit_Real4_0 _S531 = taakit_fma_0(_S528, &_S529, &_S530);
    thread taakit_Real4_0 _S532 = _S527;
    thread taakit_Real4_0 _S533 = toMean_2;
    taakit_Real4_0 _S534 = taakit_fma_0(narrow_0.z_0, &_S532, &_S533);
    thread taakit_Real4_0 _S535 = _S511.colors_0[int(4)];
    thread taakit_Real4_0 _S536 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S537 = taakit_least_0(&_S535, &_S536);
    thread taakit_Real4_0 _S538 = _S511.colors_0[int(4)];
    thread taakit_Real4_0 _S539 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S540 = taakit_most_0(&_S538, &_S539);
    half _S541 = abs(_S511.colors_0[int(1)].w_0);
    half _S542 = min(centreAlpha_0, _S541);
    half _S543 = fma(narrow_0.z_0, centreAlpha_0 - _S541, _S518);
    thread taakit_Real4_0 _S544 = _S511.colors_0[int(2)];
    taakit_Real4_0 _S545 = taakit_withEmptiness_0(&_S544);
    half _S546 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S547 = taakit_real4_0(_S545.x_0 - _S517.x_0, _S545.y_0 - _S517.y_0, _S545.z_0 - _S517.z_0, _S545.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S548 = _S531;
    taakit_Real4_0 _S549 = taakit_fma_0(_S546, &_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S551 = taakit_withEmptiness_0(&_S550);
    taakit_Real4_0 _S552 = taakit_real4_0(_S551.x_0 - _S517.x_0, _S551.y_0 - _S517.y_0, _S551.z_0 - _S517.z_0, _S551.w_0 - _S517.w_0);
    half _S553 = wide_0.x_0 * _S515;
    thread taakit_Real4_0 _S554 = _S552;
    thread taakit_Real4_0 _S555 = _S549;
    taakit_Real4_0 _S556 = taakit_fma_0(_S553, &_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S552;
    thread taakit_Real4_0 _S558 = _S534;
    taakit_Real4_0 _S559 = taakit_fma_0(narrow_0.x_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S537;
    thread taakit_Real4_0 _S561 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S562 = taakit_least_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S540;
    thread taakit_Real4_0 _S564 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S565 = taakit_most_0(&_S563, &_S564);
    half _S566 = abs(_S511.colors_0[int(3)].w_0);
    half _S567 = min(_S542, _S566);
    half _S568 = fma(narrow_0.x_0, centreAlpha_0 - _S566, _S543);
    thread taakit_Real4_0 _S569 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S570 = taakit_withEmptiness_0(&_S569);
    taakit_Real4_0 _S571 = taakit_real4_0(_S570.x_0 - _S517.x_0, _S570.y_0 - _S517.y_0, _S570.z_0 - _S517.z_0, _S570.w_0 - _S517.w_0);
    half _S572 = wide_0.y_0 * _S515;
    thread taakit_Real4_0 _S573 = _S571;
    thread taakit_Real4_0 _S574 = _S556;
    taakit_Real4_0 _S575 = taakit_fma_0(_S572, &_S573, &_S574);
    thread taakit_Real4_0 _S576 = _S571;
    thread taakit_Real4_0 _S577 = _S559;
    taakit_Real4_0 _S578 = taakit_fma_0(narrow_0.y_0, &_S576, &_S577);
    thread taakit_Real4_0 _S579 = _S562;
    thread taakit_Real4_0 _S580 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S581 = taakit_least_0(&_S579, &_S580);
    thread taakit_Real4_0 _S582 = _S565;
    thread taakit_Real4_0 _S583 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S584 = taakit_most_0(&_S582, &_S583);
    half _S585 = abs(_S511.colors_0[int(5)].w_0);
    half _S586 = min(_S567, _S585);
    half _S587 = fma(narrow_0.y_0, centreAlpha_0 - _S585, _S568);
    thread taakit_Real4_0 _S588 = _S511.colors_0[int(6)];
    taakit_Real4_0 _S589 = taakit_withEmptiness_0(&_S588);
    half _S590 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S591 = taakit_real4_0(_S589.x_0 - _S517.x_0, _S589.y_0 - _S517.y_0, _S589.z_0 - _S517.z_0, _S589.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S592 = _S575;
    taakit_Real4_0 _S593 = taakit_fma_0(_S590, &_S591, &_S592);
    thread taakit_Real4_0 _S594 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S595 = taakit_withEmptiness_0(&_S594);
    taakit_Real4_0 _S596 = taakit_real4_0(_S595.x_0 - _S517.x_0, _S595.y_0 - _S517.y_0, _S595.z_0 - _S517.z_0, _S595.w_0 - _S517.w_0);
    half _S597 = _S514 * wide_0.w_0;
    thread taakit_Real4_0 _S598 = _S596;
    thread taakit_Real4_0 _S599 = _S593;
    taakit_Real4_0 _S600 = taakit_fma_0(_S597, &_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S596;
    thread taakit_Real4_0 _S602 = _S578;
    taakit_Real4_0 _S603 = taakit_fma_0(narrow_0.w_0, &_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S581;
    thread taakit_Real4_0 _S605 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S606 = taakit_least_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S584;
    thread taakit_Real4_0 _S608 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_most_0(&_S607, &_S608);
    half _S610 = abs(_S511.colors_0[int(7)].w_0);
    half lowAlpha_2 = min(_S586, _S610);
    half translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S610, _S587);
    thread taakit_Real4_0 _S611 = _S511.colors_0[int(8)];
    taakit_Real4_0 _S612 = taakit_withEmptiness_0(&_S611);
    half _S613 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S614 = taakit_real4_0(_S612.x_0 - _S517.x_0, _S612.y_0 - _S517.y_0, _S612.z_0 - _S517.z_0, _S612.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S615 = _S600;
    taakit_Real4_0 _S616 = taakit_fma_0(_S613, &_S614, &_S615);
    taakit_Real4_0 _S617 = taakit_real4_0(_S606.x_0, _S606.y_0, _S606.z_0, saturate(- _S609.w_0));
    taakit_Real4_0 _S618 = taakit_real4_0(_S609.x_0, _S609.y_0, _S609.z_0, saturate(- _S606.w_0));
    thread taakit_Real4_0 _S619 = _S517;
    thread taakit_Real4_0 _S620 = _S603;
    thread taakit_Real4_0 _S621 = _S616;
    thread taakit_Real4_0 _S622 = _S617;
    thread taakit_Real4_0 _S623 = _S618;
    taakit_Neighbourhood_0 _S624 = taakit_Neighbourhood_x24init_0(&_S619, &_S620, &_S621, &_S622, &_S623, translucency_5, lowAlpha_2, _S609.w_0);
    thread taakit_Neighbourhood_0 _S625 = _S624;
    thread taakit_Geometry_0 _S626 = geometry_5;
    taakit_Surface_0 _S627 = taakit_updateSurface_0(&_S625, &_S626, kernelContext_23);
    thread taakit_Filters_0 _S628 = _S509;
    thread taakit_Neighbourhood_0 _S629 = _S624;
    thread taakit_History_0 _S630 = _S510;
    thread taakit_Geometry_0 _S631 = geometry_5;
    thread taakit_Surface_0 _S632 = _S627;
    taakit_Features_0 _S633 = taakit_describe_0(_S498, &_S628, &_S629, &_S630, &_S631, &_S632, kernelContext_23);
    thread taakit_Features_0 _S634 = _S633;
    taakit_Decision_0 _S635 = taakit_QualityNetwork_decide_0(&_S634);
    thread taakit_Filters_0 _S636 = _S509;
    thread taakit_Neighbourhood_0 _S637 = _S624;
    thread taakit_History_0 _S638 = _S510;
    thread taakit_Geometry_0 _S639 = geometry_5;
    thread taakit_Decision_0 _S640 = _S635;
    taakit_Blended_0 _S641 = taakit_blend_0(_S498, &_S636, &_S637, &_S638, &_S639, _S633.values_0[int(12)], &_S640, kernelContext_23);
    thread taakit_Neighbourhood_0 _S642 = _S624;
    thread taakit_History_0 _S643 = _S510;
    thread taakit_Geometry_0 _S644 = geometry_5;
    thread taakit_Blended_0 _S645 = _S641;
    thread taakit_Surface_0 _S646 = _S627;
    taakit_Resolved_0 _S647 = taakit_finish_0(_S498, &_S642, &_S643, &_S644, &_S645, &_S646, int(0), kernelContext_23);
    (*_S508)[int(0)] = _S647;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_24)
{
    taakit_resolve_0(features_2, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historySurface_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_24);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S648;
    (&_S648)->screen_0 = screen_1;
    (&_S648)->size_0 = size_2;
    (&_S648)->centre_0 = centre_3;
    (&_S648)->offset_0 = offset_1;
    return _S648;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S649 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S650 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S649.x, _S650.x);
    thread taakit_Mapped_0 mapped_1;
    float _S651;
    if((beyond_1.x) < 0.0f)
    {
        _S651 = _S649.z;
    }
    else
    {
        _S651 = _S649.w;
    }
    float _S652;
    if((beyond_1.y) < 0.0f)
    {
        _S652 = _S650.z;
    }
    else
    {
        _S652 = _S650.w;
    }
    float2 _S653 = float2(_S651, _S652);
    (&mapped_1)->slope_0 = _S653;
    (&mapped_1)->position_5 = float2(_S649.y, _S650.y) + beyond_1 * _S653;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S654;
    (&_S654)->texels_0 = *texels_1;
    (&_S654)->first_0 = first_1;
    return _S654;
}

taakit_Footprint_0 taakit_locate_0(uint _S655, packed_float4 device* _S656, int2 _S657, KernelContext_0 thread* kernelContext_25)
{
    float2 _S658 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S657) + _S658, float2(1.0f) , _S657 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S655, 3U))
    {
        return footprint_0;
    }
    float2 _S659 = kernelContext_25->constants_0->jitter_0;
    float2 _S660 = (&footprint_0)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelConte)msl" R"msl(xt_25->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S655, 2U))
    {
        taakit_Mapped_0 _S661 = taakit_mapThrough_1(_S656, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S661.position_5;
        (&footprint_0)->size_0 = _S661.slope_0;
        position_8 = taakit_mapThrough_1(_S656, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S661.position_5 + _S659).position_5;
    }
    else
    {
        position_8 = _S660;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S658;
    return footprint_0;
}

float4 taakit_compressBits_0(bool _S662, uint4 _S663, KernelContext_0 thread* kernelContext_26)
{
    float white_2 = kernelContext_26->constants_0->white_0;
    uint3 _S664 = _S663.xyz;
    float3 color_8 = (as_type<float3>((_S664)));
    float3 _S665 = float3(kernelContext_26->constants_0->workingScale_0) ;
    float3 _S666 = _S665 * color_8;
    float3 _S667;
    if(_S662)
    {
        _S667 = float3(white_2) ;
    }
    else
    {
        _S667 = float3(white_2)  + color_8;
    }
    float4 _S668 = float4(_S666 / _S667, 1.0f);
    uint _S669 = taakit_largest_0(_S664);
    float alpha_1;
    if(_S662)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S670;
    if(_S669 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S670 = true;
    }
    else
    {
        _S670 = (_S663.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S670)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S663.x, 65504.0f), taakit_sanitizeBits_0(_S663.y, 65504.0f), taakit_sanitizeBits_0(_S663.z, 65504.0f)) / float3(white_2) ;
        uint _S671 = _S663.w;
        if((_S671 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S671, 1.0f);
        }
        if(_S662)
        {
            _S667 = c_7;
        }
        else
        {
            _S667 = taakit_compressAny_0(c_7);
        }
        float3 _S672 = min(_S665 * _S667, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S672, alpha_1);
    }
    else
    {
        compressed_0 = _S668;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S673, KernelContext_0 thread* kernelContext_27)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S673))) * kernelContext_27->constants_0->depthToNearness_0.x + kernelContext_27->constants_0->depthToNearness_0.y)));
    uint _S674;
    if(((_S673 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S674 = 0U;
    }
    else
    {
        _S674 = nearness_3;
    }
    return _S674;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S675, int2 _S676, uint4 _S677, uint _S678, KernelContext_0 thread* kernelContext_28)
{
    thread taakit_Texel_0 made_0;
    float4 _S679 = taakit_compressBits_0(taakit_has_0(_S675, 32U), _S677, kernelContext_28);
    (&made_0)->color_0 = half4(_S679);
    uint _S680 = taakit_depthToNearnessBits_0(_S678, kernelContext_28);
    (&made_0)->depthKey_0 = (_S680 & 4294966272U) | uint(_S676.x + int(32) * _S676.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S681, texture2d<float, access::sample> _S682, texture2d<float, access::sample> _S683, sampler _S684, int2 _S685, KernelContext_0 thread* kernelContext_29)
{
    int2 _S686 = taakit_clampToInput_0(_S685, kernelContext_29);
    float2 _S687 = float2(_S686 + kernelContext_29->constants_0->depthOrigin_0);
    float2 low_5 = _S687 * kernelContext_29->constants_0->depthTexel_0;
    float2 high_3 = (_S687 + float2(1.0f) ) * kernelContext_29->constants_0->depthTexel_0;
    float4 _S688 = ((_S683).gather((_S684), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_25 = (as_type<uint4>((_S688)));
    float4 _S689 = ((_S683).gather((_S684), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_11 = (as_type<uint4>((_S689)));
    float4 _S690 = ((_S683).gather((_S684), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S690)));
    float4 _S691 = ((_S683).gather((_S684), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S691)));
    uint3 _S692 = uint3(a_25.w, a_25.z, b_11.z);
    uint _S693 = a_25.x;
    uint _S694 = a_25.y;
    uint _S695 = d_0.z;
    uint3 _S696 = uint3(_S693, _S694, _S695);
    uint3 _S697 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S698 = { half4(0.0h) , 0U };
    int2 _S699 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S700;
    _S700[int(0)] = _S698;
    _S700[int(1)] = _S698;
    _S700[int(2)] = _S698;
    _S700[int(3)] = _S698;
    _S700[int(4)] = _S698;
    _S700[int(5)] = _S698;
    _S700[int(6)] = _S698;
    _S700[int(7)] = _S698;
    _S700[int(8)] = _S698;
    taakit_FetchedSamples_0 _S701 = taakit_FetchedSamples_x24init_0(&_S700, _S699);
    thread taakit_FetchedSamples_0 samples_5 = _S701;
    int2 _S702 = _S685 - int2(int(1)) ;
    int2 _S703 = taakit_clampToInput_0(_S702, kernelContext_29);
    (&samples_5)->first_0 = _S703;
    int _S704 = _S686.y;
    uint3 row_0;
    if((_S703.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S705 = _S703 - (&samples_5)->first_0;
    int2 _S706 = kernelContext_29->constants_0->colorOrigin_0;
    int3 _S707 = int3(_S703 + kernelContext_29->constants_0->colorOrigin_0, int(0));
    uint4 _S708 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S707)).xy), uint(((_S707)).z))))));
    int _S709 = _S686.x;
    uint _S710;
    if((_S703.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(0)];
    }
    taakit_Texel_0 _S711 = taakit_makeTexel_0(_S681, _S705, _S708, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(0)] = _S711;
    int2 _S712 = taakit_clampToInput_0(_S702 + int2(int(1), int(0)), kernelContext_29);
    if((_S712.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S713 = _S712 - (&samples_5)->first_0;
    int3 _S714 = int3(_S712 + _S706, int(0));
    uint4 _S715 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S714)).xy), uint(((_S714)).z))))));
    if((_S712.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(1)];
    }
    taakit_Texel_0 _S716 = taakit_makeTexel_0(_S681, _S713, _S715, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(1)] = _S716;
    int2 _S717 = taakit_clampToInput_0(_S702 + int2(int(2), int(0)), kernelContext_29);
    if((_S717.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S718 = _S717 - (&samples_5)->first_0;
    int3 _S719 = int3(_S717 + _S706, int(0));
    uint4 _S720 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S719)).xy), uint(((_S719)).z))))));
    if((_S717.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(2)];
    }
    taakit_Texel_0 _S721 = taakit_makeTexel_0(_S681, _S718, _S720, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(2)] = _S721;
    int2 _S722 = taakit_clampToInput_0(_S702 + int2(int(0), int(1)), kernelContext_29);
    int2 _S723 = _S722 - (&samples_5)->first_0;
    int3 _S724 = int3(_S722 + _S706, int(0));
    uint4 _S725 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S724)).xy), uint(((_S724)).z))))));
    if((_S722.x) == _S709)
    {
        _S710 = _S694;
    }
    else
    {
        _S710 = _S693;
    }
    taakit_Texel_0 _S726 = taakit_makeTexel_0(_S681, _S723, _S725, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(3)] = _S726;
    int2 _S727 = taakit_clampToInput_0(_S702 + int2(int(1), int(1)), kernelContext_29);
    int3 _S728 = int3(_S727 + _S706, int(0));
    taakit_Texel_0 _S729 = taakit_makeTexel_0(_S681, _S727 - (&samples_5)->first_0, (as_type<uint4>((((_S682).read(vec<uint,2>(((_S728)).xy), uint(((_S728)).z)))))), _S694, kernelContext_29);
    (&samples_5)->texels_0[int(4)] = _S729;
    int2 _S730 = taakit_clampToInput_0(_S702 + int2(int(2), int(1)), kernelContext_29);
    int2 _S731 = _S730 - (&samples_5)->first_0;
    int3 _S732 = int3(_S730 + _S706, int(0));
    uint4 _S733 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S732)).xy), uint(((_S732)).z))))));
    if((_S730.x) == _S709)
    {
        _S710 = _S694;
    }
    else
    {
        _S710 = _S695;
    }
    taakit_Texel_0 _S734 = taakit_makeTexel_0(_S681, _S731, _S733, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(5)] = _S734;
    int2 _S735 = taakit_clampToInput_0(_S702 + int2(int(0), int(2)), kernelContext_29);
    if((_S735.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S736 = _S735 - (&samples_5)->first_0;
    int3 _S737 = int3(_S735 + _S706, int(0));
    uint4 _S738 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S737)).xy), uint(((_S737)).z))))));
    if((_S735.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(0)];
    }
    taakit_Texel_0 _S739 = taakit_makeTexel_0(_S681, _S736, _S738, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(6)] = _S739;
    int2 _S740 = taakit_clampToInput_0(_S702 + int2(int(1), int(2)), kernelContext_29);
    if((_S740.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S741 = _S740 - (&samples_5)->first_0;
    int3 _S742 = int3(_S740 + _S706, int(0));
    uint4 _S743 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S742)).xy), uint(((_S742)).z))))));
    if((_S740.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(1)];
    }
    taakit_Texel_0 _S744 = taakit_makeTexel_0(_S681, _S741, _S743, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(7)] = _S744;
    int2 _S745 = taakit_clampToInput_0(_S702 + int2(int(2), int(2)), kernelContext_29);
    if((_S745.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S746 = _S745 - (&samples_5)->first_0;
    int3 _S747 = int3(_S745 + _S706, int(0));
    uint4 _S748 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S747)).xy), uint(((_S747)).z))))));
    if((_S745.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(2)];
    }
    taakit_Texel_0 _S749 = taakit_makeTexel_0(_S681, _S746, _S748, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(8)] = _S749;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_30)
{
    taakit_Footprint_0 _S750 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, int2(position_9) - kernelContext_30->constants_0->outputOrigin_0, kernelContext_30);
    taakit_FetchedSamples_0 _S751 = taakit_fetchSamples_0(features_2, kernelContext_30->color_2, kernelContext_30->depth_1, kernelContext_30->nearestSampler_0, _S750.centre_0, kernelContext_30);
    thread taakit_FetchedSamples_0 _S752 = _S751;
    thread array<taakit_Footprint_0, int(1)> _S753;
    _S753[int(0)] = _S750;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S752, &_S753, &resolved_2, kernelContext_30);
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
    thread Targets_0 _S754;
    (&_S754)->output_1 = output_2;
    (&_S754)->color_9 = color_10;
    (&_S754)->moments_8 = moments_9;
    (&_S754)->surface_4 = surface_5;
    return _S754;
}

[[fragment]] Targets_0 fragmentMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->color_2 = color_11;
    (&kernelContext_31)->depth_1 = depth_2;
    (&kernelContext_31)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->historySurface_0 = historySurface_1;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S755 = resolveFragment_0(position_10.xy, &kernelContext_31);
    return Targets_x24init_0(_S755.output_0, _S755.color_1, _S755.moments_0, _S755.surface_0);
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

uint taakit_nearestDepth_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
    uint _S5 = max(_S3.depthKey_0, _S4.depthKey_0);
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
    uint _S7 = max(_S5, _S6.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
    uint _S9 = max(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
    uint _S11 = max(max(_S9, _S10.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
    uint _S13 = max(_S11, _S12.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
    uint _S15 = max(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S16 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
    uint _S17 = max(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S18 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
    uint _S19 = max(_S17, _S18.depthKey_0);
    uint _S20;
    if(_S19 <= (_S3.depthKey_0 + 8192U))
    {
        _S20 = _S3.depthKey_0;
    }
    else
    {
        _S20 = _S19;
    }
    return _S20;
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
    thread taakit_SampledColors_0 _S21;
    (&_S21)->colors_0 = *colors_1;
    (&_S21)->offsetX_0 = offsetX_1;
    (&_S21)->offsetY_0 = offsetY_1;
    return _S21;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S22 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S23;
    _S23[int(0)] = _S22;
    _S23[int(1)] = _S22;
    _S23[int(2)] = _S22;
    _S23[int(3)] = _S22;
    _S23[int(4)] = _S22;
    _S23[int(5)] = _S22;
    _S23[int(6)] = _S22;
    _S23[int(7)] = _S22;
    _S23[int(8)] = _S22;
    taakit_SampledColors_0 _S24 = taakit_SampledColors_x24init_0(&_S23, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S33;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S34 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S34.x_0;
    (&sampled_0)->offsetY_0 = _S34.y_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    thread taakit_Filters_0 _S35;
    (&_S35)->meanWidth_0 = meanWidth_1;
    (&_S35)->meanGrowth_0 = meanGrowth_1;
    (&_S35)->sharpSlope_0 = sharpSlope_1;
    (&_S35)->sharpCurve_0 = sharpCurve_1;
    (&_S35)->curvature_0 = curvature_1;
    (&_S35)->blurWidth_0 = blurWidth_1;
    (&_S35)->blurGrowth_0 = blurGrowth_1;
    return _S35;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
}

struct taakit_Surface_0
{
    half level_0;
    half pace_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_0;
    half level_1;
    half reach_0;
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
    half memory_0;
    half absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half pace_1, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S36;
    (&_S36)->level_0 = level_2;
    (&_S36)->pace_0 = pace_1;
    (&_S36)->checkpoint_0 = checkpoint_1;
    (&_S36)->mismatch_0 = mismatch_1;
    return _S36;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_1, half level_3, half reach_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S37;
    (&_S37)->offsetX_2 = offsetX_3;
    (&_S37)->offsetY_2 = offsetY_3;
    (&_S37)->blurX_0 = blurX_1;
    (&_S37)->blurY_0 = blurY_1;
    (&_S37)->speed_0 = speed_1;
    (&_S37)->level_1 = level_3;
    (&_S37)->reach_0 = reach_1;
    (&_S37)->keep_0 = keep_1;
    (&_S37)->distrust_0 = distrust_1;
    (&_S37)->stored_0 = *stored_1;
    (&_S37)->motion_0 = *motion_1;
    (&_S37)->position_0 = *position_1;
    (&_S37)->centreDepth_0 = *centreDepth_1;
    (&_S37)->nearestDepth_0 = *nearestDepth_1;
    return _S37;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S38;
    (&_S38)->colors_2 = *colors_3;
    (&_S38)->moments_2 = moments_3;
    (&_S38)->beside_2 = beside_3;
    (&_S38)->surface_1 = surface_2;
    (&_S38)->place_0 = place_1;
    (&_S38)->measures_0 = measures_1;
    (&_S38)->motion_2 = motion_3;
    (&_S38)->position_2 = position_3;
    (&_S38)->nearest_0 = nearest_1;
    return _S38;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S39, float _S40, KernelContext_0 thread* kernelContext_0)
{
    float _S41;
    if(_S40 == 0.0f)
    {
        _S41 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S39, 1.0f));
    }
    else
    {
        _S41 = _S40;
    }
    return float4(_S39, _S41, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S42, float _S43, KernelContext_0 thread* kernelContext_1)
{
    float4 _S44 = taakit_pointAt_0(_S42, _S43, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S44);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S44), dot(kernelContext_1->constants_0->motionY_0, _S44)) - _S42 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S45, texture2d<float, access::sample> _S46, float2 _S47, int2 _S48, uint _S49, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S49);
    float2 _S50 = taakit_cameraMotion_0(_S47, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S45, 4U))
    {
        return _S50;
    }
    int3 _S51 = int3(_S48 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S49), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S46).read(vec<uint,2>(((_S51)).xy), uint(((_S51)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S45, 8U))
    {
        return written_0;
    }
    uint _S52 = bits_0.x;
    bool sentinel_0;
    if((_S52 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S52))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S50, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S50 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S53;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S53 = float2(1.0e+06f) ;
    }
    else
    {
        _S53 = motion_4;
    }
    return _S53;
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
    float4 _S54 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S55 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S54.x, _S55.x);
    thread taakit_Mapped_0 mapped_0;
    float _S56;
    if((beyond_0.x) < 0.0f)
    {
        _S56 = _S54.z;
    }
    else
    {
        _S56 = _S54.w;
    }
    float _S57;
    if((beyond_0.y) < 0.0f)
    {
        _S57 = _S55.z;
    }
    else
    {
        _S57 = _S55.w;
    }
    float2 _S58 = float2(_S56, _S57);
    (&mapped_0)->slope_0 = _S58;
    (&mapped_0)->position_5 = float2(_S54.y, _S55.y) + beyond_0 * _S58;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S59, packed_float4 device* _S60, const taakit_Footprint_0 thread* _S61, float2 _S62, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S61->screen_0 + _S62;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S59, 2U))
    {
        taakit_Mapped_0 _S63 = taakit_mapThrough_0(_S60, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S63.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S61->size_0;
        (&source_0)->position_4 = _S63.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S64, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S64, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}
)msl" R"msl(
uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, texture2d<float, access::sample> _S68, texture2d<float, access::sample> _S69, packed_float4 device* _S70, sampler _S71, float2 _S72, array<float4, int(5)> thread* _S73, KernelContext_0 thread* kernelContext_5)
{
    float2 _S74 = float2(1.0f) ;
    float2 before_0 = max(_S72 - _S74, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S72 + _S74, kernelContext_5->constants_0->lastHistory_0);
    float _S75 = _S72.y;
    float2 _S76 = float2(before_0.x, _S75);
    float2 _S77 = float2(after_0.x, _S75);
    float _S78 = _S72.x;
    float2 _S79 = float2(_S78, before_0.y);
    float2 _S80 = float2(_S78, after_0.y);
    float2 _S81 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S82 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S67).sample((_S71), (_S72 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S83 = max(uint4(int4(int(0)) ), bits_3);
    (*_S73)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S67).sample((_S71), (_S76 * _S81 + _S82), level((0.0f)))))));
    uint4 _S84 = max(_S83, bits_4);
    (*_S73)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S67).sample((_S71), (_S77 * _S81 + _S82), level((0.0f)))))));
    uint4 _S85 = max(_S84, bits_5);
    (*_S73)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S67).sample((_S71), (_S79 * _S81 + _S82), level((0.0f)))))));
    uint4 _S86 = max(_S85, bits_6);
    (*_S73)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S67).sample((_S71), (_S80 * _S81 + _S82), level((0.0f)))))));
    uint4 most_0 = max(_S86, bits_7);
    (*_S73)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, texture2d<float, access::sample> _S91, packed_float4 device* _S92, sampler _S93, texture2d<float, access::sample> _S94, float2 _S95, KernelContext_0 thread* kernelContext_6)
{
    return ((_S94).sample((_S93), (_S95 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S96, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S96, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S97;
    if(bits_8 > 2139095040U)
    {
        _S97 = 0U;
    }
    else
    {
        _S97 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S97)));
}

float taakit_levelOf_0(uint _S98, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S98);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, packed_float4 device* _S105, sampler _S106, const taakit_Footprint_0 thread* _S107, uint _S108, int2 _S109, KernelContext_0 thread* kernelContext_9)
{
    float4 _S110 = float4(0.0f) ;
    float2 _S111 = float2(0.0f) ;
    thread array<float4, int(5)> _S112;
    _S112[int(0)] = _S110;
    _S112[int(1)] = _S110;
    _S112[int(2)] = _S110;
    _S112[int(3)] = _S110;
    _S112[int(4)] = _S110;
    taakit_Fetched_0 _S113 = taakit_Fetched_x24init_0(&_S112, _S110, _S110, _S110, _S110, _S110, _S111, _S111, 0U);
    thread taakit_Fetched_0 fetched_0 = _S113;
    (&fetched_0)->nearest_0 = _S108;
    float2 _S114 = taakit_findMotion_0(_S99, _S100, _S107->screen_0, _S109, _S108, kernelContext_9);
    float2 _S115 = taakit_tame_0(_S114);
    (&fetched_0)->motion_2 = _S115;
    taakit_Source_0 _S116 = taakit_locateInHistory_0(_S99, _S105, _S107, _S115, kernelContext_9);
    float2 _S117 = taakit_clampToHistory_0(_S116.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S117;
    bool _S118 = taakit_fetchColors_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S117, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S119 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S103, _S117, kernelContext_9);
    (&fetched_0)->moments_2 = _S119;
    float2 _S120 = taakit_clampToHistory_0(_S117 + kernelContext_9->constants_0->beside_0, kernelContext_9);
    float4 _S121 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S103, _S120, kernelContext_9);
    (&fetched_0)->beside_2 = _S121;
    float4 _S122 = taakit_tap_0(_S100, _S101, _S102, _S103, _S104, _S105, _S106, _S104, _S117, kernelContext_9);
    (&fetched_0)->surface_1 = _S122;
    float keep_2;
    if((_S116.inside_0) & _S118)
    {
        keep_2 = _S116.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S99, 16U))
    {
        int2 _S123 = taakit_clampToInput_0(_S107->centre_0, kernelContext_9);
        int3 _S124 = int3(_S123 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S101).read(vec<uint,2>(((_S124)).xy), uint(((_S124)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S99, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S107->offset_0 * scale_0, _S117 - floor(_S117));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S107->size_0);
    float _S125 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S126 = taakit_levelOf_0(_S108, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S125, _S126, keep_2, 0.0f);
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

bool taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_0)
{
    return ((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h;
}

half taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_1)
{
    return saturate(geometry_1->speed_0 + 0.2509765625h);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_2)
{
    bool _S127 = taakit_hasReceded_0(geometry_2);
    half _S128 = (&geometry_2->stored_0)->pace_0;
    half _S129 = taakit_paceOf_0(geometry_2);
    return _S127 && ((abs(_S128 - _S129)) > 0.15625h);
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool chosen_0)
{
    thread taakit_Choice_0 _S130;
    uint _S131;
    if(chosen_0)
    {
        _S131 = 4294967295U;
    }
    else
    {
        _S131 = 0U;
    }
    (&_S130)->bits_9 = _S131;
    return _S130;
}

half taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S132;
    if((this_3->bits_9) != 0U)
    {
        _S132 = chosen_1;
    }
    else
    {
        _S132 = other_0;
    }
    return _S132;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S133 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S133, c_0 > (float3(0.8888888955116272f) ))) / (_S133 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S134 = float3(1.0f) ;
    float3 _S135 = float3(9.0f) ;
    return low_1 / (_S134 + low_1) + select(float3(0.0f) , log((_S134 + c_1) / _S135) / _S135, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S136, float4 _S137, KernelContext_0 thread* kernelContext_10)
{
    float3 _S138 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S137.xyz * _S138 / float3(max(1.0f - _S137.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S136)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S138 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S139, array<taakit_Real4_0, int(5)> thread* _S140, KernelContext_0 thread* kernelContext_11)
{
    float3 _S141 = taakit_exposureGain_0(taakit_has_0(_S139, 32U), float4(float((*_S140)[int(0)].x_0), float((*_S140)[int(0)].y_0), float((*_S140)[int(0)].z_0), float((*_S140)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S141, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S142 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S143 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S144 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(0)])->x_0, _S142.y_0 * (&(*_S140)[int(0)])->y_0, _S142.z_0 * (&(*_S140)[int(0)])->z_0, (&(*_S140)[int(0)])->w_0);
    thread taakit_Real4_0 _S145 = _S143;
    taakit_Real4_0 _S146 = taakit_min_0(&_S144, &_S145);
    (*_S140)[int(0)] = _S146;
    thread taakit_Real4_0 _S147 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(1)])->x_0, _S142.y_0 * (&(*_S140)[int(1)])->y_0, _S142.z_0 * (&(*_S140)[int(1)])->z_0, (&(*_S140)[int(1)])->w_0);
    thread taakit_Real4_0 _S148 = _S143;
    taakit_Real4_0 _S149 = taakit_min_0(&_S147, &_S148);
    (*_S140)[int(1)] = _S149;
    thread taakit_Real4_0 _S150 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(2)])->x_0, _S142.y_0 * (&(*_S140)[int(2)])->y_0, _S142.z_0 * (&(*_S140)[int(2)])->z_0, (&(*_S140)[int(2)])->w_0);
    thread taakit_Real4_0 _S151 = _S143;
    taakit_Real4_0 _S152 = taakit_min_0(&_S150, &_S151);
    (*_S140)[int(2)] = _S152;
    thread taakit_Real4_0 _S153 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(3)])->x_0, _S142.y_0 * (&(*_S140)[int(3)])->y_0, _S142.z_0 * (&(*_S140)[int(3)])->z_0, (&(*_S140)[int(3)])->w_0);
    thread taakit_Real4_0 _S154 = _S143;
    taakit_Real4_0 _S155 = taakit_min_0(&_S153, &_S154);
    (*_S140)[int(3)] = _S155;
    thread taakit_Real4_0 _S156 = taakit_real4_0(_S142.x_0 * (&(*_S140)[int(4)])->x_0, _S142.y_0 * (&(*_S140)[int(4)])->y_0, _S142.z_0 * (&(*_S140)[int(4)])->z_0, (&(*_S140)[int(4)])->w_0);
    thread taakit_Real4_0 _S157 = _S143;
    taakit_Real4_0 _S158 = taakit_min_0(&_S156, &_S157);
    (*_S140)[int(4)] = _S158;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S159 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S160 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S161 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S162 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S159, _S160, _S161, _S162);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory_1, half absence_1)
{
    thread taakit_Moments_0 _S163;
    (&_S163)->uncertainty_0 = uncertainty_1;
    (&_S163)->translucency_0 = translucency_1;
    (&_S163)->memory_0 = memory_1;
    (&_S163)->absence_0 = absence_1;
    return _S163;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S164;
    (&_S164)->color_3 = *color_4;
    (&_S164)->steps_0 = *steps_1;
    (&_S164)->moments_1 = *moments_4;
    (&_S164)->beside_1 = *beside_4;
    return _S164;
}

taakit_History_0 taakit_reproject_0(uint _S165, texture2d<float, access::sample> _S166, texture2d<float, access::sample> _S167, texture2d<float, access::sample> _S168, texture2d<float, access::sample> _S169, texture2d<float, access::sample> _S170, packed_float4 device* _S171, sampler _S172, const taakit_FetchedSamples_0 thread* _S173, const array<taakit_Footprint_0, int(1)> thread* _S174, taakit_Geometry_0 thread* _S175, KernelContext_0 thread* kernelContext_12)
{
    float2 _S176 = float2(0.0f) ;
    thread taakit_Surface_0 _S177 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S178;
    _S178[int(0)] = _S176;
    thread array<float2, int(1)> _S179;
    _S179[int(0)] = _S176;
    thread array<uint, int(1)> _S180;
    _S180[int(0)] = 0U;
    thread array<uint, int(1)> _S181;
    _S181[int(0)] = 0U;
    taakit_Geometry_0 _S182 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S177, &_S178, &_S179, &_S180, &_S181);
    *_S175 = _S182;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint _S183 = taakit_nearestDepth_0(_S173, int(0));
    int2 _S184 = taakit_FetchedSamples_corner_0(_S173);
    taakit_Fetched_0 _S185 = taakit_fetch_0(_S165, _S166, _S167, _S168, _S169, _S170, _S171, _S172, &(*_S174)[int(0)], _S183, _S184, kernelContext_12);
    each_0[int(0)] = _S185;
    _S175->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S175->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S186 = taakit_FetchedSamples_texel_1(_S173, int(0), int(4));
    _S175->centreDepth_0[int(0)] = _S186.depthKey_0;
    _S175->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S187 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S188 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S175->offsetX_2 = _S187.x_0;
    _S175->offsetY_2 = _S187.y_0;
    half _S189 = _S187.z_0;
    _S175->blurX_0 = _S187.z_0 - _S189 * _S189;
    half _S190 = _S187.w_0;
    _S175->blurY_0 = _S187.w_0 - _S190 * _S190;
    _S175->speed_0 = _S188.x_0;
    _S175->level_1 = _S188.y_0;
    _S175->keep_0 = _S188.z_0;
    if(taakit_has_0(_S165, 1U))
    {
        _S175->reach_0 = saturate(5.0h * max(abs(_S187.x_0), abs(_S187.y_0)) - 2.0h);
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S191 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S192 = taakit_surfaceOf_0(&_S191)msl" R"msl();
    _S175->stored_0 = _S192;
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
    taakit_Real4_0 _S193 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S194 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    bool _S195 = (_S175->keep_0) == 0.0h;
    thread taakit_Geometry_0 _S196 = *_S175;
    bool _S197 = taakit_isUncovered_0(&_S196);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S195 || _S197);
    if(taakit_has_0(_S165, 18U))
    {
        half _S198 = 1.0h - _S175->keep_0;
        thread taakit_Choice_0 _S199 = dropped_0;
        half _S200 = taakit_Choice_choose_0(&_S199, 0.0h, _S198);
        _S175->distrust_0 = _S200;
    }
    uint _S201 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S201 != 0U))
        {
            taakit_expose_0(_S165, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S173, int(4));
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.0h);
        thread taakit_Choice_0 _S205 = dropped_0;
        thread taakit_Real4_0 _S206 = _S204;
        thread taakit_Real4_0 _S207 = colors_4[int(0)];
        taakit_Real4_0 _S208 = taakit_Choice_choose_1(&_S205, &_S206, &_S207);
        colors_4[int(0)] = _S208;
        thread taakit_Choice_0 _S209 = dropped_0;
        thread taakit_Real4_0 _S210 = _S204;
        thread taakit_Real4_0 _S211 = colors_4[int(1)];
        taakit_Real4_0 _S212 = taakit_Choice_choose_1(&_S209, &_S210, &_S211);
        colors_4[int(1)] = _S212;
        thread taakit_Choice_0 _S213 = dropped_0;
        thread taakit_Real4_0 _S214 = _S204;
        thread taakit_Real4_0 _S215 = colors_4[int(2)];
        taakit_Real4_0 _S216 = taakit_Choice_choose_1(&_S213, &_S214, &_S215);
        colors_4[int(2)] = _S216;
        thread taakit_Choice_0 _S217 = dropped_0;
        thread taakit_Real4_0 _S218 = _S204;
        thread taakit_Real4_0 _S219 = colors_4[int(3)];
        taakit_Real4_0 _S220 = taakit_Choice_choose_1(&_S217, &_S218, &_S219);
        colors_4[int(3)] = _S220;
        thread taakit_Choice_0 _S221 = dropped_0;
        thread taakit_Real4_0 _S222 = _S204;
        thread taakit_Real4_0 _S223 = colors_4[int(4)];
        taakit_Real4_0 _S224 = taakit_Choice_choose_1(&_S221, &_S222, &_S223);
        colors_4[int(4)] = _S224;
        thread taakit_Choice_0 _S225 = dropped_0;
        thread taakit_Real4_0 _S226 = fresh_0;
        thread taakit_Real4_0 _S227 = _S193;
        taakit_Real4_0 _S228 = taakit_Choice_choose_1(&_S225, &_S226, &_S227);
        thread taakit_Choice_0 _S229 = dropped_0;
        thread taakit_Real4_0 _S230 = fresh_0;
        thread taakit_Real4_0 _S231 = _S194;
        taakit_Real4_0 _S232 = taakit_Choice_choose_1(&_S229, &_S230, &_S231);
        thread taakit_Geometry_0 _S233 = *_S175;
        half _S234 = taakit_paceOf_0(&_S233);
        taakit_Real4_0 _S235 = taakit_real4_0(_S175->level_1, _S234, 0.0h, 1.0h);
        thread taakit_Surface_0 _S236 = _S175->stored_0;
        taakit_Real4_0 _S237 = taakit_texelOf_0(&_S236);
        thread taakit_Choice_0 _S238 = dropped_0;
        thread taakit_Real4_0 _S239 = _S235;
        thread taakit_Real4_0 _S240 = _S237;
        taakit_Real4_0 _S241 = taakit_Choice_choose_1(&_S238, &_S239, &_S240);
        thread taakit_Real4_0 _S242 = _S241;
        taakit_Surface_0 _S243 = taakit_surfaceOf_0(&_S242);
        _S175->stored_0 = _S243;
        thread taakit_Choice_0 _S244 = dropped_0;
        half _S245 = taakit_Choice_choose_0(&_S244, 0.0h, _S175->blurX_0);
        _S175->blurX_0 = _S245;
        thread taakit_Choice_0 _S246 = dropped_0;
        half _S247 = taakit_Choice_choose_0(&_S246, 0.0h, _S175->blurY_0);
        _S175->blurY_0 = _S247;
        thread taakit_Choice_0 _S248 = dropped_0;
        half _S249 = taakit_Choice_choose_0(&_S248, 0.0h, _S175->keep_0);
        _S175->keep_0 = _S249;
        moments_5 = _S228;
        beside_5 = _S232;
    }
    else
    {
        moments_5 = _S193;
        beside_5 = _S194;
    }
    taakit_Real4_0 _S250 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S251 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S252 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S253 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S254 = moments_5;
    taakit_Moments_0 _S255 = taakit_momentsOf_0(&_S254);
    thread taakit_Real4_0 _S256 = beside_5;
    taakit_Moments_0 _S257 = taakit_momentsOf_0(&_S256);
    thread taakit_Real4_0 _S258 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S259;
    _S259[int(0)] = _S250;
    _S259[int(1)] = _S251;
    _S259[int(2)] = _S252;
    _S259[int(3)] = _S253;
    thread taakit_Moments_0 _S260 = _S255;
    thread taakit_Moments_0 _S261 = _S257;
    taakit_History_0 _S262 = taakit_History_x24init_0(&_S258, &_S259, &_S260, &_S261);
    return _S262;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S263 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S264 = taakit_x2A_0(0.5h, &_S263);
    return _S264;
}

taakit_Real4_0 taakit_fma_0(half a_14, const taakit_Real4_0 thread* b_2, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_2->x_0, c_3->x_0), fma(a_14, b_2->y_0, c_3->y_0), fma(a_14, b_2->z_0, c_3->z_0), fma(a_14, b_2->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(min(a_15->x_0, b_3->x_0), min(a_15->y_0, b_3->y_0), min(a_15->z_0, b_3->z_0), min(a_15->w_0, b_3->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    taakit_Real4_0 _S265 = taakit_min_1(a_16, b_4);
    return _S265;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(max(a_17->x_0, b_5->x_0), max(a_17->y_0, b_5->y_0), max(a_17->z_0, b_5->z_0), max(a_17->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_6)
{
    taakit_Real4_0 _S266 = taakit_max_0(a_18, b_6);
    return _S266;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S267;
    (&_S267)->centre_1 = *centre_2;
    (&_S267)->toSharp_0 = *toSharp_1;
    (&_S267)->toMean_0 = *toMean_1;
    (&_S267)->low_2 = *low_3;
    (&_S267)->high_0 = *high_1;
    (&_S267)->translucency_2 = translucency_3;
    (&_S267)->lowAlpha_0 = lowAlpha_1;
    (&_S267)->highAlpha_0 = highAlpha_1;
    return _S267;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    return taakit_real4_0(0.300048828125h, 0.5498046875h, 0.1500244140625h, half(-0.40000000596046448f * kernelContext_13->constants_0->workingScale_0));
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_7)
{
    return taakit_real4_0(a_20->x_0 + b_7->x_0, a_20->y_0 + b_7->y_0, a_20->z_0 + b_7->z_0, a_20->w_0 + b_7->w_0);
}

half taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_8)
{
    return fma(a_21->x_0, b_8->x_0, fma(a_21->y_0, b_8->y_0, fma(a_21->z_0, b_8->z_0, a_21->w_0 * b_8->w_0)));
}

half taakit_logarithm_0(half size_1, half least_0)
{
    return log2(saturate(size_1 + least_0));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S268, const taakit_Geometry_0 thread* _S269, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S270 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S271 = _S270;
    taakit_Real4_0 _S272 = taakit_abs_0(&_S271);
    taakit_Real4_0 _S273 = taakit_x2B_0(&_S268->centre_1, &_S268->toMean_0);
    thread taakit_Real4_0 _S274 = _S272;
    thread taakit_Real4_0 _S275 = _S273;
    half _S276 = taakit_dot_0(&_S274, &_S275);
    half lightness_0 = sqrt(saturate(_S276 * half(min(kernelContext_14->constants_0->workingUnscale_0, 1.0f))));
    half _S277 = (&_S269->stored_0)->checkpoint_0;
    half mismatch_2 = 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S269->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h), 0.00200080871582031h) * 0.111083984375h;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 0U);
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 1U);
    half _S278 = min((&_S269->stored_0)->pace_0, 0.2509765625h);
    thread taakit_Choice_0 _S279 = between_0;
    half _S280 = taakit_Choice_choose_0(&_S279, 0.0h, 0.0625h);
    half rested_0 = _S278 - _S280;
    bool _S281 = (_S269->speed_0) < 0.00012505054473877h;
    bool _S282 = taakit_hasReceded_0(_S269);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S281 && (!_S282));
    half _S283 = _S269->level_1;
    half _S284 = max(rested_0, 0.0h);
    half _S285 = taakit_paceOf_0(_S269);
    thread taakit_Choice_0 _S286 = steady_0;
    half _S287 = taakit_Choice_choose_0(&_S286, _S284, _S285);
    thread taakit_Choice_0 _S288 = between_0;
    half _S289 = taakit_Choice_choose_0(&_S288, _S277, lightness_0);
    thread taakit_Choice_0 _S290 = repeated_0;
    half _S291 = taakit_Choice_choose_0(&_S290, mismatch_2, 1.0h);
    thread taakit_Choice_0 _S292 = between_0;
    half _S293 = taakit_Choice_choose_0(&_S292, (&_S269->stored_0)->mismatch_0, _S291);
    return taakit_Surface_x24init_0(_S283, _S287, _S289, _S293);
}

struct taakit_Features_0
{
    array<half, int(23)> values_0;
};

half taakit_upscaleOf_0(uint _S294, KernelContext_0 thread* kernelContext_15)
{
    half _S295;
    if(taakit_has_0(_S294, 1U))
    {
        _S295 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S295 = 0.0h;
    }
    return _S295;
}

taakit_Real4_0 taakit_x2A_1(half a_22, const taakit_Real4_0 thread* b_9)
{
    return taakit_real4_0(a_22 * b_9->x_0, a_22 * b_9->y_0, a_22 * b_9->z_0, a_22 * b_9->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_3)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S296 = width_0 - geometry_3->blurX_0;
    half _S297 = width_0 - geometry_3->blurY_0;
    thread taakit_Real4_0 _S298 = taakit_real4_0(_S296, _S296, _S297, _S297);
    taakit_Real4_0 _S299 = taakit_x2A_1(0.5h, &_S298);
    return _S299;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_4)
{
    half x_4 = clamp(geometry_4->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_4->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_10)
{
    return taakit_real4_0(max(a_23->x_0, b_10->x_0), max(a_23->y_0, b_10->y_0), max(a_23->z_0, b_10->z_0), max(a_23->w_0, b_10->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S300 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S301 = _S300;
    taakit_Real4_0 _S302 = taakit_min_0(&_S301, high_2);
    return _S302;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S303 = taakit_clamp_0(&history_0->color_3, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_3)->x_0 - _S303.x_0, (&history_0->color_3)->y_0 - _S303.y_0, (&history_0->color_3)->z_0 - _S303.z_0, (&history_0->color_3)->w_0 - _S303.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S304;
    (&_S304)->values_0 = *values_1;
    return _S304;
}

taakit_Features_0 taakit_describe_0(uint _S305, const taakit_Filters_0 thread* _S306, const taakit_Neighbourhood_0 thread* _S307, const taakit_History_0 thread* _S308, const taakit_Geometry_0 thread* _S309, const taakit_Surface_0 thread* _S310, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S311 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S312 = _S311;
    taakit_Real4_0 _S313 = taakit_abs_0(&_S312);
    taakit_Real4_0 _S314 = taakit_x2B_0(&_S307->centre_1, &_S307->toMean_0);
    half _S315 = taakit_upscaleOf_0(_S305, kernelContext_16);
    thread taakit_Real4_0 _S316 = _S314;
    taakit_Real4_0 _S317 = taakit_x2B_0(&_S316, &_S308->color_3);
    thread taakit_Real4_0 _S318 = _S313;
    thread taakit_Real4_0 _S319 = _S317;
    half _S320 = taakit_dot_0(&_S318, &_S319);
    half gain_1 = 0.5h / max(_S320, 0.00400161743164062h);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S321 = _S311;
    half _S322 = taakit_dot_0(&_S321, &_S308->steps_0[int(0)]);
    thread taakit_Real4_0 _S323 = _S311;
    half _S324 = taakit_dot_0(&_S323, &_S308->steps_0[int(1)]);
    thread taakit_Real4_0 _S325 = _S311;
    half _S326 = taakit_dot_0(&_S325, &_S308->steps_0[int(2)]);
    thread taakit_Real4_0 _S327 = _S311;
    half _S328 = taakit_dot_0(&_S327, &_S308->steps_0[int(3)]);
    taakit_Real4_0 )msl" R"msl(steps_2 = taakit_real4_0(_S322, _S324, _S326, _S328);
    half _S329 = (&_S308->color_3)->x_0;
    half _S330 = (&_S308->color_3)->y_0;
    half _S331 = (&_S308->color_3)->z_0;
    half _S332 = (&_S308->color_3)->w_0;
    taakit_Real4_0 _S333 = taakit_real4_0((&_S307->centre_1)->x_0 - (&_S308->color_3)->x_0, (&_S307->centre_1)->y_0 - (&_S308->color_3)->y_0, (&_S307->centre_1)->z_0 - (&_S308->color_3)->z_0, (&_S307->centre_1)->w_0 - (&_S308->color_3)->w_0);
    thread taakit_Real4_0 _S334 = _S311;
    thread taakit_Real4_0 _S335 = _S333;
    half _S336 = taakit_dot_0(&_S334, &_S335);
    thread taakit_Real4_0 _S337 = _S311;
    half _S338 = taakit_dot_0(&_S337, &_S307->toMean_0);
    half _S339 = _S336 + _S338;
    taakit_Real4_0 _S340 = taakit_blurWeights_0(_S306, _S315, _S309);
    thread taakit_Real4_0 _S341 = _S340;
    thread taakit_Real4_0 _S342 = steps_2;
    half _S343 = taakit_dot_0(&_S341, &_S342);
    half drift_0 = _S339 - _S343;
    taakit_Real4_0 _S344 = taakit_predictionWeights_0(_S306, _S309);
    thread taakit_Real4_0 _S345 = _S344;
    thread taakit_Real4_0 _S346 = steps_2;
    half _S347 = taakit_dot_0(&_S345, &_S346);
    half surprise_0 = _S336 - _S347;
    taakit_Real4_0 _S348 = taakit_real4_0((&_S307->high_0)->x_0 - (&_S307->low_2)->x_0, (&_S307->high_0)->y_0 - (&_S307->low_2)->y_0, (&_S307->high_0)->z_0 - (&_S307->low_2)->z_0, (&_S307->high_0)->w_0 - (&_S307->low_2)->w_0);
    thread taakit_Real4_0 _S349 = _S313;
    thread taakit_Real4_0 _S350 = _S348;
    half _S351 = taakit_dot_0(&_S349, &_S350);
    half range_0 = _S351 * gain_1;
    half detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (0.5h * gain_1);
    half chance_0 = 0.00200080871582031h + 0.040008544921875h * saturate(range_0 + detail_0);
    half contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S352 = taakit_overshootOf_0(_S307, _S308);
    thread taakit_Real4_0 _S353 = _S352;
    taakit_Real4_0 _S354 = taakit_abs_0(&_S353);
    thread taakit_Real4_0 _S355 = _S313;
    thread taakit_Real4_0 _S356 = _S354;
    half _S357 = taakit_dot_0(&_S355, &_S356);
    half outside_0 = taakit_logarithm_0(_S357 * strict_0, chance_0);
    half absence_2 = mix(max(min((&_S308->moments_1)->absence_0, 0.25h) - half(0.125f * kernelContext_16->constants_0->perCycle_0), 0.0h), saturate(max((&_S308->moments_1)->absence_0, 0.25h) + half(0.375f * kernelContext_16->constants_0->perCycle_0)), saturate(2.0h * (outside_0 - contrast_0)));
    half _S358 = half(kernelContext_16->constants_0->multisampled_0);
    half _S359 = min(_S309->offsetX_2 * _S309->offsetX_2 + _S309->offsetY_2 * _S309->offsetY_2, 2.0h);
    half _S360 = _S309->reach_0;
    half _S361 = _S309->distrust_0;
    half _S362 = _S309->blurX_0 + _S309->blurY_0;
    half _S363 = log2(_S309->speed_0 + 0.00050020217895508h);
    half _S364 = taakit_logarithm_0(abs(_S338) * gain_1, chance_0);
    half _S365 = taakit_logarithm_0(detail_0, chance_0);
    half _S366 = (&_S308->moments_1)->uncertainty_0;
    half _S367 = (&_S308->moments_1)->memory_0;
    thread taakit_Real4_0 _S368 = taakit_real4_0(_S314.x_0 - _S329, _S314.y_0 - _S330, _S314.z_0 - _S331, _S314.w_0 - _S332);
    taakit_Real4_0 _S369 = taakit_abs_0(&_S368);
    thread taakit_Real4_0 _S370 = _S313;
    thread taakit_Real4_0 _S371 = _S369;
    half _S372 = taakit_dot_0(&_S370, &_S371);
    half _S373 = taakit_logarithm_0(_S372 * strict_0, chance_0);
    half _S374 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half _S375 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half _S376 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half _S377 = saturate(0.5h + 16.0h * ((&_S309->stored_0)->level_0 - _S309->level_1));
    half _S378 = (&_S309->stored_0)->pace_0;
    half _S379 = taakit_paceOf_0(_S309);
    half _S380 = taakit_logarithm_0(abs(_S378 - _S379), 0.00200080871582031h);
    thread array<half, int(23)> _S381;
    _S381[int(0)] = _S358;
    _S381[int(1)] = _S315;
    _S381[int(2)] = _S359;
    _S381[int(3)] = _S360;
    _S381[int(4)] = _S361;
    _S381[int(5)] = _S362;
    _S381[int(6)] = _S363;
    _S381[int(7)] = contrast_0;
    _S381[int(8)] = _S364;
    _S381[int(9)] = _S365;
    _S381[int(10)] = _S366;
    _S381[int(11)] = _S367;
    _S381[int(12)] = absence_2;
    _S381[int(13)] = outside_0;
    _S381[int(14)] = _S373;
    _S381[int(15)] = _S374;
    _S381[int(16)] = _S375;
    _S381[int(17)] = _S376;
    _S381[int(18)] = _S377;
    _S381[int(19)] = _S380;
    _S381[int(20)] = _S310->mismatch_0;
    _S381[int(21)] = (&_S308->beside_1)->uncertainty_0;
    _S381[int(22)] = (&_S308->beside_1)->memory_0;
    taakit_Features_0 _S382 = taakit_Features_x24init_0(&_S381);
    return _S382;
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
    half target_0;
    half rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target_1, half rate_1)
{
    thread taakit_Decision_0 _S383;
    (&_S383)->forget_0 = forget_1;
    (&_S383)->sampleWeight_0 = sampleWeight_1;
    (&_S383)->clip_0 = clip_1;
    (&_S383)->follow_0 = follow_1;
    (&_S383)->restore_0 = restore_1;
    (&_S383)->interpolate_0 = interpolate_1;
    (&_S383)->soften_0 = soften_1;
    (&_S383)->target_0 = target_1;
    (&_S383)->rate_0 = rate_1;
    return _S383;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    return taakit_Decision_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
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
    return (exp2(6.0h * share_1) - 1.0h) * 0.015869140625h;
}

half taakit_leastClip_0(const taakit_Geometry_0 thread* _S384, half _S385, KernelContext_0 thread* kernelContext_17)
{
    half _S386 = half(kernelContext_17->constants_0->leastClip_0);
    thread taakit_Choice_0 _S387 = taakit_Choice_x24init_0(_S385 > (0.25h + 0.375h * (half(1.0f - 0.5f * kernelContext_17->constants_0->perCycle_0) + saturate(_S384->speed_0 * 320.0h))));
    half _S388 = taakit_Choice_choose_0(&_S387, 1.0h, _S386);
    return _S388;
}

taakit_Blended_0 taakit_blend_0(uint _S389, const taakit_Filters_0 thread* _S390, const taakit_Neighbourhood_0 thread* _S391, const taakit_History_0 thread* _S392, const taakit_Geometry_0 thread* _S393, half _S394, const taakit_Decision_0 thread* _S395, KernelContext_0 thread* kernelContext_18)
{
    half held_0 = clamp(1.0h / max((&_S392->moments_1)->uncertainty_0 * (&_S392->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_18->constants_0->historyLength_0 - 1.0f));
    half kept_0 = 1.0h / (1.0h + held_0 * exp2(21.0h * _S395->forget_0 - 14.0h));
    half fresh_1 = exp2(8.0h * _S395->sampleWeight_0 - 8.0h);
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S389, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S393->distrust_0) * fresh_1 / (weight_0 * _S393->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half(kernelContext_18->constants_0->leastShare_0) * (1.0h - _S393->reach_0));
    half rest_0 = 1.0h - share_2;
    half _S396 = taakit_eased_0(_S395->clip_0);
    half _S397 = taakit_leastClip_0(_S393, _S394, kernelContext_18);
    half clip_2 = max(_S396, _S397);
    half follow_2 = rest_0 * taakit_eased_0(_S395->follow_0);
    half predict_0 = share_2 * min(1.0h - _S395->interpolate_0, weight_1);
    half sharp_0 = share_2 * (2.0h - 2.0h * _S395->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S393->blurX_0, _S393->blurX_0, _S393->blurY_0, _S393->blurY_0);
    half _S398 = -1.5h * rest_0 * _S395->restore_0;
    half _S399 = - follow_2;
    half _S400 = taakit_upscaleOf_0(_S389, kernelContext_18);
    taakit_Real4_0 _S401 = taakit_blurWeights_0(_S390, _S400, _S393);
    half _S402 = - predict_0;
    taakit_Real4_0 _S403 = taakit_predictionWeights_0(_S390, _S393);
    thread taakit_Real4_0 _S404 = _S403;
    taakit_Real4_0 _S405 = taakit_x2A_1(_S402, &_S404);
    thread taakit_Real4_0 _S406 = _S401;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_fma_0(_S399, &_S406, &_S407);
    thread taakit_Real4_0 _S409 = blur_0;
    thread taakit_Real4_0 _S410 = _S408;
    taakit_Real4_0 _S411 = taakit_fma_0(_S398, &_S409, &_S410);
    taakit_Real4_0 _S412 = taakit_x2A_1(rest_0 * half(kernelContext_18->constants_0->dither_0 / 1024.0f), &_S392->color_3);
    half _S413 = - rest_0 * clip_2;
    taakit_Real4_0 _S414 = taakit_overshootOf_0(_S391, _S392);
    thread taakit_Real4_0 _S415 = _S414;
    thread taakit_Real4_0 _S416 = _S412;
    taakit_Real4_0 _S417 = taakit_fma_0(_S413, &_S415, &_S416);
    thread taakit_Real4_0 _S418 = _S417;
    taakit_Real4_0 _S419 = taakit_fma_0(_S411.y_0, &_S392->steps_0[int(1)], &_S418);
    thread taakit_Real4_0 _S420 = _S419;
    taakit_Real4_0 _S421 = taakit_fma_0(_S411.x_0, &_S392->steps_0[int(0)], &_S420);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_fma_0(_S411.w_0, &_S392->steps_0[int(3)], &_S422);
    thread taakit_Real4_0 _S424 = _S423;
    taakit_Real4_0 _S425 = taakit_fma_0(_S411.z_0, &_S392->steps_0[int(2)], &_S424);
    half _S426 = share_2 + follow_2;
    half _S427 = _S426 - sharp_0;
    half _S428 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S429 = _S425;
    taakit_Real4_0 _S430 = taakit_fma_0(_S428, &_S391->toSharp_0, &_S429);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_fma_0(_S427, &_S391->toMean_0, &_S431);
    thread taakit_Real4_0 _S433 = taakit_real4_0((&_S391->centre_1)->x_0 - (&_S392->color_3)->x_0, (&_S391->centre_1)->y_0 - (&_S392->color_3)->y_0, (&_S391->centre_1)->z_0 - (&_S392->color_3)->z_0, (&_S391->centre_1)->w_0 - (&_S392->color_3)->w_0);
    thread taakit_Real4_0 _S434 = _S432;
    taakit_Real4_0 _S435 = taakit_fma_0(_S426, &_S433, &_S434);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S436 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S437 = _S435;
    thread taakit_Real4_0 _S438 = _S436;
    taakit_Real4_0 _S439 = taakit_min_0(&_S437, &_S438);
    thread taakit_Real4_0 _S440 = _S439;
    taakit_Real4_0 _S441 = taakit_x2B_0(&_S392->color_3, &_S440);
    taakit_Real4_0 _S442 = taakit_min_0(&_S391->low_2, &_S392->color_3);
    taakit_Real4_0 _S443 = taakit_max_1(&_S391->high_0, &_S392->color_3);
    thread taakit_Real4_0 _S444 = _S441;
    thread taakit_Real4_0 _S445 = _S442;
    thread taakit_Real4_0 _S446 = _S443;
    taakit_Real4_0 _S447 = taakit_clamp_0(&_S444, &_S445, &_S446);
    thread taakit_Real4_0 _S448 = _S447;
    taakit_Real4_0 _S449 = taakit_abs_0(&_S448);
    (&blended_0)->color_5 = _S449;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S392->moments_1)->translucency_0, _S391->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S392->moments_1)->memory_0, _S395->target_0, max(_S395->rate_0, 0.040008544921875h));
    (&(&blended_0)->moments_6)->absence_0 = max(_S394, 0.625h * saturate(_S393->speed_0 * 64.0h - 1.0h));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S450 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S451;
    if(any(_S450 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S451 = true;
    }
    else
    {
        _S451 = any(_S450 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S451;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->centre_1)->w_0 + (&around_2->toSharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S452 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S453 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S453;
    }
    float _S454;
    if(unseen_0)
    {
        _S454 = opacity_0;
    }
    else
    {
        _S454 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S452));
    }
    return _S454;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S455, float4 _S456, float _S457, KernelContext_0 thread* kernelContext_19)
{
    float white_1 = kernelContext_19->constants_0->white_0;
    float3 c_4 = _S456.xyz * float3(kernelContext_19->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S455)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S458 = float4(c_5, 1.0f);
    float _S459 = _S456.w;
    bool plain_0;
    if((as_type<uint>((_S459 + _S457))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S460 = max(1.0f - _S459, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S460 - _S457);
        float share_3 = mix(1.0f, _S460, saturate(64.0f * alpha_0 / _S460));
        if(!_S455)
        {
            float3 _S461 = float3(share_3) ;
            c_5 = _S461 * taakit_expandAny_0(min(c_4 / _S461, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S462 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S463;
        if(alpha_0 < 0.001953125f)
        {
            _S463 = 0.0f;
        }
        else
        {
            _S463 = alpha_0;
        }
        color_6 = float4(_S462, _S463);
    }
    else
    {
        color_6 = _S458;
    }
    return color_6;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S464, float _S465, float _S466, KernelContext_0 thread* kernelContext_20)
{
    bool visible_0 = (max(taakit_largest_2(_S464.xyz), _S464.w)) > 0.000244140625f;
    bool _S467;
    if(_S465 == 0.0f)
    {
        _S467 = visible_0;
    }
    else
    {
        _S467 = false;
    }
    float nearness_2;
    if(_S467)
    {
        nearness_2 = max(_S466, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S465;
    }
    return (nearness_2 - kernelContext_20->constants_0->depthToNearness_0.y) * kernelContext_20->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S468, const taakit_History_0 thread* _S469, const taakit_Geometry_0 thread* _S470, const taakit_Blended_0 thre)msl" R"msl(ad* _S471, int _S472, KernelContext_0 thread* kernelContext_21)
{
    float3 motion_5 = clamp(float3(_S470->motion_0[_S472], length(_S470->motion_0[_S472])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S473 = _S470->keep_0;
    float _S474 = 1.0f - float(_S470->keep_0);
    bool _S475 = taakit_overshoots_0(_S468, _S469, _S472);
    float _S476;
    if(_S475)
    {
        _S476 = float(_S471->clipped_0);
    }
    else
    {
        _S476 = 0.0f;
    }
    float _S477;
    if(_S473 > 0.0h)
    {
        _S477 = float(_S471->forgotten_0);
    }
    else
    {
        _S477 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S474, _S476, _S477), bool3(((kernelContext_21->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S471->share_0))) , bool3(((kernelContext_21->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S478, const taakit_Neighbourhood_0 thread* _S479, const taakit_History_0 thread* _S480, const taakit_Geometry_0 thread* _S481, const taakit_Blended_0 thread* _S482, const taakit_Surface_0 thread* _S483, int _S484, KernelContext_0 thread* kernelContext_22)
{
    float4 _S485 = taakit_roundToHalf_0(float4(float((&_S482->color_5)->x_0), float((&_S482->color_5)->y_0), float((&_S482->color_5)->z_0), float((&_S482->color_5)->w_0)));
    thread float4 color_7 = _S485;
    bool _S486;
    if((_S485.w) > 0.0f)
    {
        _S486 = true;
    }
    else
    {
        _S486 = ((&_S482->moments_6)->translucency_0) > 0.0h;
    }
    if(_S486)
    {
        _S486 = true;
    }
    else
    {
        _S486 = (_S479->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S486)
    {
        float3 brightest_0 = max(float3(float((&_S479->high_0)->x_0), float((&_S479->high_0)->y_0), float((&_S479->high_0)->z_0)), float3(float((&_S480->color_3)->x_0), float((&_S480->color_3)->y_0), float((&_S480->color_3)->z_0)) / float3(max(1.0f - float((&_S480->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S487 = 1.0f - color_7.w;
        float _S488 = taakit_opacityOf_0(_S479, _S480, _S482, _S484);
        translucency_4 = _S487 * (1.0f - _S488);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    float dither_1 = kernelContext_22->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S489 = taakit_texelOf_1(&_S482->moments_6);
    taakit_Real4_0 _S490 = taakit_real4_1(half(dither_1));
    thread taakit_Real4_0 _S491 = _S489;
    thread taakit_Real4_0 _S492 = _S490;
    taakit_Real4_0 _S493 = taakit_x2B_0(&_S491, &_S492);
    (&resolved_0)->moments_0 = float4(float(_S493.x_0), float(_S493.y_0), float(_S493.z_0), float(_S493.w_0));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S494 = taakit_texelOf_0(_S483);
    (&resolved_0)->surface_0 = float4(float(_S494.x_0), float(_S494.y_0), float(_S494.z_0), float(_S494.w_0));
    float4 _S495 = taakit_expand_0(taakit_has_0(_S478, 32U), color_7, translucency_4, kernelContext_22);
    (&resolved_0)->output_0 = _S495;
    float _S496 = taakit_compositorDepth_0(_S495, taakit_nearnessOf_0(_S481->centreDepth_0[_S484]), taakit_nearnessOf_0(_S481->nearestDepth_0[_S484]), kernelContext_22);
    (&resolved_0)->depth_0 = _S496;
    if(taakit_has_0(_S478, 64U))
    {
        float4 _S497 = taakit_debugColor_0(_S479, _S480, _S481, _S482, _S484, kernelContext_22);
        (&resolved_0)->output_0 = _S497;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S498, texture2d<float, access::sample> _S499, texture2d<float, access::sample> _S500, texture2d<float, access::sample> _S501, texture2d<float, access::sample> _S502, texture2d<float, access::sample> _S503, packed_float4 device* _S504, sampler _S505, const taakit_FetchedSamples_0 thread* _S506, const array<taakit_Footprint_0, int(1)> thread* _S507, array<taakit_Resolved_0, int(1)> thread* _S508, KernelContext_0 thread* kernelContext_23)
{
    taakit_Filters_0 _S509 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_5;
    taakit_History_0 _S510 = taakit_reproject_0(_S498, _S499, _S500, _S501, _S502, _S503, _S504, _S505, _S506, _S507, &geometry_5, kernelContext_23);
    taakit_SampledColors_0 _S511 = taakit_sampledColors_0(_S506, _S507);
    half x_5 = _S511.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S511.offsetX_0, _S511.offsetY_0, _S509.meanWidth_0 + _S509.meanGrowth_0 * (x_5 * x_5), _S509.meanWidth_0 + _S509.meanGrowth_0 * (_S511.offsetY_0 * _S511.offsetY_0));
    half _S512 = abs(_S511.offsetX_0);
    half _S513 = abs(_S511.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S511.offsetX_0, _S511.offsetY_0, (_S509.sharpSlope_0 + _S509.sharpCurve_0 * _S512) * _S512, (_S509.sharpSlope_0 + _S509.sharpCurve_0 * _S513) * _S513);
    half _S514 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S515 = 1.0h - wide_0.z_0 - wide_0.w_0;
    thread taakit_Real4_0 _S516 = _S511.colors_0[int(4)];
    taakit_Real4_0 _S517 = taakit_withEmptiness_0(&_S516);
    half centreAlpha_0 = abs(_S511.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(0.0h);
    half _S518 = 1.0h - centreAlpha_0;
    thread taakit_Real4_0 _S519 = _S511.colors_0[int(0)];
    taakit_Real4_0 _S520 = taakit_withEmptiness_0(&_S519);
    half _S521 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S522 = taakit_real4_0(_S520.x_0 - _S517.x_0, _S520.y_0 - _S517.y_0, _S520.z_0 - _S517.z_0, _S520.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S523 = toMean_2;
    taakit_Real4_0 _S524 = taakit_fma_0(_S521, &_S522, &_S523);
    thread taakit_Real4_0 _S525 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S526 = taakit_withEmptiness_0(&_S525);
    taakit_Real4_0 _S527 = taakit_real4_0(_S526.x_0 - _S517.x_0, _S526.y_0 - _S517.y_0, _S526.z_0 - _S517.z_0, _S526.w_0 - _S517.w_0);
    half _S528 = _S514 * wide_0.z_0;
    thread taakit_Real4_0 _S529 = _S527;
    thread taakit_Real4_0 _S530 = _S524;
    taakit_Real4_0 _S531 = taakit_fma_0(_S528, &_S529, &_S530);
    thread taakit_Real4_0 _S532 = _S527;
    thread taakit_Real4_0 _S533 = toMean_2;
    taakit_Real4_0 _S534 = taakit_fma_0(narrow_0.z_0, &_S532, &_S533);
    thread taakit_Real4_0 _S535 = _S511.colors_0[int(4)];
    thread taakit_Real4_0 _S536 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S537 = taakit_least_0(&_S535, &_S536);
    thread taakit_Real4_0 _S538 = _S511.colors_0[int(4)];
    thread taakit_Real4_0 _S539 = _S511.colors_0[int(1)];
    taakit_Real4_0 _S540 = taakit_most_0(&_S538, &_S539);
    half _S541 = abs(_S511.colors_0[int(1)].w_0);
    half _S542 = min(centreAlpha_0, _S541);
    half _S543 = fma(narrow_0.z_0, centreAlpha_0 - _S541, _S518);
    thread taakit_Real4_0 _S544 = _S511.colors_0[int(2)];
    taakit_Real4_0 _S545 = taakit_withEmptiness_0(&_S544);
    half _S546 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S547 = taakit_real4_0(_S545.x_0 - _S517.x_0, _S545.y_0 - _S517.y_0, _S545.z_0 - _S517.z_0, _S545.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S548 = _S531;
    taakit_Real4_0 _S549 = taakit_fma_0(_S546, &_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S551 = taakit_withEmptiness_0(&_S550);
    taakit_Real4_0 _S552 = taakit_real4_0(_S551.x_0 - _S517.x_0, _S551.y_0 - _S517.y_0, _S551.z_0 - _S517.z_0, _S551.w_0 - _S517.w_0);
    half _S553 = wide_0.x_0 * _S515;
    thread taakit_Real4_0 _S554 = _S552;
    thread taakit_Real4_0 _S555 = _S549;
    taakit_Real4_0 _S556 = taakit_fma_0(_S553, &_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S552;
    thread taakit_Real4_0 _S558 = _S534;
    taakit_Real4_0 _S559 = taakit_fma_0(narrow_0.x_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S537;
    thread taakit_Real4_0 _S561 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S562 = taakit_least_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S540;
    thread taakit_Real4_0 _S564 = _S511.colors_0[int(3)];
    taakit_Real4_0 _S565 = taakit_most_0(&_S563, &_S564);
    half _S566 = abs(_S511.colors_0[int(3)].w_0);
    half _S567 = min(_S542, _S566);
    half _S568 = fma(narrow_0.x_0, centreAlpha_0 - _S566, _S543);
    thread taakit_Real4_0 _S569 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S570 = taakit_withEmptiness_0(&_S569);
    taakit_Real4_0 _S571 = taakit_real4_0(_S570.x_0 - _S517.x_0, _S570.y_0 - _S517.y_0, _S570.z_0 - _S517.z_0, _S570.w_0 - _S517.w_0);
    half _S572 = wide_0.y_0 * _S515;
    thread taakit_Real4_0 _S573 = _S571;
    thread taakit_Real4_0 _S574 = _S556;
    taakit_Real4_0 _S575 = taakit_fma_0(_S572, &_S573, &_S574);
    thread taakit_Real4_0 _S576 = _S571;
    thread taakit_Real4_0 _S577 = _S559;
    taakit_Real4_0 _S578 = taakit_fma_0(narrow_0.y_0, &_S576, &_S577);
    thread taakit_Real4_0 _S579 = _S562;
    thread taakit_Real4_0 _S580 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S581 = taakit_least_0(&_S579, &_S580);
    thread taakit_Real4_0 _S582 = _S565;
    thread taakit_Real4_0 _S583 = _S511.colors_0[int(5)];
    taakit_Real4_0 _S584 = taakit_most_0(&_S582, &_S583);
    half _S585 = abs(_S511.colors_0[int(5)].w_0);
    half _S586 = min(_S567, _S585);
    half _S587 = fma(narrow_0.y_0, centreAlpha_0 - _S585, _S568);
    thread taakit_Real4_0 _S588 = _S511.colors_0[int(6)];
    taakit_Real4_0 _S589 = taakit_withEmptiness_0(&_S588);
    half _S590 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S591 = taakit_real4_0(_S589.x_0 - _S517.x_0, _S589.y_0 - _S517.y_0, _S589.z_0 - _S517.z_0, _S589.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S592 = _S575;
    taakit_Real4_0 _S593 = taakit_fma_0(_S590, &_S591, &_S592);
    thread taakit_Real4_0 _S594 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S595 = taakit_withEmptiness_0(&_S594);
    taakit_Real4_0 _S596 = taakit_real4_0(_S595.x_0 - _S517.x_0, _S595.y_0 - _S517.y_0, _S595.z_0 - _S517.z_0, _S595.w_0 - _S517.w_0);
    half _S597 = _S514 * wide_0.w_0;
    thread taakit_Real4_0 _S598 = _S596;
    thread taakit_Real4_0 _S599 = _S593;
    taakit_Real4_0 _S600 = taakit_fma_0(_S597, &_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S596;
    thread taakit_Real4_0 _S602 = _S578;
    taakit_Real4_0 _S603 = taakit_fma_0(narrow_0.w_0, &_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S581;
    thread taakit_Real4_0 _S605 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S606 = taakit_least_0(&_S604, &_S605);
    thread taakit_Real4_0 _S607 = _S584;
    thread taakit_Real4_0 _S608 = _S511.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_most_0(&_S607, &_S608);
    half _S610 = abs(_S511.colors_0[int(7)].w_0);
    half lowAlpha_2 = min(_S586, _S610);
    half translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S610, _S587);
    thread taakit_Real4_0 _S611 = _S511.colors_0[int(8)];
    taakit_Real4_0 _S612 = taakit_withEmptiness_0(&_S611);
    half _S613 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S614 = taakit_real4_0(_S612.x_0 - _S517.x_0, _S612.y_0 - _S517.y_0, _S612.z_0 - _S517.z_0, _S612.w_0 - _S517.w_0);
    thread taakit_Real4_0 _S615 = _S600;
    taakit_Real4_0 _S616 = taakit_fma_0(_S613, &_S614, &_S615);
    taakit_Real4_0 _S617 = taakit_real4_0(_S606.x_0, _S606.y_0, _S606.z_0, saturate(- _S609.w_0));
    taakit_Real4_0 _S618 = taakit_real4_0(_S609.x_0, _S609.y_0, _S609.z_0, saturate(- _S606.w_0));
    thread taakit_Real4_0 _S619 = _S517;
    thread taakit_Real4_0 _S620 = _S603;
    thread taakit_Real4_0 _S621 = _S616;
    thread taakit_Real4_0 _S622 = _S617;
    thread taakit_Real4_0 _S623 = _S618;
    taakit_Neighbourhood_0 _S624 = taakit_Neighbourhood_x24init_0(&_S619, &_S620, &_S621, &_S622, &_S623, translucency_5, lowAlpha_2, _S609.w_0);
    thread taakit_Neighbourhood_0 _S625 = _S624;
    thread taakit_Geometry_0 _S626 = geometry_5;
    taakit_Surface_0 _S627 = taakit_updateSurface_0(&_S625, &_S626, kernelContext_23);
    thread taakit_Filters_0 _S628 = _S509;
    thread taakit_Neighbourhood_0 _S629 = _S624;
    thread taakit_History_0 _S630 = _S510;
    thread taakit_Geometry_0 _S631 = geometry_5;
    thread taakit_Surface_0 _S632 = _S627;
    taakit_Features_0 _S633 = taakit_describe_0(_S498, &_S628, &_S629, &_S630, &_S631, &_S632, kernelContext_23);
    thread taakit_Features_0 _S634 = _S633;
    taakit_Decision_0 _S635 = taakit_QualityNetwork_decide_0(&_S634);
    thread taakit_Filters_0 _S636 = _S509;
    thread taakit_Neighbourhood_0 _S637 = _S624;
    thread taakit_History_0 _S638 = _S510;
    thread taakit_Geometry_0 _S639 = geometry_5;
    thread taakit_Decision_0 _S640 = _S635;
    taakit_Blended_0 _S641 = taakit_blend_0(_S498, &_S636, &_S637, &_S638, &_S639, _S633.values_0[int(12)], &_S640, kernelContext_23);
    thread taakit_Neighbourhood_0 _S642 = _S624;
    thread taakit_History_0 _S643 = _S510;
    thread taakit_Geometry_0 _S644 = geometry_5;
    thread taakit_Blended_0 _S645 = _S641;
    thread taakit_Surface_0 _S646 = _S627;
    taakit_Resolved_0 _S647 = taakit_finish_0(_S498, &_S642, &_S643, &_S644, &_S645, &_S646, int(0), kernelContext_23);
    (*_S508)[int(0)] = _S647;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_24)
{
    taakit_resolve_0(features_2, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historySurface_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_24);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S648;
    (&_S648)->screen_0 = screen_1;
    (&_S648)->size_0 = size_2;
    (&_S648)->centre_0 = centre_3;
    (&_S648)->offset_0 = offset_1;
    return _S648;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S649 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S650 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S649.x, _S650.x);
    thread taakit_Mapped_0 mapped_1;
    float _S651;
    if((beyond_1.x) < 0.0f)
    {
        _S651 = _S649.z;
    }
    else
    {
        _S651 = _S649.w;
    }
    float _S652;
    if((beyond_1.y) < 0.0f)
    {
        _S652 = _S650.z;
    }
    else
    {
        _S652 = _S650.w;
    }
    float2 _S653 = float2(_S651, _S652);
    (&mapped_1)->slope_0 = _S653;
    (&mapped_1)->position_5 = float2(_S649.y, _S650.y) + beyond_1 * _S653;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S654;
    (&_S654)->texels_0 = *texels_1;
    (&_S654)->first_0 = first_1;
    return _S654;
}

taakit_Footprint_0 taakit_locate_0(uint _S655, packed_float4 device* _S656, int2 _S657, KernelContext_0 thread* kernelContext_25)
{
    float2 _S658 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S657) + _S658, float2(1.0f) , _S657 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S655, 3U))
    {
        return footprint_0;
    }
    float2 _S659 = kernelContext_25->constants_0->jitter_0;
    float2 _S660 = (&footprint_0)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelConte)msl" R"msl(xt_25->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S655, 2U))
    {
        taakit_Mapped_0 _S661 = taakit_mapThrough_1(_S656, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S661.position_5;
        (&footprint_0)->size_0 = _S661.slope_0;
        position_8 = taakit_mapThrough_1(_S656, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S661.position_5 + _S659).position_5;
    }
    else
    {
        position_8 = _S660;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S658;
    return footprint_0;
}

float4 taakit_compressBits_0(bool _S662, uint4 _S663, KernelContext_0 thread* kernelContext_26)
{
    float white_2 = kernelContext_26->constants_0->white_0;
    uint3 _S664 = _S663.xyz;
    float3 color_8 = (as_type<float3>((_S664)));
    float3 _S665 = float3(kernelContext_26->constants_0->workingScale_0) ;
    float3 _S666 = _S665 * color_8;
    float3 _S667;
    if(_S662)
    {
        _S667 = float3(white_2) ;
    }
    else
    {
        _S667 = float3(white_2)  + color_8;
    }
    float4 _S668 = float4(_S666 / _S667, 1.0f);
    uint _S669 = taakit_largest_0(_S664);
    float alpha_1;
    if(_S662)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S670;
    if(_S669 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S670 = true;
    }
    else
    {
        _S670 = (_S663.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S670)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S663.x, 65504.0f), taakit_sanitizeBits_0(_S663.y, 65504.0f), taakit_sanitizeBits_0(_S663.z, 65504.0f)) / float3(white_2) ;
        uint _S671 = _S663.w;
        if((_S671 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S671, 1.0f);
        }
        if(_S662)
        {
            _S667 = c_7;
        }
        else
        {
            _S667 = taakit_compressAny_0(c_7);
        }
        float3 _S672 = min(_S665 * _S667, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S672, alpha_1);
    }
    else
    {
        compressed_0 = _S668;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S673, KernelContext_0 thread* kernelContext_27)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S673))) * kernelContext_27->constants_0->depthToNearness_0.x + kernelContext_27->constants_0->depthToNearness_0.y)));
    uint _S674;
    if(((_S673 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S674 = 0U;
    }
    else
    {
        _S674 = nearness_3;
    }
    return _S674;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S675, int2 _S676, uint4 _S677, uint _S678, KernelContext_0 thread* kernelContext_28)
{
    thread taakit_Texel_0 made_0;
    float4 _S679 = taakit_compressBits_0(taakit_has_0(_S675, 32U), _S677, kernelContext_28);
    (&made_0)->color_0 = half4(_S679);
    uint _S680 = taakit_depthToNearnessBits_0(_S678, kernelContext_28);
    (&made_0)->depthKey_0 = (_S680 & 4294966272U) | uint(_S676.x + int(32) * _S676.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S681, texture2d<float, access::sample> _S682, texture2d<float, access::sample> _S683, sampler _S684, int2 _S685, KernelContext_0 thread* kernelContext_29)
{
    int2 _S686 = taakit_clampToInput_0(_S685, kernelContext_29);
    float2 _S687 = float2(_S686 + kernelContext_29->constants_0->depthOrigin_0);
    float2 low_5 = _S687 * kernelContext_29->constants_0->depthTexel_0;
    float2 high_3 = (_S687 + float2(1.0f) ) * kernelContext_29->constants_0->depthTexel_0;
    float4 _S688 = ((_S683).gather((_S684), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_25 = (as_type<uint4>((_S688)));
    float4 _S689 = ((_S683).gather((_S684), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_11 = (as_type<uint4>((_S689)));
    float4 _S690 = ((_S683).gather((_S684), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S690)));
    float4 _S691 = ((_S683).gather((_S684), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S691)));
    uint3 _S692 = uint3(a_25.w, a_25.z, b_11.z);
    uint _S693 = a_25.x;
    uint _S694 = a_25.y;
    uint _S695 = d_0.z;
    uint3 _S696 = uint3(_S693, _S694, _S695);
    uint3 _S697 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S698 = { half4(0.0h) , 0U };
    int2 _S699 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S700;
    _S700[int(0)] = _S698;
    _S700[int(1)] = _S698;
    _S700[int(2)] = _S698;
    _S700[int(3)] = _S698;
    _S700[int(4)] = _S698;
    _S700[int(5)] = _S698;
    _S700[int(6)] = _S698;
    _S700[int(7)] = _S698;
    _S700[int(8)] = _S698;
    taakit_FetchedSamples_0 _S701 = taakit_FetchedSamples_x24init_0(&_S700, _S699);
    thread taakit_FetchedSamples_0 samples_5 = _S701;
    int2 _S702 = _S685 - int2(int(1)) ;
    int2 _S703 = taakit_clampToInput_0(_S702, kernelContext_29);
    (&samples_5)->first_0 = _S703;
    int _S704 = _S686.y;
    uint3 row_0;
    if((_S703.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S705 = _S703 - (&samples_5)->first_0;
    int2 _S706 = kernelContext_29->constants_0->colorOrigin_0;
    int3 _S707 = int3(_S703 + kernelContext_29->constants_0->colorOrigin_0, int(0));
    uint4 _S708 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S707)).xy), uint(((_S707)).z))))));
    int _S709 = _S686.x;
    uint _S710;
    if((_S703.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(0)];
    }
    taakit_Texel_0 _S711 = taakit_makeTexel_0(_S681, _S705, _S708, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(0)] = _S711;
    int2 _S712 = taakit_clampToInput_0(_S702 + int2(int(1), int(0)), kernelContext_29);
    if((_S712.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S713 = _S712 - (&samples_5)->first_0;
    int3 _S714 = int3(_S712 + _S706, int(0));
    uint4 _S715 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S714)).xy), uint(((_S714)).z))))));
    if((_S712.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(1)];
    }
    taakit_Texel_0 _S716 = taakit_makeTexel_0(_S681, _S713, _S715, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(1)] = _S716;
    int2 _S717 = taakit_clampToInput_0(_S702 + int2(int(2), int(0)), kernelContext_29);
    if((_S717.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S692;
    }
    int2 _S718 = _S717 - (&samples_5)->first_0;
    int3 _S719 = int3(_S717 + _S706, int(0));
    uint4 _S720 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S719)).xy), uint(((_S719)).z))))));
    if((_S717.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(2)];
    }
    taakit_Texel_0 _S721 = taakit_makeTexel_0(_S681, _S718, _S720, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(2)] = _S721;
    int2 _S722 = taakit_clampToInput_0(_S702 + int2(int(0), int(1)), kernelContext_29);
    int2 _S723 = _S722 - (&samples_5)->first_0;
    int3 _S724 = int3(_S722 + _S706, int(0));
    uint4 _S725 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S724)).xy), uint(((_S724)).z))))));
    if((_S722.x) == _S709)
    {
        _S710 = _S694;
    }
    else
    {
        _S710 = _S693;
    }
    taakit_Texel_0 _S726 = taakit_makeTexel_0(_S681, _S723, _S725, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(3)] = _S726;
    int2 _S727 = taakit_clampToInput_0(_S702 + int2(int(1), int(1)), kernelContext_29);
    int3 _S728 = int3(_S727 + _S706, int(0));
    taakit_Texel_0 _S729 = taakit_makeTexel_0(_S681, _S727 - (&samples_5)->first_0, (as_type<uint4>((((_S682).read(vec<uint,2>(((_S728)).xy), uint(((_S728)).z)))))), _S694, kernelContext_29);
    (&samples_5)->texels_0[int(4)] = _S729;
    int2 _S730 = taakit_clampToInput_0(_S702 + int2(int(2), int(1)), kernelContext_29);
    int2 _S731 = _S730 - (&samples_5)->first_0;
    int3 _S732 = int3(_S730 + _S706, int(0));
    uint4 _S733 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S732)).xy), uint(((_S732)).z))))));
    if((_S730.x) == _S709)
    {
        _S710 = _S694;
    }
    else
    {
        _S710 = _S695;
    }
    taakit_Texel_0 _S734 = taakit_makeTexel_0(_S681, _S731, _S733, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(5)] = _S734;
    int2 _S735 = taakit_clampToInput_0(_S702 + int2(int(0), int(2)), kernelContext_29);
    if((_S735.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S736 = _S735 - (&samples_5)->first_0;
    int3 _S737 = int3(_S735 + _S706, int(0));
    uint4 _S738 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S737)).xy), uint(((_S737)).z))))));
    if((_S735.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(0)];
    }
    taakit_Texel_0 _S739 = taakit_makeTexel_0(_S681, _S736, _S738, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(6)] = _S739;
    int2 _S740 = taakit_clampToInput_0(_S702 + int2(int(1), int(2)), kernelContext_29);
    if((_S740.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S741 = _S740 - (&samples_5)->first_0;
    int3 _S742 = int3(_S740 + _S706, int(0));
    uint4 _S743 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S742)).xy), uint(((_S742)).z))))));
    if((_S740.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(1)];
    }
    taakit_Texel_0 _S744 = taakit_makeTexel_0(_S681, _S741, _S743, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(7)] = _S744;
    int2 _S745 = taakit_clampToInput_0(_S702 + int2(int(2), int(2)), kernelContext_29);
    if((_S745.y) == _S704)
    {
        row_0 = _S696;
    }
    else
    {
        row_0 = _S697;
    }
    int2 _S746 = _S745 - (&samples_5)->first_0;
    int3 _S747 = int3(_S745 + _S706, int(0));
    uint4 _S748 = (as_type<uint4>((((_S682).read(vec<uint,2>(((_S747)).xy), uint(((_S747)).z))))));
    if((_S745.x) == _S709)
    {
        _S710 = row_0[int(1)];
    }
    else
    {
        _S710 = row_0[int(2)];
    }
    taakit_Texel_0 _S749 = taakit_makeTexel_0(_S681, _S746, _S748, _S710, kernelContext_29);
    (&samples_5)->texels_0[int(8)] = _S749;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_30)
{
    taakit_Footprint_0 _S750 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, int2(position_9) - kernelContext_30->constants_0->outputOrigin_0, kernelContext_30);
    taakit_FetchedSamples_0 _S751 = taakit_fetchSamples_0(features_2, kernelContext_30->color_2, kernelContext_30->depth_1, kernelContext_30->nearestSampler_0, _S750.centre_0, kernelContext_30);
    thread taakit_FetchedSamples_0 _S752 = _S751;
    thread array<taakit_Footprint_0, int(1)> _S753;
    _S753[int(0)] = _S750;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S752, &_S753, &resolved_2, kernelContext_30);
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
    thread TargetsWithDepth_0 _S754;
    (&_S754)->output_1 = output_2;
    (&_S754)->color_9 = color_10;
    (&_S754)->moments_8 = moments_9;
    (&_S754)->surface_4 = surface_5;
    (&_S754)->depth_2 = depth_3;
    return _S754;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->color_2 = color_11;
    (&kernelContext_31)->depth_1 = depth_4;
    (&kernelContext_31)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->historySurface_0 = historySurface_1;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S755 = resolveFragment_0(position_10.xy, &kernelContext_31);
    return TargetsWithDepth_x24init_0(_S755.output_0, _S755.color_1, _S755.moments_0, _S755.surface_0, _S755.depth_0);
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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

uint taakit_nearestDepth_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint nearest_0;
    if(!taakit_isCorner_0(int(0)))
    {
        taakit_Texel_0 _S7 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
        nearest_0 = max(_S6.depthKey_0, _S7.depthKey_0);
    }
    else
    {
        nearest_0 = _S6.depthKey_0;
    }
    if(!taakit_isCorner_0(int(1)))
    {
        taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
        nearest_0 = max(nearest_0, _S8.depthKey_0);
    }
    if(!taakit_isCorner_0(int(2)))
    {
        taakit_Texel_0 _S9 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
        nearest_0 = max(nearest_0, _S9.depthKey_0);
    }
    if(!taakit_isCorner_0(int(3)))
    {
        taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
        nearest_0 = max(nearest_0, _S10.depthKey_0);
    }
    if(!taakit_isCorner_0(int(4)))
    {
        taakit_Texel_0 _S11 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
        nearest_0 = max(nearest_0, _S11.depthKey_0);
    }
    if(!taakit_isCorner_0(int(5)))
    {
        taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
        nearest_0 = max(nearest_0, _S12.depthKey_0);
    }
    if(!taakit_isCorner_0(int(6)))
    {
        taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
        nearest_0 = max(nearest_0, _S13.depthKey_0);
    }
    if(!taakit_isCorner_0(int(7)))
    {
        taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
        nearest_0 = max(nearest_0, _S14.depthKey_0);
    }
    if(!taakit_isCorner_0(int(8)))
    {
        taakit_Texel_0 _S15 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
        nearest_0 = max(nearest_0, _S15.depthKey_0);
    }
    if(nearest_0 <= (_S6.depthKey_0 + 8192U))
    {
        nearest_0 = _S6.depthKey_0;
    }
    return nearest_0;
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
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S17 = half2(0.0h) ;
    taakit_Real4_0 _S18 = { _S17, _S17, _S17, _S17 };
    thread array<taakit_Real4_0, int(9)> _S19;
    _S19[int(0)] = _S18;
    _S19[int(1)] = _S18;
    _S19[int(2)] = _S18;
    _S19[int(3)] = _S18;
    _S19[int(4)] = _S18;
    _S19[int(5)] = _S18;
    _S19[int(6)] = _S18;
    _S19[int(7)] = _S18;
    _S19[int(8)] = _S18;
    taakit_SampledColors_0 _S20 = taakit_SampledColors_x24init_0(&_S19, _S17, _S17);
    thread taakit_SampledColors_0 sampled_0 = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S29;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S30 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S30.x_0;
    (&sampled_0)->offsetY_0 = _S30.y_0;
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
    thread taakit_Filters_0 _S31;
    (&_S31)->meanWidth_0 = meanWidth_1;
    (&_S31)->meanGrowth_0 = meanGrowth_1;
    (&_S31)->sharpSlope_0 = sharpSlope_1;
    (&_S31)->sharpCurve_0 = sharpCurve_1;
    (&_S31)->curvature_0 = curvature_1;
    (&_S31)->blurWidth_0 = blurWidth_1;
    (&_S31)->blurGrowth_0 = blurGrowth_1;
    return _S31;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    half2 _S32 = half2(0.0h) ;
    return taakit_Filters_x24init_0(_S32, _S32, _S32, _S32, _S32, _S32, _S32);
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 pace_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_0;
    half2 level_1;
    half2 reach_0;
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
    half2 memory_0;
    half2 absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 pace_1, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S33;
    (&_S33)->level_0 = level_2;
    (&_S33)->pace_0 = pace_1;
    (&_S33)->checkpoint_0 = checkpoint_1;
    (&_S33)->mismatch_0 = mismatch_1;
    return _S33;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_1, half2 level_3, half2 reach_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S34;
    (&_S34)->offsetX_2 = offsetX_3;
    (&_S34)->offsetY_2 = offsetY_3;
    (&_S34)->blurX_0 = blurX_1;
    (&_S34)->blurY_0 = blurY_1;
    (&_S34)->speed_0 = speed_1;
    (&_S34)->level_1 = level_3;
    (&_S34)->reach_0 = reach_1;
    (&_S34)->keep_0 = keep_1;
    (&_S34)->distrust_0 = distrust_1;
    (&_S34)->stored_0 = *stored_1;
    (&_S34)->motion_0 = *motion_1;
    (&_S34)->position_0 = *position_1;
    (&_S34)->centreDepth_0 = *centreDepth_1;
    (&_S34)->nearestDepth_0 = *nearestDepth_1;
    return _S34;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_1;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_2)
{
    thread taakit_Fetched_0 _S35;
    (&_S35)->colors_2 = *colors_3;
    (&_S35)->moments_2 = moments_3;
    (&_S35)->beside_2 = beside_3;
    (&_S35)->surface_1 = surface_2;
    (&_S35)->place_0 = place_1;
    (&_S35)->measures_0 = measures_1;
    (&_S35)->motion_2 = motion_3;
    (&_S35)->position_2 = position_3;
    (&_S35)->nearest_1 = nearest_2;
    return _S35;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S36, float _S37, KernelContext_0 thread* kernelContext_4)
{
    float _S38;
    if(_S37 == 0.0f)
    {
        _S38 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S36, 1.0f));
    }
    else
    {
        _S38 = _S37;
    }
    return float4(_S36, _S38, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S39, float _S40, KernelContext_0 thread* kernelContext_5)
{
    float4 _S41 = taakit_pointAt_0(_S39, _S40, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S41);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S41), dot(kernelContext_5->constants_0->motionY_0, _S41)) - _S39 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S42, texture2d<float, access::sample> _S43, float2 _S44, int2 _S45, uint _S46, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S46);
    float2 _S47 = taakit_cameraMotion_0(_S44, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S42, 4U))
    {
        return _S47;
    }
    int3 _S48 = int3(_S45 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S46), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S43).read(vec<uint,2>(((_S48)).xy), uint(((_S48)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S42, 8U))
    {
        return written_0;
    }
    uint _S49 = bits_0.x;
    bool sentinel_0;
    if((_S49 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S49))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S47, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S47 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S50;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S50 = float2(1.0e+06f) ;
    }
    else
    {
        _S50 = motion_4;
    }
    return _S50;
}

struct taakit_Source_0
{
    float)msl" R"msl(2 position_4;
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
    float4 _S51 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S52 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S51.x, _S52.x);
    thread taakit_Mapped_0 mapped_0;
    float _S53;
    if((beyond_0.x) < 0.0f)
    {
        _S53 = _S51.z;
    }
    else
    {
        _S53 = _S51.w;
    }
    float _S54;
    if((beyond_0.y) < 0.0f)
    {
        _S54 = _S52.z;
    }
    else
    {
        _S54 = _S52.w;
    }
    float2 _S55 = float2(_S53, _S54);
    (&mapped_0)->slope_0 = _S55;
    (&mapped_0)->position_5 = float2(_S51.y, _S52.y) + beyond_0 * _S55;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S56, packed_float4 device* _S57, const taakit_Footprint_0 thread* _S58, float2 _S59, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S58->screen_0 + _S59;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S56, 2U))
    {
        taakit_Mapped_0 _S60 = taakit_mapThrough_0(_S57, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S60.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S58->size_0;
        (&source_0)->position_4 = _S60.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S61, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S61, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S62, texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, packed_float4 device* _S67, sampler _S68, float2 _S69, array<float4, int(5)> thread* _S70, KernelContext_0 thread* kernelContext_9)
{
    float2 _S71 = float2(1.0f) ;
    float2 before_0 = max(_S69 - _S71, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S69 + _S71, kernelContext_9->constants_0->lastHistory_0);
    float _S72 = _S69.y;
    float2 _S73 = float2(before_0.x, _S72);
    float2 _S74 = float2(after_0.x, _S72);
    float _S75 = _S69.x;
    float2 _S76 = float2(_S75, before_0.y);
    float2 _S77 = float2(_S75, after_0.y);
    float2 _S78 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S79 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S64).sample((_S68), (_S69 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S80 = max(uint4(int4(int(0)) ), bits_3);
    (*_S70)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S64).sample((_S68), (_S73 * _S78 + _S79), level((0.0f)))))));
    uint4 _S81 = max(_S80, bits_4);
    (*_S70)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S64).sample((_S68), (_S74 * _S78 + _S79), level((0.0f)))))));
    uint4 _S82 = max(_S81, bits_5);
    (*_S70)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S64).sample((_S68), (_S76 * _S78 + _S79), level((0.0f)))))));
    uint4 _S83 = max(_S82, bits_6);
    (*_S70)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S64).sample((_S68), (_S77 * _S78 + _S79), level((0.0f)))))));
    uint4 most_0 = max(_S83, bits_7);
    (*_S70)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S84, texture2d<float, access::sample> _S85, texture2d<float, access::sample> _S86, texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, packed_float4 device* _S89, sampler _S90, texture2d<float, access::sample> _S91, float2 _S92, KernelContext_0 thread* kernelContext_10)
{
    return ((_S91).sample((_S90), (_S92 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S93, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S93, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S94;
    if(bits_8 > 2139095040U)
    {
        _S94 = 0U;
    }
    else
    {
        _S94 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S94)));
}

float taakit_levelOf_0(uint _S95, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S95);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, packed_float4 device* _S102, sampler _S103, const taakit_Footprint_0 thread* _S104, uint _S105, int2 _S106, KernelContext_0 thread* kernelContext_13)
{
    float4 _S107 = float4(0.0f) ;
    float2 _S108 = float2(0.0f) ;
    thread array<float4, int(5)> _S109;
    _S109[int(0)] = _S107;
    _S109[int(1)] = _S107;
    _S109[int(2)] = _S107;
    _S109[int(3)] = _S107;
    _S109[int(4)] = _S107;
    taakit_Fetched_0 _S110 = taakit_Fetched_x24init_0(&_S109, _S107, _S107, _S107, _S107, _S107, _S108, _S108, 0U);
    thread taakit_Fetched_0 fetched_0 = _S110;
    (&fetched_0)->nearest_1 = _S105;
    float2 _S111 = taakit_findMotion_0(_S96, _S97, _S104->screen_0, _S106, _S105, kernelContext_13);
    float2 _S112 = taakit_tame_0(_S111);
    (&fetched_0)->motion_2 = _S112;
    taakit_Source_0 _S113 = taakit_locateInHistory_0(_S96, _S102, _S104, _S112, kernelContext_13);
    float2 _S114 = taakit_clampToHistory_0(_S113.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S114;
    bool _S115 = taakit_fetchColors_0(_S97, _S98, _S99, _S100, _S101, _S102, _S103, _S114, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S116 = taakit_tap_0(_S97, _S98, _S99, _S100, _S101, _S102, _S103, _S100, _S114, kernelContext_13);
    (&fetched_0)->moments_2 = _S116;
    float keep_2;
    if((_S113.inside_0) & _S115)
    {
        keep_2 = _S113.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S96, 16U))
    {
        int2 _S117 = taakit_clampToInput_0(_S104->centre_0, kernelContext_13);
        int3 _S118 = int3(_S117 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S98).read(vec<uint,2>(((_S118)).xy), uint(((_S118)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S96, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S104->offset_0 * scale_0, _S114 - floor(_S114));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S104->size_0);
    float _S119 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S120 = taakit_levelOf_0(_S105, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S119, _S120, keep_2, 0.0f);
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
    thread taakit_Choice_0 _S121;
    int _S122;
    if(chosen_0[int(0)])
    {
        _S122 = int(65535);
    }
    else
    {
        _S122 = int(0);
    }
    uint _S123 = uint(_S122);
    uint _S124;
    if(chosen_0[int(1)])
    {
        _S124 = 4294901760U;
    }
    else
    {
        _S124 = 0U;
    }
    uint _S125 = _S123 | _S124;
    (&_S121)->bits_9 = _S125;
    return _S121;
}

half2 taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S126 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S126 & 65535U)), as_type<half>(ushort((_S126 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S127 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S127, c_0 > (float3(0.8888888955116272f) ))) / (_S127 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S128 = float3(1.0f) ;
    float3 _S129 = float3(9.0f) ;
    return low_1 / (_S128 + low_1) + select(float3(0.0f) , log((_S128 + c_1) / _S129) / _S129, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S130, float4 _S131, KernelContext_0 thread* kernelContext_15)
{
    float3 _S132 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S131.xyz * _S132 / float3(max(1.0f - _S131.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S130)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S132 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S133, array<taakit_Real4_0, int(5)> thread* _S134, KernelContext_0 thread* kernelContext_16)
{
    bool _S135 = taakit_has_0(_S133, 32U);
    float3 _S136 = taakit_exposureGain_0(_S135, float4(float((*_S134)[int(0)].x_0[int(0)]), float((*_S134)[int(0)].y_0[int(0)]), float((*_S134)[int(0)].z_0[int(0)]), float((*_S134)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S137 = float3(65504.0f) ;
    float4 _S138 = float4(min(_S136, _S137), 1.0f);
    gains_0[int(0)] = _S138;
    float3 _S139 = taakit_exposureGain_0(_S135, float4(float((*_S134)[int(0)].x_0[int(1)]), float((*_S134)[int(0)].y_0[int(1)]), float((*_S134)[int(0)].z_0[int(1)]), float((*_S134)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S140 = float4(min(_S139, _S137), 1.0f);
    gains_0[int(1)] = _S140;
    half4 a_2 = half4(_S138);
    half4 b_2 = half4(_S140);
    taakit_Real4_0 _S141 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S142 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S143 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(0)])->x_0, _S141.y_0 * (&(*_S134)[int(0)])->y_0, _S141.z_0 * (&(*_S134)[int(0)])->z_0, (&(*_S134)[int(0)])->w_0);
    thread taakit_Real4_0 _S144 = _S142;
    taakit_Real4_0 _S145 = taakit_min_0(&_S143, &_S144);
    (*_S134)[int(0)] = _S145;
    thread taakit_Real4_0 _S146 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(1)])->x_0, _S141.y_0 * (&(*_S134)[int(1)])->y_0, _S141.z_0 * (&(*_S134)[int(1)])->z_0, (&(*_S134)[int(1)])->w_0);
    thread taakit_Real4_0 _S147 = _S142;
    taakit_Real4_0 _S148 = taakit_min_0(&_S146, &_S147);
    (*_S134)[int(1)] = _S148;
    thread taakit_Real4_0 _S149 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(2)])->x_0, _S141.y_0 * (&(*_S134)[int(2)])->y_0, _S141.z_0 * (&(*_S134)[int(2)])->z_0, (&(*_S134)[int(2)])->w_0);
    thread taakit_Real4_0 _S150 = _S142;
    taakit_Real4_0 _S151 = taakit_min_0(&_S149, &_S150);
    (*_S134)[int(2)] = _S151;
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(3)])->x_0, _S141.y_0 * (&(*_S134)[int(3)])->y_0, _S141.z_0 * (&(*_S134)[int(3)])->z_0, (&(*_S134)[int(3)])->w_0);
    thread taakit_Real4_0 _S153 = _S142;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S134)[int(3)] = _S154;
    thread taakit_Real4_0 _S155 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(4)])->x_0, _S141.y_0 * (&(*_S134)[int(4)])->y_0, _S141.z_0 * (&(*_S134)[int(4)])->z_0, (&(*_S134)[int(4)])->w_0);
    thread taakit_Real4_0 _S156 = _S142;
    taakit_Real4_0 _S157 = taakit_min_0(&_S155, &_S156);
    (*_S134)[int(4)] = _S157;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S158 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S159 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S160 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S161 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S158, _S159, _S160, _S161);
}

half2 taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_0)
{
    return saturate(geometry_0->speed_0 + half2(0.2509765625h) );
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory_1, half2 absence_1)
{
    thread taakit_Moments_0 _S162;
    (&_S162)->uncertainty_0 = uncertainty_1;
    (&_S162)->translucency_0 = translucency_1;
    (&_S162)->memory_0 = memory_1;
    (&_S162)->absence_0 = absence_1;
    return _S162;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S163;
    (&_S163)->color_4 = *color_5;
    (&_S163)->steps_0 = *steps_1;
    (&_S163)->moments_1 = *moments_4;
    (&_S163)->beside_1 = *beside_4;
    return _S163)msl" R"msl(;
}

taakit_History_0 taakit_reproject_0(uint _S164, texture2d<float, access::sample> _S165, texture2d<float, access::sample> _S166, texture2d<float, access::sample> _S167, texture2d<float, access::sample> _S168, texture2d<float, access::sample> _S169, packed_float4 device* _S170, sampler _S171, const TileSamples_0 thread* _S172, const array<taakit_Footprint_0, int(2)> thread* _S173, taakit_Geometry_0 thread* _S174, KernelContext_0 thread* kernelContext_17)
{
    half2 _S175 = half2(0.0h) ;
    float2 _S176 = float2(0.0f) ;
    thread taakit_Surface_0 _S177 = taakit_Surface_x24init_0(_S175, _S175, _S175, _S175);
    thread array<float2, int(2)> _S178;
    _S178[int(0)] = _S176;
    _S178[int(1)] = _S176;
    thread array<float2, int(2)> _S179;
    _S179[int(0)] = _S176;
    _S179[int(1)] = _S176;
    thread array<uint, int(2)> _S180;
    _S180[int(0)] = 0U;
    _S180[int(1)] = 0U;
    thread array<uint, int(2)> _S181;
    _S181[int(0)] = 0U;
    _S181[int(1)] = 0U;
    taakit_Geometry_0 _S182 = taakit_Geometry_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175, _S175, _S175, _S175, &_S177, &_S178, &_S179, &_S180, &_S181);
    *_S174 = _S182;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint _S183 = taakit_nearestDepth_0(_S172, int(0), kernelContext_17);
    int2 _S184 = TileSamples_corner_0(_S172);
    taakit_Fetched_0 _S185 = taakit_fetch_0(_S164, _S165, _S166, _S167, _S168, _S169, _S170, _S171, &(*_S173)[int(0)], _S183, _S184, kernelContext_17);
    each_0[int(0)] = _S185;
    _S174->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S174->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S186 = TileSamples_texel_1(_S172, int(0), int(4), kernelContext_17);
    _S174->centreDepth_0[int(0)] = _S186.depthKey_0;
    _S174->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_1;
    uint _S187 = taakit_nearestDepth_0(_S172, int(1), kernelContext_17);
    taakit_Fetched_0 _S188 = taakit_fetch_0(_S164, _S165, _S166, _S167, _S168, _S169, _S170, _S171, &(*_S173)[int(1)], _S187, _S184, kernelContext_17);
    each_0[int(1)] = _S188;
    _S174->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S174->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S189 = TileSamples_texel_1(_S172, int(1), int(4), kernelContext_17);
    _S174->centreDepth_0[int(1)] = _S189.depthKey_0;
    _S174->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_1;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S190 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S191 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S174->offsetX_2 = _S190.x_0;
    _S174->offsetY_2 = _S190.y_0;
    half2 _S192 = _S190.z_0;
    _S174->blurX_0 = _S190.z_0 - _S192 * _S192;
    half2 _S193 = _S190.w_0;
    _S174->blurY_0 = _S190.w_0 - _S193 * _S193;
    _S174->speed_0 = _S191.x_0;
    _S174->level_1 = _S191.y_0;
    _S174->keep_0 = _S191.z_0;
    if(taakit_has_0(_S164, 1U))
    {
        _S174->reach_0 = saturate(half2(5.0h)  * max(abs(_S190.x_0), abs(_S190.y_0)) - half2(2.0h) );
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S194 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S195 = taakit_surfaceOf_0(&_S194);
    _S174->stored_0 = _S195;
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
    taakit_Real4_0 _S196 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S197 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S174->keep_0) == (half2(0.0h) ));
    if(taakit_has_0(_S164, 18U))
    {
        half2 _S198 = half2(1.0h)  - _S174->keep_0;
        thread taakit_Choice_0 _S199 = dropped_0;
        half2 _S200 = taakit_Choice_choose_0(&_S199, _S175, _S198);
        _S174->distrust_0 = _S200;
    }
    uint _S201 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S201 != 0U))
        {
            taakit_expose_0(_S164, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S172, int(4), kernelContext_17);
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        half2 _S205 = half2(1.0h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S205, _S175, half2(0.5h) , _S175);
        thread taakit_Choice_0 _S206 = dropped_0;
        thread taakit_Real4_0 _S207 = _S204;
        thread taakit_Real4_0 _S208 = colors_4[int(0)];
        taakit_Real4_0 _S209 = taakit_Choice_choose_1(&_S206, &_S207, &_S208);
        colors_4[int(0)] = _S209;
        thread taakit_Choice_0 _S210 = dropped_0;
        thread taakit_Real4_0 _S211 = _S204;
        thread taakit_Real4_0 _S212 = colors_4[int(1)];
        taakit_Real4_0 _S213 = taakit_Choice_choose_1(&_S210, &_S211, &_S212);
        colors_4[int(1)] = _S213;
        thread taakit_Choice_0 _S214 = dropped_0;
        thread taakit_Real4_0 _S215 = _S204;
        thread taakit_Real4_0 _S216 = colors_4[int(2)];
        taakit_Real4_0 _S217 = taakit_Choice_choose_1(&_S214, &_S215, &_S216);
        colors_4[int(2)] = _S217;
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = _S204;
        thread taakit_Real4_0 _S220 = colors_4[int(3)];
        taakit_Real4_0 _S221 = taakit_Choice_choose_1(&_S218, &_S219, &_S220);
        colors_4[int(3)] = _S221;
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = _S204;
        thread taakit_Real4_0 _S224 = colors_4[int(4)];
        taakit_Real4_0 _S225 = taakit_Choice_choose_1(&_S222, &_S223, &_S224);
        colors_4[int(4)] = _S225;
        thread taakit_Choice_0 _S226 = dropped_0;
        thread taakit_Real4_0 _S227 = fresh_0;
        thread taakit_Real4_0 _S228 = _S196;
        taakit_Real4_0 _S229 = taakit_Choice_choose_1(&_S226, &_S227, &_S228);
        thread taakit_Choice_0 _S230 = dropped_0;
        thread taakit_Real4_0 _S231 = fresh_0;
        thread taakit_Real4_0 _S232 = _S197;
        taakit_Real4_0 _S233 = taakit_Choice_choose_1(&_S230, &_S231, &_S232);
        thread taakit_Geometry_0 _S234 = *_S174;
        half2 _S235 = taakit_paceOf_0(&_S234);
        taakit_Real4_0 _S236 = taakit_real4_0(_S174->level_1, _S235, _S175, _S205);
        thread taakit_Surface_0 _S237 = _S174->stored_0;
        taakit_Real4_0 _S238 = taakit_texelOf_0(&_S237);
        thread taakit_Choice_0 _S239 = dropped_0;
        thread taakit_Real4_0 _S240 = _S236;
        thread taakit_Real4_0 _S241 = _S238;
        taakit_Real4_0 _S242 = taakit_Choice_choose_1(&_S239, &_S240, &_S241);
        thread taakit_Real4_0 _S243 = _S242;
        taakit_Surface_0 _S244 = taakit_surfaceOf_0(&_S243);
        _S174->stored_0 = _S244;
        thread taakit_Choice_0 _S245 = dropped_0;
        half2 _S246 = taakit_Choice_choose_0(&_S245, _S175, _S174->blurX_0);
        _S174->blurX_0 = _S246;
        thread taakit_Choice_0 _S247 = dropped_0;
        half2 _S248 = taakit_Choice_choose_0(&_S247, _S175, _S174->blurY_0);
        _S174->blurY_0 = _S248;
        thread taakit_Choice_0 _S249 = dropped_0;
        half2 _S250 = taakit_Choice_choose_0(&_S249, _S175, _S174->keep_0);
        _S174->keep_0 = _S250;
        moments_5 = _S229;
        beside_5 = _S233;
    }
    else
    {
        moments_5 = _S196;
        beside_5 = _S197;
    }
    taakit_Real4_0 _S251 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S252 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S253 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S254 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S255 = moments_5;
    taakit_Moments_0 _S256 = taakit_momentsOf_0(&_S255);
    thread taakit_Real4_0 _S257 = beside_5;
    taakit_Moments_0 _S258 = taakit_momentsOf_0(&_S257);
    thread taakit_Real4_0 _S259 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S260;
    _S260[int(0)] = _S251;
    _S260[int(1)] = _S252;
    _S260[int(2)] = _S253;
    _S260[int(3)] = _S254;
    thread taakit_Moments_0 _S261 = _S256;
    thread taakit_Moments_0 _S262 = _S258;
    taakit_History_0 _S263 = taakit_History_x24init_0(&_S259, &_S260, &_S261, &_S262);
    return _S263;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S264 = half2(0.5h) ;
    thread taakit_Real4_0 _S265 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S266 = taakit_x2A_0(_S264, &_S265);
    return _S266;
}

taakit_Real4_0 taakit_fma_0(half2 a_14, const taakit_Real4_0 thread* b_14, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_14->x_0, c_3->x_0), fma(a_14, b_14->y_0, c_3->y_0), fma(a_14, b_14->z_0, c_3->z_0), fma(a_14, b_14->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(min(a_15->x_0, b_15->x_0), min(a_15->y_0, b_15->y_0), min(a_15->z_0, b_15->z_0), min(a_15->w_0, b_15->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    taakit_Real4_0 _S267 = taakit_min_1(a_16, b_16);
    return _S267;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_17)
{
    return taakit_real4_0(max(a_17->x_0, b_17->x_0), max(a_17->y_0, b_17->y_0), max(a_17->z_0, b_17->z_0), max(a_17->w_0, b_17->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_18)
{
    taakit_Real4_0 _S268 = taakit_max_0(a_18, b_18);
    return _S268;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S269;
    (&_S269)->centre_1 = *centre_2;
    (&_S269)->toSharp_0 = *toSharp_1;
    (&_S269)->toMean_0 = *toMean_1;
    (&_S269)->low_2 = *low_3;
    (&_S269)->high_0 = *high_1;
    (&_S269)->translucency_2 = translucency_3;
    (&_S269)->lowAlpha_0 = lowAlpha_1;
    (&_S269)->highAlpha_0 = highAlpha_1;
    return _S269;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    return taakit_real4_0(half2(0.300048828125h) , half2(0.5498046875h) , half2(0.1500244140625h) , half2(half(-0.40000000596046448f * kernelContext_18->constants_0->workingScale_0)) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_19)
{
    return taakit_real4_0(a_20->x_0 + b_19->x_0, a_20->y_0 + b_19->y_0, a_20->z_0 + b_19->z_0, a_20->w_0 + b_19->w_0);
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_20)
{
    return fma(a_21->x_0, b_20->x_0, fma(a_21->y_0, b_20->y_0, fma(a_21->z_0, b_20->z_0, a_21->w_0 * b_20->w_0)));
}

half2 taakit_logarithm_0(half2 size_1, half2 least_0)
{
    return log2(saturate(size_1 + least_0));
}

bool2 taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_1)
{
    return ((&geometry_1->stored_0)->level_0 - geometry_1->level_1) > (half2(0.00588226318359375h) );
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S270, const taakit_Geometry_0 thread* _S271, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S272 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S273 = _S272;
    taakit_Real4_0 _S274 = taakit_abs_0(&_S273);
    taakit_Real4_0 _S275 = taakit_x2B_0(&_S270->centre_1, &_S270->toMean_0);
    thread taakit_Real4_0 _S276 = _S274;
    thread taakit_Real4_0 _S277 = _S275;
    half2 _S278 = taakit_dot_0(&_S276, &_S277);
    half2 lightness_0 = sqrt(saturate(_S278 * half2(half(min(kernelContext_19->constants_0->workingUnscale_0, 1.0f))) ));
    half2 _S279 = (&_S271->stored_0)->checkpoint_0;
    half2 _S280 = half2(0.0h) ;
    half2 mismatch_2 = half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S271->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , _S280), half2(0.00200080871582031h) ) * half2(0.111083984375h) ;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) );
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) );
    half2 _S281 = min((&_S271->stored_0)->pace_0, half2(0.2509765625h) );
    half2 _S282 = half2(0.0625h) ;
    thread taakit_Choice_0 _S283 = between_)msl" R"msl(0;
    half2 _S284 = taakit_Choice_choose_0(&_S283, _S280, _S282);
    half2 rested_0 = _S281 - _S284;
    bool2 _S285 = (_S271->speed_0) < (half2(0.00012505054473877h) );
    bool2 _S286 = taakit_hasReceded_0(_S271);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S285 && (!_S286));
    half2 _S287 = _S271->level_1;
    half2 _S288 = max(rested_0, _S280);
    half2 _S289 = taakit_paceOf_0(_S271);
    thread taakit_Choice_0 _S290 = steady_0;
    half2 _S291 = taakit_Choice_choose_0(&_S290, _S288, _S289);
    thread taakit_Choice_0 _S292 = between_0;
    half2 _S293 = taakit_Choice_choose_0(&_S292, _S279, lightness_0);
    half2 _S294 = half2(1.0h) ;
    thread taakit_Choice_0 _S295 = repeated_0;
    half2 _S296 = taakit_Choice_choose_0(&_S295, mismatch_2, _S294);
    thread taakit_Choice_0 _S297 = between_0;
    half2 _S298 = taakit_Choice_choose_0(&_S297, (&_S271->stored_0)->mismatch_0, _S296);
    return taakit_Surface_x24init_0(_S287, _S291, _S293, _S298);
}

struct taakit_Features_0
{
    array<half2, int(23)> values_0;
};

half2 taakit_upscaleOf_0(uint _S299, KernelContext_0 thread* kernelContext_20)
{
    half2 _S300;
    if(taakit_has_0(_S299, 1U))
    {
        _S300 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S300 = half2(0.0h) ;
    }
    return _S300;
}

taakit_Real4_0 taakit_x2A_1(half2 a_22, const taakit_Real4_0 thread* b_21)
{
    return taakit_real4_0(a_22 * b_21->x_0, a_22 * b_21->y_0, a_22 * b_21->z_0, a_22 * b_21->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S301 = half2(0.5h) ;
    half2 _S302 = width_0 - geometry_2->blurX_0;
    half2 _S303 = width_0 - geometry_2->blurY_0;
    thread taakit_Real4_0 _S304 = taakit_real4_0(_S302, _S302, _S303, _S303);
    taakit_Real4_0 _S305 = taakit_x2A_1(_S301, &_S304);
    return _S305;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_3)
{
    half2 _S306 = half2(-1.0h) ;
    half2 _S307 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_3->offsetX_2, _S306, _S307);
    half2 y_4 = clamp(geometry_3->offsetY_2, _S306, _S307);
    half2 _S308 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S308), filters_1->curvature_0 * (y_4 * y_4 - _S308));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_22)
{
    return taakit_real4_0(max(a_23->x_0, b_22->x_0), max(a_23->y_0, b_22->y_0), max(a_23->z_0, b_22->z_0), max(a_23->w_0, b_22->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S309 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S310 = _S309;
    taakit_Real4_0 _S311 = taakit_min_0(&_S310, high_2);
    return _S311;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S312 = taakit_clamp_0(&history_0->color_4, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_4)->x_0 - _S312.x_0, (&history_0->color_4)->y_0 - _S312.y_0, (&history_0->color_4)->z_0 - _S312.z_0, (&history_0->color_4)->w_0 - _S312.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S313;
    (&_S313)->values_0 = *values_1;
    return _S313;
}

taakit_Features_0 taakit_describe_0(uint _S314, const taakit_Filters_0 thread* _S315, const taakit_Neighbourhood_0 thread* _S316, const taakit_History_0 thread* _S317, const taakit_Geometry_0 thread* _S318, const taakit_Surface_0 thread* _S319, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S320 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S321 = _S320;
    taakit_Real4_0 _S322 = taakit_abs_0(&_S321);
    taakit_Real4_0 _S323 = taakit_x2B_0(&_S316->centre_1, &_S316->toMean_0);
    half2 _S324 = taakit_upscaleOf_0(_S314, kernelContext_21);
    thread taakit_Real4_0 _S325 = _S323;
    taakit_Real4_0 _S326 = taakit_x2B_0(&_S325, &_S317->color_4);
    thread taakit_Real4_0 _S327 = _S322;
    thread taakit_Real4_0 _S328 = _S326;
    half2 _S329 = taakit_dot_0(&_S327, &_S328);
    half2 _S330 = half2(0.5h) ;
    half2 gain_1 = _S330 / max(_S329, half2(0.00400161743164062h) );
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S331 = _S320;
    half2 _S332 = taakit_dot_0(&_S331, &_S317->steps_0[int(0)]);
    thread taakit_Real4_0 _S333 = _S320;
    half2 _S334 = taakit_dot_0(&_S333, &_S317->steps_0[int(1)]);
    thread taakit_Real4_0 _S335 = _S320;
    half2 _S336 = taakit_dot_0(&_S335, &_S317->steps_0[int(2)]);
    thread taakit_Real4_0 _S337 = _S320;
    half2 _S338 = taakit_dot_0(&_S337, &_S317->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S332, _S334, _S336, _S338);
    half2 _S339 = (&_S317->color_4)->x_0;
    half2 _S340 = (&_S317->color_4)->y_0;
    half2 _S341 = (&_S317->color_4)->z_0;
    half2 _S342 = (&_S317->color_4)->w_0;
    taakit_Real4_0 _S343 = taakit_real4_0((&_S316->centre_1)->x_0 - (&_S317->color_4)->x_0, (&_S316->centre_1)->y_0 - (&_S317->color_4)->y_0, (&_S316->centre_1)->z_0 - (&_S317->color_4)->z_0, (&_S316->centre_1)->w_0 - (&_S317->color_4)->w_0);
    thread taakit_Real4_0 _S344 = _S320;
    thread taakit_Real4_0 _S345 = _S343;
    half2 _S346 = taakit_dot_0(&_S344, &_S345);
    thread taakit_Real4_0 _S347 = _S320;
    half2 _S348 = taakit_dot_0(&_S347, &_S316->toMean_0);
    half2 _S349 = _S346 + _S348;
    taakit_Real4_0 _S350 = taakit_blurWeights_0(_S315, _S324, _S318);
    thread taakit_Real4_0 _S351 = _S350;
    thread taakit_Real4_0 _S352 = steps_2;
    half2 _S353 = taakit_dot_0(&_S351, &_S352);
    half2 drift_0 = _S349 - _S353;
    taakit_Real4_0 _S354 = taakit_predictionWeights_0(_S315, _S318);
    thread taakit_Real4_0 _S355 = _S354;
    thread taakit_Real4_0 _S356 = steps_2;
    half2 _S357 = taakit_dot_0(&_S355, &_S356);
    half2 surprise_0 = _S346 - _S357;
    taakit_Real4_0 _S358 = taakit_real4_0((&_S316->high_0)->x_0 - (&_S316->low_2)->x_0, (&_S316->high_0)->y_0 - (&_S316->low_2)->y_0, (&_S316->high_0)->z_0 - (&_S316->low_2)->z_0, (&_S316->high_0)->w_0 - (&_S316->low_2)->w_0);
    thread taakit_Real4_0 _S359 = _S322;
    thread taakit_Real4_0 _S360 = _S358;
    half2 _S361 = taakit_dot_0(&_S359, &_S360);
    half2 range_0 = _S361 * gain_1;
    half2 detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (_S330 * gain_1);
    half2 chance_0 = half2(0.00200080871582031h)  + half2(0.040008544921875h)  * saturate(range_0 + detail_0);
    half2 contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S362 = taakit_overshootOf_0(_S316, _S317);
    thread taakit_Real4_0 _S363 = _S362;
    taakit_Real4_0 _S364 = taakit_abs_0(&_S363);
    thread taakit_Real4_0 _S365 = _S322;
    thread taakit_Real4_0 _S366 = _S364;
    half2 _S367 = taakit_dot_0(&_S365, &_S366);
    half2 outside_0 = taakit_logarithm_0(_S367 * strict_0, chance_0);
    half2 _S368 = half2(0.25h) ;
    half2 absence_2 = mix(max(min((&_S317->moments_1)->absence_0, _S368) - half2(half(0.125f * kernelContext_21->constants_0->perCycle_0)) , half2(0.0h) ), saturate(max((&_S317->moments_1)->absence_0, _S368) + half2(half(0.375f * kernelContext_21->constants_0->perCycle_0)) ), saturate(half2(2.0h)  * (outside_0 - contrast_0)));
    half2 _S369 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S370 = min(_S318->offsetX_2 * _S318->offsetX_2 + _S318->offsetY_2 * _S318->offsetY_2, half2(2.0h) );
    half2 _S371 = _S318->reach_0;
    half2 _S372 = _S318->distrust_0;
    half2 _S373 = _S318->blurX_0 + _S318->blurY_0;
    half2 _S374 = log2(_S318->speed_0 + half2(0.00050020217895508h) );
    half2 _S375 = taakit_logarithm_0(abs(_S348) * gain_1, chance_0);
    half2 _S376 = taakit_logarithm_0(detail_0, chance_0);
    half2 _S377 = (&_S317->moments_1)->uncertainty_0;
    half2 _S378 = (&_S317->moments_1)->memory_0;
    thread taakit_Real4_0 _S379 = taakit_real4_0(_S323.x_0 - _S339, _S323.y_0 - _S340, _S323.z_0 - _S341, _S323.w_0 - _S342);
    taakit_Real4_0 _S380 = taakit_abs_0(&_S379);
    thread taakit_Real4_0 _S381 = _S322;
    thread taakit_Real4_0 _S382 = _S380;
    half2 _S383 = taakit_dot_0(&_S381, &_S382);
    half2 _S384 = taakit_logarithm_0(_S383 * strict_0, chance_0);
    half2 _S385 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half2 _S386 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half2 _S387 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half2 _S388 = saturate(_S330 + half2(16.0h)  * ((&_S318->stored_0)->level_0 - _S318->level_1));
    half2 _S389 = (&_S318->stored_0)->pace_0;
    half2 _S390 = taakit_paceOf_0(_S318);
    half2 _S391 = taakit_logarithm_0(abs(_S389 - _S390), half2(0.00200080871582031h) );
    thread array<half2, int(23)> _S392;
    _S392[int(0)] = _S369;
    _S392[int(1)] = _S324;
    _S392[int(2)] = _S370;
    _S392[int(3)] = _S371;
    _S392[int(4)] = _S372;
    _S392[int(5)] = _S373;
    _S392[int(6)] = _S374;
    _S392[int(7)] = contrast_0;
    _S392[int(8)] = _S375;
    _S392[int(9)] = _S376;
    _S392[int(10)] = _S377;
    _S392[int(11)] = _S378;
    _S392[int(12)] = absence_2;
    _S392[int(13)] = outside_0;
    _S392[int(14)] = _S384;
    _S392[int(15)] = _S385;
    _S392[int(16)] = _S386;
    _S392[int(17)] = _S387;
    _S392[int(18)] = _S388;
    _S392[int(19)] = _S391;
    _S392[int(20)] = _S319->mismatch_0;
    _S392[int(21)] = (&_S317->beside_1)->uncertainty_0;
    _S392[int(22)] = (&_S317->beside_1)->memory_0;
    taakit_Features_0 _S393 = taakit_Features_x24init_0(&_S392);
    return _S393;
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
    half2 target_0;
    half2 rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target_1, half2 rate_1)
{
    thread taakit_Decision_0 _S394;
    (&_S394)->forget_0 = forget_1;
    (&_S394)->sampleWeight_0 = sampleWeight_1;
    (&_S394)->clip_0 = clip_1;
    (&_S394)->follow_0 = follow_1;
    (&_S394)->restore_0 = restore_1;
    (&_S394)->interpolate_0 = interpolate_1;
    (&_S394)->soften_0 = soften_1;
    (&_S394)->target_0 = target_1;
    (&_S394)->rate_0 = rate_1;
    return _S394;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S395 = half2(0.0h) ;
    return taakit_Decision_x24init_0(_S395, _S395, _S395, _S395, _S395, _S395, _S395, _S395, _S395);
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
    return (exp2(half2(6.0h)  * share_1) - half2(1.0h) ) * half2(0.015869140625h) ;
}

half2 taakit_leastClip_0(const taakit_Geometry_0 thread* _S396, half2 _S397, KernelContext_0 thread* kernelContext_22)
{
    half2 _S398 = half2(1.0h) ;
    half2 _S399 = half2(half(kernelContext_22->constants_0->leastClip_0)) ;
    thread taakit_Choice_0 _S400 = taakit_Choice_x24init_0(_S397 > (half2(0.25h)  + half2(0.375h)  * (half2(half(1.0f - 0.5f * kernelContext_22->constants_0->perCycle_0))  + saturate(_S396->speed_0 * half2(320.0h) ))));
    half2 _S401 = taakit_Choice_choose_0(&_S400, _S398, _S399);
    return _S401;
}

taakit_Blended_0 taakit_blend_0(uint _S402, const taakit_Filters_0 thread* _S403, const taakit_Neighbourhood_0 thread* _S404, const taakit_History_0 thread* _S405, const taakit_Geometry_0 thread* _S406, half2 _S407, const taakit_Decision_0 thread* _S408, KernelContext_0 thread* kernelContext_23)
{
    half2 _S409 = half2(1.0h) ;
    half2 held_0 = clamp(_S409 / max((&_S405->moments_1)->uncertainty_0 * (&_S405->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S409, half2(0.0h) , half2(half(kernelContext_23->constants_0->historyLength_0 - 1.0f)) );
    half2 kept_0 = _S409 / (_S409 + held_0 * exp2(half2(21.0h)  * _S408->forget_0 - half2(14.0h) ));
    half2 _S410 = half2(8.0h) ;
    half2 fresh_1 = exp2(_S410 * _S408->sampleWeight_0 - _S410);
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S402, 18U))
    {
        weight_1 = weight_0 * ((_S409 - _S406->distrust_0) * fresh_1 / (weight_0 * _S406->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half2(half(kernelContext_23->constants_0->leastShare_0))  * (_S409 - _S406->reach_0));
    half2 rest_0 = _S409 - share_2;
    half2 _S411 = taakit_eased_0(_S408->clip_0);
    half2 _S412 = taakit_leastClip_0(_S406, _S407, kernelContext_23);
    half2 clip_2 = max(_S411, _S412);
    half2 follow_2 = rest_0 * taakit_eased_0(_S408->follow_0);
    half2 predict_0 = share_2 * min(_S409 - _S408->interpolate_0, weight_1);
    half2 _S413 = half2(2.0h) ;
    half2 sharp_0 = share_2 * (_S413 - _S413 * _S408->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S406->blurX_0, _S406->blurX_0, _S406->blurY_0, _S406->blurY_0);
    half2 _S414 = half2(-1.5h)  * rest_0 * _S408->restore_0;
    half2 _S415 = - follow_2;
    half2 _S416 = taakit_upscaleOf_0(_S402, kernelContext_23);
    taakit_Real4_0 _S417 = taakit_blurWeights_0(_S403, _S416, _S406);
    half2 _S418 = - predict_0;
    taakit_Real4_0 _S419 = taakit_predictionWeights_0(_S403, _S406);
    thread taakit_Real4_0 _S420 = _S419;
    taakit_Real4_0 _S421 = taakit_x2A_1(_S418, &_S420);
    thread taakit_Real4_0 _S422 = _S417;
    thread taakit_Real4_0 _S423 = _S421;
    taakit_Real4_0 _S424 = taakit_fma_0(_S415, &_S422, &_S423);
    thread taakit_Real4_0 _S425 = blur_0;
    thread taakit_Real4_0 _S426 = _S424;
    taakit_Real4_0 _S427 = taakit_fma_0(_S414, &_S425, &_S426);
    taakit_Real4_0 _S428 = taakit_x2A_1(rest_0 * half2(half(kernelContext_23->constants_0->dither_0 / 1024.0f)) , &_S405->color_4);
    half2 _S429 = - rest_0 * clip_2;
    taakit_Real4_0 _S430 = taakit_overshootOf_0(_S404, _S405);
    thread taakit_Real4_0 _S431 = _S430;
    thread taakit_Real4_0 _S432 = _S428;
    taakit_Real4_0 _S433 = taakit_fma_0(_S429, &_S431, &_S432);
    thread taakit_Real4_0 _S434 = _S433;
    taakit_Real4_0 _S435 = taakit_fma_0(_S427.y_0, &_S405->steps_0[int(1)], &_S434);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_fma_0(_S427.x_0, &_S405->steps_0[int(0)], &_S436);
    thread taakit_Real4_0 _S438 = _S437;
    taakit_Real4_0 _S439 = taakit_fma_0(_S427.w_0, &_S405->steps_0[int(3)], &_S438);
    thread taakit_Real4_0 _S440 = _S439;
    taakit_Real4_0 _S441 = taakit_fma_0(_S427.z_0, &_S405->steps_0[int(2)], &_S440);
    half2 _S442 = share_2 + follow_2;
    half2 _S443 = _S442 - sharp_0;
    half2 _S444 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S445 = _S441;
    taakit_Real4_0 _S446 = taakit_fma_0(_S444, &_S404->toSharp_0, &_S445);
    thread taakit_Real4_0 _S447 = _S446;
    taakit_Real4_0 _S448 = taakit_fma_0(_S443, &_S404->toMean_0, &_S447);
    thread taakit_Real4_0 _S449 = taakit_real4_0((&_S404->centre_1)->x_0 - (&_S405->color_4)->x_0, (&_S404->centre_1)->y_0 - (&_S405->color_4)->y_0, (&_S404->centre_1)->z_0 - (&_S405->color_4)->z_0, (&_S404->centre_1)->w_0 - (&_S405->color_4)->w_0);
    thread taakit_Real4_0 _S450 = _S448;
    taakit_Real4_0 _S451 = taakit_fma_0(_S442, &_S449, &_S450);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S452 = taakit_real)msl" R"msl(4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S453 = _S451;
    thread taakit_Real4_0 _S454 = _S452;
    taakit_Real4_0 _S455 = taakit_min_0(&_S453, &_S454);
    thread taakit_Real4_0 _S456 = _S455;
    taakit_Real4_0 _S457 = taakit_x2B_0(&_S405->color_4, &_S456);
    taakit_Real4_0 _S458 = taakit_min_0(&_S404->low_2, &_S405->color_4);
    taakit_Real4_0 _S459 = taakit_max_1(&_S404->high_0, &_S405->color_4);
    thread taakit_Real4_0 _S460 = _S457;
    thread taakit_Real4_0 _S461 = _S458;
    thread taakit_Real4_0 _S462 = _S459;
    taakit_Real4_0 _S463 = taakit_clamp_0(&_S460, &_S461, &_S462);
    thread taakit_Real4_0 _S464 = _S463;
    taakit_Real4_0 _S465 = taakit_abs_0(&_S464);
    (&blended_0)->color_6 = _S465;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S409 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S405->moments_1)->translucency_0, _S404->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S405->moments_1)->memory_0, _S408->target_0, max(_S408->rate_0, half2(0.040008544921875h) ));
    (&(&blended_0)->moments_6)->absence_0 = max(_S407, half2(0.625h)  * saturate(_S406->speed_0 * half2(64.0h)  - _S409));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S409 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S466 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S467;
    if(any(_S466 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S467 = true;
    }
    else
    {
        _S467 = any(_S466 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S467;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->centre_1)->w_0[lane_4] + (&around_2->toSharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S468 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S469 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S469;
    }
    float _S470;
    if(unseen_0)
    {
        _S470 = opacity_0;
    }
    else
    {
        _S470 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S468));
    }
    return _S470;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S471, float4 _S472, float _S473, KernelContext_0 thread* kernelContext_24)
{
    float white_1 = kernelContext_24->constants_0->white_0;
    float3 c_4 = _S472.xyz * float3(kernelContext_24->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S471)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S474 = float4(c_5, 1.0f);
    float _S475 = _S472.w;
    bool plain_0;
    if((as_type<uint>((_S475 + _S473))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S476 = max(1.0f - _S475, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S476 - _S473);
        float share_3 = mix(1.0f, _S476, saturate(64.0f * alpha_0 / _S476));
        if(!_S471)
        {
            float3 _S477 = float3(share_3) ;
            c_5 = _S477 * taakit_expandAny_0(min(c_4 / _S477, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S478 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S479;
        if(alpha_0 < 0.001953125f)
        {
            _S479 = 0.0f;
        }
        else
        {
            _S479 = alpha_0;
        }
        color_7 = float4(_S478, _S479);
    }
    else
    {
        color_7 = _S474;
    }
    return color_7;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S480, float _S481, float _S482, KernelContext_0 thread* kernelContext_25)
{
    bool visible_0 = (max(taakit_largest_2(_S480.xyz), _S480.w)) > 0.000244140625f;
    bool _S483;
    if(_S481 == 0.0f)
    {
        _S483 = visible_0;
    }
    else
    {
        _S483 = false;
    }
    float nearness_2;
    if(_S483)
    {
        nearness_2 = max(_S482, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S481;
    }
    return (nearness_2 - kernelContext_25->constants_0->depthToNearness_0.y) * kernelContext_25->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S484, const taakit_History_0 thread* _S485, const taakit_Geometry_0 thread* _S486, const taakit_Blended_0 thread* _S487, int _S488, KernelContext_0 thread* kernelContext_26)
{
    float3 motion_5 = clamp(float3(_S486->motion_0[_S488], length(_S486->motion_0[_S488])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S489 = _S486->keep_0[_S488];
    float _S490 = 1.0f - float(_S486->keep_0[_S488]);
    bool _S491 = taakit_overshoots_0(_S484, _S485, _S488);
    float _S492;
    if(_S491)
    {
        _S492 = float(_S487->clipped_0[_S488]);
    }
    else
    {
        _S492 = 0.0f;
    }
    float _S493;
    if(_S489 > 0.0h)
    {
        _S493 = float(_S487->forgotten_0[_S488]);
    }
    else
    {
        _S493 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S490, _S492, _S493), bool3(((kernelContext_26->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S487->share_0[_S488]))) , bool3(((kernelContext_26->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S494, const taakit_Neighbourhood_0 thread* _S495, const taakit_History_0 thread* _S496, const taakit_Geometry_0 thread* _S497, const taakit_Blended_0 thread* _S498, const taakit_Surface_0 thread* _S499, int _S500, KernelContext_0 thread* kernelContext_27)
{
    float4 _S501 = taakit_roundToHalf_0(float4(float((&_S498->color_6)->x_0[_S500]), float((&_S498->color_6)->y_0[_S500]), float((&_S498->color_6)->z_0[_S500]), float((&_S498->color_6)->w_0[_S500])));
    thread float4 color_8 = _S501;
    bool _S502;
    if((_S501.w) > 0.0f)
    {
        _S502 = true;
    }
    else
    {
        _S502 = ((&_S498->moments_6)->translucency_0[_S500]) > 0.0h;
    }
    if(_S502)
    {
        _S502 = true;
    }
    else
    {
        _S502 = (_S495->lowAlpha_0[_S500]) < 1.0h;
    }
    float translucency_4;
    if(_S502)
    {
        float3 brightest_0 = max(float3(float((&_S495->high_0)->x_0[_S500]), float((&_S495->high_0)->y_0[_S500]), float((&_S495->high_0)->z_0[_S500])), float3(float((&_S496->color_4)->x_0[_S500]), float((&_S496->color_4)->y_0[_S500]), float((&_S496->color_4)->z_0[_S500])) / float3(max(1.0f - float((&_S496->color_4)->w_0[_S500]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S503 = 1.0f - color_8.w;
        float _S504 = taakit_opacityOf_0(_S495, _S496, _S498, _S500);
        translucency_4 = _S503 * (1.0f - _S504);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    float dither_1 = kernelContext_27->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S505 = taakit_texelOf_1(&_S498->moments_6);
    taakit_Real4_0 _S506 = taakit_real4_1(half2(half(dither_1)) );
    thread taakit_Real4_0 _S507 = _S505;
    thread taakit_Real4_0 _S508 = _S506;
    taakit_Real4_0 _S509 = taakit_x2B_0(&_S507, &_S508);
    (&resolved_0)->moments_0 = float4(float(_S509.x_0[_S500]), float(_S509.y_0[_S500]), float(_S509.z_0[_S500]), float(_S509.w_0[_S500]));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S510 = taakit_texelOf_0(_S499);
    (&resolved_0)->surface_0 = float4(float(_S510.x_0[_S500]), float(_S510.y_0[_S500]), float(_S510.z_0[_S500]), float(_S510.w_0[_S500]));
    float4 _S511 = taakit_expand_0(taakit_has_0(_S494, 32U), color_8, translucency_4, kernelContext_27);
    (&resolved_0)->output_1 = _S511;
    float _S512 = taakit_compositorDepth_0(_S511, taakit_nearnessOf_0(_S497->centreDepth_0[_S500]), taakit_nearnessOf_0(_S497->nearestDepth_0[_S500]), kernelContext_27);
    (&resolved_0)->depth_1 = _S512;
    if(taakit_has_0(_S494, 64U))
    {
        float4 _S513 = taakit_debugColor_0(_S495, _S496, _S497, _S498, _S500, kernelContext_27);
        (&resolved_0)->output_1 = _S513;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S514, texture2d<float, access::sample> _S515, texture2d<float, access::sample> _S516, texture2d<float, access::sample> _S517, texture2d<float, access::sample> _S518, texture2d<float, access::sample> _S519, packed_float4 device* _S520, sampler _S521, const TileSamples_0 thread* _S522, const array<taakit_Footprint_0, int(2)> thread* _S523, array<taakit_Resolved_0, int(2)> thread* _S524, KernelContext_0 thread* kernelContext_28)
{
    taakit_Filters_0 _S525 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_4;
    taakit_History_0 _S526 = taakit_reproject_0(_S514, _S515, _S516, _S517, _S518, _S519, _S520, _S521, _S522, _S523, &geometry_4, kernelContext_28);
    taakit_SampledColors_0 _S527 = taakit_sampledColors_0(_S522, _S523, kernelContext_28);
    half2 x_5 = _S527.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, _S525.meanWidth_0 + _S525.meanGrowth_0 * (x_5 * x_5), _S525.meanWidth_0 + _S525.meanGrowth_0 * (_S527.offsetY_0 * _S527.offsetY_0));
    half2 _S528 = abs(_S527.offsetX_0);
    half2 _S529 = abs(_S527.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S528) * _S528, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S529) * _S529);
    thread taakit_Real4_0 _S530 = _S527.colors_0[int(4)];
    taakit_Real4_0 _S531 = taakit_withEmptiness_0(&_S530);
    half2 centreAlpha_0 = abs(_S527.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(half2(0.0h) );
    half2 _S532 = half2(1.0h)  - centreAlpha_0;
    thread taakit_Real4_0 _S533 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S534 = taakit_withEmptiness_0(&_S533);
    taakit_Real4_0 _S535 = taakit_real4_0(_S534.x_0 - _S531.x_0, _S534.y_0 - _S531.y_0, _S534.z_0 - _S531.z_0, _S534.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S536 = _S535;
    thread taakit_Real4_0 _S537 = toMean_2;
    taakit_Real4_0 _S538 = taakit_fma_0(wide_0.z_0, &_S536, &_S537);
    thread taakit_Real4_0 _S539 = _S535;
    thread taakit_Real4_0 _S540 = toMean_2;
    taakit_Real4_0 _S541 = taakit_fma_0(narrow_0.z_0, &_S539, &_S540);
    thread taakit_Real4_0 _S542 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S543 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S544 = taakit_least_0(&_S542, &_S543);
    thread taakit_Real4_0 _S545 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S546 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S547 = taakit_most_0(&_S545, &_S546);
    half2 _S548 = abs(_S527.colors_0[int(1)].w_0);
    half2 _S549 = min(centreAlpha_0, _S548);
    half2 _S550 = fma(narrow_0.z_0, centreAlpha_0 - _S548, _S532);
    thread taakit_Real4_0 _S551 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    taakit_Real4_0 _S553 = taakit_real4_0(_S552.x_0 - _S531.x_0, _S552.y_0 - _S531.y_0, _S552.z_0 - _S531.z_0, _S552.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S554 = _S553;
    thread taakit_Real4_0 _S555 = _S538;
    taakit_Real4_0 _S556 = taakit_fma_0(wide_0.x_0, &_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S553;
    thread taakit_Real4_0 _S558 = _S541;
    taakit_Real4_0 _S559 = taakit_fma_0(narrow_0.x_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S544;
    thread taakit_Real4_0 _S561 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S562 = taakit_least_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S547;
    thread taakit_Real4_0 _S564 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S565 = taakit_most_0(&_S563, &_S564);
    half2 _S566 = abs(_S527.colors_0[int(3)].w_0);
    half2 _S567 = min(_S549, _S566);
    half2 _S568 = fma(narrow_0.x_0, centreAlpha_0 - _S566, _S550);
    thread taakit_Real4_0 _S569 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S570 = taakit_withEmptiness_0(&_S569);
    taakit_Real4_0 _S571 = taakit_real4_0(_S570.x_0 - _S531.x_0, _S570.y_0 - _S531.y_0, _S570.z_0 - _S531.z_0, _S570.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S572 = _S571;
    thread taakit_Real4_0 _S573 = _S556;
    taakit_Real4_0 _S574 = taakit_fma_0(wide_0.y_0, &_S572, &_S573);
    thread taakit_Real4_0 _S575 = _S571;
    thread taakit_Real4_0 _S576 = _S559;
    taakit_Real4_0 _S577 = taakit_fma_0(narrow_0.y_0, &_S575, &_S576);
    thread taakit_Real4_0 _S578 = _S562;
    thread taakit_Real4_0 _S579 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S580 = taakit_least_0(&_S578, &_S579);
    thread taakit_Real4_0 _S581 = _S565;
    thread taakit_Real4_0 _S582 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S583 = taakit_most_0(&_S581, &_S582);
    half2 _S584 = abs(_S527.colors_0[int(5)].w_0);
    half2 _S585 = min(_S567, _S584);
    half2 _S586 = fma(narrow_0.y_0, centreAlpha_0 - _S584, _S568);
    thread taakit_Real4_0 _S587 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S588 = taakit_withEmptiness_0(&_S587);
    taakit_Real4_0 _S589 = taakit_real4_0(_S588.x_0 - _S531.x_0, _S588.y_0 - _S531.y_0, _S588.z_0 - _S531.z_0, _S588.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S590 = _S589;
    thread taakit_Real4_0 _S591 = _S574;
    taakit_Real4_0 _S592 = taakit_fma_0(wide_0.w_0, &_S590, &_S591);
    thread taakit_Real4_0 _S593 = _S589;
    thread taakit_Real4_0 _S594 = _S577;
    taakit_Real4_0 _S595 = taakit_fma_0(narrow_0.w_0, &_S593, &_S594);
    thread taakit_Real4_0 _S596 = _S580;
    thread taakit_Real4_0 _S597 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S598 = taakit_least_0(&_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S583;
    thread taakit_Real4_0 _S600 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S601 = taakit_most_0(&_S599, &_S600);
    half2 _S602 = abs(_S527.colors_0[int(7)].w_0);
    half2 lowAlpha_2 = min(_S585, _S602);
    half2 translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S602, _S586);
    taakit_Real4_0 _S603 = taakit_real4_0(_S598.x_0, _S598.y_0, _S598.z_0, saturate(- _S601.w_0));
    taakit_Real4_0 _S604 = taakit_real4_0(_S601.x_0, _S601.y_0, _S601.z_0, saturate(- _S598.w_0));
    thread taakit_Real4_0 _S605 = _S531;
    thread taakit_Real4_0 _S606 = _S595;
    thread taakit_Real4_0 _S607 = _S592;
    thread taakit_Real4_0 _S608 = _S603;
    thread taakit_Real4_0 _S609 = _S604;
    taakit_Neighbourhood_0 _S610 = taakit_Neighbourhood_x24init_0(&_S605, &_S606, &_S607, &_S608)msl" R"msl(, &_S609, translucency_5, lowAlpha_2, _S601.w_0);
    thread taakit_Neighbourhood_0 _S611 = _S610;
    thread taakit_Geometry_0 _S612 = geometry_4;
    taakit_Surface_0 _S613 = taakit_updateSurface_0(&_S611, &_S612, kernelContext_28);
    thread taakit_Filters_0 _S614 = _S525;
    thread taakit_Neighbourhood_0 _S615 = _S610;
    thread taakit_History_0 _S616 = _S526;
    thread taakit_Geometry_0 _S617 = geometry_4;
    thread taakit_Surface_0 _S618 = _S613;
    taakit_Features_0 _S619 = taakit_describe_0(_S514, &_S614, &_S615, &_S616, &_S617, &_S618, kernelContext_28);
    thread taakit_Features_0 _S620 = _S619;
    taakit_Decision_0 _S621 = taakit_FastNetwork_decide_0(&_S620);
    thread taakit_Filters_0 _S622 = _S525;
    thread taakit_Neighbourhood_0 _S623 = _S610;
    thread taakit_History_0 _S624 = _S526;
    thread taakit_Geometry_0 _S625 = geometry_4;
    thread taakit_Decision_0 _S626 = _S621;
    taakit_Blended_0 _S627 = taakit_blend_0(_S514, &_S622, &_S623, &_S624, &_S625, _S619.values_0[int(12)], &_S626, kernelContext_28);
    thread taakit_Neighbourhood_0 _S628 = _S610;
    thread taakit_History_0 _S629 = _S526;
    thread taakit_Geometry_0 _S630 = geometry_4;
    thread taakit_Blended_0 _S631 = _S627;
    thread taakit_Surface_0 _S632 = _S613;
    taakit_Resolved_0 _S633 = taakit_finish_0(_S514, &_S628, &_S629, &_S630, &_S631, &_S632, int(0), kernelContext_28);
    (*_S524)[int(0)] = _S633;
    thread taakit_Neighbourhood_0 _S634 = _S610;
    thread taakit_History_0 _S635 = _S526;
    thread taakit_Geometry_0 _S636 = geometry_4;
    thread taakit_Blended_0 _S637 = _S627;
    thread taakit_Surface_0 _S638 = _S613;
    taakit_Resolved_0 _S639 = taakit_finish_0(_S514, &_S634, &_S635, &_S636, &_S637, &_S638, int(1), kernelContext_28);
    (*_S524)[int(1)] = _S639;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_29)
{
    taakit_resolve_0(features_2, kernelContext_29->velocity_0, kernelContext_29->reactive_0, kernelContext_29->historyColor_0, kernelContext_29->historyMoments_0, kernelContext_29->historyMoments_0, kernelContext_29->previousRateMap_0, kernelContext_29->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_29);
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
    thread taakit_Footprint_0 _S640;
    (&_S640)->screen_0 = screen_1;
    (&_S640)->size_0 = size_2;
    (&_S640)->centre_0 = centre_3;
    (&_S640)->offset_0 = offset_1;
    return _S640;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S641 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S642 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S641.x, _S642.x);
    thread taakit_Mapped_0 mapped_1;
    float _S643;
    if((beyond_1.x) < 0.0f)
    {
        _S643 = _S641.z;
    }
    else
    {
        _S643 = _S641.w;
    }
    float _S644;
    if((beyond_1.y) < 0.0f)
    {
        _S644 = _S642.z;
    }
    else
    {
        _S644 = _S642.w;
    }
    float2 _S645 = float2(_S643, _S644);
    (&mapped_1)->slope_0 = _S645;
    (&mapped_1)->position_5 = float2(_S641.y, _S642.y) + beyond_1 * _S645;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S646, packed_float4 device* _S647, int2 _S648, KernelContext_0 thread* kernelContext_30)
{
    float2 _S649 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S648) + _S649, float2(1.0f) , _S648 + kernelContext_30->constants_0->jitterWhole_0, kernelContext_30->constants_0->jitterRest_0);
    if(!taakit_has_0(_S646, 3U))
    {
        return footprint_0;
    }
    float2 _S650 = kernelContext_30->constants_0->jitter_0;
    float2 _S651 = (&footprint_0)->screen_0 * kernelContext_30->constants_0->inputPerOutput_0 + kernelContext_30->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S646, 2U))
    {
        taakit_Mapped_0 _S652 = taakit_mapThrough_1(_S647, kernelContext_30->constants_0->toScreenX_0, kernelContext_30->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S652.position_5;
        (&footprint_0)->size_0 = _S652.slope_0;
        position_8 = taakit_mapThrough_1(_S647, kernelContext_30->constants_0->toPhysicalX_0, kernelContext_30->constants_0->toPhysicalY_0, _S652.position_5 + _S650).position_5;
    }
    else
    {
        position_8 = _S651;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S649;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_31)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S653 = taakit_locate_0(features_2, kernelContext_31->rateMap_0, corner_0 + local_0, kernelContext_31);
        return _S653;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_31->tileAxes_0)[local_0.x].x, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_31->tileAxes_0)[local_0.x].y, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_31->tileAxes_0)[local_0.x].z, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_31->tileAxes_0)[local_0.x].w, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S654;
    (&_S654)->first_1 = first_2;
    (&_S654)->extent_0 = extent_1;
    (&_S654)->corner_1 = corner_2;
    return _S654;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_32)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_32->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S655;
    if(part_0 == int(3))
    {
        _S655 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S655 = false;
    }
    if(_S655)
    {
        int3 _S656 = int3(min(inputCorner_0 + local_1, kernelContext_32->constants_0->lastInput_0) + kernelContext_32->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_32->velocity_0).read(vec<uint,2>(((_S656)).xy), uint(((_S656)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S657, uint4 _S658, KernelContext_0 thread* kernelContext_33)
{
    float white_2 = kernelContext_33->constants_0->white_0;
    uint3 _S659 = _S658.xyz;
    float3 color_9 = (as_type<float3>((_S659)));
    float3 _S660 = float3(kernelContext_33->constants_0->workingScale_0) ;
    float3 _S661 = _S660 * color_9;
    float3 _S662;
    if(_S657)
    {
        _S662 = float3(white_2) ;
    }
    else
    {
        _S662 = float3(white_2)  + color_9;
    }
    float4 _S663 = float4(_S661 / _S662, 1.0f);
    uint _S664 = taakit_largest_0(_S659);
    float alpha_1;
    if(_S657)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S665;
    if(_S664 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S665 = true;
    }
    else
    {
        _S665 = (_S658.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S665)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S658.x, 65504.0f), taakit_sanitizeBits_0(_S658.y, 65504.0f), taakit_sanitizeBits_0(_S658.z, 65504.0f)) / float3(white_2) ;
        uint _S666 = _S658.w;
        if((_S666 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S666, 1.0f);
        }
        if(_S657)
        {
            _S662 = c_7;
        }
        else
        {
            _S662 = taakit_compressAny_0(c_7);
        }
        float3 _S667 = min(_S660 * _S662, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S667, alpha_1);
    }
    else
    {
        compressed_0 = _S663;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S668, KernelContext_0 thread* kernelContext_34)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S668))) * kernelContext_34->constants_0->depthToNearness_0.x + kernelContext_34->constants_0->depthToNearness_0.y)));
    uint _S669;
    if(((_S668 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S669 = 0U;
    }
    else
    {
        _S669 = nearness_3;
    }
    return _S669;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S670, int2 _S671, uint4 _S672, uint _S673, KernelContext_0 thread* kernelContext_35)
{
    thread taakit_Texel_0 made_0;
    float4 _S674 = taakit_compressBits_0(taakit_has_0(_S670, 32U), _S672, kernelContext_35);
    (&made_0)->color_1 = half4(_S674);
    uint _S675 = taakit_depthToNearnessBits_0(_S673, kernelContext_35);
    (&made_0)->depthKey_0 = (_S675 & 4294966272U) | uint(_S671.x + int(32) * _S671.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_36)
{
    bool _S676;
    int _S677;
    bool _S678;
    int _S679;
    bool _S680;
    if(sharesAxes_0())
    {
        bool _S681 = thread_1 < int(16);
        if(_S681)
        {
            taakit_Footprint_0 _S682 = taakit_locate_0(features_2, kernelContext_36->rateMap_0, corner_4 + int2(thread_1) , kernelContext_36);
            (*kernelContext_36->tileAxes_0)[thread_1] = float4(_S682.screen_0.x, _S682.size_0.x, float(_S682.centre_0.x), _S682.offset_0.x);
            if(_S681)
            {
                (*kernelContext_36->tileAxes_0)[int(16) + thread_1] = float4(_S682.screen_0.y, _S682.size_0.y, float(_S682.centre_0.y), _S682.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S683 = int2(int(0)) ;
    taakit_Footprint_0 _S684 = locateInGroup_0(corner_4, _S683, kernelContext_36);
    int2 _S685 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S684.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S685, _S683);
    int2 _S686 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_36);
    (&tile_0)->corner_1 = _S686;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S687 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_36);
        (&tile_0)->extent_0 = min(_S687.centre_0 + _S685 - (&tile_0)->first_1, (&tile_0)->extent_0);
    }
    int _S688 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S689 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S690 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_36);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S683;
    places_0[int(1)] = _S683;
    places_0[int(2)] = _S683;
    uint4 _S691 = uint4(0U) ;
    thread array<uint4, int(3)> colors_5;
    colors_5[int(0)] = _S691;
    colors_5[int(1)] = _S691;
    colors_5[int(2)] = _S691;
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
                bool _S692 = thread_1 >= _S688;
                _S676 = _S692;
                if(_S692)
                {
                    break;
                }
                int row_0 = (thread_1 * _S689) >> 16U;
                int2 _S693 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_36);
                places_0[int(0)] = _S693 - (&tile_0)->corner_1;
                int3 _S694 = int3(_S693 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S694)).xy), uint(((_S694)).z))))));
                int3 _S695 = int3(_S693 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S695)).xy), uint(((_S695)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S677 = at_2;
                bool _S696 = at_2 >= _S688;
                _S678 = _S696;
                if(_S696)
                {
                    break;
                }
                int row_1 = (at_2 * _S689) >> 16U;
                int2 _S697 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_36);
                places_0[int(1)] = _S697 - (&tile_0)->corner_1;
                int3 _S698 = int3(_S697 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S698)).xy), uint(((_S698)).z))))));
                int3 _S699 = int3(_S697 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S699)).xy), uint(((_S699)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S679 = at_3;
                bool _S700 = at_3 >= _S688;
                _S680 = _S700;
                if(_S700)
                {
                    break;
                }
                int row_2 = (at_3 * _S689) >> 16U;
                int2 _S701 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_36);
                places_0[int(2)] = _S701 - (&tile_0)->corner_1;
                int3 _S702 = int3(_S701 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S702)).xy), uint(((_S702)).z))))));
                int3 _S703 = int3(_S701 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S703)).xy), uint(((_S703)).z)).x))));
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
                if(_S676)
                {
                    break;
                }
                taakit_Texel_0 _S704 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[i)msl" R"msl(nt(0)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[thread_1] = _S704.color_1;
                (*kernelContext_36->tileDepthKey_0)[thread_1] = _S704.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S678)
                {
                    break;
                }
                taakit_Texel_0 _S705 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S677] = _S705.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S677] = _S705.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S680)
                {
                    break;
                }
                taakit_Texel_0 _S706 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S679] = _S706.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S679] = _S706.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S690 == 2143363909U)
    {
        (*kernelContext_36->tileDepthKey_0)[int(324)] = _S690;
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
    thread TileSamples_0 _S707;
    (&_S707)->starts_0 = *starts_1;
    (&_S707)->stride_0 = stride_1;
    (&_S707)->first_0 = first_3;
    return _S707;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S708 = this_5->extent_0;
    int _S709 = this_5->extent_0.x;
    thread array<int, int(2)> _S710;
    _S710[int(0)] = int(0);
    _S710[int(1)] = int(0);
    TileSamples_0 _S711 = TileSamples_x24init_0(&_S710, _S709, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S711;
    int2 _S712 = int2(int(1)) ;
    int2 _S713 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S712 - this_5->first_1;
    bool _S714 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S714)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S708 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S709 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S712 - _S713;
    if(_S714)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S708 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S709 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_37)
{
    bool _S715;
    if((texel_3.x) < (kernelContext_37->constants_0->outputSize_0.x))
    {
        _S715 = (texel_3.y) < (kernelContext_37->constants_0->outputSize_0.y);
    }
    else
    {
        _S715 = false;
    }
    return _S715;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_38)
{
    bool _S716 = inOutput_0(texel_4, kernelContext_38);
    if(!_S716)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_38->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_38->constants_0->outputOrigin_0));
    }
    uint2 _S717 = uint2(texel_4);
    kernelContext_38->nextColor_0.write(resolved_2->color_3,_S717);
    kernelContext_38->nextMoments_0.write(resolved_2->moments_0,_S717);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_39;
    (&kernelContext_39)->constants_0 = constants_1;
    (&kernelContext_39)->rateMap_0 = rateMap_1;
    (&kernelContext_39)->historyColor_0 = historyColor_1;
    (&kernelContext_39)->historyMoments_0 = historyMoments_1;
    (&kernelContext_39)->velocity_0 = velocity_1;
    (&kernelContext_39)->color_0 = color_10;
    (&kernelContext_39)->depth_0 = depth_2;
    (&kernelContext_39)->reactive_0 = reactive_2;
    (&kernelContext_39)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_39)->linearSampler_0 = linearSampler_1;
    (&kernelContext_39)->output_0 = output_2;
    (&kernelContext_39)->nextColor_0 = nextColor_1;
    (&kernelContext_39)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_39)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_39)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_39)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S718 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_39);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S719 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S720 = locateInGroup_0(corner_5, _S719, &kernelContext_39);
    footprints_3[int(0)] = _S720;
    int2 _S721 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S722 = locateInGroup_0(corner_5, _S721, &kernelContext_39);
    footprints_3[int(1)] = _S722;
    thread Tile_0 _S723 = _S718;
    thread array<taakit_Footprint_0, int(2)> _S724 = footprints_3;
    TileSamples_0 _S725 = Tile_samplesAt_0(&_S723, &_S724);
    thread TileSamples_0 _S726 = _S725;
    thread array<taakit_Footprint_0, int(2)> _S727 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S726, &_S727, &resolved_3, &kernelContext_39);
    int2 _S728 = corner_5 + _S719;
    thread taakit_Resolved_0 _S729 = resolved_3[int(0)];
    store_0(_S728, &_S729, &kernelContext_39);
    int2 _S730 = corner_5 + _S721;
    thread taakit_Resolved_0 _S731 = resolved_3[int(1)];
    store_0(_S730, &_S731, &kernelContext_39);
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

uint taakit_nearestDepth_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint nearest_0;
    if(!taakit_isCorner_0(int(0)))
    {
        taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
        nearest_0 = max(_S4.depthKey_0, _S5.depthKey_0);
    }
    else
    {
        nearest_0 = _S4.depthKey_0;
    }
    if(!taakit_isCorner_0(int(1)))
    {
        taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
        nearest_0 = max(nearest_0, _S6.depthKey_0);
    }
    if(!taakit_isCorner_0(int(2)))
    {
        taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
        nearest_0 = max(nearest_0, _S7.depthKey_0);
    }
    if(!taakit_isCorner_0(int(3)))
    {
        taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
        nearest_0 = max(nearest_0, _S8.depthKey_0);
    }
    if(!taakit_isCorner_0(int(4)))
    {
        nearest_0 = max(nearest_0, _S4.depthKey_0);
    }
    if(!taakit_isCorner_0(int(5)))
    {
        taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
        nearest_0 = max(nearest_0, _S9.depthKey_0);
    }
    if(!taakit_isCorner_0(int(6)))
    {
        taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
        nearest_0 = max(nearest_0, _S10.depthKey_0);
    }
    if(!taakit_isCorner_0(int(7)))
    {
        taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
        nearest_0 = max(nearest_0, _S11.depthKey_0);
    }
    if(!taakit_isCorner_0(int(8)))
    {
        taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
        nearest_0 = max(nearest_0, _S12.depthKey_0);
    }
    if(nearest_0 <= (_S4.depthKey_0 + 8192U))
    {
        nearest_0 = _S4.depthKey_0;
    }
    return nearest_0;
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
    thread taakit_SampledColors_0 _S13;
    (&_S13)->colors_0 = *colors_1;
    (&_S13)->offsetX_0 = offsetX_1;
    (&_S13)->offsetY_0 = offsetY_1;
    return _S13;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S14 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S15;
    _S15[int(0)] = _S14;
    _S15[int(1)] = _S14;
    _S15[int(2)] = _S14;
    _S15[int(3)] = _S14;
    _S15[int(4)] = _S14;
    _S15[int(5)] = _S14;
    _S15[int(6)] = _S14;
    _S15[int(7)] = _S14;
    _S15[int(8)] = _S14;
    taakit_SampledColors_0 _S16 = taakit_SampledColors_x24init_0(&_S15, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S16;
    taakit_Real4_0 _S17 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S17;
    taakit_Real4_0 _S18 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S18;
    taakit_Real4_0 _S19 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S25;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S26 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S26.x_0;
    (&sampled_0)->offsetY_0 = _S26.y_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    thread taakit_Filters_0 _S27;
    (&_S27)->meanWidth_0 = meanWidth_1;
    (&_S27)->meanGrowth_0 = meanGrowth_1;
    (&_S27)->sharpSlope_0 = sharpSlope_1;
    (&_S27)->sharpCurve_0 = sharpCurve_1;
    (&_S27)->curvature_0 = curvature_1;
    (&_S27)->blurWidth_0 = blurWidth_1;
    (&_S27)->blurGrowth_0 = blurGrowth_1;
    return _S27;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
}

struct taakit_Surface_0
{
    half level_0;
    half pace_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_0;
    half level_1;
    half reach_0;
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
    half memory_0;
    half absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half pace_1, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S28;
    (&_S28)->level_0 = level_2;
    (&_S28)->pace_0 = pace_1;
    (&_S28)->checkpoint_0 = checkpoint_1;
    (&_S28)->mismatch_0 = mismatch_1;
    return _S28;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_1, half level_3, half reach_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S29;
    (&_S29)->offsetX_2 = offsetX_3;
    (&_S29)->offsetY_2 = offsetY_3;
    (&_S29)->blurX_0 = blurX_1;
    (&_S29)->blurY_0 = blurY_1;
    (&_S29)->speed_0 = speed_1;
    (&_S29)->level_1 = level_3;
    (&_S29)->reach_0 = reach_1;
    (&_S29)->keep_0 = keep_1;
    (&_S29)->distrust_0 = distrust_1;
    (&_S29)->stored_0 = *stored_1;
    (&_S29)->motion_0 = *motion_1;
    (&_S29)->position_0 = *position_1;
    (&_S29)->centreDepth_0 = *centreDepth_1;
    (&_S29)->nearestDepth_0 = *nearestDepth_1;
    return _S29;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_1;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_2)
{
    thread taakit_Fetched_0 _S30;
    (&_S30)->colors_2 = *colors_3;
    (&_S30)->moments_2 = moments_3;
    (&_S30)->beside_2 = beside_3;
    (&_S30)->surface_1 = surface_2;
    (&_S30)->place_0 = place_1;
    (&_S30)->measures_0 = measures_1;
    (&_S30)->motion_2 = motion_3;
    (&_S30)->position_2 = position_3;
    (&_S30)->nearest_1 = nearest_2;
    return _S30;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S31, float _S32, KernelContext_0 thread* kernelContext_0)
{
    float _S33;
    if(_S32 == 0.0f)
    {
        _S33 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S31, 1.0f));
    }
    else
    {
        _S33 = _S32;
    }
    return float4(_S31, _S33, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S34, float _S35, KernelContext_0 thread* kernelContext_1)
{
    float4 _S36 = taakit_pointAt_0(_S34, _S35, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S36);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S36), dot(kernelContext_1->constants_0->motionY_0, _S36)) - _S34 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S37, texture2d<float, access::sample> _S38, float2 _S39, int2 _S40, uint _S41, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S41);
    float2 _S42 = taakit_cameraMotion_0(_S39, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S37, 4U))
    {
        return _S42;
    }
    int3 _S43 = int3(_S40 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S41), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S38).read(vec<uint,2>(((_S43)).xy), uint(((_S43)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S37, 8U))
    {
        return written_0;
    }
    uint _S44 = bits_0.x;
    bool sentinel_0;
    if((_S44 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S44))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S42, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S42 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S45;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S45 = float2(1.0e+06f) ;
    }
    else
    {
        _S45 = motion_4;
    }
    return _S45;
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
    float4 _S46 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S47 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S46.x, _S47.x);
    thread taakit_Mapped_0 mapped_0;
    float _S48;
    if((beyond_0.x) < 0.0f)
    {
        _S48 = _S46.z;
    }
    else
    {
        _S48 = _S46.w;
    }
    float _S49;
    if((beyond_0.y) < 0.0f)
    {
        _S49 = _S47.z;
    }
    else
    {
        _S49 = _S47.w;
    }
    float2 _S50 = float2(_S48, _S49);
    (&mapped_0)->slope_0 = _S50;
    (&mapped_0)->position_5 = float2(_S46.y, _S47.y) + beyond_0 * _S50;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S51, packed_float4 device* _S52, const taakit_Footprint_0 thread* _S53, float2 _S54, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S53->screen_0 + _S54;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S51, 2U))
    {
        taakit_Mapped_0 _S55 = taakit_mapThrough_0(_S52, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhy)msl" R"msl(sicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S55.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S53->size_0;
        (&source_0)->position_4 = _S55.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S56, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S56, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S57, texture2d<float, access::sample> _S58, texture2d<float, access::sample> _S59, texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, packed_float4 device* _S62, sampler _S63, float2 _S64, array<float4, int(5)> thread* _S65, KernelContext_0 thread* kernelContext_5)
{
    float2 _S66 = float2(1.0f) ;
    float2 before_0 = max(_S64 - _S66, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S64 + _S66, kernelContext_5->constants_0->lastHistory_0);
    float _S67 = _S64.y;
    float2 _S68 = float2(before_0.x, _S67);
    float2 _S69 = float2(after_0.x, _S67);
    float _S70 = _S64.x;
    float2 _S71 = float2(_S70, before_0.y);
    float2 _S72 = float2(_S70, after_0.y);
    float2 _S73 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S74 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S59).sample((_S63), (_S64 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S75 = max(uint4(int4(int(0)) ), bits_3);
    (*_S65)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S59).sample((_S63), (_S68 * _S73 + _S74), level((0.0f)))))));
    uint4 _S76 = max(_S75, bits_4);
    (*_S65)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S59).sample((_S63), (_S69 * _S73 + _S74), level((0.0f)))))));
    uint4 _S77 = max(_S76, bits_5);
    (*_S65)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S59).sample((_S63), (_S71 * _S73 + _S74), level((0.0f)))))));
    uint4 _S78 = max(_S77, bits_6);
    (*_S65)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S59).sample((_S63), (_S72 * _S73 + _S74), level((0.0f)))))));
    uint4 most_0 = max(_S78, bits_7);
    (*_S65)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, texture2d<float, access::sample> _S86, float2 _S87, KernelContext_0 thread* kernelContext_6)
{
    return ((_S86).sample((_S85), (_S87 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S88, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S88, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S89;
    if(bits_8 > 2139095040U)
    {
        _S89 = 0U;
    }
    else
    {
        _S89 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S89)));
}

float taakit_levelOf_0(uint _S90, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S90);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S91, texture2d<float, access::sample> _S92, texture2d<float, access::sample> _S93, texture2d<float, access::sample> _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, packed_float4 device* _S97, sampler _S98, const taakit_Footprint_0 thread* _S99, uint _S100, int2 _S101, KernelContext_0 thread* kernelContext_9)
{
    float4 _S102 = float4(0.0f) ;
    float2 _S103 = float2(0.0f) ;
    thread array<float4, int(5)> _S104;
    _S104[int(0)] = _S102;
    _S104[int(1)] = _S102;
    _S104[int(2)] = _S102;
    _S104[int(3)] = _S102;
    _S104[int(4)] = _S102;
    taakit_Fetched_0 _S105 = taakit_Fetched_x24init_0(&_S104, _S102, _S102, _S102, _S102, _S102, _S103, _S103, 0U);
    thread taakit_Fetched_0 fetched_0 = _S105;
    (&fetched_0)->nearest_1 = _S100;
    float2 _S106 = taakit_findMotion_0(_S91, _S92, _S99->screen_0, _S101, _S100, kernelContext_9);
    float2 _S107 = taakit_tame_0(_S106);
    (&fetched_0)->motion_2 = _S107;
    taakit_Source_0 _S108 = taakit_locateInHistory_0(_S91, _S97, _S99, _S107, kernelContext_9);
    float2 _S109 = taakit_clampToHistory_0(_S108.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S109;
    bool _S110 = taakit_fetchColors_0(_S92, _S93, _S94, _S95, _S96, _S97, _S98, _S109, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S111 = taakit_tap_0(_S92, _S93, _S94, _S95, _S96, _S97, _S98, _S95, _S109, kernelContext_9);
    (&fetched_0)->moments_2 = _S111;
    float keep_2;
    if((_S108.inside_0) & _S110)
    {
        keep_2 = _S108.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S91, 16U))
    {
        int2 _S112 = taakit_clampToInput_0(_S99->centre_0, kernelContext_9);
        int3 _S113 = int3(_S112 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S93).read(vec<uint,2>(((_S113)).xy), uint(((_S113)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S91, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S99->offset_0 * scale_0, _S109 - floor(_S109));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S99->size_0);
    float _S114 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S115 = taakit_levelOf_0(_S100, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S114, _S115, keep_2, 0.0f);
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
    thread taakit_Choice_0 _S116;
    uint _S117;
    if(chosen_0)
    {
        _S117 = 4294967295U;
    }
    else
    {
        _S117 = 0U;
    }
    (&_S116)->bits_9 = _S117;
    return _S116;
}

half taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S118;
    if((this_3->bits_9) != 0U)
    {
        _S118 = chosen_1;
    }
    else
    {
        _S118 = other_0;
    }
    return _S118;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S119 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S119, c_0 > (float3(0.8888888955116272f) ))) / (_S119 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S120 = float3(1.0f) ;
    float3 _S121 = float3(9.0f) ;
    return low_1 / (_S120 + low_1) + select(float3(0.0f) , log((_S120 + c_1) / _S121) / _S121, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S122, float4 _S123, KernelContext_0 thread* kernelContext_10)
{
    float3 _S124 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S123.xyz * _S124 / float3(max(1.0f - _S123.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S122)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S124 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S125, array<taakit_Real4_0, int(5)> thread* _S126, KernelContext_0 thread* kernelContext_11)
{
    float3 _S127 = taakit_exposureGain_0(taakit_has_0(_S125, 32U), float4(float((*_S126)[int(0)].x_0), float((*_S126)[int(0)].y_0), float((*_S126)[int(0)].z_0), float((*_S126)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S127, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S128 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S129 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S130 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(0)])->x_0, _S128.y_0 * (&(*_S126)[int(0)])->y_0, _S128.z_0 * (&(*_S126)[int(0)])->z_0, (&(*_S126)[int(0)])->w_0);
    thread taakit_Real4_0 _S131 = _S129;
    taakit_Real4_0 _S132 = taakit_min_0(&_S130, &_S131);
    (*_S126)[int(0)] = _S132;
    thread taakit_Real4_0 _S133 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(1)])->x_0, _S128.y_0 * (&(*_S126)[int(1)])->y_0, _S128.z_0 * (&(*_S126)[int(1)])->z_0, (&(*_S126)[int(1)])->w_0);
    thread taakit_Real4_0 _S134 = _S129;
    taakit_Real4_0 _S135 = taakit_min_0(&_S133, &_S134);
    (*_S126)[int(1)] = _S135;
    thread taakit_Real4_0 _S136 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(2)])->x_0, _S128.y_0 * (&(*_S126)[int(2)])->y_0, _S128.z_0 * (&(*_S126)[int(2)])->z_0, (&(*_S126)[int(2)])->w_0);
    thread taakit_Real4_0 _S137 = _S129;
    taakit_Real4_0 _S138 = taakit_min_0(&_S136, &_S137);
    (*_S126)[int(2)] = _S138;
    thread taakit_Real4_0 _S139 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(3)])->x_0, _S128.y_0 * (&(*_S126)[int(3)])->y_0, _S128.z_0 * (&(*_S126)[int(3)])->z_0, (&(*_S126)[int(3)])->w_0);
    thread taakit_Real4_0 _S140 = _S129;
    taakit_Real4_0 _S141 = taakit_min_0(&_S139, &_S140);
    (*_S126)[int(3)] = _S141;
    thread taakit_Real4_0 _S142 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(4)])->x_0, _S128.y_0 * (&(*_S126)[int(4)])->y_0, _S128.z_0 * (&(*_S126)[int(4)])->z_0, (&(*_S126)[int(4)])->w_0);
    thread taakit_Real4_0 _S143 = _S129;
    taakit_Real4_0 _S144 = taakit_min_0(&_S142, &_S143);
    (*_S126)[int(4)] = _S144;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S145 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S146 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S147 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S148 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S145, _S146, _S147, _S148);
}

half taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_0)
{
    return saturate(geometry_0->speed_0 + 0.2509765625h);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory_1, half absence_1)
{
    thread taakit_Moments_0 _S149;
    (&_S149)->uncertainty_0 = uncertainty_1;
    (&_S149)->translucency_0 = translucency_1;
    (&_S149)->memory_0 = memory_1;
    (&_S149)->absence_0 = absence_1;
    return _S149;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S150;
    (&_S150)->color_3 = *color_4;
    (&_S150)->steps_0 = *steps_1;
    (&_S150)->moments_1 = *moments_4;
    (&_S150)->beside_1 = *beside_4;
    return _S150;
}

taakit_History_0 taakit_reproject_0(uint _S151, texture2d<float, access::sample> _S152, texture2d<float, access::sample> _S153, texture2d<float, access::sample> _S154, texture2d<float, access::sample> _S155, texture2d<float, access::sample> _S156, packed_float4 device* _S157, sampler _S158, const taakit_FetchedSamples_0 thread* _S159, const array<taakit_Footprint_0, int(1)> thread* _S160, taakit_Geometry_0 thread* _S161, KernelContext_0 thread* kernelContext_12)
{
    float2 _S162 = float2(0.0f) ;
    thread taakit_Surface_0 _S163 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S164;
    _S164[int(0)] = _S162;
    thread array<float2, int(1)> _S165;
    _S165[int(0)] = _S162;
    thread array<uint, int(1)> _S166;
    _S166[int(0)] = 0U;
    thread array<uint, int(1)> _S167;
    _S167[int(0)] = 0U;
    taakit_Geometry_0 _S168 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S163, &_S164, &_S165, &_S166, &_S167);
    *_S161 = _S168;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint _S169 = taakit_nearestDepth_0(_S159, int(0));
    int2 _S170 = taakit_FetchedSamples_corner_0(_S159);
    taakit_Fetched_0 _S171 = taakit_fetch_0(_S151, _S152, _S153, _S154, _S155, _S156, _S157, _S158, &(*_S160)[int(0)], _S169, _S170, kernelContext_12);
    each_0[int(0)] = _S171;
    _S161->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S161->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S172 = taakit_FetchedSamples_texel_1(_S159, int(0), int(4));
    _S161->centreDepth_0[int(0)] = _S172.depthKey_0;
    _S161->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_1;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S173 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S174 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S161->offsetX_2 = _S173.x_0;
    _S161->offsetY_2 = _S173.y_0;
    half _S175 = _S173.z_0;
    _S161->blurX_0 = _S173.z_0 - _S175 * _S175;
    half _S176 = _S173.w_0;
    _S161->blurY_0 = _S173.w_0 - _S176 * _S176;
    _S161->speed_0 = _S174.x_0;
    _S161->level_1 = _S174.y_0;
    _S161->keep_0 = _S174.z_0;
    if(taakit_has_0(_S151, 1U))
    {
        _S161->reach_0 = saturate(5.0h * max(abs(_S173.x_0), abs(_S173.y_0)) - 2.0h);
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S177 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S178 = taakit_surfaceOf_0(&_S177);
    _S161->stored_0 = _S178;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_)msl" R"msl(4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S179 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S180 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S161->keep_0) == 0.0h);
    if(taakit_has_0(_S151, 18U))
    {
        half _S181 = 1.0h - _S161->keep_0;
        thread taakit_Choice_0 _S182 = dropped_0;
        half _S183 = taakit_Choice_choose_0(&_S182, 0.0h, _S181);
        _S161->distrust_0 = _S183;
    }
    uint _S184 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S184 != 0U))
        {
            taakit_expose_0(_S151, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S185 = taakit_colorAt_0(_S159, int(4));
        thread taakit_Real4_0 _S186 = _S185;
        taakit_Real4_0 _S187 = taakit_withEmptiness_0(&_S186);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.0h);
        thread taakit_Choice_0 _S188 = dropped_0;
        thread taakit_Real4_0 _S189 = _S187;
        thread taakit_Real4_0 _S190 = colors_4[int(0)];
        taakit_Real4_0 _S191 = taakit_Choice_choose_1(&_S188, &_S189, &_S190);
        colors_4[int(0)] = _S191;
        thread taakit_Choice_0 _S192 = dropped_0;
        thread taakit_Real4_0 _S193 = _S187;
        thread taakit_Real4_0 _S194 = colors_4[int(1)];
        taakit_Real4_0 _S195 = taakit_Choice_choose_1(&_S192, &_S193, &_S194);
        colors_4[int(1)] = _S195;
        thread taakit_Choice_0 _S196 = dropped_0;
        thread taakit_Real4_0 _S197 = _S187;
        thread taakit_Real4_0 _S198 = colors_4[int(2)];
        taakit_Real4_0 _S199 = taakit_Choice_choose_1(&_S196, &_S197, &_S198);
        colors_4[int(2)] = _S199;
        thread taakit_Choice_0 _S200 = dropped_0;
        thread taakit_Real4_0 _S201 = _S187;
        thread taakit_Real4_0 _S202 = colors_4[int(3)];
        taakit_Real4_0 _S203 = taakit_Choice_choose_1(&_S200, &_S201, &_S202);
        colors_4[int(3)] = _S203;
        thread taakit_Choice_0 _S204 = dropped_0;
        thread taakit_Real4_0 _S205 = _S187;
        thread taakit_Real4_0 _S206 = colors_4[int(4)];
        taakit_Real4_0 _S207 = taakit_Choice_choose_1(&_S204, &_S205, &_S206);
        colors_4[int(4)] = _S207;
        thread taakit_Choice_0 _S208 = dropped_0;
        thread taakit_Real4_0 _S209 = fresh_0;
        thread taakit_Real4_0 _S210 = _S179;
        taakit_Real4_0 _S211 = taakit_Choice_choose_1(&_S208, &_S209, &_S210);
        thread taakit_Choice_0 _S212 = dropped_0;
        thread taakit_Real4_0 _S213 = fresh_0;
        thread taakit_Real4_0 _S214 = _S180;
        taakit_Real4_0 _S215 = taakit_Choice_choose_1(&_S212, &_S213, &_S214);
        thread taakit_Geometry_0 _S216 = *_S161;
        half _S217 = taakit_paceOf_0(&_S216);
        taakit_Real4_0 _S218 = taakit_real4_0(_S161->level_1, _S217, 0.0h, 1.0h);
        thread taakit_Surface_0 _S219 = _S161->stored_0;
        taakit_Real4_0 _S220 = taakit_texelOf_0(&_S219);
        thread taakit_Choice_0 _S221 = dropped_0;
        thread taakit_Real4_0 _S222 = _S218;
        thread taakit_Real4_0 _S223 = _S220;
        taakit_Real4_0 _S224 = taakit_Choice_choose_1(&_S221, &_S222, &_S223);
        thread taakit_Real4_0 _S225 = _S224;
        taakit_Surface_0 _S226 = taakit_surfaceOf_0(&_S225);
        _S161->stored_0 = _S226;
        thread taakit_Choice_0 _S227 = dropped_0;
        half _S228 = taakit_Choice_choose_0(&_S227, 0.0h, _S161->blurX_0);
        _S161->blurX_0 = _S228;
        thread taakit_Choice_0 _S229 = dropped_0;
        half _S230 = taakit_Choice_choose_0(&_S229, 0.0h, _S161->blurY_0);
        _S161->blurY_0 = _S230;
        thread taakit_Choice_0 _S231 = dropped_0;
        half _S232 = taakit_Choice_choose_0(&_S231, 0.0h, _S161->keep_0);
        _S161->keep_0 = _S232;
        moments_5 = _S211;
        beside_5 = _S215;
    }
    else
    {
        moments_5 = _S179;
        beside_5 = _S180;
    }
    taakit_Real4_0 _S233 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S234 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S235 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S236 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S237 = moments_5;
    taakit_Moments_0 _S238 = taakit_momentsOf_0(&_S237);
    thread taakit_Real4_0 _S239 = beside_5;
    taakit_Moments_0 _S240 = taakit_momentsOf_0(&_S239);
    thread taakit_Real4_0 _S241 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S242;
    _S242[int(0)] = _S233;
    _S242[int(1)] = _S234;
    _S242[int(2)] = _S235;
    _S242[int(3)] = _S236;
    thread taakit_Moments_0 _S243 = _S238;
    thread taakit_Moments_0 _S244 = _S240;
    taakit_History_0 _S245 = taakit_History_x24init_0(&_S241, &_S242, &_S243, &_S244);
    return _S245;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S246 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S247 = taakit_x2A_0(0.5h, &_S246);
    return _S247;
}

taakit_Real4_0 taakit_fma_0(half a_14, const taakit_Real4_0 thread* b_2, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_2->x_0, c_3->x_0), fma(a_14, b_2->y_0, c_3->y_0), fma(a_14, b_2->z_0, c_3->z_0), fma(a_14, b_2->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(min(a_15->x_0, b_3->x_0), min(a_15->y_0, b_3->y_0), min(a_15->z_0, b_3->z_0), min(a_15->w_0, b_3->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    taakit_Real4_0 _S248 = taakit_min_1(a_16, b_4);
    return _S248;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(max(a_17->x_0, b_5->x_0), max(a_17->y_0, b_5->y_0), max(a_17->z_0, b_5->z_0), max(a_17->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_6)
{
    taakit_Real4_0 _S249 = taakit_max_0(a_18, b_6);
    return _S249;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S250;
    (&_S250)->centre_1 = *centre_2;
    (&_S250)->toSharp_0 = *toSharp_1;
    (&_S250)->toMean_0 = *toMean_1;
    (&_S250)->low_2 = *low_3;
    (&_S250)->high_0 = *high_1;
    (&_S250)->translucency_2 = translucency_3;
    (&_S250)->lowAlpha_0 = lowAlpha_1;
    (&_S250)->highAlpha_0 = highAlpha_1;
    return _S250;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    return taakit_real4_0(0.300048828125h, 0.5498046875h, 0.1500244140625h, half(-0.40000000596046448f * kernelContext_13->constants_0->workingScale_0));
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_7)
{
    return taakit_real4_0(a_20->x_0 + b_7->x_0, a_20->y_0 + b_7->y_0, a_20->z_0 + b_7->z_0, a_20->w_0 + b_7->w_0);
}

half taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_8)
{
    return fma(a_21->x_0, b_8->x_0, fma(a_21->y_0, b_8->y_0, fma(a_21->z_0, b_8->z_0, a_21->w_0 * b_8->w_0)));
}

half taakit_logarithm_0(half size_1, half least_0)
{
    return log2(saturate(size_1 + least_0));
}

bool taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_1)
{
    return ((&geometry_1->stored_0)->level_0 - geometry_1->level_1) > 0.00588226318359375h;
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S251, const taakit_Geometry_0 thread* _S252, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S253 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S254 = _S253;
    taakit_Real4_0 _S255 = taakit_abs_0(&_S254);
    taakit_Real4_0 _S256 = taakit_x2B_0(&_S251->centre_1, &_S251->toMean_0);
    thread taakit_Real4_0 _S257 = _S255;
    thread taakit_Real4_0 _S258 = _S256;
    half _S259 = taakit_dot_0(&_S257, &_S258);
    half lightness_0 = sqrt(saturate(_S259 * half(min(kernelContext_14->constants_0->workingUnscale_0, 1.0f))));
    half _S260 = (&_S252->stored_0)->checkpoint_0;
    half mismatch_2 = 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S252->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h), 0.00200080871582031h) * 0.111083984375h;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 0U);
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 1U);
    half _S261 = min((&_S252->stored_0)->pace_0, 0.2509765625h);
    thread taakit_Choice_0 _S262 = between_0;
    half _S263 = taakit_Choice_choose_0(&_S262, 0.0h, 0.0625h);
    half rested_0 = _S261 - _S263;
    bool _S264 = (_S252->speed_0) < 0.00012505054473877h;
    bool _S265 = taakit_hasReceded_0(_S252);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S264 && (!_S265));
    half _S266 = _S252->level_1;
    half _S267 = max(rested_0, 0.0h);
    half _S268 = taakit_paceOf_0(_S252);
    thread taakit_Choice_0 _S269 = steady_0;
    half _S270 = taakit_Choice_choose_0(&_S269, _S267, _S268);
    thread taakit_Choice_0 _S271 = between_0;
    half _S272 = taakit_Choice_choose_0(&_S271, _S260, lightness_0);
    thread taakit_Choice_0 _S273 = repeated_0;
    half _S274 = taakit_Choice_choose_0(&_S273, mismatch_2, 1.0h);
    thread taakit_Choice_0 _S275 = between_0;
    half _S276 = taakit_Choice_choose_0(&_S275, (&_S252->stored_0)->mismatch_0, _S274);
    return taakit_Surface_x24init_0(_S266, _S270, _S272, _S276);
}

struct taakit_Features_0
{
    array<half, int(23)> values_0;
};

half taakit_upscaleOf_0(uint _S277, KernelContext_0 thread* kernelContext_15)
{
    half _S278;
    if(taakit_has_0(_S277, 1U))
    {
        _S278 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S278 = 0.0h;
    }
    return _S278;
}

taakit_Real4_0 taakit_x2A_1(half a_22, const taakit_Real4_0 thread* b_9)
{
    return taakit_real4_0(a_22 * b_9->x_0, a_22 * b_9->y_0, a_22 * b_9->z_0, a_22 * b_9->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_2)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S279 = width_0 - geometry_2->blurX_0;
    half _S280 = width_0 - geometry_2->blurY_0;
    thread taakit_Real4_0 _S281 = taakit_real4_0(_S279, _S279, _S280, _S280);
    taakit_Real4_0 _S282 = taakit_x2A_1(0.5h, &_S281);
    return _S282;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_3)
{
    half x_4 = clamp(geometry_3->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_3->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_10)
{
    return taakit_real4_0(max(a_23->x_0, b_10->x_0), max(a_23->y_0, b_10->y_0), max(a_23->z_0, b_10->z_0), max(a_23->w_0, b_10->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S283 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S284 = _S283;
    taakit_Real4_0 _S285 = taakit_min_0(&_S284, high_2);
    return _S285;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S286 = taakit_clamp_0(&history_0->color_3, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_3)->x_0 - _S286.x_0, (&history_0->color_3)->y_0 - _S286.y_0, (&history_0->color_3)->z_0 - _S286.z_0, (&history_0->color_3)->w_0 - _S286.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S287;
    (&_S287)->values_0 = *values_1;
    return _S287;
}

taakit_Features_0 taakit_describe_0(uint _S288, const taakit_Filters_0 thread* _S289, const taakit_Neighbourhood_0 thread* _S290, const taakit_History_0 thread* _S291, const taakit_Geometry_0 thread* _S292, const taakit_Surface_0 thread* _S293, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S294 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S295 = _S294;
    taakit_Real4_0 _S296 = taakit_abs_0(&_S295);
    taakit_Real4_0 _S297 = taakit_x2B_0(&_S290->centre_1, &_S290->toMean_0);
    half _S298 = taakit_upscaleOf_0(_S288, kernelContext_16);
    thread taakit_Real4_0 _S299 = _S297;
    taakit_Real4_0 _S300 = taakit_x2B_0(&_S299, &_S291->color_3);
    thread taakit_Real4_0 _S301 = _S296;
    thread taakit_Real4_0 _S302 = _S300;
    half _S303 = taakit_dot_0(&_S301, &_S302);
    half gain_1 = 0.5h / max(_S303, 0.00400161743164062h);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S304 = _S294;
    half _S305 = taakit_dot_0(&_S304, &_S291->steps_0[int(0)]);
    thread taakit_Real4_0 _S306 = _S294;
    half _S307 = taakit_dot_0(&_S306, &_S291->steps_0[int(1)]);
    thread taakit_Real4_0 _S308 = _S294;
    half _S309 = taakit_dot_0(&_S308, &_S291->steps_0[int(2)]);
    thread taakit_Real4_0 _S310 = _S294;
    half _S311 = taakit_dot_0(&_S310, &_S291->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S305, _S307, _S309, _S311);
    half _S312 = (&_S291->color_3)->x_0;
    half _S313 = ()msl" R"msl(&_S291->color_3)->y_0;
    half _S314 = (&_S291->color_3)->z_0;
    half _S315 = (&_S291->color_3)->w_0;
    taakit_Real4_0 _S316 = taakit_real4_0((&_S290->centre_1)->x_0 - (&_S291->color_3)->x_0, (&_S290->centre_1)->y_0 - (&_S291->color_3)->y_0, (&_S290->centre_1)->z_0 - (&_S291->color_3)->z_0, (&_S290->centre_1)->w_0 - (&_S291->color_3)->w_0);
    thread taakit_Real4_0 _S317 = _S294;
    thread taakit_Real4_0 _S318 = _S316;
    half _S319 = taakit_dot_0(&_S317, &_S318);
    thread taakit_Real4_0 _S320 = _S294;
    half _S321 = taakit_dot_0(&_S320, &_S290->toMean_0);
    half _S322 = _S319 + _S321;
    taakit_Real4_0 _S323 = taakit_blurWeights_0(_S289, _S298, _S292);
    thread taakit_Real4_0 _S324 = _S323;
    thread taakit_Real4_0 _S325 = steps_2;
    half _S326 = taakit_dot_0(&_S324, &_S325);
    half drift_0 = _S322 - _S326;
    taakit_Real4_0 _S327 = taakit_predictionWeights_0(_S289, _S292);
    thread taakit_Real4_0 _S328 = _S327;
    thread taakit_Real4_0 _S329 = steps_2;
    half _S330 = taakit_dot_0(&_S328, &_S329);
    half surprise_0 = _S319 - _S330;
    taakit_Real4_0 _S331 = taakit_real4_0((&_S290->high_0)->x_0 - (&_S290->low_2)->x_0, (&_S290->high_0)->y_0 - (&_S290->low_2)->y_0, (&_S290->high_0)->z_0 - (&_S290->low_2)->z_0, (&_S290->high_0)->w_0 - (&_S290->low_2)->w_0);
    thread taakit_Real4_0 _S332 = _S296;
    thread taakit_Real4_0 _S333 = _S331;
    half _S334 = taakit_dot_0(&_S332, &_S333);
    half range_0 = _S334 * gain_1;
    half detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (0.5h * gain_1);
    half chance_0 = 0.00200080871582031h + 0.040008544921875h * saturate(range_0 + detail_0);
    half contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S335 = taakit_overshootOf_0(_S290, _S291);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_abs_0(&_S336);
    thread taakit_Real4_0 _S338 = _S296;
    thread taakit_Real4_0 _S339 = _S337;
    half _S340 = taakit_dot_0(&_S338, &_S339);
    half outside_0 = taakit_logarithm_0(_S340 * strict_0, chance_0);
    half absence_2 = mix(max(min((&_S291->moments_1)->absence_0, 0.25h) - half(0.125f * kernelContext_16->constants_0->perCycle_0), 0.0h), saturate(max((&_S291->moments_1)->absence_0, 0.25h) + half(0.375f * kernelContext_16->constants_0->perCycle_0)), saturate(2.0h * (outside_0 - contrast_0)));
    half _S341 = half(kernelContext_16->constants_0->multisampled_0);
    half _S342 = min(_S292->offsetX_2 * _S292->offsetX_2 + _S292->offsetY_2 * _S292->offsetY_2, 2.0h);
    half _S343 = _S292->reach_0;
    half _S344 = _S292->distrust_0;
    half _S345 = _S292->blurX_0 + _S292->blurY_0;
    half _S346 = log2(_S292->speed_0 + 0.00050020217895508h);
    half _S347 = taakit_logarithm_0(abs(_S321) * gain_1, chance_0);
    half _S348 = taakit_logarithm_0(detail_0, chance_0);
    half _S349 = (&_S291->moments_1)->uncertainty_0;
    half _S350 = (&_S291->moments_1)->memory_0;
    thread taakit_Real4_0 _S351 = taakit_real4_0(_S297.x_0 - _S312, _S297.y_0 - _S313, _S297.z_0 - _S314, _S297.w_0 - _S315);
    taakit_Real4_0 _S352 = taakit_abs_0(&_S351);
    thread taakit_Real4_0 _S353 = _S296;
    thread taakit_Real4_0 _S354 = _S352;
    half _S355 = taakit_dot_0(&_S353, &_S354);
    half _S356 = taakit_logarithm_0(_S355 * strict_0, chance_0);
    half _S357 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half _S358 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half _S359 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half _S360 = saturate(0.5h + 16.0h * ((&_S292->stored_0)->level_0 - _S292->level_1));
    half _S361 = (&_S292->stored_0)->pace_0;
    half _S362 = taakit_paceOf_0(_S292);
    half _S363 = taakit_logarithm_0(abs(_S361 - _S362), 0.00200080871582031h);
    thread array<half, int(23)> _S364;
    _S364[int(0)] = _S341;
    _S364[int(1)] = _S298;
    _S364[int(2)] = _S342;
    _S364[int(3)] = _S343;
    _S364[int(4)] = _S344;
    _S364[int(5)] = _S345;
    _S364[int(6)] = _S346;
    _S364[int(7)] = contrast_0;
    _S364[int(8)] = _S347;
    _S364[int(9)] = _S348;
    _S364[int(10)] = _S349;
    _S364[int(11)] = _S350;
    _S364[int(12)] = absence_2;
    _S364[int(13)] = outside_0;
    _S364[int(14)] = _S356;
    _S364[int(15)] = _S357;
    _S364[int(16)] = _S358;
    _S364[int(17)] = _S359;
    _S364[int(18)] = _S360;
    _S364[int(19)] = _S363;
    _S364[int(20)] = _S293->mismatch_0;
    _S364[int(21)] = (&_S291->beside_1)->uncertainty_0;
    _S364[int(22)] = (&_S291->beside_1)->memory_0;
    taakit_Features_0 _S365 = taakit_Features_x24init_0(&_S364);
    return _S365;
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
    half target_0;
    half rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target_1, half rate_1)
{
    thread taakit_Decision_0 _S366;
    (&_S366)->forget_0 = forget_1;
    (&_S366)->sampleWeight_0 = sampleWeight_1;
    (&_S366)->clip_0 = clip_1;
    (&_S366)->follow_0 = follow_1;
    (&_S366)->restore_0 = restore_1;
    (&_S366)->interpolate_0 = interpolate_1;
    (&_S366)->soften_0 = soften_1;
    (&_S366)->target_0 = target_1;
    (&_S366)->rate_0 = rate_1;
    return _S366;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    return taakit_Decision_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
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
    return (exp2(6.0h * share_1) - 1.0h) * 0.015869140625h;
}

half taakit_leastClip_0(const taakit_Geometry_0 thread* _S367, half _S368, KernelContext_0 thread* kernelContext_17)
{
    half _S369 = half(kernelContext_17->constants_0->leastClip_0);
    thread taakit_Choice_0 _S370 = taakit_Choice_x24init_0(_S368 > (0.25h + 0.375h * (half(1.0f - 0.5f * kernelContext_17->constants_0->perCycle_0) + saturate(_S367->speed_0 * 320.0h))));
    half _S371 = taakit_Choice_choose_0(&_S370, 1.0h, _S369);
    return _S371;
}

taakit_Blended_0 taakit_blend_0(uint _S372, const taakit_Filters_0 thread* _S373, const taakit_Neighbourhood_0 thread* _S374, const taakit_History_0 thread* _S375, const taakit_Geometry_0 thread* _S376, half _S377, const taakit_Decision_0 thread* _S378, KernelContext_0 thread* kernelContext_18)
{
    half held_0 = clamp(1.0h / max((&_S375->moments_1)->uncertainty_0 * (&_S375->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_18->constants_0->historyLength_0 - 1.0f));
    half kept_0 = 1.0h / (1.0h + held_0 * exp2(21.0h * _S378->forget_0 - 14.0h));
    half fresh_1 = exp2(8.0h * _S378->sampleWeight_0 - 8.0h);
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S372, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S376->distrust_0) * fresh_1 / (weight_0 * _S376->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half(kernelContext_18->constants_0->leastShare_0) * (1.0h - _S376->reach_0));
    half rest_0 = 1.0h - share_2;
    half _S379 = taakit_eased_0(_S378->clip_0);
    half _S380 = taakit_leastClip_0(_S376, _S377, kernelContext_18);
    half clip_2 = max(_S379, _S380);
    half follow_2 = rest_0 * taakit_eased_0(_S378->follow_0);
    half predict_0 = share_2 * min(1.0h - _S378->interpolate_0, weight_1);
    half sharp_0 = share_2 * (2.0h - 2.0h * _S378->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S376->blurX_0, _S376->blurX_0, _S376->blurY_0, _S376->blurY_0);
    half _S381 = -1.5h * rest_0 * _S378->restore_0;
    half _S382 = - follow_2;
    half _S383 = taakit_upscaleOf_0(_S372, kernelContext_18);
    taakit_Real4_0 _S384 = taakit_blurWeights_0(_S373, _S383, _S376);
    half _S385 = - predict_0;
    taakit_Real4_0 _S386 = taakit_predictionWeights_0(_S373, _S376);
    thread taakit_Real4_0 _S387 = _S386;
    taakit_Real4_0 _S388 = taakit_x2A_1(_S385, &_S387);
    thread taakit_Real4_0 _S389 = _S384;
    thread taakit_Real4_0 _S390 = _S388;
    taakit_Real4_0 _S391 = taakit_fma_0(_S382, &_S389, &_S390);
    thread taakit_Real4_0 _S392 = blur_0;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_fma_0(_S381, &_S392, &_S393);
    taakit_Real4_0 _S395 = taakit_x2A_1(rest_0 * half(kernelContext_18->constants_0->dither_0 / 1024.0f), &_S375->color_3);
    half _S396 = - rest_0 * clip_2;
    taakit_Real4_0 _S397 = taakit_overshootOf_0(_S374, _S375);
    thread taakit_Real4_0 _S398 = _S397;
    thread taakit_Real4_0 _S399 = _S395;
    taakit_Real4_0 _S400 = taakit_fma_0(_S396, &_S398, &_S399);
    thread taakit_Real4_0 _S401 = _S400;
    taakit_Real4_0 _S402 = taakit_fma_0(_S394.y_0, &_S375->steps_0[int(1)], &_S401);
    thread taakit_Real4_0 _S403 = _S402;
    taakit_Real4_0 _S404 = taakit_fma_0(_S394.x_0, &_S375->steps_0[int(0)], &_S403);
    thread taakit_Real4_0 _S405 = _S404;
    taakit_Real4_0 _S406 = taakit_fma_0(_S394.w_0, &_S375->steps_0[int(3)], &_S405);
    thread taakit_Real4_0 _S407 = _S406;
    taakit_Real4_0 _S408 = taakit_fma_0(_S394.z_0, &_S375->steps_0[int(2)], &_S407);
    half _S409 = share_2 + follow_2;
    half _S410 = _S409 - sharp_0;
    half _S411 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S412 = _S408;
    taakit_Real4_0 _S413 = taakit_fma_0(_S411, &_S374->toSharp_0, &_S412);
    thread taakit_Real4_0 _S414 = _S413;
    taakit_Real4_0 _S415 = taakit_fma_0(_S410, &_S374->toMean_0, &_S414);
    thread taakit_Real4_0 _S416 = taakit_real4_0((&_S374->centre_1)->x_0 - (&_S375->color_3)->x_0, (&_S374->centre_1)->y_0 - (&_S375->color_3)->y_0, (&_S374->centre_1)->z_0 - (&_S375->color_3)->z_0, (&_S374->centre_1)->w_0 - (&_S375->color_3)->w_0);
    thread taakit_Real4_0 _S417 = _S415;
    taakit_Real4_0 _S418 = taakit_fma_0(_S409, &_S416, &_S417);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S419 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S420 = _S418;
    thread taakit_Real4_0 _S421 = _S419;
    taakit_Real4_0 _S422 = taakit_min_0(&_S420, &_S421);
    thread taakit_Real4_0 _S423 = _S422;
    taakit_Real4_0 _S424 = taakit_x2B_0(&_S375->color_3, &_S423);
    taakit_Real4_0 _S425 = taakit_min_0(&_S374->low_2, &_S375->color_3);
    taakit_Real4_0 _S426 = taakit_max_1(&_S374->high_0, &_S375->color_3);
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S425;
    thread taakit_Real4_0 _S429 = _S426;
    taakit_Real4_0 _S430 = taakit_clamp_0(&_S427, &_S428, &_S429);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_abs_0(&_S431);
    (&blended_0)->color_5 = _S432;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S375->moments_1)->translucency_0, _S374->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S375->moments_1)->memory_0, _S378->target_0, max(_S378->rate_0, 0.040008544921875h));
    (&(&blended_0)->moments_6)->absence_0 = max(_S377, 0.625h * saturate(_S376->speed_0 * 64.0h - 1.0h));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S433 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S434;
    if(any(_S433 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S434 = true;
    }
    else
    {
        _S434 = any(_S433 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S434;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->centre_1)->w_0 + (&around_2->toSharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S435 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S436 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S436;
    }
    float _S437;
    if(unseen_0)
    {
        _S437 = opacity_0;
    }
    else
    {
        _S437 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S435));
    }
    return _S437;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S438, float4 _S439, float _S440, KernelContext_0 thread* kernelContext_19)
{
    float white_1 = kernelContext_19->constants_0->white_0;
    float3 c_4 = _S439.xyz * float3(kernelContext_19->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S438)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S441 = float4(c_5, 1.0f);
    float _S442 = _S439.w;
    bool plain_0;
    if((as_type<uint>((_S442 + _S440))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S443 = max(1.0f - _S442, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S443 - _S440);
        float share_3 = mix(1.0f, _S443, saturate(64.0f * alpha_0 / _S443));
        if(!_S438)
        {
            float3 _S444 = float3(share_3) ;
            c_5 = _S444 * taakit_expandAny_0(min(c_4 / _S444, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S445 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S446;
        if(alpha_0 < 0.001953125f)
        {
            _S446 = 0.0f;
        }
        else
        {
            _S446 = alpha_0;
        }
        color_6 = float4(_S445, _S446);
    }
    else
    {
        color_6 = _S441;
    }
    return color_6;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S447, float _S448, float _S449, KernelContext_0 thread* kernelContext_20)
{
    bool visible_0 = (max(taakit_largest_2(_S447.xyz), _S447.w)) > 0.000244140625f;
    bool _S450;
    if(_S448 == 0.0f)
    {
        _S450 = visible_0;
    }
    else
    {
        _S450 = false;
    }
    float nearness_2;
    if(_S450)
    {
        nearness_2 = max(_S449, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S448;
    }
    return (nearness_2 - kernelContext_20->constants_0->depthToNearness_0.y) * kernelContext_20->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S451, const taakit_History_0 thread* _S452, const taakit_Geometry_0 thread* _S453, const taakit_Blended_0 thread* _S454, int _S455, KernelContext_0 thread* kernelContext_21)
{
    float3 motion_5 = clamp(float3(_S453->motion_0)msl" R"msl([_S455], length(_S453->motion_0[_S455])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S456 = _S453->keep_0;
    float _S457 = 1.0f - float(_S453->keep_0);
    bool _S458 = taakit_overshoots_0(_S451, _S452, _S455);
    float _S459;
    if(_S458)
    {
        _S459 = float(_S454->clipped_0);
    }
    else
    {
        _S459 = 0.0f;
    }
    float _S460;
    if(_S456 > 0.0h)
    {
        _S460 = float(_S454->forgotten_0);
    }
    else
    {
        _S460 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S457, _S459, _S460), bool3(((kernelContext_21->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S454->share_0))) , bool3(((kernelContext_21->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S461, const taakit_Neighbourhood_0 thread* _S462, const taakit_History_0 thread* _S463, const taakit_Geometry_0 thread* _S464, const taakit_Blended_0 thread* _S465, const taakit_Surface_0 thread* _S466, int _S467, KernelContext_0 thread* kernelContext_22)
{
    float4 _S468 = taakit_roundToHalf_0(float4(float((&_S465->color_5)->x_0), float((&_S465->color_5)->y_0), float((&_S465->color_5)->z_0), float((&_S465->color_5)->w_0)));
    thread float4 color_7 = _S468;
    bool _S469;
    if((_S468.w) > 0.0f)
    {
        _S469 = true;
    }
    else
    {
        _S469 = ((&_S465->moments_6)->translucency_0) > 0.0h;
    }
    if(_S469)
    {
        _S469 = true;
    }
    else
    {
        _S469 = (_S462->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S469)
    {
        float3 brightest_0 = max(float3(float((&_S462->high_0)->x_0), float((&_S462->high_0)->y_0), float((&_S462->high_0)->z_0)), float3(float((&_S463->color_3)->x_0), float((&_S463->color_3)->y_0), float((&_S463->color_3)->z_0)) / float3(max(1.0f - float((&_S463->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S470 = 1.0f - color_7.w;
        float _S471 = taakit_opacityOf_0(_S462, _S463, _S465, _S467);
        translucency_4 = _S470 * (1.0f - _S471);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    float dither_1 = kernelContext_22->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S472 = taakit_texelOf_1(&_S465->moments_6);
    taakit_Real4_0 _S473 = taakit_real4_1(half(dither_1));
    thread taakit_Real4_0 _S474 = _S472;
    thread taakit_Real4_0 _S475 = _S473;
    taakit_Real4_0 _S476 = taakit_x2B_0(&_S474, &_S475);
    (&resolved_0)->moments_0 = float4(float(_S476.x_0), float(_S476.y_0), float(_S476.z_0), float(_S476.w_0));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S477 = taakit_texelOf_0(_S466);
    (&resolved_0)->surface_0 = float4(float(_S477.x_0), float(_S477.y_0), float(_S477.z_0), float(_S477.w_0));
    float4 _S478 = taakit_expand_0(taakit_has_0(_S461, 32U), color_7, translucency_4, kernelContext_22);
    (&resolved_0)->output_0 = _S478;
    float _S479 = taakit_compositorDepth_0(_S478, taakit_nearnessOf_0(_S464->centreDepth_0[_S467]), taakit_nearnessOf_0(_S464->nearestDepth_0[_S467]), kernelContext_22);
    (&resolved_0)->depth_0 = _S479;
    if(taakit_has_0(_S461, 64U))
    {
        float4 _S480 = taakit_debugColor_0(_S462, _S463, _S464, _S465, _S467, kernelContext_22);
        (&resolved_0)->output_0 = _S480;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S481, texture2d<float, access::sample> _S482, texture2d<float, access::sample> _S483, texture2d<float, access::sample> _S484, texture2d<float, access::sample> _S485, texture2d<float, access::sample> _S486, packed_float4 device* _S487, sampler _S488, const taakit_FetchedSamples_0 thread* _S489, const array<taakit_Footprint_0, int(1)> thread* _S490, array<taakit_Resolved_0, int(1)> thread* _S491, KernelContext_0 thread* kernelContext_23)
{
    taakit_Filters_0 _S492 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_4;
    taakit_History_0 _S493 = taakit_reproject_0(_S481, _S482, _S483, _S484, _S485, _S486, _S487, _S488, _S489, _S490, &geometry_4, kernelContext_23);
    taakit_SampledColors_0 _S494 = taakit_sampledColors_0(_S489, _S490);
    half x_5 = _S494.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S494.offsetX_0, _S494.offsetY_0, _S492.meanWidth_0 + _S492.meanGrowth_0 * (x_5 * x_5), _S492.meanWidth_0 + _S492.meanGrowth_0 * (_S494.offsetY_0 * _S494.offsetY_0));
    half _S495 = abs(_S494.offsetX_0);
    half _S496 = abs(_S494.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S494.offsetX_0, _S494.offsetY_0, (_S492.sharpSlope_0 + _S492.sharpCurve_0 * _S495) * _S495, (_S492.sharpSlope_0 + _S492.sharpCurve_0 * _S496) * _S496);
    thread taakit_Real4_0 _S497 = _S494.colors_0[int(4)];
    taakit_Real4_0 _S498 = taakit_withEmptiness_0(&_S497);
    half centreAlpha_0 = abs(_S494.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(0.0h);
    half _S499 = 1.0h - centreAlpha_0;
    thread taakit_Real4_0 _S500 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S501 = taakit_withEmptiness_0(&_S500);
    taakit_Real4_0 _S502 = taakit_real4_0(_S501.x_0 - _S498.x_0, _S501.y_0 - _S498.y_0, _S501.z_0 - _S498.z_0, _S501.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S503 = _S502;
    thread taakit_Real4_0 _S504 = toMean_2;
    taakit_Real4_0 _S505 = taakit_fma_0(wide_0.z_0, &_S503, &_S504);
    thread taakit_Real4_0 _S506 = _S502;
    thread taakit_Real4_0 _S507 = toMean_2;
    taakit_Real4_0 _S508 = taakit_fma_0(narrow_0.z_0, &_S506, &_S507);
    thread taakit_Real4_0 _S509 = _S494.colors_0[int(4)];
    thread taakit_Real4_0 _S510 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S511 = taakit_least_0(&_S509, &_S510);
    thread taakit_Real4_0 _S512 = _S494.colors_0[int(4)];
    thread taakit_Real4_0 _S513 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S514 = taakit_most_0(&_S512, &_S513);
    half _S515 = abs(_S494.colors_0[int(1)].w_0);
    half _S516 = min(centreAlpha_0, _S515);
    half _S517 = fma(narrow_0.z_0, centreAlpha_0 - _S515, _S499);
    thread taakit_Real4_0 _S518 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S519 = taakit_withEmptiness_0(&_S518);
    taakit_Real4_0 _S520 = taakit_real4_0(_S519.x_0 - _S498.x_0, _S519.y_0 - _S498.y_0, _S519.z_0 - _S498.z_0, _S519.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S521 = _S520;
    thread taakit_Real4_0 _S522 = _S505;
    taakit_Real4_0 _S523 = taakit_fma_0(wide_0.x_0, &_S521, &_S522);
    thread taakit_Real4_0 _S524 = _S520;
    thread taakit_Real4_0 _S525 = _S508;
    taakit_Real4_0 _S526 = taakit_fma_0(narrow_0.x_0, &_S524, &_S525);
    thread taakit_Real4_0 _S527 = _S511;
    thread taakit_Real4_0 _S528 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S529 = taakit_least_0(&_S527, &_S528);
    thread taakit_Real4_0 _S530 = _S514;
    thread taakit_Real4_0 _S531 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S532 = taakit_most_0(&_S530, &_S531);
    half _S533 = abs(_S494.colors_0[int(3)].w_0);
    half _S534 = min(_S516, _S533);
    half _S535 = fma(narrow_0.x_0, centreAlpha_0 - _S533, _S517);
    thread taakit_Real4_0 _S536 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S537 = taakit_withEmptiness_0(&_S536);
    taakit_Real4_0 _S538 = taakit_real4_0(_S537.x_0 - _S498.x_0, _S537.y_0 - _S498.y_0, _S537.z_0 - _S498.z_0, _S537.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S539 = _S538;
    thread taakit_Real4_0 _S540 = _S523;
    taakit_Real4_0 _S541 = taakit_fma_0(wide_0.y_0, &_S539, &_S540);
    thread taakit_Real4_0 _S542 = _S538;
    thread taakit_Real4_0 _S543 = _S526;
    taakit_Real4_0 _S544 = taakit_fma_0(narrow_0.y_0, &_S542, &_S543);
    thread taakit_Real4_0 _S545 = _S529;
    thread taakit_Real4_0 _S546 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S547 = taakit_least_0(&_S545, &_S546);
    thread taakit_Real4_0 _S548 = _S532;
    thread taakit_Real4_0 _S549 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S550 = taakit_most_0(&_S548, &_S549);
    half _S551 = abs(_S494.colors_0[int(5)].w_0);
    half _S552 = min(_S534, _S551);
    half _S553 = fma(narrow_0.y_0, centreAlpha_0 - _S551, _S535);
    thread taakit_Real4_0 _S554 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S555 = taakit_withEmptiness_0(&_S554);
    taakit_Real4_0 _S556 = taakit_real4_0(_S555.x_0 - _S498.x_0, _S555.y_0 - _S498.y_0, _S555.z_0 - _S498.z_0, _S555.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S557 = _S556;
    thread taakit_Real4_0 _S558 = _S541;
    taakit_Real4_0 _S559 = taakit_fma_0(wide_0.w_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S556;
    thread taakit_Real4_0 _S561 = _S544;
    taakit_Real4_0 _S562 = taakit_fma_0(narrow_0.w_0, &_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S547;
    thread taakit_Real4_0 _S564 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S565 = taakit_least_0(&_S563, &_S564);
    thread taakit_Real4_0 _S566 = _S550;
    thread taakit_Real4_0 _S567 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S568 = taakit_most_0(&_S566, &_S567);
    half _S569 = abs(_S494.colors_0[int(7)].w_0);
    half lowAlpha_2 = min(_S552, _S569);
    half translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S569, _S553);
    taakit_Real4_0 _S570 = taakit_real4_0(_S565.x_0, _S565.y_0, _S565.z_0, saturate(- _S568.w_0));
    taakit_Real4_0 _S571 = taakit_real4_0(_S568.x_0, _S568.y_0, _S568.z_0, saturate(- _S565.w_0));
    thread taakit_Real4_0 _S572 = _S498;
    thread taakit_Real4_0 _S573 = _S562;
    thread taakit_Real4_0 _S574 = _S559;
    thread taakit_Real4_0 _S575 = _S570;
    thread taakit_Real4_0 _S576 = _S571;
    taakit_Neighbourhood_0 _S577 = taakit_Neighbourhood_x24init_0(&_S572, &_S573, &_S574, &_S575, &_S576, translucency_5, lowAlpha_2, _S568.w_0);
    thread taakit_Neighbourhood_0 _S578 = _S577;
    thread taakit_Geometry_0 _S579 = geometry_4;
    taakit_Surface_0 _S580 = taakit_updateSurface_0(&_S578, &_S579, kernelContext_23);
    thread taakit_Filters_0 _S581 = _S492;
    thread taakit_Neighbourhood_0 _S582 = _S577;
    thread taakit_History_0 _S583 = _S493;
    thread taakit_Geometry_0 _S584 = geometry_4;
    thread taakit_Surface_0 _S585 = _S580;
    taakit_Features_0 _S586 = taakit_describe_0(_S481, &_S581, &_S582, &_S583, &_S584, &_S585, kernelContext_23);
    thread taakit_Features_0 _S587 = _S586;
    taakit_Decision_0 _S588 = taakit_FastNetwork_decide_0(&_S587);
    thread taakit_Filters_0 _S589 = _S492;
    thread taakit_Neighbourhood_0 _S590 = _S577;
    thread taakit_History_0 _S591 = _S493;
    thread taakit_Geometry_0 _S592 = geometry_4;
    thread taakit_Decision_0 _S593 = _S588;
    taakit_Blended_0 _S594 = taakit_blend_0(_S481, &_S589, &_S590, &_S591, &_S592, _S586.values_0[int(12)], &_S593, kernelContext_23);
    thread taakit_Neighbourhood_0 _S595 = _S577;
    thread taakit_History_0 _S596 = _S493;
    thread taakit_Geometry_0 _S597 = geometry_4;
    thread taakit_Blended_0 _S598 = _S594;
    thread taakit_Surface_0 _S599 = _S580;
    taakit_Resolved_0 _S600 = taakit_finish_0(_S481, &_S595, &_S596, &_S597, &_S598, &_S599, int(0), kernelContext_23);
    (*_S491)[int(0)] = _S600;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_24)
{
    taakit_resolve_0(features_2, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historyMoments_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_24);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S601;
    (&_S601)->screen_0 = screen_1;
    (&_S601)->size_0 = size_2;
    (&_S601)->centre_0 = centre_3;
    (&_S601)->offset_0 = offset_1;
    return _S601;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S602 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S603 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S602.x, _S603.x);
    thread taakit_Mapped_0 mapped_1;
    float _S604;
    if((beyond_1.x) < 0.0f)
    {
        _S604 = _S602.z;
    }
    else
    {
        _S604 = _S602.w;
    }
    float _S605;
    if((beyond_1.y) < 0.0f)
    {
        _S605 = _S603.z;
    }
    else
    {
        _S605 = _S603.w;
    }
    float2 _S606 = float2(_S604, _S605);
    (&mapped_1)->slope_0 = _S606;
    (&mapped_1)->position_5 = float2(_S602.y, _S603.y) + beyond_1 * _S606;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S607;
    (&_S607)->texels_0 = *texels_1;
    (&_S607)->first_0 = first_1;
    return _S607;
}

taakit_Footprint_0 taakit_locate_0(uint _S608, packed_float4 device* _S609, int2 _S610, KernelContext_0 thread* kernelContext_25)
{
    float2 _S611 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S610) + _S611, float2(1.0f) , _S610 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S608, 3U))
    {
        return footprint_0;
    }
    float2 _S612 = kernelContext_25->constants_0->jitter_0;
    float2 _S613 = (&footprint_0)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelContext_25->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S608, 2U))
    {
        taakit_Mapped_0 _S614 = taakit_mapThrough_1(_S609, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S614.position_5;
        (&footprint_0)->size_0 = _S614.slope_0;
        position_8 = taakit_mapThrough_1(_S609, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S614.position_5 + _S612).position_5;
    }
    else
    {
        position_8 = _S613;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S611;
    return footprint_0;
}

float4 taakit_compressBits_0(bool _S615, uint4 _S616, KernelContext_0 thread* kernelContext_26)
{
    float white_2 = kernelContext_26->constants_0->white_0;
    uint3 _S617 = _S616.xyz;
    float3 color_8 = (as_type<float3>((_S617)));
    float3 _S618 = float3(kernelContext_26->constants_0->workingScale_0) ;
    float3 _S619 = _S618 * color_8;
    float3 _S620;
    if(_S615)
    {
        _S620 = float3(white_2) ;
    }
    else
    {
        _S620 = float3(white_2)  + color_8;
    }
    float4 _S621 = float4(_S619 / _S620, 1.0f);
    uint _S622 = taakit_largest_0(_S617);
    float alpha_1;
    if(_S615)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S623;
    if(_S622 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S623 = true;
    }
    else
    {
        _S623 = (_S616.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S623)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S616.x, 65504.0f), taakit_sanitizeBits_0(_S616.y, 65504.0f), taakit_sanitizeBits_0(_S616.z, 65504.0f)) / float3(white_2) ;
        uint _S624 = _S616.w;
        if((_S624 & 2147483647U) > 21)msl" R"msl(39095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S624, 1.0f);
        }
        if(_S615)
        {
            _S620 = c_7;
        }
        else
        {
            _S620 = taakit_compressAny_0(c_7);
        }
        float3 _S625 = min(_S618 * _S620, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S625, alpha_1);
    }
    else
    {
        compressed_0 = _S621;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S626, KernelContext_0 thread* kernelContext_27)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S626))) * kernelContext_27->constants_0->depthToNearness_0.x + kernelContext_27->constants_0->depthToNearness_0.y)));
    uint _S627;
    if(((_S626 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S627 = 0U;
    }
    else
    {
        _S627 = nearness_3;
    }
    return _S627;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S628, int2 _S629, uint4 _S630, uint _S631, KernelContext_0 thread* kernelContext_28)
{
    thread taakit_Texel_0 made_0;
    float4 _S632 = taakit_compressBits_0(taakit_has_0(_S628, 32U), _S630, kernelContext_28);
    (&made_0)->color_0 = half4(_S632);
    uint _S633 = taakit_depthToNearnessBits_0(_S631, kernelContext_28);
    (&made_0)->depthKey_0 = (_S633 & 4294966272U) | uint(_S629.x + int(32) * _S629.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S634, texture2d<float, access::sample> _S635, texture2d<float, access::sample> _S636, sampler _S637, int2 _S638, KernelContext_0 thread* kernelContext_29)
{
    int2 _S639 = taakit_clampToInput_0(_S638, kernelContext_29);
    float2 _S640 = float2(_S639 + kernelContext_29->constants_0->depthOrigin_0);
    float2 low_5 = _S640 * kernelContext_29->constants_0->depthTexel_0;
    float2 high_3 = (_S640 + float2(1.0f) ) * kernelContext_29->constants_0->depthTexel_0;
    float4 _S641 = ((_S636).gather((_S637), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_25 = (as_type<uint4>((_S641)));
    float4 _S642 = ((_S636).gather((_S637), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_11 = (as_type<uint4>((_S642)));
    float4 _S643 = ((_S636).gather((_S637), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S643)));
    float4 _S644 = ((_S636).gather((_S637), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S644)));
    uint3 _S645 = uint3(a_25.w, a_25.z, b_11.z);
    uint _S646 = a_25.x;
    uint _S647 = a_25.y;
    uint _S648 = d_0.z;
    uint3 _S649 = uint3(_S646, _S647, _S648);
    uint3 _S650 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S651 = { half4(0.0h) , 0U };
    int2 _S652 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S653;
    _S653[int(0)] = _S651;
    _S653[int(1)] = _S651;
    _S653[int(2)] = _S651;
    _S653[int(3)] = _S651;
    _S653[int(4)] = _S651;
    _S653[int(5)] = _S651;
    _S653[int(6)] = _S651;
    _S653[int(7)] = _S651;
    _S653[int(8)] = _S651;
    taakit_FetchedSamples_0 _S654 = taakit_FetchedSamples_x24init_0(&_S653, _S652);
    thread taakit_FetchedSamples_0 samples_5 = _S654;
    int2 _S655 = _S638 - int2(int(1)) ;
    int2 _S656 = taakit_clampToInput_0(_S655, kernelContext_29);
    (&samples_5)->first_0 = _S656;
    int _S657 = _S639.y;
    uint3 row_0;
    if((_S656.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S658 = _S656 - (&samples_5)->first_0;
    int2 _S659 = kernelContext_29->constants_0->colorOrigin_0;
    int3 _S660 = int3(_S656 + kernelContext_29->constants_0->colorOrigin_0, int(0));
    uint4 _S661 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S660)).xy), uint(((_S660)).z))))));
    int _S662 = _S639.x;
    uint _S663;
    if((_S656.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(0)];
    }
    taakit_Texel_0 _S664 = taakit_makeTexel_0(_S634, _S658, _S661, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(0)] = _S664;
    int2 _S665 = taakit_clampToInput_0(_S655 + int2(int(1), int(0)), kernelContext_29);
    if((_S665.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S666 = _S665 - (&samples_5)->first_0;
    int3 _S667 = int3(_S665 + _S659, int(0));
    uint4 _S668 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S667)).xy), uint(((_S667)).z))))));
    if((_S665.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(1)];
    }
    taakit_Texel_0 _S669 = taakit_makeTexel_0(_S634, _S666, _S668, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(1)] = _S669;
    int2 _S670 = taakit_clampToInput_0(_S655 + int2(int(2), int(0)), kernelContext_29);
    if((_S670.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S671 = _S670 - (&samples_5)->first_0;
    int3 _S672 = int3(_S670 + _S659, int(0));
    uint4 _S673 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S672)).xy), uint(((_S672)).z))))));
    if((_S670.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(2)];
    }
    taakit_Texel_0 _S674 = taakit_makeTexel_0(_S634, _S671, _S673, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(2)] = _S674;
    int2 _S675 = taakit_clampToInput_0(_S655 + int2(int(0), int(1)), kernelContext_29);
    int2 _S676 = _S675 - (&samples_5)->first_0;
    int3 _S677 = int3(_S675 + _S659, int(0));
    uint4 _S678 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S677)).xy), uint(((_S677)).z))))));
    if((_S675.x) == _S662)
    {
        _S663 = _S647;
    }
    else
    {
        _S663 = _S646;
    }
    taakit_Texel_0 _S679 = taakit_makeTexel_0(_S634, _S676, _S678, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(3)] = _S679;
    int2 _S680 = taakit_clampToInput_0(_S655 + int2(int(1), int(1)), kernelContext_29);
    int3 _S681 = int3(_S680 + _S659, int(0));
    taakit_Texel_0 _S682 = taakit_makeTexel_0(_S634, _S680 - (&samples_5)->first_0, (as_type<uint4>((((_S635).read(vec<uint,2>(((_S681)).xy), uint(((_S681)).z)))))), _S647, kernelContext_29);
    (&samples_5)->texels_0[int(4)] = _S682;
    int2 _S683 = taakit_clampToInput_0(_S655 + int2(int(2), int(1)), kernelContext_29);
    int2 _S684 = _S683 - (&samples_5)->first_0;
    int3 _S685 = int3(_S683 + _S659, int(0));
    uint4 _S686 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S685)).xy), uint(((_S685)).z))))));
    if((_S683.x) == _S662)
    {
        _S663 = _S647;
    }
    else
    {
        _S663 = _S648;
    }
    taakit_Texel_0 _S687 = taakit_makeTexel_0(_S634, _S684, _S686, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(5)] = _S687;
    int2 _S688 = taakit_clampToInput_0(_S655 + int2(int(0), int(2)), kernelContext_29);
    if((_S688.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S689 = _S688 - (&samples_5)->first_0;
    int3 _S690 = int3(_S688 + _S659, int(0));
    uint4 _S691 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S690)).xy), uint(((_S690)).z))))));
    if((_S688.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(0)];
    }
    taakit_Texel_0 _S692 = taakit_makeTexel_0(_S634, _S689, _S691, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(6)] = _S692;
    int2 _S693 = taakit_clampToInput_0(_S655 + int2(int(1), int(2)), kernelContext_29);
    if((_S693.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S694 = _S693 - (&samples_5)->first_0;
    int3 _S695 = int3(_S693 + _S659, int(0));
    uint4 _S696 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S695)).xy), uint(((_S695)).z))))));
    if((_S693.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(1)];
    }
    taakit_Texel_0 _S697 = taakit_makeTexel_0(_S634, _S694, _S696, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(7)] = _S697;
    int2 _S698 = taakit_clampToInput_0(_S655 + int2(int(2), int(2)), kernelContext_29);
    if((_S698.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S699 = _S698 - (&samples_5)->first_0;
    int3 _S700 = int3(_S698 + _S659, int(0));
    uint4 _S701 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S700)).xy), uint(((_S700)).z))))));
    if((_S698.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(2)];
    }
    taakit_Texel_0 _S702 = taakit_makeTexel_0(_S634, _S699, _S701, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(8)] = _S702;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_30)
{
    taakit_Footprint_0 _S703 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, int2(position_9) - kernelContext_30->constants_0->outputOrigin_0, kernelContext_30);
    taakit_FetchedSamples_0 _S704 = taakit_fetchSamples_0(features_2, kernelContext_30->color_2, kernelContext_30->depth_1, kernelContext_30->nearestSampler_0, _S703.centre_0, kernelContext_30);
    thread taakit_FetchedSamples_0 _S705 = _S704;
    thread array<taakit_Footprint_0, int(1)> _S706;
    _S706[int(0)] = _S703;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S705, &_S706, &resolved_2, kernelContext_30);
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
    thread Targets_0 _S707;
    (&_S707)->output_1 = output_2;
    (&_S707)->color_9 = color_10;
    (&_S707)->moments_8 = moments_9;
    return _S707;
}

[[fragment]] Targets_0 fragmentMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->color_2 = color_11;
    (&kernelContext_31)->depth_1 = depth_2;
    (&kernelContext_31)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S708 = resolveFragment_0(position_10.xy, &kernelContext_31);
    return Targets_x24init_0(_S708.output_0, _S708.color_1, _S708.moments_0);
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

uint taakit_nearestDepth_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_1)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(4));
    uint nearest_0;
    if(!taakit_isCorner_0(int(0)))
    {
        taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(0));
        nearest_0 = max(_S4.depthKey_0, _S5.depthKey_0);
    }
    else
    {
        nearest_0 = _S4.depthKey_0;
    }
    if(!taakit_isCorner_0(int(1)))
    {
        taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(1));
        nearest_0 = max(nearest_0, _S6.depthKey_0);
    }
    if(!taakit_isCorner_0(int(2)))
    {
        taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(2));
        nearest_0 = max(nearest_0, _S7.depthKey_0);
    }
    if(!taakit_isCorner_0(int(3)))
    {
        taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(3));
        nearest_0 = max(nearest_0, _S8.depthKey_0);
    }
    if(!taakit_isCorner_0(int(4)))
    {
        nearest_0 = max(nearest_0, _S4.depthKey_0);
    }
    if(!taakit_isCorner_0(int(5)))
    {
        taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(5));
        nearest_0 = max(nearest_0, _S9.depthKey_0);
    }
    if(!taakit_isCorner_0(int(6)))
    {
        taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(6));
        nearest_0 = max(nearest_0, _S10.depthKey_0);
    }
    if(!taakit_isCorner_0(int(7)))
    {
        taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(7));
        nearest_0 = max(nearest_0, _S11.depthKey_0);
    }
    if(!taakit_isCorner_0(int(8)))
    {
        taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_0(samples_1, lane_1, int(8));
        nearest_0 = max(nearest_0, _S12.depthKey_0);
    }
    if(nearest_0 <= (_S4.depthKey_0 + 8192U))
    {
        nearest_0 = _S4.depthKey_0;
    }
    return nearest_0;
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
    thread taakit_SampledColors_0 _S13;
    (&_S13)->colors_0 = *colors_1;
    (&_S13)->offsetX_0 = offsetX_1;
    (&_S13)->offsetY_0 = offsetY_1;
    return _S13;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S14 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S15;
    _S15[int(0)] = _S14;
    _S15[int(1)] = _S14;
    _S15[int(2)] = _S14;
    _S15[int(3)] = _S14;
    _S15[int(4)] = _S14;
    _S15[int(5)] = _S14;
    _S15[int(6)] = _S14;
    _S15[int(7)] = _S14;
    _S15[int(8)] = _S14;
    taakit_SampledColors_0 _S16 = taakit_SampledColors_x24init_0(&_S15, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S16;
    taakit_Real4_0 _S17 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S17;
    taakit_Real4_0 _S18 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S18;
    taakit_Real4_0 _S19 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S25;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    taakit_Real4_0 _S26 = taakit_real4_0(a_0.x, a_0.y, a_0.z, a_0.w);
    (&sampled_0)->offsetX_0 = _S26.x_0;
    (&sampled_0)->offsetY_0 = _S26.y_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    thread taakit_Filters_0 _S27;
    (&_S27)->meanWidth_0 = meanWidth_1;
    (&_S27)->meanGrowth_0 = meanGrowth_1;
    (&_S27)->sharpSlope_0 = sharpSlope_1;
    (&_S27)->sharpCurve_0 = sharpCurve_1;
    (&_S27)->curvature_0 = curvature_1;
    (&_S27)->blurWidth_0 = blurWidth_1;
    (&_S27)->blurGrowth_0 = blurGrowth_1;
    return _S27;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
}

struct taakit_Surface_0
{
    half level_0;
    half pace_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_0;
    half level_1;
    half reach_0;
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
    half memory_0;
    half absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_3;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half pace_1, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S28;
    (&_S28)->level_0 = level_2;
    (&_S28)->pace_0 = pace_1;
    (&_S28)->checkpoint_0 = checkpoint_1;
    (&_S28)->mismatch_0 = mismatch_1;
    return _S28;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_1, half level_3, half reach_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S29;
    (&_S29)->offsetX_2 = offsetX_3;
    (&_S29)->offsetY_2 = offsetY_3;
    (&_S29)->blurX_0 = blurX_1;
    (&_S29)->blurY_0 = blurY_1;
    (&_S29)->speed_0 = speed_1;
    (&_S29)->level_1 = level_3;
    (&_S29)->reach_0 = reach_1;
    (&_S29)->keep_0 = keep_1;
    (&_S29)->distrust_0 = distrust_1;
    (&_S29)->stored_0 = *stored_1;
    (&_S29)->motion_0 = *motion_1;
    (&_S29)->position_0 = *position_1;
    (&_S29)->centreDepth_0 = *centreDepth_1;
    (&_S29)->nearestDepth_0 = *nearestDepth_1;
    return _S29;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_1;
};

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_2)
{
    thread taakit_Fetched_0 _S30;
    (&_S30)->colors_2 = *colors_3;
    (&_S30)->moments_2 = moments_3;
    (&_S30)->beside_2 = beside_3;
    (&_S30)->surface_1 = surface_2;
    (&_S30)->place_0 = place_1;
    (&_S30)->measures_0 = measures_1;
    (&_S30)->motion_2 = motion_3;
    (&_S30)->position_2 = position_3;
    (&_S30)->nearest_1 = nearest_2;
    return _S30;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S31, float _S32, KernelContext_0 thread* kernelContext_0)
{
    float _S33;
    if(_S32 == 0.0f)
    {
        _S33 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S31, 1.0f));
    }
    else
    {
        _S33 = _S32;
    }
    return float4(_S31, _S33, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S34, float _S35, KernelContext_0 thread* kernelContext_1)
{
    float4 _S36 = taakit_pointAt_0(_S34, _S35, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S36);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S36), dot(kernelContext_1->constants_0->motionY_0, _S36)) - _S34 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S37, texture2d<float, access::sample> _S38, float2 _S39, int2 _S40, uint _S41, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S41);
    float2 _S42 = taakit_cameraMotion_0(_S39, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S37, 4U))
    {
        return _S42;
    }
    int3 _S43 = int3(_S40 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S41), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S38).read(vec<uint,2>(((_S43)).xy), uint(((_S43)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S37, 8U))
    {
        return written_0;
    }
    uint _S44 = bits_0.x;
    bool sentinel_0;
    if((_S44 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S44))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S42, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S42 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S45;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S45 = float2(1.0e+06f) ;
    }
    else
    {
        _S45 = motion_4;
    }
    return _S45;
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
    float4 _S46 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S47 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S46.x, _S47.x);
    thread taakit_Mapped_0 mapped_0;
    float _S48;
    if((beyond_0.x) < 0.0f)
    {
        _S48 = _S46.z;
    }
    else
    {
        _S48 = _S46.w;
    }
    float _S49;
    if((beyond_0.y) < 0.0f)
    {
        _S49 = _S47.z;
    }
    else
    {
        _S49 = _S47.w;
    }
    float2 _S50 = float2(_S48, _S49);
    (&mapped_0)->slope_0 = _S50;
    (&mapped_0)->position_5 = float2(_S46.y, _S47.y) + beyond_0 * _S50;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S51, packed_float4 device* _S52, const taakit_Footprint_0 thread* _S53, float2 _S54, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S53->screen_0 + _S54;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S51, 2U))
    {
        taakit_Mapped_0 _S55 = taakit_mapThrough_0(_S52, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhy)msl" R"msl(sicalY_0, (&source_0)->position_4 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S55.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S53->size_0;
        (&source_0)->position_4 = _S55.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S56, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S56, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S57, texture2d<float, access::sample> _S58, texture2d<float, access::sample> _S59, texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, packed_float4 device* _S62, sampler _S63, float2 _S64, array<float4, int(5)> thread* _S65, KernelContext_0 thread* kernelContext_5)
{
    float2 _S66 = float2(1.0f) ;
    float2 before_0 = max(_S64 - _S66, kernelContext_5->constants_0->firstHistory_0);
    float2 after_0 = min(_S64 + _S66, kernelContext_5->constants_0->lastHistory_0);
    float _S67 = _S64.y;
    float2 _S68 = float2(before_0.x, _S67);
    float2 _S69 = float2(after_0.x, _S67);
    float _S70 = _S64.x;
    float2 _S71 = float2(_S70, before_0.y);
    float2 _S72 = float2(_S70, after_0.y);
    float2 _S73 = kernelContext_5->constants_0->historyTexel_0;
    float2 _S74 = kernelContext_5->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S59).sample((_S63), (_S64 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S75 = max(uint4(int4(int(0)) ), bits_3);
    (*_S65)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S59).sample((_S63), (_S68 * _S73 + _S74), level((0.0f)))))));
    uint4 _S76 = max(_S75, bits_4);
    (*_S65)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S59).sample((_S63), (_S69 * _S73 + _S74), level((0.0f)))))));
    uint4 _S77 = max(_S76, bits_5);
    (*_S65)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S59).sample((_S63), (_S71 * _S73 + _S74), level((0.0f)))))));
    uint4 _S78 = max(_S77, bits_6);
    (*_S65)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S59).sample((_S63), (_S72 * _S73 + _S74), level((0.0f)))))));
    uint4 most_0 = max(_S78, bits_7);
    (*_S65)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, texture2d<float, access::sample> _S86, float2 _S87, KernelContext_0 thread* kernelContext_6)
{
    return ((_S86).sample((_S85), (_S87 * kernelContext_6->constants_0->historyTexel_0 + kernelContext_6->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S88, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S88, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S89;
    if(bits_8 > 2139095040U)
    {
        _S89 = 0U;
    }
    else
    {
        _S89 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S89)));
}

float taakit_levelOf_0(uint _S90, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S90);
    return saturate(1.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S91, texture2d<float, access::sample> _S92, texture2d<float, access::sample> _S93, texture2d<float, access::sample> _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, packed_float4 device* _S97, sampler _S98, const taakit_Footprint_0 thread* _S99, uint _S100, int2 _S101, KernelContext_0 thread* kernelContext_9)
{
    float4 _S102 = float4(0.0f) ;
    float2 _S103 = float2(0.0f) ;
    thread array<float4, int(5)> _S104;
    _S104[int(0)] = _S102;
    _S104[int(1)] = _S102;
    _S104[int(2)] = _S102;
    _S104[int(3)] = _S102;
    _S104[int(4)] = _S102;
    taakit_Fetched_0 _S105 = taakit_Fetched_x24init_0(&_S104, _S102, _S102, _S102, _S102, _S102, _S103, _S103, 0U);
    thread taakit_Fetched_0 fetched_0 = _S105;
    (&fetched_0)->nearest_1 = _S100;
    float2 _S106 = taakit_findMotion_0(_S91, _S92, _S99->screen_0, _S101, _S100, kernelContext_9);
    float2 _S107 = taakit_tame_0(_S106);
    (&fetched_0)->motion_2 = _S107;
    taakit_Source_0 _S108 = taakit_locateInHistory_0(_S91, _S97, _S99, _S107, kernelContext_9);
    float2 _S109 = taakit_clampToHistory_0(_S108.position_4 - float2(0.5f) , kernelContext_9);
    (&fetched_0)->position_2 = _S109;
    bool _S110 = taakit_fetchColors_0(_S92, _S93, _S94, _S95, _S96, _S97, _S98, _S109, &(&fetched_0)->colors_2, kernelContext_9);
    float4 _S111 = taakit_tap_0(_S92, _S93, _S94, _S95, _S96, _S97, _S98, _S95, _S109, kernelContext_9);
    (&fetched_0)->moments_2 = _S111;
    float keep_2;
    if((_S108.inside_0) & _S110)
    {
        keep_2 = _S108.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S91, 16U))
    {
        int2 _S112 = taakit_clampToInput_0(_S99->centre_0, kernelContext_9);
        int3 _S113 = int3(_S112 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S93).read(vec<uint,2>(((_S113)).xy), uint(((_S113)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S91, 1U))
    {
        scale_0 = kernelContext_9->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S99->offset_0 * scale_0, _S109 - floor(_S109));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S99->size_0);
    float _S114 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S115 = taakit_levelOf_0(_S100, kernelContext_9);
    (&fetched_0)->measures_0 = float4(_S114, _S115, keep_2, 0.0f);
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
    thread taakit_Choice_0 _S116;
    uint _S117;
    if(chosen_0)
    {
        _S117 = 4294967295U;
    }
    else
    {
        _S117 = 0U;
    }
    (&_S116)->bits_9 = _S117;
    return _S116;
}

half taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half chosen_1, half other_0)
{
    half _S118;
    if((this_3->bits_9) != 0U)
    {
        _S118 = chosen_1;
    }
    else
    {
        _S118 = other_0;
    }
    return _S118;
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S119 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S119, c_0 > (float3(0.8888888955116272f) ))) / (_S119 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S120 = float3(1.0f) ;
    float3 _S121 = float3(9.0f) ;
    return low_1 / (_S120 + low_1) + select(float3(0.0f) , log((_S120 + c_1) / _S121) / _S121, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S122, float4 _S123, KernelContext_0 thread* kernelContext_10)
{
    float3 _S124 = float3(kernelContext_10->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S123.xyz * _S124 / float3(max(1.0f - _S123.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S122)
    {
        gain_0 = float3(kernelContext_10->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_10->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S124 * float3(kernelContext_10->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(min(a_1->x_0, b_0->x_0), min(a_1->y_0, b_0->y_0), min(a_1->z_0, b_0->z_0), min(a_1->w_0, b_0->w_0));
}

void taakit_expose_0(uint _S125, array<taakit_Real4_0, int(5)> thread* _S126, KernelContext_0 thread* kernelContext_11)
{
    float3 _S127 = taakit_exposureGain_0(taakit_has_0(_S125, 32U), float4(float((*_S126)[int(0)].x_0), float((*_S126)[int(0)].y_0), float((*_S126)[int(0)].z_0), float((*_S126)[int(0)].w_0)), kernelContext_11);
    half4 a_2 = half4(float4(min(_S127, float3(65504.0f) ), 1.0f));
    taakit_Real4_0 _S128 = taakit_real4_0(a_2.x, a_2.y, a_2.z, a_2.w);
    taakit_Real4_0 _S129 = taakit_real4_1(4096.0h);
    thread taakit_Real4_0 _S130 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(0)])->x_0, _S128.y_0 * (&(*_S126)[int(0)])->y_0, _S128.z_0 * (&(*_S126)[int(0)])->z_0, (&(*_S126)[int(0)])->w_0);
    thread taakit_Real4_0 _S131 = _S129;
    taakit_Real4_0 _S132 = taakit_min_0(&_S130, &_S131);
    (*_S126)[int(0)] = _S132;
    thread taakit_Real4_0 _S133 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(1)])->x_0, _S128.y_0 * (&(*_S126)[int(1)])->y_0, _S128.z_0 * (&(*_S126)[int(1)])->z_0, (&(*_S126)[int(1)])->w_0);
    thread taakit_Real4_0 _S134 = _S129;
    taakit_Real4_0 _S135 = taakit_min_0(&_S133, &_S134);
    (*_S126)[int(1)] = _S135;
    thread taakit_Real4_0 _S136 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(2)])->x_0, _S128.y_0 * (&(*_S126)[int(2)])->y_0, _S128.z_0 * (&(*_S126)[int(2)])->z_0, (&(*_S126)[int(2)])->w_0);
    thread taakit_Real4_0 _S137 = _S129;
    taakit_Real4_0 _S138 = taakit_min_0(&_S136, &_S137);
    (*_S126)[int(2)] = _S138;
    thread taakit_Real4_0 _S139 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(3)])->x_0, _S128.y_0 * (&(*_S126)[int(3)])->y_0, _S128.z_0 * (&(*_S126)[int(3)])->z_0, (&(*_S126)[int(3)])->w_0);
    thread taakit_Real4_0 _S140 = _S129;
    taakit_Real4_0 _S141 = taakit_min_0(&_S139, &_S140);
    (*_S126)[int(3)] = _S141;
    thread taakit_Real4_0 _S142 = taakit_real4_0(_S128.x_0 * (&(*_S126)[int(4)])->x_0, _S128.y_0 * (&(*_S126)[int(4)])->y_0, _S128.z_0 * (&(*_S126)[int(4)])->z_0, (&(*_S126)[int(4)])->w_0);
    thread taakit_Real4_0 _S143 = _S129;
    taakit_Real4_0 _S144 = taakit_min_0(&_S142, &_S143);
    (*_S126)[int(4)] = _S144;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half _S145 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half _S146 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half _S147 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half _S148 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S145, _S146, _S147, _S148);
}

half taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_0)
{
    return saturate(geometry_0->speed_0 + 0.2509765625h);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory_1, half absence_1)
{
    thread taakit_Moments_0 _S149;
    (&_S149)->uncertainty_0 = uncertainty_1;
    (&_S149)->translucency_0 = translucency_1;
    (&_S149)->memory_0 = memory_1;
    (&_S149)->absence_0 = absence_1;
    return _S149;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_4, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S150;
    (&_S150)->color_3 = *color_4;
    (&_S150)->steps_0 = *steps_1;
    (&_S150)->moments_1 = *moments_4;
    (&_S150)->beside_1 = *beside_4;
    return _S150;
}

taakit_History_0 taakit_reproject_0(uint _S151, texture2d<float, access::sample> _S152, texture2d<float, access::sample> _S153, texture2d<float, access::sample> _S154, texture2d<float, access::sample> _S155, texture2d<float, access::sample> _S156, packed_float4 device* _S157, sampler _S158, const taakit_FetchedSamples_0 thread* _S159, const array<taakit_Footprint_0, int(1)> thread* _S160, taakit_Geometry_0 thread* _S161, KernelContext_0 thread* kernelContext_12)
{
    float2 _S162 = float2(0.0f) ;
    thread taakit_Surface_0 _S163 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S164;
    _S164[int(0)] = _S162;
    thread array<float2, int(1)> _S165;
    _S165[int(0)] = _S162;
    thread array<uint, int(1)> _S166;
    _S166[int(0)] = 0U;
    thread array<uint, int(1)> _S167;
    _S167[int(0)] = 0U;
    taakit_Geometry_0 _S168 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S163, &_S164, &_S165, &_S166, &_S167);
    *_S161 = _S168;
    thread array<taakit_Fetched_0, int(1)> each_0;
    uint _S169 = taakit_nearestDepth_0(_S159, int(0));
    int2 _S170 = taakit_FetchedSamples_corner_0(_S159);
    taakit_Fetched_0 _S171 = taakit_fetch_0(_S151, _S152, _S153, _S154, _S155, _S156, _S157, _S158, &(*_S160)[int(0)], _S169, _S170, kernelContext_12);
    each_0[int(0)] = _S171;
    _S161->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S161->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S172 = taakit_FetchedSamples_texel_1(_S159, int(0), int(4));
    _S161->centreDepth_0[int(0)] = _S172.depthKey_0;
    _S161->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_1;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    taakit_Real4_0 _S173 = taakit_real4_0(a_3.x, a_3.y, a_3.z, a_3.w);
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    taakit_Real4_0 _S174 = taakit_real4_0(a_4.x, a_4.y, a_4.z, a_4.w);
    _S161->offsetX_2 = _S173.x_0;
    _S161->offsetY_2 = _S173.y_0;
    half _S175 = _S173.z_0;
    _S161->blurX_0 = _S173.z_0 - _S175 * _S175;
    half _S176 = _S173.w_0;
    _S161->blurY_0 = _S173.w_0 - _S176 * _S176;
    _S161->speed_0 = _S174.x_0;
    _S161->level_1 = _S174.y_0;
    _S161->keep_0 = _S174.z_0;
    if(taakit_has_0(_S151, 1U))
    {
        _S161->reach_0 = saturate(5.0h * max(abs(_S173.x_0), abs(_S173.y_0)) - 2.0h);
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    thread taakit_Real4_0 _S177 = taakit_real4_0(a_5.x, a_5.y, a_5.z, a_5.w);
    taakit_Surface_0 _S178 = taakit_surfaceOf_0(&_S177);
    _S161->stored_0 = _S178;
    thread array<taakit_Real4_0, int(5)> colors_4;
    half4 a_6 = half4((&each_0[int(0)])->colors_2[int(0)]);
    colors_)msl" R"msl(4[int(0)] = taakit_real4_0(a_6.x, a_6.y, a_6.z, a_6.w);
    half4 a_7 = half4((&each_0[int(0)])->colors_2[int(1)]);
    colors_4[int(1)] = taakit_real4_0(a_7.x, a_7.y, a_7.z, a_7.w);
    half4 a_8 = half4((&each_0[int(0)])->colors_2[int(2)]);
    colors_4[int(2)] = taakit_real4_0(a_8.x, a_8.y, a_8.z, a_8.w);
    half4 a_9 = half4((&each_0[int(0)])->colors_2[int(3)]);
    colors_4[int(3)] = taakit_real4_0(a_9.x, a_9.y, a_9.z, a_9.w);
    half4 a_10 = half4((&each_0[int(0)])->colors_2[int(4)]);
    colors_4[int(4)] = taakit_real4_0(a_10.x, a_10.y, a_10.z, a_10.w);
    half4 a_11 = half4((&each_0[int(0)])->moments_2);
    taakit_Real4_0 _S179 = taakit_real4_0(a_11.x, a_11.y, a_11.z, a_11.w);
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    taakit_Real4_0 _S180 = taakit_real4_0(a_12.x, a_12.y, a_12.z, a_12.w);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S161->keep_0) == 0.0h);
    if(taakit_has_0(_S151, 18U))
    {
        half _S181 = 1.0h - _S161->keep_0;
        thread taakit_Choice_0 _S182 = dropped_0;
        half _S183 = taakit_Choice_choose_0(&_S182, 0.0h, _S181);
        _S161->distrust_0 = _S183;
    }
    uint _S184 = kernelContext_12->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_12->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S184 != 0U))
        {
            taakit_expose_0(_S151, &colors_4, kernelContext_12);
        }
        taakit_Real4_0 _S185 = taakit_colorAt_0(_S159, int(4));
        thread taakit_Real4_0 _S186 = _S185;
        taakit_Real4_0 _S187 = taakit_withEmptiness_0(&_S186);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.0h);
        thread taakit_Choice_0 _S188 = dropped_0;
        thread taakit_Real4_0 _S189 = _S187;
        thread taakit_Real4_0 _S190 = colors_4[int(0)];
        taakit_Real4_0 _S191 = taakit_Choice_choose_1(&_S188, &_S189, &_S190);
        colors_4[int(0)] = _S191;
        thread taakit_Choice_0 _S192 = dropped_0;
        thread taakit_Real4_0 _S193 = _S187;
        thread taakit_Real4_0 _S194 = colors_4[int(1)];
        taakit_Real4_0 _S195 = taakit_Choice_choose_1(&_S192, &_S193, &_S194);
        colors_4[int(1)] = _S195;
        thread taakit_Choice_0 _S196 = dropped_0;
        thread taakit_Real4_0 _S197 = _S187;
        thread taakit_Real4_0 _S198 = colors_4[int(2)];
        taakit_Real4_0 _S199 = taakit_Choice_choose_1(&_S196, &_S197, &_S198);
        colors_4[int(2)] = _S199;
        thread taakit_Choice_0 _S200 = dropped_0;
        thread taakit_Real4_0 _S201 = _S187;
        thread taakit_Real4_0 _S202 = colors_4[int(3)];
        taakit_Real4_0 _S203 = taakit_Choice_choose_1(&_S200, &_S201, &_S202);
        colors_4[int(3)] = _S203;
        thread taakit_Choice_0 _S204 = dropped_0;
        thread taakit_Real4_0 _S205 = _S187;
        thread taakit_Real4_0 _S206 = colors_4[int(4)];
        taakit_Real4_0 _S207 = taakit_Choice_choose_1(&_S204, &_S205, &_S206);
        colors_4[int(4)] = _S207;
        thread taakit_Choice_0 _S208 = dropped_0;
        thread taakit_Real4_0 _S209 = fresh_0;
        thread taakit_Real4_0 _S210 = _S179;
        taakit_Real4_0 _S211 = taakit_Choice_choose_1(&_S208, &_S209, &_S210);
        thread taakit_Choice_0 _S212 = dropped_0;
        thread taakit_Real4_0 _S213 = fresh_0;
        thread taakit_Real4_0 _S214 = _S180;
        taakit_Real4_0 _S215 = taakit_Choice_choose_1(&_S212, &_S213, &_S214);
        thread taakit_Geometry_0 _S216 = *_S161;
        half _S217 = taakit_paceOf_0(&_S216);
        taakit_Real4_0 _S218 = taakit_real4_0(_S161->level_1, _S217, 0.0h, 1.0h);
        thread taakit_Surface_0 _S219 = _S161->stored_0;
        taakit_Real4_0 _S220 = taakit_texelOf_0(&_S219);
        thread taakit_Choice_0 _S221 = dropped_0;
        thread taakit_Real4_0 _S222 = _S218;
        thread taakit_Real4_0 _S223 = _S220;
        taakit_Real4_0 _S224 = taakit_Choice_choose_1(&_S221, &_S222, &_S223);
        thread taakit_Real4_0 _S225 = _S224;
        taakit_Surface_0 _S226 = taakit_surfaceOf_0(&_S225);
        _S161->stored_0 = _S226;
        thread taakit_Choice_0 _S227 = dropped_0;
        half _S228 = taakit_Choice_choose_0(&_S227, 0.0h, _S161->blurX_0);
        _S161->blurX_0 = _S228;
        thread taakit_Choice_0 _S229 = dropped_0;
        half _S230 = taakit_Choice_choose_0(&_S229, 0.0h, _S161->blurY_0);
        _S161->blurY_0 = _S230;
        thread taakit_Choice_0 _S231 = dropped_0;
        half _S232 = taakit_Choice_choose_0(&_S231, 0.0h, _S161->keep_0);
        _S161->keep_0 = _S232;
        moments_5 = _S211;
        beside_5 = _S215;
    }
    else
    {
        moments_5 = _S179;
        beside_5 = _S180;
    }
    taakit_Real4_0 _S233 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S234 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S235 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S236 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S237 = moments_5;
    taakit_Moments_0 _S238 = taakit_momentsOf_0(&_S237);
    thread taakit_Real4_0 _S239 = beside_5;
    taakit_Moments_0 _S240 = taakit_momentsOf_0(&_S239);
    thread taakit_Real4_0 _S241 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S242;
    _S242[int(0)] = _S233;
    _S242[int(1)] = _S234;
    _S242[int(2)] = _S235;
    _S242[int(3)] = _S236;
    thread taakit_Moments_0 _S243 = _S238;
    thread taakit_Moments_0 _S244 = _S240;
    taakit_History_0 _S245 = taakit_History_x24init_0(&_S241, &_S242, &_S243, &_S244);
    return _S245;
}

taakit_Real4_0 taakit_x2A_0(half a_13, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_13 * b_1->x_0, a_13 * b_1->y_0, a_13 * b_1->z_0, a_13 * b_1->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S246 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S247 = taakit_x2A_0(0.5h, &_S246);
    return _S247;
}

taakit_Real4_0 taakit_fma_0(half a_14, const taakit_Real4_0 thread* b_2, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_2->x_0, c_3->x_0), fma(a_14, b_2->y_0, c_3->y_0), fma(a_14, b_2->z_0, c_3->z_0), fma(a_14, b_2->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(min(a_15->x_0, b_3->x_0), min(a_15->y_0, b_3->y_0), min(a_15->z_0, b_3->z_0), min(a_15->w_0, b_3->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_4)
{
    taakit_Real4_0 _S248 = taakit_min_1(a_16, b_4);
    return _S248;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(max(a_17->x_0, b_5->x_0), max(a_17->y_0, b_5->y_0), max(a_17->z_0, b_5->z_0), max(a_17->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_6)
{
    taakit_Real4_0 _S249 = taakit_max_0(a_18, b_6);
    return _S249;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S250;
    (&_S250)->centre_1 = *centre_2;
    (&_S250)->toSharp_0 = *toSharp_1;
    (&_S250)->toMean_0 = *toMean_1;
    (&_S250)->low_2 = *low_3;
    (&_S250)->high_0 = *high_1;
    (&_S250)->translucency_2 = translucency_3;
    (&_S250)->lowAlpha_0 = lowAlpha_1;
    (&_S250)->highAlpha_0 = highAlpha_1;
    return _S250;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_13)
{
    return taakit_real4_0(0.300048828125h, 0.5498046875h, 0.1500244140625h, half(-0.40000000596046448f * kernelContext_13->constants_0->workingScale_0));
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_7)
{
    return taakit_real4_0(a_20->x_0 + b_7->x_0, a_20->y_0 + b_7->y_0, a_20->z_0 + b_7->z_0, a_20->w_0 + b_7->w_0);
}

half taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_8)
{
    return fma(a_21->x_0, b_8->x_0, fma(a_21->y_0, b_8->y_0, fma(a_21->z_0, b_8->z_0, a_21->w_0 * b_8->w_0)));
}

half taakit_logarithm_0(half size_1, half least_0)
{
    return log2(saturate(size_1 + least_0));
}

bool taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_1)
{
    return ((&geometry_1->stored_0)->level_0 - geometry_1->level_1) > 0.00588226318359375h;
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S251, const taakit_Geometry_0 thread* _S252, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S253 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S254 = _S253;
    taakit_Real4_0 _S255 = taakit_abs_0(&_S254);
    taakit_Real4_0 _S256 = taakit_x2B_0(&_S251->centre_1, &_S251->toMean_0);
    thread taakit_Real4_0 _S257 = _S255;
    thread taakit_Real4_0 _S258 = _S256;
    half _S259 = taakit_dot_0(&_S257, &_S258);
    half lightness_0 = sqrt(saturate(_S259 * half(min(kernelContext_14->constants_0->workingUnscale_0, 1.0f))));
    half _S260 = (&_S252->stored_0)->checkpoint_0;
    half mismatch_2 = 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S252->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h), 0.00200080871582031h) * 0.111083984375h;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 0U);
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0((kernelContext_14->constants_0->cycleCheck_0) == 1U);
    half _S261 = min((&_S252->stored_0)->pace_0, 0.2509765625h);
    thread taakit_Choice_0 _S262 = between_0;
    half _S263 = taakit_Choice_choose_0(&_S262, 0.0h, 0.0625h);
    half rested_0 = _S261 - _S263;
    bool _S264 = (_S252->speed_0) < 0.00012505054473877h;
    bool _S265 = taakit_hasReceded_0(_S252);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S264 && (!_S265));
    half _S266 = _S252->level_1;
    half _S267 = max(rested_0, 0.0h);
    half _S268 = taakit_paceOf_0(_S252);
    thread taakit_Choice_0 _S269 = steady_0;
    half _S270 = taakit_Choice_choose_0(&_S269, _S267, _S268);
    thread taakit_Choice_0 _S271 = between_0;
    half _S272 = taakit_Choice_choose_0(&_S271, _S260, lightness_0);
    thread taakit_Choice_0 _S273 = repeated_0;
    half _S274 = taakit_Choice_choose_0(&_S273, mismatch_2, 1.0h);
    thread taakit_Choice_0 _S275 = between_0;
    half _S276 = taakit_Choice_choose_0(&_S275, (&_S252->stored_0)->mismatch_0, _S274);
    return taakit_Surface_x24init_0(_S266, _S270, _S272, _S276);
}

struct taakit_Features_0
{
    array<half, int(23)> values_0;
};

half taakit_upscaleOf_0(uint _S277, KernelContext_0 thread* kernelContext_15)
{
    half _S278;
    if(taakit_has_0(_S277, 1U))
    {
        _S278 = half(kernelContext_15->constants_0->upscale_0);
    }
    else
    {
        _S278 = 0.0h;
    }
    return _S278;
}

taakit_Real4_0 taakit_x2A_1(half a_22, const taakit_Real4_0 thread* b_9)
{
    return taakit_real4_0(a_22 * b_9->x_0, a_22 * b_9->y_0, a_22 * b_9->z_0, a_22 * b_9->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_2)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S279 = width_0 - geometry_2->blurX_0;
    half _S280 = width_0 - geometry_2->blurY_0;
    thread taakit_Real4_0 _S281 = taakit_real4_0(_S279, _S279, _S280, _S280);
    taakit_Real4_0 _S282 = taakit_x2A_1(0.5h, &_S281);
    return _S282;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_3)
{
    half x_4 = clamp(geometry_3->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_3->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_10)
{
    return taakit_real4_0(max(a_23->x_0, b_10->x_0), max(a_23->y_0, b_10->y_0), max(a_23->z_0, b_10->z_0), max(a_23->w_0, b_10->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S283 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S284 = _S283;
    taakit_Real4_0 _S285 = taakit_min_0(&_S284, high_2);
    return _S285;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S286 = taakit_clamp_0(&history_0->color_3, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_3)->x_0 - _S286.x_0, (&history_0->color_3)->y_0 - _S286.y_0, (&history_0->color_3)->z_0 - _S286.z_0, (&history_0->color_3)->w_0 - _S286.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S287;
    (&_S287)->values_0 = *values_1;
    return _S287;
}

taakit_Features_0 taakit_describe_0(uint _S288, const taakit_Filters_0 thread* _S289, const taakit_Neighbourhood_0 thread* _S290, const taakit_History_0 thread* _S291, const taakit_Geometry_0 thread* _S292, const taakit_Surface_0 thread* _S293, KernelContext_0 thread* kernelContext_16)
{
    taakit_Real4_0 _S294 = taakit_toneWeights_0(kernelContext_16);
    thread taakit_Real4_0 _S295 = _S294;
    taakit_Real4_0 _S296 = taakit_abs_0(&_S295);
    taakit_Real4_0 _S297 = taakit_x2B_0(&_S290->centre_1, &_S290->toMean_0);
    half _S298 = taakit_upscaleOf_0(_S288, kernelContext_16);
    thread taakit_Real4_0 _S299 = _S297;
    taakit_Real4_0 _S300 = taakit_x2B_0(&_S299, &_S291->color_3);
    thread taakit_Real4_0 _S301 = _S296;
    thread taakit_Real4_0 _S302 = _S300;
    half _S303 = taakit_dot_0(&_S301, &_S302);
    half gain_1 = 0.5h / max(_S303, 0.00400161743164062h);
    half strict_0 = gain_1 * half(kernelContext_16->constants_0->strictness_0);
    thread taakit_Real4_0 _S304 = _S294;
    half _S305 = taakit_dot_0(&_S304, &_S291->steps_0[int(0)]);
    thread taakit_Real4_0 _S306 = _S294;
    half _S307 = taakit_dot_0(&_S306, &_S291->steps_0[int(1)]);
    thread taakit_Real4_0 _S308 = _S294;
    half _S309 = taakit_dot_0(&_S308, &_S291->steps_0[int(2)]);
    thread taakit_Real4_0 _S310 = _S294;
    half _S311 = taakit_dot_0(&_S310, &_S291->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S305, _S307, _S309, _S311);
    half _S312 = (&_S291->color_3)->x_0;
    half _S313 = ()msl" R"msl(&_S291->color_3)->y_0;
    half _S314 = (&_S291->color_3)->z_0;
    half _S315 = (&_S291->color_3)->w_0;
    taakit_Real4_0 _S316 = taakit_real4_0((&_S290->centre_1)->x_0 - (&_S291->color_3)->x_0, (&_S290->centre_1)->y_0 - (&_S291->color_3)->y_0, (&_S290->centre_1)->z_0 - (&_S291->color_3)->z_0, (&_S290->centre_1)->w_0 - (&_S291->color_3)->w_0);
    thread taakit_Real4_0 _S317 = _S294;
    thread taakit_Real4_0 _S318 = _S316;
    half _S319 = taakit_dot_0(&_S317, &_S318);
    thread taakit_Real4_0 _S320 = _S294;
    half _S321 = taakit_dot_0(&_S320, &_S290->toMean_0);
    half _S322 = _S319 + _S321;
    taakit_Real4_0 _S323 = taakit_blurWeights_0(_S289, _S298, _S292);
    thread taakit_Real4_0 _S324 = _S323;
    thread taakit_Real4_0 _S325 = steps_2;
    half _S326 = taakit_dot_0(&_S324, &_S325);
    half drift_0 = _S322 - _S326;
    taakit_Real4_0 _S327 = taakit_predictionWeights_0(_S289, _S292);
    thread taakit_Real4_0 _S328 = _S327;
    thread taakit_Real4_0 _S329 = steps_2;
    half _S330 = taakit_dot_0(&_S328, &_S329);
    half surprise_0 = _S319 - _S330;
    taakit_Real4_0 _S331 = taakit_real4_0((&_S290->high_0)->x_0 - (&_S290->low_2)->x_0, (&_S290->high_0)->y_0 - (&_S290->low_2)->y_0, (&_S290->high_0)->z_0 - (&_S290->low_2)->z_0, (&_S290->high_0)->w_0 - (&_S290->low_2)->w_0);
    thread taakit_Real4_0 _S332 = _S296;
    thread taakit_Real4_0 _S333 = _S331;
    half _S334 = taakit_dot_0(&_S332, &_S333);
    half range_0 = _S334 * gain_1;
    half detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (0.5h * gain_1);
    half chance_0 = 0.00200080871582031h + 0.040008544921875h * saturate(range_0 + detail_0);
    half contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S335 = taakit_overshootOf_0(_S290, _S291);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_abs_0(&_S336);
    thread taakit_Real4_0 _S338 = _S296;
    thread taakit_Real4_0 _S339 = _S337;
    half _S340 = taakit_dot_0(&_S338, &_S339);
    half outside_0 = taakit_logarithm_0(_S340 * strict_0, chance_0);
    half absence_2 = mix(max(min((&_S291->moments_1)->absence_0, 0.25h) - half(0.125f * kernelContext_16->constants_0->perCycle_0), 0.0h), saturate(max((&_S291->moments_1)->absence_0, 0.25h) + half(0.375f * kernelContext_16->constants_0->perCycle_0)), saturate(2.0h * (outside_0 - contrast_0)));
    half _S341 = half(kernelContext_16->constants_0->multisampled_0);
    half _S342 = min(_S292->offsetX_2 * _S292->offsetX_2 + _S292->offsetY_2 * _S292->offsetY_2, 2.0h);
    half _S343 = _S292->reach_0;
    half _S344 = _S292->distrust_0;
    half _S345 = _S292->blurX_0 + _S292->blurY_0;
    half _S346 = log2(_S292->speed_0 + 0.00050020217895508h);
    half _S347 = taakit_logarithm_0(abs(_S321) * gain_1, chance_0);
    half _S348 = taakit_logarithm_0(detail_0, chance_0);
    half _S349 = (&_S291->moments_1)->uncertainty_0;
    half _S350 = (&_S291->moments_1)->memory_0;
    thread taakit_Real4_0 _S351 = taakit_real4_0(_S297.x_0 - _S312, _S297.y_0 - _S313, _S297.z_0 - _S314, _S297.w_0 - _S315);
    taakit_Real4_0 _S352 = taakit_abs_0(&_S351);
    thread taakit_Real4_0 _S353 = _S296;
    thread taakit_Real4_0 _S354 = _S352;
    half _S355 = taakit_dot_0(&_S353, &_S354);
    half _S356 = taakit_logarithm_0(_S355 * strict_0, chance_0);
    half _S357 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half _S358 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half _S359 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half _S360 = saturate(0.5h + 16.0h * ((&_S292->stored_0)->level_0 - _S292->level_1));
    half _S361 = (&_S292->stored_0)->pace_0;
    half _S362 = taakit_paceOf_0(_S292);
    half _S363 = taakit_logarithm_0(abs(_S361 - _S362), 0.00200080871582031h);
    thread array<half, int(23)> _S364;
    _S364[int(0)] = _S341;
    _S364[int(1)] = _S298;
    _S364[int(2)] = _S342;
    _S364[int(3)] = _S343;
    _S364[int(4)] = _S344;
    _S364[int(5)] = _S345;
    _S364[int(6)] = _S346;
    _S364[int(7)] = contrast_0;
    _S364[int(8)] = _S347;
    _S364[int(9)] = _S348;
    _S364[int(10)] = _S349;
    _S364[int(11)] = _S350;
    _S364[int(12)] = absence_2;
    _S364[int(13)] = outside_0;
    _S364[int(14)] = _S356;
    _S364[int(15)] = _S357;
    _S364[int(16)] = _S358;
    _S364[int(17)] = _S359;
    _S364[int(18)] = _S360;
    _S364[int(19)] = _S363;
    _S364[int(20)] = _S293->mismatch_0;
    _S364[int(21)] = (&_S291->beside_1)->uncertainty_0;
    _S364[int(22)] = (&_S291->beside_1)->memory_0;
    taakit_Features_0 _S365 = taakit_Features_x24init_0(&_S364);
    return _S365;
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
    half target_0;
    half rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target_1, half rate_1)
{
    thread taakit_Decision_0 _S366;
    (&_S366)->forget_0 = forget_1;
    (&_S366)->sampleWeight_0 = sampleWeight_1;
    (&_S366)->clip_0 = clip_1;
    (&_S366)->follow_0 = follow_1;
    (&_S366)->restore_0 = restore_1;
    (&_S366)->interpolate_0 = interpolate_1;
    (&_S366)->soften_0 = soften_1;
    (&_S366)->target_0 = target_1;
    (&_S366)->rate_0 = rate_1;
    return _S366;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    return taakit_Decision_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h);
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
    return (exp2(6.0h * share_1) - 1.0h) * 0.015869140625h;
}

half taakit_leastClip_0(const taakit_Geometry_0 thread* _S367, half _S368, KernelContext_0 thread* kernelContext_17)
{
    half _S369 = half(kernelContext_17->constants_0->leastClip_0);
    thread taakit_Choice_0 _S370 = taakit_Choice_x24init_0(_S368 > (0.25h + 0.375h * (half(1.0f - 0.5f * kernelContext_17->constants_0->perCycle_0) + saturate(_S367->speed_0 * 320.0h))));
    half _S371 = taakit_Choice_choose_0(&_S370, 1.0h, _S369);
    return _S371;
}

taakit_Blended_0 taakit_blend_0(uint _S372, const taakit_Filters_0 thread* _S373, const taakit_Neighbourhood_0 thread* _S374, const taakit_History_0 thread* _S375, const taakit_Geometry_0 thread* _S376, half _S377, const taakit_Decision_0 thread* _S378, KernelContext_0 thread* kernelContext_18)
{
    half held_0 = clamp(1.0h / max((&_S375->moments_1)->uncertainty_0 * (&_S375->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_18->constants_0->historyLength_0 - 1.0f));
    half kept_0 = 1.0h / (1.0h + held_0 * exp2(21.0h * _S378->forget_0 - 14.0h));
    half fresh_1 = exp2(8.0h * _S378->sampleWeight_0 - 8.0h);
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S372, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S376->distrust_0) * fresh_1 / (weight_0 * _S376->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half(kernelContext_18->constants_0->leastShare_0) * (1.0h - _S376->reach_0));
    half rest_0 = 1.0h - share_2;
    half _S379 = taakit_eased_0(_S378->clip_0);
    half _S380 = taakit_leastClip_0(_S376, _S377, kernelContext_18);
    half clip_2 = max(_S379, _S380);
    half follow_2 = rest_0 * taakit_eased_0(_S378->follow_0);
    half predict_0 = share_2 * min(1.0h - _S378->interpolate_0, weight_1);
    half sharp_0 = share_2 * (2.0h - 2.0h * _S378->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S376->blurX_0, _S376->blurX_0, _S376->blurY_0, _S376->blurY_0);
    half _S381 = -1.5h * rest_0 * _S378->restore_0;
    half _S382 = - follow_2;
    half _S383 = taakit_upscaleOf_0(_S372, kernelContext_18);
    taakit_Real4_0 _S384 = taakit_blurWeights_0(_S373, _S383, _S376);
    half _S385 = - predict_0;
    taakit_Real4_0 _S386 = taakit_predictionWeights_0(_S373, _S376);
    thread taakit_Real4_0 _S387 = _S386;
    taakit_Real4_0 _S388 = taakit_x2A_1(_S385, &_S387);
    thread taakit_Real4_0 _S389 = _S384;
    thread taakit_Real4_0 _S390 = _S388;
    taakit_Real4_0 _S391 = taakit_fma_0(_S382, &_S389, &_S390);
    thread taakit_Real4_0 _S392 = blur_0;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_fma_0(_S381, &_S392, &_S393);
    taakit_Real4_0 _S395 = taakit_x2A_1(rest_0 * half(kernelContext_18->constants_0->dither_0 / 1024.0f), &_S375->color_3);
    half _S396 = - rest_0 * clip_2;
    taakit_Real4_0 _S397 = taakit_overshootOf_0(_S374, _S375);
    thread taakit_Real4_0 _S398 = _S397;
    thread taakit_Real4_0 _S399 = _S395;
    taakit_Real4_0 _S400 = taakit_fma_0(_S396, &_S398, &_S399);
    thread taakit_Real4_0 _S401 = _S400;
    taakit_Real4_0 _S402 = taakit_fma_0(_S394.y_0, &_S375->steps_0[int(1)], &_S401);
    thread taakit_Real4_0 _S403 = _S402;
    taakit_Real4_0 _S404 = taakit_fma_0(_S394.x_0, &_S375->steps_0[int(0)], &_S403);
    thread taakit_Real4_0 _S405 = _S404;
    taakit_Real4_0 _S406 = taakit_fma_0(_S394.w_0, &_S375->steps_0[int(3)], &_S405);
    thread taakit_Real4_0 _S407 = _S406;
    taakit_Real4_0 _S408 = taakit_fma_0(_S394.z_0, &_S375->steps_0[int(2)], &_S407);
    half _S409 = share_2 + follow_2;
    half _S410 = _S409 - sharp_0;
    half _S411 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S412 = _S408;
    taakit_Real4_0 _S413 = taakit_fma_0(_S411, &_S374->toSharp_0, &_S412);
    thread taakit_Real4_0 _S414 = _S413;
    taakit_Real4_0 _S415 = taakit_fma_0(_S410, &_S374->toMean_0, &_S414);
    thread taakit_Real4_0 _S416 = taakit_real4_0((&_S374->centre_1)->x_0 - (&_S375->color_3)->x_0, (&_S374->centre_1)->y_0 - (&_S375->color_3)->y_0, (&_S374->centre_1)->z_0 - (&_S375->color_3)->z_0, (&_S374->centre_1)->w_0 - (&_S375->color_3)->w_0);
    thread taakit_Real4_0 _S417 = _S415;
    taakit_Real4_0 _S418 = taakit_fma_0(_S409, &_S416, &_S417);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S419 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S420 = _S418;
    thread taakit_Real4_0 _S421 = _S419;
    taakit_Real4_0 _S422 = taakit_min_0(&_S420, &_S421);
    thread taakit_Real4_0 _S423 = _S422;
    taakit_Real4_0 _S424 = taakit_x2B_0(&_S375->color_3, &_S423);
    taakit_Real4_0 _S425 = taakit_min_0(&_S374->low_2, &_S375->color_3);
    taakit_Real4_0 _S426 = taakit_max_1(&_S374->high_0, &_S375->color_3);
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S425;
    thread taakit_Real4_0 _S429 = _S426;
    taakit_Real4_0 _S430 = taakit_clamp_0(&_S427, &_S428, &_S429);
    thread taakit_Real4_0 _S431 = _S430;
    taakit_Real4_0 _S432 = taakit_abs_0(&_S431);
    (&blended_0)->color_5 = _S432;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(1.0h + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S375->moments_1)->translucency_0, _S374->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S375->moments_1)->memory_0, _S378->target_0, max(_S378->rate_0, 0.040008544921875h));
    (&(&blended_0)->moments_6)->absence_0 = max(_S377, 0.625h * saturate(_S376->speed_0 * 64.0h - 1.0h));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S433 = float4(float((&history_1->color_3)->x_0), float((&history_1->color_3)->y_0), float((&history_1->color_3)->z_0), float((&history_1->color_3)->w_0));
    bool _S434;
    if(any(_S433 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S434 = true;
    }
    else
    {
        _S434 = any(_S433 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S434;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0) / max(1.0f - mix(float((&history_2->color_3)->w_0), float((&around_2->centre_1)->w_0 + (&around_2->toSharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S435 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S436 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S436;
    }
    float _S437;
    if(unseen_0)
    {
        _S437 = opacity_0;
    }
    else
    {
        _S437 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S435));
    }
    return _S437;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S438, float4 _S439, float _S440, KernelContext_0 thread* kernelContext_19)
{
    float white_1 = kernelContext_19->constants_0->white_0;
    float3 c_4 = _S439.xyz * float3(kernelContext_19->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S438)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S441 = float4(c_5, 1.0f);
    float _S442 = _S439.w;
    bool plain_0;
    if((as_type<uint>((_S442 + _S440))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_6;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S443 = max(1.0f - _S442, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S443 - _S440);
        float share_3 = mix(1.0f, _S443, saturate(64.0f * alpha_0 / _S443));
        if(!_S438)
        {
            float3 _S444 = float3(share_3) ;
            c_5 = _S444 * taakit_expandAny_0(min(c_4 / _S444, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S445 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S446;
        if(alpha_0 < 0.001953125f)
        {
            _S446 = 0.0f;
        }
        else
        {
            _S446 = alpha_0;
        }
        color_6 = float4(_S445, _S446);
    }
    else
    {
        color_6 = _S441;
    }
    return color_6;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S447, float _S448, float _S449, KernelContext_0 thread* kernelContext_20)
{
    bool visible_0 = (max(taakit_largest_2(_S447.xyz), _S447.w)) > 0.000244140625f;
    bool _S450;
    if(_S448 == 0.0f)
    {
        _S450 = visible_0;
    }
    else
    {
        _S450 = false;
    }
    float nearness_2;
    if(_S450)
    {
        nearness_2 = max(_S449, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S448;
    }
    return (nearness_2 - kernelContext_20->constants_0->depthToNearness_0.y) * kernelContext_20->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S451, const taakit_History_0 thread* _S452, const taakit_Geometry_0 thread* _S453, const taakit_Blended_0 thread* _S454, int _S455, KernelContext_0 thread* kernelContext_21)
{
    float3 motion_5 = clamp(float3(_S453->motion_0)msl" R"msl([_S455], length(_S453->motion_0[_S455])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S456 = _S453->keep_0;
    float _S457 = 1.0f - float(_S453->keep_0);
    bool _S458 = taakit_overshoots_0(_S451, _S452, _S455);
    float _S459;
    if(_S458)
    {
        _S459 = float(_S454->clipped_0);
    }
    else
    {
        _S459 = 0.0f;
    }
    float _S460;
    if(_S456 > 0.0h)
    {
        _S460 = float(_S454->forgotten_0);
    }
    else
    {
        _S460 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S457, _S459, _S460), bool3(((kernelContext_21->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S454->share_0))) , bool3(((kernelContext_21->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S461, const taakit_Neighbourhood_0 thread* _S462, const taakit_History_0 thread* _S463, const taakit_Geometry_0 thread* _S464, const taakit_Blended_0 thread* _S465, const taakit_Surface_0 thread* _S466, int _S467, KernelContext_0 thread* kernelContext_22)
{
    float4 _S468 = taakit_roundToHalf_0(float4(float((&_S465->color_5)->x_0), float((&_S465->color_5)->y_0), float((&_S465->color_5)->z_0), float((&_S465->color_5)->w_0)));
    thread float4 color_7 = _S468;
    bool _S469;
    if((_S468.w) > 0.0f)
    {
        _S469 = true;
    }
    else
    {
        _S469 = ((&_S465->moments_6)->translucency_0) > 0.0h;
    }
    if(_S469)
    {
        _S469 = true;
    }
    else
    {
        _S469 = (_S462->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S469)
    {
        float3 brightest_0 = max(float3(float((&_S462->high_0)->x_0), float((&_S462->high_0)->y_0), float((&_S462->high_0)->z_0)), float3(float((&_S463->color_3)->x_0), float((&_S463->color_3)->y_0), float((&_S463->color_3)->z_0)) / float3(max(1.0f - float((&_S463->color_3)->w_0), 0.00100000004749745f)) );
        color_7.w = min(color_7.w, 1.0f);
        color_7.xyz = min(color_7.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_7.w))  * brightest_0, 0.0f)).xyz);
        float _S470 = 1.0f - color_7.w;
        float _S471 = taakit_opacityOf_0(_S462, _S463, _S465, _S467);
        translucency_4 = _S470 * (1.0f - _S471);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = color_7;
    float dither_1 = kernelContext_22->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S472 = taakit_texelOf_1(&_S465->moments_6);
    taakit_Real4_0 _S473 = taakit_real4_1(half(dither_1));
    thread taakit_Real4_0 _S474 = _S472;
    thread taakit_Real4_0 _S475 = _S473;
    taakit_Real4_0 _S476 = taakit_x2B_0(&_S474, &_S475);
    (&resolved_0)->moments_0 = float4(float(_S476.x_0), float(_S476.y_0), float(_S476.z_0), float(_S476.w_0));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S477 = taakit_texelOf_0(_S466);
    (&resolved_0)->surface_0 = float4(float(_S477.x_0), float(_S477.y_0), float(_S477.z_0), float(_S477.w_0));
    float4 _S478 = taakit_expand_0(taakit_has_0(_S461, 32U), color_7, translucency_4, kernelContext_22);
    (&resolved_0)->output_0 = _S478;
    float _S479 = taakit_compositorDepth_0(_S478, taakit_nearnessOf_0(_S464->centreDepth_0[_S467]), taakit_nearnessOf_0(_S464->nearestDepth_0[_S467]), kernelContext_22);
    (&resolved_0)->depth_0 = _S479;
    if(taakit_has_0(_S461, 64U))
    {
        float4 _S480 = taakit_debugColor_0(_S462, _S463, _S464, _S465, _S467, kernelContext_22);
        (&resolved_0)->output_0 = _S480;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S481, texture2d<float, access::sample> _S482, texture2d<float, access::sample> _S483, texture2d<float, access::sample> _S484, texture2d<float, access::sample> _S485, texture2d<float, access::sample> _S486, packed_float4 device* _S487, sampler _S488, const taakit_FetchedSamples_0 thread* _S489, const array<taakit_Footprint_0, int(1)> thread* _S490, array<taakit_Resolved_0, int(1)> thread* _S491, KernelContext_0 thread* kernelContext_23)
{
    taakit_Filters_0 _S492 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_4;
    taakit_History_0 _S493 = taakit_reproject_0(_S481, _S482, _S483, _S484, _S485, _S486, _S487, _S488, _S489, _S490, &geometry_4, kernelContext_23);
    taakit_SampledColors_0 _S494 = taakit_sampledColors_0(_S489, _S490);
    half x_5 = _S494.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S494.offsetX_0, _S494.offsetY_0, _S492.meanWidth_0 + _S492.meanGrowth_0 * (x_5 * x_5), _S492.meanWidth_0 + _S492.meanGrowth_0 * (_S494.offsetY_0 * _S494.offsetY_0));
    half _S495 = abs(_S494.offsetX_0);
    half _S496 = abs(_S494.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S494.offsetX_0, _S494.offsetY_0, (_S492.sharpSlope_0 + _S492.sharpCurve_0 * _S495) * _S495, (_S492.sharpSlope_0 + _S492.sharpCurve_0 * _S496) * _S496);
    thread taakit_Real4_0 _S497 = _S494.colors_0[int(4)];
    taakit_Real4_0 _S498 = taakit_withEmptiness_0(&_S497);
    half centreAlpha_0 = abs(_S494.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(0.0h);
    half _S499 = 1.0h - centreAlpha_0;
    thread taakit_Real4_0 _S500 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S501 = taakit_withEmptiness_0(&_S500);
    taakit_Real4_0 _S502 = taakit_real4_0(_S501.x_0 - _S498.x_0, _S501.y_0 - _S498.y_0, _S501.z_0 - _S498.z_0, _S501.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S503 = _S502;
    thread taakit_Real4_0 _S504 = toMean_2;
    taakit_Real4_0 _S505 = taakit_fma_0(wide_0.z_0, &_S503, &_S504);
    thread taakit_Real4_0 _S506 = _S502;
    thread taakit_Real4_0 _S507 = toMean_2;
    taakit_Real4_0 _S508 = taakit_fma_0(narrow_0.z_0, &_S506, &_S507);
    thread taakit_Real4_0 _S509 = _S494.colors_0[int(4)];
    thread taakit_Real4_0 _S510 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S511 = taakit_least_0(&_S509, &_S510);
    thread taakit_Real4_0 _S512 = _S494.colors_0[int(4)];
    thread taakit_Real4_0 _S513 = _S494.colors_0[int(1)];
    taakit_Real4_0 _S514 = taakit_most_0(&_S512, &_S513);
    half _S515 = abs(_S494.colors_0[int(1)].w_0);
    half _S516 = min(centreAlpha_0, _S515);
    half _S517 = fma(narrow_0.z_0, centreAlpha_0 - _S515, _S499);
    thread taakit_Real4_0 _S518 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S519 = taakit_withEmptiness_0(&_S518);
    taakit_Real4_0 _S520 = taakit_real4_0(_S519.x_0 - _S498.x_0, _S519.y_0 - _S498.y_0, _S519.z_0 - _S498.z_0, _S519.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S521 = _S520;
    thread taakit_Real4_0 _S522 = _S505;
    taakit_Real4_0 _S523 = taakit_fma_0(wide_0.x_0, &_S521, &_S522);
    thread taakit_Real4_0 _S524 = _S520;
    thread taakit_Real4_0 _S525 = _S508;
    taakit_Real4_0 _S526 = taakit_fma_0(narrow_0.x_0, &_S524, &_S525);
    thread taakit_Real4_0 _S527 = _S511;
    thread taakit_Real4_0 _S528 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S529 = taakit_least_0(&_S527, &_S528);
    thread taakit_Real4_0 _S530 = _S514;
    thread taakit_Real4_0 _S531 = _S494.colors_0[int(3)];
    taakit_Real4_0 _S532 = taakit_most_0(&_S530, &_S531);
    half _S533 = abs(_S494.colors_0[int(3)].w_0);
    half _S534 = min(_S516, _S533);
    half _S535 = fma(narrow_0.x_0, centreAlpha_0 - _S533, _S517);
    thread taakit_Real4_0 _S536 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S537 = taakit_withEmptiness_0(&_S536);
    taakit_Real4_0 _S538 = taakit_real4_0(_S537.x_0 - _S498.x_0, _S537.y_0 - _S498.y_0, _S537.z_0 - _S498.z_0, _S537.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S539 = _S538;
    thread taakit_Real4_0 _S540 = _S523;
    taakit_Real4_0 _S541 = taakit_fma_0(wide_0.y_0, &_S539, &_S540);
    thread taakit_Real4_0 _S542 = _S538;
    thread taakit_Real4_0 _S543 = _S526;
    taakit_Real4_0 _S544 = taakit_fma_0(narrow_0.y_0, &_S542, &_S543);
    thread taakit_Real4_0 _S545 = _S529;
    thread taakit_Real4_0 _S546 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S547 = taakit_least_0(&_S545, &_S546);
    thread taakit_Real4_0 _S548 = _S532;
    thread taakit_Real4_0 _S549 = _S494.colors_0[int(5)];
    taakit_Real4_0 _S550 = taakit_most_0(&_S548, &_S549);
    half _S551 = abs(_S494.colors_0[int(5)].w_0);
    half _S552 = min(_S534, _S551);
    half _S553 = fma(narrow_0.y_0, centreAlpha_0 - _S551, _S535);
    thread taakit_Real4_0 _S554 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S555 = taakit_withEmptiness_0(&_S554);
    taakit_Real4_0 _S556 = taakit_real4_0(_S555.x_0 - _S498.x_0, _S555.y_0 - _S498.y_0, _S555.z_0 - _S498.z_0, _S555.w_0 - _S498.w_0);
    thread taakit_Real4_0 _S557 = _S556;
    thread taakit_Real4_0 _S558 = _S541;
    taakit_Real4_0 _S559 = taakit_fma_0(wide_0.w_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S556;
    thread taakit_Real4_0 _S561 = _S544;
    taakit_Real4_0 _S562 = taakit_fma_0(narrow_0.w_0, &_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S547;
    thread taakit_Real4_0 _S564 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S565 = taakit_least_0(&_S563, &_S564);
    thread taakit_Real4_0 _S566 = _S550;
    thread taakit_Real4_0 _S567 = _S494.colors_0[int(7)];
    taakit_Real4_0 _S568 = taakit_most_0(&_S566, &_S567);
    half _S569 = abs(_S494.colors_0[int(7)].w_0);
    half lowAlpha_2 = min(_S552, _S569);
    half translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S569, _S553);
    taakit_Real4_0 _S570 = taakit_real4_0(_S565.x_0, _S565.y_0, _S565.z_0, saturate(- _S568.w_0));
    taakit_Real4_0 _S571 = taakit_real4_0(_S568.x_0, _S568.y_0, _S568.z_0, saturate(- _S565.w_0));
    thread taakit_Real4_0 _S572 = _S498;
    thread taakit_Real4_0 _S573 = _S562;
    thread taakit_Real4_0 _S574 = _S559;
    thread taakit_Real4_0 _S575 = _S570;
    thread taakit_Real4_0 _S576 = _S571;
    taakit_Neighbourhood_0 _S577 = taakit_Neighbourhood_x24init_0(&_S572, &_S573, &_S574, &_S575, &_S576, translucency_5, lowAlpha_2, _S568.w_0);
    thread taakit_Neighbourhood_0 _S578 = _S577;
    thread taakit_Geometry_0 _S579 = geometry_4;
    taakit_Surface_0 _S580 = taakit_updateSurface_0(&_S578, &_S579, kernelContext_23);
    thread taakit_Filters_0 _S581 = _S492;
    thread taakit_Neighbourhood_0 _S582 = _S577;
    thread taakit_History_0 _S583 = _S493;
    thread taakit_Geometry_0 _S584 = geometry_4;
    thread taakit_Surface_0 _S585 = _S580;
    taakit_Features_0 _S586 = taakit_describe_0(_S481, &_S581, &_S582, &_S583, &_S584, &_S585, kernelContext_23);
    thread taakit_Features_0 _S587 = _S586;
    taakit_Decision_0 _S588 = taakit_FastNetwork_decide_0(&_S587);
    thread taakit_Filters_0 _S589 = _S492;
    thread taakit_Neighbourhood_0 _S590 = _S577;
    thread taakit_History_0 _S591 = _S493;
    thread taakit_Geometry_0 _S592 = geometry_4;
    thread taakit_Decision_0 _S593 = _S588;
    taakit_Blended_0 _S594 = taakit_blend_0(_S481, &_S589, &_S590, &_S591, &_S592, _S586.values_0[int(12)], &_S593, kernelContext_23);
    thread taakit_Neighbourhood_0 _S595 = _S577;
    thread taakit_History_0 _S596 = _S493;
    thread taakit_Geometry_0 _S597 = geometry_4;
    thread taakit_Blended_0 _S598 = _S594;
    thread taakit_Surface_0 _S599 = _S580;
    taakit_Resolved_0 _S600 = taakit_finish_0(_S481, &_S595, &_S596, &_S597, &_S598, &_S599, int(0), kernelContext_23);
    (*_S491)[int(0)] = _S600;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_24)
{
    taakit_resolve_0(features_2, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historyMoments_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_24);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_1)
{
    thread taakit_Footprint_0 _S601;
    (&_S601)->screen_0 = screen_1;
    (&_S601)->size_0 = size_2;
    (&_S601)->centre_0 = centre_3;
    (&_S601)->offset_0 = offset_1;
    return _S601;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S602 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S603 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S602.x, _S603.x);
    thread taakit_Mapped_0 mapped_1;
    float _S604;
    if((beyond_1.x) < 0.0f)
    {
        _S604 = _S602.z;
    }
    else
    {
        _S604 = _S602.w;
    }
    float _S605;
    if((beyond_1.y) < 0.0f)
    {
        _S605 = _S603.z;
    }
    else
    {
        _S605 = _S603.w;
    }
    float2 _S606 = float2(_S604, _S605);
    (&mapped_1)->slope_0 = _S606;
    (&mapped_1)->position_5 = float2(_S602.y, _S603.y) + beyond_1 * _S606;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1, int2 first_1)
{
    thread taakit_FetchedSamples_0 _S607;
    (&_S607)->texels_0 = *texels_1;
    (&_S607)->first_0 = first_1;
    return _S607;
}

taakit_Footprint_0 taakit_locate_0(uint _S608, packed_float4 device* _S609, int2 _S610, KernelContext_0 thread* kernelContext_25)
{
    float2 _S611 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S610) + _S611, float2(1.0f) , _S610 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S608, 3U))
    {
        return footprint_0;
    }
    float2 _S612 = kernelContext_25->constants_0->jitter_0;
    float2 _S613 = (&footprint_0)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelContext_25->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S608, 2U))
    {
        taakit_Mapped_0 _S614 = taakit_mapThrough_1(_S609, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S614.position_5;
        (&footprint_0)->size_0 = _S614.slope_0;
        position_8 = taakit_mapThrough_1(_S609, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S614.position_5 + _S612).position_5;
    }
    else
    {
        position_8 = _S613;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S611;
    return footprint_0;
}

float4 taakit_compressBits_0(bool _S615, uint4 _S616, KernelContext_0 thread* kernelContext_26)
{
    float white_2 = kernelContext_26->constants_0->white_0;
    uint3 _S617 = _S616.xyz;
    float3 color_8 = (as_type<float3>((_S617)));
    float3 _S618 = float3(kernelContext_26->constants_0->workingScale_0) ;
    float3 _S619 = _S618 * color_8;
    float3 _S620;
    if(_S615)
    {
        _S620 = float3(white_2) ;
    }
    else
    {
        _S620 = float3(white_2)  + color_8;
    }
    float4 _S621 = float4(_S619 / _S620, 1.0f);
    uint _S622 = taakit_largest_0(_S617);
    float alpha_1;
    if(_S615)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S623;
    if(_S622 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S623 = true;
    }
    else
    {
        _S623 = (_S616.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S623)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S616.x, 65504.0f), taakit_sanitizeBits_0(_S616.y, 65504.0f), taakit_sanitizeBits_0(_S616.z, 65504.0f)) / float3(white_2) ;
        uint _S624 = _S616.w;
        if((_S624 & 2147483647U) > 21)msl" R"msl(39095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S624, 1.0f);
        }
        if(_S615)
        {
            _S620 = c_7;
        }
        else
        {
            _S620 = taakit_compressAny_0(c_7);
        }
        float3 _S625 = min(_S618 * _S620, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S625, alpha_1);
    }
    else
    {
        compressed_0 = _S621;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S626, KernelContext_0 thread* kernelContext_27)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S626))) * kernelContext_27->constants_0->depthToNearness_0.x + kernelContext_27->constants_0->depthToNearness_0.y)));
    uint _S627;
    if(((_S626 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S627 = 0U;
    }
    else
    {
        _S627 = nearness_3;
    }
    return _S627;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S628, int2 _S629, uint4 _S630, uint _S631, KernelContext_0 thread* kernelContext_28)
{
    thread taakit_Texel_0 made_0;
    float4 _S632 = taakit_compressBits_0(taakit_has_0(_S628, 32U), _S630, kernelContext_28);
    (&made_0)->color_0 = half4(_S632);
    uint _S633 = taakit_depthToNearnessBits_0(_S631, kernelContext_28);
    (&made_0)->depthKey_0 = (_S633 & 4294966272U) | uint(_S629.x + int(32) * _S629.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S634, texture2d<float, access::sample> _S635, texture2d<float, access::sample> _S636, sampler _S637, int2 _S638, KernelContext_0 thread* kernelContext_29)
{
    int2 _S639 = taakit_clampToInput_0(_S638, kernelContext_29);
    float2 _S640 = float2(_S639 + kernelContext_29->constants_0->depthOrigin_0);
    float2 low_5 = _S640 * kernelContext_29->constants_0->depthTexel_0;
    float2 high_3 = (_S640 + float2(1.0f) ) * kernelContext_29->constants_0->depthTexel_0;
    float4 _S641 = ((_S636).gather((_S637), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_25 = (as_type<uint4>((_S641)));
    float4 _S642 = ((_S636).gather((_S637), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_11 = (as_type<uint4>((_S642)));
    float4 _S643 = ((_S636).gather((_S637), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S643)));
    float4 _S644 = ((_S636).gather((_S637), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S644)));
    uint3 _S645 = uint3(a_25.w, a_25.z, b_11.z);
    uint _S646 = a_25.x;
    uint _S647 = a_25.y;
    uint _S648 = d_0.z;
    uint3 _S649 = uint3(_S646, _S647, _S648);
    uint3 _S650 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S651 = { half4(0.0h) , 0U };
    int2 _S652 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S653;
    _S653[int(0)] = _S651;
    _S653[int(1)] = _S651;
    _S653[int(2)] = _S651;
    _S653[int(3)] = _S651;
    _S653[int(4)] = _S651;
    _S653[int(5)] = _S651;
    _S653[int(6)] = _S651;
    _S653[int(7)] = _S651;
    _S653[int(8)] = _S651;
    taakit_FetchedSamples_0 _S654 = taakit_FetchedSamples_x24init_0(&_S653, _S652);
    thread taakit_FetchedSamples_0 samples_5 = _S654;
    int2 _S655 = _S638 - int2(int(1)) ;
    int2 _S656 = taakit_clampToInput_0(_S655, kernelContext_29);
    (&samples_5)->first_0 = _S656;
    int _S657 = _S639.y;
    uint3 row_0;
    if((_S656.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S658 = _S656 - (&samples_5)->first_0;
    int2 _S659 = kernelContext_29->constants_0->colorOrigin_0;
    int3 _S660 = int3(_S656 + kernelContext_29->constants_0->colorOrigin_0, int(0));
    uint4 _S661 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S660)).xy), uint(((_S660)).z))))));
    int _S662 = _S639.x;
    uint _S663;
    if((_S656.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(0)];
    }
    taakit_Texel_0 _S664 = taakit_makeTexel_0(_S634, _S658, _S661, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(0)] = _S664;
    int2 _S665 = taakit_clampToInput_0(_S655 + int2(int(1), int(0)), kernelContext_29);
    if((_S665.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S666 = _S665 - (&samples_5)->first_0;
    int3 _S667 = int3(_S665 + _S659, int(0));
    uint4 _S668 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S667)).xy), uint(((_S667)).z))))));
    if((_S665.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(1)];
    }
    taakit_Texel_0 _S669 = taakit_makeTexel_0(_S634, _S666, _S668, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(1)] = _S669;
    int2 _S670 = taakit_clampToInput_0(_S655 + int2(int(2), int(0)), kernelContext_29);
    if((_S670.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S645;
    }
    int2 _S671 = _S670 - (&samples_5)->first_0;
    int3 _S672 = int3(_S670 + _S659, int(0));
    uint4 _S673 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S672)).xy), uint(((_S672)).z))))));
    if((_S670.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(2)];
    }
    taakit_Texel_0 _S674 = taakit_makeTexel_0(_S634, _S671, _S673, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(2)] = _S674;
    int2 _S675 = taakit_clampToInput_0(_S655 + int2(int(0), int(1)), kernelContext_29);
    int2 _S676 = _S675 - (&samples_5)->first_0;
    int3 _S677 = int3(_S675 + _S659, int(0));
    uint4 _S678 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S677)).xy), uint(((_S677)).z))))));
    if((_S675.x) == _S662)
    {
        _S663 = _S647;
    }
    else
    {
        _S663 = _S646;
    }
    taakit_Texel_0 _S679 = taakit_makeTexel_0(_S634, _S676, _S678, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(3)] = _S679;
    int2 _S680 = taakit_clampToInput_0(_S655 + int2(int(1), int(1)), kernelContext_29);
    int3 _S681 = int3(_S680 + _S659, int(0));
    taakit_Texel_0 _S682 = taakit_makeTexel_0(_S634, _S680 - (&samples_5)->first_0, (as_type<uint4>((((_S635).read(vec<uint,2>(((_S681)).xy), uint(((_S681)).z)))))), _S647, kernelContext_29);
    (&samples_5)->texels_0[int(4)] = _S682;
    int2 _S683 = taakit_clampToInput_0(_S655 + int2(int(2), int(1)), kernelContext_29);
    int2 _S684 = _S683 - (&samples_5)->first_0;
    int3 _S685 = int3(_S683 + _S659, int(0));
    uint4 _S686 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S685)).xy), uint(((_S685)).z))))));
    if((_S683.x) == _S662)
    {
        _S663 = _S647;
    }
    else
    {
        _S663 = _S648;
    }
    taakit_Texel_0 _S687 = taakit_makeTexel_0(_S634, _S684, _S686, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(5)] = _S687;
    int2 _S688 = taakit_clampToInput_0(_S655 + int2(int(0), int(2)), kernelContext_29);
    if((_S688.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S689 = _S688 - (&samples_5)->first_0;
    int3 _S690 = int3(_S688 + _S659, int(0));
    uint4 _S691 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S690)).xy), uint(((_S690)).z))))));
    if((_S688.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(0)];
    }
    taakit_Texel_0 _S692 = taakit_makeTexel_0(_S634, _S689, _S691, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(6)] = _S692;
    int2 _S693 = taakit_clampToInput_0(_S655 + int2(int(1), int(2)), kernelContext_29);
    if((_S693.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S694 = _S693 - (&samples_5)->first_0;
    int3 _S695 = int3(_S693 + _S659, int(0));
    uint4 _S696 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S695)).xy), uint(((_S695)).z))))));
    if((_S693.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(1)];
    }
    taakit_Texel_0 _S697 = taakit_makeTexel_0(_S634, _S694, _S696, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(7)] = _S697;
    int2 _S698 = taakit_clampToInput_0(_S655 + int2(int(2), int(2)), kernelContext_29);
    if((_S698.y) == _S657)
    {
        row_0 = _S649;
    }
    else
    {
        row_0 = _S650;
    }
    int2 _S699 = _S698 - (&samples_5)->first_0;
    int3 _S700 = int3(_S698 + _S659, int(0));
    uint4 _S701 = (as_type<uint4>((((_S635).read(vec<uint,2>(((_S700)).xy), uint(((_S700)).z))))));
    if((_S698.x) == _S662)
    {
        _S663 = row_0[int(1)];
    }
    else
    {
        _S663 = row_0[int(2)];
    }
    taakit_Texel_0 _S702 = taakit_makeTexel_0(_S634, _S699, _S701, _S663, kernelContext_29);
    (&samples_5)->texels_0[int(8)] = _S702;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_9, KernelContext_0 thread* kernelContext_30)
{
    taakit_Footprint_0 _S703 = taakit_locate_0(features_2, kernelContext_30->rateMap_0, int2(position_9) - kernelContext_30->constants_0->outputOrigin_0, kernelContext_30);
    taakit_FetchedSamples_0 _S704 = taakit_fetchSamples_0(features_2, kernelContext_30->color_2, kernelContext_30->depth_1, kernelContext_30->nearestSampler_0, _S703.centre_0, kernelContext_30);
    thread taakit_FetchedSamples_0 _S705 = _S704;
    thread array<taakit_Footprint_0, int(1)> _S706;
    _S706[int(0)] = _S703;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S705, &_S706, &resolved_2, kernelContext_30);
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
    thread TargetsWithDepth_0 _S707;
    (&_S707)->output_1 = output_2;
    (&_S707)->color_9 = color_10;
    (&_S707)->moments_8 = moments_9;
    (&_S707)->depth_2 = depth_3;
    return _S707;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_10 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->color_2 = color_11;
    (&kernelContext_31)->depth_1 = depth_4;
    (&kernelContext_31)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S708 = resolveFragment_0(position_10.xy, &kernelContext_31);
    return TargetsWithDepth_x24init_0(_S708.output_0, _S708.color_1, _S708.moments_0, _S708.depth_0);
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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

uint taakit_nearestDepth_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
    uint _S7 = max(_S5.depthKey_0, _S6.depthKey_0);
    taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
    uint _S9 = max(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
    uint _S11 = max(_S9, _S10.depthKey_0);
    taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
    uint _S13 = max(_S11, _S12.depthKey_0);
    taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint _S15 = max(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S16 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
    uint _S17 = max(_S15, _S16.depthKey_0);
    taakit_Texel_0 _S18 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
    uint _S19 = max(_S17, _S18.depthKey_0);
    taakit_Texel_0 _S20 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
    uint _S21 = max(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S22 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
    uint _S23 = max(_S21, _S22.depthKey_0);
    uint _S24;
    if(_S23 <= (_S5.depthKey_0 + 8192U))
    {
        _S24 = _S5.depthKey_0;
    }
    else
    {
        _S24 = _S23;
    }
    return _S24;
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
    thread taakit_SampledColors_0 _S25;
    (&_S25)->colors_0 = *colors_1;
    (&_S25)->offsetX_0 = offsetX_1;
    (&_S25)->offsetY_0 = offsetY_1;
    return _S25;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S26 = half2(0.0h) ;
    taakit_Real4_0 _S27 = { _S26, _S26, _S26, _S26 };
    thread array<taakit_Real4_0, int(9)> _S28;
    _S28[int(0)] = _S27;
    _S28[int(1)] = _S27;
    _S28[int(2)] = _S27;
    _S28[int(3)] = _S27;
    _S28[int(4)] = _S27;
    _S28[int(5)] = _S27;
    _S28[int(6)] = _S27;
    _S28[int(7)] = _S27;
    _S28[int(8)] = _S27;
    taakit_SampledColors_0 _S29 = taakit_SampledColors_x24init_0(&_S28, _S26, _S26);
    thread taakit_SampledColors_0 sampled_0 = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S38;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S39 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S39.x_0;
    (&sampled_0)->offsetY_0 = _S39.y_0;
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
    thread taakit_Filters_0 _S40;
    (&_S40)->meanWidth_0 = meanWidth_1;
    (&_S40)->meanGrowth_0 = meanGrowth_1;
    (&_S40)->sharpSlope_0 = sharpSlope_1;
    (&_S40)->sharpCurve_0 = sharpCurve_1;
    (&_S40)->curvature_0 = curvature_1;
    (&_S40)->blurWidth_0 = blurWidth_1;
    (&_S40)->blurGrowth_0 = blurGrowth_1;
    return _S40;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    half2 _S41 = half2(0.0h) ;
    return taakit_Filters_x24init_0(_S41, _S41, _S41, _S41, _S41, _S41, _S41);
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 pace_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_0;
    half2 level_1;
    half2 reach_0;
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
    half2 memory_0;
    half2 absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 pace_1, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S42;
    (&_S42)->level_0 = level_2;
    (&_S42)->pace_0 = pace_1;
    (&_S42)->checkpoint_0 = checkpoint_1;
    (&_S42)->mismatch_0 = mismatch_1;
    return _S42;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_1, half2 level_3, half2 reach_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S43;
    (&_S43)->offsetX_2 = offsetX_3;
    (&_S43)->offsetY_2 = offsetY_3;
    (&_S43)->blurX_0 = blurX_1;
    (&_S43)->blurY_0 = blurY_1;
    (&_S43)->speed_0 = speed_1;
    (&_S43)->level_1 = level_3;
    (&_S43)->reach_0 = reach_1;
    (&_S43)->keep_0 = keep_1;
    (&_S43)->distrust_0 = distrust_1;
    (&_S43)->stored_0 = *stored_1;
    (&_S43)->motion_0 = *motion_1;
    (&_S43)->position_0 = *position_1;
    (&_S43)->centreDepth_0 = *centreDepth_1;
    (&_S43)->nearestDepth_0 = *nearestDepth_1;
    return _S43;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_0;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_1)
{
    thread taakit_Fetched_0 _S44;
    (&_S44)->colors_2 = *colors_3;
    (&_S44)->moments_2 = moments_3;
    (&_S44)->beside_2 = beside_3;
    (&_S44)->surface_1 = surface_2;
    (&_S44)->place_0 = place_1;
    (&_S44)->measures_0 = measures_1;
    (&_S44)->motion_2 = motion_3;
    (&_S44)->position_2 = position_3;
    (&_S44)->nearest_0 = nearest_1;
    return _S44;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S45, float _S46, KernelContext_0 thread* kernelContext_4)
{
    float _S47;
    if(_S46 == 0.0f)
    {
        _S47 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S45, 1.0f));
    }
    else
    {
        _S47 = _S46;
    }
    return float4(_S45, _S47, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S48, float _S49, KernelContext_0 thread* kernelContext_5)
{
    float4 _S50 = taakit_pointAt_0(_S48, _S49, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S50);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S50), dot(kernelContext_5->constants_0->motionY_0, _S50)) - _S48 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S51, texture2d<float, access::sample> _S52, float2 _S53, int2 _S54, uint _S55, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S55);
    float2 _S56 = taakit_cameraMotion_0(_S53, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S51, 4U))
    {
        return _S56;
    }
    int3 _S57 = int3(_S54 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S55), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S52).read(vec<uint,2>(((_S57)).xy), uint(((_S57)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S51, 8U))
    {
        return written_0;
    }
    uint _S58 = bits_0.x;
    bool sentinel_0;
    if((_S58 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S58))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S56, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S56 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S59;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S59 = float2(1.0e+06f) ;
    }
    else
    {
        _S59 = motion_4;
    }
    return _S59;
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
    float4 _S60 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S61 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S60.x, _S61.x);
    thread taakit_Mapped_0 mapped_0;
    float _S62;
    if((beyond_0.x) < 0.0f)
    {
        _S62 = _S60.z;
    }
   )msl" R"msl( else
    {
        _S62 = _S60.w;
    }
    float _S63;
    if((beyond_0.y) < 0.0f)
    {
        _S63 = _S61.z;
    }
    else
    {
        _S63 = _S61.w;
    }
    float2 _S64 = float2(_S62, _S63);
    (&mapped_0)->slope_0 = _S64;
    (&mapped_0)->position_5 = float2(_S60.y, _S61.y) + beyond_0 * _S64;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S65, packed_float4 device* _S66, const taakit_Footprint_0 thread* _S67, float2 _S68, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S67->screen_0 + _S68;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S65, 2U))
    {
        taakit_Mapped_0 _S69 = taakit_mapThrough_0(_S66, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S69.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S67->size_0;
        (&source_0)->position_4 = _S69.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S70, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S70, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S71, texture2d<float, access::sample> _S72, texture2d<float, access::sample> _S73, texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, packed_float4 device* _S76, sampler _S77, float2 _S78, array<float4, int(5)> thread* _S79, KernelContext_0 thread* kernelContext_9)
{
    float2 _S80 = float2(1.0f) ;
    float2 before_0 = max(_S78 - _S80, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S78 + _S80, kernelContext_9->constants_0->lastHistory_0);
    float _S81 = _S78.y;
    float2 _S82 = float2(before_0.x, _S81);
    float2 _S83 = float2(after_0.x, _S81);
    float _S84 = _S78.x;
    float2 _S85 = float2(_S84, before_0.y);
    float2 _S86 = float2(_S84, after_0.y);
    float2 _S87 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S88 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S73).sample((_S77), (_S78 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S89 = max(uint4(int4(int(0)) ), bits_3);
    (*_S79)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S73).sample((_S77), (_S82 * _S87 + _S88), level((0.0f)))))));
    uint4 _S90 = max(_S89, bits_4);
    (*_S79)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S73).sample((_S77), (_S83 * _S87 + _S88), level((0.0f)))))));
    uint4 _S91 = max(_S90, bits_5);
    (*_S79)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S73).sample((_S77), (_S85 * _S87 + _S88), level((0.0f)))))));
    uint4 _S92 = max(_S91, bits_6);
    (*_S79)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S73).sample((_S77), (_S86 * _S87 + _S88), level((0.0f)))))));
    uint4 most_0 = max(_S92, bits_7);
    (*_S79)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S93, texture2d<float, access::sample> _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, packed_float4 device* _S98, sampler _S99, texture2d<float, access::sample> _S100, float2 _S101, KernelContext_0 thread* kernelContext_10)
{
    return ((_S100).sample((_S99), (_S101 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S102, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S102, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S103;
    if(bits_8 > 2139095040U)
    {
        _S103 = 0U;
    }
    else
    {
        _S103 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S103)));
}

float taakit_levelOf_0(uint _S104, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S104);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S105, texture2d<float, access::sample> _S106, texture2d<float, access::sample> _S107, texture2d<float, access::sample> _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, packed_float4 device* _S111, sampler _S112, const taakit_Footprint_0 thread* _S113, uint _S114, int2 _S115, KernelContext_0 thread* kernelContext_13)
{
    float4 _S116 = float4(0.0f) ;
    float2 _S117 = float2(0.0f) ;
    thread array<float4, int(5)> _S118;
    _S118[int(0)] = _S116;
    _S118[int(1)] = _S116;
    _S118[int(2)] = _S116;
    _S118[int(3)] = _S116;
    _S118[int(4)] = _S116;
    taakit_Fetched_0 _S119 = taakit_Fetched_x24init_0(&_S118, _S116, _S116, _S116, _S116, _S116, _S117, _S117, 0U);
    thread taakit_Fetched_0 fetched_0 = _S119;
    (&fetched_0)->nearest_0 = _S114;
    float2 _S120 = taakit_findMotion_0(_S105, _S106, _S113->screen_0, _S115, _S114, kernelContext_13);
    float2 _S121 = taakit_tame_0(_S120);
    (&fetched_0)->motion_2 = _S121;
    taakit_Source_0 _S122 = taakit_locateInHistory_0(_S105, _S111, _S113, _S121, kernelContext_13);
    float2 _S123 = taakit_clampToHistory_0(_S122.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S123;
    bool _S124 = taakit_fetchColors_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S123, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S125 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S109, _S123, kernelContext_13);
    (&fetched_0)->moments_2 = _S125;
    float2 _S126 = taakit_clampToHistory_0(_S123 + kernelContext_13->constants_0->beside_0, kernelContext_13);
    float4 _S127 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S109, _S126, kernelContext_13);
    (&fetched_0)->beside_2 = _S127;
    float4 _S128 = taakit_tap_0(_S106, _S107, _S108, _S109, _S110, _S111, _S112, _S110, _S123, kernelContext_13);
    (&fetched_0)->surface_1 = _S128;
    float keep_2;
    if((_S122.inside_0) & _S124)
    {
        keep_2 = _S122.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S105, 16U))
    {
        int2 _S129 = taakit_clampToInput_0(_S113->centre_0, kernelContext_13);
        int3 _S130 = int3(_S129 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S107).read(vec<uint,2>(((_S130)).xy), uint(((_S130)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S105, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S113->offset_0 * scale_0, _S123 - floor(_S123));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S113->size_0);
    float _S131 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S132 = taakit_levelOf_0(_S114, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S131, _S132, keep_2, 0.0f);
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

bool2 taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_0)
{
    return ((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) );
}

half2 taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_1)
{
    return saturate(geometry_1->speed_0 + half2(0.2509765625h) );
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_2)
{
    bool2 _S133 = taakit_hasReceded_0(geometry_2);
    half2 _S134 = (&geometry_2->stored_0)->pace_0;
    half2 _S135 = taakit_paceOf_0(geometry_2);
    return _S133 && ((abs(_S134 - _S135)) > (half2(0.15625h) ));
}

struct taakit_Choice_0
{
    uint bits_9;
};

taakit_Choice_0 taakit_Choice_x24init_0(bool2 chosen_0)
{
    thread taakit_Choice_0 _S136;
    int _S137;
    if(chosen_0[int(0)])
    {
        _S137 = int(65535);
    }
    else
    {
        _S137 = int(0);
    }
    uint _S138 = uint(_S137);
    uint _S139;
    if(chosen_0[int(1)])
    {
        _S139 = 4294901760U;
    }
    else
    {
        _S139 = 0U;
    }
    uint _S140 = _S138 | _S139;
    (&_S136)->bits_9 = _S140;
    return _S136;
}

half2 taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S141 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S141 & 65535U)), as_type<half>(ushort((_S141 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S142 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S142, c_0 > (float3(0.8888888955116272f) ))) / (_S142 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S143 = float3(1.0f) ;
    float3 _S144 = float3(9.0f) ;
    return low_1 / (_S143 + low_1) + select(float3(0.0f) , log((_S143 + c_1) / _S144) / _S144, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S145, float4 _S146, KernelContext_0 thread* kernelContext_15)
{
    float3 _S147 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S146.xyz * _S147 / float3(max(1.0f - _S146.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S145)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S147 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S148, array<taakit_Real4_0, int(5)> thread* _S149, KernelContext_0 thread* kernelContext_16)
{
    bool _S150 = taakit_has_0(_S148, 32U);
    float3 _S151 = taakit_exposureGain_0(_S150, float4(float((*_S149)[int(0)].x_0[int(0)]), float((*_S149)[int(0)].y_0[int(0)]), float((*_S149)[int(0)].z_0[int(0)]), float((*_S149)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S152 = float3(65504.0f) ;
    float4 _S153 = float4(min(_S151, _S152), 1.0f);
    gains_0[int(0)] = _S153;
    float3 _S154 = taakit_exposureGain_0(_S150, float4(float((*_S149)[int(0)].x_0[int(1)]), float((*_S149)[int(0)].y_0[int(1)]), float((*_S149)[int(0)].z_0[int(1)]), float((*_S149)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S155 = float4(min(_S154, _S152), 1.0f);
    gains_0[int(1)] = _S155;
    half4 a_2 = half4(_S153);
    half4 b_2 = half4(_S155);
    taakit_Real4_0 _S156 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S157 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S158 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(0)])->x_0, _S156.y_0 * (&(*_S149)[int(0)])->y_0, _S156.z_0 * (&(*_S149)[int(0)])->z_0, (&(*_S149)[int(0)])->w_0);
    thread taakit_Real4_0 _S159 = _S157;
    taakit_Real4_0 _S160 = taakit_min_0(&_S158, &_S159);
    (*_S149)[int(0)] = _S160;
    thread taakit_Real4_0 _S161 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(1)])->x_0, _S156.y_0 * (&(*_S149)[int(1)])->y_0, _S156.z_0 * (&(*_S149)[int(1)])->z_0, (&(*_S149)[int(1)])->w_0);
    thread taakit_Real4_0 _S162 = _S157;
    taakit_Real4_0 _S163 = taakit_min_0(&_S161, &_S162);
    (*_S149)[int(1)] = _S163;
    thread taakit_Real4_0 _S164 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(2)])->x_0, _S156.y_0 * (&(*_S149)[int(2)])->y_0, _S156.z_0 * (&(*_S149)[int(2)])->z_0, (&(*_S149)[int(2)])->w_0);
    thread taakit_Real4_0 _S165 = _S157;
    taakit_Real4_0 _S166 = taakit_min_0(&_S164, &_S165);
    (*_S149)[int(2)] = _S166;
    thread taakit_Real4_0 _S167 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(3)])->x_0, _S156.y_0 * (&(*_S149)[int(3)])->y_0, _S156.z_0 * (&(*_S149)[int(3)])->z_0, (&(*_S149)[int(3)])->w_0);
    thread taakit_Real4_0 _S168 = _S157;
    taakit_Real4_0 _S169 = taakit_min_0(&_S167, &_S168);
    (*_S149)[int(3)] = _S169;
    thread taakit_Real4_0 _S170 = taakit_real4_0(_S156.x_0 * (&(*_S149)[int(4)])->x_0, _S156.y_0 * (&(*_S149)[int(4)])->y_0, _S156.z_0 * (&(*_S149)[int(4)])->z_0, (&(*_S149)[int(4)])->w_0);
    thread taakit_Real4_0 _S171 = _S157;
    taakit_Real4_0 _S172 = taakit_min_0(&_S170, &_S171);
    (*_S149)[int(4)] = _S172;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S173 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S174 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S175 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S176 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S173, _S174, _S175, _S176);
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory_1, half2 absence_1)
{
    thread taakit_Moments_0 _S177;
    (&_S177)->uncertainty_0 = uncertainty_1;
    (&_S177)->translucency_0 = translucency_1;
    (&_S177)->memory_0 = memory_1;
    (&_S177)->absence_0 = absence_1;
    return _S177;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 threa)msl" R"msl(d* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S178;
    (&_S178)->color_4 = *color_5;
    (&_S178)->steps_0 = *steps_1;
    (&_S178)->moments_1 = *moments_4;
    (&_S178)->beside_1 = *beside_4;
    return _S178;
}

taakit_History_0 taakit_reproject_0(uint _S179, texture2d<float, access::sample> _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, texture2d<float, access::sample> _S183, texture2d<float, access::sample> _S184, packed_float4 device* _S185, sampler _S186, const TileSamples_0 thread* _S187, const array<taakit_Footprint_0, int(2)> thread* _S188, taakit_Geometry_0 thread* _S189, KernelContext_0 thread* kernelContext_17)
{
    half2 _S190 = half2(0.0h) ;
    float2 _S191 = float2(0.0f) ;
    thread taakit_Surface_0 _S192 = taakit_Surface_x24init_0(_S190, _S190, _S190, _S190);
    thread array<float2, int(2)> _S193;
    _S193[int(0)] = _S191;
    _S193[int(1)] = _S191;
    thread array<float2, int(2)> _S194;
    _S194[int(0)] = _S191;
    _S194[int(1)] = _S191;
    thread array<uint, int(2)> _S195;
    _S195[int(0)] = 0U;
    _S195[int(1)] = 0U;
    thread array<uint, int(2)> _S196;
    _S196[int(0)] = 0U;
    _S196[int(1)] = 0U;
    taakit_Geometry_0 _S197 = taakit_Geometry_x24init_0(_S190, _S190, _S190, _S190, _S190, _S190, _S190, _S190, _S190, &_S192, &_S193, &_S194, &_S195, &_S196);
    *_S189 = _S197;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint _S198 = taakit_nearestDepth_0(_S187, int(0), kernelContext_17);
    int2 _S199 = TileSamples_corner_0(_S187);
    taakit_Fetched_0 _S200 = taakit_fetch_0(_S179, _S180, _S181, _S182, _S183, _S184, _S185, _S186, &(*_S188)[int(0)], _S198, _S199, kernelContext_17);
    each_0[int(0)] = _S200;
    _S189->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S189->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S201 = TileSamples_texel_1(_S187, int(0), int(4), kernelContext_17);
    _S189->centreDepth_0[int(0)] = _S201.depthKey_0;
    _S189->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_0;
    uint _S202 = taakit_nearestDepth_0(_S187, int(1), kernelContext_17);
    taakit_Fetched_0 _S203 = taakit_fetch_0(_S179, _S180, _S181, _S182, _S183, _S184, _S185, _S186, &(*_S188)[int(1)], _S202, _S199, kernelContext_17);
    each_0[int(1)] = _S203;
    _S189->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S189->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S204 = TileSamples_texel_1(_S187, int(1), int(4), kernelContext_17);
    _S189->centreDepth_0[int(1)] = _S204.depthKey_0;
    _S189->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_0;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S205 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S206 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S189->offsetX_2 = _S205.x_0;
    _S189->offsetY_2 = _S205.y_0;
    half2 _S207 = _S205.z_0;
    _S189->blurX_0 = _S205.z_0 - _S207 * _S207;
    half2 _S208 = _S205.w_0;
    _S189->blurY_0 = _S205.w_0 - _S208 * _S208;
    _S189->speed_0 = _S206.x_0;
    _S189->level_1 = _S206.y_0;
    _S189->keep_0 = _S206.z_0;
    if(taakit_has_0(_S179, 1U))
    {
        _S189->reach_0 = saturate(half2(5.0h)  * max(abs(_S205.x_0), abs(_S205.y_0)) - half2(2.0h) );
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S209 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S210 = taakit_surfaceOf_0(&_S209);
    _S189->stored_0 = _S210;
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
    taakit_Real4_0 _S211 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S212 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    bool2 _S213 = (_S189->keep_0) == (half2(0.0h) );
    thread taakit_Geometry_0 _S214 = *_S189;
    bool2 _S215 = taakit_isUncovered_0(&_S214);
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0(_S213 || _S215);
    if(taakit_has_0(_S179, 18U))
    {
        half2 _S216 = half2(1.0h)  - _S189->keep_0;
        thread taakit_Choice_0 _S217 = dropped_0;
        half2 _S218 = taakit_Choice_choose_0(&_S217, _S190, _S216);
        _S189->distrust_0 = _S218;
    }
    uint _S219 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S219 != 0U))
        {
            taakit_expose_0(_S179, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S220 = taakit_colorAt_0(_S187, int(4), kernelContext_17);
        thread taakit_Real4_0 _S221 = _S220;
        taakit_Real4_0 _S222 = taakit_withEmptiness_0(&_S221);
        half2 _S223 = half2(1.0h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S223, _S190, half2(0.5h) , _S190);
        thread taakit_Choice_0 _S224 = dropped_0;
        thread taakit_Real4_0 _S225 = _S222;
        thread taakit_Real4_0 _S226 = colors_4[int(0)];
        taakit_Real4_0 _S227 = taakit_Choice_choose_1(&_S224, &_S225, &_S226);
        colors_4[int(0)] = _S227;
        thread taakit_Choice_0 _S228 = dropped_0;
        thread taakit_Real4_0 _S229 = _S222;
        thread taakit_Real4_0 _S230 = colors_4[int(1)];
        taakit_Real4_0 _S231 = taakit_Choice_choose_1(&_S228, &_S229, &_S230);
        colors_4[int(1)] = _S231;
        thread taakit_Choice_0 _S232 = dropped_0;
        thread taakit_Real4_0 _S233 = _S222;
        thread taakit_Real4_0 _S234 = colors_4[int(2)];
        taakit_Real4_0 _S235 = taakit_Choice_choose_1(&_S232, &_S233, &_S234);
        colors_4[int(2)] = _S235;
        thread taakit_Choice_0 _S236 = dropped_0;
        thread taakit_Real4_0 _S237 = _S222;
        thread taakit_Real4_0 _S238 = colors_4[int(3)];
        taakit_Real4_0 _S239 = taakit_Choice_choose_1(&_S236, &_S237, &_S238);
        colors_4[int(3)] = _S239;
        thread taakit_Choice_0 _S240 = dropped_0;
        thread taakit_Real4_0 _S241 = _S222;
        thread taakit_Real4_0 _S242 = colors_4[int(4)];
        taakit_Real4_0 _S243 = taakit_Choice_choose_1(&_S240, &_S241, &_S242);
        colors_4[int(4)] = _S243;
        thread taakit_Choice_0 _S244 = dropped_0;
        thread taakit_Real4_0 _S245 = fresh_0;
        thread taakit_Real4_0 _S246 = _S211;
        taakit_Real4_0 _S247 = taakit_Choice_choose_1(&_S244, &_S245, &_S246);
        thread taakit_Choice_0 _S248 = dropped_0;
        thread taakit_Real4_0 _S249 = fresh_0;
        thread taakit_Real4_0 _S250 = _S212;
        taakit_Real4_0 _S251 = taakit_Choice_choose_1(&_S248, &_S249, &_S250);
        thread taakit_Geometry_0 _S252 = *_S189;
        half2 _S253 = taakit_paceOf_0(&_S252);
        taakit_Real4_0 _S254 = taakit_real4_0(_S189->level_1, _S253, _S190, _S223);
        thread taakit_Surface_0 _S255 = _S189->stored_0;
        taakit_Real4_0 _S256 = taakit_texelOf_0(&_S255);
        thread taakit_Choice_0 _S257 = dropped_0;
        thread taakit_Real4_0 _S258 = _S254;
        thread taakit_Real4_0 _S259 = _S256;
        taakit_Real4_0 _S260 = taakit_Choice_choose_1(&_S257, &_S258, &_S259);
        thread taakit_Real4_0 _S261 = _S260;
        taakit_Surface_0 _S262 = taakit_surfaceOf_0(&_S261);
        _S189->stored_0 = _S262;
        thread taakit_Choice_0 _S263 = dropped_0;
        half2 _S264 = taakit_Choice_choose_0(&_S263, _S190, _S189->blurX_0);
        _S189->blurX_0 = _S264;
        thread taakit_Choice_0 _S265 = dropped_0;
        half2 _S266 = taakit_Choice_choose_0(&_S265, _S190, _S189->blurY_0);
        _S189->blurY_0 = _S266;
        thread taakit_Choice_0 _S267 = dropped_0;
        half2 _S268 = taakit_Choice_choose_0(&_S267, _S190, _S189->keep_0);
        _S189->keep_0 = _S268;
        moments_5 = _S247;
        beside_5 = _S251;
    }
    else
    {
        moments_5 = _S211;
        beside_5 = _S212;
    }
    taakit_Real4_0 _S269 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S270 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S271 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S272 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S273 = moments_5;
    taakit_Moments_0 _S274 = taakit_momentsOf_0(&_S273);
    thread taakit_Real4_0 _S275 = beside_5;
    taakit_Moments_0 _S276 = taakit_momentsOf_0(&_S275);
    thread taakit_Real4_0 _S277 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S278;
    _S278[int(0)] = _S269;
    _S278[int(1)] = _S270;
    _S278[int(2)] = _S271;
    _S278[int(3)] = _S272;
    thread taakit_Moments_0 _S279 = _S274;
    thread taakit_Moments_0 _S280 = _S276;
    taakit_History_0 _S281 = taakit_History_x24init_0(&_S277, &_S278, &_S279, &_S280);
    return _S281;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S282 = half2(0.5h) ;
    thread taakit_Real4_0 _S283 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S284 = taakit_x2A_0(_S282, &_S283);
    return _S284;
}

taakit_Real4_0 taakit_fma_0(half2 a_14, const taakit_Real4_0 thread* b_14, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_14->x_0, c_3->x_0), fma(a_14, b_14->y_0, c_3->y_0), fma(a_14, b_14->z_0, c_3->z_0), fma(a_14, b_14->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(min(a_15->x_0, b_15->x_0), min(a_15->y_0, b_15->y_0), min(a_15->z_0, b_15->z_0), min(a_15->w_0, b_15->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    taakit_Real4_0 _S285 = taakit_min_1(a_16, b_16);
    return _S285;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_17)
{
    return taakit_real4_0(max(a_17->x_0, b_17->x_0), max(a_17->y_0, b_17->y_0), max(a_17->z_0, b_17->z_0), max(a_17->w_0, b_17->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_18)
{
    taakit_Real4_0 _S286 = taakit_max_0(a_18, b_18);
    return _S286;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S287;
    (&_S287)->centre_1 = *centre_2;
    (&_S287)->toSharp_0 = *toSharp_1;
    (&_S287)->toMean_0 = *toMean_1;
    (&_S287)->low_2 = *low_3;
    (&_S287)->high_0 = *high_1;
    (&_S287)->translucency_2 = translucency_3;
    (&_S287)->lowAlpha_0 = lowAlpha_1;
    (&_S287)->highAlpha_0 = highAlpha_1;
    return _S287;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    return taakit_real4_0(half2(0.300048828125h) , half2(0.5498046875h) , half2(0.1500244140625h) , half2(half(-0.40000000596046448f * kernelContext_18->constants_0->workingScale_0)) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_19)
{
    return taakit_real4_0(a_20->x_0 + b_19->x_0, a_20->y_0 + b_19->y_0, a_20->z_0 + b_19->z_0, a_20->w_0 + b_19->w_0);
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_20)
{
    return fma(a_21->x_0, b_20->x_0, fma(a_21->y_0, b_20->y_0, fma(a_21->z_0, b_20->z_0, a_21->w_0 * b_20->w_0)));
}

half2 taakit_logarithm_0(half2 size_1, half2 least_0)
{
    return log2(saturate(size_1 + least_0));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S288, const taakit_Geometry_0 thread* _S289, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S290 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S291 = _S290;
    taakit_Real4_0 _S292 = taakit_abs_0(&_S291);
    taakit_Real4_0 _S293 = taakit_x2B_0(&_S288->centre_1, &_S288->toMean_0);
    thread taakit_Real4_0 _S294 = _S292;
    thread taakit_Real4_0 _S295 = _S293;
    half2 _S296 = taakit_dot_0(&_S294, &_S295);
    half2 lightness_0 = sqrt(saturate(_S296 * half2(half(min(kernelContext_19->constants_0->workingUnscale_0, 1.0f))) ));
    half2 _S297 = (&_S289->stored_0)->checkpoint_0;
    half2 _S298 = half2(0.0h) ;
    half2 mismatch_2 = half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S289->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , _S298), half2(0.00200080871582031h) ) * half2(0.111083984375h) ;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) );
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0(bool2(((kernelCo)msl" R"msl(ntext_19->constants_0->cycleCheck_0) == 1U)) );
    half2 _S299 = min((&_S289->stored_0)->pace_0, half2(0.2509765625h) );
    half2 _S300 = half2(0.0625h) ;
    thread taakit_Choice_0 _S301 = between_0;
    half2 _S302 = taakit_Choice_choose_0(&_S301, _S298, _S300);
    half2 rested_0 = _S299 - _S302;
    bool2 _S303 = (_S289->speed_0) < (half2(0.00012505054473877h) );
    bool2 _S304 = taakit_hasReceded_0(_S289);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S303 && (!_S304));
    half2 _S305 = _S289->level_1;
    half2 _S306 = max(rested_0, _S298);
    half2 _S307 = taakit_paceOf_0(_S289);
    thread taakit_Choice_0 _S308 = steady_0;
    half2 _S309 = taakit_Choice_choose_0(&_S308, _S306, _S307);
    thread taakit_Choice_0 _S310 = between_0;
    half2 _S311 = taakit_Choice_choose_0(&_S310, _S297, lightness_0);
    half2 _S312 = half2(1.0h) ;
    thread taakit_Choice_0 _S313 = repeated_0;
    half2 _S314 = taakit_Choice_choose_0(&_S313, mismatch_2, _S312);
    thread taakit_Choice_0 _S315 = between_0;
    half2 _S316 = taakit_Choice_choose_0(&_S315, (&_S289->stored_0)->mismatch_0, _S314);
    return taakit_Surface_x24init_0(_S305, _S309, _S311, _S316);
}

struct taakit_Features_0
{
    array<half2, int(23)> values_0;
};

half2 taakit_upscaleOf_0(uint _S317, KernelContext_0 thread* kernelContext_20)
{
    half2 _S318;
    if(taakit_has_0(_S317, 1U))
    {
        _S318 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S318 = half2(0.0h) ;
    }
    return _S318;
}

taakit_Real4_0 taakit_x2A_1(half2 a_22, const taakit_Real4_0 thread* b_21)
{
    return taakit_real4_0(a_22 * b_21->x_0, a_22 * b_21->y_0, a_22 * b_21->z_0, a_22 * b_21->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_3)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S319 = half2(0.5h) ;
    half2 _S320 = width_0 - geometry_3->blurX_0;
    half2 _S321 = width_0 - geometry_3->blurY_0;
    thread taakit_Real4_0 _S322 = taakit_real4_0(_S320, _S320, _S321, _S321);
    taakit_Real4_0 _S323 = taakit_x2A_1(_S319, &_S322);
    return _S323;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_4)
{
    half2 _S324 = half2(-1.0h) ;
    half2 _S325 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_4->offsetX_2, _S324, _S325);
    half2 y_4 = clamp(geometry_4->offsetY_2, _S324, _S325);
    half2 _S326 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S326), filters_1->curvature_0 * (y_4 * y_4 - _S326));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_22)
{
    return taakit_real4_0(max(a_23->x_0, b_22->x_0), max(a_23->y_0, b_22->y_0), max(a_23->z_0, b_22->z_0), max(a_23->w_0, b_22->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S327 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S328 = _S327;
    taakit_Real4_0 _S329 = taakit_min_0(&_S328, high_2);
    return _S329;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S330 = taakit_clamp_0(&history_0->color_4, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_4)->x_0 - _S330.x_0, (&history_0->color_4)->y_0 - _S330.y_0, (&history_0->color_4)->z_0 - _S330.z_0, (&history_0->color_4)->w_0 - _S330.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S331;
    (&_S331)->values_0 = *values_1;
    return _S331;
}

taakit_Features_0 taakit_describe_0(uint _S332, const taakit_Filters_0 thread* _S333, const taakit_Neighbourhood_0 thread* _S334, const taakit_History_0 thread* _S335, const taakit_Geometry_0 thread* _S336, const taakit_Surface_0 thread* _S337, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S338 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S339 = _S338;
    taakit_Real4_0 _S340 = taakit_abs_0(&_S339);
    taakit_Real4_0 _S341 = taakit_x2B_0(&_S334->centre_1, &_S334->toMean_0);
    half2 _S342 = taakit_upscaleOf_0(_S332, kernelContext_21);
    thread taakit_Real4_0 _S343 = _S341;
    taakit_Real4_0 _S344 = taakit_x2B_0(&_S343, &_S335->color_4);
    thread taakit_Real4_0 _S345 = _S340;
    thread taakit_Real4_0 _S346 = _S344;
    half2 _S347 = taakit_dot_0(&_S345, &_S346);
    half2 _S348 = half2(0.5h) ;
    half2 gain_1 = _S348 / max(_S347, half2(0.00400161743164062h) );
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S349 = _S338;
    half2 _S350 = taakit_dot_0(&_S349, &_S335->steps_0[int(0)]);
    thread taakit_Real4_0 _S351 = _S338;
    half2 _S352 = taakit_dot_0(&_S351, &_S335->steps_0[int(1)]);
    thread taakit_Real4_0 _S353 = _S338;
    half2 _S354 = taakit_dot_0(&_S353, &_S335->steps_0[int(2)]);
    thread taakit_Real4_0 _S355 = _S338;
    half2 _S356 = taakit_dot_0(&_S355, &_S335->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S350, _S352, _S354, _S356);
    half2 _S357 = (&_S335->color_4)->x_0;
    half2 _S358 = (&_S335->color_4)->y_0;
    half2 _S359 = (&_S335->color_4)->z_0;
    half2 _S360 = (&_S335->color_4)->w_0;
    taakit_Real4_0 _S361 = taakit_real4_0((&_S334->centre_1)->x_0 - (&_S335->color_4)->x_0, (&_S334->centre_1)->y_0 - (&_S335->color_4)->y_0, (&_S334->centre_1)->z_0 - (&_S335->color_4)->z_0, (&_S334->centre_1)->w_0 - (&_S335->color_4)->w_0);
    thread taakit_Real4_0 _S362 = _S338;
    thread taakit_Real4_0 _S363 = _S361;
    half2 _S364 = taakit_dot_0(&_S362, &_S363);
    thread taakit_Real4_0 _S365 = _S338;
    half2 _S366 = taakit_dot_0(&_S365, &_S334->toMean_0);
    half2 _S367 = _S364 + _S366;
    taakit_Real4_0 _S368 = taakit_blurWeights_0(_S333, _S342, _S336);
    thread taakit_Real4_0 _S369 = _S368;
    thread taakit_Real4_0 _S370 = steps_2;
    half2 _S371 = taakit_dot_0(&_S369, &_S370);
    half2 drift_0 = _S367 - _S371;
    taakit_Real4_0 _S372 = taakit_predictionWeights_0(_S333, _S336);
    thread taakit_Real4_0 _S373 = _S372;
    thread taakit_Real4_0 _S374 = steps_2;
    half2 _S375 = taakit_dot_0(&_S373, &_S374);
    half2 surprise_0 = _S364 - _S375;
    taakit_Real4_0 _S376 = taakit_real4_0((&_S334->high_0)->x_0 - (&_S334->low_2)->x_0, (&_S334->high_0)->y_0 - (&_S334->low_2)->y_0, (&_S334->high_0)->z_0 - (&_S334->low_2)->z_0, (&_S334->high_0)->w_0 - (&_S334->low_2)->w_0);
    thread taakit_Real4_0 _S377 = _S340;
    thread taakit_Real4_0 _S378 = _S376;
    half2 _S379 = taakit_dot_0(&_S377, &_S378);
    half2 range_0 = _S379 * gain_1;
    half2 detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (_S348 * gain_1);
    half2 chance_0 = half2(0.00200080871582031h)  + half2(0.040008544921875h)  * saturate(range_0 + detail_0);
    half2 contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S380 = taakit_overshootOf_0(_S334, _S335);
    thread taakit_Real4_0 _S381 = _S380;
    taakit_Real4_0 _S382 = taakit_abs_0(&_S381);
    thread taakit_Real4_0 _S383 = _S340;
    thread taakit_Real4_0 _S384 = _S382;
    half2 _S385 = taakit_dot_0(&_S383, &_S384);
    half2 outside_0 = taakit_logarithm_0(_S385 * strict_0, chance_0);
    half2 _S386 = half2(0.25h) ;
    half2 absence_2 = mix(max(min((&_S335->moments_1)->absence_0, _S386) - half2(half(0.125f * kernelContext_21->constants_0->perCycle_0)) , half2(0.0h) ), saturate(max((&_S335->moments_1)->absence_0, _S386) + half2(half(0.375f * kernelContext_21->constants_0->perCycle_0)) ), saturate(half2(2.0h)  * (outside_0 - contrast_0)));
    half2 _S387 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S388 = min(_S336->offsetX_2 * _S336->offsetX_2 + _S336->offsetY_2 * _S336->offsetY_2, half2(2.0h) );
    half2 _S389 = _S336->reach_0;
    half2 _S390 = _S336->distrust_0;
    half2 _S391 = _S336->blurX_0 + _S336->blurY_0;
    half2 _S392 = log2(_S336->speed_0 + half2(0.00050020217895508h) );
    half2 _S393 = taakit_logarithm_0(abs(_S366) * gain_1, chance_0);
    half2 _S394 = taakit_logarithm_0(detail_0, chance_0);
    half2 _S395 = (&_S335->moments_1)->uncertainty_0;
    half2 _S396 = (&_S335->moments_1)->memory_0;
    thread taakit_Real4_0 _S397 = taakit_real4_0(_S341.x_0 - _S357, _S341.y_0 - _S358, _S341.z_0 - _S359, _S341.w_0 - _S360);
    taakit_Real4_0 _S398 = taakit_abs_0(&_S397);
    thread taakit_Real4_0 _S399 = _S340;
    thread taakit_Real4_0 _S400 = _S398;
    half2 _S401 = taakit_dot_0(&_S399, &_S400);
    half2 _S402 = taakit_logarithm_0(_S401 * strict_0, chance_0);
    half2 _S403 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half2 _S404 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half2 _S405 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half2 _S406 = saturate(_S348 + half2(16.0h)  * ((&_S336->stored_0)->level_0 - _S336->level_1));
    half2 _S407 = (&_S336->stored_0)->pace_0;
    half2 _S408 = taakit_paceOf_0(_S336);
    half2 _S409 = taakit_logarithm_0(abs(_S407 - _S408), half2(0.00200080871582031h) );
    thread array<half2, int(23)> _S410;
    _S410[int(0)] = _S387;
    _S410[int(1)] = _S342;
    _S410[int(2)] = _S388;
    _S410[int(3)] = _S389;
    _S410[int(4)] = _S390;
    _S410[int(5)] = _S391;
    _S410[int(6)] = _S392;
    _S410[int(7)] = contrast_0;
    _S410[int(8)] = _S393;
    _S410[int(9)] = _S394;
    _S410[int(10)] = _S395;
    _S410[int(11)] = _S396;
    _S410[int(12)] = absence_2;
    _S410[int(13)] = outside_0;
    _S410[int(14)] = _S402;
    _S410[int(15)] = _S403;
    _S410[int(16)] = _S404;
    _S410[int(17)] = _S405;
    _S410[int(18)] = _S406;
    _S410[int(19)] = _S409;
    _S410[int(20)] = _S337->mismatch_0;
    _S410[int(21)] = (&_S335->beside_1)->uncertainty_0;
    _S410[int(22)] = (&_S335->beside_1)->memory_0;
    taakit_Features_0 _S411 = taakit_Features_x24init_0(&_S410);
    return _S411;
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
    half2 target_0;
    half2 rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target_1, half2 rate_1)
{
    thread taakit_Decision_0 _S412;
    (&_S412)->forget_0 = forget_1;
    (&_S412)->sampleWeight_0 = sampleWeight_1;
    (&_S412)->clip_0 = clip_1;
    (&_S412)->follow_0 = follow_1;
    (&_S412)->restore_0 = restore_1;
    (&_S412)->interpolate_0 = interpolate_1;
    (&_S412)->soften_0 = soften_1;
    (&_S412)->target_0 = target_1;
    (&_S412)->rate_0 = rate_1;
    return _S412;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S413 = half2(0.0h) ;
    return taakit_Decision_x24init_0(_S413, _S413, _S413, _S413, _S413, _S413, _S413, _S413, _S413);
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
    return (exp2(half2(6.0h)  * share_1) - half2(1.0h) ) * half2(0.015869140625h) ;
}

half2 taakit_leastClip_0(const taakit_Geometry_0 thread* _S414, half2 _S415, KernelContext_0 thread* kernelContext_22)
{
    half2 _S416 = half2(1.0h) ;
    half2 _S417 = half2(half(kernelContext_22->constants_0->leastClip_0)) ;
    thread taakit_Choice_0 _S418 = taakit_Choice_x24init_0(_S415 > (half2(0.25h)  + half2(0.375h)  * (half2(half(1.0f - 0.5f * kernelContext_22->constants_0->perCycle_0))  + saturate(_S414->speed_0 * half2(320.0h) ))));
    half2 _S419 = taakit_Choice_choose_0(&_S418, _S416, _S417);
    return _S419;
}

taakit_Blended_0 taakit_blend_0(uint _S420, const taakit_Filters_0 thread* _S421, const taakit_Neighbourhood_0 thread* _S422, const taakit_History_0 thread* _S423, const taakit_Geometry_0 thread* _S424, half2 _S425, const taakit_Decision_0 thread* _S426, KernelContext_0 thread* kernelContext_23)
{
    half2 _S427 = half2(1.0h) ;
    half2 held_0 = clamp(_S427 / max((&_S423->moments_1)->uncertainty_0 * (&_S423->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S427, half2(0.0h) , half2(half(kernelContext_23->constants_0->historyLength_0 - 1.0f)) );
    half2 kept_0 = _S427 / (_S427 + held_0 * exp2(half2(21.0h)  * _S426->forget_0 - half2(14.0h) ));
    half2 _S428 = half2(8.0h) ;
    half2 fresh_1 = exp2(_S428 * _S426->sampleWeight_0 - _S428);
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S420, 18U))
    {
        weight_1 = weight_0 * ((_S427 - _S424->distrust_0) * fresh_1 / (weight_0 * _S424->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half2(half(kernelContext_23->constants_0->leastShare_0))  * (_S427 - _S424->reach_0));
    half2 rest_0 = _S427 - share_2;
    half2 _S429 = taakit_eased_0(_S426->clip_0);
    half2 _S430 = taakit_leastClip_0(_S424, _S425, kernelContext_23);
    half2 clip_2 = max(_S429, _S430);
    half2 follow_2 = rest_0 * taakit_eased_0(_S426->follow_0);
    half2 predict_0 = share_2 * min(_S427 - _S426->interpolate_0, weight_1);
    half2 _S431 = half2(2.0h) ;
    half2 sharp_0 = share_2 * (_S431 - _S431 * _S426->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S424->blurX_0, _S424->blurX_0, _S424->blurY_0, _S424->blurY_0);
    half2 _S432 = half2(-1.5h)  * rest_0 * _S426->restore_0;
    half2 _S433 = - follow_2;
    half2 _S434 = taakit_upscaleOf_0(_S420, kernelContext_23);
    taakit_Real4_0 _S435 = taakit_blurWeights_0(_S421, _S434, _S424);
    half2 _S436 = - predict_0;
    taakit_Real4_0 _S437 = taakit_predictionWeights_0(_S421, _S424);
    thread taakit_Real4_0 _S438 = _S437;
    taakit_Real4_0 _S439 = taakit_x2A_1(_S436, &_S438);
    thread taakit_Real4_0 _S440 = _S435;
    thread taakit_Real4_0 _S441 = _S439;
    taakit_Real4_0 _S442 = taakit_fma_0(_S433, &_S440, &_S441);
    thread taakit_Real4_0 _S443 = blur_0;
    thread taakit_Real4_0 _S444 = _S442;
    taakit_Real4_0 _S445 = taakit_fma_0(_S432, &_S443, &_S444);
    taakit_Real4_0 _S446 = taakit_x2A_1(rest_0 * half2(half(kernelContext_23->constants_0->dither_0 / 1024.0f)) , &_S423->color_4);
    half2 _S447 = - rest_0 * clip_2;
    taakit_Real4_0 _S448 = taakit_overshootOf_0(_S422, _S423);
    thread taakit_Real4_0 _S449 = _S448;
    thread taakit_Real4_0 _S450 = _S446;
    taakit_Real4_0 _S451 = taakit_fma_0(_S447, &_S449, &_S450);
    thread taakit_Real4_0 _S452 = _S451;
    taakit_Real4_0 _S453 = taakit_fma_0(_S445.y_0, &_S423->steps_0[int(1)], &_S452);
    thread taakit_Real4_0 _S454 = _S453;
    taakit_Real4_0 _S455 = taakit_fma_0(_S445.x_0, &_S423->steps_0[int(0)], &_S454);
    thread taakit_Real4_0 _S456 = _S455;
    taakit_Real4_0 _S457 = taakit_fma_0(_S445.w_0, &_S423->steps_0[int(3)], &_S456);
    thread taakit_Real4_0 _S458 = _S457;
    taakit_Real4_0 _S459 = taakit_fma_0(_S445.z_0, &_S423->steps_0[int(2)], &_S458);
    half2 _S460 = share_2 + follow_2;
    half2 _S461 = _S460 - sharp_0;
    half2 _S462 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S463 = _S459;
    taakit_Real4_0 _S464 = taakit_fma_0(_S462, &_S422->toSharp_0, &_S463);
    thread taakit_Real4_0 _S465 = _S464;
    taakit_Real4_0 _S466 = taakit_fma_0(_S461, &_S422->toMean_0, &_S465);
    thread taakit_Real4_0 _S467 = taakit_real4_0((&_S422->centre_1)->x_0 - (&_S423->color_4)->x_0, (&_S422->centre_1)->y_0 - (&_S423->color_4)->y_0, (&_S422->centre_1)->z_0 - (&_S423->color_4)->z_0, (&_S422->centre_1)->w_0 - (&_S)msl" R"msl(423->color_4)->w_0);
    thread taakit_Real4_0 _S468 = _S466;
    taakit_Real4_0 _S469 = taakit_fma_0(_S460, &_S467, &_S468);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S470 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S471 = _S469;
    thread taakit_Real4_0 _S472 = _S470;
    taakit_Real4_0 _S473 = taakit_min_0(&_S471, &_S472);
    thread taakit_Real4_0 _S474 = _S473;
    taakit_Real4_0 _S475 = taakit_x2B_0(&_S423->color_4, &_S474);
    taakit_Real4_0 _S476 = taakit_min_0(&_S422->low_2, &_S423->color_4);
    taakit_Real4_0 _S477 = taakit_max_1(&_S422->high_0, &_S423->color_4);
    thread taakit_Real4_0 _S478 = _S475;
    thread taakit_Real4_0 _S479 = _S476;
    thread taakit_Real4_0 _S480 = _S477;
    taakit_Real4_0 _S481 = taakit_clamp_0(&_S478, &_S479, &_S480);
    thread taakit_Real4_0 _S482 = _S481;
    taakit_Real4_0 _S483 = taakit_abs_0(&_S482);
    (&blended_0)->color_6 = _S483;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S427 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S423->moments_1)->translucency_0, _S422->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S423->moments_1)->memory_0, _S426->target_0, max(_S426->rate_0, half2(0.040008544921875h) ));
    (&(&blended_0)->moments_6)->absence_0 = max(_S425, half2(0.625h)  * saturate(_S424->speed_0 * half2(64.0h)  - _S427));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S427 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S484 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S485;
    if(any(_S484 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S485 = true;
    }
    else
    {
        _S485 = any(_S484 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S485;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->centre_1)->w_0[lane_4] + (&around_2->toSharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S486 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S487 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S487;
    }
    float _S488;
    if(unseen_0)
    {
        _S488 = opacity_0;
    }
    else
    {
        _S488 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S486));
    }
    return _S488;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S489, float4 _S490, float _S491, KernelContext_0 thread* kernelContext_24)
{
    float white_1 = kernelContext_24->constants_0->white_0;
    float3 c_4 = _S490.xyz * float3(kernelContext_24->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S489)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S492 = float4(c_5, 1.0f);
    float _S493 = _S490.w;
    bool plain_0;
    if((as_type<uint>((_S493 + _S491))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S494 = max(1.0f - _S493, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S494 - _S491);
        float share_3 = mix(1.0f, _S494, saturate(64.0f * alpha_0 / _S494));
        if(!_S489)
        {
            float3 _S495 = float3(share_3) ;
            c_5 = _S495 * taakit_expandAny_0(min(c_4 / _S495, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S496 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S497;
        if(alpha_0 < 0.001953125f)
        {
            _S497 = 0.0f;
        }
        else
        {
            _S497 = alpha_0;
        }
        color_7 = float4(_S496, _S497);
    }
    else
    {
        color_7 = _S492;
    }
    return color_7;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S498, float _S499, float _S500, KernelContext_0 thread* kernelContext_25)
{
    bool visible_0 = (max(taakit_largest_2(_S498.xyz), _S498.w)) > 0.000244140625f;
    bool _S501;
    if(_S499 == 0.0f)
    {
        _S501 = visible_0;
    }
    else
    {
        _S501 = false;
    }
    float nearness_2;
    if(_S501)
    {
        nearness_2 = max(_S500, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S499;
    }
    return (nearness_2 - kernelContext_25->constants_0->depthToNearness_0.y) * kernelContext_25->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S502, const taakit_History_0 thread* _S503, const taakit_Geometry_0 thread* _S504, const taakit_Blended_0 thread* _S505, int _S506, KernelContext_0 thread* kernelContext_26)
{
    float3 motion_5 = clamp(float3(_S504->motion_0[_S506], length(_S504->motion_0[_S506])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S507 = _S504->keep_0[_S506];
    float _S508 = 1.0f - float(_S504->keep_0[_S506]);
    bool _S509 = taakit_overshoots_0(_S502, _S503, _S506);
    float _S510;
    if(_S509)
    {
        _S510 = float(_S505->clipped_0[_S506]);
    }
    else
    {
        _S510 = 0.0f;
    }
    float _S511;
    if(_S507 > 0.0h)
    {
        _S511 = float(_S505->forgotten_0[_S506]);
    }
    else
    {
        _S511 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S508, _S510, _S511), bool3(((kernelContext_26->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S505->share_0[_S506]))) , bool3(((kernelContext_26->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S512, const taakit_Neighbourhood_0 thread* _S513, const taakit_History_0 thread* _S514, const taakit_Geometry_0 thread* _S515, const taakit_Blended_0 thread* _S516, const taakit_Surface_0 thread* _S517, int _S518, KernelContext_0 thread* kernelContext_27)
{
    float4 _S519 = taakit_roundToHalf_0(float4(float((&_S516->color_6)->x_0[_S518]), float((&_S516->color_6)->y_0[_S518]), float((&_S516->color_6)->z_0[_S518]), float((&_S516->color_6)->w_0[_S518])));
    thread float4 color_8 = _S519;
    bool _S520;
    if((_S519.w) > 0.0f)
    {
        _S520 = true;
    }
    else
    {
        _S520 = ((&_S516->moments_6)->translucency_0[_S518]) > 0.0h;
    }
    if(_S520)
    {
        _S520 = true;
    }
    else
    {
        _S520 = (_S513->lowAlpha_0[_S518]) < 1.0h;
    }
    float translucency_4;
    if(_S520)
    {
        float3 brightest_0 = max(float3(float((&_S513->high_0)->x_0[_S518]), float((&_S513->high_0)->y_0[_S518]), float((&_S513->high_0)->z_0[_S518])), float3(float((&_S514->color_4)->x_0[_S518]), float((&_S514->color_4)->y_0[_S518]), float((&_S514->color_4)->z_0[_S518])) / float3(max(1.0f - float((&_S514->color_4)->w_0[_S518]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S521 = 1.0f - color_8.w;
        float _S522 = taakit_opacityOf_0(_S513, _S514, _S516, _S518);
        translucency_4 = _S521 * (1.0f - _S522);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    float dither_1 = kernelContext_27->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S523 = taakit_texelOf_1(&_S516->moments_6);
    taakit_Real4_0 _S524 = taakit_real4_1(half2(half(dither_1)) );
    thread taakit_Real4_0 _S525 = _S523;
    thread taakit_Real4_0 _S526 = _S524;
    taakit_Real4_0 _S527 = taakit_x2B_0(&_S525, &_S526);
    (&resolved_0)->moments_0 = float4(float(_S527.x_0[_S518]), float(_S527.y_0[_S518]), float(_S527.z_0[_S518]), float(_S527.w_0[_S518]));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S528 = taakit_texelOf_0(_S517);
    (&resolved_0)->surface_0 = float4(float(_S528.x_0[_S518]), float(_S528.y_0[_S518]), float(_S528.z_0[_S518]), float(_S528.w_0[_S518]));
    float4 _S529 = taakit_expand_0(taakit_has_0(_S512, 32U), color_8, translucency_4, kernelContext_27);
    (&resolved_0)->output_1 = _S529;
    float _S530 = taakit_compositorDepth_0(_S529, taakit_nearnessOf_0(_S515->centreDepth_0[_S518]), taakit_nearnessOf_0(_S515->nearestDepth_0[_S518]), kernelContext_27);
    (&resolved_0)->depth_1 = _S530;
    if(taakit_has_0(_S512, 64U))
    {
        float4 _S531 = taakit_debugColor_0(_S513, _S514, _S515, _S516, _S518, kernelContext_27);
        (&resolved_0)->output_1 = _S531;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S532, texture2d<float, access::sample> _S533, texture2d<float, access::sample> _S534, texture2d<float, access::sample> _S535, texture2d<float, access::sample> _S536, texture2d<float, access::sample> _S537, packed_float4 device* _S538, sampler _S539, const TileSamples_0 thread* _S540, const array<taakit_Footprint_0, int(2)> thread* _S541, array<taakit_Resolved_0, int(2)> thread* _S542, KernelContext_0 thread* kernelContext_28)
{
    taakit_Filters_0 _S543 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_5;
    taakit_History_0 _S544 = taakit_reproject_0(_S532, _S533, _S534, _S535, _S536, _S537, _S538, _S539, _S540, _S541, &geometry_5, kernelContext_28);
    taakit_SampledColors_0 _S545 = taakit_sampledColors_0(_S540, _S541, kernelContext_28);
    half2 x_5 = _S545.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S545.offsetX_0, _S545.offsetY_0, _S543.meanWidth_0 + _S543.meanGrowth_0 * (x_5 * x_5), _S543.meanWidth_0 + _S543.meanGrowth_0 * (_S545.offsetY_0 * _S545.offsetY_0));
    half2 _S546 = abs(_S545.offsetX_0);
    half2 _S547 = abs(_S545.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S545.offsetX_0, _S545.offsetY_0, (_S543.sharpSlope_0 + _S543.sharpCurve_0 * _S546) * _S546, (_S543.sharpSlope_0 + _S543.sharpCurve_0 * _S547) * _S547);
    half2 _S548 = half2(1.0h) ;
    half2 _S549 = _S548 - wide_0.x_0 - wide_0.y_0;
    half2 _S550 = _S548 - wide_0.z_0 - wide_0.w_0;
    thread taakit_Real4_0 _S551 = _S545.colors_0[int(4)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    half2 centreAlpha_0 = abs(_S545.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(half2(0.0h) );
    half2 _S553 = _S548 - centreAlpha_0;
    thread taakit_Real4_0 _S554 = _S545.colors_0[int(0)];
    taakit_Real4_0 _S555 = taakit_withEmptiness_0(&_S554);
    half2 _S556 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S557 = taakit_real4_0(_S555.x_0 - _S552.x_0, _S555.y_0 - _S552.y_0, _S555.z_0 - _S552.z_0, _S555.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S558 = toMean_2;
    taakit_Real4_0 _S559 = taakit_fma_0(_S556, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    taakit_Real4_0 _S562 = taakit_real4_0(_S561.x_0 - _S552.x_0, _S561.y_0 - _S552.y_0, _S561.z_0 - _S552.z_0, _S561.w_0 - _S552.w_0);
    half2 _S563 = _S549 * wide_0.z_0;
    thread taakit_Real4_0 _S564 = _S562;
    thread taakit_Real4_0 _S565 = _S559;
    taakit_Real4_0 _S566 = taakit_fma_0(_S563, &_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S562;
    thread taakit_Real4_0 _S568 = toMean_2;
    taakit_Real4_0 _S569 = taakit_fma_0(narrow_0.z_0, &_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S545.colors_0[int(4)];
    thread taakit_Real4_0 _S571 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S572 = taakit_least_0(&_S570, &_S571);
    thread taakit_Real4_0 _S573 = _S545.colors_0[int(4)];
    thread taakit_Real4_0 _S574 = _S545.colors_0[int(1)];
    taakit_Real4_0 _S575 = taakit_most_0(&_S573, &_S574);
    half2 _S576 = abs(_S545.colors_0[int(1)].w_0);
    half2 _S577 = min(centreAlpha_0, _S576);
    half2 _S578 = fma(narrow_0.z_0, centreAlpha_0 - _S576, _S553);
    thread taakit_Real4_0 _S579 = _S545.colors_0[int(2)];
    taakit_Real4_0 _S580 = taakit_withEmptiness_0(&_S579);
    half2 _S581 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S582 = taakit_real4_0(_S580.x_0 - _S552.x_0, _S580.y_0 - _S552.y_0, _S580.z_0 - _S552.z_0, _S580.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S583 = _S566;
    taakit_Real4_0 _S584 = taakit_fma_0(_S581, &_S582, &_S583);
    thread taakit_Real4_0 _S585 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S586 = taakit_withEmptiness_0(&_S585);
    taakit_Real4_0 _S587 = taakit_real4_0(_S586.x_0 - _S552.x_0, _S586.y_0 - _S552.y_0, _S586.z_0 - _S552.z_0, _S586.w_0 - _S552.w_0);
    half2 _S588 = wide_0.x_0 * _S550;
    thread taakit_Real4_0 _S589 = _S587;
    thread taakit_Real4_0 _S590 = _S584;
    taakit_Real4_0 _S591 = taakit_fma_0(_S588, &_S589, &_S590);
    thread taakit_Real4_0 _S592 = _S587;
    thread taakit_Real4_0 _S593 = _S569;
    taakit_Real4_0 _S594 = taakit_fma_0(narrow_0.x_0, &_S592, &_S593);
    thread taakit_Real4_0 _S595 = _S572;
    thread taakit_Real4_0 _S596 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S597 = taakit_least_0(&_S595, &_S596);
    thread taakit_Real4_0 _S598 = _S575;
    thread taakit_Real4_0 _S599 = _S545.colors_0[int(3)];
    taakit_Real4_0 _S600 = taakit_most_0(&_S598, &_S599);
    half2 _S601 = abs(_S545.colors_0[int(3)].w_0);
    half2 _S602 = min(_S577, _S601);
    half2 _S603 = fma(narrow_0.x_0, centreAlpha_0 - _S601, _S578);
    thread taakit_Real4_0 _S604 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S605 = taakit_withEmptiness_0(&_S604);
    taakit_Real4_0 _S606 = taakit_real4_0(_S605.x_0 - _S552.x_0, _S605.y_0 - _S552.y_0, _S605.z_0 - _S552.z_0, _S605.w_0 - _S552.w_0);
    half2 _S607 = wide_0.y_0 * _S550;
    thread taakit_Real4_0 _S608 = _S606;
    thread taakit_Real4_0 _S609 = _S591;
    taakit_Real4_0 _S610 = taakit_fma_0(_S607, &_S608, &_S609);
    thread taakit_Real4_0 _S611 = _S606;
    thread taakit_Real4_0 _S612 = _S594;
    taakit_Real4_0 _S613 = taakit_fma_0(narrow_0.y_0, &_S611, &_S612);
    thread taakit_Real4_0 _S614 = _S597;
    thread taakit_Real4_0 _S615 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S616 = taakit_least_0(&_S614, &_S615);
    thread taakit_Real4_0 _S617 = _S600;
    thread taakit_Real4_0 _S618 = _S545.colors_0[int(5)];
    taakit_Real4_0 _S619 = taakit_most_0(&_S617, &_S618);
    half2 _S620 = abs(_S545.colors_0[int(5)].w_0);
    half2 _S621 = min(_S602, _S620);
    half2 _S622 = fma(narrow_0.y_0, centreAlpha_0 - _S620, _S603);
    thread taakit_Real4_0 _S623 = _S545.colors_0[int(6)];
    taakit_Real4_0 _S624 = taakit_withEmptiness_0(&_S623);
    half2 _S625 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S626 = taakit_real4_0(_S624.x_0 - _S552.x_0, _S624.y_0 - _S552.y_0, _S624.z_0 - _S552.z_0, _S624.w_0 - _S5)msl" R"msl(52.w_0);
    thread taakit_Real4_0 _S627 = _S610;
    taakit_Real4_0 _S628 = taakit_fma_0(_S625, &_S626, &_S627);
    thread taakit_Real4_0 _S629 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S630 = taakit_withEmptiness_0(&_S629);
    taakit_Real4_0 _S631 = taakit_real4_0(_S630.x_0 - _S552.x_0, _S630.y_0 - _S552.y_0, _S630.z_0 - _S552.z_0, _S630.w_0 - _S552.w_0);
    half2 _S632 = _S549 * wide_0.w_0;
    thread taakit_Real4_0 _S633 = _S631;
    thread taakit_Real4_0 _S634 = _S628;
    taakit_Real4_0 _S635 = taakit_fma_0(_S632, &_S633, &_S634);
    thread taakit_Real4_0 _S636 = _S631;
    thread taakit_Real4_0 _S637 = _S613;
    taakit_Real4_0 _S638 = taakit_fma_0(narrow_0.w_0, &_S636, &_S637);
    thread taakit_Real4_0 _S639 = _S616;
    thread taakit_Real4_0 _S640 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S641 = taakit_least_0(&_S639, &_S640);
    thread taakit_Real4_0 _S642 = _S619;
    thread taakit_Real4_0 _S643 = _S545.colors_0[int(7)];
    taakit_Real4_0 _S644 = taakit_most_0(&_S642, &_S643);
    half2 _S645 = abs(_S545.colors_0[int(7)].w_0);
    half2 lowAlpha_2 = min(_S621, _S645);
    half2 translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S645, _S622);
    thread taakit_Real4_0 _S646 = _S545.colors_0[int(8)];
    taakit_Real4_0 _S647 = taakit_withEmptiness_0(&_S646);
    half2 _S648 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S649 = taakit_real4_0(_S647.x_0 - _S552.x_0, _S647.y_0 - _S552.y_0, _S647.z_0 - _S552.z_0, _S647.w_0 - _S552.w_0);
    thread taakit_Real4_0 _S650 = _S635;
    taakit_Real4_0 _S651 = taakit_fma_0(_S648, &_S649, &_S650);
    taakit_Real4_0 _S652 = taakit_real4_0(_S641.x_0, _S641.y_0, _S641.z_0, saturate(- _S644.w_0));
    taakit_Real4_0 _S653 = taakit_real4_0(_S644.x_0, _S644.y_0, _S644.z_0, saturate(- _S641.w_0));
    thread taakit_Real4_0 _S654 = _S552;
    thread taakit_Real4_0 _S655 = _S638;
    thread taakit_Real4_0 _S656 = _S651;
    thread taakit_Real4_0 _S657 = _S652;
    thread taakit_Real4_0 _S658 = _S653;
    taakit_Neighbourhood_0 _S659 = taakit_Neighbourhood_x24init_0(&_S654, &_S655, &_S656, &_S657, &_S658, translucency_5, lowAlpha_2, _S644.w_0);
    thread taakit_Neighbourhood_0 _S660 = _S659;
    thread taakit_Geometry_0 _S661 = geometry_5;
    taakit_Surface_0 _S662 = taakit_updateSurface_0(&_S660, &_S661, kernelContext_28);
    thread taakit_Filters_0 _S663 = _S543;
    thread taakit_Neighbourhood_0 _S664 = _S659;
    thread taakit_History_0 _S665 = _S544;
    thread taakit_Geometry_0 _S666 = geometry_5;
    thread taakit_Surface_0 _S667 = _S662;
    taakit_Features_0 _S668 = taakit_describe_0(_S532, &_S663, &_S664, &_S665, &_S666, &_S667, kernelContext_28);
    thread taakit_Features_0 _S669 = _S668;
    taakit_Decision_0 _S670 = taakit_QualityNetwork_decide_0(&_S669);
    thread taakit_Filters_0 _S671 = _S543;
    thread taakit_Neighbourhood_0 _S672 = _S659;
    thread taakit_History_0 _S673 = _S544;
    thread taakit_Geometry_0 _S674 = geometry_5;
    thread taakit_Decision_0 _S675 = _S670;
    taakit_Blended_0 _S676 = taakit_blend_0(_S532, &_S671, &_S672, &_S673, &_S674, _S668.values_0[int(12)], &_S675, kernelContext_28);
    thread taakit_Neighbourhood_0 _S677 = _S659;
    thread taakit_History_0 _S678 = _S544;
    thread taakit_Geometry_0 _S679 = geometry_5;
    thread taakit_Blended_0 _S680 = _S676;
    thread taakit_Surface_0 _S681 = _S662;
    taakit_Resolved_0 _S682 = taakit_finish_0(_S532, &_S677, &_S678, &_S679, &_S680, &_S681, int(0), kernelContext_28);
    (*_S542)[int(0)] = _S682;
    thread taakit_Neighbourhood_0 _S683 = _S659;
    thread taakit_History_0 _S684 = _S544;
    thread taakit_Geometry_0 _S685 = geometry_5;
    thread taakit_Blended_0 _S686 = _S676;
    thread taakit_Surface_0 _S687 = _S662;
    taakit_Resolved_0 _S688 = taakit_finish_0(_S532, &_S683, &_S684, &_S685, &_S686, &_S687, int(1), kernelContext_28);
    (*_S542)[int(1)] = _S688;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_29)
{
    taakit_resolve_0(features_2, kernelContext_29->velocity_0, kernelContext_29->reactive_0, kernelContext_29->historyColor_0, kernelContext_29->historyMoments_0, kernelContext_29->historySurface_0, kernelContext_29->previousRateMap_0, kernelContext_29->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_29);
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
    thread taakit_Footprint_0 _S689;
    (&_S689)->screen_0 = screen_1;
    (&_S689)->size_0 = size_2;
    (&_S689)->centre_0 = centre_3;
    (&_S689)->offset_0 = offset_1;
    return _S689;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S690 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S691 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S690.x, _S691.x);
    thread taakit_Mapped_0 mapped_1;
    float _S692;
    if((beyond_1.x) < 0.0f)
    {
        _S692 = _S690.z;
    }
    else
    {
        _S692 = _S690.w;
    }
    float _S693;
    if((beyond_1.y) < 0.0f)
    {
        _S693 = _S691.z;
    }
    else
    {
        _S693 = _S691.w;
    }
    float2 _S694 = float2(_S692, _S693);
    (&mapped_1)->slope_0 = _S694;
    (&mapped_1)->position_5 = float2(_S690.y, _S691.y) + beyond_1 * _S694;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S695, packed_float4 device* _S696, int2 _S697, KernelContext_0 thread* kernelContext_30)
{
    float2 _S698 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S697) + _S698, float2(1.0f) , _S697 + kernelContext_30->constants_0->jitterWhole_0, kernelContext_30->constants_0->jitterRest_0);
    if(!taakit_has_0(_S695, 3U))
    {
        return footprint_0;
    }
    float2 _S699 = kernelContext_30->constants_0->jitter_0;
    float2 _S700 = (&footprint_0)->screen_0 * kernelContext_30->constants_0->inputPerOutput_0 + kernelContext_30->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S695, 2U))
    {
        taakit_Mapped_0 _S701 = taakit_mapThrough_1(_S696, kernelContext_30->constants_0->toScreenX_0, kernelContext_30->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S701.position_5;
        (&footprint_0)->size_0 = _S701.slope_0;
        position_8 = taakit_mapThrough_1(_S696, kernelContext_30->constants_0->toPhysicalX_0, kernelContext_30->constants_0->toPhysicalY_0, _S701.position_5 + _S699).position_5;
    }
    else
    {
        position_8 = _S700;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S698;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_31)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S702 = taakit_locate_0(features_2, kernelContext_31->rateMap_0, corner_0 + local_0, kernelContext_31);
        return _S702;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_31->tileAxes_0)[local_0.x].x, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_31->tileAxes_0)[local_0.x].y, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_31->tileAxes_0)[local_0.x].z, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_31->tileAxes_0)[local_0.x].w, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S703;
    (&_S703)->first_1 = first_2;
    (&_S703)->extent_0 = extent_1;
    (&_S703)->corner_1 = corner_2;
    return _S703;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_32)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_32->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S704 = part_0 == int(3);
    bool _S705;
    if(_S704)
    {
        _S705 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S705 = false;
    }
    if(_S705)
    {
        int3 _S706 = int3(min(inputCorner_0 + local_1, kernelContext_32->constants_0->lastInput_0) + kernelContext_32->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_32->velocity_0).read(vec<uint,2>(((_S706)).xy), uint(((_S706)).z)).xy).x)));
    }
    if(_S704)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_32->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S707, uint4 _S708, KernelContext_0 thread* kernelContext_33)
{
    float white_2 = kernelContext_33->constants_0->white_0;
    uint3 _S709 = _S708.xyz;
    float3 color_9 = (as_type<float3>((_S709)));
    float3 _S710 = float3(kernelContext_33->constants_0->workingScale_0) ;
    float3 _S711 = _S710 * color_9;
    float3 _S712;
    if(_S707)
    {
        _S712 = float3(white_2) ;
    }
    else
    {
        _S712 = float3(white_2)  + color_9;
    }
    float4 _S713 = float4(_S711 / _S712, 1.0f);
    uint _S714 = taakit_largest_0(_S709);
    float alpha_1;
    if(_S707)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S715;
    if(_S714 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S715 = true;
    }
    else
    {
        _S715 = (_S708.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S715)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S708.x, 65504.0f), taakit_sanitizeBits_0(_S708.y, 65504.0f), taakit_sanitizeBits_0(_S708.z, 65504.0f)) / float3(white_2) ;
        uint _S716 = _S708.w;
        if((_S716 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S716, 1.0f);
        }
        if(_S707)
        {
            _S712 = c_7;
        }
        else
        {
            _S712 = taakit_compressAny_0(c_7);
        }
        float3 _S717 = min(_S710 * _S712, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S717, alpha_1);
    }
    else
    {
        compressed_0 = _S713;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S718, KernelContext_0 thread* kernelContext_34)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S718))) * kernelContext_34->constants_0->depthToNearness_0.x + kernelContext_34->constants_0->depthToNearness_0.y)));
    uint _S719;
    if(((_S718 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S719 = 0U;
    }
    else
    {
        _S719 = nearness_3;
    }
    return _S719;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S720, int2 _S721, uint4 _S722, uint _S723, KernelContext_0 thread* kernelContext_35)
{
    thread taakit_Texel_0 made_0;
    float4 _S724 = taakit_compressBits_0(taakit_has_0(_S720, 32U), _S722, kernelContext_35);
    (&made_0)->color_1 = half4(_S724);
    uint _S725 = taakit_depthToNearnessBits_0(_S723, kernelContext_35);
    (&made_0)->depthKey_0 = (_S725 & 4294966272U) | uint(_S721.x + int(32) * _S721.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_36)
{
    bool _S726;
    int _S727;
    bool _S728;
    int _S729;
    bool _S730;
    int _S731;
    bool _S732;
    if(sharesAxes_0())
    {
        bool _S733 = thread_1 < int(16);
        if(_S733)
        {
            taakit_Footprint_0 _S734 = taakit_locate_0(features_2, kernelContext_36->rateMap_0, corner_4 + int2(thread_1) , kernelContext_36);
            (*kernelContext_36->tileAxes_0)[thread_1] = float4(_S734.screen_0.x, _S734.size_0.x, float(_S734.centre_0.x), _S734.offset_0.x);
            if(_S733)
            {
                (*kernelContext_36->tileAxes_0)[int(16) + thread_1] = float4(_S734.screen_0.y, _S734.size_0.y, float(_S734.centre_0.y), _S734.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S735 = int2(int(0)) ;
    taakit_Footprint_0 _S736 = locateInGroup_0(corner_4, _S735, kernelContext_36);
    int2 _S737 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S736.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S737, _S735);
    int2 _S738 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_36);
    (&tile_0)->corner_1 = _S738;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S739 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_36);
        int2 _S740 = _S739.centre_0 + _S737 - (&tile_0)->first_1;
        int2 _S741 = (&tile_0)->extent_0;
        int _S742;
        if(taakit_has_0(features_2, 2U))
        {
            _S742 = int(4);
        }
        else
        {
            _S742 = int(0);
        }
        (&tile_0)->extent_0 = min(_S740, _S741 + int2(_S742) );
    }
    int _S743 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S744 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S745 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_36);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S735;
    places_0[int(1)] = _S735;
    places_0[int(2)] = _S735;
    places_0[int(3)] = _S735;
    uint4 _S746 = uint4(0U) ;
    thread array<uint4, int(4)> colors_5;
    colors_5[int(0)] = _S746;
    colors_5[int(1)] = _S746;
    colors_5[int(2)] = _S746;
    colors_5[int(3)] = _S746;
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
                bool _S747 = thread_1 >= _S743;
                _S726 = _S747;
                if(_S747)
                {
                    break;
                }
                int row_0 = (thread_1 * _S744) >> 16U;
                int2 _S748 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_36);
                places_0[int(0)] = _S748 - (&tile_0)->corner_1;
                int3 _S749 = int3(_S748 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z))))));
                int3 _S750 = int3(_S748 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depth)msl" R"msl(s_0[int(0)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S750)).xy), uint(((_S750)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S727 = at_2;
                bool _S751 = at_2 >= _S743;
                _S728 = _S751;
                if(_S751)
                {
                    break;
                }
                int row_1 = (at_2 * _S744) >> 16U;
                int2 _S752 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_36);
                places_0[int(1)] = _S752 - (&tile_0)->corner_1;
                int3 _S753 = int3(_S752 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S753)).xy), uint(((_S753)).z))))));
                int3 _S754 = int3(_S752 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S754)).xy), uint(((_S754)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S729 = at_3;
                bool _S755 = at_3 >= _S743;
                _S730 = _S755;
                if(_S755)
                {
                    break;
                }
                int row_2 = (at_3 * _S744) >> 16U;
                int2 _S756 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_36);
                places_0[int(2)] = _S756 - (&tile_0)->corner_1;
                int3 _S757 = int3(_S756 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S757)).xy), uint(((_S757)).z))))));
                int3 _S758 = int3(_S756 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S758)).xy), uint(((_S758)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S731 = at_4;
                bool _S759 = at_4 >= _S743;
                _S732 = _S759;
                if(_S759)
                {
                    break;
                }
                int row_3 = (at_4 * _S744) >> 16U;
                int2 _S760 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_36);
                places_0[int(3)] = _S760 - (&tile_0)->corner_1;
                int3 _S761 = int3(_S760 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(3)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S761)).xy), uint(((_S761)).z))))));
                int3 _S762 = int3(_S760 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S762)).xy), uint(((_S762)).z)).x))));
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
                if(_S726)
                {
                    break;
                }
                taakit_Texel_0 _S763 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[thread_1] = _S763.color_1;
                (*kernelContext_36->tileDepthKey_0)[thread_1] = _S763.depthKey_0;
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
                taakit_Texel_0 _S764 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S727] = _S764.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S727] = _S764.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S730)
                {
                    break;
                }
                taakit_Texel_0 _S765 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S729] = _S765.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S729] = _S765.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S732)
                {
                    break;
                }
                taakit_Texel_0 _S766 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_5[int(3)], depths_0[int(3)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S731] = _S766.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S731] = _S766.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S745 == 2143363909U)
    {
        (*kernelContext_36->tileDepthKey_0)[int(484)] = _S745;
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
    thread TileSamples_0 _S767;
    (&_S767)->starts_0 = *starts_1;
    (&_S767)->stride_0 = stride_1;
    (&_S767)->first_0 = first_3;
    return _S767;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S768 = this_5->extent_0;
    int _S769 = this_5->extent_0.x;
    thread array<int, int(2)> _S770;
    _S770[int(0)] = int(0);
    _S770[int(1)] = int(0);
    TileSamples_0 _S771 = TileSamples_x24init_0(&_S770, _S769, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S771;
    int2 _S772 = int2(int(1)) ;
    int2 _S773 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S772 - this_5->first_1;
    bool _S774 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S774)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S768 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S769 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S772 - _S773;
    if(_S774)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S768 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S769 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_37)
{
    bool _S775;
    if((texel_3.x) < (kernelContext_37->constants_0->outputSize_0.x))
    {
        _S775 = (texel_3.y) < (kernelContext_37->constants_0->outputSize_0.y);
    }
    else
    {
        _S775 = false;
    }
    return _S775;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_38)
{
    bool _S776 = inOutput_0(texel_4, kernelContext_38);
    if(!_S776)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_38->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_38->constants_0->outputOrigin_0));
    }
    uint2 _S777 = uint2(texel_4);
    kernelContext_38->nextColor_0.write(resolved_2->color_3,_S777);
    kernelContext_38->nextMoments_0.write(resolved_2->moments_0,_S777);
    kernelContext_38->nextSurface_0.write(resolved_2->surface_0,_S777);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_39;
    (&kernelContext_39)->constants_0 = constants_1;
    (&kernelContext_39)->rateMap_0 = rateMap_1;
    (&kernelContext_39)->historyColor_0 = historyColor_1;
    (&kernelContext_39)->historyMoments_0 = historyMoments_1;
    (&kernelContext_39)->velocity_0 = velocity_1;
    (&kernelContext_39)->historySurface_0 = historySurface_1;
    (&kernelContext_39)->color_0 = color_10;
    (&kernelContext_39)->depth_0 = depth_2;
    (&kernelContext_39)->reactive_0 = reactive_2;
    (&kernelContext_39)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_39)->linearSampler_0 = linearSampler_1;
    (&kernelContext_39)->output_0 = output_2;
    (&kernelContext_39)->nextColor_0 = nextColor_1;
    (&kernelContext_39)->nextMoments_0 = nextMoments_1;
    (&kernelContext_39)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_39)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_39)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_39)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S778 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_39);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S779 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S780 = locateInGroup_0(corner_5, _S779, &kernelContext_39);
    footprints_3[int(0)] = _S780;
    int2 _S781 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S782 = locateInGroup_0(corner_5, _S781, &kernelContext_39);
    footprints_3[int(1)] = _S782;
    thread Tile_0 _S783 = _S778;
    thread array<taakit_Footprint_0, int(2)> _S784 = footprints_3;
    TileSamples_0 _S785 = Tile_samplesAt_0(&_S783, &_S784);
    thread TileSamples_0 _S786 = _S785;
    thread array<taakit_Footprint_0, int(2)> _S787 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S786, &_S787, &resolved_3, &kernelContext_39);
    int2 _S788 = corner_5 + _S779;
    thread taakit_Resolved_0 _S789 = resolved_3[int(0)];
    store_0(_S788, &_S789, &kernelContext_39);
    int2 _S790 = corner_5 + _S781;
    thread taakit_Resolved_0 _S791 = resolved_3[int(1)];
    store_0(_S790, &_S791, &kernelContext_39);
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
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float perCycle_0;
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

uint taakit_nearestDepth_0(const TileSamples_0 thread* samples_2, int lane_1, KernelContext_0 thread* kernelContext_2)
{
    taakit_Texel_0 _S6 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
    uint nearest_0;
    if(!taakit_isCorner_0(int(0)))
    {
        taakit_Texel_0 _S7 = TileSamples_texel_0(samples_2, lane_1, int(0), kernelContext_2);
        nearest_0 = max(_S6.depthKey_0, _S7.depthKey_0);
    }
    else
    {
        nearest_0 = _S6.depthKey_0;
    }
    if(!taakit_isCorner_0(int(1)))
    {
        taakit_Texel_0 _S8 = TileSamples_texel_0(samples_2, lane_1, int(1), kernelContext_2);
        nearest_0 = max(nearest_0, _S8.depthKey_0);
    }
    if(!taakit_isCorner_0(int(2)))
    {
        taakit_Texel_0 _S9 = TileSamples_texel_0(samples_2, lane_1, int(2), kernelContext_2);
        nearest_0 = max(nearest_0, _S9.depthKey_0);
    }
    if(!taakit_isCorner_0(int(3)))
    {
        taakit_Texel_0 _S10 = TileSamples_texel_0(samples_2, lane_1, int(3), kernelContext_2);
        nearest_0 = max(nearest_0, _S10.depthKey_0);
    }
    if(!taakit_isCorner_0(int(4)))
    {
        taakit_Texel_0 _S11 = TileSamples_texel_0(samples_2, lane_1, int(4), kernelContext_2);
        nearest_0 = max(nearest_0, _S11.depthKey_0);
    }
    if(!taakit_isCorner_0(int(5)))
    {
        taakit_Texel_0 _S12 = TileSamples_texel_0(samples_2, lane_1, int(5), kernelContext_2);
        nearest_0 = max(nearest_0, _S12.depthKey_0);
    }
    if(!taakit_isCorner_0(int(6)))
    {
        taakit_Texel_0 _S13 = TileSamples_texel_0(samples_2, lane_1, int(6), kernelContext_2);
        nearest_0 = max(nearest_0, _S13.depthKey_0);
    }
    if(!taakit_isCorner_0(int(7)))
    {
        taakit_Texel_0 _S14 = TileSamples_texel_0(samples_2, lane_1, int(7), kernelContext_2);
        nearest_0 = max(nearest_0, _S14.depthKey_0);
    }
    if(!taakit_isCorner_0(int(8)))
    {
        taakit_Texel_0 _S15 = TileSamples_texel_0(samples_2, lane_1, int(8), kernelContext_2);
        nearest_0 = max(nearest_0, _S15.depthKey_0);
    }
    if(nearest_0 <= (_S6.depthKey_0 + 8192U))
    {
        nearest_0 = _S6.depthKey_0;
    }
    return nearest_0;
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
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_3)
{
    half2 _S17 = half2(0.0h) ;
    taakit_Real4_0 _S18 = { _S17, _S17, _S17, _S17 };
    thread array<taakit_Real4_0, int(9)> _S19;
    _S19[int(0)] = _S18;
    _S19[int(1)] = _S18;
    _S19[int(2)] = _S18;
    _S19[int(3)] = _S18;
    _S19[int(4)] = _S18;
    _S19[int(5)] = _S18;
    _S19[int(6)] = _S18;
    _S19[int(7)] = _S18;
    _S19[int(8)] = _S18;
    taakit_SampledColors_0 _S20 = taakit_SampledColors_x24init_0(&_S19, _S17, _S17);
    thread taakit_SampledColors_0 sampled_0 = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_3, int(0), kernelContext_3);
    (&sampled_0)->colors_0[int(0)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_3, int(1), kernelContext_3);
    (&sampled_0)->colors_0[int(1)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_3, int(2), kernelContext_3);
    (&sampled_0)->colors_0[int(2)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_3, int(3), kernelContext_3);
    (&sampled_0)->colors_0[int(3)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(4), kernelContext_3);
    (&sampled_0)->colors_0[int(4)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(5), kernelContext_3);
    (&sampled_0)->colors_0[int(5)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(6), kernelContext_3);
    (&sampled_0)->colors_0[int(6)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(7), kernelContext_3);
    (&sampled_0)->colors_0[int(7)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(8), kernelContext_3);
    (&sampled_0)->colors_0[int(8)] = _S29;
    half4 a_0 = half4((&(*footprints_0)[int(0)])->offset_0.xyxy);
    half4 b_0 = half4((&(*footprints_0)[int(1)])->offset_0.xyxy);
    taakit_Real4_0 _S30 = taakit_real4_0(half2(a_0.x, b_0.x), half2(a_0.y, b_0.y), half2(a_0.z, b_0.z), half2(a_0.w, b_0.w));
    (&sampled_0)->offsetX_0 = _S30.x_0;
    (&sampled_0)->offsetY_0 = _S30.y_0;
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
    thread taakit_Filters_0 _S31;
    (&_S31)->meanWidth_0 = meanWidth_1;
    (&_S31)->meanGrowth_0 = meanGrowth_1;
    (&_S31)->sharpSlope_0 = sharpSlope_1;
    (&_S31)->sharpCurve_0 = sharpCurve_1;
    (&_S31)->curvature_0 = curvature_1;
    (&_S31)->blurWidth_0 = blurWidth_1;
    (&_S31)->blurGrowth_0 = blurGrowth_1;
    return _S31;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    half2 _S32 = half2(0.0h) ;
    return taakit_Filters_x24init_0(_S32, _S32, _S32, _S32, _S32, _S32, _S32);
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 pace_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_0;
    half2 level_1;
    half2 reach_0;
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
    half2 memory_0;
    half2 absence_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 pace_1, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S33;
    (&_S33)->level_0 = level_2;
    (&_S33)->pace_0 = pace_1;
    (&_S33)->checkpoint_0 = checkpoint_1;
    (&_S33)->mismatch_0 = mismatch_1;
    return _S33;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_1, half2 level_3, half2 reach_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S34;
    (&_S34)->offsetX_2 = offsetX_3;
    (&_S34)->offsetY_2 = offsetY_3;
    (&_S34)->blurX_0 = blurX_1;
    (&_S34)->blurY_0 = blurY_1;
    (&_S34)->speed_0 = speed_1;
    (&_S34)->level_1 = level_3;
    (&_S34)->reach_0 = reach_1;
    (&_S34)->keep_0 = keep_1;
    (&_S34)->distrust_0 = distrust_1;
    (&_S34)->stored_0 = *stored_1;
    (&_S34)->motion_0 = *motion_1;
    (&_S34)->position_0 = *position_1;
    (&_S34)->centreDepth_0 = *centreDepth_1;
    (&_S34)->nearestDepth_0 = *nearestDepth_1;
    return _S34;
}

struct taakit_Fetched_0
{
    array<float4, int(5)> colors_2;
    float4 moments_2;
    float4 beside_2;
    float4 surface_1;
    float4 place_0;
    float4 measures_0;
    float2 motion_2;
    float2 position_2;
    uint nearest_1;
};

int2 TileSamples_corner_0(const TileSamples_0 thread* this_1)
{
    return this_1->first_0;
}

taakit_Fetched_0 taakit_Fetched_x24init_0(const array<float4, int(5)> thread* colors_3, float4 moments_3, float4 beside_3, float4 surface_2, float4 place_1, float4 measures_1, float2 motion_3, float2 position_3, uint nearest_2)
{
    thread taakit_Fetched_0 _S35;
    (&_S35)->colors_2 = *colors_3;
    (&_S35)->moments_2 = moments_3;
    (&_S35)->beside_2 = beside_3;
    (&_S35)->surface_1 = surface_2;
    (&_S35)->place_0 = place_1;
    (&_S35)->measures_0 = measures_1;
    (&_S35)->motion_2 = motion_3;
    (&_S35)->position_2 = position_3;
    (&_S35)->nearest_1 = nearest_2;
    return _S35;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S36, float _S37, KernelContext_0 thread* kernelContext_4)
{
    float _S38;
    if(_S37 == 0.0f)
    {
        _S38 = dot(kernelContext_4->constants_0->nearnessOfInfinity_0.xyw, float3(_S36, 1.0f));
    }
    else
    {
        _S38 = _S37;
    }
    return float4(_S36, _S38, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S39, float _S40, KernelContext_0 thread* kernelContext_5)
{
    float4 _S41 = taakit_pointAt_0(_S39, _S40, kernelContext_5);
    float change_0 = dot(kernelContext_5->constants_0->motionW_0, _S41);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_5->constants_0->motionX_0, _S41), dot(kernelContext_5->constants_0->motionY_0, _S41)) - _S39 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S42, texture2d<float, access::sample> _S43, float2 _S44, int2 _S45, uint _S46, KernelContext_0 thread* kernelContext_6)
{
    float nearness_0 = taakit_nearnessOf_0(_S46);
    float2 _S47 = taakit_cameraMotion_0(_S44, nearness_0, kernelContext_6);
    if(!taakit_has_0(_S42, 4U))
    {
        return _S47;
    }
    int3 _S48 = int3(_S45 + kernelContext_6->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S46), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S43).read(vec<uint,2>(((_S48)).xy), uint(((_S48)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_6->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_6->constants_0->velocityBias_0;
    if(!taakit_has_0(_S42, 8U))
    {
        return written_0;
    }
    uint _S49 = bits_0.x;
    bool sentinel_0;
    if((_S49 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S49))) / kernelContext_6->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S47, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_6->constants_0->velocityCoverage_0) == 1U)) ), _S47 + scaled_0, bool2(((kernelContext_6->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_4)
{
    float2 _S50;
    if((as_type<uint>((abs(motion_4.x) + abs(motion_4.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S50 = float2(1.0e+06f) ;
    }
    else
    {
        _S50 = motion_4;
    }
    return _S50;
}

struct taakit_Source_0
{
    floa)msl" R"msl(t2 position_4;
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
    float4 _S51 = float4(*(table_0+uint(floor(cell_0.x) + x_3.z))) ;
    float4 _S52 = float4(*(table_0+uint(floor(cell_0.y) + y_3.z))) ;
    float2 beyond_0 = position_6 - float2(_S51.x, _S52.x);
    thread taakit_Mapped_0 mapped_0;
    float _S53;
    if((beyond_0.x) < 0.0f)
    {
        _S53 = _S51.z;
    }
    else
    {
        _S53 = _S51.w;
    }
    float _S54;
    if((beyond_0.y) < 0.0f)
    {
        _S54 = _S52.z;
    }
    else
    {
        _S54 = _S52.w;
    }
    float2 _S55 = float2(_S53, _S54);
    (&mapped_0)->slope_0 = _S55;
    (&mapped_0)->position_5 = float2(_S51.y, _S52.y) + beyond_0 * _S55;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S56, packed_float4 device* _S57, const taakit_Footprint_0 thread* _S58, float2 _S59, KernelContext_0 thread* kernelContext_7)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S58->screen_0 + _S59;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S56, 2U))
    {
        taakit_Mapped_0 _S60 = taakit_mapThrough_0(_S57, kernelContext_7->constants_0->toPreviousPhysicalX_0, kernelContext_7->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_7->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S60.slope_0 * kernelContext_7->constants_0->screenToPreviousScreen_0 * _S58->size_0;
        (&source_0)->position_4 = _S60.position_5;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_7->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S61, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S61, kernelContext_8->constants_0->firstHistory_0, kernelContext_8->constants_0->lastHistory_0);
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

bool taakit_fetchColors_0(texture2d<float, access::sample> _S62, texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, packed_float4 device* _S67, sampler _S68, float2 _S69, array<float4, int(5)> thread* _S70, KernelContext_0 thread* kernelContext_9)
{
    float2 _S71 = float2(1.0f) ;
    float2 before_0 = max(_S69 - _S71, kernelContext_9->constants_0->firstHistory_0);
    float2 after_0 = min(_S69 + _S71, kernelContext_9->constants_0->lastHistory_0);
    float _S72 = _S69.y;
    float2 _S73 = float2(before_0.x, _S72);
    float2 _S74 = float2(after_0.x, _S72);
    float _S75 = _S69.x;
    float2 _S76 = float2(_S75, before_0.y);
    float2 _S77 = float2(_S75, after_0.y);
    float2 _S78 = kernelContext_9->constants_0->historyTexel_0;
    float2 _S79 = kernelContext_9->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S64).sample((_S68), (_S69 * kernelContext_9->constants_0->historyTexel_0 + kernelContext_9->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S80 = max(uint4(int4(int(0)) ), bits_3);
    (*_S70)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S64).sample((_S68), (_S73 * _S78 + _S79), level((0.0f)))))));
    uint4 _S81 = max(_S80, bits_4);
    (*_S70)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S64).sample((_S68), (_S74 * _S78 + _S79), level((0.0f)))))));
    uint4 _S82 = max(_S81, bits_5);
    (*_S70)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S64).sample((_S68), (_S76 * _S78 + _S79), level((0.0f)))))));
    uint4 _S83 = max(_S82, bits_6);
    (*_S70)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S64).sample((_S68), (_S77 * _S78 + _S79), level((0.0f)))))));
    uint4 most_0 = max(_S83, bits_7);
    (*_S70)[int(4)] = (as_type<float4>((bits_7)));
    return (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
}

float4 taakit_tap_0(texture2d<float, access::sample> _S84, texture2d<float, access::sample> _S85, texture2d<float, access::sample> _S86, texture2d<float, access::sample> _S87, texture2d<float, access::sample> _S88, packed_float4 device* _S89, sampler _S90, texture2d<float, access::sample> _S91, float2 _S92, KernelContext_0 thread* kernelContext_10)
{
    return ((_S91).sample((_S90), (_S92 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

int2 taakit_clampToInput_0(int2 _S93, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S93, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S94;
    if(bits_8 > 2139095040U)
    {
        _S94 = 0U;
    }
    else
    {
        _S94 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S94)));
}

float taakit_levelOf_0(uint _S95, KernelContext_0 thread* kernelContext_12)
{
    float nearness_1 = taakit_nearnessOf_0(_S95);
    return saturate(1.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

taakit_Fetched_0 taakit_fetch_0(uint _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, texture2d<float, access::sample> _S100, texture2d<float, access::sample> _S101, packed_float4 device* _S102, sampler _S103, const taakit_Footprint_0 thread* _S104, uint _S105, int2 _S106, KernelContext_0 thread* kernelContext_13)
{
    float4 _S107 = float4(0.0f) ;
    float2 _S108 = float2(0.0f) ;
    thread array<float4, int(5)> _S109;
    _S109[int(0)] = _S107;
    _S109[int(1)] = _S107;
    _S109[int(2)] = _S107;
    _S109[int(3)] = _S107;
    _S109[int(4)] = _S107;
    taakit_Fetched_0 _S110 = taakit_Fetched_x24init_0(&_S109, _S107, _S107, _S107, _S107, _S107, _S108, _S108, 0U);
    thread taakit_Fetched_0 fetched_0 = _S110;
    (&fetched_0)->nearest_1 = _S105;
    float2 _S111 = taakit_findMotion_0(_S96, _S97, _S104->screen_0, _S106, _S105, kernelContext_13);
    float2 _S112 = taakit_tame_0(_S111);
    (&fetched_0)->motion_2 = _S112;
    taakit_Source_0 _S113 = taakit_locateInHistory_0(_S96, _S102, _S104, _S112, kernelContext_13);
    float2 _S114 = taakit_clampToHistory_0(_S113.position_4 - float2(0.5f) , kernelContext_13);
    (&fetched_0)->position_2 = _S114;
    bool _S115 = taakit_fetchColors_0(_S97, _S98, _S99, _S100, _S101, _S102, _S103, _S114, &(&fetched_0)->colors_2, kernelContext_13);
    float4 _S116 = taakit_tap_0(_S97, _S98, _S99, _S100, _S101, _S102, _S103, _S100, _S114, kernelContext_13);
    (&fetched_0)->moments_2 = _S116;
    float keep_2;
    if((_S113.inside_0) & _S115)
    {
        keep_2 = _S113.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S96, 16U))
    {
        int2 _S117 = taakit_clampToInput_0(_S104->centre_0, kernelContext_13);
        int3 _S118 = int3(_S117 + kernelContext_13->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S98).read(vec<uint,2>(((_S118)).xy), uint(((_S118)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 scale_0;
    if(taakit_has_0(_S96, 1U))
    {
        scale_0 = kernelContext_13->constants_0->outputPerInput_0;
    }
    else
    {
        scale_0 = float2(1.0f) ;
    }
    (&fetched_0)->place_0 = float4(_S104->offset_0 * scale_0, _S114 - floor(_S114));
    float2 speed_2 = abs((&fetched_0)->motion_2 / _S104->size_0);
    float _S119 = saturate((speed_2.x + speed_2.y) * 0.0625f);
    float _S120 = taakit_levelOf_0(_S105, kernelContext_13);
    (&fetched_0)->measures_0 = float4(_S119, _S120, keep_2, 0.0f);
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
    thread taakit_Choice_0 _S121;
    int _S122;
    if(chosen_0[int(0)])
    {
        _S122 = int(65535);
    }
    else
    {
        _S122 = int(0);
    }
    uint _S123 = uint(_S122);
    uint _S124;
    if(chosen_0[int(1)])
    {
        _S124 = 4294901760U;
    }
    else
    {
        _S124 = 0U;
    }
    uint _S125 = _S123 | _S124;
    (&_S121)->bits_9 = _S125;
    return _S121;
}

half2 taakit_Choice_choose_0(const taakit_Choice_0 thread* this_3, half2 chosen_1, half2 other_0)
{
    uint _S126 = (((uint(as_type<ushort>(chosen_1[0U])) & 65535U) | (uint(as_type<ushort>(chosen_1[1U])) << 16U)) & (this_3->bits_9)) | (((uint(as_type<ushort>(other_0[0U])) & 65535U) | (uint(as_type<ushort>(other_0[1U])) << 16U)) & (~this_3->bits_9));
    return half2(as_type<half>(ushort(_S126 & 65535U)), as_type<half>(ushort((_S126 >> 16U) & 65535U)));
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S127 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S127, c_0 > (float3(0.8888888955116272f) ))) / (_S127 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S128 = float3(1.0f) ;
    float3 _S129 = float3(9.0f) ;
    return low_1 / (_S128 + low_1) + select(float3(0.0f) , log((_S128 + c_1) / _S129) / _S129, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S130, float4 _S131, KernelContext_0 thread* kernelContext_15)
{
    float3 _S132 = float3(kernelContext_15->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S131.xyz * _S132 / float3(max(1.0f - _S131.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S130)
    {
        gain_0 = float3(kernelContext_15->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_15->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S132 * float3(kernelContext_15->constants_0->workingScale_0) ;
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(min(a_1->x_0, b_1->x_0), min(a_1->y_0, b_1->y_0), min(a_1->z_0, b_1->z_0), min(a_1->w_0, b_1->w_0));
}

void taakit_expose_0(uint _S133, array<taakit_Real4_0, int(5)> thread* _S134, KernelContext_0 thread* kernelContext_16)
{
    bool _S135 = taakit_has_0(_S133, 32U);
    float3 _S136 = taakit_exposureGain_0(_S135, float4(float((*_S134)[int(0)].x_0[int(0)]), float((*_S134)[int(0)].y_0[int(0)]), float((*_S134)[int(0)].z_0[int(0)]), float((*_S134)[int(0)].w_0[int(0)])), kernelContext_16);
    thread array<float4, int(2)> gains_0;
    float3 _S137 = float3(65504.0f) ;
    float4 _S138 = float4(min(_S136, _S137), 1.0f);
    gains_0[int(0)] = _S138;
    float3 _S139 = taakit_exposureGain_0(_S135, float4(float((*_S134)[int(0)].x_0[int(1)]), float((*_S134)[int(0)].y_0[int(1)]), float((*_S134)[int(0)].z_0[int(1)]), float((*_S134)[int(0)].w_0[int(1)])), kernelContext_16);
    float4 _S140 = float4(min(_S139, _S137), 1.0f);
    gains_0[int(1)] = _S140;
    half4 a_2 = half4(_S138);
    half4 b_2 = half4(_S140);
    taakit_Real4_0 _S141 = taakit_real4_0(half2(a_2.x, b_2.x), half2(a_2.y, b_2.y), half2(a_2.z, b_2.z), half2(a_2.w, b_2.w));
    taakit_Real4_0 _S142 = taakit_real4_1(half2(4096.0h) );
    thread taakit_Real4_0 _S143 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(0)])->x_0, _S141.y_0 * (&(*_S134)[int(0)])->y_0, _S141.z_0 * (&(*_S134)[int(0)])->z_0, (&(*_S134)[int(0)])->w_0);
    thread taakit_Real4_0 _S144 = _S142;
    taakit_Real4_0 _S145 = taakit_min_0(&_S143, &_S144);
    (*_S134)[int(0)] = _S145;
    thread taakit_Real4_0 _S146 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(1)])->x_0, _S141.y_0 * (&(*_S134)[int(1)])->y_0, _S141.z_0 * (&(*_S134)[int(1)])->z_0, (&(*_S134)[int(1)])->w_0);
    thread taakit_Real4_0 _S147 = _S142;
    taakit_Real4_0 _S148 = taakit_min_0(&_S146, &_S147);
    (*_S134)[int(1)] = _S148;
    thread taakit_Real4_0 _S149 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(2)])->x_0, _S141.y_0 * (&(*_S134)[int(2)])->y_0, _S141.z_0 * (&(*_S134)[int(2)])->z_0, (&(*_S134)[int(2)])->w_0);
    thread taakit_Real4_0 _S150 = _S142;
    taakit_Real4_0 _S151 = taakit_min_0(&_S149, &_S150);
    (*_S134)[int(2)] = _S151;
    thread taakit_Real4_0 _S152 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(3)])->x_0, _S141.y_0 * (&(*_S134)[int(3)])->y_0, _S141.z_0 * (&(*_S134)[int(3)])->z_0, (&(*_S134)[int(3)])->w_0);
    thread taakit_Real4_0 _S153 = _S142;
    taakit_Real4_0 _S154 = taakit_min_0(&_S152, &_S153);
    (*_S134)[int(3)] = _S154;
    thread taakit_Real4_0 _S155 = taakit_real4_0(_S141.x_0 * (&(*_S134)[int(4)])->x_0, _S141.y_0 * (&(*_S134)[int(4)])->y_0, _S141.z_0 * (&(*_S134)[int(4)])->z_0, (&(*_S134)[int(4)])->w_0);
    thread taakit_Real4_0 _S156 = _S142;
    taakit_Real4_0 _S157 = taakit_min_0(&_S155, &_S156);
    (*_S134)[int(4)] = _S157;
    return;
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_Choice_choose_1(const taakit_Choice_0 thread* this_4, const taakit_Real4_0 thread* chosen_2, const taakit_Real4_0 thread* other_1)
{
    half2 _S158 = taakit_Choice_choose_0(this_4, chosen_2->x_0, other_1->x_0);
    half2 _S159 = taakit_Choice_choose_0(this_4, chosen_2->y_0, other_1->y_0);
    half2 _S160 = taakit_Choice_choose_0(this_4, chosen_2->z_0, other_1->z_0);
    half2 _S161 = taakit_Choice_choose_0(this_4, chosen_2->w_0, other_1->w_0);
    return taakit_real4_0(_S158, _S159, _S160, _S161);
}

half2 taakit_paceOf_0(const taakit_Geometry_0 thread* geometry_0)
{
    return saturate(geometry_0->speed_0 + half2(0.2509765625h) );
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Surface_0 thread* surface_3)
{
    return taakit_Real4_x24init_0(surface_3->level_0, surface_3->pace_0, surface_3->checkpoint_0, surface_3->mismatch_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory_1, half2 absence_1)
{
    thread taakit_Moments_0 _S162;
    (&_S162)->uncertainty_0 = uncertainty_1;
    (&_S162)->translucency_0 = translucency_1;
    (&_S162)->memory_0 = memory_1;
    (&_S162)->absence_0 = absence_1;
    return _S162;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_4, const taakit_Moments_0 thread* beside_4)
{
    thread taakit_History_0 _S163;
    (&_S163)->color_4 = *color_5;
    (&_S163)->steps_0 = *steps_1;
    (&_S163)->moments_1 = *moments_4;
    (&_S163)->beside_1 = *beside_4;
    return _S16)msl" R"msl(3;
}

taakit_History_0 taakit_reproject_0(uint _S164, texture2d<float, access::sample> _S165, texture2d<float, access::sample> _S166, texture2d<float, access::sample> _S167, texture2d<float, access::sample> _S168, texture2d<float, access::sample> _S169, packed_float4 device* _S170, sampler _S171, const TileSamples_0 thread* _S172, const array<taakit_Footprint_0, int(2)> thread* _S173, taakit_Geometry_0 thread* _S174, KernelContext_0 thread* kernelContext_17)
{
    half2 _S175 = half2(0.0h) ;
    float2 _S176 = float2(0.0f) ;
    thread taakit_Surface_0 _S177 = taakit_Surface_x24init_0(_S175, _S175, _S175, _S175);
    thread array<float2, int(2)> _S178;
    _S178[int(0)] = _S176;
    _S178[int(1)] = _S176;
    thread array<float2, int(2)> _S179;
    _S179[int(0)] = _S176;
    _S179[int(1)] = _S176;
    thread array<uint, int(2)> _S180;
    _S180[int(0)] = 0U;
    _S180[int(1)] = 0U;
    thread array<uint, int(2)> _S181;
    _S181[int(0)] = 0U;
    _S181[int(1)] = 0U;
    taakit_Geometry_0 _S182 = taakit_Geometry_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175, _S175, _S175, _S175, &_S177, &_S178, &_S179, &_S180, &_S181);
    *_S174 = _S182;
    thread array<taakit_Fetched_0, int(2)> each_0;
    uint _S183 = taakit_nearestDepth_0(_S172, int(0), kernelContext_17);
    int2 _S184 = TileSamples_corner_0(_S172);
    taakit_Fetched_0 _S185 = taakit_fetch_0(_S164, _S165, _S166, _S167, _S168, _S169, _S170, _S171, &(*_S173)[int(0)], _S183, _S184, kernelContext_17);
    each_0[int(0)] = _S185;
    _S174->motion_0[int(0)] = (&each_0[int(0)])->motion_2;
    _S174->position_0[int(0)] = (&each_0[int(0)])->position_2;
    taakit_Texel_0 _S186 = TileSamples_texel_1(_S172, int(0), int(4), kernelContext_17);
    _S174->centreDepth_0[int(0)] = _S186.depthKey_0;
    _S174->nearestDepth_0[int(0)] = (&each_0[int(0)])->nearest_1;
    uint _S187 = taakit_nearestDepth_0(_S172, int(1), kernelContext_17);
    taakit_Fetched_0 _S188 = taakit_fetch_0(_S164, _S165, _S166, _S167, _S168, _S169, _S170, _S171, &(*_S173)[int(1)], _S187, _S184, kernelContext_17);
    each_0[int(1)] = _S188;
    _S174->motion_0[int(1)] = (&each_0[int(1)])->motion_2;
    _S174->position_0[int(1)] = (&each_0[int(1)])->position_2;
    taakit_Texel_0 _S189 = TileSamples_texel_1(_S172, int(1), int(4), kernelContext_17);
    _S174->centreDepth_0[int(1)] = _S189.depthKey_0;
    _S174->nearestDepth_0[int(1)] = (&each_0[int(1)])->nearest_1;
    half4 a_3 = half4((&each_0[int(0)])->place_0);
    half4 b_3 = half4((&each_0[int(1)])->place_0);
    taakit_Real4_0 _S190 = taakit_real4_0(half2(a_3.x, b_3.x), half2(a_3.y, b_3.y), half2(a_3.z, b_3.z), half2(a_3.w, b_3.w));
    half4 a_4 = half4((&each_0[int(0)])->measures_0);
    half4 b_4 = half4((&each_0[int(1)])->measures_0);
    taakit_Real4_0 _S191 = taakit_real4_0(half2(a_4.x, b_4.x), half2(a_4.y, b_4.y), half2(a_4.z, b_4.z), half2(a_4.w, b_4.w));
    _S174->offsetX_2 = _S190.x_0;
    _S174->offsetY_2 = _S190.y_0;
    half2 _S192 = _S190.z_0;
    _S174->blurX_0 = _S190.z_0 - _S192 * _S192;
    half2 _S193 = _S190.w_0;
    _S174->blurY_0 = _S190.w_0 - _S193 * _S193;
    _S174->speed_0 = _S191.x_0;
    _S174->level_1 = _S191.y_0;
    _S174->keep_0 = _S191.z_0;
    if(taakit_has_0(_S164, 1U))
    {
        _S174->reach_0 = saturate(half2(5.0h)  * max(abs(_S190.x_0), abs(_S190.y_0)) - half2(2.0h) );
    }
    half4 a_5 = half4((&each_0[int(0)])->surface_1);
    half4 b_5 = half4((&each_0[int(1)])->surface_1);
    thread taakit_Real4_0 _S194 = taakit_real4_0(half2(a_5.x, b_5.x), half2(a_5.y, b_5.y), half2(a_5.z, b_5.z), half2(a_5.w, b_5.w));
    taakit_Surface_0 _S195 = taakit_surfaceOf_0(&_S194);
    _S174->stored_0 = _S195;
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
    taakit_Real4_0 _S196 = taakit_real4_0(half2(a_11.x, b_11.x), half2(a_11.y, b_11.y), half2(a_11.z, b_11.z), half2(a_11.w, b_11.w));
    half4 a_12 = half4((&each_0[int(0)])->beside_2);
    half4 b_12 = half4((&each_0[int(1)])->beside_2);
    taakit_Real4_0 _S197 = taakit_real4_0(half2(a_12.x, b_12.x), half2(a_12.y, b_12.y), half2(a_12.z, b_12.z), half2(a_12.w, b_12.w));
    taakit_Choice_0 dropped_0 = taakit_Choice_x24init_0((_S174->keep_0) == (half2(0.0h) ));
    if(taakit_has_0(_S164, 18U))
    {
        half2 _S198 = half2(1.0h)  - _S174->keep_0;
        thread taakit_Choice_0 _S199 = dropped_0;
        half2 _S200 = taakit_Choice_choose_0(&_S199, _S175, _S198);
        _S174->distrust_0 = _S200;
    }
    uint _S201 = kernelContext_17->constants_0->exposureChanged_0;
    taakit_Real4_0 moments_5;
    taakit_Real4_0 beside_5;
    if(((dropped_0.bits_9) | (kernelContext_17->constants_0->exposureChanged_0)) != 0U)
    {
        if(((dropped_0.bits_9) != 4294967295U) & (_S201 != 0U))
        {
            taakit_expose_0(_S164, &colors_4, kernelContext_17);
        }
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S172, int(4), kernelContext_17);
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        half2 _S205 = half2(1.0h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S205, _S175, half2(0.5h) , _S175);
        thread taakit_Choice_0 _S206 = dropped_0;
        thread taakit_Real4_0 _S207 = _S204;
        thread taakit_Real4_0 _S208 = colors_4[int(0)];
        taakit_Real4_0 _S209 = taakit_Choice_choose_1(&_S206, &_S207, &_S208);
        colors_4[int(0)] = _S209;
        thread taakit_Choice_0 _S210 = dropped_0;
        thread taakit_Real4_0 _S211 = _S204;
        thread taakit_Real4_0 _S212 = colors_4[int(1)];
        taakit_Real4_0 _S213 = taakit_Choice_choose_1(&_S210, &_S211, &_S212);
        colors_4[int(1)] = _S213;
        thread taakit_Choice_0 _S214 = dropped_0;
        thread taakit_Real4_0 _S215 = _S204;
        thread taakit_Real4_0 _S216 = colors_4[int(2)];
        taakit_Real4_0 _S217 = taakit_Choice_choose_1(&_S214, &_S215, &_S216);
        colors_4[int(2)] = _S217;
        thread taakit_Choice_0 _S218 = dropped_0;
        thread taakit_Real4_0 _S219 = _S204;
        thread taakit_Real4_0 _S220 = colors_4[int(3)];
        taakit_Real4_0 _S221 = taakit_Choice_choose_1(&_S218, &_S219, &_S220);
        colors_4[int(3)] = _S221;
        thread taakit_Choice_0 _S222 = dropped_0;
        thread taakit_Real4_0 _S223 = _S204;
        thread taakit_Real4_0 _S224 = colors_4[int(4)];
        taakit_Real4_0 _S225 = taakit_Choice_choose_1(&_S222, &_S223, &_S224);
        colors_4[int(4)] = _S225;
        thread taakit_Choice_0 _S226 = dropped_0;
        thread taakit_Real4_0 _S227 = fresh_0;
        thread taakit_Real4_0 _S228 = _S196;
        taakit_Real4_0 _S229 = taakit_Choice_choose_1(&_S226, &_S227, &_S228);
        thread taakit_Choice_0 _S230 = dropped_0;
        thread taakit_Real4_0 _S231 = fresh_0;
        thread taakit_Real4_0 _S232 = _S197;
        taakit_Real4_0 _S233 = taakit_Choice_choose_1(&_S230, &_S231, &_S232);
        thread taakit_Geometry_0 _S234 = *_S174;
        half2 _S235 = taakit_paceOf_0(&_S234);
        taakit_Real4_0 _S236 = taakit_real4_0(_S174->level_1, _S235, _S175, _S205);
        thread taakit_Surface_0 _S237 = _S174->stored_0;
        taakit_Real4_0 _S238 = taakit_texelOf_0(&_S237);
        thread taakit_Choice_0 _S239 = dropped_0;
        thread taakit_Real4_0 _S240 = _S236;
        thread taakit_Real4_0 _S241 = _S238;
        taakit_Real4_0 _S242 = taakit_Choice_choose_1(&_S239, &_S240, &_S241);
        thread taakit_Real4_0 _S243 = _S242;
        taakit_Surface_0 _S244 = taakit_surfaceOf_0(&_S243);
        _S174->stored_0 = _S244;
        thread taakit_Choice_0 _S245 = dropped_0;
        half2 _S246 = taakit_Choice_choose_0(&_S245, _S175, _S174->blurX_0);
        _S174->blurX_0 = _S246;
        thread taakit_Choice_0 _S247 = dropped_0;
        half2 _S248 = taakit_Choice_choose_0(&_S247, _S175, _S174->blurY_0);
        _S174->blurY_0 = _S248;
        thread taakit_Choice_0 _S249 = dropped_0;
        half2 _S250 = taakit_Choice_choose_0(&_S249, _S175, _S174->keep_0);
        _S174->keep_0 = _S250;
        moments_5 = _S229;
        beside_5 = _S233;
    }
    else
    {
        moments_5 = _S196;
        beside_5 = _S197;
    }
    taakit_Real4_0 _S251 = taakit_real4_0(colors_4[int(1)].x_0 - colors_4[int(0)].x_0, colors_4[int(1)].y_0 - colors_4[int(0)].y_0, colors_4[int(1)].z_0 - colors_4[int(0)].z_0, colors_4[int(1)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S252 = taakit_real4_0(colors_4[int(2)].x_0 - colors_4[int(0)].x_0, colors_4[int(2)].y_0 - colors_4[int(0)].y_0, colors_4[int(2)].z_0 - colors_4[int(0)].z_0, colors_4[int(2)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S253 = taakit_real4_0(colors_4[int(3)].x_0 - colors_4[int(0)].x_0, colors_4[int(3)].y_0 - colors_4[int(0)].y_0, colors_4[int(3)].z_0 - colors_4[int(0)].z_0, colors_4[int(3)].w_0 - colors_4[int(0)].w_0);
    taakit_Real4_0 _S254 = taakit_real4_0(colors_4[int(4)].x_0 - colors_4[int(0)].x_0, colors_4[int(4)].y_0 - colors_4[int(0)].y_0, colors_4[int(4)].z_0 - colors_4[int(0)].z_0, colors_4[int(4)].w_0 - colors_4[int(0)].w_0);
    thread taakit_Real4_0 _S255 = moments_5;
    taakit_Moments_0 _S256 = taakit_momentsOf_0(&_S255);
    thread taakit_Real4_0 _S257 = beside_5;
    taakit_Moments_0 _S258 = taakit_momentsOf_0(&_S257);
    thread taakit_Real4_0 _S259 = colors_4[int(0)];
    thread array<taakit_Real4_0, int(4)> _S260;
    _S260[int(0)] = _S251;
    _S260[int(1)] = _S252;
    _S260[int(2)] = _S253;
    _S260[int(3)] = _S254;
    thread taakit_Moments_0 _S261 = _S256;
    thread taakit_Moments_0 _S262 = _S258;
    taakit_History_0 _S263 = taakit_History_x24init_0(&_S259, &_S260, &_S261, &_S262);
    return _S263;
}

taakit_Real4_0 taakit_x2A_0(half2 a_13, const taakit_Real4_0 thread* b_13)
{
    return taakit_real4_0(a_13 * b_13->x_0, a_13 * b_13->y_0, a_13 * b_13->z_0, a_13 * b_13->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S264 = half2(0.5h) ;
    thread taakit_Real4_0 _S265 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S266 = taakit_x2A_0(_S264, &_S265);
    return _S266;
}

taakit_Real4_0 taakit_fma_0(half2 a_14, const taakit_Real4_0 thread* b_14, const taakit_Real4_0 thread* c_3)
{
    return taakit_real4_0(fma(a_14, b_14->x_0, c_3->x_0), fma(a_14, b_14->y_0, c_3->y_0), fma(a_14, b_14->z_0, c_3->z_0), fma(a_14, b_14->w_0, c_3->w_0));
}

taakit_Real4_0 taakit_min_1(const taakit_Real4_0 thread* a_15, const taakit_Real4_0 thread* b_15)
{
    return taakit_real4_0(min(a_15->x_0, b_15->x_0), min(a_15->y_0, b_15->y_0), min(a_15->z_0, b_15->z_0), min(a_15->w_0, b_15->w_0));
}

taakit_Real4_0 taakit_least_0(const taakit_Real4_0 thread* a_16, const taakit_Real4_0 thread* b_16)
{
    taakit_Real4_0 _S267 = taakit_min_1(a_16, b_16);
    return _S267;
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_17, const taakit_Real4_0 thread* b_17)
{
    return taakit_real4_0(max(a_17->x_0, b_17->x_0), max(a_17->y_0, b_17->y_0), max(a_17->z_0, b_17->z_0), max(a_17->w_0, b_17->w_0));
}

taakit_Real4_0 taakit_most_0(const taakit_Real4_0 thread* a_18, const taakit_Real4_0 thread* b_18)
{
    taakit_Real4_0 _S268 = taakit_max_0(a_18, b_18);
    return _S268;
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 toSharp_0;
    taakit_Real4_0 toMean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* toSharp_1, const taakit_Real4_0 thread* toMean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S269;
    (&_S269)->centre_1 = *centre_2;
    (&_S269)->toSharp_0 = *toSharp_1;
    (&_S269)->toMean_0 = *toMean_1;
    (&_S269)->low_2 = *low_3;
    (&_S269)->high_0 = *high_1;
    (&_S269)->translucency_2 = translucency_3;
    (&_S269)->lowAlpha_0 = lowAlpha_1;
    (&_S269)->highAlpha_0 = highAlpha_1;
    return _S269;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_18)
{
    return taakit_real4_0(half2(0.300048828125h) , half2(0.5498046875h) , half2(0.1500244140625h) , half2(half(-0.40000000596046448f * kernelContext_18->constants_0->workingScale_0)) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_19)
{
    return taakit_real4_0(abs(a_19->x_0), abs(a_19->y_0), abs(a_19->z_0), abs(a_19->w_0));
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_20, const taakit_Real4_0 thread* b_19)
{
    return taakit_real4_0(a_20->x_0 + b_19->x_0, a_20->y_0 + b_19->y_0, a_20->z_0 + b_19->z_0, a_20->w_0 + b_19->w_0);
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_21, const taakit_Real4_0 thread* b_20)
{
    return fma(a_21->x_0, b_20->x_0, fma(a_21->y_0, b_20->y_0, fma(a_21->z_0, b_20->z_0, a_21->w_0 * b_20->w_0)));
}

half2 taakit_logarithm_0(half2 size_1, half2 least_0)
{
    return log2(saturate(size_1 + least_0));
}

bool2 taakit_hasReceded_0(const taakit_Geometry_0 thread* geometry_1)
{
    return ((&geometry_1->stored_0)->level_0 - geometry_1->level_1) > (half2(0.00588226318359375h) );
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S270, const taakit_Geometry_0 thread* _S271, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S272 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S273 = _S272;
    taakit_Real4_0 _S274 = taakit_abs_0(&_S273);
    taakit_Real4_0 _S275 = taakit_x2B_0(&_S270->centre_1, &_S270->toMean_0);
    thread taakit_Real4_0 _S276 = _S274;
    thread taakit_Real4_0 _S277 = _S275;
    half2 _S278 = taakit_dot_0(&_S276, &_S277);
    half2 lightness_0 = sqrt(saturate(_S278 * half2(half(min(kernelContext_19->constants_0->workingUnscale_0, 1.0f))) ));
    half2 _S279 = (&_S271->stored_0)->checkpoint_0;
    half2 _S280 = half2(0.0h) ;
    half2 mismatch_2 = half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S271->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , _S280), half2(0.00200080871582031h) ) * half2(0.111083984375h) ;
    taakit_Choice_0 between_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 0U)) );
    taakit_Choice_0 repeated_0 = taakit_Choice_x24init_0(bool2(((kernelContext_19->constants_0->cycleCheck_0) == 1U)) );
    half2 _S281 = min((&_S271->stored_0)->pace_0, half2(0.2509765625h) );
    half2 _S282 = half2(0.0625h) ;
    thread taakit_Choice_0 _S283 = between)msl" R"msl(_0;
    half2 _S284 = taakit_Choice_choose_0(&_S283, _S280, _S282);
    half2 rested_0 = _S281 - _S284;
    bool2 _S285 = (_S271->speed_0) < (half2(0.00012505054473877h) );
    bool2 _S286 = taakit_hasReceded_0(_S271);
    taakit_Choice_0 steady_0 = taakit_Choice_x24init_0(_S285 && (!_S286));
    half2 _S287 = _S271->level_1;
    half2 _S288 = max(rested_0, _S280);
    half2 _S289 = taakit_paceOf_0(_S271);
    thread taakit_Choice_0 _S290 = steady_0;
    half2 _S291 = taakit_Choice_choose_0(&_S290, _S288, _S289);
    thread taakit_Choice_0 _S292 = between_0;
    half2 _S293 = taakit_Choice_choose_0(&_S292, _S279, lightness_0);
    half2 _S294 = half2(1.0h) ;
    thread taakit_Choice_0 _S295 = repeated_0;
    half2 _S296 = taakit_Choice_choose_0(&_S295, mismatch_2, _S294);
    thread taakit_Choice_0 _S297 = between_0;
    half2 _S298 = taakit_Choice_choose_0(&_S297, (&_S271->stored_0)->mismatch_0, _S296);
    return taakit_Surface_x24init_0(_S287, _S291, _S293, _S298);
}

struct taakit_Features_0
{
    array<half2, int(23)> values_0;
};

half2 taakit_upscaleOf_0(uint _S299, KernelContext_0 thread* kernelContext_20)
{
    half2 _S300;
    if(taakit_has_0(_S299, 1U))
    {
        _S300 = half2(half(kernelContext_20->constants_0->upscale_0)) ;
    }
    else
    {
        _S300 = half2(0.0h) ;
    }
    return _S300;
}

taakit_Real4_0 taakit_x2A_1(half2 a_22, const taakit_Real4_0 thread* b_21)
{
    return taakit_real4_0(a_22 * b_21->x_0, a_22 * b_21->y_0, a_22 * b_21->z_0, a_22 * b_21->w_0);
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S301 = half2(0.5h) ;
    half2 _S302 = width_0 - geometry_2->blurX_0;
    half2 _S303 = width_0 - geometry_2->blurY_0;
    thread taakit_Real4_0 _S304 = taakit_real4_0(_S302, _S302, _S303, _S303);
    taakit_Real4_0 _S305 = taakit_x2A_1(_S301, &_S304);
    return _S305;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_3)
{
    half2 _S306 = half2(-1.0h) ;
    half2 _S307 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_3->offsetX_2, _S306, _S307);
    half2 y_4 = clamp(geometry_3->offsetY_2, _S306, _S307);
    half2 _S308 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S308), filters_1->curvature_0 * (y_4 * y_4 - _S308));
}

taakit_Real4_0 taakit_max_1(const taakit_Real4_0 thread* a_23, const taakit_Real4_0 thread* b_22)
{
    return taakit_real4_0(max(a_23->x_0, b_22->x_0), max(a_23->y_0, b_22->y_0), max(a_23->z_0, b_22->z_0), max(a_23->w_0, b_22->w_0));
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_24, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S309 = taakit_max_1(a_24, low_4);
    thread taakit_Real4_0 _S310 = _S309;
    taakit_Real4_0 _S311 = taakit_min_0(&_S310, high_2);
    return _S311;
}

taakit_Real4_0 taakit_overshootOf_0(const taakit_Neighbourhood_0 thread* around_0, const taakit_History_0 thread* history_0)
{
    taakit_Real4_0 _S312 = taakit_clamp_0(&history_0->color_4, &around_0->low_2, &around_0->high_0);
    return taakit_real4_0((&history_0->color_4)->x_0 - _S312.x_0, (&history_0->color_4)->y_0 - _S312.y_0, (&history_0->color_4)->z_0 - _S312.z_0, (&history_0->color_4)->w_0 - _S312.w_0);
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(23)> thread* values_1)
{
    thread taakit_Features_0 _S313;
    (&_S313)->values_0 = *values_1;
    return _S313;
}

taakit_Features_0 taakit_describe_0(uint _S314, const taakit_Filters_0 thread* _S315, const taakit_Neighbourhood_0 thread* _S316, const taakit_History_0 thread* _S317, const taakit_Geometry_0 thread* _S318, const taakit_Surface_0 thread* _S319, KernelContext_0 thread* kernelContext_21)
{
    taakit_Real4_0 _S320 = taakit_toneWeights_0(kernelContext_21);
    thread taakit_Real4_0 _S321 = _S320;
    taakit_Real4_0 _S322 = taakit_abs_0(&_S321);
    taakit_Real4_0 _S323 = taakit_x2B_0(&_S316->centre_1, &_S316->toMean_0);
    half2 _S324 = taakit_upscaleOf_0(_S314, kernelContext_21);
    thread taakit_Real4_0 _S325 = _S323;
    taakit_Real4_0 _S326 = taakit_x2B_0(&_S325, &_S317->color_4);
    thread taakit_Real4_0 _S327 = _S322;
    thread taakit_Real4_0 _S328 = _S326;
    half2 _S329 = taakit_dot_0(&_S327, &_S328);
    half2 _S330 = half2(0.5h) ;
    half2 gain_1 = _S330 / max(_S329, half2(0.00400161743164062h) );
    half2 strict_0 = gain_1 * half2(half(kernelContext_21->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S331 = _S320;
    half2 _S332 = taakit_dot_0(&_S331, &_S317->steps_0[int(0)]);
    thread taakit_Real4_0 _S333 = _S320;
    half2 _S334 = taakit_dot_0(&_S333, &_S317->steps_0[int(1)]);
    thread taakit_Real4_0 _S335 = _S320;
    half2 _S336 = taakit_dot_0(&_S335, &_S317->steps_0[int(2)]);
    thread taakit_Real4_0 _S337 = _S320;
    half2 _S338 = taakit_dot_0(&_S337, &_S317->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S332, _S334, _S336, _S338);
    half2 _S339 = (&_S317->color_4)->x_0;
    half2 _S340 = (&_S317->color_4)->y_0;
    half2 _S341 = (&_S317->color_4)->z_0;
    half2 _S342 = (&_S317->color_4)->w_0;
    taakit_Real4_0 _S343 = taakit_real4_0((&_S316->centre_1)->x_0 - (&_S317->color_4)->x_0, (&_S316->centre_1)->y_0 - (&_S317->color_4)->y_0, (&_S316->centre_1)->z_0 - (&_S317->color_4)->z_0, (&_S316->centre_1)->w_0 - (&_S317->color_4)->w_0);
    thread taakit_Real4_0 _S344 = _S320;
    thread taakit_Real4_0 _S345 = _S343;
    half2 _S346 = taakit_dot_0(&_S344, &_S345);
    thread taakit_Real4_0 _S347 = _S320;
    half2 _S348 = taakit_dot_0(&_S347, &_S316->toMean_0);
    half2 _S349 = _S346 + _S348;
    taakit_Real4_0 _S350 = taakit_blurWeights_0(_S315, _S324, _S318);
    thread taakit_Real4_0 _S351 = _S350;
    thread taakit_Real4_0 _S352 = steps_2;
    half2 _S353 = taakit_dot_0(&_S351, &_S352);
    half2 drift_0 = _S349 - _S353;
    taakit_Real4_0 _S354 = taakit_predictionWeights_0(_S315, _S318);
    thread taakit_Real4_0 _S355 = _S354;
    thread taakit_Real4_0 _S356 = steps_2;
    half2 _S357 = taakit_dot_0(&_S355, &_S356);
    half2 surprise_0 = _S346 - _S357;
    taakit_Real4_0 _S358 = taakit_real4_0((&_S316->high_0)->x_0 - (&_S316->low_2)->x_0, (&_S316->high_0)->y_0 - (&_S316->low_2)->y_0, (&_S316->high_0)->z_0 - (&_S316->low_2)->z_0, (&_S316->high_0)->w_0 - (&_S316->low_2)->w_0);
    thread taakit_Real4_0 _S359 = _S322;
    thread taakit_Real4_0 _S360 = _S358;
    half2 _S361 = taakit_dot_0(&_S359, &_S360);
    half2 range_0 = _S361 * gain_1;
    half2 detail_0 = (abs(steps_2.x_0) + abs(steps_2.y_0) + abs(steps_2.z_0) + abs(steps_2.w_0)) * (_S330 * gain_1);
    half2 chance_0 = half2(0.00200080871582031h)  + half2(0.040008544921875h)  * saturate(range_0 + detail_0);
    half2 contrast_0 = taakit_logarithm_0(range_0, chance_0);
    taakit_Real4_0 _S362 = taakit_overshootOf_0(_S316, _S317);
    thread taakit_Real4_0 _S363 = _S362;
    taakit_Real4_0 _S364 = taakit_abs_0(&_S363);
    thread taakit_Real4_0 _S365 = _S322;
    thread taakit_Real4_0 _S366 = _S364;
    half2 _S367 = taakit_dot_0(&_S365, &_S366);
    half2 outside_0 = taakit_logarithm_0(_S367 * strict_0, chance_0);
    half2 _S368 = half2(0.25h) ;
    half2 absence_2 = mix(max(min((&_S317->moments_1)->absence_0, _S368) - half2(half(0.125f * kernelContext_21->constants_0->perCycle_0)) , half2(0.0h) ), saturate(max((&_S317->moments_1)->absence_0, _S368) + half2(half(0.375f * kernelContext_21->constants_0->perCycle_0)) ), saturate(half2(2.0h)  * (outside_0 - contrast_0)));
    half2 _S369 = half2(half(kernelContext_21->constants_0->multisampled_0)) ;
    half2 _S370 = min(_S318->offsetX_2 * _S318->offsetX_2 + _S318->offsetY_2 * _S318->offsetY_2, half2(2.0h) );
    half2 _S371 = _S318->reach_0;
    half2 _S372 = _S318->distrust_0;
    half2 _S373 = _S318->blurX_0 + _S318->blurY_0;
    half2 _S374 = log2(_S318->speed_0 + half2(0.00050020217895508h) );
    half2 _S375 = taakit_logarithm_0(abs(_S348) * gain_1, chance_0);
    half2 _S376 = taakit_logarithm_0(detail_0, chance_0);
    half2 _S377 = (&_S317->moments_1)->uncertainty_0;
    half2 _S378 = (&_S317->moments_1)->memory_0;
    thread taakit_Real4_0 _S379 = taakit_real4_0(_S323.x_0 - _S339, _S323.y_0 - _S340, _S323.z_0 - _S341, _S323.w_0 - _S342);
    taakit_Real4_0 _S380 = taakit_abs_0(&_S379);
    thread taakit_Real4_0 _S381 = _S322;
    thread taakit_Real4_0 _S382 = _S380;
    half2 _S383 = taakit_dot_0(&_S381, &_S382);
    half2 _S384 = taakit_logarithm_0(_S383 * strict_0, chance_0);
    half2 _S385 = taakit_logarithm_0(abs(drift_0) * strict_0, chance_0);
    half2 _S386 = taakit_logarithm_0(abs(surprise_0) * strict_0, chance_0);
    half2 _S387 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0, chance_0);
    half2 _S388 = saturate(_S330 + half2(16.0h)  * ((&_S318->stored_0)->level_0 - _S318->level_1));
    half2 _S389 = (&_S318->stored_0)->pace_0;
    half2 _S390 = taakit_paceOf_0(_S318);
    half2 _S391 = taakit_logarithm_0(abs(_S389 - _S390), half2(0.00200080871582031h) );
    thread array<half2, int(23)> _S392;
    _S392[int(0)] = _S369;
    _S392[int(1)] = _S324;
    _S392[int(2)] = _S370;
    _S392[int(3)] = _S371;
    _S392[int(4)] = _S372;
    _S392[int(5)] = _S373;
    _S392[int(6)] = _S374;
    _S392[int(7)] = contrast_0;
    _S392[int(8)] = _S375;
    _S392[int(9)] = _S376;
    _S392[int(10)] = _S377;
    _S392[int(11)] = _S378;
    _S392[int(12)] = absence_2;
    _S392[int(13)] = outside_0;
    _S392[int(14)] = _S384;
    _S392[int(15)] = _S385;
    _S392[int(16)] = _S386;
    _S392[int(17)] = _S387;
    _S392[int(18)] = _S388;
    _S392[int(19)] = _S391;
    _S392[int(20)] = _S319->mismatch_0;
    _S392[int(21)] = (&_S317->beside_1)->uncertainty_0;
    _S392[int(22)] = (&_S317->beside_1)->memory_0;
    taakit_Features_0 _S393 = taakit_Features_x24init_0(&_S392);
    return _S393;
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
    half2 target_0;
    half2 rate_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target_1, half2 rate_1)
{
    thread taakit_Decision_0 _S394;
    (&_S394)->forget_0 = forget_1;
    (&_S394)->sampleWeight_0 = sampleWeight_1;
    (&_S394)->clip_0 = clip_1;
    (&_S394)->follow_0 = follow_1;
    (&_S394)->restore_0 = restore_1;
    (&_S394)->interpolate_0 = interpolate_1;
    (&_S394)->soften_0 = soften_1;
    (&_S394)->target_0 = target_1;
    (&_S394)->rate_0 = rate_1;
    return _S394;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 _S395 = half2(0.0h) ;
    return taakit_Decision_x24init_0(_S395, _S395, _S395, _S395, _S395, _S395, _S395, _S395, _S395);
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
    return (exp2(half2(6.0h)  * share_1) - half2(1.0h) ) * half2(0.015869140625h) ;
}

half2 taakit_leastClip_0(const taakit_Geometry_0 thread* _S396, half2 _S397, KernelContext_0 thread* kernelContext_22)
{
    half2 _S398 = half2(1.0h) ;
    half2 _S399 = half2(half(kernelContext_22->constants_0->leastClip_0)) ;
    thread taakit_Choice_0 _S400 = taakit_Choice_x24init_0(_S397 > (half2(0.25h)  + half2(0.375h)  * (half2(half(1.0f - 0.5f * kernelContext_22->constants_0->perCycle_0))  + saturate(_S396->speed_0 * half2(320.0h) ))));
    half2 _S401 = taakit_Choice_choose_0(&_S400, _S398, _S399);
    return _S401;
}

taakit_Blended_0 taakit_blend_0(uint _S402, const taakit_Filters_0 thread* _S403, const taakit_Neighbourhood_0 thread* _S404, const taakit_History_0 thread* _S405, const taakit_Geometry_0 thread* _S406, half2 _S407, const taakit_Decision_0 thread* _S408, KernelContext_0 thread* kernelContext_23)
{
    half2 _S409 = half2(1.0h) ;
    half2 held_0 = clamp(_S409 / max((&_S405->moments_1)->uncertainty_0 * (&_S405->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S409, half2(0.0h) , half2(half(kernelContext_23->constants_0->historyLength_0 - 1.0f)) );
    half2 kept_0 = _S409 / (_S409 + held_0 * exp2(half2(21.0h)  * _S408->forget_0 - half2(14.0h) ));
    half2 _S410 = half2(8.0h) ;
    half2 fresh_1 = exp2(_S410 * _S408->sampleWeight_0 - _S410);
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S402, 18U))
    {
        weight_1 = weight_0 * ((_S409 - _S406->distrust_0) * fresh_1 / (weight_0 * _S406->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = max(saturate(fresh_1 / (weight_1 + fresh_1)), half2(half(kernelContext_23->constants_0->leastShare_0))  * (_S409 - _S406->reach_0));
    half2 rest_0 = _S409 - share_2;
    half2 _S411 = taakit_eased_0(_S408->clip_0);
    half2 _S412 = taakit_leastClip_0(_S406, _S407, kernelContext_23);
    half2 clip_2 = max(_S411, _S412);
    half2 follow_2 = rest_0 * taakit_eased_0(_S408->follow_0);
    half2 predict_0 = share_2 * min(_S409 - _S408->interpolate_0, weight_1);
    half2 _S413 = half2(2.0h) ;
    half2 sharp_0 = share_2 * (_S413 - _S413 * _S408->soften_0);
    taakit_Real4_0 blur_0 = taakit_real4_0(_S406->blurX_0, _S406->blurX_0, _S406->blurY_0, _S406->blurY_0);
    half2 _S414 = half2(-1.5h)  * rest_0 * _S408->restore_0;
    half2 _S415 = - follow_2;
    half2 _S416 = taakit_upscaleOf_0(_S402, kernelContext_23);
    taakit_Real4_0 _S417 = taakit_blurWeights_0(_S403, _S416, _S406);
    half2 _S418 = - predict_0;
    taakit_Real4_0 _S419 = taakit_predictionWeights_0(_S403, _S406);
    thread taakit_Real4_0 _S420 = _S419;
    taakit_Real4_0 _S421 = taakit_x2A_1(_S418, &_S420);
    thread taakit_Real4_0 _S422 = _S417;
    thread taakit_Real4_0 _S423 = _S421;
    taakit_Real4_0 _S424 = taakit_fma_0(_S415, &_S422, &_S423);
    thread taakit_Real4_0 _S425 = blur_0;
    thread taakit_Real4_0 _S426 = _S424;
    taakit_Real4_0 _S427 = taakit_fma_0(_S414, &_S425, &_S426);
    taakit_Real4_0 _S428 = taakit_x2A_1(rest_0 * half2(half(kernelContext_23->constants_0->dither_0 / 1024.0f)) , &_S405->color_4);
    half2 _S429 = - rest_0 * clip_2;
    taakit_Real4_0 _S430 = taakit_overshootOf_0(_S404, _S405);
    thread taakit_Real4_0 _S431 = _S430;
    thread taakit_Real4_0 _S432 = _S428;
    taakit_Real4_0 _S433 = taakit_fma_0(_S429, &_S431, &_S432);
    thread taakit_Real4_0 _S434 = _S433;
    taakit_Real4_0 _S435 = taakit_fma_0(_S427.y_0, &_S405->steps_0[int(1)], &_S434);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_fma_0(_S427.x_0, &_S405->steps_0[int(0)], &_S436);
    thread taakit_Real4_0 _S438 = _S437;
    taakit_Real4_0 _S439 = taakit_fma_0(_S427.w_0, &_S405->steps_0[int(3)], &_S438);
    thread taakit_Real4_0 _S440 = _S439;
    taakit_Real4_0 _S441 = taakit_fma_0(_S427.z_0, &_S405->steps_0[int(2)], &_S440);
    half2 _S442 = share_2 + follow_2;
    half2 _S443 = _S442 - sharp_0;
    half2 _S444 = sharp_0 - predict_0;
    thread taakit_Real4_0 _S445 = _S441;
    taakit_Real4_0 _S446 = taakit_fma_0(_S444, &_S404->toSharp_0, &_S445);
    thread taakit_Real4_0 _S447 = _S446;
    taakit_Real4_0 _S448 = taakit_fma_0(_S443, &_S404->toMean_0, &_S447);
    thread taakit_Real4_0 _S449 = taakit_real4_0((&_S404->centre_1)->x_0 - (&_S405->color_4)->x_0, (&_S404->centre_1)->y_0 - (&_S405->color_4)->y_0, (&_S404->centre_1)->z_0 - (&_S405->color_4)->z_0, (&_S404->centre_1)->w_0 - (&_S405->color_4)->w_0);
    thread taakit_Real4_0 _S450 = _S448;
    taakit_Real4_0 _S451 = taakit_fma_0(_S442, &_S449, &_S450);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S452 = taakit_rea)msl" R"msl(l4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S453 = _S451;
    thread taakit_Real4_0 _S454 = _S452;
    taakit_Real4_0 _S455 = taakit_min_0(&_S453, &_S454);
    thread taakit_Real4_0 _S456 = _S455;
    taakit_Real4_0 _S457 = taakit_x2B_0(&_S405->color_4, &_S456);
    taakit_Real4_0 _S458 = taakit_min_0(&_S404->low_2, &_S405->color_4);
    taakit_Real4_0 _S459 = taakit_max_1(&_S404->high_0, &_S405->color_4);
    thread taakit_Real4_0 _S460 = _S457;
    thread taakit_Real4_0 _S461 = _S458;
    thread taakit_Real4_0 _S462 = _S459;
    taakit_Real4_0 _S463 = taakit_clamp_0(&_S460, &_S461, &_S462);
    thread taakit_Real4_0 _S464 = _S463;
    taakit_Real4_0 _S465 = taakit_abs_0(&_S464);
    (&blended_0)->color_6 = _S465;
    (&(&blended_0)->moments_6)->uncertainty_0 = rsqrt(_S409 + weight_1 + fresh_1);
    (&(&blended_0)->moments_6)->translucency_0 = mix((&_S405->moments_1)->translucency_0, _S404->translucency_2, share_2);
    (&(&blended_0)->moments_6)->memory_0 = mix((&_S405->moments_1)->memory_0, _S408->target_0, max(_S408->rate_0, half2(0.040008544921875h) ));
    (&(&blended_0)->moments_6)->absence_0 = max(_S407, half2(0.625h)  * saturate(_S406->speed_0 * half2(64.0h)  - _S409));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S409 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return value_0;
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S466 = float4(float((&history_1->color_4)->x_0[lane_3]), float((&history_1->color_4)->y_0[lane_3]), float((&history_1->color_4)->z_0[lane_3]), float((&history_1->color_4)->w_0[lane_3]));
    bool _S467;
    if(any(_S466 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S467 = true;
    }
    else
    {
        _S467 = any(_S466 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S467;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_6)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_4)->w_0[lane_4]), float((&around_2->centre_1)->w_0[lane_4] + (&around_2->toSharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S468 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S469 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S469;
    }
    float _S470;
    if(unseen_0)
    {
        _S470 = opacity_0;
    }
    else
    {
        _S470 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S468));
    }
    return _S470;
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Moments_0 thread* moments_7)
{
    return taakit_Real4_x24init_0(moments_7->uncertainty_0, moments_7->translucency_0, moments_7->memory_0, moments_7->absence_0);
}

float4 taakit_expand_0(bool _S471, float4 _S472, float _S473, KernelContext_0 thread* kernelContext_24)
{
    float white_1 = kernelContext_24->constants_0->white_0;
    float3 c_4 = _S472.xyz * float3(kernelContext_24->constants_0->workingUnscale_0) ;
    float3 c_5;
    if(_S471)
    {
        c_5 = c_4 * float3(white_1) ;
    }
    else
    {
        c_5 = c_4 * float3(white_1)  / (float3(1.0f)  - c_4);
    }
    float4 _S474 = float4(c_5, 1.0f);
    float _S475 = _S472.w;
    bool plain_0;
    if((as_type<uint>((_S475 + _S473))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_4))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S476 = max(1.0f - _S475, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S476 - _S473);
        float share_3 = mix(1.0f, _S476, saturate(64.0f * alpha_0 / _S476));
        if(!_S471)
        {
            float3 _S477 = float3(share_3) ;
            c_5 = _S477 * taakit_expandAny_0(min(c_4 / _S477, float3(4.0f) ));
        }
        else
        {
            c_5 = c_4;
        }
        float3 _S478 = min(c_5 * float3(white_1) , float3(65504.0f) );
        float _S479;
        if(alpha_0 < 0.001953125f)
        {
            _S479 = 0.0f;
        }
        else
        {
            _S479 = alpha_0;
        }
        color_7 = float4(_S478, _S479);
    }
    else
    {
        color_7 = _S474;
    }
    return color_7;
}

float taakit_largest_2(float3 c_6)
{
    return max(c_6.x, max(c_6.y, c_6.z));
}

float taakit_compositorDepth_0(float4 _S480, float _S481, float _S482, KernelContext_0 thread* kernelContext_25)
{
    bool visible_0 = (max(taakit_largest_2(_S480.xyz), _S480.w)) > 0.000244140625f;
    bool _S483;
    if(_S481 == 0.0f)
    {
        _S483 = visible_0;
    }
    else
    {
        _S483 = false;
    }
    float nearness_2;
    if(_S483)
    {
        nearness_2 = max(_S482, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S481;
    }
    return (nearness_2 - kernelContext_25->constants_0->depthToNearness_0.y) * kernelContext_25->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S484, const taakit_History_0 thread* _S485, const taakit_Geometry_0 thread* _S486, const taakit_Blended_0 thread* _S487, int _S488, KernelContext_0 thread* kernelContext_26)
{
    float3 motion_5 = clamp(float3(_S486->motion_0[_S488], length(_S486->motion_0[_S488])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S489 = _S486->keep_0[_S488];
    float _S490 = 1.0f - float(_S486->keep_0[_S488]);
    bool _S491 = taakit_overshoots_0(_S484, _S485, _S488);
    float _S492;
    if(_S491)
    {
        _S492 = float(_S487->clipped_0[_S488]);
    }
    else
    {
        _S492 = 0.0f;
    }
    float _S493;
    if(_S489 > 0.0h)
    {
        _S493 = float(_S487->forgotten_0[_S488]);
    }
    else
    {
        _S493 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S490, _S492, _S493), bool3(((kernelContext_26->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S487->share_0[_S488]))) , bool3(((kernelContext_26->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S494, const taakit_Neighbourhood_0 thread* _S495, const taakit_History_0 thread* _S496, const taakit_Geometry_0 thread* _S497, const taakit_Blended_0 thread* _S498, const taakit_Surface_0 thread* _S499, int _S500, KernelContext_0 thread* kernelContext_27)
{
    float4 _S501 = taakit_roundToHalf_0(float4(float((&_S498->color_6)->x_0[_S500]), float((&_S498->color_6)->y_0[_S500]), float((&_S498->color_6)->z_0[_S500]), float((&_S498->color_6)->w_0[_S500])));
    thread float4 color_8 = _S501;
    bool _S502;
    if((_S501.w) > 0.0f)
    {
        _S502 = true;
    }
    else
    {
        _S502 = ((&_S498->moments_6)->translucency_0[_S500]) > 0.0h;
    }
    if(_S502)
    {
        _S502 = true;
    }
    else
    {
        _S502 = (_S495->lowAlpha_0[_S500]) < 1.0h;
    }
    float translucency_4;
    if(_S502)
    {
        float3 brightest_0 = max(float3(float((&_S495->high_0)->x_0[_S500]), float((&_S495->high_0)->y_0[_S500]), float((&_S495->high_0)->z_0[_S500])), float3(float((&_S496->color_4)->x_0[_S500]), float((&_S496->color_4)->y_0[_S500]), float((&_S496->color_4)->z_0[_S500])) / float3(max(1.0f - float((&_S496->color_4)->w_0[_S500]), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S503 = 1.0f - color_8.w;
        float _S504 = taakit_opacityOf_0(_S495, _S496, _S498, _S500);
        translucency_4 = _S503 * (1.0f - _S504);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = color_8;
    float dither_1 = kernelContext_27->constants_0->dither_0 * 0.00352941174060106f;
    taakit_Real4_0 _S505 = taakit_texelOf_1(&_S498->moments_6);
    taakit_Real4_0 _S506 = taakit_real4_1(half2(half(dither_1)) );
    thread taakit_Real4_0 _S507 = _S505;
    thread taakit_Real4_0 _S508 = _S506;
    taakit_Real4_0 _S509 = taakit_x2B_0(&_S507, &_S508);
    (&resolved_0)->moments_0 = float4(float(_S509.x_0[_S500]), float(_S509.y_0[_S500]), float(_S509.z_0[_S500]), float(_S509.w_0[_S500]));
    (&resolved_0)->moments_0.y = translucency_4 + dither_1;
    taakit_Real4_0 _S510 = taakit_texelOf_0(_S499);
    (&resolved_0)->surface_0 = float4(float(_S510.x_0[_S500]), float(_S510.y_0[_S500]), float(_S510.z_0[_S500]), float(_S510.w_0[_S500]));
    float4 _S511 = taakit_expand_0(taakit_has_0(_S494, 32U), color_8, translucency_4, kernelContext_27);
    (&resolved_0)->output_1 = _S511;
    float _S512 = taakit_compositorDepth_0(_S511, taakit_nearnessOf_0(_S497->centreDepth_0[_S500]), taakit_nearnessOf_0(_S497->nearestDepth_0[_S500]), kernelContext_27);
    (&resolved_0)->depth_1 = _S512;
    if(taakit_has_0(_S494, 64U))
    {
        float4 _S513 = taakit_debugColor_0(_S495, _S496, _S497, _S498, _S500, kernelContext_27);
        (&resolved_0)->output_1 = _S513;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S514, texture2d<float, access::sample> _S515, texture2d<float, access::sample> _S516, texture2d<float, access::sample> _S517, texture2d<float, access::sample> _S518, texture2d<float, access::sample> _S519, packed_float4 device* _S520, sampler _S521, const TileSamples_0 thread* _S522, const array<taakit_Footprint_0, int(2)> thread* _S523, array<taakit_Resolved_0, int(2)> thread* _S524, KernelContext_0 thread* kernelContext_28)
{
    taakit_Filters_0 _S525 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_4;
    taakit_History_0 _S526 = taakit_reproject_0(_S514, _S515, _S516, _S517, _S518, _S519, _S520, _S521, _S522, _S523, &geometry_4, kernelContext_28);
    taakit_SampledColors_0 _S527 = taakit_sampledColors_0(_S522, _S523, kernelContext_28);
    half2 x_5 = _S527.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, _S525.meanWidth_0 + _S525.meanGrowth_0 * (x_5 * x_5), _S525.meanWidth_0 + _S525.meanGrowth_0 * (_S527.offsetY_0 * _S527.offsetY_0));
    half2 _S528 = abs(_S527.offsetX_0);
    half2 _S529 = abs(_S527.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S527.offsetX_0, _S527.offsetY_0, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S528) * _S528, (_S525.sharpSlope_0 + _S525.sharpCurve_0 * _S529) * _S529);
    thread taakit_Real4_0 _S530 = _S527.colors_0[int(4)];
    taakit_Real4_0 _S531 = taakit_withEmptiness_0(&_S530);
    half2 centreAlpha_0 = abs(_S527.colors_0[int(4)].w_0);
    taakit_Real4_0 toMean_2 = taakit_real4_1(half2(0.0h) );
    half2 _S532 = half2(1.0h)  - centreAlpha_0;
    thread taakit_Real4_0 _S533 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S534 = taakit_withEmptiness_0(&_S533);
    taakit_Real4_0 _S535 = taakit_real4_0(_S534.x_0 - _S531.x_0, _S534.y_0 - _S531.y_0, _S534.z_0 - _S531.z_0, _S534.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S536 = _S535;
    thread taakit_Real4_0 _S537 = toMean_2;
    taakit_Real4_0 _S538 = taakit_fma_0(wide_0.z_0, &_S536, &_S537);
    thread taakit_Real4_0 _S539 = _S535;
    thread taakit_Real4_0 _S540 = toMean_2;
    taakit_Real4_0 _S541 = taakit_fma_0(narrow_0.z_0, &_S539, &_S540);
    thread taakit_Real4_0 _S542 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S543 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S544 = taakit_least_0(&_S542, &_S543);
    thread taakit_Real4_0 _S545 = _S527.colors_0[int(4)];
    thread taakit_Real4_0 _S546 = _S527.colors_0[int(1)];
    taakit_Real4_0 _S547 = taakit_most_0(&_S545, &_S546);
    half2 _S548 = abs(_S527.colors_0[int(1)].w_0);
    half2 _S549 = min(centreAlpha_0, _S548);
    half2 _S550 = fma(narrow_0.z_0, centreAlpha_0 - _S548, _S532);
    thread taakit_Real4_0 _S551 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    taakit_Real4_0 _S553 = taakit_real4_0(_S552.x_0 - _S531.x_0, _S552.y_0 - _S531.y_0, _S552.z_0 - _S531.z_0, _S552.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S554 = _S553;
    thread taakit_Real4_0 _S555 = _S538;
    taakit_Real4_0 _S556 = taakit_fma_0(wide_0.x_0, &_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S553;
    thread taakit_Real4_0 _S558 = _S541;
    taakit_Real4_0 _S559 = taakit_fma_0(narrow_0.x_0, &_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S544;
    thread taakit_Real4_0 _S561 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S562 = taakit_least_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S547;
    thread taakit_Real4_0 _S564 = _S527.colors_0[int(3)];
    taakit_Real4_0 _S565 = taakit_most_0(&_S563, &_S564);
    half2 _S566 = abs(_S527.colors_0[int(3)].w_0);
    half2 _S567 = min(_S549, _S566);
    half2 _S568 = fma(narrow_0.x_0, centreAlpha_0 - _S566, _S550);
    thread taakit_Real4_0 _S569 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S570 = taakit_withEmptiness_0(&_S569);
    taakit_Real4_0 _S571 = taakit_real4_0(_S570.x_0 - _S531.x_0, _S570.y_0 - _S531.y_0, _S570.z_0 - _S531.z_0, _S570.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S572 = _S571;
    thread taakit_Real4_0 _S573 = _S556;
    taakit_Real4_0 _S574 = taakit_fma_0(wide_0.y_0, &_S572, &_S573);
    thread taakit_Real4_0 _S575 = _S571;
    thread taakit_Real4_0 _S576 = _S559;
    taakit_Real4_0 _S577 = taakit_fma_0(narrow_0.y_0, &_S575, &_S576);
    thread taakit_Real4_0 _S578 = _S562;
    thread taakit_Real4_0 _S579 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S580 = taakit_least_0(&_S578, &_S579);
    thread taakit_Real4_0 _S581 = _S565;
    thread taakit_Real4_0 _S582 = _S527.colors_0[int(5)];
    taakit_Real4_0 _S583 = taakit_most_0(&_S581, &_S582);
    half2 _S584 = abs(_S527.colors_0[int(5)].w_0);
    half2 _S585 = min(_S567, _S584);
    half2 _S586 = fma(narrow_0.y_0, centreAlpha_0 - _S584, _S568);
    thread taakit_Real4_0 _S587 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S588 = taakit_withEmptiness_0(&_S587);
    taakit_Real4_0 _S589 = taakit_real4_0(_S588.x_0 - _S531.x_0, _S588.y_0 - _S531.y_0, _S588.z_0 - _S531.z_0, _S588.w_0 - _S531.w_0);
    thread taakit_Real4_0 _S590 = _S589;
    thread taakit_Real4_0 _S591 = _S574;
    taakit_Real4_0 _S592 = taakit_fma_0(wide_0.w_0, &_S590, &_S591);
    thread taakit_Real4_0 _S593 = _S589;
    thread taakit_Real4_0 _S594 = _S577;
    taakit_Real4_0 _S595 = taakit_fma_0(narrow_0.w_0, &_S593, &_S594);
    thread taakit_Real4_0 _S596 = _S580;
    thread taakit_Real4_0 _S597 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S598 = taakit_least_0(&_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S583;
    thread taakit_Real4_0 _S600 = _S527.colors_0[int(7)];
    taakit_Real4_0 _S601 = taakit_most_0(&_S599, &_S600);
    half2 _S602 = abs(_S527.colors_0[int(7)].w_0);
    half2 lowAlpha_2 = min(_S585, _S602);
    half2 translucency_5 = fma(narrow_0.w_0, centreAlpha_0 - _S602, _S586);
    taakit_Real4_0 _S603 = taakit_real4_0(_S598.x_0, _S598.y_0, _S598.z_0, saturate(- _S601.w_0));
    taakit_Real4_0 _S604 = taakit_real4_0(_S601.x_0, _S601.y_0, _S601.z_0, saturate(- _S598.w_0));
    thread taakit_Real4_0 _S605 = _S531;
    thread taakit_Real4_0 _S606 = _S595;
    thread taakit_Real4_0 _S607 = _S592;
    thread taakit_Real4_0 _S608 = _S603;
    thread taakit_Real4_0 _S609 = _S604;
    taakit_Neighbourhood_0 _S610 = taakit_Neighbourhood_x24init_0(&_S605, &_S606, &_S607, &_S60)msl" R"msl(8, &_S609, translucency_5, lowAlpha_2, _S601.w_0);
    thread taakit_Neighbourhood_0 _S611 = _S610;
    thread taakit_Geometry_0 _S612 = geometry_4;
    taakit_Surface_0 _S613 = taakit_updateSurface_0(&_S611, &_S612, kernelContext_28);
    thread taakit_Filters_0 _S614 = _S525;
    thread taakit_Neighbourhood_0 _S615 = _S610;
    thread taakit_History_0 _S616 = _S526;
    thread taakit_Geometry_0 _S617 = geometry_4;
    thread taakit_Surface_0 _S618 = _S613;
    taakit_Features_0 _S619 = taakit_describe_0(_S514, &_S614, &_S615, &_S616, &_S617, &_S618, kernelContext_28);
    thread taakit_Features_0 _S620 = _S619;
    taakit_Decision_0 _S621 = taakit_FastNetwork_decide_0(&_S620);
    thread taakit_Filters_0 _S622 = _S525;
    thread taakit_Neighbourhood_0 _S623 = _S610;
    thread taakit_History_0 _S624 = _S526;
    thread taakit_Geometry_0 _S625 = geometry_4;
    thread taakit_Decision_0 _S626 = _S621;
    taakit_Blended_0 _S627 = taakit_blend_0(_S514, &_S622, &_S623, &_S624, &_S625, _S619.values_0[int(12)], &_S626, kernelContext_28);
    thread taakit_Neighbourhood_0 _S628 = _S610;
    thread taakit_History_0 _S629 = _S526;
    thread taakit_Geometry_0 _S630 = geometry_4;
    thread taakit_Blended_0 _S631 = _S627;
    thread taakit_Surface_0 _S632 = _S613;
    taakit_Resolved_0 _S633 = taakit_finish_0(_S514, &_S628, &_S629, &_S630, &_S631, &_S632, int(0), kernelContext_28);
    (*_S524)[int(0)] = _S633;
    thread taakit_Neighbourhood_0 _S634 = _S610;
    thread taakit_History_0 _S635 = _S526;
    thread taakit_Geometry_0 _S636 = geometry_4;
    thread taakit_Blended_0 _S637 = _S627;
    thread taakit_Surface_0 _S638 = _S613;
    taakit_Resolved_0 _S639 = taakit_finish_0(_S514, &_S634, &_S635, &_S636, &_S637, &_S638, int(1), kernelContext_28);
    (*_S524)[int(1)] = _S639;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_29)
{
    taakit_resolve_0(features_2, kernelContext_29->velocity_0, kernelContext_29->reactive_0, kernelContext_29->historyColor_0, kernelContext_29->historyMoments_0, kernelContext_29->historyMoments_0, kernelContext_29->previousRateMap_0, kernelContext_29->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_29);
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
    thread taakit_Footprint_0 _S640;
    (&_S640)->screen_0 = screen_1;
    (&_S640)->size_0 = size_2;
    (&_S640)->centre_0 = centre_3;
    (&_S640)->offset_0 = offset_1;
    return _S640;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_7)
{
    float2 cell_1 = clamp(position_7 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S641 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S642 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_7 - float2(_S641.x, _S642.x);
    thread taakit_Mapped_0 mapped_1;
    float _S643;
    if((beyond_1.x) < 0.0f)
    {
        _S643 = _S641.z;
    }
    else
    {
        _S643 = _S641.w;
    }
    float _S644;
    if((beyond_1.y) < 0.0f)
    {
        _S644 = _S642.z;
    }
    else
    {
        _S644 = _S642.w;
    }
    float2 _S645 = float2(_S643, _S644);
    (&mapped_1)->slope_0 = _S645;
    (&mapped_1)->position_5 = float2(_S641.y, _S642.y) + beyond_1 * _S645;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S646, packed_float4 device* _S647, int2 _S648, KernelContext_0 thread* kernelContext_30)
{
    float2 _S649 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(float2(_S648) + _S649, float2(1.0f) , _S648 + kernelContext_30->constants_0->jitterWhole_0, kernelContext_30->constants_0->jitterRest_0);
    if(!taakit_has_0(_S646, 3U))
    {
        return footprint_0;
    }
    float2 _S650 = kernelContext_30->constants_0->jitter_0;
    float2 _S651 = (&footprint_0)->screen_0 * kernelContext_30->constants_0->inputPerOutput_0 + kernelContext_30->constants_0->jitter_0;
    float2 position_8;
    if(taakit_has_0(_S646, 2U))
    {
        taakit_Mapped_0 _S652 = taakit_mapThrough_1(_S647, kernelContext_30->constants_0->toScreenX_0, kernelContext_30->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S652.position_5;
        (&footprint_0)->size_0 = _S652.slope_0;
        position_8 = taakit_mapThrough_1(_S647, kernelContext_30->constants_0->toPhysicalX_0, kernelContext_30->constants_0->toPhysicalY_0, _S652.position_5 + _S650).position_5;
    }
    else
    {
        position_8 = _S651;
    }
    float2 whole_0 = floor(position_8 + float2(0.00390625f) );
    (&footprint_0)->centre_0 = int2(whole_0);
    (&footprint_0)->offset_0 = position_8 - whole_0 - _S649;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_31)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S653 = taakit_locate_0(features_2, kernelContext_31->rateMap_0, corner_0 + local_0, kernelContext_31);
        return _S653;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_31->tileAxes_0)[local_0.x].x, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_31->tileAxes_0)[local_0.x].y, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_31->tileAxes_0)[local_0.x].z, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_31->tileAxes_0)[local_0.x].w, (*kernelContext_31->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_1;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_2, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S654;
    (&_S654)->first_1 = first_2;
    (&_S654)->extent_0 = extent_1;
    (&_S654)->corner_1 = corner_2;
    return _S654;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_32)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_32->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_32->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S655;
    if(part_0 == int(3))
    {
        _S655 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S655 = false;
    }
    if(_S655)
    {
        int3 _S656 = int3(min(inputCorner_0 + local_1, kernelContext_32->constants_0->lastInput_0) + kernelContext_32->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_32->velocity_0).read(vec<uint,2>(((_S656)).xy), uint(((_S656)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S657, uint4 _S658, KernelContext_0 thread* kernelContext_33)
{
    float white_2 = kernelContext_33->constants_0->white_0;
    uint3 _S659 = _S658.xyz;
    float3 color_9 = (as_type<float3>((_S659)));
    float3 _S660 = float3(kernelContext_33->constants_0->workingScale_0) ;
    float3 _S661 = _S660 * color_9;
    float3 _S662;
    if(_S657)
    {
        _S662 = float3(white_2) ;
    }
    else
    {
        _S662 = float3(white_2)  + color_9;
    }
    float4 _S663 = float4(_S661 / _S662, 1.0f);
    uint _S664 = taakit_largest_0(_S659);
    float alpha_1;
    if(_S657)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S665;
    if(_S664 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S665 = true;
    }
    else
    {
        _S665 = (_S658.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S665)
    {
        float3 c_7 = float3(taakit_sanitizeBits_0(_S658.x, 65504.0f), taakit_sanitizeBits_0(_S658.y, 65504.0f), taakit_sanitizeBits_0(_S658.z, 65504.0f)) / float3(white_2) ;
        uint _S666 = _S658.w;
        if((_S666 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S666, 1.0f);
        }
        if(_S657)
        {
            _S662 = c_7;
        }
        else
        {
            _S662 = taakit_compressAny_0(c_7);
        }
        float3 _S667 = min(_S660 * _S662, float3(4096.0f) );
        if((max(taakit_largest_2(c_7), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S667, alpha_1);
    }
    else
    {
        compressed_0 = _S663;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S668, KernelContext_0 thread* kernelContext_34)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S668))) * kernelContext_34->constants_0->depthToNearness_0.x + kernelContext_34->constants_0->depthToNearness_0.y)));
    uint _S669;
    if(((_S668 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S669 = 0U;
    }
    else
    {
        _S669 = nearness_3;
    }
    return _S669;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S670, int2 _S671, uint4 _S672, uint _S673, KernelContext_0 thread* kernelContext_35)
{
    thread taakit_Texel_0 made_0;
    float4 _S674 = taakit_compressBits_0(taakit_has_0(_S670, 32U), _S672, kernelContext_35);
    (&made_0)->color_1 = half4(_S674);
    uint _S675 = taakit_depthToNearnessBits_0(_S673, kernelContext_35);
    (&made_0)->depthKey_0 = (_S675 & 4294966272U) | uint(_S671.x + int(32) * _S671.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_36)
{
    bool _S676;
    int _S677;
    bool _S678;
    int _S679;
    bool _S680;
    int _S681;
    bool _S682;
    if(sharesAxes_0())
    {
        bool _S683 = thread_1 < int(16);
        if(_S683)
        {
            taakit_Footprint_0 _S684 = taakit_locate_0(features_2, kernelContext_36->rateMap_0, corner_4 + int2(thread_1) , kernelContext_36);
            (*kernelContext_36->tileAxes_0)[thread_1] = float4(_S684.screen_0.x, _S684.size_0.x, float(_S684.centre_0.x), _S684.offset_0.x);
            if(_S683)
            {
                (*kernelContext_36->tileAxes_0)[int(16) + thread_1] = float4(_S684.screen_0.y, _S684.size_0.y, float(_S684.centre_0.y), _S684.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S685 = int2(int(0)) ;
    taakit_Footprint_0 _S686 = locateInGroup_0(corner_4, _S685, kernelContext_36);
    int2 _S687 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S686.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S687, _S685);
    int2 _S688 = taakit_clampToInput_0((&tile_0)->first_1, kernelContext_36);
    (&tile_0)->corner_1 = _S688;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S689 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_36);
        int2 _S690 = _S689.centre_0 + _S687 - (&tile_0)->first_1;
        int2 _S691 = (&tile_0)->extent_0;
        int _S692;
        if(taakit_has_0(features_2, 2U))
        {
            _S692 = int(4);
        }
        else
        {
            _S692 = int(0);
        }
        (&tile_0)->extent_0 = min(_S690, _S691 + int2(_S692) );
    }
    int _S693 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S694 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S695 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_36);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S685;
    places_0[int(1)] = _S685;
    places_0[int(2)] = _S685;
    places_0[int(3)] = _S685;
    uint4 _S696 = uint4(0U) ;
    thread array<uint4, int(4)> colors_5;
    colors_5[int(0)] = _S696;
    colors_5[int(1)] = _S696;
    colors_5[int(2)] = _S696;
    colors_5[int(3)] = _S696;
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
                bool _S697 = thread_1 >= _S693;
                _S676 = _S697;
                if(_S697)
                {
                    break;
                }
                int row_0 = (thread_1 * _S694) >> 16U;
                int2 _S698 = taakit_clampToInput_0((&tile_0)->first_1 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_36);
                places_0[int(0)] = _S698 - (&tile_0)->corner_1;
                int3 _S699 = int3(_S698 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(0)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S699)).xy), uint(((_S699)).z))))));
                int3 _S700 = int3(_S698 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S700)).xy), uint(((_S700)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S677 = at_2;
                bool _S701 = at_2 >= _S693;
                _S678 = _S701;
                if(_S701)
                {
                    break;
                }
                int row_1 = (at_2 * _S694) >> 16U;
                int2 _S702 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_36);
                places_0[int(1)] = _S702 - (&tile_0)->corner_1;
                int3 _S703 = int3(_S702 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(1)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S703)).xy), uint(((_S703)).z))))));
                int3 _S704 = int3(_S702 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S704)).xy), uint(((_S704)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S679 = at_3;
                bool _S705 = at_3 >= _S693;
                _S680 = _S705;
                if(_S705)
                {
                    break;
                }
                int row_2 = (at_3 * _S694) >> 16U;
                int2 _S706 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_36);
                places_0[int(2)] = _S706 - (&tile_0)->corner_1;
                int3 _S707 = int3(_S706 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(2)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S707)).xy), uint(((_S707)).z))))));
                int3 _S708 = int3(_S706 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S708)).xy), uint(((_S708)))msl" R"msl(.z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S681 = at_4;
                bool _S709 = at_4 >= _S693;
                _S682 = _S709;
                if(_S709)
                {
                    break;
                }
                int row_3 = (at_4 * _S694) >> 16U;
                int2 _S710 = taakit_clampToInput_0((&tile_0)->first_1 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_36);
                places_0[int(3)] = _S710 - (&tile_0)->corner_1;
                int3 _S711 = int3(_S710 + kernelContext_36->constants_0->colorOrigin_0, int(0));
                colors_5[int(3)] = (as_type<uint4>((((kernelContext_36->color_0).read(vec<uint,2>(((_S711)).xy), uint(((_S711)).z))))));
                int3 _S712 = int3(_S710 + kernelContext_36->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_36->depth_0).read(vec<uint,2>(((_S712)).xy), uint(((_S712)).z)).x))));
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
                if(_S676)
                {
                    break;
                }
                taakit_Texel_0 _S713 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_5[int(0)], depths_0[int(0)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[thread_1] = _S713.color_1;
                (*kernelContext_36->tileDepthKey_0)[thread_1] = _S713.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S678)
                {
                    break;
                }
                taakit_Texel_0 _S714 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_5[int(1)], depths_0[int(1)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S677] = _S714.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S677] = _S714.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S680)
                {
                    break;
                }
                taakit_Texel_0 _S715 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_5[int(2)], depths_0[int(2)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S679] = _S715.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S679] = _S715.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S682)
                {
                    break;
                }
                taakit_Texel_0 _S716 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_5[int(3)], depths_0[int(3)], kernelContext_36);
                (*kernelContext_36->tileColor_0)[_S681] = _S716.color_1;
                (*kernelContext_36->tileDepthKey_0)[_S681] = _S716.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S695 == 2143363909U)
    {
        (*kernelContext_36->tileDepthKey_0)[int(484)] = _S695;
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
    thread TileSamples_0 _S717;
    (&_S717)->starts_0 = *starts_1;
    (&_S717)->stride_0 = stride_1;
    (&_S717)->first_0 = first_3;
    return _S717;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_5, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S718 = this_5->extent_0;
    int _S719 = this_5->extent_0.x;
    thread array<int, int(2)> _S720;
    _S720[int(0)] = int(0);
    _S720[int(1)] = int(0);
    TileSamples_0 _S721 = TileSamples_x24init_0(&_S720, _S719, this_5->corner_1);
    thread TileSamples_0 samples_5 = _S721;
    int2 _S722 = int2(int(1)) ;
    int2 _S723 = this_5->first_1;
    int2 place_2 = (&(*footprints_2)[int(0)])->centre_0 - _S722 - this_5->first_1;
    bool _S724 = taakit_has_0(features_2, 3U);
    int2 place_3;
    if(_S724)
    {
        place_3 = clamp(place_2, int2(int(0)) , _S718 - int2(int(3)) );
    }
    else
    {
        place_3 = place_2;
    }
    (&samples_5)->starts_0[int(0)] = place_3.y * _S719 + place_3.x;
    int2 place_4 = (&(*footprints_2)[int(1)])->centre_0 - _S722 - _S723;
    if(_S724)
    {
        place_3 = clamp(place_4, int2(int(0)) , _S718 - int2(int(3)) );
    }
    else
    {
        place_3 = place_4;
    }
    (&samples_5)->starts_0[int(1)] = place_3.y * _S719 + place_3.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_37)
{
    bool _S725;
    if((texel_3.x) < (kernelContext_37->constants_0->outputSize_0.x))
    {
        _S725 = (texel_3.y) < (kernelContext_37->constants_0->outputSize_0.y);
    }
    else
    {
        _S725 = false;
    }
    return _S725;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_38)
{
    bool _S726 = inOutput_0(texel_4, kernelContext_38);
    if(!_S726)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_38->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_38->constants_0->outputOrigin_0));
    }
    uint2 _S727 = uint2(texel_4);
    kernelContext_38->nextColor_0.write(resolved_2->color_3,_S727);
    kernelContext_38->nextMoments_0.write(resolved_2->moments_0,_S727);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_39;
    (&kernelContext_39)->constants_0 = constants_1;
    (&kernelContext_39)->rateMap_0 = rateMap_1;
    (&kernelContext_39)->historyColor_0 = historyColor_1;
    (&kernelContext_39)->historyMoments_0 = historyMoments_1;
    (&kernelContext_39)->velocity_0 = velocity_1;
    (&kernelContext_39)->color_0 = color_10;
    (&kernelContext_39)->depth_0 = depth_2;
    (&kernelContext_39)->reactive_0 = reactive_2;
    (&kernelContext_39)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_39)->linearSampler_0 = linearSampler_1;
    (&kernelContext_39)->output_0 = output_2;
    (&kernelContext_39)->nextColor_0 = nextColor_1;
    (&kernelContext_39)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_39)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_39)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_39)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S728 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_39);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S729 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S730 = locateInGroup_0(corner_5, _S729, &kernelContext_39);
    footprints_3[int(0)] = _S730;
    int2 _S731 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S732 = locateInGroup_0(corner_5, _S731, &kernelContext_39);
    footprints_3[int(1)] = _S732;
    thread Tile_0 _S733 = _S728;
    thread array<taakit_Footprint_0, int(2)> _S734 = footprints_3;
    TileSamples_0 _S735 = Tile_samplesAt_0(&_S733, &_S734);
    thread TileSamples_0 _S736 = _S735;
    thread array<taakit_Footprint_0, int(2)> _S737 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S736, &_S737, &resolved_3, &kernelContext_39);
    int2 _S738 = corner_5 + _S729;
    thread taakit_Resolved_0 _S739 = resolved_3[int(0)];
    store_0(_S738, &_S739, &kernelContext_39);
    int2 _S740 = corner_5 + _S731;
    thread taakit_Resolved_0 _S741 = resolved_3[int(1)];
    store_0(_S740, &_S741, &kernelContext_39);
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

inline constexpr const char* libraryQualityCompute = "taakitQualityCompute_ae5d40ee";
inline constexpr const char* libraryQualityFragment = "taakitQualityFragment_ae5d40ee";
inline constexpr const char* libraryQualityFragmentWithDepth = "taakitQualityFragmentWithDepth_ae5d40ee";
inline constexpr const char* libraryFastCompute = "taakitFastCompute_ae5d40ee";
inline constexpr const char* libraryFastFragment = "taakitFastFragment_ae5d40ee";
inline constexpr const char* libraryFastFragmentWithDepth = "taakitFastFragmentWithDepth_ae5d40ee";
inline constexpr const char* libraryPresentCompute = "taakitPresentCompute_ae5d40ee";
inline constexpr const char* libraryPresentFragment = "taakitPresentFragment_ae5d40ee";
inline constexpr const char* libraryPresentFragmentWithDepth = "taakitPresentFragmentWithDepth_ae5d40ee";
inline constexpr const char* libraryNearestSampleCompute = "taakitNearestSampleCompute_ae5d40ee";
inline constexpr const char* libraryNearestSampleFragment = "taakitNearestSampleFragment_ae5d40ee";
inline constexpr const char* libraryQualityFoveatedCompute = "taakitQualityFoveatedCompute_ae5d40ee";
inline constexpr const char* libraryFastFoveatedCompute = "taakitFastFoveatedCompute_ae5d40ee";
inline constexpr const char* libraryVertex = "taakitVertex_ae5d40ee";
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
