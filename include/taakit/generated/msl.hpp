// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

namespace taakit::generated {

inline constexpr const char* mslQualityCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, texture2d<uint, access::sample> thread* _S5, packed_float4 device* thread* _S6, sampler thread* _S7)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = historySurface_image_0;
    *_S6 = previousRateMap_0;
    *_S7 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S9 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S8.x, _S9.x);
    thread taakit_Mapped_0 mapped_0;
    float _S10;
    if((beyond_0.x) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float _S11;
    if((beyond_0.y) < 0.0f)
    {
        _S11 = _S9.z;
    }
    else
    {
        _S11 = _S9.w;
    }
    float2 _S12 = float2(_S10, _S11);
    (&mapped_0)->slope_0 = _S12;
    (&mapped_0)->position_0 = float2(_S8.y, _S9.y) + beyond_0 * _S12;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S14 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S13.x, _S14.x);
    thread taakit_Mapped_0 mapped_1;
    float _S15;
    if((beyond_1.x) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float _S16;
    if((beyond_1.y) < 0.0f)
    {
        _S16 = _S14.z;
    }
    else
    {
        _S16 = _S14.w;
    }
    float2 _S17 = float2(_S15, _S16);
    (&mapped_1)->slope_0 = _S17;
    (&mapped_1)->position_0 = float2(_S13.y, _S14.y) + beyond_1 * _S17;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S18;
    if(bits_0 > 2139095040U)
    {
        _S18 = 0U;
    }
    else
    {
        _S18 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S18)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S19 = float3(1.0f) ;
    float3 _S20 = _S19 + low_0;
    return low_0 / _S20 + log((_S19 + c_1) / _S20) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S21;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S21 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S21 = false;
    }
    float3 _S22;
    if(_S21)
    {
        if(toneMapped_0)
        {
            _S22 = c_2;
        }
        else
        {
            _S22 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S22, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S23 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S23))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S23, 1.0f);
    }
    float _S24 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S22 = c_3;
    }
    else
    {
        float3 _S25 = float3(_S24) ;
        _S22 = _S25 * taakit_compressAny_0(c_3 / _S25);
    }
    return float4(_S22, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S26 = c_4.x;
    float _S27 = c_4.z;
    float purple_0 = 0.25f * (_S26 + _S27);
    float _S28 = 0.5f * c_4.y;
    return float3(_S28 + purple_0, 0.5f * (_S26 - _S27), _S28 - purple_0);
}

int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float peak_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float peak_1)
{
    thread taakit_Texel_0 _S29;
    (&_S29)->color_1 = color_2;
    (&_S29)->depthKey_0 = depthKey_1;
    (&_S29)->peak_0 = peak_1;
    return _S29;
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S30)
{
    *_S30 = image_0;
    return;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S31 = c_5.x;
    float _S32 = c_5.w;
    float _S33 = c_5.y;
    float _S34 = c_5.z;
    return float2(_S31 * _S31 + _S32 * _S32, _S33 * _S33 + _S34 * _S34);
}

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S35 = float4(x_2[int(0)]) ;
    float4 _S36 = float4(x_2[int(1)]) ;
    float4 _S37 = float4(x_2[int(2)]) ;
    float4 _S38 = _S35 * (&window_0->texels_0[int(0)])->color_1 + _S36 * (&window_0->texels_0[int(1)])->color_1 + _S37 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S38;
    float4 _S39 = _S35 * (&window_0->texels_0[int(3)])->color_1 + _S36 * (&window_0->texels_0[int(4)])->color_1 + _S37 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S39;
    float4 _S40 = _S35 * (&window_0->texels_0[int(6)])->color_1 + _S36 * (&window_0->texels_0[int(7)])->color_1 + _S37 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S40;
    return float4(y_2[int(0)])  * _S38 + float4(y_2[int(1)])  * _S39 + float4(y_2[int(2)])  * _S40;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_2;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S41 = float2(x_3[int(0)]) ;
    float2 _S42 = float2(x_3[int(1)]) ;
    float2 _S43 = float2(x_3[int(2)]) ;
    float2 _S44 = _S41 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S43 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S44;
    thread array<float3, int(3)> bounds_0;
    float _S45 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S46 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S47 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S48 = min(_S45, min(_S46, _S47));
    float _S49 = max(_S45, max(_S46, _S47));
    float _S50 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S48, _S49, _S50);
    float2 _S51 = _S41 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S43 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S51;
    float _S52 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S53 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S54 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S55 = min(_S52, min(_S53, _S54));
    float _S56 = max(_S52, max(_S53, _S54));
    float _S57 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S55, _S56, _S57);
    float2 _S58 = _S41 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S43 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S58;
    float _S59 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S60 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S61 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S62 = min(_S59, min(_S60, _S61));
    float _S63 = max(_S59, max(_S60, _S61));
    float _S64 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S62, _S63, _S64);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S65 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S65;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S44 + float2(y_3[int(1)])  * _S51 + float2(y_3[int(2)])  * _S58 - taakit_energy_0(_S65), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S48, min(_S55, _S62));
    (&around_0)->highestLuma_0 = max(_S49, max(_S56, _S63));
    (&around_0)->peak_2 = max(_S50, max(_S57, _S64));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S66;
    (&_S66)->evidence_0 = evidence_1;
    (&_S66)->spread_0 = spread_1;
    (&_S66)->mean_1 = mean_2;
    (&_S66)->age_0 = age_1;
    return _S66;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S67 = stored_0.xyz;
    float3 squares_0 = _S67 * _S67;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S68 = c_6.x;
    float _S69 = c_6.z;
    float _S70 = _S68 - _S69;
    float _S71 = c_6.y;
    return float3(_S70 + _S71, _S68 + _S69, _S70 - _S71);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S72 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S72) / (_S72 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_3 = taakit_largest_0(c_8);
    bool _S73;
    if(peak_3 <= 0.8888888955116272f)
    {
        _S73 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S73 = false;
    }
    float3 c_9;
    if(_S73)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S74 = max(alpha_1, clamp(peak_3 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S75 = float3(_S74) ;
        c_9 = _S75 * taakit_expandAny_0(c_8 / _S75);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S76 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S77;
    if(alpha_1 < 0.001953125f)
    {
        _S77 = 0.0f;
    }
    else
    {
        _S77 = alpha_1;
    }
    return float4(_S76, _S77);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float2 taakit_motionChange_0(uint surface_0, uint current_0)
{
    return float2(int2(int(((surface_0 >> 8U) - (current_0 >> 8U)) << 24U), int((surface_0 - current_0) << 24U)) >> (uint2(24U) )) / float2(8.0f) ;
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S78;
    (&_S78)->historySharpness_0 = historySharpness_1;
    (&_S78)->blurPenalty_0 = blurPenalty_1;
    (&_S78)->spreadDecay_0 = spreadDecay_1;
    (&_S78)->clipSigma_0 = clipSigma_1;
    (&_S78)->clipSpread_0 = clipSpread_1;
    (&_S78)->change_0 = change_1;
    return _S78;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_3;
    float4 moments_1;
    uint surface_1;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_4;
    texture2d<float, access::sample> depth_1;
    texture2d<uint, access::sample> hist)msl" R"msl(orySurface_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
    texture2d<float, access::write> output_1;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<uint, access::write> nextSurface_0;
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint2, int(484)> threadgroup* tileDepthAndPeak_0;
};

struct taakit_Nearest_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S79, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S79, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S80, int2 _S81, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S82 = max((&_S80->texels_0[int(0)])->depthKey_0, max((&_S80->texels_0[int(1)])->depthKey_0, (&_S80->texels_0[int(2)])->depthKey_0));
    rows_1[int(0)] = _S82;
    uint _S83 = (&_S80->texels_0[int(4)])->depthKey_0;
    uint _S84 = max((&_S80->texels_0[int(3)])->depthKey_0, max((&_S80->texels_0[int(4)])->depthKey_0, (&_S80->texels_0[int(5)])->depthKey_0));
    rows_1[int(1)] = _S84;
    uint _S85 = max((&_S80->texels_0[int(6)])->depthKey_0, max((&_S80->texels_0[int(7)])->depthKey_0, (&_S80->texels_0[int(8)])->depthKey_0));
    rows_1[int(2)] = _S85;
    uint _S86 = max(_S82, max(_S84, _S85));
    uint key_0;
    if(_S86 <= ((&_S80->texels_0[int(4)])->depthKey_0 + 8192U))
    {
        key_0 = _S83;
    }
    else
    {
        key_0 = _S86;
    }
    int2 first_0 = _S81 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S87 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S87;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S88, texture2d<float, access::sample> _S89, float2 _S90, const taakit_Nearest_0 thread* _S91, KernelContext_0 thread* kernelContext_2)
{
    float _S92 = _S91->nearness_1;
    bool background_0 = (_S91->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S90, 1.0f));
    float _S93;
    if(background_0)
    {
        _S93 = infinity_0;
    }
    else
    {
        _S93 = _S92;
    }
    float4 point_0 = float4(_S90, _S93, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S93 = 0.0f;
    }
    else
    {
        _S93 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S93;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S90 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S88, 4U))
    {
        int3 _S94 = int3(_S91->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S89).read(vec<uint,2>(((_S94)).xy), uint(((_S94)).z)).xy);
        float2 _S95 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S95 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S88, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S96 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S95;
            }
            else
            {
                float _S97 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S97))
                {
                    sentinel_0 = (abs(_S97 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S96 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S98, packed_float4 device* _S99, const taakit_Footprint_0 thread* _S100, float2 _S101, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S100->screen_0 + _S101;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S98, 2U))
    {
        taakit_Mapped_0 _S102 = taakit_mapThrough_0(_S99, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S102.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S100->size_0;
        (&source_0)->position_3 = _S102.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S103;
    if((position_4.x) >= (size_1.x))
    {
        _S103 = true;
    }
    else
    {
        _S103 = (position_4.y) >= (size_1.y);
    }
    if(_S103)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S104, texture2d<float, access::sample> _S105, sampler _S106, float2 _S107, float _S108, KernelContext_0 thread* kernelContext_4)
{
    float2 _S109 = float2(1.0f) ;
    float2 _S110 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S109, _S110);
    float2 _S111 = float2(0.5f) ;
    float2 inside_0 = clamp(_S107 - _S111, _S110, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S111) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S109, _S110) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S112 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S112;
    float4 _S113 = ((_S104).sample((_S106), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S113;
    (&sampled_0)->moments_2 = ((_S105).sample((_S106), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S108)  * _S112;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S114 = centre_1.y;
    float _S115 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S113 - float4(beforeWeight_0.x)  * ((_S104).sample((_S106), (float2(before_0.x, _S114)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S104).sample((_S106), (float2(after_0.x, _S114)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S104).sample((_S106), (float2(_S115, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S104).sample((_S106), (float2(_S115, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_1)
{
    int3 _S116 = int3(texel_1, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S116)).xy), uint(((_S116)).z)).x);
}

float taakit_compositorDepth_0(float4 _S117, float _S118, float _S119, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S117.xyz), _S117.w)) > 0.000244140625f;
    bool _S120;
    if(_S118 == 0.0f)
    {
        _S120 = visible_0;
    }
    else
    {
        _S120 = false;
    }
    float nearness_2;
    if(_S120)
    {
        nearness_2 = max(_S119, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S118;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S121, const taakit_Tuning_0 thread* _S122, texture2d<float, access::sample> _S123, texture2d<float, access::sample> _S124, texture2d<float, access::sample> _S125, texture2d<float, access::sample> _S126, texture2d<uint, access::sample> _S127, packed_float4 device* _S128, sampler _S129, const taakit_Footprint_0 thread* _S130, const taakit_Window_0 thread* _S131, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S121, 32U);
    int2 _S132 = _S130->centre_0;
    taakit_Nearest_0 _S133 = taakit_findNearest_0(_S131, _S130->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S134 = _S133;
    taakit_Motion_0 _S135 = taakit_findMotion_0(_S121, _S123, _S130->screen_0, &_S134, kernelContext_6);
    taakit_Source_0 _S136 = taakit_locateInHistory_0(_S121, _S128, _S130, _S135.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S137 = taakit_resample_0(_S125, _S126, _S129, _S136.position_3, _S122->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S137;
    float2 _S138 = _S130->offset_0;
    float _S139 = _S130->offset_0.x;
    float _S140 = _S130->offset_0.y;
    taakit_Neighbourhood_0 _S141 = taakit_summarize_0(_S131, taakit_taps_0(_S139, 0.44999998807907104f + 0.30000001192092896f * _S139 * _S139), taakit_taps_0(_S140, 0.44999998807907104f + 0.30000001192092896f * _S140 * _S140));
    float4 _S142 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S142;
    previous_0.x = clamp(_S142.x, min((&history_0)->bilinear_0.x, _S141.lowestLuma_0), max((&history_0)->bilinear_0.x, _S141.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S143;
    if((_S136.density_0) == 0.0f)
    {
        _S143 = true;
    }
    else
    {
        _S143 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S143)
    {
        (&history_0)->bilinear_0 = _S141.mean_0;
        previous_0 = _S141.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S141.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S136.density_0;
    }
    float _S144 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S144, toneMapped_2);
        float4 _S145 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S145;
        previous_0 = _S145;
    }
    if(taakit_has_0(_S121, 16U))
    {
        int2 _S146 = taakit_clampToInput_0(_S132, kernelContext_6);
        int3 _S147 = int3(_S146 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S124).read(vec<uint,2>(((_S147)).xy), uint(((_S147)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_1 = taakit_packSurface_0(_S133.nearness_1, _S135.pixels_0);
    float2 _S148 = float2(0.0f) ;
    float2 _S149 = float2(1.0f) ;
    float2 change_3 = taakit_motionChange_0(taakit_Surfaces_load_0(_S127, int2(clamp(_S136.position_3, _S148, max(kernelContext_6->constants_0->previousSize_0 - _S149, _S148))) + kernelContext_6->constants_0->historyOrigin_0), (&resolved_0)->surface_1) / _S130->size_0;
    float keep_1 = keep_0 / (1.0f + dot(change_3, change_3));
    float _S150 = max(sqrt(_S141.variance_0.x), _S122->spreadDecay_0 * (&moments_3)->spread_0 * keep_1);
    (&moments_3)->spread_0 = _S150;
    float _S151 = _S141.mean_0.x;
    float change_4 = _S122->change_0 * (_S151 - (&moments_3)->mean_1) / (_S150 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_4 * change_4 * change_4 * change_4);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S151, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S122->clipSigma_0)  * sqrt(_S141.variance_0) + float2(_S122->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S150) ) + float2(0.00009999999747379f) ;
    float _S152 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S141.mean_0), _S149 / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S153 = mix(_S141.mean_0, previous_0, float4(_S152) );
    previous_0 = _S153;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S122->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_1 * unchanged_0;
    float2 shift_1 = _S138 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S154 = shift_1.x;
    float _S155 = shift_1.y;
    float4 _S156 = taakit_filter_0(_S131, taakit_taps_0(_S154, abs(_S154)), taakit_taps_0(_S155, abs(_S155)));
    float2 distance_0 = _S138 * kernelContext_6->constants_0->outputPerInput_0;
    float _S157 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S157;
    float weight_0 = evidence_2 / _S157;
    float4 blended_0 = mix(_S156, _S153, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S141.peak_2, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S158 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S159 = moments_3;
    float4 _S160 = taakit_packMoments_0(&_S159, _S158);
    (&resolved_0)->moments_1 = _S160;
    float4 _S161 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S161;
    float _S162 = taakit_compositorDepth_0(_S161, taakit_nearnessOf_0((&_S131->texels_0[int(4)])->depthKey_0), _S133.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S162;
    if(taakit_has_0(_S121, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S135.pixels_0, length(_S135.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S163 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S163 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_1, _S152, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Res)msl" R"msl(olved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<uint, access::sample> _S164;
    taakit_Surfaces_x24init_0(kernelContext_7->historySurface_0, &_S164);
    thread texture2d<float, access::sample> _S165;
    thread texture2d<float, access::sample> _S166;
    thread texture2d<float, access::sample> _S167;
    thread texture2d<float, access::sample> _S168;
    thread texture2d<uint, access::sample> _S169;
    thread packed_float4 device* _S170;
    thread sampler _S171;
    taakit_Resources_x24init_0(kernelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, _S164, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S165, &_S166, &_S167, &_S168, &_S169, &_S170, &_S171);
    thread taakit_Tuning_0 _S172 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 1.0f);
    taakit_Resolved_0 _S173 = taakit_resolve_0(features_1, &_S172, _S165, _S166, _S167, _S168, _S169, _S170, _S171, footprint_0, window_2, kernelContext_7);
    return _S173;
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_8)
{
    bool _S174;
    if((texel_2.x) < (kernelContext_8->constants_0->outputSize_0.x))
    {
        _S174 = (texel_2.y) < (kernelContext_8->constants_0->outputSize_0.y);
    }
    else
    {
        _S174 = false;
    }
    return _S174;
}

taakit_Footprint_0 taakit_locate_0(uint _S175, packed_float4 device* _S176, int2 _S177, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S178 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S177) + _S178;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S179 = kernelContext_9->constants_0->jitter_0;
    float2 _S180 = kernelContext_9->constants_0->jitter_0 + _S178;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S175, 2U))
    {
        taakit_Mapped_0 _S181 = taakit_mapThrough_1(_S176, kernelContext_9->constants_0->toScreenX_0, kernelContext_9->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S181.position_0;
        (&footprint_1)->size_0 = _S181.slope_0;
        int2 _S182 = int2(int(0)) ;
        position_5 = taakit_mapThrough_1(_S176, kernelContext_9->constants_0->toPhysicalX_0, kernelContext_9->constants_0->toPhysicalY_0, _S181.position_0 + _S179).position_0;
        base_0 = _S182;
    }
    else
    {
        if(taakit_has_0(_S175, 1U))
        {
            int2 _S183 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_9->constants_0->inputPerOutput_0 + _S179;
            base_0 = _S183;
        }
        else
        {
            position_5 = _S180;
            base_0 = _S177;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S178;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S184, KernelContext_0 thread* kernelContext_10)
{
    uint bits_2 = (as_type<uint>((_S184 * kernelContext_10->constants_0->depthToNearness_0.x + kernelContext_10->constants_0->depthToNearness_0.y)));
    uint _S185;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S185 = 0U;
    }
    else
    {
        _S185 = bits_2;
    }
    return _S185;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S186, int2 _S187, float4 _S188, float _S189, KernelContext_0 thread* kernelContext_11)
{
    float4 compressed_2 = taakit_compress_0(_S188, kernelContext_11->constants_0->toWorking_0, taakit_has_0(_S186, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S190 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S190), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S190);
    uint _S191 = taakit_toNearnessBits_0(_S189, kernelContext_11);
    (&made_0)->depthKey_0 = (_S191 & 4294967280U) | uint(((_S187.x) & int(3)) | (((_S187.y) & int(3)) << 2U));
    return made_0;
}

taakit_Texel_0 taakit_loadTexel_0(uint _S192, texture2d<float, access::sample> _S193, texture2d<float, access::sample> _S194, int2 _S195, KernelContext_0 thread* kernelContext_12)
{
    int2 _S196 = taakit_clampToInput_0(_S195, kernelContext_12);
    int3 _S197 = int3(_S196 + kernelContext_12->constants_0->colorOrigin_0, int(0));
    int3 _S198 = int3(_S196 + kernelContext_12->constants_0->depthOrigin_0, int(0));
    taakit_Texel_0 _S199 = taakit_makeTexel_0(_S192, _S195, ((_S193).read(vec<uint,2>(((_S197)).xy), uint(((_S197)).z))), ((_S194).read(vec<uint,2>(((_S198)).xy), uint(((_S198)).z)).x), kernelContext_12);
    return _S199;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 id_1 [[thread_position_in_grid]], uint3 group_0 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_5 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    int _S200;
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_4 = color_5;
    (&kernelContext_13)->depth_1 = depth_2;
    (&kernelContext_13)->historySurface_0 = historySurface_1;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    (&kernelContext_13)->output_1 = output_2;
    (&kernelContext_13)->nextColor_0 = nextColor_1;
    (&kernelContext_13)->nextMoments_0 = nextMoments_1;
    (&kernelContext_13)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_13)->tileColor_0 = &tileColor_1;
    threadgroup array<uint2, int(484)> tileDepthAndPeak_1;
    (&kernelContext_13)->tileDepthAndPeak_0 = &tileDepthAndPeak_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 id_2 = id_1.xy;
    int2 _S201 = int2(int(16), int(16));
    int2 corner_1 = int2(group_0.xy) * _S201;
    taakit_Footprint_0 _S202 = taakit_locate_0(features_1, rateMap_1, corner_1, &kernelContext_13);
    int2 _S203 = int2(int(1)) ;
    int2 first_1 = _S202.centre_0 - _S203;
    int2 _S204 = int2(int(2)) ;
    int2 extent_0 = _S201 + _S204;
    bool _S205 = taakit_has_0(features_1, 3U);
    int2 extent_1;
    if(_S205)
    {
        taakit_Footprint_0 _S206 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, corner_1 + extent_0 - int2(int(3)) , &kernelContext_13);
        extent_1 = min(_S206.centre_0 + _S204 - first_1, int2(int(22)) );
    }
    else
    {
        extent_1 = extent_0;
    }
    int i_0 = int(sv_groupindex_0);
    for(;;)
    {
        int _S207 = extent_1.x;
        _S200 = _S207;
        if(i_0 < (_S207 * extent_1.y))
        {
        }
        else
        {
            break;
        }
        int row_0 = int((float(i_0) + 0.5f) / float(_S207));
        taakit_Texel_0 _S208 = taakit_loadTexel_0(features_1, (&kernelContext_13)->color_4, (&kernelContext_13)->depth_1, first_1 + int2(i_0 - row_0 * _S207, row_0), &kernelContext_13);
        (*(&kernelContext_13)->tileColor_0)[i_0] = _S208.color_1;
        (*(&kernelContext_13)->tileDepthAndPeak_0)[i_0] = uint2(_S208.depthKey_0, (as_type<uint>((_S208.peak_0))));
        i_0 = i_0 + int(128);
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    int2 texel_3 = texelOf_0(id_2, int(0));
    taakit_Footprint_0 _S209 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, texel_3, &kernelContext_13);
    thread taakit_Footprint_0 footprint_2 = _S209;
    if(_S205)
    {
        (&footprint_2)->centre_0 = clamp((&footprint_2)->centre_0, first_1 + _S203, first_1 + extent_1 - _S204);
    }
    int2 _S210 = (&footprint_2)->centre_0 - _S203 - first_1;
    thread taakit_Window_0 window_3;
    int _S211 = _S210.y;
    int _S212 = _S210.x;
    int _S213 = _S211 * _S200 + _S212;
    (&window_3)->texels_0[int(0)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S213], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S213].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S213].y))));
    int at_0 = _S213 + int(1);
    (&window_3)->texels_0[int(1)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_0], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_0].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_0].y))));
    int at_1 = _S213 + int(2);
    (&window_3)->texels_0[int(2)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_1], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_1].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_1].y))));
    int _S214 = (_S211 + int(1)) * _S200 + _S212;
    (&window_3)->texels_0[int(3)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S214], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S214].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S214].y))));
    int at_2 = _S214 + int(1);
    (&window_3)->texels_0[int(4)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_2], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_2].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_2].y))));
    int at_3 = _S214 + int(2);
    (&window_3)->texels_0[int(5)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_3], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_3].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_3].y))));
    int _S215 = (_S211 + int(2)) * _S200 + _S212;
    (&window_3)->texels_0[int(6)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S215], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S215].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S215].y))));
    int at_4 = _S215 + int(1);
    (&window_3)->texels_0[int(7)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_4], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_4].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_4].y))));
    int at_5 = _S215 + int(2);
    (&window_3)->texels_0[int(8)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_5], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_5].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_5].y))));
    thread taakit_Footprint_0 _S216 = footprint_2;
    thread taakit_Window_0 _S217 = window_3;
    taakit_Resolved_0 _S218 = resolveTexel_0(&_S216, &_S217, &kernelContext_13);
    bool _S219 = inOutput_0(texel_3, &kernelContext_13);
    if(_S219)
    {
        if(!taakit_has_0(features_1, 128U))
        {
            (&kernelContext_13)->output_1.write(_S218.output_0,uint2(texel_3 + (&kernelContext_13)->constants_0->outputOrigin_0));
        }
        uint2 _S220 = uint2(texel_3);
        (&kernelContext_13)->nextColor_0.write(_S218.color_3,_S220);
        (&kernelContext_13)->nextMoments_0.write(_S218.moments_1,_S220);
        (&kernelContext_13)->nextSurface_0.write(uint4(_S218.surface_1, int(0), int(0), int(0)),_S220);
    }
    int2 texel_4 = texelOf_0(id_2, int(1));
    taakit_Footprint_0 _S221 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, texel_4, &kernelContext_13);
    thread taakit_Footprint_0 footprint_3 = _S221;
    if(_S205)
    {
        (&footprint_3)->centre_0 = clamp((&footprint_3)->centre_0, first_1 + _S203, first_1 + extent_1 - _S204);
    }
    int2 _S222 = (&footprint_3)->centre_0 - _S203 - first_1;
    thread taakit_Window_0 window_4;
    int _S223 = _S222.y;
    int _S224 = _S222.x;
    int _S225 = _S223 * _S200 + _S224;
    (&window_4)->texels_0[int(0)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S225], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S225].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S225].y))));
    int at_6 = _S225 + int(1);
    (&window_4)->texels_0[int(1)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_6], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_6].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_6].y))));
    int at_7 = _S225 + int(2);
    (&window_4)->texels_0[int(2)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_7], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_7].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_7].y))));
    int _S226 = (_S223 + int(1)) * _S200 + _S224;
    (&window_4)->texels_0[int(3)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S226], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S226].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S226].y))));
    int at_8 = _S226 + int(1);
    (&window_4)->texels_0[int(4)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_8], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_8].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_8].y))));
    int at_9 = _S226 + int(2);
    (&window_4)->texels_0[int(5)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_9], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_9].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_9].y))));
    int _S227 = (_S223 + int(2)) * _S200 + _S224;
    (&window_4)->texels_0[int(6)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S227], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S227].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S227].y))));
    int at_10 = _S227 + int(1);
    (&window_4)->texels_0[int(7)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_10], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_10].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_10].y))));
    int at_11 = _S227 + int(2);
    (&window_4)->texels_0[int(8)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_11], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_11].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_11].y))));
    thread taakit_Footprint_0 _S228 = footprint_3;
    thread taakit_Window_0 _S229 = window_4;
    taakit_Resolved_0 _S230 = resolveTexel_0(&_S228, &_S229, &kernelContext_13);
    bool _S231 = inOutput_0(texel_4, &kernelContext_13);
    if(_S231)
    {
        if(!taakit_has_0(features_1, 128U))
        {
            (&kernelContext_13)->output_1.write(_S230.output_0,uint2(texel_4 + (&kernelContext_13)->constants_0->outputOrigin_0));
        }
        uint2 _S232 = uint2(texel_4);
        (&kernelContext_13)->nextColor_0.write(_S230.color_3,_S232);
        (&kernelContext_13)->nextMoments_0.write(_S230.moments_1,_S232);
        (&kernelContext_13)->nextSurface_0.write(uint4(_S230.surface_1, int(0), int(0), int(0)),_S232);
    }
    return;
}

)msl";

inline constexpr const char* mslQualityFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, texture2d<uint, access::sample> thread* _S5, packed_float4 device* thread* _S6, sampler thread* _S7)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = historySurface_image_0;
    *_S6 = previousRateMap_0;
    *_S7 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S9 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S8.x, _S9.x);
    thread taakit_Mapped_0 mapped_0;
    float _S10;
    if((beyond_0.x) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float _S11;
    if((beyond_0.y) < 0.0f)
    {
        _S11 = _S9.z;
    }
    else
    {
        _S11 = _S9.w;
    }
    float2 _S12 = float2(_S10, _S11);
    (&mapped_0)->slope_0 = _S12;
    (&mapped_0)->position_0 = float2(_S8.y, _S9.y) + beyond_0 * _S12;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S14 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S13.x, _S14.x);
    thread taakit_Mapped_0 mapped_1;
    float _S15;
    if((beyond_1.x) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float _S16;
    if((beyond_1.y) < 0.0f)
    {
        _S16 = _S14.z;
    }
    else
    {
        _S16 = _S14.w;
    }
    float2 _S17 = float2(_S15, _S16);
    (&mapped_1)->slope_0 = _S17;
    (&mapped_1)->position_0 = float2(_S13.y, _S14.y) + beyond_1 * _S17;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S18;
    if(bits_0 > 2139095040U)
    {
        _S18 = 0U;
    }
    else
    {
        _S18 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S18)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S19 = float3(1.0f) ;
    float3 _S20 = _S19 + low_0;
    return low_0 / _S20 + log((_S19 + c_1) / _S20) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S21;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S21 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S21 = false;
    }
    float3 _S22;
    if(_S21)
    {
        if(toneMapped_0)
        {
            _S22 = c_2;
        }
        else
        {
            _S22 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S22, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S23 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S23))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S23, 1.0f);
    }
    float _S24 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S22 = c_3;
    }
    else
    {
        float3 _S25 = float3(_S24) ;
        _S22 = _S25 * taakit_compressAny_0(c_3 / _S25);
    }
    return float4(_S22, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S26 = c_4.x;
    float _S27 = c_4.z;
    float purple_0 = 0.25f * (_S26 + _S27);
    float _S28 = 0.5f * c_4.y;
    return float3(_S28 + purple_0, 0.5f * (_S26 - _S27), _S28 - purple_0);
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S29)
{
    *_S29 = image_0;
    return;
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S30 = c_5.x;
    float _S31 = c_5.w;
    float _S32 = c_5.y;
    float _S33 = c_5.z;
    return float2(_S30 * _S30 + _S31 * _S31, _S32 * _S32 + _S33 * _S33);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_1;
    float peak_0;
};

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S34 = float4(x_2[int(0)]) ;
    float4 _S35 = float4(x_2[int(1)]) ;
    float4 _S36 = float4(x_2[int(2)]) ;
    float4 _S37 = _S34 * (&window_0->texels_0[int(0)])->color_1 + _S35 * (&window_0->texels_0[int(1)])->color_1 + _S36 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S37;
    float4 _S38 = _S34 * (&window_0->texels_0[int(3)])->color_1 + _S35 * (&window_0->texels_0[int(4)])->color_1 + _S36 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S38;
    float4 _S39 = _S34 * (&window_0->texels_0[int(6)])->color_1 + _S35 * (&window_0->texels_0[int(7)])->color_1 + _S36 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S39;
    return float4(y_2[int(0)])  * _S37 + float4(y_2[int(1)])  * _S38 + float4(y_2[int(2)])  * _S39;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_1;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S40 = float2(x_3[int(0)]) ;
    float2 _S41 = float2(x_3[int(1)]) ;
    float2 _S42 = float2(x_3[int(2)]) ;
    float2 _S43 = _S40 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S43;
    thread array<float3, int(3)> bounds_0;
    float _S44 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S45 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S46 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S47 = min(_S44, min(_S45, _S46));
    float _S48 = max(_S44, max(_S45, _S46));
    float _S49 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S47, _S48, _S49);
    float2 _S50 = _S40 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S50;
    float _S51 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S52 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S53 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S54 = min(_S51, min(_S52, _S53));
    float _S55 = max(_S51, max(_S52, _S53));
    float _S56 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S54, _S55, _S56);
    float2 _S57 = _S40 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S57;
    float _S58 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S59 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S60 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S61 = min(_S58, min(_S59, _S60));
    float _S62 = max(_S58, max(_S59, _S60));
    float _S63 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S61, _S62, _S63);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S64 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S64;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S43 + float2(y_3[int(1)])  * _S50 + float2(y_3[int(2)])  * _S57 - taakit_energy_0(_S64), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S47, min(_S54, _S61));
    (&around_0)->highestLuma_0 = max(_S48, max(_S55, _S62));
    (&around_0)->peak_1 = max(_S49, max(_S56, _S63));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S65;
    (&_S65)->evidence_0 = evidence_1;
    (&_S65)->spread_0 = spread_1;
    (&_S65)->mean_1 = mean_2;
    (&_S65)->age_0 = age_1;
    return _S65;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S66 = stored_0.xyz;
    float3 squares_0 = _S66 * _S66;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S67 = c_6.x;
    float _S68 = c_6.z;
    float _S69 = _S67 - _S68;
    float _S70 = c_6.y;
    return float3(_S69 + _S70, _S67 + _S68, _S69 - _S70);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S71 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S71) / (_S71 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_2 = taakit_largest_0(c_8);
    bool _S72;
    if(peak_2 <= 0.8888888955116272f)
    {
        _S72 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S72 = false;
    }
    float3 c_9;
    if(_S72)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S73 = max(alpha_1, clamp(peak_2 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S74 = float3(_S73) ;
        c_9 = _S74 * taakit_expandAny_0(c_8 / _S74);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S75 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S76;
    if(alpha_1 < 0.001953125f)
    {
        _S76 = 0.0f;
    }
    else
    {
        _S76 = alpha_1;
    }
    return float4(_S75, _S76);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float2 taakit_motionChange_0(uint surface_0, uint current_0)
{
    return float2(int2(int(((surface_0 >> 8U) - (current_0 >> 8U)) << 24U), int((surface_0 - current_0) << 24U)) >> (uint2(24U) )) / float2(8.0f) ;
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S77;
    (&_S77)->historySharpness_0 = historySharpness_1;
    (&_S77)->blurPenalty_0 = blurPenalty_1;
    (&_S77)->spreadDecay_0 = spreadDecay_1;
    (&_S77)->clipSigma_0 = clipSigma_1;
    (&_S77)->clipSpread_0 = clipSpread_1;
    (&_S77)->change_0 = change_1;
    return _S77;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_1;
    uint surface_1;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

struct taakit_Near)msl" R"msl(est_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S78, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S78, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S79, int2 _S80, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S81 = max((&_S79->texels_0[int(0)])->depthKey_1, max((&_S79->texels_0[int(1)])->depthKey_1, (&_S79->texels_0[int(2)])->depthKey_1));
    rows_1[int(0)] = _S81;
    uint _S82 = (&_S79->texels_0[int(4)])->depthKey_1;
    uint _S83 = max((&_S79->texels_0[int(3)])->depthKey_1, max((&_S79->texels_0[int(4)])->depthKey_1, (&_S79->texels_0[int(5)])->depthKey_1));
    rows_1[int(1)] = _S83;
    uint _S84 = max((&_S79->texels_0[int(6)])->depthKey_1, max((&_S79->texels_0[int(7)])->depthKey_1, (&_S79->texels_0[int(8)])->depthKey_1));
    rows_1[int(2)] = _S84;
    uint _S85 = max(_S81, max(_S83, _S84));
    uint key_0;
    if(_S85 <= ((&_S79->texels_0[int(4)])->depthKey_1 + 8192U))
    {
        key_0 = _S82;
    }
    else
    {
        key_0 = _S85;
    }
    int2 first_0 = _S80 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S86 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S86;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S87, texture2d<float, access::sample> _S88, float2 _S89, const taakit_Nearest_0 thread* _S90, KernelContext_0 thread* kernelContext_2)
{
    float _S91 = _S90->nearness_1;
    bool background_0 = (_S90->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S89, 1.0f));
    float _S92;
    if(background_0)
    {
        _S92 = infinity_0;
    }
    else
    {
        _S92 = _S91;
    }
    float4 point_0 = float4(_S89, _S92, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S92 = 0.0f;
    }
    else
    {
        _S92 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S92;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S89 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S87, 4U))
    {
        int3 _S93 = int3(_S90->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S88).read(vec<uint,2>(((_S93)).xy), uint(((_S93)).z)).xy);
        float2 _S94 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S94 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S87, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S95 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S94;
            }
            else
            {
                float _S96 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S96))
                {
                    sentinel_0 = (abs(_S96 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S95 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S97, packed_float4 device* _S98, const taakit_Footprint_0 thread* _S99, float2 _S100, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S99->screen_0 + _S100;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S97, 2U))
    {
        taakit_Mapped_0 _S101 = taakit_mapThrough_0(_S98, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S101.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S99->size_0;
        (&source_0)->position_3 = _S101.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S102;
    if((position_4.x) >= (size_1.x))
    {
        _S102 = true;
    }
    else
    {
        _S102 = (position_4.y) >= (size_1.y);
    }
    if(_S102)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, sampler _S105, float2 _S106, float _S107, KernelContext_0 thread* kernelContext_4)
{
    float2 _S108 = float2(1.0f) ;
    float2 _S109 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S108, _S109);
    float2 _S110 = float2(0.5f) ;
    float2 inside_0 = clamp(_S106 - _S110, _S109, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S110) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S108, _S109) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S111 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S111;
    float4 _S112 = ((_S103).sample((_S105), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S112;
    (&sampled_0)->moments_2 = ((_S104).sample((_S105), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S107)  * _S111;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S113 = centre_1.y;
    float _S114 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S112 - float4(beforeWeight_0.x)  * ((_S103).sample((_S105), (float2(before_0.x, _S113)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S103).sample((_S105), (float2(after_0.x, _S113)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S103).sample((_S105), (float2(_S114, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S103).sample((_S105), (float2(_S114, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_1)
{
    int3 _S115 = int3(texel_1, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S115)).xy), uint(((_S115)).z)).x);
}

float taakit_compositorDepth_0(float4 _S116, float _S117, float _S118, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S116.xyz), _S116.w)) > 0.000244140625f;
    bool _S119;
    if(_S117 == 0.0f)
    {
        _S119 = visible_0;
    }
    else
    {
        _S119 = false;
    }
    float nearness_2;
    if(_S119)
    {
        nearness_2 = max(_S118, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S117;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S120, const taakit_Tuning_0 thread* _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, texture2d<float, access::sample> _S124, texture2d<float, access::sample> _S125, texture2d<uint, access::sample> _S126, packed_float4 device* _S127, sampler _S128, const taakit_Footprint_0 thread* _S129, const taakit_Window_0 thread* _S130, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S120, 32U);
    int2 _S131 = _S129->centre_0;
    taakit_Nearest_0 _S132 = taakit_findNearest_0(_S130, _S129->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S133 = _S132;
    taakit_Motion_0 _S134 = taakit_findMotion_0(_S120, _S122, _S129->screen_0, &_S133, kernelContext_6);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S120, _S127, _S129, _S134.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S136 = taakit_resample_0(_S124, _S125, _S128, _S135.position_3, _S121->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S136;
    float2 _S137 = _S129->offset_0;
    float _S138 = _S129->offset_0.x;
    float _S139 = _S129->offset_0.y;
    taakit_Neighbourhood_0 _S140 = taakit_summarize_0(_S130, taakit_taps_0(_S138, 0.44999998807907104f + 0.30000001192092896f * _S138 * _S138), taakit_taps_0(_S139, 0.44999998807907104f + 0.30000001192092896f * _S139 * _S139));
    float4 _S141 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S141;
    previous_0.x = clamp(_S141.x, min((&history_0)->bilinear_0.x, _S140.lowestLuma_0), max((&history_0)->bilinear_0.x, _S140.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S142;
    if((_S135.density_0) == 0.0f)
    {
        _S142 = true;
    }
    else
    {
        _S142 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S142)
    {
        (&history_0)->bilinear_0 = _S140.mean_0;
        previous_0 = _S140.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S140.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S135.density_0;
    }
    float _S143 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S143, toneMapped_2);
        float4 _S144 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S144;
        previous_0 = _S144;
    }
    if(taakit_has_0(_S120, 16U))
    {
        int2 _S145 = taakit_clampToInput_0(_S131, kernelContext_6);
        int3 _S146 = int3(_S145 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S123).read(vec<uint,2>(((_S146)).xy), uint(((_S146)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_1 = taakit_packSurface_0(_S132.nearness_1, _S134.pixels_0);
    float2 _S147 = float2(0.0f) ;
    float2 _S148 = float2(1.0f) ;
    float2 change_3 = taakit_motionChange_0(taakit_Surfaces_load_0(_S126, int2(clamp(_S135.position_3, _S147, max(kernelContext_6->constants_0->previousSize_0 - _S148, _S147))) + kernelContext_6->constants_0->historyOrigin_0), (&resolved_0)->surface_1) / _S129->size_0;
    float keep_1 = keep_0 / (1.0f + dot(change_3, change_3));
    float _S149 = max(sqrt(_S140.variance_0.x), _S121->spreadDecay_0 * (&moments_3)->spread_0 * keep_1);
    (&moments_3)->spread_0 = _S149;
    float _S150 = _S140.mean_0.x;
    float change_4 = _S121->change_0 * (_S150 - (&moments_3)->mean_1) / (_S149 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_4 * change_4 * change_4 * change_4);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S150, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S121->clipSigma_0)  * sqrt(_S140.variance_0) + float2(_S121->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S149) ) + float2(0.00009999999747379f) ;
    float _S151 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S140.mean_0), _S148 / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S152 = mix(_S140.mean_0, previous_0, float4(_S151) );
    previous_0 = _S152;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S121->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_1 * unchanged_0;
    float2 shift_1 = _S137 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S153 = shift_1.x;
    float _S154 = shift_1.y;
    float4 _S155 = taakit_filter_0(_S130, taakit_taps_0(_S153, abs(_S153)), taakit_taps_0(_S154, abs(_S154)));
    float2 distance_0 = _S137 * kernelContext_6->constants_0->outputPerInput_0;
    float _S156 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S156;
    float weight_0 = evidence_2 / _S156;
    float4 blended_0 = mix(_S155, _S152, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S140.peak_1, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_2 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S157 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S158 = moments_3;
    float4 _S159 = taakit_packMoments_0(&_S158, _S157);
    (&resolved_0)->moments_1 = _S159;
    float4 _S160 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S160;
    float _S161 = taakit_compositorDepth_0(_S160, taakit_nearnessOf_0((&_S130->texels_0[int(4)])->depthKey_1), _S132.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S161;
    if(taakit_has_0(_S120, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S134.pixels_0, length(_S134.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S162 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S162 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_1, _S151, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Resolved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<uint, access::sample> _S163;
    taakit_Surfaces_x24init_0(kernelContext_7->historySurface_0, &_S163);
    thread texture2d<float, access::sample> _S164;
    thread texture2d<float, access::sample> _S165;
    thread texture2d<float, access::sample> _S166;
    thread texture2d<float, access::sample> _S167;
    thread texture2d<uint, access::sample> _S168;
    thread packed_float4 device* _S169;
    thread sampler _S170;
    taakit_Resources_x24init_0(ke)msl" R"msl(rnelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, _S163, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S164, &_S165, &_S166, &_S167, &_S168, &_S169, &_S170);
    thread taakit_Tuning_0 _S171 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 1.0f);
    taakit_Resolved_0 _S172 = taakit_resolve_0(features_1, &_S171, _S164, _S165, _S166, _S167, _S168, _S169, _S170, footprint_0, window_2, kernelContext_7);
    return _S172;
}

taakit_Footprint_0 taakit_locate_0(uint _S173, packed_float4 device* _S174, int2 _S175, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S176 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S175) + _S176;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S177 = kernelContext_8->constants_0->jitter_0;
    float2 _S178 = kernelContext_8->constants_0->jitter_0 + _S176;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S173, 2U))
    {
        taakit_Mapped_0 _S179 = taakit_mapThrough_1(_S174, kernelContext_8->constants_0->toScreenX_0, kernelContext_8->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S179.position_0;
        (&footprint_1)->size_0 = _S179.slope_0;
        int2 _S180 = int2(int(0)) ;
        position_5 = taakit_mapThrough_1(_S174, kernelContext_8->constants_0->toPhysicalX_0, kernelContext_8->constants_0->toPhysicalY_0, _S179.position_0 + _S177).position_0;
        base_0 = _S180;
    }
    else
    {
        if(taakit_has_0(_S173, 1U))
        {
            int2 _S181 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_8->constants_0->inputPerOutput_0 + _S177;
            base_0 = _S181;
        }
        else
        {
            position_5 = _S178;
            base_0 = _S175;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S176;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S182, KernelContext_0 thread* kernelContext_9)
{
    uint bits_2 = (as_type<uint>((_S182 * kernelContext_9->constants_0->depthToNearness_0.x + kernelContext_9->constants_0->depthToNearness_0.y)));
    uint _S183;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S183 = 0U;
    }
    else
    {
        _S183 = bits_2;
    }
    return _S183;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S184, int2 _S185, float4 _S186, float _S187, KernelContext_0 thread* kernelContext_10)
{
    float4 compressed_2 = taakit_compress_0(_S186, kernelContext_10->constants_0->toWorking_0, taakit_has_0(_S184, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S188 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S188), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S188);
    uint _S189 = taakit_toNearnessBits_0(_S187, kernelContext_10);
    (&made_0)->depthKey_1 = (_S189 & 4294967280U) | uint(((_S185.x) & int(3)) | (((_S185.y) & int(3)) << 2U));
    return made_0;
}

taakit_Window_0 taakit_fetchWindow_0(uint _S190, texture2d<float, access::sample> _S191, texture2d<float, access::sample> _S192, sampler _S193, int2 _S194, KernelContext_0 thread* kernelContext_11)
{
    int2 _S195 = taakit_clampToInput_0(_S194, kernelContext_11);
    float2 _S196 = float2(_S195 + kernelContext_11->constants_0->depthOrigin_0);
    float2 low_2 = _S196 * kernelContext_11->constants_0->depthTexel_0;
    float2 high_0 = (_S196 + float2(1.0f) ) * kernelContext_11->constants_0->depthTexel_0;
    float4 _S197 = ((_S192).gather((_S193), (low_2), int2(0), metal::component((int(0)))));
    float4 _S198 = ((_S192).gather((_S193), (float2(high_0.x, low_2.y)), int2(0), metal::component((int(0)))));
    float4 _S199 = ((_S192).gather((_S193), (float2(low_2.x, high_0.y)), int2(0), metal::component((int(0)))));
    float4 _S200 = ((_S192).gather((_S193), (high_0), int2(0), metal::component((int(0)))));
    float3 _S201 = float3(_S197.w, _S197.z, _S198.z);
    float _S202 = _S197.x;
    float _S203 = _S197.y;
    float _S204 = _S198.y;
    float3 _S205 = float3(_S202, _S203, _S204);
    float3 _S206 = float3(_S199.x, _S199.y, _S200.y);
    thread taakit_Window_0 window_3;
    int2 texel_2 = _S194 + int2(int(-1), int(-1));
    int2 _S207 = taakit_clampToInput_0(texel_2, kernelContext_11);
    int _S208 = _S195.y;
    float3 row_0;
    if((_S207.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int2 _S209 = kernelContext_11->constants_0->colorOrigin_0;
    int3 _S210 = int3(_S207 + kernelContext_11->constants_0->colorOrigin_0, int(0));
    float4 _S211 = ((_S191).read(vec<uint,2>(((_S210)).xy), uint(((_S210)).z)));
    int _S212 = _S195.x;
    float _S213;
    if((_S207.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(0)];
    }
    taakit_Texel_0 _S214 = taakit_makeTexel_0(_S190, texel_2, _S211, _S213, kernelContext_11);
    (&window_3)->texels_0[int(0)] = _S214;
    int2 texel_3 = _S194 + int2(int(0), int(-1));
    int2 _S215 = taakit_clampToInput_0(texel_3, kernelContext_11);
    if((_S215.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int3 _S216 = int3(_S215 + _S209, int(0));
    float4 _S217 = ((_S191).read(vec<uint,2>(((_S216)).xy), uint(((_S216)).z)));
    if((_S215.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(1)];
    }
    taakit_Texel_0 _S218 = taakit_makeTexel_0(_S190, texel_3, _S217, _S213, kernelContext_11);
    (&window_3)->texels_0[int(1)] = _S218;
    int2 texel_4 = _S194 + int2(int(1), int(-1));
    int2 _S219 = taakit_clampToInput_0(texel_4, kernelContext_11);
    if((_S219.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int3 _S220 = int3(_S219 + _S209, int(0));
    float4 _S221 = ((_S191).read(vec<uint,2>(((_S220)).xy), uint(((_S220)).z)));
    if((_S219.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(2)];
    }
    taakit_Texel_0 _S222 = taakit_makeTexel_0(_S190, texel_4, _S221, _S213, kernelContext_11);
    (&window_3)->texels_0[int(2)] = _S222;
    int2 texel_5 = _S194 + int2(int(-1), int(0));
    int2 _S223 = taakit_clampToInput_0(texel_5, kernelContext_11);
    int3 _S224 = int3(_S223 + _S209, int(0));
    float4 _S225 = ((_S191).read(vec<uint,2>(((_S224)).xy), uint(((_S224)).z)));
    if((_S223.x) == _S212)
    {
        _S213 = _S203;
    }
    else
    {
        _S213 = _S202;
    }
    taakit_Texel_0 _S226 = taakit_makeTexel_0(_S190, texel_5, _S225, _S213, kernelContext_11);
    (&window_3)->texels_0[int(3)] = _S226;
    int3 _S227 = int3(_S195 + _S209, int(0));
    taakit_Texel_0 _S228 = taakit_makeTexel_0(_S190, _S194, ((_S191).read(vec<uint,2>(((_S227)).xy), uint(((_S227)).z))), _S203, kernelContext_11);
    (&window_3)->texels_0[int(4)] = _S228;
    int2 texel_6 = _S194 + int2(int(1), int(0));
    int2 _S229 = taakit_clampToInput_0(texel_6, kernelContext_11);
    int3 _S230 = int3(_S229 + _S209, int(0));
    float4 _S231 = ((_S191).read(vec<uint,2>(((_S230)).xy), uint(((_S230)).z)));
    if((_S229.x) == _S212)
    {
        _S213 = _S203;
    }
    else
    {
        _S213 = _S204;
    }
    taakit_Texel_0 _S232 = taakit_makeTexel_0(_S190, texel_6, _S231, _S213, kernelContext_11);
    (&window_3)->texels_0[int(5)] = _S232;
    int2 texel_7 = _S194 + int2(int(-1), int(1));
    int2 _S233 = taakit_clampToInput_0(texel_7, kernelContext_11);
    if((_S233.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S234 = int3(_S233 + _S209, int(0));
    float4 _S235 = ((_S191).read(vec<uint,2>(((_S234)).xy), uint(((_S234)).z)));
    if((_S233.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(0)];
    }
    taakit_Texel_0 _S236 = taakit_makeTexel_0(_S190, texel_7, _S235, _S213, kernelContext_11);
    (&window_3)->texels_0[int(6)] = _S236;
    int2 texel_8 = _S194 + int2(int(0), int(1));
    int2 _S237 = taakit_clampToInput_0(texel_8, kernelContext_11);
    if((_S237.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S238 = int3(_S237 + _S209, int(0));
    float4 _S239 = ((_S191).read(vec<uint,2>(((_S238)).xy), uint(((_S238)).z)));
    if((_S237.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(1)];
    }
    taakit_Texel_0 _S240 = taakit_makeTexel_0(_S190, texel_8, _S239, _S213, kernelContext_11);
    (&window_3)->texels_0[int(7)] = _S240;
    int2 texel_9 = _S194 + int2(int(1), int(1));
    int2 _S241 = taakit_clampToInput_0(texel_9, kernelContext_11);
    if((_S241.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S242 = int3(_S241 + _S209, int(0));
    float4 _S243 = ((_S191).read(vec<uint,2>(((_S242)).xy), uint(((_S242)).z)));
    if((_S241.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(2)];
    }
    taakit_Texel_0 _S244 = taakit_makeTexel_0(_S190, texel_9, _S243, _S213, kernelContext_11);
    (&window_3)->texels_0[int(8)] = _S244;
    return window_3;
}

taakit_Resolved_0 resolveFragment_0(float2 position_6, KernelContext_0 thread* kernelContext_12)
{
    taakit_Footprint_0 _S245 = taakit_locate_0(features_1, kernelContext_12->rateMap_0, int2(position_6) - kernelContext_12->constants_0->outputOrigin_0, kernelContext_12);
    taakit_Window_0 _S246 = taakit_fetchWindow_0(features_1, kernelContext_12->color_3, kernelContext_12->depth_1, kernelContext_12->nearestSampler_0, _S245.centre_0, kernelContext_12);
    thread taakit_Footprint_0 _S247 = _S245;
    thread taakit_Window_0 _S248 = _S246;
    taakit_Resolved_0 _S249 = resolveTexel_0(&_S247, &_S248, kernelContext_12);
    return _S249;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_4 [[color(1)]];
    float4 moments_4 [[color(2)]];
    uint surface_2 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_5, float4 moments_5, uint surface_3)
{
    thread Targets_0 _S250;
    (&_S250)->output_1 = output_2;
    (&_S250)->color_4 = color_5;
    (&_S250)->moments_4 = moments_5;
    (&_S250)->surface_2 = surface_3;
    return _S250;
}

[[fragment]] Targets_0 fragmentMain(float4 position_7 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_6 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_3 = color_6;
    (&kernelContext_13)->depth_1 = depth_2;
    (&kernelContext_13)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_13)->historySurface_0 = historySurface_1;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S251 = resolveFragment_0(position_7.xy, &kernelContext_13);
    return Targets_x24init_0(_S251.output_0, _S251.color_2, _S251.moments_1, _S251.surface_1);
}

)msl";

inline constexpr const char* mslQualityFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, texture2d<uint, access::sample> thread* _S5, packed_float4 device* thread* _S6, sampler thread* _S7)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = historySurface_image_0;
    *_S6 = previousRateMap_0;
    *_S7 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S9 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S8.x, _S9.x);
    thread taakit_Mapped_0 mapped_0;
    float _S10;
    if((beyond_0.x) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float _S11;
    if((beyond_0.y) < 0.0f)
    {
        _S11 = _S9.z;
    }
    else
    {
        _S11 = _S9.w;
    }
    float2 _S12 = float2(_S10, _S11);
    (&mapped_0)->slope_0 = _S12;
    (&mapped_0)->position_0 = float2(_S8.y, _S9.y) + beyond_0 * _S12;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S14 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S13.x, _S14.x);
    thread taakit_Mapped_0 mapped_1;
    float _S15;
    if((beyond_1.x) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float _S16;
    if((beyond_1.y) < 0.0f)
    {
        _S16 = _S14.z;
    }
    else
    {
        _S16 = _S14.w;
    }
    float2 _S17 = float2(_S15, _S16);
    (&mapped_1)->slope_0 = _S17;
    (&mapped_1)->position_0 = float2(_S13.y, _S14.y) + beyond_1 * _S17;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S18;
    if(bits_0 > 2139095040U)
    {
        _S18 = 0U;
    }
    else
    {
        _S18 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S18)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S19 = float3(1.0f) ;
    float3 _S20 = _S19 + low_0;
    return low_0 / _S20 + log((_S19 + c_1) / _S20) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S21;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S21 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S21 = false;
    }
    float3 _S22;
    if(_S21)
    {
        if(toneMapped_0)
        {
            _S22 = c_2;
        }
        else
        {
            _S22 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S22, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S23 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S23))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S23, 1.0f);
    }
    float _S24 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S22 = c_3;
    }
    else
    {
        float3 _S25 = float3(_S24) ;
        _S22 = _S25 * taakit_compressAny_0(c_3 / _S25);
    }
    return float4(_S22, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S26 = c_4.x;
    float _S27 = c_4.z;
    float purple_0 = 0.25f * (_S26 + _S27);
    float _S28 = 0.5f * c_4.y;
    return float3(_S28 + purple_0, 0.5f * (_S26 - _S27), _S28 - purple_0);
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S29)
{
    *_S29 = image_0;
    return;
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S30 = c_5.x;
    float _S31 = c_5.w;
    float _S32 = c_5.y;
    float _S33 = c_5.z;
    return float2(_S30 * _S30 + _S31 * _S31, _S32 * _S32 + _S33 * _S33);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_1;
    float peak_0;
};

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S34 = float4(x_2[int(0)]) ;
    float4 _S35 = float4(x_2[int(1)]) ;
    float4 _S36 = float4(x_2[int(2)]) ;
    float4 _S37 = _S34 * (&window_0->texels_0[int(0)])->color_1 + _S35 * (&window_0->texels_0[int(1)])->color_1 + _S36 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S37;
    float4 _S38 = _S34 * (&window_0->texels_0[int(3)])->color_1 + _S35 * (&window_0->texels_0[int(4)])->color_1 + _S36 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S38;
    float4 _S39 = _S34 * (&window_0->texels_0[int(6)])->color_1 + _S35 * (&window_0->texels_0[int(7)])->color_1 + _S36 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S39;
    return float4(y_2[int(0)])  * _S37 + float4(y_2[int(1)])  * _S38 + float4(y_2[int(2)])  * _S39;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_1;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S40 = float2(x_3[int(0)]) ;
    float2 _S41 = float2(x_3[int(1)]) ;
    float2 _S42 = float2(x_3[int(2)]) ;
    float2 _S43 = _S40 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S43;
    thread array<float3, int(3)> bounds_0;
    float _S44 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S45 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S46 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S47 = min(_S44, min(_S45, _S46));
    float _S48 = max(_S44, max(_S45, _S46));
    float _S49 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S47, _S48, _S49);
    float2 _S50 = _S40 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S50;
    float _S51 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S52 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S53 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S54 = min(_S51, min(_S52, _S53));
    float _S55 = max(_S51, max(_S52, _S53));
    float _S56 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S54, _S55, _S56);
    float2 _S57 = _S40 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S42 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S57;
    float _S58 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S59 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S60 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S61 = min(_S58, min(_S59, _S60));
    float _S62 = max(_S58, max(_S59, _S60));
    float _S63 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S61, _S62, _S63);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S64 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S64;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S43 + float2(y_3[int(1)])  * _S50 + float2(y_3[int(2)])  * _S57 - taakit_energy_0(_S64), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S47, min(_S54, _S61));
    (&around_0)->highestLuma_0 = max(_S48, max(_S55, _S62));
    (&around_0)->peak_1 = max(_S49, max(_S56, _S63));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S65;
    (&_S65)->evidence_0 = evidence_1;
    (&_S65)->spread_0 = spread_1;
    (&_S65)->mean_1 = mean_2;
    (&_S65)->age_0 = age_1;
    return _S65;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S66 = stored_0.xyz;
    float3 squares_0 = _S66 * _S66;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S67 = c_6.x;
    float _S68 = c_6.z;
    float _S69 = _S67 - _S68;
    float _S70 = c_6.y;
    return float3(_S69 + _S70, _S67 + _S68, _S69 - _S70);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S71 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S71) / (_S71 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_2 = taakit_largest_0(c_8);
    bool _S72;
    if(peak_2 <= 0.8888888955116272f)
    {
        _S72 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S72 = false;
    }
    float3 c_9;
    if(_S72)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S73 = max(alpha_1, clamp(peak_2 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S74 = float3(_S73) ;
        c_9 = _S74 * taakit_expandAny_0(c_8 / _S74);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S75 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S76;
    if(alpha_1 < 0.001953125f)
    {
        _S76 = 0.0f;
    }
    else
    {
        _S76 = alpha_1;
    }
    return float4(_S75, _S76);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float2 taakit_motionChange_0(uint surface_0, uint current_0)
{
    return float2(int2(int(((surface_0 >> 8U) - (current_0 >> 8U)) << 24U), int((surface_0 - current_0) << 24U)) >> (uint2(24U) )) / float2(8.0f) ;
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S77;
    (&_S77)->historySharpness_0 = historySharpness_1;
    (&_S77)->blurPenalty_0 = blurPenalty_1;
    (&_S77)->spreadDecay_0 = spreadDecay_1;
    (&_S77)->clipSigma_0 = clipSigma_1;
    (&_S77)->clipSpread_0 = clipSpread_1;
    (&_S77)->change_0 = change_1;
    return _S77;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_1;
    uint surface_1;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

struct taakit_Near)msl" R"msl(est_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S78, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S78, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S79, int2 _S80, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S81 = max((&_S79->texels_0[int(0)])->depthKey_1, max((&_S79->texels_0[int(1)])->depthKey_1, (&_S79->texels_0[int(2)])->depthKey_1));
    rows_1[int(0)] = _S81;
    uint _S82 = (&_S79->texels_0[int(4)])->depthKey_1;
    uint _S83 = max((&_S79->texels_0[int(3)])->depthKey_1, max((&_S79->texels_0[int(4)])->depthKey_1, (&_S79->texels_0[int(5)])->depthKey_1));
    rows_1[int(1)] = _S83;
    uint _S84 = max((&_S79->texels_0[int(6)])->depthKey_1, max((&_S79->texels_0[int(7)])->depthKey_1, (&_S79->texels_0[int(8)])->depthKey_1));
    rows_1[int(2)] = _S84;
    uint _S85 = max(_S81, max(_S83, _S84));
    uint key_0;
    if(_S85 <= ((&_S79->texels_0[int(4)])->depthKey_1 + 8192U))
    {
        key_0 = _S82;
    }
    else
    {
        key_0 = _S85;
    }
    int2 first_0 = _S80 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S86 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S86;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S87, texture2d<float, access::sample> _S88, float2 _S89, const taakit_Nearest_0 thread* _S90, KernelContext_0 thread* kernelContext_2)
{
    float _S91 = _S90->nearness_1;
    bool background_0 = (_S90->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S89, 1.0f));
    float _S92;
    if(background_0)
    {
        _S92 = infinity_0;
    }
    else
    {
        _S92 = _S91;
    }
    float4 point_0 = float4(_S89, _S92, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S92 = 0.0f;
    }
    else
    {
        _S92 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S92;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S89 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S87, 4U))
    {
        int3 _S93 = int3(_S90->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S88).read(vec<uint,2>(((_S93)).xy), uint(((_S93)).z)).xy);
        float2 _S94 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S94 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S87, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S95 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S94;
            }
            else
            {
                float _S96 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S96))
                {
                    sentinel_0 = (abs(_S96 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S95 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S97, packed_float4 device* _S98, const taakit_Footprint_0 thread* _S99, float2 _S100, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S99->screen_0 + _S100;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S97, 2U))
    {
        taakit_Mapped_0 _S101 = taakit_mapThrough_0(_S98, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S101.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S99->size_0;
        (&source_0)->position_3 = _S101.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S102;
    if((position_4.x) >= (size_1.x))
    {
        _S102 = true;
    }
    else
    {
        _S102 = (position_4.y) >= (size_1.y);
    }
    if(_S102)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S103, texture2d<float, access::sample> _S104, sampler _S105, float2 _S106, float _S107, KernelContext_0 thread* kernelContext_4)
{
    float2 _S108 = float2(1.0f) ;
    float2 _S109 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S108, _S109);
    float2 _S110 = float2(0.5f) ;
    float2 inside_0 = clamp(_S106 - _S110, _S109, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S110) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S108, _S109) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S111 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S111;
    float4 _S112 = ((_S103).sample((_S105), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S112;
    (&sampled_0)->moments_2 = ((_S104).sample((_S105), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S107)  * _S111;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S113 = centre_1.y;
    float _S114 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S112 - float4(beforeWeight_0.x)  * ((_S103).sample((_S105), (float2(before_0.x, _S113)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S103).sample((_S105), (float2(after_0.x, _S113)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S103).sample((_S105), (float2(_S114, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S103).sample((_S105), (float2(_S114, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_1)
{
    int3 _S115 = int3(texel_1, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S115)).xy), uint(((_S115)).z)).x);
}

float taakit_compositorDepth_0(float4 _S116, float _S117, float _S118, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S116.xyz), _S116.w)) > 0.000244140625f;
    bool _S119;
    if(_S117 == 0.0f)
    {
        _S119 = visible_0;
    }
    else
    {
        _S119 = false;
    }
    float nearness_2;
    if(_S119)
    {
        nearness_2 = max(_S118, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S117;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S120, const taakit_Tuning_0 thread* _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, texture2d<float, access::sample> _S124, texture2d<float, access::sample> _S125, texture2d<uint, access::sample> _S126, packed_float4 device* _S127, sampler _S128, const taakit_Footprint_0 thread* _S129, const taakit_Window_0 thread* _S130, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S120, 32U);
    int2 _S131 = _S129->centre_0;
    taakit_Nearest_0 _S132 = taakit_findNearest_0(_S130, _S129->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S133 = _S132;
    taakit_Motion_0 _S134 = taakit_findMotion_0(_S120, _S122, _S129->screen_0, &_S133, kernelContext_6);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S120, _S127, _S129, _S134.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S136 = taakit_resample_0(_S124, _S125, _S128, _S135.position_3, _S121->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S136;
    float2 _S137 = _S129->offset_0;
    float _S138 = _S129->offset_0.x;
    float _S139 = _S129->offset_0.y;
    taakit_Neighbourhood_0 _S140 = taakit_summarize_0(_S130, taakit_taps_0(_S138, 0.44999998807907104f + 0.30000001192092896f * _S138 * _S138), taakit_taps_0(_S139, 0.44999998807907104f + 0.30000001192092896f * _S139 * _S139));
    float4 _S141 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S141;
    previous_0.x = clamp(_S141.x, min((&history_0)->bilinear_0.x, _S140.lowestLuma_0), max((&history_0)->bilinear_0.x, _S140.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S142;
    if((_S135.density_0) == 0.0f)
    {
        _S142 = true;
    }
    else
    {
        _S142 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S142)
    {
        (&history_0)->bilinear_0 = _S140.mean_0;
        previous_0 = _S140.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S140.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S135.density_0;
    }
    float _S143 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S143, toneMapped_2);
        float4 _S144 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S144;
        previous_0 = _S144;
    }
    if(taakit_has_0(_S120, 16U))
    {
        int2 _S145 = taakit_clampToInput_0(_S131, kernelContext_6);
        int3 _S146 = int3(_S145 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S123).read(vec<uint,2>(((_S146)).xy), uint(((_S146)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_1 = taakit_packSurface_0(_S132.nearness_1, _S134.pixels_0);
    float2 _S147 = float2(0.0f) ;
    float2 _S148 = float2(1.0f) ;
    float2 change_3 = taakit_motionChange_0(taakit_Surfaces_load_0(_S126, int2(clamp(_S135.position_3, _S147, max(kernelContext_6->constants_0->previousSize_0 - _S148, _S147))) + kernelContext_6->constants_0->historyOrigin_0), (&resolved_0)->surface_1) / _S129->size_0;
    float keep_1 = keep_0 / (1.0f + dot(change_3, change_3));
    float _S149 = max(sqrt(_S140.variance_0.x), _S121->spreadDecay_0 * (&moments_3)->spread_0 * keep_1);
    (&moments_3)->spread_0 = _S149;
    float _S150 = _S140.mean_0.x;
    float change_4 = _S121->change_0 * (_S150 - (&moments_3)->mean_1) / (_S149 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_4 * change_4 * change_4 * change_4);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S150, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S121->clipSigma_0)  * sqrt(_S140.variance_0) + float2(_S121->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S149) ) + float2(0.00009999999747379f) ;
    float _S151 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S140.mean_0), _S148 / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S152 = mix(_S140.mean_0, previous_0, float4(_S151) );
    previous_0 = _S152;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S121->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_1 * unchanged_0;
    float2 shift_1 = _S137 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S153 = shift_1.x;
    float _S154 = shift_1.y;
    float4 _S155 = taakit_filter_0(_S130, taakit_taps_0(_S153, abs(_S153)), taakit_taps_0(_S154, abs(_S154)));
    float2 distance_0 = _S137 * kernelContext_6->constants_0->outputPerInput_0;
    float _S156 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S156;
    float weight_0 = evidence_2 / _S156;
    float4 blended_0 = mix(_S155, _S152, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S140.peak_1, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_2 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S157 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S158 = moments_3;
    float4 _S159 = taakit_packMoments_0(&_S158, _S157);
    (&resolved_0)->moments_1 = _S159;
    float4 _S160 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S160;
    float _S161 = taakit_compositorDepth_0(_S160, taakit_nearnessOf_0((&_S130->texels_0[int(4)])->depthKey_1), _S132.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S161;
    if(taakit_has_0(_S120, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S134.pixels_0, length(_S134.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S162 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S162 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_1, _S151, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Resolved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<uint, access::sample> _S163;
    taakit_Surfaces_x24init_0(kernelContext_7->historySurface_0, &_S163);
    thread texture2d<float, access::sample> _S164;
    thread texture2d<float, access::sample> _S165;
    thread texture2d<float, access::sample> _S166;
    thread texture2d<float, access::sample> _S167;
    thread texture2d<uint, access::sample> _S168;
    thread packed_float4 device* _S169;
    thread sampler _S170;
    taakit_Resources_x24init_0(ke)msl" R"msl(rnelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, _S163, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S164, &_S165, &_S166, &_S167, &_S168, &_S169, &_S170);
    thread taakit_Tuning_0 _S171 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 1.0f);
    taakit_Resolved_0 _S172 = taakit_resolve_0(features_1, &_S171, _S164, _S165, _S166, _S167, _S168, _S169, _S170, footprint_0, window_2, kernelContext_7);
    return _S172;
}

taakit_Footprint_0 taakit_locate_0(uint _S173, packed_float4 device* _S174, int2 _S175, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S176 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S175) + _S176;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S177 = kernelContext_8->constants_0->jitter_0;
    float2 _S178 = kernelContext_8->constants_0->jitter_0 + _S176;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S173, 2U))
    {
        taakit_Mapped_0 _S179 = taakit_mapThrough_1(_S174, kernelContext_8->constants_0->toScreenX_0, kernelContext_8->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S179.position_0;
        (&footprint_1)->size_0 = _S179.slope_0;
        int2 _S180 = int2(int(0)) ;
        position_5 = taakit_mapThrough_1(_S174, kernelContext_8->constants_0->toPhysicalX_0, kernelContext_8->constants_0->toPhysicalY_0, _S179.position_0 + _S177).position_0;
        base_0 = _S180;
    }
    else
    {
        if(taakit_has_0(_S173, 1U))
        {
            int2 _S181 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_8->constants_0->inputPerOutput_0 + _S177;
            base_0 = _S181;
        }
        else
        {
            position_5 = _S178;
            base_0 = _S175;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S176;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S182, KernelContext_0 thread* kernelContext_9)
{
    uint bits_2 = (as_type<uint>((_S182 * kernelContext_9->constants_0->depthToNearness_0.x + kernelContext_9->constants_0->depthToNearness_0.y)));
    uint _S183;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S183 = 0U;
    }
    else
    {
        _S183 = bits_2;
    }
    return _S183;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S184, int2 _S185, float4 _S186, float _S187, KernelContext_0 thread* kernelContext_10)
{
    float4 compressed_2 = taakit_compress_0(_S186, kernelContext_10->constants_0->toWorking_0, taakit_has_0(_S184, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S188 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S188), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S188);
    uint _S189 = taakit_toNearnessBits_0(_S187, kernelContext_10);
    (&made_0)->depthKey_1 = (_S189 & 4294967280U) | uint(((_S185.x) & int(3)) | (((_S185.y) & int(3)) << 2U));
    return made_0;
}

taakit_Window_0 taakit_fetchWindow_0(uint _S190, texture2d<float, access::sample> _S191, texture2d<float, access::sample> _S192, sampler _S193, int2 _S194, KernelContext_0 thread* kernelContext_11)
{
    int2 _S195 = taakit_clampToInput_0(_S194, kernelContext_11);
    float2 _S196 = float2(_S195 + kernelContext_11->constants_0->depthOrigin_0);
    float2 low_2 = _S196 * kernelContext_11->constants_0->depthTexel_0;
    float2 high_0 = (_S196 + float2(1.0f) ) * kernelContext_11->constants_0->depthTexel_0;
    float4 _S197 = ((_S192).gather((_S193), (low_2), int2(0), metal::component((int(0)))));
    float4 _S198 = ((_S192).gather((_S193), (float2(high_0.x, low_2.y)), int2(0), metal::component((int(0)))));
    float4 _S199 = ((_S192).gather((_S193), (float2(low_2.x, high_0.y)), int2(0), metal::component((int(0)))));
    float4 _S200 = ((_S192).gather((_S193), (high_0), int2(0), metal::component((int(0)))));
    float3 _S201 = float3(_S197.w, _S197.z, _S198.z);
    float _S202 = _S197.x;
    float _S203 = _S197.y;
    float _S204 = _S198.y;
    float3 _S205 = float3(_S202, _S203, _S204);
    float3 _S206 = float3(_S199.x, _S199.y, _S200.y);
    thread taakit_Window_0 window_3;
    int2 texel_2 = _S194 + int2(int(-1), int(-1));
    int2 _S207 = taakit_clampToInput_0(texel_2, kernelContext_11);
    int _S208 = _S195.y;
    float3 row_0;
    if((_S207.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int2 _S209 = kernelContext_11->constants_0->colorOrigin_0;
    int3 _S210 = int3(_S207 + kernelContext_11->constants_0->colorOrigin_0, int(0));
    float4 _S211 = ((_S191).read(vec<uint,2>(((_S210)).xy), uint(((_S210)).z)));
    int _S212 = _S195.x;
    float _S213;
    if((_S207.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(0)];
    }
    taakit_Texel_0 _S214 = taakit_makeTexel_0(_S190, texel_2, _S211, _S213, kernelContext_11);
    (&window_3)->texels_0[int(0)] = _S214;
    int2 texel_3 = _S194 + int2(int(0), int(-1));
    int2 _S215 = taakit_clampToInput_0(texel_3, kernelContext_11);
    if((_S215.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int3 _S216 = int3(_S215 + _S209, int(0));
    float4 _S217 = ((_S191).read(vec<uint,2>(((_S216)).xy), uint(((_S216)).z)));
    if((_S215.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(1)];
    }
    taakit_Texel_0 _S218 = taakit_makeTexel_0(_S190, texel_3, _S217, _S213, kernelContext_11);
    (&window_3)->texels_0[int(1)] = _S218;
    int2 texel_4 = _S194 + int2(int(1), int(-1));
    int2 _S219 = taakit_clampToInput_0(texel_4, kernelContext_11);
    if((_S219.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S201;
    }
    int3 _S220 = int3(_S219 + _S209, int(0));
    float4 _S221 = ((_S191).read(vec<uint,2>(((_S220)).xy), uint(((_S220)).z)));
    if((_S219.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(2)];
    }
    taakit_Texel_0 _S222 = taakit_makeTexel_0(_S190, texel_4, _S221, _S213, kernelContext_11);
    (&window_3)->texels_0[int(2)] = _S222;
    int2 texel_5 = _S194 + int2(int(-1), int(0));
    int2 _S223 = taakit_clampToInput_0(texel_5, kernelContext_11);
    int3 _S224 = int3(_S223 + _S209, int(0));
    float4 _S225 = ((_S191).read(vec<uint,2>(((_S224)).xy), uint(((_S224)).z)));
    if((_S223.x) == _S212)
    {
        _S213 = _S203;
    }
    else
    {
        _S213 = _S202;
    }
    taakit_Texel_0 _S226 = taakit_makeTexel_0(_S190, texel_5, _S225, _S213, kernelContext_11);
    (&window_3)->texels_0[int(3)] = _S226;
    int3 _S227 = int3(_S195 + _S209, int(0));
    taakit_Texel_0 _S228 = taakit_makeTexel_0(_S190, _S194, ((_S191).read(vec<uint,2>(((_S227)).xy), uint(((_S227)).z))), _S203, kernelContext_11);
    (&window_3)->texels_0[int(4)] = _S228;
    int2 texel_6 = _S194 + int2(int(1), int(0));
    int2 _S229 = taakit_clampToInput_0(texel_6, kernelContext_11);
    int3 _S230 = int3(_S229 + _S209, int(0));
    float4 _S231 = ((_S191).read(vec<uint,2>(((_S230)).xy), uint(((_S230)).z)));
    if((_S229.x) == _S212)
    {
        _S213 = _S203;
    }
    else
    {
        _S213 = _S204;
    }
    taakit_Texel_0 _S232 = taakit_makeTexel_0(_S190, texel_6, _S231, _S213, kernelContext_11);
    (&window_3)->texels_0[int(5)] = _S232;
    int2 texel_7 = _S194 + int2(int(-1), int(1));
    int2 _S233 = taakit_clampToInput_0(texel_7, kernelContext_11);
    if((_S233.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S234 = int3(_S233 + _S209, int(0));
    float4 _S235 = ((_S191).read(vec<uint,2>(((_S234)).xy), uint(((_S234)).z)));
    if((_S233.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(0)];
    }
    taakit_Texel_0 _S236 = taakit_makeTexel_0(_S190, texel_7, _S235, _S213, kernelContext_11);
    (&window_3)->texels_0[int(6)] = _S236;
    int2 texel_8 = _S194 + int2(int(0), int(1));
    int2 _S237 = taakit_clampToInput_0(texel_8, kernelContext_11);
    if((_S237.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S238 = int3(_S237 + _S209, int(0));
    float4 _S239 = ((_S191).read(vec<uint,2>(((_S238)).xy), uint(((_S238)).z)));
    if((_S237.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(1)];
    }
    taakit_Texel_0 _S240 = taakit_makeTexel_0(_S190, texel_8, _S239, _S213, kernelContext_11);
    (&window_3)->texels_0[int(7)] = _S240;
    int2 texel_9 = _S194 + int2(int(1), int(1));
    int2 _S241 = taakit_clampToInput_0(texel_9, kernelContext_11);
    if((_S241.y) == _S208)
    {
        row_0 = _S205;
    }
    else
    {
        row_0 = _S206;
    }
    int3 _S242 = int3(_S241 + _S209, int(0));
    float4 _S243 = ((_S191).read(vec<uint,2>(((_S242)).xy), uint(((_S242)).z)));
    if((_S241.x) == _S212)
    {
        _S213 = row_0[int(1)];
    }
    else
    {
        _S213 = row_0[int(2)];
    }
    taakit_Texel_0 _S244 = taakit_makeTexel_0(_S190, texel_9, _S243, _S213, kernelContext_11);
    (&window_3)->texels_0[int(8)] = _S244;
    return window_3;
}

taakit_Resolved_0 resolveFragment_0(float2 position_6, KernelContext_0 thread* kernelContext_12)
{
    taakit_Footprint_0 _S245 = taakit_locate_0(features_1, kernelContext_12->rateMap_0, int2(position_6) - kernelContext_12->constants_0->outputOrigin_0, kernelContext_12);
    taakit_Window_0 _S246 = taakit_fetchWindow_0(features_1, kernelContext_12->color_3, kernelContext_12->depth_1, kernelContext_12->nearestSampler_0, _S245.centre_0, kernelContext_12);
    thread taakit_Footprint_0 _S247 = _S245;
    thread taakit_Window_0 _S248 = _S246;
    taakit_Resolved_0 _S249 = resolveTexel_0(&_S247, &_S248, kernelContext_12);
    return _S249;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_4 [[color(1)]];
    float4 moments_4 [[color(2)]];
    uint surface_2 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_5, float4 moments_5, uint surface_3, float depth_3)
{
    thread TargetsWithDepth_0 _S250;
    (&_S250)->output_1 = output_2;
    (&_S250)->color_4 = color_5;
    (&_S250)->moments_4 = moments_5;
    (&_S250)->surface_2 = surface_3;
    (&_S250)->depth_2 = depth_3;
    return _S250;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_7 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_6 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_3 = color_6;
    (&kernelContext_13)->depth_1 = depth_4;
    (&kernelContext_13)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_13)->historySurface_0 = historySurface_1;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S251 = resolveFragment_0(position_7.xy, &kernelContext_13);
    return TargetsWithDepth_x24init_0(_S251.output_0, _S251.color_2, _S251.moments_1, _S251.surface_1, _S251.depth_0);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, packed_float4 device* thread* _S5, sampler thread* _S6)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = previousRateMap_0;
    *_S6 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S7 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S7.x, _S8.x);
    thread taakit_Mapped_0 mapped_0;
    float _S9;
    if((beyond_0.x) < 0.0f)
    {
        _S9 = _S7.z;
    }
    else
    {
        _S9 = _S7.w;
    }
    float _S10;
    if((beyond_0.y) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float2 _S11 = float2(_S9, _S10);
    (&mapped_0)->slope_0 = _S11;
    (&mapped_0)->position_0 = float2(_S7.y, _S8.y) + beyond_0 * _S11;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S12 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S12.x, _S13.x);
    thread taakit_Mapped_0 mapped_1;
    float _S14;
    if((beyond_1.x) < 0.0f)
    {
        _S14 = _S12.z;
    }
    else
    {
        _S14 = _S12.w;
    }
    float _S15;
    if((beyond_1.y) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float2 _S16 = float2(_S14, _S15);
    (&mapped_1)->slope_0 = _S16;
    (&mapped_1)->position_0 = float2(_S12.y, _S13.y) + beyond_1 * _S16;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S17;
    if(bits_0 > 2139095040U)
    {
        _S17 = 0U;
    }
    else
    {
        _S17 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S17)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S18 = float3(1.0f) ;
    float3 _S19 = _S18 + low_0;
    return low_0 / _S19 + log((_S18 + c_1) / _S19) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S20;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S20 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S20 = false;
    }
    float3 _S21;
    if(_S20)
    {
        if(toneMapped_0)
        {
            _S21 = c_2;
        }
        else
        {
            _S21 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S21, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S22 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S22))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S22, 1.0f);
    }
    float _S23 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S21 = c_3;
    }
    else
    {
        float3 _S24 = float3(_S23) ;
        _S21 = _S24 * taakit_compressAny_0(c_3 / _S24);
    }
    return float4(_S21, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S25 = c_4.x;
    float _S26 = c_4.z;
    float purple_0 = 0.25f * (_S25 + _S26);
    float _S27 = 0.5f * c_4.y;
    return float3(_S27 + purple_0, 0.5f * (_S25 - _S26), _S27 - purple_0);
}

int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float peak_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float peak_1)
{
    thread taakit_Texel_0 _S28;
    (&_S28)->color_1 = color_2;
    (&_S28)->depthKey_0 = depthKey_1;
    (&_S28)->peak_0 = peak_1;
    return _S28;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S29 = c_5.x;
    float _S30 = c_5.w;
    float _S31 = c_5.y;
    float _S32 = c_5.z;
    return float2(_S29 * _S29 + _S30 * _S30, _S31 * _S31 + _S32 * _S32);
}

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S33 = float4(x_2[int(0)]) ;
    float4 _S34 = float4(x_2[int(1)]) ;
    float4 _S35 = float4(x_2[int(2)]) ;
    float4 _S36 = _S33 * (&window_0->texels_0[int(0)])->color_1 + _S34 * (&window_0->texels_0[int(1)])->color_1 + _S35 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S36;
    float4 _S37 = _S33 * (&window_0->texels_0[int(3)])->color_1 + _S34 * (&window_0->texels_0[int(4)])->color_1 + _S35 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S37;
    float4 _S38 = _S33 * (&window_0->texels_0[int(6)])->color_1 + _S34 * (&window_0->texels_0[int(7)])->color_1 + _S35 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S38;
    return float4(y_2[int(0)])  * _S36 + float4(y_2[int(1)])  * _S37 + float4(y_2[int(2)])  * _S38;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_2;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S39 = float2(x_3[int(0)]) ;
    float2 _S40 = float2(x_3[int(1)]) ;
    float2 _S41 = float2(x_3[int(2)]) ;
    float2 _S42 = _S39 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S42;
    thread array<float3, int(3)> bounds_0;
    float _S43 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S44 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S45 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S46 = min(_S43, min(_S44, _S45));
    float _S47 = max(_S43, max(_S44, _S45));
    float _S48 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S46, _S47, _S48);
    float2 _S49 = _S39 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S49;
    float _S50 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S51 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S52 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S53 = min(_S50, min(_S51, _S52));
    float _S54 = max(_S50, max(_S51, _S52));
    float _S55 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S53, _S54, _S55);
    float2 _S56 = _S39 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S41 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S56;
    float _S57 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S58 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S59 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S60 = min(_S57, min(_S58, _S59));
    float _S61 = max(_S57, max(_S58, _S59));
    float _S62 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S60, _S61, _S62);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S63 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S63;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S42 + float2(y_3[int(1)])  * _S49 + float2(y_3[int(2)])  * _S56 - taakit_energy_0(_S63), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S46, min(_S53, _S60));
    (&around_0)->highestLuma_0 = max(_S47, max(_S54, _S61));
    (&around_0)->peak_2 = max(_S48, max(_S55, _S62));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S64;
    (&_S64)->evidence_0 = evidence_1;
    (&_S64)->spread_0 = spread_1;
    (&_S64)->mean_1 = mean_2;
    (&_S64)->age_0 = age_1;
    return _S64;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S65 = stored_0.xyz;
    float3 squares_0 = _S65 * _S65;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S66 = c_6.x;
    float _S67 = c_6.z;
    float _S68 = _S66 - _S67;
    float _S69 = c_6.y;
    return float3(_S68 + _S69, _S66 + _S67, _S68 - _S69);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S70 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S70) / (_S70 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_3 = taakit_largest_0(c_8);
    bool _S71;
    if(peak_3 <= 0.8888888955116272f)
    {
        _S71 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S71 = false;
    }
    float3 c_9;
    if(_S71)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S72 = max(alpha_1, clamp(peak_3 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S73 = float3(_S72) ;
        c_9 = _S73 * taakit_expandAny_0(c_8 / _S73);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S74 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S75;
    if(alpha_1 < 0.001953125f)
    {
        _S75 = 0.0f;
    }
    else
    {
        _S75 = alpha_1;
    }
    return float4(_S74, _S75);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S76;
    (&_S76)->historySharpness_0 = historySharpness_1;
    (&_S76)->blurPenalty_0 = blurPenalty_1;
    (&_S76)->spreadDecay_0 = spreadDecay_1;
    (&_S76)->clipSigma_0 = clipSigma_1;
    (&_S76)->clipSpread_0 = clipSpread_1;
    (&_S76)->change_0 = change_1;
    return _S76;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_3;
    float4 moments_1;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_4;
    texture2d<float, access::sample> depth_1;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
    texture2d<float, access::write> output_1;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint2, int(484)> threadgroup* tileDepthAndPeak_0;
};

struct)msl" R"msl( taakit_Nearest_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S77, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S77, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S78, int2 _S79, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S80 = max((&_S78->texels_0[int(0)])->depthKey_0, max((&_S78->texels_0[int(1)])->depthKey_0, (&_S78->texels_0[int(2)])->depthKey_0));
    rows_1[int(0)] = _S80;
    uint _S81 = (&_S78->texels_0[int(4)])->depthKey_0;
    uint _S82 = max((&_S78->texels_0[int(3)])->depthKey_0, max((&_S78->texels_0[int(4)])->depthKey_0, (&_S78->texels_0[int(5)])->depthKey_0));
    rows_1[int(1)] = _S82;
    uint _S83 = max((&_S78->texels_0[int(6)])->depthKey_0, max((&_S78->texels_0[int(7)])->depthKey_0, (&_S78->texels_0[int(8)])->depthKey_0));
    rows_1[int(2)] = _S83;
    uint _S84 = max(_S80, max(_S82, _S83));
    uint key_0;
    if(_S84 <= ((&_S78->texels_0[int(4)])->depthKey_0 + 8192U))
    {
        key_0 = _S81;
    }
    else
    {
        key_0 = _S84;
    }
    int2 first_0 = _S79 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S85 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S85;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S86, texture2d<float, access::sample> _S87, float2 _S88, const taakit_Nearest_0 thread* _S89, KernelContext_0 thread* kernelContext_2)
{
    float _S90 = _S89->nearness_1;
    bool background_0 = (_S89->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S88, 1.0f));
    float _S91;
    if(background_0)
    {
        _S91 = infinity_0;
    }
    else
    {
        _S91 = _S90;
    }
    float4 point_0 = float4(_S88, _S91, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S91 = 0.0f;
    }
    else
    {
        _S91 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S91;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S88 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S86, 4U))
    {
        int3 _S92 = int3(_S89->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S87).read(vec<uint,2>(((_S92)).xy), uint(((_S92)).z)).xy);
        float2 _S93 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S93 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S86, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S94 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S93;
            }
            else
            {
                float _S95 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S95))
                {
                    sentinel_0 = (abs(_S95 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S94 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S96, packed_float4 device* _S97, const taakit_Footprint_0 thread* _S98, float2 _S99, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S98->screen_0 + _S99;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S96, 2U))
    {
        taakit_Mapped_0 _S100 = taakit_mapThrough_0(_S97, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S100.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S98->size_0;
        (&source_0)->position_3 = _S100.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S101;
    if((position_4.x) >= (size_1.x))
    {
        _S101 = true;
    }
    else
    {
        _S101 = (position_4.y) >= (size_1.y);
    }
    if(_S101)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, sampler _S104, float2 _S105, float _S106, KernelContext_0 thread* kernelContext_4)
{
    float2 _S107 = float2(1.0f) ;
    float2 _S108 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S107, _S108);
    float2 _S109 = float2(0.5f) ;
    float2 inside_0 = clamp(_S105 - _S109, _S108, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S109) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S107, _S108) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S110 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S110;
    float4 _S111 = ((_S102).sample((_S104), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S111;
    (&sampled_0)->moments_2 = ((_S103).sample((_S104), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S106)  * _S110;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S112 = centre_1.y;
    float _S113 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S111 - float4(beforeWeight_0.x)  * ((_S102).sample((_S104), (float2(before_0.x, _S112)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S102).sample((_S104), (float2(after_0.x, _S112)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S102).sample((_S104), (float2(_S113, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S102).sample((_S104), (float2(_S113, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_compositorDepth_0(float4 _S114, float _S115, float _S116, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S114.xyz), _S114.w)) > 0.000244140625f;
    bool _S117;
    if(_S115 == 0.0f)
    {
        _S117 = visible_0;
    }
    else
    {
        _S117 = false;
    }
    float nearness_2;
    if(_S117)
    {
        nearness_2 = max(_S116, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S115;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S118, const taakit_Tuning_0 thread* _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, packed_float4 device* _S124, sampler _S125, const taakit_Footprint_0 thread* _S126, const taakit_Window_0 thread* _S127, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S118, 32U);
    int2 _S128 = _S126->centre_0;
    taakit_Nearest_0 _S129 = taakit_findNearest_0(_S127, _S126->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S130 = _S129;
    taakit_Motion_0 _S131 = taakit_findMotion_0(_S118, _S120, _S126->screen_0, &_S130, kernelContext_6);
    taakit_Source_0 _S132 = taakit_locateInHistory_0(_S118, _S124, _S126, _S131.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S133 = taakit_resample_0(_S122, _S123, _S125, _S132.position_3, _S119->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S133;
    float2 _S134 = _S126->offset_0;
    float _S135 = _S126->offset_0.x;
    float _S136 = _S126->offset_0.y;
    taakit_Neighbourhood_0 _S137 = taakit_summarize_0(_S127, taakit_taps_0(_S135, 0.44999998807907104f + 0.30000001192092896f * _S135 * _S135), taakit_taps_0(_S136, 0.44999998807907104f + 0.30000001192092896f * _S136 * _S136));
    float4 _S138 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S138;
    previous_0.x = clamp(_S138.x, min((&history_0)->bilinear_0.x, _S137.lowestLuma_0), max((&history_0)->bilinear_0.x, _S137.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S139;
    if((_S132.density_0) == 0.0f)
    {
        _S139 = true;
    }
    else
    {
        _S139 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S139)
    {
        (&history_0)->bilinear_0 = _S137.mean_0;
        previous_0 = _S137.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S137.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S132.density_0;
    }
    float _S140 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S140, toneMapped_2);
        float4 _S141 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S141;
        previous_0 = _S141;
    }
    if(taakit_has_0(_S118, 16U))
    {
        int2 _S142 = taakit_clampToInput_0(_S128, kernelContext_6);
        int3 _S143 = int3(_S142 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S121).read(vec<uint,2>(((_S143)).xy), uint(((_S143)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S129.nearness_1, _S131.pixels_0);
    float _S144 = max(sqrt(_S137.variance_0.x), _S119->spreadDecay_0 * (&moments_3)->spread_0 * keep_0);
    (&moments_3)->spread_0 = _S144;
    float _S145 = _S137.mean_0.x;
    float change_3 = _S119->change_0 * (_S145 - (&moments_3)->mean_1) / (_S144 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_3 * change_3 * change_3 * change_3);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S145, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S119->clipSigma_0)  * sqrt(_S137.variance_0) + float2(_S119->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S144) ) + float2(0.00009999999747379f) ;
    float _S146 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S137.mean_0), float2(1.0f)  / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S147 = mix(_S137.mean_0, previous_0, float4(_S146) );
    previous_0 = _S147;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S119->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_0 * unchanged_0;
    float2 shift_1 = _S134 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S148 = shift_1.x;
    float _S149 = shift_1.y;
    float4 _S150 = taakit_filter_0(_S127, taakit_taps_0(_S148, abs(_S148)), taakit_taps_0(_S149, abs(_S149)));
    float2 distance_0 = _S134 * kernelContext_6->constants_0->outputPerInput_0;
    float _S151 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S151;
    float weight_0 = evidence_2 / _S151;
    float4 blended_0 = mix(_S150, _S147, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S137.peak_2, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S152 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S153 = moments_3;
    float4 _S154 = taakit_packMoments_0(&_S153, _S152);
    (&resolved_0)->moments_1 = _S154;
    float4 _S155 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S155;
    float _S156 = taakit_compositorDepth_0(_S155, taakit_nearnessOf_0((&_S127->texels_0[int(4)])->depthKey_0), _S129.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S156;
    if(taakit_has_0(_S118, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S131.pixels_0, length(_S131.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S157 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S157 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_0, _S146, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Resolved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<float, access::sample> _S158;
    thread texture2d<float, access::sample> _S159;
    thread texture2d<float, access::sample> _S160;
    thread texture2d<float, access::sample> _S161;
    thread packed_float4 device* _S162;
    thread sampler _S163;
    taakit_Resources_x24init_0(kernelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S158, &_S159, &_S160, &_S161, &_S162, &_S163);
    thread taakit_Tuning_0 _S164 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 0.0f);
    taakit_Resolved_0 _S165 = taakit_resolve_0(features_1, &_S164, _S158, _S159, _S160, _S161, _S162, _S163, footprint_0, window_2, kernelContext_7);
    return _S165;
}

bool inOutput_0(int2 texel_1, KernelContext_0 thread* kernelContext_8)
{
    bool _S166;
    if((texel_1.x) < (kernelContext_8->constants_0->outputSize_0.x))
    {
        _S166 = (texel_1.y) < (kernelContext_8->constants_0->outputSize_0.y);
    }
   )msl" R"msl( else
    {
        _S166 = false;
    }
    return _S166;
}

taakit_Footprint_0 taakit_locate_0(uint _S167, packed_float4 device* _S168, int2 _S169, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S170 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S169) + _S170;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S171 = kernelContext_9->constants_0->jitter_0;
    float2 _S172 = kernelContext_9->constants_0->jitter_0 + _S170;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S167, 2U))
    {
        taakit_Mapped_0 _S173 = taakit_mapThrough_1(_S168, kernelContext_9->constants_0->toScreenX_0, kernelContext_9->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S173.position_0;
        (&footprint_1)->size_0 = _S173.slope_0;
        int2 _S174 = int2(int(0)) ;
        position_5 = taakit_mapThrough_1(_S168, kernelContext_9->constants_0->toPhysicalX_0, kernelContext_9->constants_0->toPhysicalY_0, _S173.position_0 + _S171).position_0;
        base_0 = _S174;
    }
    else
    {
        if(taakit_has_0(_S167, 1U))
        {
            int2 _S175 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_9->constants_0->inputPerOutput_0 + _S171;
            base_0 = _S175;
        }
        else
        {
            position_5 = _S172;
            base_0 = _S169;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S170;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S176, KernelContext_0 thread* kernelContext_10)
{
    uint bits_2 = (as_type<uint>((_S176 * kernelContext_10->constants_0->depthToNearness_0.x + kernelContext_10->constants_0->depthToNearness_0.y)));
    uint _S177;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S177 = 0U;
    }
    else
    {
        _S177 = bits_2;
    }
    return _S177;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S178, int2 _S179, float4 _S180, float _S181, KernelContext_0 thread* kernelContext_11)
{
    float4 compressed_2 = taakit_compress_0(_S180, kernelContext_11->constants_0->toWorking_0, taakit_has_0(_S178, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S182 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S182), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S182);
    uint _S183 = taakit_toNearnessBits_0(_S181, kernelContext_11);
    (&made_0)->depthKey_0 = (_S183 & 4294967280U) | uint(((_S179.x) & int(3)) | (((_S179.y) & int(3)) << 2U));
    return made_0;
}

taakit_Texel_0 taakit_loadTexel_0(uint _S184, texture2d<float, access::sample> _S185, texture2d<float, access::sample> _S186, int2 _S187, KernelContext_0 thread* kernelContext_12)
{
    int2 _S188 = taakit_clampToInput_0(_S187, kernelContext_12);
    int3 _S189 = int3(_S188 + kernelContext_12->constants_0->colorOrigin_0, int(0));
    int3 _S190 = int3(_S188 + kernelContext_12->constants_0->depthOrigin_0, int(0));
    taakit_Texel_0 _S191 = taakit_makeTexel_0(_S184, _S187, ((_S185).read(vec<uint,2>(((_S189)).xy), uint(((_S189)).z))), ((_S186).read(vec<uint,2>(((_S190)).xy), uint(((_S190)).z)).x), kernelContext_12);
    return _S191;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 id_1 [[thread_position_in_grid]], uint3 group_0 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_5 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    int _S192;
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_4 = color_5;
    (&kernelContext_13)->depth_1 = depth_2;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    (&kernelContext_13)->output_1 = output_2;
    (&kernelContext_13)->nextColor_0 = nextColor_1;
    (&kernelContext_13)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_13)->tileColor_0 = &tileColor_1;
    threadgroup array<uint2, int(484)> tileDepthAndPeak_1;
    (&kernelContext_13)->tileDepthAndPeak_0 = &tileDepthAndPeak_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 id_2 = id_1.xy;
    int2 _S193 = int2(int(16), int(16));
    int2 corner_1 = int2(group_0.xy) * _S193;
    taakit_Footprint_0 _S194 = taakit_locate_0(features_1, rateMap_1, corner_1, &kernelContext_13);
    int2 _S195 = int2(int(1)) ;
    int2 first_1 = _S194.centre_0 - _S195;
    int2 _S196 = int2(int(2)) ;
    int2 extent_0 = _S193 + _S196;
    bool _S197 = taakit_has_0(features_1, 3U);
    int2 extent_1;
    if(_S197)
    {
        taakit_Footprint_0 _S198 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, corner_1 + extent_0 - int2(int(3)) , &kernelContext_13);
        extent_1 = min(_S198.centre_0 + _S196 - first_1, int2(int(22)) );
    }
    else
    {
        extent_1 = extent_0;
    }
    int i_0 = int(sv_groupindex_0);
    for(;;)
    {
        int _S199 = extent_1.x;
        _S192 = _S199;
        if(i_0 < (_S199 * extent_1.y))
        {
        }
        else
        {
            break;
        }
        int row_0 = int((float(i_0) + 0.5f) / float(_S199));
        taakit_Texel_0 _S200 = taakit_loadTexel_0(features_1, (&kernelContext_13)->color_4, (&kernelContext_13)->depth_1, first_1 + int2(i_0 - row_0 * _S199, row_0), &kernelContext_13);
        (*(&kernelContext_13)->tileColor_0)[i_0] = _S200.color_1;
        (*(&kernelContext_13)->tileDepthAndPeak_0)[i_0] = uint2(_S200.depthKey_0, (as_type<uint>((_S200.peak_0))));
        i_0 = i_0 + int(128);
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    int2 texel_2 = texelOf_0(id_2, int(0));
    taakit_Footprint_0 _S201 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, texel_2, &kernelContext_13);
    thread taakit_Footprint_0 footprint_2 = _S201;
    if(_S197)
    {
        (&footprint_2)->centre_0 = clamp((&footprint_2)->centre_0, first_1 + _S195, first_1 + extent_1 - _S196);
    }
    int2 _S202 = (&footprint_2)->centre_0 - _S195 - first_1;
    thread taakit_Window_0 window_3;
    int _S203 = _S202.y;
    int _S204 = _S202.x;
    int _S205 = _S203 * _S192 + _S204;
    (&window_3)->texels_0[int(0)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S205], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S205].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S205].y))));
    int at_0 = _S205 + int(1);
    (&window_3)->texels_0[int(1)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_0], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_0].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_0].y))));
    int at_1 = _S205 + int(2);
    (&window_3)->texels_0[int(2)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_1], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_1].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_1].y))));
    int _S206 = (_S203 + int(1)) * _S192 + _S204;
    (&window_3)->texels_0[int(3)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S206], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S206].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S206].y))));
    int at_2 = _S206 + int(1);
    (&window_3)->texels_0[int(4)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_2], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_2].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_2].y))));
    int at_3 = _S206 + int(2);
    (&window_3)->texels_0[int(5)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_3], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_3].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_3].y))));
    int _S207 = (_S203 + int(2)) * _S192 + _S204;
    (&window_3)->texels_0[int(6)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S207], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S207].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S207].y))));
    int at_4 = _S207 + int(1);
    (&window_3)->texels_0[int(7)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_4], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_4].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_4].y))));
    int at_5 = _S207 + int(2);
    (&window_3)->texels_0[int(8)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_5], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_5].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_5].y))));
    thread taakit_Footprint_0 _S208 = footprint_2;
    thread taakit_Window_0 _S209 = window_3;
    taakit_Resolved_0 _S210 = resolveTexel_0(&_S208, &_S209, &kernelContext_13);
    bool _S211 = inOutput_0(texel_2, &kernelContext_13);
    if(_S211)
    {
        if(!taakit_has_0(features_1, 128U))
        {
            (&kernelContext_13)->output_1.write(_S210.output_0,uint2(texel_2 + (&kernelContext_13)->constants_0->outputOrigin_0));
        }
        uint2 _S212 = uint2(texel_2);
        (&kernelContext_13)->nextColor_0.write(_S210.color_3,_S212);
        (&kernelContext_13)->nextMoments_0.write(_S210.moments_1,_S212);
    }
    int2 texel_3 = texelOf_0(id_2, int(1));
    taakit_Footprint_0 _S213 = taakit_locate_0(features_1, (&kernelContext_13)->rateMap_0, texel_3, &kernelContext_13);
    thread taakit_Footprint_0 footprint_3 = _S213;
    if(_S197)
    {
        (&footprint_3)->centre_0 = clamp((&footprint_3)->centre_0, first_1 + _S195, first_1 + extent_1 - _S196);
    }
    int2 _S214 = (&footprint_3)->centre_0 - _S195 - first_1;
    thread taakit_Window_0 window_4;
    int _S215 = _S214.y;
    int _S216 = _S214.x;
    int _S217 = _S215 * _S192 + _S216;
    (&window_4)->texels_0[int(0)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S217], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S217].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S217].y))));
    int at_6 = _S217 + int(1);
    (&window_4)->texels_0[int(1)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_6], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_6].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_6].y))));
    int at_7 = _S217 + int(2);
    (&window_4)->texels_0[int(2)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_7], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_7].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_7].y))));
    int _S218 = (_S215 + int(1)) * _S192 + _S216;
    (&window_4)->texels_0[int(3)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S218], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S218].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S218].y))));
    int at_8 = _S218 + int(1);
    (&window_4)->texels_0[int(4)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_8], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_8].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_8].y))));
    int at_9 = _S218 + int(2);
    (&window_4)->texels_0[int(5)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_9], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_9].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_9].y))));
    int _S219 = (_S215 + int(2)) * _S192 + _S216;
    (&window_4)->texels_0[int(6)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[_S219], (*(&kernelContext_13)->tileDepthAndPeak_0)[_S219].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[_S219].y))));
    int at_10 = _S219 + int(1);
    (&window_4)->texels_0[int(7)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_10], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_10].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_10].y))));
    int at_11 = _S219 + int(2);
    (&window_4)->texels_0[int(8)] = taakit_Texel_x24init_0((*(&kernelContext_13)->tileColor_0)[at_11], (*(&kernelContext_13)->tileDepthAndPeak_0)[at_11].x, (as_type<float>(((*(&kernelContext_13)->tileDepthAndPeak_0)[at_11].y))));
    thread taakit_Footprint_0 _S220 = footprint_3;
    thread taakit_Window_0 _S221 = window_4;
    taakit_Resolved_0 _S222 = resolveTexel_0(&_S220, &_S221, &kernelContext_13);
    bool _S223 = inOutput_0(texel_3, &kernelContext_13);
    if(_S223)
    {
        if(!taakit_has_0(features_1, 128U))
        {
            (&kernelContext_13)->output_1.write(_S222.output_0,uint2(texel_3 + (&kernelContext_13)->constants_0->outputOrigin_0));
        }
        uint2 _S224 = uint2(texel_3);
        (&kernelContext_13)->nextColor_0.write(_S222.color_3,_S224);
        (&kernelContext_13)->nextMoments_0.write(_S222.moments_1,_S224);
    }
    return;
}

)msl";

inline constexpr const char* mslFastFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, packed_float4 device* thread* _S5, sampler thread* _S6)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = previousRateMap_0;
    *_S6 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S7 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S7.x, _S8.x);
    thread taakit_Mapped_0 mapped_0;
    float _S9;
    if((beyond_0.x) < 0.0f)
    {
        _S9 = _S7.z;
    }
    else
    {
        _S9 = _S7.w;
    }
    float _S10;
    if((beyond_0.y) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float2 _S11 = float2(_S9, _S10);
    (&mapped_0)->slope_0 = _S11;
    (&mapped_0)->position_0 = float2(_S7.y, _S8.y) + beyond_0 * _S11;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S12 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S12.x, _S13.x);
    thread taakit_Mapped_0 mapped_1;
    float _S14;
    if((beyond_1.x) < 0.0f)
    {
        _S14 = _S12.z;
    }
    else
    {
        _S14 = _S12.w;
    }
    float _S15;
    if((beyond_1.y) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float2 _S16 = float2(_S14, _S15);
    (&mapped_1)->slope_0 = _S16;
    (&mapped_1)->position_0 = float2(_S12.y, _S13.y) + beyond_1 * _S16;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S17;
    if(bits_0 > 2139095040U)
    {
        _S17 = 0U;
    }
    else
    {
        _S17 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S17)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S18 = float3(1.0f) ;
    float3 _S19 = _S18 + low_0;
    return low_0 / _S19 + log((_S18 + c_1) / _S19) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S20;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S20 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S20 = false;
    }
    float3 _S21;
    if(_S20)
    {
        if(toneMapped_0)
        {
            _S21 = c_2;
        }
        else
        {
            _S21 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S21, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S22 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S22))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S22, 1.0f);
    }
    float _S23 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S21 = c_3;
    }
    else
    {
        float3 _S24 = float3(_S23) ;
        _S21 = _S24 * taakit_compressAny_0(c_3 / _S24);
    }
    return float4(_S21, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S25 = c_4.x;
    float _S26 = c_4.z;
    float purple_0 = 0.25f * (_S25 + _S26);
    float _S27 = 0.5f * c_4.y;
    return float3(_S27 + purple_0, 0.5f * (_S25 - _S26), _S27 - purple_0);
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S28 = c_5.x;
    float _S29 = c_5.w;
    float _S30 = c_5.y;
    float _S31 = c_5.z;
    return float2(_S28 * _S28 + _S29 * _S29, _S30 * _S30 + _S31 * _S31);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_1;
    float peak_0;
};

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S32 = float4(x_2[int(0)]) ;
    float4 _S33 = float4(x_2[int(1)]) ;
    float4 _S34 = float4(x_2[int(2)]) ;
    float4 _S35 = _S32 * (&window_0->texels_0[int(0)])->color_1 + _S33 * (&window_0->texels_0[int(1)])->color_1 + _S34 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S35;
    float4 _S36 = _S32 * (&window_0->texels_0[int(3)])->color_1 + _S33 * (&window_0->texels_0[int(4)])->color_1 + _S34 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S36;
    float4 _S37 = _S32 * (&window_0->texels_0[int(6)])->color_1 + _S33 * (&window_0->texels_0[int(7)])->color_1 + _S34 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S37;
    return float4(y_2[int(0)])  * _S35 + float4(y_2[int(1)])  * _S36 + float4(y_2[int(2)])  * _S37;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_1;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S38 = float2(x_3[int(0)]) ;
    float2 _S39 = float2(x_3[int(1)]) ;
    float2 _S40 = float2(x_3[int(2)]) ;
    float2 _S41 = _S38 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S41;
    thread array<float3, int(3)> bounds_0;
    float _S42 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S43 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S44 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S45 = min(_S42, min(_S43, _S44));
    float _S46 = max(_S42, max(_S43, _S44));
    float _S47 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S45, _S46, _S47);
    float2 _S48 = _S38 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S48;
    float _S49 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S50 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S51 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S52 = min(_S49, min(_S50, _S51));
    float _S53 = max(_S49, max(_S50, _S51));
    float _S54 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S52, _S53, _S54);
    float2 _S55 = _S38 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S55;
    float _S56 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S57 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S58 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S59 = min(_S56, min(_S57, _S58));
    float _S60 = max(_S56, max(_S57, _S58));
    float _S61 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S59, _S60, _S61);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S62 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S62;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S41 + float2(y_3[int(1)])  * _S48 + float2(y_3[int(2)])  * _S55 - taakit_energy_0(_S62), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S45, min(_S52, _S59));
    (&around_0)->highestLuma_0 = max(_S46, max(_S53, _S60));
    (&around_0)->peak_1 = max(_S47, max(_S54, _S61));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S63;
    (&_S63)->evidence_0 = evidence_1;
    (&_S63)->spread_0 = spread_1;
    (&_S63)->mean_1 = mean_2;
    (&_S63)->age_0 = age_1;
    return _S63;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S64 = stored_0.xyz;
    float3 squares_0 = _S64 * _S64;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S65 = c_6.x;
    float _S66 = c_6.z;
    float _S67 = _S65 - _S66;
    float _S68 = c_6.y;
    return float3(_S67 + _S68, _S65 + _S66, _S67 - _S68);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S69 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S69) / (_S69 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_2 = taakit_largest_0(c_8);
    bool _S70;
    if(peak_2 <= 0.8888888955116272f)
    {
        _S70 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S70 = false;
    }
    float3 c_9;
    if(_S70)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S71 = max(alpha_1, clamp(peak_2 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S72 = float3(_S71) ;
        c_9 = _S72 * taakit_expandAny_0(c_8 / _S72);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S73 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S74;
    if(alpha_1 < 0.001953125f)
    {
        _S74 = 0.0f;
    }
    else
    {
        _S74 = alpha_1;
    }
    return float4(_S73, _S74);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S75;
    (&_S75)->historySharpness_0 = historySharpness_1;
    (&_S75)->blurPenalty_0 = blurPenalty_1;
    (&_S75)->spreadDecay_0 = spreadDecay_1;
    (&_S75)->clipSigma_0 = clipSigma_1;
    (&_S75)->clipSpread_0 = clipSpread_1;
    (&_S75)->change_0 = change_1;
    return _S75;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_1;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

struct taakit_Nearest_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S76, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S76, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S77, int2 _S78, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S79 = max((&_S77->texels_0[int(0)])->depthKey_1, max((&_S77->texels_0[int(1)])->depthKey_1, (&_S77->texels_0[int(2)])->depthKey_1));
    rows_1[int(0)] = _S79;
    uint )msl" R"msl(_S80 = (&_S77->texels_0[int(4)])->depthKey_1;
    uint _S81 = max((&_S77->texels_0[int(3)])->depthKey_1, max((&_S77->texels_0[int(4)])->depthKey_1, (&_S77->texels_0[int(5)])->depthKey_1));
    rows_1[int(1)] = _S81;
    uint _S82 = max((&_S77->texels_0[int(6)])->depthKey_1, max((&_S77->texels_0[int(7)])->depthKey_1, (&_S77->texels_0[int(8)])->depthKey_1));
    rows_1[int(2)] = _S82;
    uint _S83 = max(_S79, max(_S81, _S82));
    uint key_0;
    if(_S83 <= ((&_S77->texels_0[int(4)])->depthKey_1 + 8192U))
    {
        key_0 = _S80;
    }
    else
    {
        key_0 = _S83;
    }
    int2 first_0 = _S78 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S84 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S84;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S85, texture2d<float, access::sample> _S86, float2 _S87, const taakit_Nearest_0 thread* _S88, KernelContext_0 thread* kernelContext_2)
{
    float _S89 = _S88->nearness_1;
    bool background_0 = (_S88->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    float _S90;
    if(background_0)
    {
        _S90 = infinity_0;
    }
    else
    {
        _S90 = _S89;
    }
    float4 point_0 = float4(_S87, _S90, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S90 = 0.0f;
    }
    else
    {
        _S90 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S90;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S87 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S85, 4U))
    {
        int3 _S91 = int3(_S88->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S86).read(vec<uint,2>(((_S91)).xy), uint(((_S91)).z)).xy);
        float2 _S92 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S92 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S85, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S93 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S92;
            }
            else
            {
                float _S94 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S94))
                {
                    sentinel_0 = (abs(_S94 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S93 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S95, packed_float4 device* _S96, const taakit_Footprint_0 thread* _S97, float2 _S98, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S97->screen_0 + _S98;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S95, 2U))
    {
        taakit_Mapped_0 _S99 = taakit_mapThrough_0(_S96, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S99.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S97->size_0;
        (&source_0)->position_3 = _S99.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S100;
    if((position_4.x) >= (size_1.x))
    {
        _S100 = true;
    }
    else
    {
        _S100 = (position_4.y) >= (size_1.y);
    }
    if(_S100)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, sampler _S103, float2 _S104, float _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(1.0f) ;
    float2 _S107 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S106, _S107);
    float2 _S108 = float2(0.5f) ;
    float2 inside_0 = clamp(_S104 - _S108, _S107, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S108) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S106, _S107) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S109 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S109;
    float4 _S110 = ((_S101).sample((_S103), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S110;
    (&sampled_0)->moments_2 = ((_S102).sample((_S103), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S105)  * _S109;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S111 = centre_1.y;
    float _S112 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S110 - float4(beforeWeight_0.x)  * ((_S101).sample((_S103), (float2(before_0.x, _S111)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S101).sample((_S103), (float2(after_0.x, _S111)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S101).sample((_S103), (float2(_S112, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S101).sample((_S103), (float2(_S112, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_compositorDepth_0(float4 _S113, float _S114, float _S115, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S113.xyz), _S113.w)) > 0.000244140625f;
    bool _S116;
    if(_S114 == 0.0f)
    {
        _S116 = visible_0;
    }
    else
    {
        _S116 = false;
    }
    float nearness_2;
    if(_S116)
    {
        nearness_2 = max(_S115, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S114;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S117, const taakit_Tuning_0 thread* _S118, texture2d<float, access::sample> _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, texture2d<float, access::sample> _S122, packed_float4 device* _S123, sampler _S124, const taakit_Footprint_0 thread* _S125, const taakit_Window_0 thread* _S126, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S117, 32U);
    int2 _S127 = _S125->centre_0;
    taakit_Nearest_0 _S128 = taakit_findNearest_0(_S126, _S125->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S129 = _S128;
    taakit_Motion_0 _S130 = taakit_findMotion_0(_S117, _S119, _S125->screen_0, &_S129, kernelContext_6);
    taakit_Source_0 _S131 = taakit_locateInHistory_0(_S117, _S123, _S125, _S130.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S132 = taakit_resample_0(_S121, _S122, _S124, _S131.position_3, _S118->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S132;
    float2 _S133 = _S125->offset_0;
    float _S134 = _S125->offset_0.x;
    float _S135 = _S125->offset_0.y;
    taakit_Neighbourhood_0 _S136 = taakit_summarize_0(_S126, taakit_taps_0(_S134, 0.44999998807907104f + 0.30000001192092896f * _S134 * _S134), taakit_taps_0(_S135, 0.44999998807907104f + 0.30000001192092896f * _S135 * _S135));
    float4 _S137 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S137;
    previous_0.x = clamp(_S137.x, min((&history_0)->bilinear_0.x, _S136.lowestLuma_0), max((&history_0)->bilinear_0.x, _S136.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S138;
    if((_S131.density_0) == 0.0f)
    {
        _S138 = true;
    }
    else
    {
        _S138 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S138)
    {
        (&history_0)->bilinear_0 = _S136.mean_0;
        previous_0 = _S136.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S136.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S131.density_0;
    }
    float _S139 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S139, toneMapped_2);
        float4 _S140 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S140;
        previous_0 = _S140;
    }
    if(taakit_has_0(_S117, 16U))
    {
        int2 _S141 = taakit_clampToInput_0(_S127, kernelContext_6);
        int3 _S142 = int3(_S141 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S120).read(vec<uint,2>(((_S142)).xy), uint(((_S142)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S128.nearness_1, _S130.pixels_0);
    float _S143 = max(sqrt(_S136.variance_0.x), _S118->spreadDecay_0 * (&moments_3)->spread_0 * keep_0);
    (&moments_3)->spread_0 = _S143;
    float _S144 = _S136.mean_0.x;
    float change_3 = _S118->change_0 * (_S144 - (&moments_3)->mean_1) / (_S143 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_3 * change_3 * change_3 * change_3);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S144, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S118->clipSigma_0)  * sqrt(_S136.variance_0) + float2(_S118->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S143) ) + float2(0.00009999999747379f) ;
    float _S145 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S136.mean_0), float2(1.0f)  / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S146 = mix(_S136.mean_0, previous_0, float4(_S145) );
    previous_0 = _S146;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S118->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_0 * unchanged_0;
    float2 shift_1 = _S133 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S147 = shift_1.x;
    float _S148 = shift_1.y;
    float4 _S149 = taakit_filter_0(_S126, taakit_taps_0(_S147, abs(_S147)), taakit_taps_0(_S148, abs(_S148)));
    float2 distance_0 = _S133 * kernelContext_6->constants_0->outputPerInput_0;
    float _S150 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S150;
    float weight_0 = evidence_2 / _S150;
    float4 blended_0 = mix(_S149, _S146, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S136.peak_1, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_2 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S151 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S152 = moments_3;
    float4 _S153 = taakit_packMoments_0(&_S152, _S151);
    (&resolved_0)->moments_1 = _S153;
    float4 _S154 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S154;
    float _S155 = taakit_compositorDepth_0(_S154, taakit_nearnessOf_0((&_S126->texels_0[int(4)])->depthKey_1), _S128.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S155;
    if(taakit_has_0(_S117, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S130.pixels_0, length(_S130.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S156 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S156 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_0, _S145, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Resolved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<float, access::sample> _S157;
    thread texture2d<float, access::sample> _S158;
    thread texture2d<float, access::sample> _S159;
    thread texture2d<float, access::sample> _S160;
    thread packed_float4 device* _S161;
    thread sampler _S162;
    taakit_Resources_x24init_0(kernelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S157, &_S158, &_S159, &_S160, &_S161, &_S162);
    thread taakit_Tuning_0 _S163 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 0.0f);
    taakit_Resolved_0 _S164 = taakit_resolve_0(features_1, &_S163, _S157, _S158, _S159, _S160, _S161, _S162, footprint_0, window_2, kernelContext_7);
    return _S164;
}

taakit_Footprint_0 taakit_locate_0(uint _S165, packed_float4 device* _S166, int2 _S167, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S168 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S167) + _S168;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S169 = kernelContext_8->constants_0->jitter_0;
    float2 _S170 = kernelContext_8->constants_0->jitter_0 + _S168;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S165, 2U))
    {
        taakit_Mapped_0 _S171 = taakit_mapThrough_1(_S166, kernelContext_8->constants_0->toScreenX_0, kernelContext_8->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S171.position_0;
        (&footprint_1)->size_0 = _S171.slope_0;
        int2 _S172 = int2(int(0)) ;
        pos)msl" R"msl(ition_5 = taakit_mapThrough_1(_S166, kernelContext_8->constants_0->toPhysicalX_0, kernelContext_8->constants_0->toPhysicalY_0, _S171.position_0 + _S169).position_0;
        base_0 = _S172;
    }
    else
    {
        if(taakit_has_0(_S165, 1U))
        {
            int2 _S173 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_8->constants_0->inputPerOutput_0 + _S169;
            base_0 = _S173;
        }
        else
        {
            position_5 = _S170;
            base_0 = _S167;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S168;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S174, KernelContext_0 thread* kernelContext_9)
{
    uint bits_2 = (as_type<uint>((_S174 * kernelContext_9->constants_0->depthToNearness_0.x + kernelContext_9->constants_0->depthToNearness_0.y)));
    uint _S175;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S175 = 0U;
    }
    else
    {
        _S175 = bits_2;
    }
    return _S175;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S176, int2 _S177, float4 _S178, float _S179, KernelContext_0 thread* kernelContext_10)
{
    float4 compressed_2 = taakit_compress_0(_S178, kernelContext_10->constants_0->toWorking_0, taakit_has_0(_S176, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S180 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S180), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S180);
    uint _S181 = taakit_toNearnessBits_0(_S179, kernelContext_10);
    (&made_0)->depthKey_1 = (_S181 & 4294967280U) | uint(((_S177.x) & int(3)) | (((_S177.y) & int(3)) << 2U));
    return made_0;
}

taakit_Window_0 taakit_fetchWindow_0(uint _S182, texture2d<float, access::sample> _S183, texture2d<float, access::sample> _S184, sampler _S185, int2 _S186, KernelContext_0 thread* kernelContext_11)
{
    int2 _S187 = taakit_clampToInput_0(_S186, kernelContext_11);
    float2 _S188 = float2(_S187 + kernelContext_11->constants_0->depthOrigin_0);
    float2 low_2 = _S188 * kernelContext_11->constants_0->depthTexel_0;
    float2 high_0 = (_S188 + float2(1.0f) ) * kernelContext_11->constants_0->depthTexel_0;
    float4 _S189 = ((_S184).gather((_S185), (low_2), int2(0), metal::component((int(0)))));
    float4 _S190 = ((_S184).gather((_S185), (float2(high_0.x, low_2.y)), int2(0), metal::component((int(0)))));
    float4 _S191 = ((_S184).gather((_S185), (float2(low_2.x, high_0.y)), int2(0), metal::component((int(0)))));
    float4 _S192 = ((_S184).gather((_S185), (high_0), int2(0), metal::component((int(0)))));
    float3 _S193 = float3(_S189.w, _S189.z, _S190.z);
    float _S194 = _S189.x;
    float _S195 = _S189.y;
    float _S196 = _S190.y;
    float3 _S197 = float3(_S194, _S195, _S196);
    float3 _S198 = float3(_S191.x, _S191.y, _S192.y);
    thread taakit_Window_0 window_3;
    int2 texel_1 = _S186 + int2(int(-1), int(-1));
    int2 _S199 = taakit_clampToInput_0(texel_1, kernelContext_11);
    int _S200 = _S187.y;
    float3 row_0;
    if((_S199.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int2 _S201 = kernelContext_11->constants_0->colorOrigin_0;
    int3 _S202 = int3(_S199 + kernelContext_11->constants_0->colorOrigin_0, int(0));
    float4 _S203 = ((_S183).read(vec<uint,2>(((_S202)).xy), uint(((_S202)).z)));
    int _S204 = _S187.x;
    float _S205;
    if((_S199.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(0)];
    }
    taakit_Texel_0 _S206 = taakit_makeTexel_0(_S182, texel_1, _S203, _S205, kernelContext_11);
    (&window_3)->texels_0[int(0)] = _S206;
    int2 texel_2 = _S186 + int2(int(0), int(-1));
    int2 _S207 = taakit_clampToInput_0(texel_2, kernelContext_11);
    if((_S207.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int3 _S208 = int3(_S207 + _S201, int(0));
    float4 _S209 = ((_S183).read(vec<uint,2>(((_S208)).xy), uint(((_S208)).z)));
    if((_S207.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(1)];
    }
    taakit_Texel_0 _S210 = taakit_makeTexel_0(_S182, texel_2, _S209, _S205, kernelContext_11);
    (&window_3)->texels_0[int(1)] = _S210;
    int2 texel_3 = _S186 + int2(int(1), int(-1));
    int2 _S211 = taakit_clampToInput_0(texel_3, kernelContext_11);
    if((_S211.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int3 _S212 = int3(_S211 + _S201, int(0));
    float4 _S213 = ((_S183).read(vec<uint,2>(((_S212)).xy), uint(((_S212)).z)));
    if((_S211.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(2)];
    }
    taakit_Texel_0 _S214 = taakit_makeTexel_0(_S182, texel_3, _S213, _S205, kernelContext_11);
    (&window_3)->texels_0[int(2)] = _S214;
    int2 texel_4 = _S186 + int2(int(-1), int(0));
    int2 _S215 = taakit_clampToInput_0(texel_4, kernelContext_11);
    int3 _S216 = int3(_S215 + _S201, int(0));
    float4 _S217 = ((_S183).read(vec<uint,2>(((_S216)).xy), uint(((_S216)).z)));
    if((_S215.x) == _S204)
    {
        _S205 = _S195;
    }
    else
    {
        _S205 = _S194;
    }
    taakit_Texel_0 _S218 = taakit_makeTexel_0(_S182, texel_4, _S217, _S205, kernelContext_11);
    (&window_3)->texels_0[int(3)] = _S218;
    int3 _S219 = int3(_S187 + _S201, int(0));
    taakit_Texel_0 _S220 = taakit_makeTexel_0(_S182, _S186, ((_S183).read(vec<uint,2>(((_S219)).xy), uint(((_S219)).z))), _S195, kernelContext_11);
    (&window_3)->texels_0[int(4)] = _S220;
    int2 texel_5 = _S186 + int2(int(1), int(0));
    int2 _S221 = taakit_clampToInput_0(texel_5, kernelContext_11);
    int3 _S222 = int3(_S221 + _S201, int(0));
    float4 _S223 = ((_S183).read(vec<uint,2>(((_S222)).xy), uint(((_S222)).z)));
    if((_S221.x) == _S204)
    {
        _S205 = _S195;
    }
    else
    {
        _S205 = _S196;
    }
    taakit_Texel_0 _S224 = taakit_makeTexel_0(_S182, texel_5, _S223, _S205, kernelContext_11);
    (&window_3)->texels_0[int(5)] = _S224;
    int2 texel_6 = _S186 + int2(int(-1), int(1));
    int2 _S225 = taakit_clampToInput_0(texel_6, kernelContext_11);
    if((_S225.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S226 = int3(_S225 + _S201, int(0));
    float4 _S227 = ((_S183).read(vec<uint,2>(((_S226)).xy), uint(((_S226)).z)));
    if((_S225.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(0)];
    }
    taakit_Texel_0 _S228 = taakit_makeTexel_0(_S182, texel_6, _S227, _S205, kernelContext_11);
    (&window_3)->texels_0[int(6)] = _S228;
    int2 texel_7 = _S186 + int2(int(0), int(1));
    int2 _S229 = taakit_clampToInput_0(texel_7, kernelContext_11);
    if((_S229.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S230 = int3(_S229 + _S201, int(0));
    float4 _S231 = ((_S183).read(vec<uint,2>(((_S230)).xy), uint(((_S230)).z)));
    if((_S229.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(1)];
    }
    taakit_Texel_0 _S232 = taakit_makeTexel_0(_S182, texel_7, _S231, _S205, kernelContext_11);
    (&window_3)->texels_0[int(7)] = _S232;
    int2 texel_8 = _S186 + int2(int(1), int(1));
    int2 _S233 = taakit_clampToInput_0(texel_8, kernelContext_11);
    if((_S233.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S234 = int3(_S233 + _S201, int(0));
    float4 _S235 = ((_S183).read(vec<uint,2>(((_S234)).xy), uint(((_S234)).z)));
    if((_S233.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(2)];
    }
    taakit_Texel_0 _S236 = taakit_makeTexel_0(_S182, texel_8, _S235, _S205, kernelContext_11);
    (&window_3)->texels_0[int(8)] = _S236;
    return window_3;
}

taakit_Resolved_0 resolveFragment_0(float2 position_6, KernelContext_0 thread* kernelContext_12)
{
    taakit_Footprint_0 _S237 = taakit_locate_0(features_1, kernelContext_12->rateMap_0, int2(position_6) - kernelContext_12->constants_0->outputOrigin_0, kernelContext_12);
    taakit_Window_0 _S238 = taakit_fetchWindow_0(features_1, kernelContext_12->color_3, kernelContext_12->depth_1, kernelContext_12->nearestSampler_0, _S237.centre_0, kernelContext_12);
    thread taakit_Footprint_0 _S239 = _S237;
    thread taakit_Window_0 _S240 = _S238;
    taakit_Resolved_0 _S241 = resolveTexel_0(&_S239, &_S240, kernelContext_12);
    return _S241;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_4 [[color(1)]];
    float4 moments_4 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_5, float4 moments_5)
{
    thread Targets_0 _S242;
    (&_S242)->output_1 = output_2;
    (&_S242)->color_4 = color_5;
    (&_S242)->moments_4 = moments_5;
    return _S242;
}

[[fragment]] Targets_0 fragmentMain(float4 position_7 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_6 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_3 = color_6;
    (&kernelContext_13)->depth_1 = depth_2;
    (&kernelContext_13)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S243 = resolveFragment_0(position_7.xy, &kernelContext_13);
    return Targets_x24init_0(_S243.output_0, _S243.color_2, _S243.moments_1);
}

)msl";

inline constexpr const char* mslFastFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S1, texture2d<float, access::sample> thread* _S2, texture2d<float, access::sample> thread* _S3, texture2d<float, access::sample> thread* _S4, packed_float4 device* thread* _S5, sampler thread* _S6)
{
    *_S1 = velocity_0;
    *_S2 = reactive_0;
    *_S3 = historyColor_0;
    *_S4 = historyMoments_0;
    *_S5 = previousRateMap_0;
    *_S6 = linearSampler_0;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_0, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_0.x, y_0.x), float2(0.0f) , float2(x_0.y, y_0.y));
    float4 _S7 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S8 = float4(*(table_0+uint(floor(cell_0.y) + y_0.z))) ;
    float2 beyond_0 = position_1 - float2(_S7.x, _S8.x);
    thread taakit_Mapped_0 mapped_0;
    float _S9;
    if((beyond_0.x) < 0.0f)
    {
        _S9 = _S7.z;
    }
    else
    {
        _S9 = _S7.w;
    }
    float _S10;
    if((beyond_0.y) < 0.0f)
    {
        _S10 = _S8.z;
    }
    else
    {
        _S10 = _S8.w;
    }
    float2 _S11 = float2(_S9, _S10);
    (&mapped_0)->slope_0 = _S11;
    (&mapped_0)->position_0 = float2(_S7.y, _S8.y) + beyond_0 * _S11;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_1, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_1.x, y_1.x), float2(0.0f) , float2(x_1.y, y_1.y));
    float4 _S12 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S13 = float4(*(table_1+uint(floor(cell_1.y) + y_1.z))) ;
    float2 beyond_1 = position_2 - float2(_S12.x, _S13.x);
    thread taakit_Mapped_0 mapped_1;
    float _S14;
    if((beyond_1.x) < 0.0f)
    {
        _S14 = _S12.z;
    }
    else
    {
        _S14 = _S12.w;
    }
    float _S15;
    if((beyond_1.y) < 0.0f)
    {
        _S15 = _S13.z;
    }
    else
    {
        _S15 = _S13.w;
    }
    float2 _S16 = float2(_S14, _S15);
    (&mapped_1)->slope_0 = _S16;
    (&mapped_1)->position_0 = float2(_S12.y, _S13.y) + beyond_1 * _S16;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S17;
    if(bits_0 > 2139095040U)
    {
        _S17 = 0U;
    }
    else
    {
        _S17 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S17)));
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_0 = min(c_1, float3(8.0f) );
    float3 _S18 = float3(1.0f) ;
    float3 _S19 = _S18 + low_0;
    return low_0 / _S19 + log((_S18 + c_1) / _S19) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_0, float exposure_0, bool toneMapped_0)
{
    float3 c_2 = color_0.xyz * float3(exposure_0) ;
    uint3 bits_1 = (as_type<uint3>((c_2)));
    bool _S20;
    if((max(bits_1.x, max(bits_1.y, bits_1.z))) <= (as_type<uint>((8.0f))))
    {
        _S20 = (as_type<uint>((color_0.w))) == (as_type<uint>((1.0f)));
    }
    else
    {
        _S20 = false;
    }
    float3 _S21;
    if(_S20)
    {
        if(toneMapped_0)
        {
            _S21 = c_2;
        }
        else
        {
            _S21 = c_2 / (float3(1.0f)  + c_2);
        }
        return float4(_S21, 0.0f);
    }
    float limit_1;
    if(toneMapped_0)
    {
        limit_1 = min(65504.0f * exposure_0, 65504.0f);
    }
    else
    {
        limit_1 = 65504.0f * exposure_0;
    }
    float3 c_3 = float3(taakit_sanitize_0(c_2.x, limit_1), taakit_sanitize_0(c_2.y, limit_1), taakit_sanitize_0(c_2.z, limit_1));
    float _S22 = color_0.w;
    float alpha_0;
    if(((as_type<uint>((_S22))) & 2147483647U) > 2139095040U)
    {
        alpha_0 = 1.0f;
    }
    else
    {
        alpha_0 = taakit_sanitize_0(_S22, 1.0f);
    }
    float _S23 = max(alpha_0, clamp(taakit_largest_0(c_3) / 8.0f, 9.99999971718068537e-10f, 1.0f));
    if(toneMapped_0)
    {
        _S21 = c_3;
    }
    else
    {
        float3 _S24 = float3(_S23) ;
        _S21 = _S24 * taakit_compressAny_0(c_3 / _S24);
    }
    return float4(_S21, 1.0f - alpha_0);
}

float3 taakit_toYCoCg_0(float3 c_4)
{
    float _S25 = c_4.x;
    float _S26 = c_4.z;
    float purple_0 = 0.25f * (_S25 + _S26);
    float _S27 = 0.5f * c_4.y;
    return float3(_S27 + purple_0, 0.5f * (_S25 - _S26), _S27 - purple_0);
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294967280U)));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

float3 taakit_taps_0(float shift_0, float outer_0)
{
    return float3(0.5f * (outer_0 - shift_0), 1.0f - outer_0, 0.5f * (outer_0 + shift_0));
}

float2 taakit_energy_0(float4 c_5)
{
    float _S28 = c_5.x;
    float _S29 = c_5.w;
    float _S30 = c_5.y;
    float _S31 = c_5.z;
    return float2(_S28 * _S28 + _S29 * _S29, _S30 * _S30 + _S31 * _S31);
}

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_1;
    float peak_0;
};

struct taakit_Window_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

float4 taakit_filter_0(const taakit_Window_0 thread* window_0, float3 x_2, float3 y_2)
{
    thread array<float4, int(3)> rows_0;
    float4 _S32 = float4(x_2[int(0)]) ;
    float4 _S33 = float4(x_2[int(1)]) ;
    float4 _S34 = float4(x_2[int(2)]) ;
    float4 _S35 = _S32 * (&window_0->texels_0[int(0)])->color_1 + _S33 * (&window_0->texels_0[int(1)])->color_1 + _S34 * (&window_0->texels_0[int(2)])->color_1;
    rows_0[int(0)] = _S35;
    float4 _S36 = _S32 * (&window_0->texels_0[int(3)])->color_1 + _S33 * (&window_0->texels_0[int(4)])->color_1 + _S34 * (&window_0->texels_0[int(5)])->color_1;
    rows_0[int(1)] = _S36;
    float4 _S37 = _S32 * (&window_0->texels_0[int(6)])->color_1 + _S33 * (&window_0->texels_0[int(7)])->color_1 + _S34 * (&window_0->texels_0[int(8)])->color_1;
    rows_0[int(2)] = _S37;
    return float4(y_2[int(0)])  * _S35 + float4(y_2[int(1)])  * _S36 + float4(y_2[int(2)])  * _S37;
}

struct taakit_Neighbourhood_0
{
    float4 mean_0;
    float2 variance_0;
    float lowestLuma_0;
    float highestLuma_0;
    float peak_1;
};

taakit_Neighbourhood_0 taakit_summarize_0(const taakit_Window_0 thread* window_1, float3 x_3, float3 y_3)
{
    thread array<float2, int(3)> energies_0;
    float2 _S38 = float2(x_3[int(0)]) ;
    float2 _S39 = float2(x_3[int(1)]) ;
    float2 _S40 = float2(x_3[int(2)]) ;
    float2 _S41 = _S38 * taakit_energy_0((&window_1->texels_0[int(0)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(1)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(2)])->color_1);
    energies_0[int(0)] = _S41;
    thread array<float3, int(3)> bounds_0;
    float _S42 = (&window_1->texels_0[int(0)])->color_1.x;
    float _S43 = (&window_1->texels_0[int(1)])->color_1.x;
    float _S44 = (&window_1->texels_0[int(2)])->color_1.x;
    float _S45 = min(_S42, min(_S43, _S44));
    float _S46 = max(_S42, max(_S43, _S44));
    float _S47 = max((&window_1->texels_0[int(0)])->peak_0, max((&window_1->texels_0[int(1)])->peak_0, (&window_1->texels_0[int(2)])->peak_0));
    bounds_0[int(0)] = float3(_S45, _S46, _S47);
    float2 _S48 = _S38 * taakit_energy_0((&window_1->texels_0[int(3)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(4)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(5)])->color_1);
    energies_0[int(1)] = _S48;
    float _S49 = (&window_1->texels_0[int(3)])->color_1.x;
    float _S50 = (&window_1->texels_0[int(4)])->color_1.x;
    float _S51 = (&window_1->texels_0[int(5)])->color_1.x;
    float _S52 = min(_S49, min(_S50, _S51));
    float _S53 = max(_S49, max(_S50, _S51));
    float _S54 = max((&window_1->texels_0[int(3)])->peak_0, max((&window_1->texels_0[int(4)])->peak_0, (&window_1->texels_0[int(5)])->peak_0));
    bounds_0[int(1)] = float3(_S52, _S53, _S54);
    float2 _S55 = _S38 * taakit_energy_0((&window_1->texels_0[int(6)])->color_1) + _S39 * taakit_energy_0((&window_1->texels_0[int(7)])->color_1) + _S40 * taakit_energy_0((&window_1->texels_0[int(8)])->color_1);
    energies_0[int(2)] = _S55;
    float _S56 = (&window_1->texels_0[int(6)])->color_1.x;
    float _S57 = (&window_1->texels_0[int(7)])->color_1.x;
    float _S58 = (&window_1->texels_0[int(8)])->color_1.x;
    float _S59 = min(_S56, min(_S57, _S58));
    float _S60 = max(_S56, max(_S57, _S58));
    float _S61 = max((&window_1->texels_0[int(6)])->peak_0, max((&window_1->texels_0[int(7)])->peak_0, (&window_1->texels_0[int(8)])->peak_0));
    bounds_0[int(2)] = float3(_S59, _S60, _S61);
    thread taakit_Neighbourhood_0 around_0;
    float4 _S62 = taakit_filter_0(window_1, x_3, y_3);
    (&around_0)->mean_0 = _S62;
    (&around_0)->variance_0 = max(float2(y_3[int(0)])  * _S41 + float2(y_3[int(1)])  * _S48 + float2(y_3[int(2)])  * _S55 - taakit_energy_0(_S62), float2(0.0f) );
    (&around_0)->lowestLuma_0 = min(_S45, min(_S52, _S59));
    (&around_0)->highestLuma_0 = max(_S46, max(_S53, _S60));
    (&around_0)->peak_1 = max(_S47, max(_S54, _S61));
    return around_0;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float mean_1;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float mean_2, float age_1)
{
    thread taakit_Moments_0 _S63;
    (&_S63)->evidence_0 = evidence_1;
    (&_S63)->spread_0 = spread_1;
    (&_S63)->mean_1 = mean_2;
    (&_S63)->age_0 = age_1;
    return _S63;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0)
{
    float3 _S64 = stored_0.xyz;
    float3 squares_0 = _S64 * _S64;
    return taakit_Moments_x24init_0(squares_0.x * 128.0f, squares_0.y, 2.0f * squares_0.z, stored_0.w);
}

float3 taakit_toRgb_0(float3 c_6)
{
    float _S65 = c_6.x;
    float _S66 = c_6.z;
    float _S67 = _S65 - _S66;
    float _S68 = c_6.y;
    return float3(_S67 + _S68, _S65 + _S66, _S67 - _S68);
}

float3 taakit_expandAny_0(float3 c_7)
{
    float3 low_1 = min(c_7, float3(0.8888888955116272f) );
    float3 _S69 = float3(1.0f) ;
    return (low_1 + exp((c_7 - low_1) * float3(9.0f) ) - _S69) / (_S69 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_1)
{
    float3 c_8 = compressed_0.xyz;
    float peak_2 = taakit_largest_0(c_8);
    bool _S70;
    if(peak_2 <= 0.8888888955116272f)
    {
        _S70 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S70 = false;
    }
    float3 c_9;
    if(_S70)
    {
        if(toneMapped_1)
        {
            c_9 = c_8;
        }
        else
        {
            c_9 = c_8 / (float3(1.0f)  - c_8);
        }
        return float4(min(c_9 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_1 = saturate(1.0f - compressed_0.w);
    float _S71 = max(alpha_1, clamp(peak_2 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_1)
    {
        float3 _S72 = float3(_S71) ;
        c_9 = _S72 * taakit_expandAny_0(c_8 / _S72);
    }
    else
    {
        c_9 = c_8;
    }
    float3 _S73 = min(c_9 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S74;
    if(alpha_1 < 0.001953125f)
    {
        _S74 = 0.0f;
    }
    else
    {
        _S74 = alpha_1;
    }
    return float4(_S73, _S74);
}

uint taakit_packSurface_0(float nearness_0, float2 motion_0)
{
    uint2 eighths_0 = (as_type<uint2>((motion_0 * float2(8.0f)  + float2(1.2582912e+07f) )));
    return ((uint(max(int((as_type<uint>((nearness_0))) >> 12U) - int(196608), int(0))) << 16U) | (((eighths_0.x) & 255U) << 8U)) | ((eighths_0.y) & 255U);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_0)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_0) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_0, float dither_0)
{
    return float4(sqrt(float3(moments_0->evidence_0 / 128.0f, moments_0->spread_0, 0.5f * moments_0->mean_1)) + float3(dither_0) , moments_0->age_0);
}

struct taakit_Tuning_0
{
    float historySharpness_0;
    float blurPenalty_0;
    float spreadDecay_0;
    float clipSigma_0;
    float clipSpread_0;
    float change_0;
};

taakit_Tuning_0 taakit_Tuning_x24init_0(float historySharpness_1, float blurPenalty_1, float spreadDecay_1, float clipSigma_1, float clipSpread_1, float change_1)
{
    thread taakit_Tuning_0 _S75;
    (&_S75)->historySharpness_0 = historySharpness_1;
    (&_S75)->blurPenalty_0 = blurPenalty_1;
    (&_S75)->spreadDecay_0 = spreadDecay_1;
    (&_S75)->clipSigma_0 = clipSigma_1;
    (&_S75)->clipSpread_0 = clipSpread_1;
    (&_S75)->change_0 = change_1;
    return _S75;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_1;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_1;
    uint ditherBits_1;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

struct taakit_Nearest_0
{
    int2 texel_0;
    float nearness_1;
};

int2 taakit_clampToInput_0(int2 _S76, KernelContext_0 thread* kernelContext_0)
{
    return clamp(_S76, int2(int(0)) , kernelContext_0->constants_0->lastInput_0);
}

taakit_Nearest_0 taakit_findNearest_0(const taakit_Window_0 thread* _S77, int2 _S78, KernelContext_0 thread* kernelContext_1)
{
    thread array<uint, int(3)> rows_1;
    uint _S79 = max((&_S77->texels_0[int(0)])->depthKey_1, max((&_S77->texels_0[int(1)])->depthKey_1, (&_S77->texels_0[int(2)])->depthKey_1));
    rows_1[int(0)] = _S79;
    uint )msl" R"msl(_S80 = (&_S77->texels_0[int(4)])->depthKey_1;
    uint _S81 = max((&_S77->texels_0[int(3)])->depthKey_1, max((&_S77->texels_0[int(4)])->depthKey_1, (&_S77->texels_0[int(5)])->depthKey_1));
    rows_1[int(1)] = _S81;
    uint _S82 = max((&_S77->texels_0[int(6)])->depthKey_1, max((&_S77->texels_0[int(7)])->depthKey_1, (&_S77->texels_0[int(8)])->depthKey_1));
    rows_1[int(2)] = _S82;
    uint _S83 = max(_S79, max(_S81, _S82));
    uint key_0;
    if(_S83 <= ((&_S77->texels_0[int(4)])->depthKey_1 + 8192U))
    {
        key_0 = _S80;
    }
    else
    {
        key_0 = _S83;
    }
    int2 first_0 = _S78 - int2(int(1)) ;
    thread taakit_Nearest_0 nearest_0;
    int2 _S84 = taakit_clampToInput_0(first_0 + ((int2(int(key_0), int(key_0 >> 2U)) - first_0) & (int2(int(3)) )), kernelContext_1);
    (&nearest_0)->texel_0 = _S84;
    (&nearest_0)->nearness_1 = taakit_nearnessOf_0(key_0);
    return nearest_0;
}

struct taakit_Motion_0
{
    float2 pixels_0;
    float previousNearness_1;
};

taakit_Motion_0 taakit_findMotion_0(uint _S85, texture2d<float, access::sample> _S86, float2 _S87, const taakit_Nearest_0 thread* _S88, KernelContext_0 thread* kernelContext_2)
{
    float _S89 = _S88->nearness_1;
    bool background_0 = (_S88->nearness_1) == 0.0f;
    float infinity_0 = dot(kernelContext_2->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    float _S90;
    if(background_0)
    {
        _S90 = infinity_0;
    }
    else
    {
        _S90 = _S89;
    }
    float4 point_0 = float4(_S87, _S90, 1.0f);
    float change_2 = dot(kernelContext_2->constants_0->motionW_0, point_0);
    float inverseW_0 = 1.0f / max(1.0f + change_2, 9.99999971718068537e-10f);
    thread taakit_Motion_0 motion_1;
    if(background_0)
    {
        _S90 = 0.0f;
    }
    else
    {
        _S90 = dot(kernelContext_2->constants_0->previousNearness_0, point_0) * inverseW_0;
    }
    (&motion_1)->previousNearness_1 = _S90;
    (&motion_1)->pixels_0 = (float2(dot(kernelContext_2->constants_0->motionX_0, point_0), dot(kernelContext_2->constants_0->motionY_0, point_0)) - _S87 * float2(change_2) ) * float2(inverseW_0) ;
    if(change_2 <= -1.0f)
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    if(taakit_has_0(_S85, 4U))
    {
        int3 _S91 = int3(_S88->texel_0 + kernelContext_2->constants_0->velocityOrigin_0, int(0));
        float2 stored_1 = ((_S86).read(vec<uint,2>(((_S91)).xy), uint(((_S91)).z)).xy);
        float2 _S92 = stored_1 * kernelContext_2->constants_0->velocityScale_0;
        float2 written_0 = _S92 + kernelContext_2->constants_0->velocityBias_0;
        if(!taakit_has_0(_S85, 8U))
        {
            (&motion_1)->pixels_0 = written_0;
        }
        else
        {
            uint _S93 = kernelContext_2->constants_0->velocityCoverage_0;
            if((kernelContext_2->constants_0->velocityCoverage_0) == 3U)
            {
                (&motion_1)->pixels_0 = (&motion_1)->pixels_0 + _S92;
            }
            else
            {
                float _S94 = stored_1.x;
                bool sentinel_0;
                if(taakit_isFinite_0(_S94))
                {
                    sentinel_0 = (abs(_S94 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
                }
                else
                {
                    sentinel_0 = false;
                }
                if(_S93 == 1U)
                {
                    sentinel_0 = background_0;
                }
                if(!sentinel_0)
                {
                    (&motion_1)->pixels_0 = written_0;
                }
            }
        }
    }
    if((as_type<uint>((abs((&motion_1)->pixels_0.x) + abs((&motion_1)->pixels_0.y)))) > (as_type<uint>((1.0e+06f))))
    {
        (&motion_1)->pixels_0 = float2(1.0e+06f) ;
    }
    return motion_1;
}

struct taakit_Source_0
{
    float2 position_3;
    float density_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S95, packed_float4 device* _S96, const taakit_Footprint_0 thread* _S97, float2 _S98, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_3 = _S97->screen_0 + _S98;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S95, 2U))
    {
        taakit_Mapped_0 _S99 = taakit_mapThrough_0(_S96, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_3 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S99.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S97->size_0;
        (&source_0)->position_3 = _S99.position_0;
        (&source_0)->density_0 = saturate(min(ratio_0.x, ratio_0.y));
    }
    uint2 position_4 = (as_type<uint2>(((&source_0)->position_3)));
    uint2 size_1 = (as_type<uint2>((kernelContext_3->constants_0->previousSize_0)));
    bool _S100;
    if((position_4.x) >= (size_1.x))
    {
        _S100 = true;
    }
    else
    {
        _S100 = (position_4.y) >= (size_1.y);
    }
    if(_S100)
    {
        (&source_0)->density_0 = 0.0f;
    }
    return source_0;
}

struct taakit_Resampled_0
{
    float4 bilinear_0;
    float4 detail_0;
    float2 blur_0;
    float4 moments_2;
};

taakit_Resampled_0 taakit_resample_0(texture2d<float, access::sample> _S101, texture2d<float, access::sample> _S102, sampler _S103, float2 _S104, float _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(1.0f) ;
    float2 _S107 = float2(0.0f) ;
    float2 last_0 = max(kernelContext_4->constants_0->previousSize_0 - _S106, _S107);
    float2 _S108 = float2(0.5f) ;
    float2 inside_0 = clamp(_S104 - _S108, _S107, last_0);
    float2 whole_0 = floor(inside_0);
    float2 f_0 = inside_0 - whole_0;
    float2 corner_0 = (float2(kernelContext_4->constants_0->historyOrigin_0) + _S108) * kernelContext_4->constants_0->historyTexel_0;
    float2 centre_1 = inside_0 * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 before_0 = max(whole_0 - _S106, _S107) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , last_0) * kernelContext_4->constants_0->historyTexel_0 + corner_0;
    thread taakit_Resampled_0 sampled_0;
    float2 _S109 = f_0 - f_0 * f_0;
    (&sampled_0)->blur_0 = _S109;
    float4 _S110 = ((_S101).sample((_S103), (centre_1), level((0.0f))));
    (&sampled_0)->bilinear_0 = _S110;
    (&sampled_0)->moments_2 = ((_S102).sample((_S103), (centre_1), level((0.0f))));
    float2 outer_1 = float2(_S105)  * _S109;
    float2 afterWeight_0 = outer_1 * f_0;
    float2 beforeWeight_0 = outer_1 - afterWeight_0;
    float _S111 = centre_1.y;
    float _S112 = centre_1.x;
    (&sampled_0)->detail_0 = float4((outer_1.x + outer_1.y))  * _S110 - float4(beforeWeight_0.x)  * ((_S101).sample((_S103), (float2(before_0.x, _S111)), level((0.0f)))) - float4(afterWeight_0.x)  * ((_S101).sample((_S103), (float2(after_0.x, _S111)), level((0.0f)))) - float4(beforeWeight_0.y)  * ((_S101).sample((_S103), (float2(_S112, before_0.y)), level((0.0f)))) - float4(afterWeight_0.y)  * ((_S101).sample((_S103), (float2(_S112, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_compositorDepth_0(float4 _S113, float _S114, float _S115, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S113.xyz), _S113.w)) > 0.000244140625f;
    bool _S116;
    if(_S114 == 0.0f)
    {
        _S116 = visible_0;
    }
    else
    {
        _S116 = false;
    }
    float nearness_2;
    if(_S116)
    {
        nearness_2 = max(_S115, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S114;
    }
    return (nearness_2 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

taakit_Resolved_0 taakit_resolve_0(uint _S117, const taakit_Tuning_0 thread* _S118, texture2d<float, access::sample> _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, texture2d<float, access::sample> _S122, packed_float4 device* _S123, sampler _S124, const taakit_Footprint_0 thread* _S125, const taakit_Window_0 thread* _S126, KernelContext_0 thread* kernelContext_6)
{
    bool toneMapped_2 = taakit_has_0(_S117, 32U);
    int2 _S127 = _S125->centre_0;
    taakit_Nearest_0 _S128 = taakit_findNearest_0(_S126, _S125->centre_0, kernelContext_6);
    thread taakit_Nearest_0 _S129 = _S128;
    taakit_Motion_0 _S130 = taakit_findMotion_0(_S117, _S119, _S125->screen_0, &_S129, kernelContext_6);
    taakit_Source_0 _S131 = taakit_locateInHistory_0(_S117, _S123, _S125, _S130.pixels_0, kernelContext_6);
    taakit_Resampled_0 _S132 = taakit_resample_0(_S121, _S122, _S124, _S131.position_3, _S118->historySharpness_0, kernelContext_6);
    thread taakit_Resampled_0 history_0 = _S132;
    float2 _S133 = _S125->offset_0;
    float _S134 = _S125->offset_0.x;
    float _S135 = _S125->offset_0.y;
    taakit_Neighbourhood_0 _S136 = taakit_summarize_0(_S126, taakit_taps_0(_S134, 0.44999998807907104f + 0.30000001192092896f * _S134 * _S134), taakit_taps_0(_S135, 0.44999998807907104f + 0.30000001192092896f * _S135 * _S135));
    float4 _S137 = (&history_0)->bilinear_0 + (&history_0)->detail_0;
    thread float4 previous_0 = _S137;
    previous_0.x = clamp(_S137.x, min((&history_0)->bilinear_0.x, _S136.lowestLuma_0), max((&history_0)->bilinear_0.x, _S136.highestLuma_0));
    thread taakit_Moments_0 moments_3 = taakit_unpackMoments_0((&history_0)->moments_2);
    bool _S138;
    if((_S131.density_0) == 0.0f)
    {
        _S138 = true;
    }
    else
    {
        _S138 = !taakit_isFinite_0(dot((&history_0)->detail_0, float4(1.0f) ));
    }
    float keep_0;
    if(_S138)
    {
        (&history_0)->bilinear_0 = _S136.mean_0;
        previous_0 = _S136.mean_0;
        moments_3 = taakit_Moments_x24init_0(0.0f, 0.0f, _S136.mean_0.x, 0.0f);
        keep_0 = 0.0f;
    }
    else
    {
        keep_0 = _S131.density_0;
    }
    float _S139 = kernelContext_6->constants_0->historyExposure_0;
    if((kernelContext_6->constants_0->historyExposure_0) != 1.0f)
    {
        float4 exposed_0 = taakit_compress_0(taakit_expand_0(float4(max(taakit_toRgb_0(previous_0.xyz), float3(0.0f) ), previous_0.w), 1.0f, toneMapped_2), _S139, toneMapped_2);
        float4 _S140 = float4(taakit_toYCoCg_0(exposed_0.xyz), exposed_0.w);
        (&history_0)->bilinear_0 = _S140;
        previous_0 = _S140;
    }
    if(taakit_has_0(_S117, 16U))
    {
        int2 _S141 = taakit_clampToInput_0(_S127, kernelContext_6);
        int3 _S142 = int3(_S141 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        keep_0 = keep_0 * (1.0f - taakit_sanitize_0(((_S120).read(vec<uint,2>(((_S142)).xy), uint(((_S142)).z)).x), 1.0f));
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S128.nearness_1, _S130.pixels_0);
    float _S143 = max(sqrt(_S136.variance_0.x), _S118->spreadDecay_0 * (&moments_3)->spread_0 * keep_0);
    (&moments_3)->spread_0 = _S143;
    float _S144 = _S136.mean_0.x;
    float change_3 = _S118->change_0 * (_S144 - (&moments_3)->mean_1) / (_S143 + 0.00400000018998981f);
    float unchanged_0 = 1.0f / (1.0f + change_3 * change_3 * change_3 * change_3);
    (&moments_3)->mean_1 = mix((&moments_3)->mean_1, _S144, 0.25f);
    float2 radius_0 = float2(kernelContext_6->constants_0->clipWidth_0)  * (float2(_S118->clipSigma_0)  * sqrt(_S136.variance_0) + float2(_S118->clipSpread_0)  * float2(1.0f, 0.30000001192092896f) * float2(_S143) ) + float2(0.00009999999747379f) ;
    float _S145 = min(rsqrt(dot(taakit_energy_0(previous_0 - _S136.mean_0), float2(1.0f)  / (radius_0 * radius_0)) + 9.99999971718068537e-10f), 1.0f);
    float4 _S146 = mix(_S136.mean_0, previous_0, float4(_S145) );
    previous_0 = _S146;
    float evidence_2 = min((&moments_3)->evidence_0, (kernelContext_6->constants_0->historyLength_0 - 1.0f) / (1.0f + _S118->blurPenalty_0 * ((&history_0)->blur_0.x + (&history_0)->blur_0.y))) * keep_0 * unchanged_0;
    float2 shift_1 = _S133 * float2(mix(0.5f, 1.0f, 1.0f / (1.0f + evidence_2))) ;
    float _S147 = shift_1.x;
    float _S148 = shift_1.y;
    float4 _S149 = taakit_filter_0(_S126, taakit_taps_0(_S147, abs(_S147)), taakit_taps_0(_S148, abs(_S148)));
    float2 distance_0 = _S133 * kernelContext_6->constants_0->outputPerInput_0;
    float _S150 = evidence_2 + exp2(-2.0f * dot(distance_0, distance_0)) * 1.25f;
    (&moments_3)->evidence_0 = _S150;
    float weight_0 = evidence_2 / _S150;
    float4 blended_0 = mix(_S149, _S146, float4(weight_0) );
    float4 compressed_1 = float4(clamp(taakit_toRgb_0(blended_0.xyz), float3(0.0f) , float3(max(_S136.peak_1, taakit_largest_0(taakit_toRgb_0((&history_0)->bilinear_0.xyz)))) ), saturate(blended_0.w));
    (&resolved_0)->color_2 = taakit_roundToHalf_0(float4(taakit_toYCoCg_0(compressed_1.xyz), compressed_1.w), kernelContext_6->constants_0->ditherBits_1);
    float _S151 = kernelContext_6->constants_0->dither_1;
    thread taakit_Moments_0 _S152 = moments_3;
    float4 _S153 = taakit_packMoments_0(&_S152, _S151);
    (&resolved_0)->moments_1 = _S153;
    float4 _S154 = taakit_expand_0(compressed_1, kernelContext_6->constants_0->fromWorking_0, toneMapped_2);
    (&resolved_0)->output_0 = _S154;
    float _S155 = taakit_compositorDepth_0(_S154, taakit_nearnessOf_0((&_S126->texels_0[int(4)])->depthKey_1), _S128.nearness_1, kernelContext_6);
    (&resolved_0)->depth_0 = _S155;
    if(taakit_has_0(_S117, 64U))
    {
        (&resolved_0)->output_0 = float4(float3(_S130.pixels_0, length(_S130.pixels_0)) / float3(8.0f) , 1.0f);
        uint _S156 = kernelContext_6->constants_0->debugView_0;
        if((kernelContext_6->constants_0->debugView_0) == 1U)
        {
            (&resolved_0)->output_0.xyz = float3(weight_0) ;
        }
        if(_S156 == 2U)
        {
            (&resolved_0)->output_0.xyz = float3(1.0f)  - float3(keep_0, _S145, unchanged_0);
        }
        (&resolved_0)->output_0 = clamp((&resolved_0)->output_0, float4(-65504.0f) , float4(65504.0f) );
    }
    return resolved_0;
}

taakit_Resolved_0 resolveTexel_0(const taakit_Footprint_0 thread* footprint_0, const taakit_Window_0 thread* window_2, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<float, access::sample> _S157;
    thread texture2d<float, access::sample> _S158;
    thread texture2d<float, access::sample> _S159;
    thread texture2d<float, access::sample> _S160;
    thread packed_float4 device* _S161;
    thread sampler _S162;
    taakit_Resources_x24init_0(kernelContext_7->velocity_1, kernelContext_7->reactive_1, kernelContext_7->historyColor_1, kernelContext_7->historyMoments_1, kernelContext_7->previousRateMap_1, kernelContext_7->linearSampler_1, &_S157, &_S158, &_S159, &_S160, &_S161, &_S162);
    thread taakit_Tuning_0 _S163 = taakit_Tuning_x24init_0(0.60000002384185791f, 40.0f, 0.85000002384185791f, 0.5f, 1.60000002384185791f, 0.0f);
    taakit_Resolved_0 _S164 = taakit_resolve_0(features_1, &_S163, _S157, _S158, _S159, _S160, _S161, _S162, footprint_0, window_2, kernelContext_7);
    return _S164;
}

taakit_Footprint_0 taakit_locate_0(uint _S165, packed_float4 device* _S166, int2 _S167, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Footprint_0 footprint_1;
    float2 _S168 = float2(0.5f) ;
    (&footprint_1)->screen_0 = float2(_S167) + _S168;
    (&footprint_1)->size_0 = float2(1.0f) ;
    float2 _S169 = kernelContext_8->constants_0->jitter_0;
    float2 _S170 = kernelContext_8->constants_0->jitter_0 + _S168;
    float2 position_5;
    int2 base_0;
    if(taakit_has_0(_S165, 2U))
    {
        taakit_Mapped_0 _S171 = taakit_mapThrough_1(_S166, kernelContext_8->constants_0->toScreenX_0, kernelContext_8->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S171.position_0;
        (&footprint_1)->size_0 = _S171.slope_0;
        int2 _S172 = int2(int(0)) ;
        pos)msl" R"msl(ition_5 = taakit_mapThrough_1(_S166, kernelContext_8->constants_0->toPhysicalX_0, kernelContext_8->constants_0->toPhysicalY_0, _S171.position_0 + _S169).position_0;
        base_0 = _S172;
    }
    else
    {
        if(taakit_has_0(_S165, 1U))
        {
            int2 _S173 = int2(int(0)) ;
            position_5 = (&footprint_1)->screen_0 * kernelContext_8->constants_0->inputPerOutput_0 + _S169;
            base_0 = _S173;
        }
        else
        {
            position_5 = _S170;
            base_0 = _S167;
        }
    }
    float2 whole_1 = floor(position_5 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = base_0 + int2(whole_1);
    (&footprint_1)->offset_0 = position_5 - whole_1 - _S168;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S174, KernelContext_0 thread* kernelContext_9)
{
    uint bits_2 = (as_type<uint>((_S174 * kernelContext_9->constants_0->depthToNearness_0.x + kernelContext_9->constants_0->depthToNearness_0.y)));
    uint _S175;
    if(bits_2 > (as_type<uint>((1.0f))))
    {
        _S175 = 0U;
    }
    else
    {
        _S175 = bits_2;
    }
    return _S175;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S176, int2 _S177, float4 _S178, float _S179, KernelContext_0 thread* kernelContext_10)
{
    float4 compressed_2 = taakit_compress_0(_S178, kernelContext_10->constants_0->toWorking_0, taakit_has_0(_S176, 32U));
    thread taakit_Texel_0 made_0;
    float3 _S180 = compressed_2.xyz;
    (&made_0)->color_1 = float4(taakit_toYCoCg_0(_S180), compressed_2.w);
    (&made_0)->peak_0 = taakit_largest_0(_S180);
    uint _S181 = taakit_toNearnessBits_0(_S179, kernelContext_10);
    (&made_0)->depthKey_1 = (_S181 & 4294967280U) | uint(((_S177.x) & int(3)) | (((_S177.y) & int(3)) << 2U));
    return made_0;
}

taakit_Window_0 taakit_fetchWindow_0(uint _S182, texture2d<float, access::sample> _S183, texture2d<float, access::sample> _S184, sampler _S185, int2 _S186, KernelContext_0 thread* kernelContext_11)
{
    int2 _S187 = taakit_clampToInput_0(_S186, kernelContext_11);
    float2 _S188 = float2(_S187 + kernelContext_11->constants_0->depthOrigin_0);
    float2 low_2 = _S188 * kernelContext_11->constants_0->depthTexel_0;
    float2 high_0 = (_S188 + float2(1.0f) ) * kernelContext_11->constants_0->depthTexel_0;
    float4 _S189 = ((_S184).gather((_S185), (low_2), int2(0), metal::component((int(0)))));
    float4 _S190 = ((_S184).gather((_S185), (float2(high_0.x, low_2.y)), int2(0), metal::component((int(0)))));
    float4 _S191 = ((_S184).gather((_S185), (float2(low_2.x, high_0.y)), int2(0), metal::component((int(0)))));
    float4 _S192 = ((_S184).gather((_S185), (high_0), int2(0), metal::component((int(0)))));
    float3 _S193 = float3(_S189.w, _S189.z, _S190.z);
    float _S194 = _S189.x;
    float _S195 = _S189.y;
    float _S196 = _S190.y;
    float3 _S197 = float3(_S194, _S195, _S196);
    float3 _S198 = float3(_S191.x, _S191.y, _S192.y);
    thread taakit_Window_0 window_3;
    int2 texel_1 = _S186 + int2(int(-1), int(-1));
    int2 _S199 = taakit_clampToInput_0(texel_1, kernelContext_11);
    int _S200 = _S187.y;
    float3 row_0;
    if((_S199.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int2 _S201 = kernelContext_11->constants_0->colorOrigin_0;
    int3 _S202 = int3(_S199 + kernelContext_11->constants_0->colorOrigin_0, int(0));
    float4 _S203 = ((_S183).read(vec<uint,2>(((_S202)).xy), uint(((_S202)).z)));
    int _S204 = _S187.x;
    float _S205;
    if((_S199.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(0)];
    }
    taakit_Texel_0 _S206 = taakit_makeTexel_0(_S182, texel_1, _S203, _S205, kernelContext_11);
    (&window_3)->texels_0[int(0)] = _S206;
    int2 texel_2 = _S186 + int2(int(0), int(-1));
    int2 _S207 = taakit_clampToInput_0(texel_2, kernelContext_11);
    if((_S207.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int3 _S208 = int3(_S207 + _S201, int(0));
    float4 _S209 = ((_S183).read(vec<uint,2>(((_S208)).xy), uint(((_S208)).z)));
    if((_S207.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(1)];
    }
    taakit_Texel_0 _S210 = taakit_makeTexel_0(_S182, texel_2, _S209, _S205, kernelContext_11);
    (&window_3)->texels_0[int(1)] = _S210;
    int2 texel_3 = _S186 + int2(int(1), int(-1));
    int2 _S211 = taakit_clampToInput_0(texel_3, kernelContext_11);
    if((_S211.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S193;
    }
    int3 _S212 = int3(_S211 + _S201, int(0));
    float4 _S213 = ((_S183).read(vec<uint,2>(((_S212)).xy), uint(((_S212)).z)));
    if((_S211.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(2)];
    }
    taakit_Texel_0 _S214 = taakit_makeTexel_0(_S182, texel_3, _S213, _S205, kernelContext_11);
    (&window_3)->texels_0[int(2)] = _S214;
    int2 texel_4 = _S186 + int2(int(-1), int(0));
    int2 _S215 = taakit_clampToInput_0(texel_4, kernelContext_11);
    int3 _S216 = int3(_S215 + _S201, int(0));
    float4 _S217 = ((_S183).read(vec<uint,2>(((_S216)).xy), uint(((_S216)).z)));
    if((_S215.x) == _S204)
    {
        _S205 = _S195;
    }
    else
    {
        _S205 = _S194;
    }
    taakit_Texel_0 _S218 = taakit_makeTexel_0(_S182, texel_4, _S217, _S205, kernelContext_11);
    (&window_3)->texels_0[int(3)] = _S218;
    int3 _S219 = int3(_S187 + _S201, int(0));
    taakit_Texel_0 _S220 = taakit_makeTexel_0(_S182, _S186, ((_S183).read(vec<uint,2>(((_S219)).xy), uint(((_S219)).z))), _S195, kernelContext_11);
    (&window_3)->texels_0[int(4)] = _S220;
    int2 texel_5 = _S186 + int2(int(1), int(0));
    int2 _S221 = taakit_clampToInput_0(texel_5, kernelContext_11);
    int3 _S222 = int3(_S221 + _S201, int(0));
    float4 _S223 = ((_S183).read(vec<uint,2>(((_S222)).xy), uint(((_S222)).z)));
    if((_S221.x) == _S204)
    {
        _S205 = _S195;
    }
    else
    {
        _S205 = _S196;
    }
    taakit_Texel_0 _S224 = taakit_makeTexel_0(_S182, texel_5, _S223, _S205, kernelContext_11);
    (&window_3)->texels_0[int(5)] = _S224;
    int2 texel_6 = _S186 + int2(int(-1), int(1));
    int2 _S225 = taakit_clampToInput_0(texel_6, kernelContext_11);
    if((_S225.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S226 = int3(_S225 + _S201, int(0));
    float4 _S227 = ((_S183).read(vec<uint,2>(((_S226)).xy), uint(((_S226)).z)));
    if((_S225.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(0)];
    }
    taakit_Texel_0 _S228 = taakit_makeTexel_0(_S182, texel_6, _S227, _S205, kernelContext_11);
    (&window_3)->texels_0[int(6)] = _S228;
    int2 texel_7 = _S186 + int2(int(0), int(1));
    int2 _S229 = taakit_clampToInput_0(texel_7, kernelContext_11);
    if((_S229.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S230 = int3(_S229 + _S201, int(0));
    float4 _S231 = ((_S183).read(vec<uint,2>(((_S230)).xy), uint(((_S230)).z)));
    if((_S229.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(1)];
    }
    taakit_Texel_0 _S232 = taakit_makeTexel_0(_S182, texel_7, _S231, _S205, kernelContext_11);
    (&window_3)->texels_0[int(7)] = _S232;
    int2 texel_8 = _S186 + int2(int(1), int(1));
    int2 _S233 = taakit_clampToInput_0(texel_8, kernelContext_11);
    if((_S233.y) == _S200)
    {
        row_0 = _S197;
    }
    else
    {
        row_0 = _S198;
    }
    int3 _S234 = int3(_S233 + _S201, int(0));
    float4 _S235 = ((_S183).read(vec<uint,2>(((_S234)).xy), uint(((_S234)).z)));
    if((_S233.x) == _S204)
    {
        _S205 = row_0[int(1)];
    }
    else
    {
        _S205 = row_0[int(2)];
    }
    taakit_Texel_0 _S236 = taakit_makeTexel_0(_S182, texel_8, _S235, _S205, kernelContext_11);
    (&window_3)->texels_0[int(8)] = _S236;
    return window_3;
}

taakit_Resolved_0 resolveFragment_0(float2 position_6, KernelContext_0 thread* kernelContext_12)
{
    taakit_Footprint_0 _S237 = taakit_locate_0(features_1, kernelContext_12->rateMap_0, int2(position_6) - kernelContext_12->constants_0->outputOrigin_0, kernelContext_12);
    taakit_Window_0 _S238 = taakit_fetchWindow_0(features_1, kernelContext_12->color_3, kernelContext_12->depth_1, kernelContext_12->nearestSampler_0, _S237.centre_0, kernelContext_12);
    thread taakit_Footprint_0 _S239 = _S237;
    thread taakit_Window_0 _S240 = _S238;
    taakit_Resolved_0 _S241 = resolveTexel_0(&_S239, &_S240, kernelContext_12);
    return _S241;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_4 [[color(1)]];
    float4 moments_4 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_5, float4 moments_5, float depth_3)
{
    thread TargetsWithDepth_0 _S242;
    (&_S242)->output_1 = output_2;
    (&_S242)->color_4 = color_5;
    (&_S242)->moments_4 = moments_5;
    (&_S242)->depth_2 = depth_3;
    return _S242;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_7 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_6 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_13;
    (&kernelContext_13)->constants_0 = constants_1;
    (&kernelContext_13)->rateMap_0 = rateMap_1;
    (&kernelContext_13)->color_3 = color_6;
    (&kernelContext_13)->depth_1 = depth_4;
    (&kernelContext_13)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_13)->velocity_1 = velocity_2;
    (&kernelContext_13)->reactive_1 = reactive_2;
    (&kernelContext_13)->historyColor_1 = historyColor_2;
    (&kernelContext_13)->historyMoments_1 = historyMoments_2;
    (&kernelContext_13)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_13)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S243 = resolveFragment_0(position_7.xy, &kernelContext_13);
    return TargetsWithDepth_x24init_0(_S243.output_0, _S243.color_2, _S243.moments_1, _S243.depth_0);
}

)msl";

inline constexpr const char* mslPresentCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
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
float3 taakit_toRgb_0(float3 c_0)
{
    float _S2 = c_0.x;
    float _S3 = c_0.z;
    float _S4 = _S2 - _S3;
    float _S5 = c_0.y;
    return float3(_S4 + _S5, _S2 + _S3, _S4 - _S5);
}

float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S6 = int3(clamp(texel_1, int2(int(0)) , kernelContext_1->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_1->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S6)).xy), uint(((_S6)).z)));
    return float4(max(taakit_toRgb_0(stored_0.xyz), float3(0.0f) ), stored_0.w);
}

float taakit_largest_0(float3 c_1)
{
    return max(c_1.x, max(c_1.y, c_1.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S7 = high_0.xyz;
    float _S8 = taakit_largest_0(_S7);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S8))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S7 - low_0.xyz) / (_S8 + 0.00100000004749745f)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S9 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S9) / (_S9 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float peak_0 = taakit_largest_0(c_3);
    bool _S10;
    if(peak_0 <= 0.8888888955116272f)
    {
        _S10 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S10 = false;
    }
    float3 c_4;
    if(_S10)
    {
        if(toneMapped_0)
        {
            c_4 = c_3;
        }
        else
        {
            c_4 = c_3 / (float3(1.0f)  - c_3);
        }
        return float4(min(c_4 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_0 = saturate(1.0f - compressed_0.w);
    float _S11 = max(alpha_0, clamp(peak_0 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_0)
    {
        float3 _S12 = float3(_S11) ;
        c_4 = _S12 * taakit_expandAny_0(c_3 / _S12);
    }
    else
    {
        c_4 = c_3;
    }
    float3 _S13 = min(c_4 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S14;
    if(alpha_0 < 0.001953125f)
    {
        _S14 = 0.0f;
    }
    else
    {
        _S14 = alpha_0;
    }
    return float4(_S13, _S14);
}

int2 taakit_clampToInput_0(int2 _S15, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S15, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S16 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S17 = int3(_S16 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S17)).xy), uint(((_S17)).z)));
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_4)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S18 = loadResolved_0(texel_3, kernelContext_4);
        int2 _S19 = int2(int(1), int(0));
        float4 _S20 = loadResolved_0(texel_3 - _S19, kernelContext_4);
        float4 _S21 = loadResolved_0(texel_3 + _S19, kernelContext_4);
        int2 _S22 = int2(int(0), int(1));
        float4 _S23 = loadResolved_0(texel_3 - _S22, kernelContext_4);
        float4 _S24 = loadResolved_0(texel_3 + _S22, kernelContext_4);
        return taakit_expand_0(taakit_sharpen_0(_S18, _S20, _S21, _S23, _S24, kernelContext_4->constants_0->sharpness_0), kernelContext_4->constants_0->fromWorking_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S25 = loadColor_0(texel_3, kernelContext_4);
        return _S25;
    }
    float2 _S26 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S26) * kernelContext_4->constants_0->inputPerOutput_0 - _S26;
    float2 _S27 = floor(position_0);
    int2 _S28 = int2(_S27);
    float2 f_0 = position_0 - _S27;
    float4 _S29 = loadColor_0(_S28, kernelContext_4);
    float4 _S30 = loadColor_0(_S28 + int2(int(1), int(0)), kernelContext_4);
    float4 _S31 = float4(f_0.x) ;
    float4 _S32 = mix(_S29, _S30, _S31);
    float4 _S33 = loadColor_0(_S28 + int2(int(0), int(1)), kernelContext_4);
    float4 _S34 = loadColor_0(_S28 + int2(int(1)) , kernelContext_4);
    return mix(_S32, mix(_S33, _S34, _S31), float4(f_0.y) );
}

[[kernel]] void computeMain(uint3 id_1 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_1 [[texture(0)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_5;
    (&kernelContext_5)->constants_0 = constants_1;
    (&kernelContext_5)->color_0 = color_1;
    (&kernelContext_5)->output_0 = output_1;
    uint2 id_2 = id_1.xy;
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
        int2 texel_4 = texelOf_0(id_2, index_1);
        bool _S35 = inOutput_0(texel_4, &kernelContext_5);
        if(_S35)
        {
            uint2 _S36 = uint2(texel_4 + (&kernelContext_5)->constants_0->outputOrigin_0);
            float4 _S37 = present_0(texel_4, &kernelContext_5);
            (&kernelContext_5)->output_0.write(_S37,_S36);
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
float3 taakit_toRgb_0(float3 c_0)
{
    float _S1 = c_0.x;
    float _S2 = c_0.z;
    float _S3 = _S1 - _S2;
    float _S4 = c_0.y;
    return float3(_S3 + _S4, _S1 + _S2, _S3 - _S4);
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
};

float4 loadResolved_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    int3 _S5 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_0->color_0).read(vec<uint,2>(((_S5)).xy), uint(((_S5)).z)));
    return float4(max(taakit_toRgb_0(stored_0.xyz), float3(0.0f) ), stored_0.w);
}

float taakit_largest_0(float3 c_1)
{
    return max(c_1.x, max(c_1.y, c_1.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S6 = high_0.xyz;
    float _S7 = taakit_largest_0(_S6);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S7))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S6 - low_0.xyz) / (_S7 + 0.00100000004749745f)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S8 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S8) / (_S8 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float peak_0 = taakit_largest_0(c_3);
    bool _S9;
    if(peak_0 <= 0.8888888955116272f)
    {
        _S9 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S9 = false;
    }
    float3 c_4;
    if(_S9)
    {
        if(toneMapped_0)
        {
            c_4 = c_3;
        }
        else
        {
            c_4 = c_3 / (float3(1.0f)  - c_3);
        }
        return float4(min(c_4 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_0 = saturate(1.0f - compressed_0.w);
    float _S10 = max(alpha_0, clamp(peak_0 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_0)
    {
        float3 _S11 = float3(_S10) ;
        c_4 = _S11 * taakit_expandAny_0(c_3 / _S11);
    }
    else
    {
        c_4 = c_3;
    }
    float3 _S12 = min(c_4 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S13;
    if(alpha_0 < 0.001953125f)
    {
        _S13 = 0.0f;
    }
    else
    {
        _S13 = alpha_0;
    }
    return float4(_S12, _S13);
}

int2 taakit_clampToInput_0(int2 _S14, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S14, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S15 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S16 = int3(_S15 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S16)).xy), uint(((_S16)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_2 - _S21, kernelContext_3);
        float4 _S23 = loadResolved_0(texel_2 + _S21, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->fromWorking_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S24 = loadColor_0(texel_2, kernelContext_3);
        return _S24;
    }
    float2 _S25 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S25) * kernelContext_3->constants_0->inputPerOutput_0 - _S25;
    float2 _S26 = floor(position_0);
    int2 _S27 = int2(_S26);
    float2 f_0 = position_0 - _S26;
    float4 _S28 = loadColor_0(_S27, kernelContext_3);
    float4 _S29 = loadColor_0(_S27 + int2(int(1), int(0)), kernelContext_3);
    float4 _S30 = float4(f_0.x) ;
    float4 _S31 = mix(_S28, _S29, _S30);
    float4 _S32 = loadColor_0(_S27 + int2(int(0), int(1)), kernelContext_3);
    float4 _S33 = loadColor_0(_S27 + int2(int(1)) , kernelContext_3);
    return mix(_S31, mix(_S32, _S33, _S30), float4(f_0.y) );
}

struct pixelOutput_0
{
    float4 output_0 [[color(0)]];
};

[[fragment]] pixelOutput_0 fragmentMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_1 [[texture(0)]])
{
    thread KernelContext_0 kernelContext_4;
    (&kernelContext_4)->constants_0 = constants_1;
    (&kernelContext_4)->color_0 = color_1;
    float4 _S34 = present_0(int2(position_1.xy) - constants_1->outputOrigin_0, &kernelContext_4);
    pixelOutput_0 _S35 = { _S34 };
    return _S35;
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
float3 taakit_toRgb_0(float3 c_0)
{
    float _S1 = c_0.x;
    float _S2 = c_0.z;
    float _S3 = _S1 - _S2;
    float _S4 = c_0.y;
    return float3(_S3 + _S4, _S1 + _S2, _S3 - _S4);
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
};

float4 loadResolved_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    int3 _S5 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_0->color_0).read(vec<uint,2>(((_S5)).xy), uint(((_S5)).z)));
    return float4(max(taakit_toRgb_0(stored_0.xyz), float3(0.0f) ), stored_0.w);
}

float taakit_largest_0(float3 c_1)
{
    return max(c_1.x, max(c_1.y, c_1.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S6 = high_0.xyz;
    float _S7 = taakit_largest_0(_S6);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S7))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S6 - low_0.xyz) / (_S7 + 0.00100000004749745f)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S8 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S8) / (_S8 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float inverseExposure_0, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float peak_0 = taakit_largest_0(c_3);
    bool _S9;
    if(peak_0 <= 0.8888888955116272f)
    {
        _S9 = (compressed_0.w) == 0.0f;
    }
    else
    {
        _S9 = false;
    }
    float3 c_4;
    if(_S9)
    {
        if(toneMapped_0)
        {
            c_4 = c_3;
        }
        else
        {
            c_4 = c_3 / (float3(1.0f)  - c_3);
        }
        return float4(min(c_4 * float3(inverseExposure_0) , float3(65504.0f) ), 1.0f);
    }
    float alpha_0 = saturate(1.0f - compressed_0.w);
    float _S10 = max(alpha_0, clamp(peak_0 / 0.8888888955116272f, 9.99999971718068537e-10f, 1.0f));
    if(!toneMapped_0)
    {
        float3 _S11 = float3(_S10) ;
        c_4 = _S11 * taakit_expandAny_0(c_3 / _S11);
    }
    else
    {
        c_4 = c_3;
    }
    float3 _S12 = min(c_4 * float3(inverseExposure_0) , float3(65504.0f) );
    float _S13;
    if(alpha_0 < 0.001953125f)
    {
        _S13 = 0.0f;
    }
    else
    {
        _S13 = alpha_0;
    }
    return float4(_S12, _S13);
}

int2 taakit_clampToInput_0(int2 _S14, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S14, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S15 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S16 = int3(_S15 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S16)).xy), uint(((_S16)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_2 - _S21, kernelContext_3);
        float4 _S23 = loadResolved_0(texel_2 + _S21, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->fromWorking_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S24 = loadColor_0(texel_2, kernelContext_3);
        return _S24;
    }
    float2 _S25 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S25) * kernelContext_3->constants_0->inputPerOutput_0 - _S25;
    float2 _S26 = floor(position_0);
    int2 _S27 = int2(_S26);
    float2 f_0 = position_0 - _S26;
    float4 _S28 = loadColor_0(_S27, kernelContext_3);
    float4 _S29 = loadColor_0(_S27 + int2(int(1), int(0)), kernelContext_3);
    float4 _S30 = float4(f_0.x) ;
    float4 _S31 = mix(_S28, _S29, _S30);
    float4 _S32 = loadColor_0(_S27 + int2(int(0), int(1)), kernelContext_3);
    float4 _S33 = loadColor_0(_S27 + int2(int(1)) , kernelContext_3);
    return mix(_S31, mix(_S32, _S33, _S30), float4(f_0.y) );
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294967280U)));
}

struct TargetsWithDepth_0
{
    float4 output_0 [[color(0)]];
    float depth_1 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_1, float depth_2)
{
    thread TargetsWithDepth_0 _S34;
    (&_S34)->output_0 = output_1;
    (&_S34)->depth_1 = depth_2;
    return _S34;
}

uint taakit_toNearnessBits_0(float _S35, KernelContext_0 thread* kernelContext_4)
{
    uint bits_0 = (as_type<uint>((_S35 * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S36;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S36 = 0U;
    }
    else
    {
        _S36 = bits_0;
    }
    return _S36;
}

float taakit_compositorDepth_0(float4 _S37, float _S38, float _S39, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S37.xyz), _S37.w)) > 0.000244140625f;
    bool _S40;
    if(_S38 == 0.0f)
    {
        _S40 = visible_0;
    }
    else
    {
        _S40 = false;
    }
    float nearness_0;
    if(_S40)
    {
        nearness_0 = max(_S39, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_0 = _S38;
    }
    return (nearness_0 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_1 [[texture(0)]], texture2d<float, access::sample> depth_3 [[texture(1)]])
{
    thread KernelContext_0 kernelContext_6;
    (&kernelContext_6)->constants_0 = constants_1;
    (&kernelContext_6)->color_0 = color_1;
    (&kernelContext_6)->depth_0 = depth_3;
    int2 texel_3 = int2(position_1.xy) - constants_1->outputOrigin_0;
    float4 _S41 = present_0(texel_3, &kernelContext_6);
    int2 _S42 = taakit_clampToInput_0(int2((float2(texel_3) + float2(0.5f) ) * (&kernelContext_6)->constants_0->inputPerOutput_0), &kernelContext_6);
    int3 _S43 = int3(_S42 + (&kernelContext_6)->constants_0->depthOrigin_0, int(0));
    uint _S44 = taakit_toNearnessBits_0((((&kernelContext_6)->depth_0).read(vec<uint,2>(((_S43)).xy), uint(((_S43)).z)).x), &kernelContext_6);
    float nearness_1 = taakit_nearnessOf_0(_S44);
    float _S45 = taakit_compositorDepth_0(_S41, nearness_1, nearness_1, &kernelContext_6);
    return TargetsWithDepth_x24init_0(_S41, _S45);
}

)msl";

inline constexpr const char* mslNearestSampleCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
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
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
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

uint taakit_toNearnessBits_0(float _S2, KernelContext_0 thread* kernelContext_0)
{
    uint bits_0 = (as_type<uint>((_S2 * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = bits_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    int chosen_0 = int(0);
    int i_0 = int(0);
    for(;;)
    {
        if(i_0 < int(kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        float sampled_0 = ((kernelContext_1->depth_2).read((texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0), uint((i_0))).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == int(0))
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + int(1);
    }
    if(taakit_has_0(features_1, 4U))
    {
        (&nearest_0)->velocity_0.xy = ((kernelContext_1->velocity_2).read((texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0), uint((chosen_0))).xy);
    }
    return nearest_0;
}

[[kernel]] void computeMain(uint3 id_1 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]], texture2d<float, access::write> output_1 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    (&kernelContext_2)->output_0 = output_1;
    (&kernelContext_2)->nextColor_0 = nextColor_1;
    uint2 id_2 = id_1.xy;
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
        int2 texel_1 = texelOf_0(id_2, index_1);
        bool _S7;
        if((texel_1.x) > ((&kernelContext_2)->constants_0->lastInput_0.x))
        {
            _S7 = true;
        }
        else
        {
            _S7 = (texel_1.y) > ((&kernelContext_2)->constants_0->lastInput_0.y);
        }
        if(_S7)
        {
            return;
        }
        Targets_0 _S8 = nearestSample_0(texel_1, &kernelContext_2);
        uint2 _S9 = uint2(texel_1);
        (&kernelContext_2)->output_0.write(_S8.depth_0,_S9);
        (&kernelContext_2)->nextColor_0.write(_S8.velocity_0,_S9);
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
    float4 previousNearness_0;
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
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float toWorking_0;
    float fromWorking_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float cycleStep_0;
    float depthTolerance_0;
    float sampleShare_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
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

uint taakit_toNearnessBits_0(float _S2, KernelContext_0 thread* kernelContext_0)
{
    uint bits_0 = (as_type<uint>((_S2 * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = bits_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    int chosen_0 = int(0);
    int i_0 = int(0);
    for(;;)
    {
        if(i_0 < int(kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        float sampled_0 = ((kernelContext_1->depth_2).read((texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0), uint((i_0))).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == int(0))
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + int(1);
    }
    if(taakit_has_0(features_1, 4U))
    {
        (&nearest_0)->velocity_0.xy = ((kernelContext_1->velocity_2).read((texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0), uint((chosen_0))).xy);
    }
    return nearest_0;
}

[[fragment]] Targets_0 fragmentMain(float4 position_0 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    Targets_0 _S7 = nearestSample_0(int2(position_0.xy), &kernelContext_2);
    return _S7;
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

inline constexpr const char* mslModules[4][3] = {
    {mslQualityCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastCompute, mslFastFragment, mslFastFragmentWithDepth},
    {mslPresentCompute, mslPresentFragment, mslPresentFragmentWithDepth},
    {mslNearestSampleCompute, mslNearestSampleFragment, ""},
};

}  // namespace taakit::generated
// NOLINTEND
