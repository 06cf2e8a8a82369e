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
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct TileWindow_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<uint, access::write> nextSurface_0;
    array<float4, int(1)> threadgroup* tileAxes_0;
    array<float4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
    array<float, int(324)> threadgroup* tileEnergy_0;
    taakit_Weights_0 threadgroup* tileWeights_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S2;
    (&_S2)->sum_0 = sum_1;
    (&_S2)->low_0 = low_1;
    (&_S2)->high_0 = high_1;
    return _S2;
}

taakit_Cross_0 taakit_readCross_0(const TileWindow_0 thread* window_0, float centreWeight_0, float4 sides_0, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    taakit_Texel_0 _S4 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    taakit_Texel_0 _S5 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    taakit_Texel_0 _S6 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
    uint4 _S8 = (as_type<uint4>((_S3.color_1)));
    uint4 _S9 = (as_type<uint4>((_S4.color_1)));
    uint4 _S10 = (as_type<uint4>((_S5.color_1)));
    uint4 _S11 = (as_type<uint4>((_S6.color_1)));
    uint4 _S12 = (as_type<uint4>((_S7.color_1)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S3.color_1 + float4(sides_0.x)  * _S4.color_1 + float4(sides_0.y)  * _S5.color_1 + float4(sides_0.z)  * _S6.color_1 + float4(sides_0.w)  * _S7.color_1, (as_type<float4>((min(min(min(_S8, min(_S9, _S10)), _S11), _S12)))), (as_type<float4>((max(max(max(_S8, max(_S9, _S10)), _S11), _S12)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const TileWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0, KernelContext_0 thread* kernelContext_2)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S13 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0, kernelContext_2);
        return _S13;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S14 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0, kernelContext_2);
    thread taakit_Cross_0 current_0 = _S14;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_3)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_3->tileColor_0)[at_1], (*kernelContext_3->tileDepthKey_0)[at_1], (*kernelContext_3->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S15;
    if((index_2 % int(2)) == int(0))
    {
        _S15 = index_2 != int(4);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S16;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S16 = true;
        }
        else
        {
            _S16 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S17 = c_0.x;
    float _S18 = c_0.z;
    float _S19 = c_0.y;
    float _S20 = 0.5f * (_S17 + _S18);
    float y_0 = _S19 + _S20;
    float cg_0 = _S19 - _S20;
    float co_0 = _S17 - _S18;
    float _S21 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S21 * _S21;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S22;
    (&_S22)->mean_1 = mean_2;
    (&_S22)->deviation_0 = deviation_1;
    return _S22;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1, KernelContext_0 thread* kernelContext_4)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S23 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
    bool _S24 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S25 = float4(centreWeight_1)  * _S23.color_1;
    float _S26 = centreWeight_1 * _S23.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S27 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S27)
                {
                    mean_3 = _S25;
                    meanEnergy_0 = _S26;
                    break;
                }
                float _S28 = weights_1->meanBefore_0.x;
                if(_S24)
                {
                    meanEnergy_0 = _S28;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S29 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float4 mean_4 = _S25 + float4(meanEnergy_0)  * _S29.color_1;
                taakit_Texel_0 _S30 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float meanEnergy_1 = _S26 + meanEnergy_0 * _S30.energy_0;
                mean_3 = mean_4;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S31 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S31)
                {
                    break;
                }
                float _S32 = weights_1->meanBefore_0.y;
                if(_S24)
                {
                    weight_0 = _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S33 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float4 mean_5 = mean_3 + float4(weight_0)  * _S33.color_1;
                taakit_Texel_0 _S34 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_5;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.z;
                if(_S24)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float4 mean_6 = mean_3 + float4(weight_0)  * _S37.color_1;
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S38.energy_0;
                mean_3 = mean_6;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S39 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S39)
                {
                    break;
                }
                float _S40 = weights_1->meanBefore_0.w;
                if(_S24)
                {
                    weight_0 = _S40;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S41 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float4 mean_7 = mean_3 + float4(weight_0)  * _S41.color_1;
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_7;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float4 mean_8 = mean_3 + float4(weight_0)  * _S45.color_1;
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S46.energy_0;
                mean_3 = mean_8;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S47 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S47)
                {
                    break;
                }
                float _S48 = weights_1->meanAfter_0.x;
                if(_S24)
                {
                    weight_0 = _S48;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S49 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float4 mean_9 = mean_3 + float4(weight_0)  * _S49.color_1;
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S50.energy_0;
                mean_3 = mean_9;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S51 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S51)
                {
                    break;
                }
                float _S52 = weights_1->meanAfter_0.y;
                if(_S24)
         )msl" R"msl(       {
                    weight_0 = _S52;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S53 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float4 mean_10 = mean_3 + float4(weight_0)  * _S53.color_1;
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S54.energy_0;
                mean_3 = mean_10;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S55 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S55)
                {
                    break;
                }
                float _S56 = weights_1->meanAfter_0.z;
                if(_S24)
                {
                    weight_0 = _S56;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S57 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float4 mean_11 = mean_3 + float4(weight_0)  * _S57.color_1;
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S58.energy_0;
                mean_3 = mean_11;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S59 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S59)
                {
                    break;
                }
                float _S60 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S60;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S61 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float4 mean_12 = mean_3 + float4(weight_0)  * _S61.color_1;
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S62.energy_0;
                mean_3 = mean_12;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S63;
    (&_S63)->centre_0 = centre_1;
    (&_S63)->nearest_0 = nearest_1;
    (&_S63)->farthest_0 = farthest_1;
    (&_S63)->crease_0 = crease_1;
    return _S63;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_3, KernelContext_0 thread* kernelContext_5)
{
    taakit_Texel_0 _S64 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
    thread taakit_Depths_0 depths_0;
    float _S65;
    if(tuning_3->corners_0)
    {
        _S65 = -8.0f;
    }
    else
    {
        _S65 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S64.depthKey_0, _S64.depthKey_0, _S64.depthKey_0, _S65 * (as_type<float>((_S64.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = TileWindow_texel_1(window_3, int(0), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S67.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S67.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S67.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S68 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S68)
                {
                    break;
                }
                taakit_Texel_0 _S69 = TileWindow_texel_1(window_3, int(1), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S69.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S69.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S69.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S70 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S70)
                {
                    break;
                }
                taakit_Texel_0 _S71 = TileWindow_texel_1(window_3, int(2), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S71.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S71.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S71.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S72 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S72)
                {
                    break;
                }
                taakit_Texel_0 _S73 = TileWindow_texel_1(window_3, int(3), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S73.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S73.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S73.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S74 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S74)
                {
                    break;
                }
                taakit_Texel_0 _S75 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S75.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S76 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S76)
                {
                    break;
                }
                taakit_Texel_0 _S77 = TileWindow_texel_1(window_3, int(5), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S77.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S77.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S77.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = TileWindow_texel_1(window_3, int(6), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_3, int(7), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_3, int(8), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S64.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S64.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S84;
    if(quality_0)
    {
        _S84 = 0.4830000102519989f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.57700002193450928f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.44499999284744263f;
    }
    else
    {
        _S84 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.63400000333786011f;
    }
    else
    {
        _S84 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.6099998950958252f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S84;
    if(quality_0)
    {
        _S84 = 8.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.13500000536441803f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29100000858306885f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.26999998092651367f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.62199997901916504f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 12.0f;
    }
    else
    {
        _S84 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.23999999463558197f;
    }
    else
    {
        _S84 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29499998688697815f;
    }
    else
    {
        _S84 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.41899999976158142f;
    }
    else
    {
        _S84 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14100000262260437f;
    }
    else
    {
        _S84 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.48000001907348633f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 42.70000076293945312f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.21299999952316284f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 23.29999923706054688f;
    }
    else
    {
        _S84 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05719999969005585f;
    }
    else
    {
        _S84 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0544000007212162f;
    }
    else
    {
        _S84 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.06849999725818634f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.5f;
    }
    else
    {
        _S84 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 116.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.9440000057220459f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.81499999761581421f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.44000005722045898f;
    }
    else
    {
        _S84 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1550000011920929f;
    }
    else
    {
        _S84 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.00951000023633242f;
    }
    else
    {
        _S84 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.04050000011920929f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.22499999403953552f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.11999999731779099f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S84;
    if(quality_0)
    {
        _S84 = 3.34999990463256836f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.34000000357627869f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.65100002288818359f;
    }
    else)msl" R"msl(
    {
        _S84 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14599999785423279f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.8399999737739563f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.20000000298023224f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05999999865889549f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.62900000810623169f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1120000034570694f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 36.5f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.09009999781847f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.30000001192092896f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.90000009536743164f;
    }
    else
    {
        _S84 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.08999991416931152f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S84;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S85;
    (&_S85)->cubic_0 = cubic_1;
    (&_S85)->bilinear_0 = bilinear_1;
    (&_S85)->moments_1 = moments_2;
    (&_S85)->blur_1 = blur_2;
    (&_S85)->sound_0 = sound_1;
    return _S85;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S86;
    (&_S86)->history_0 = *history_1;
    (&_S86)->keep_0 = keep_1;
    (&_S86)->motion_0 = motion_1;
    (&_S86)->speedSquared_0 = speedSquared_1;
    (&_S86)->slipSquared_0 = slipSquared_1;
    (&_S86)->surface_1 = surface_2;
    (&_S86)->parallax_0 = parallax_1;
    (&_S86)->still_0 = still_1;
    (&_S86)->receded_0 = receded_1;
    return _S86;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_6)
{
    float _S89;
    if(_S88 == 0.0f)
    {
        _S89 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    }
    else
    {
        _S89 = _S88;
    }
    return float4(_S87, _S89, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S90, float _S91, KernelContext_0 thread* kernelContext_7)
{
    float4 _S92 = taakit_pointAt_0(_S90, _S91, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S92);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S92), dot(kernelContext_7->constants_0->motionY_0, _S92)) - _S90 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S93, texture2d<float, access::sample> _S94, float2 _S95, int2 _S96, uint _S97, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S97);
    float2 _S98 = taakit_cameraMotion_0(_S95, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S93, 4U))
    {
        return _S98;
    }
    int3 _S99 = int3(_S96 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S97), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S94).read(vec<uint,2>(((_S99)).xy), uint(((_S99)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S93, 8U))
    {
        return written_0;
    }
    uint _S100 = bits_0.x;
    bool sentinel_0;
    if((_S100 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S100))) / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S98, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S98 + scaled_0, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S101;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S101 = float2(1.0e+06f) ;
    }
    else
    {
        _S101 = motion_2;
    }
    return _S101;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_1 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S107, packed_float4 device* _S108, const taakit_Footprint_0 thread* _S109, float2 _S110, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S109->screen_0 + _S110;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S107, 2U))
    {
        taakit_Mapped_0 _S111 = taakit_mapThrough_0(_S108, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S111.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S109->size_0;
        (&source_0)->position_0 = _S111.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_4, sampler linearSampler_1, float2 at_2)
{
    return (as_type<uint4>((((color_4).sample((linearSampler_1), (at_2), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S112, texture2d<float, access::sample> _S113, texture2d<float, access::sample> _S114, sampler _S115, float2 _S116, KernelContext_0 thread* kernelContext_10)
{
    float2 _S117 = float2(0.5f) ;
    float2 inside_1 = clamp(_S116 - _S117, kernelContext_10->constants_0->firstHistory_0, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S117);
    float2 centre_3 = (inside_1 + float2(_S112->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_10->constants_0->firstHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S112->cubicLobe_0)  * blur_3;
    float2 _S118 = float2(_S112->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S118;
    float2 afterLobe_0 = lobe_0 + _S118;
    uint4 inner_0 = taakit_tap_0(_S113, _S115, centre_3);
    float _S119 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S113, _S115, float2(before_0.x, _S119));
    uint4 right_0 = taakit_tap_0(_S113, _S115, float2(after_0.x, _S119));
    float _S120 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S113, _S115, float2(_S120, before_0.y));
    uint4 below_0 = taakit_tap_0(_S113, _S115, float2(_S120, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_10->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S121 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S121;
    (&sampled_0)->moments_1 = ((_S114).sample((_S115), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S121 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S122, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S122, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S123;
    if(bits_3 > 2139095040U)
    {
        _S123 = 0U;
    }
    else
    {
        _S123 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S123)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S124 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S124)).xy), uint(((_S124)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S125, KernelContext_0 thread* kernelContext_12)
{
    float _S126 = _S125.x;
    float _S127 = _S125.y;
    float change_1 = kernelContext_12->constants_0->skyW_0.x * _S126 + (kernelContext_12->constants_0->skyW_0.y * _S127 + kernelContext_12->constants_0->skyW_0.w);
    return (float2(kernelContext_12->constants_0->skyX_0.x, kernelContext_12->constants_0->skyY_0.x) * float2(_S126)  + float2(kernelContext_12->constants_0->skyX_0.w, kernelContext_12->constants_0->skyY_0.w) + float2(kernelContext_12->constants_0->skyX_0.y, kernelContext_12->constants_0->skyY_0.y) * float2(_S127)  - _S125 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_0)
{
    return (as_type<uint>((value_0 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_0;
    if((surface_3 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_3;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S128, float _S129, KernelContext_0 thread* kernelContext_13)
{
    float4 point_0 = float4(_S128, _S129, 1.0f);
    float _S130;
    if(_S129 == 0.0f)
    {
        _S130 = 0.0f;
    }
    else
    {
        _S130 = dot(kernelContext_13->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_13->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S130;
}

float taakit_levelOf_0(float _S131, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S131 + 1.00000000317107685e-30f), _S131 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S132, const taakit_Depths_0 thread* _S133, uint _S134, KernelContext_0 thread* kernelContext_15)
{
    float nearness_1 = taakit_nearnessOf_0(_S133->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S133->farthest_0);
    float _S135 = taakit_storedLevel_0(_S134);
    float _S136 = taakit_previousNearness_0(_S132, nearness_1, kernelContext_15);
    float _S137 = taakit_levelOf_0(max(_S136 + slope_1, 0.0f), kernelContext_15);
    return _S135 > (_S137 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S138, const taakit_Tuning_0 thread* _S139, texture2d<float, access::sample> _S140, texture2d<float, access::sample> _S141, texture2d<float, access::sample> _S142, texture2d<float, access::sample> _S143, texture2d<uint, access::sample> _S144, packed_float4 device* _S145, sampler _S146, const taakit_Footprint_0 thread* _S147, const taakit_Depths_0 thread* _S148, int2 _S149, KernelContext_0 thread* kernelContext_16)
{
    float4 _S150 = float4(0.0f) ;
    float2 _S151 = float2(0.0f) ;
    thread taakit_Resampled_0 _S152 = taakit_Resampled_x24init_0(_S150, _S150, _S150, 0.0f, false);
    taakit_Recalled_0 _S153 = taakit_Recalled_x24init_0(&_S152, 0.0f, _S151, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S153;
    float2 _S154 = _S147->screen_0;
    float2 _S155 = taakit_findMotion_0(_S138, _S140, _S147->screen_0, _S149, _S148->nearest_0, kernelContext_16);
    float2 _S156 = taakit_tame_0(_S155);
    (&recalled_0)->motion_0 = _S156;
    float2 _S157 = _S147->size_0;
    float2 speed_0 = _S156 / _S147->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S158 = taakit_locateInHistory_0(_S138, _S145, _S147, _S156, kernelContext_16);
    taakit_Resampled_0 _S159 = taakit_resample_0(_S139, _S142, _S143, _S146, _S158.position_0, kernelContext_16);
    (&recalled_0)->history_0 = _S159;
    float _S160;
    if((_S158.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S160 = _S158.density_0;
    }
    else
    {
        _S160 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S160;
    if(taakit_has_0(_S138, 16U))
    {
        int2 _S)msl" R"msl(161 = taakit_clampToInput_0(_S147->centre_2, kernelContext_16);
        int3 _S162 = int3(_S161 + kernelContext_16->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S141).read(vec<uint,2>(((_S162)).xy), uint(((_S162)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S163 = taakit_findMotion_0(_S138, _S140, _S154, _S149, _S148->farthest_0, kernelContext_16);
    float2 slip_0 = (_S163 - (&recalled_0)->motion_0) / _S157;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S164;
    if(_S158.inside_0)
    {
        _S164 = _S158.position_0;
    }
    else
    {
        _S164 = _S151;
    }
    uint _S165 = taakit_Surfaces_load_0(_S144, int2(_S164) + kernelContext_16->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S165;
    float2 _S166 = taakit_skyMotion_0(_S154, kernelContext_16);
    uint _S167 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S166) / _S157);
    (&recalled_0)->parallax_0 = _S167;
    float2 change_2 = taakit_parallaxChange_0(_S165, _S167);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S168;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S168 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S168 = false;
    }
    (&recalled_0)->still_0 = _S168;
    if(parted_0)
    {
        _S168 = true;
    }
    else
    {
        _S168 = (&recalled_0)->still_0;
    }
    if(_S168)
    {
        bool _S169 = taakit_hasReceded_0(_S154, _S148, (&recalled_0)->surface_1, kernelContext_16);
        (&recalled_0)->receded_0 = _S169;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S168 = true;
        }
        else
        {
            _S168 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S168 = false;
    }
    if(_S168)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S170;
    (&_S170)->evidence_1 = evidence_2;
    (&_S170)->spread_0 = spread_1;
    (&_S170)->tone_0 = tone_1;
    (&_S170)->flicker_0 = flicker_1;
    (&_S170)->age_0 = age_1;
    return _S170;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S171 = squares_0.x * 128.0f;
    float _S172 = 2.0f * squares_0.y;
    float _S173 = squares_0.z;
    float _S174;
    if(withFlicker_0)
    {
        _S174 = squares_0.w;
    }
    else
    {
        _S174 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S171, _S172, _S173, _S174, stored_1.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S175 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S175, c_1 > (float3(0.8888888955116272f) ))) / (_S175 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S176 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S177;
    if(peak_0 > 0.8888888955116272f)
    {
        _S177 = true;
    }
    else
    {
        _S177 = (compressed_0.w) != 0.0f;
    }
    float4 color_5;
    if(_S177 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S178 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S179 = float3(_S178) ;
            c_3 = _S179 * taakit_expandAny_0(c_2 / _S179);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S180 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S181;
        if(alpha_0 < 0.001953125f)
        {
            _S181 = 0.0f;
        }
        else
        {
            _S181 = alpha_0;
        }
        color_5 = float4(_S180, _S181);
    }
    else
    {
        color_5 = _S176;
    }
    return color_5;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S182 = float3(1.0f) ;
    float3 _S183 = float3(9.0f) ;
    return low_3 / (_S182 + low_3) + select(float3(0.0f) , log((_S182 + c_5) / _S183) / _S183, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S184 = bits_4.xyz;
    float3 color_6 = (as_type<float3>((_S184)));
    float3 _S185;
    if(toneMapped_1)
    {
        _S185 = float3(white_2) ;
    }
    else
    {
        _S185 = float3(white_2)  + color_6;
    }
    float4 _S186 = float4(color_6 / _S185, 0.0f);
    bool _S187;
    if((taakit_largest_0(_S184)) > (as_type<uint>((8.0f * white_2))))
    {
        _S187 = true;
    }
    else
    {
        _S187 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S187)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S188 = bits_4.w;
        float alpha_1;
        if((_S188 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S188, 1.0f);
        }
        float _S189 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S185 = c_6;
        }
        else
        {
            float3 _S190 = float3(_S189) ;
            _S185 = _S190 * taakit_compressAny_0(c_6 / _S190);
        }
        compressed_1 = float4(_S185, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S186;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S191 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S191;
    history_2->bilinear_0 = _S191;
    float _S192 = old_0.w;
    float _S193 = max(2.0f * (moments_3->tone_0 - 0.75f * _S192), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S193, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S194 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S193 * (_S194 - 1.0f);
    float slope_2 = mix(_S194 * bend_0, 1.0f, _S192);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S195;
    if(tuning_6->corners_0)
    {
        _S195 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S195 = false;
    }
    return _S195;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S196;
    (&_S196)->centres_0 = centres_1;
    (&_S196)->meanBefore_0 = meanBefore_1;
    (&_S196)->meanAfter_0 = meanAfter_1;
    (&_S196)->interpolated_0 = interpolated_2;
    (&_S196)->boxed_0 = boxed_2;
    return _S196;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S197 = inner_1.x;
    float _S198 = inner_1.y;
    float _S199 = outer_0.x;
    float _S200 = outer_0.y;
    float3 _S201 = float3(_S199, _S197, _S200);
    return taakit_Weights_x24init_0(float4(_S197 * _S198, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S201, _S198 * _S199), float4(_S198 * _S200, float3(outer_0.w)  * _S201), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_17)
{
    bool _S202 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S203;
    if(_S202)
    {
        _S203 = *kernelContext_17->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S204 = taakit_weigh_0(tuning_8, offset_2);
        _S203 = _S204;
    }
    return _S203;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S205;
    (&_S205)->moving_0 = moving_1;
    (&_S205)->animated_0 = animated_1;
    (&_S205)->crease_2 = crease_3;
    return _S205;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S206, float _S207, float _S208, bool _S209, KernelContext_0 thread* kernelContext_18)
{
    bool watched_0 = (_S206 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S206 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S207 - root_0 * root_0)) > (_S208 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S210 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S207) * 1023.0f)) & 1023U);
    bool _S211;
    if(watched_0)
    {
        _S211 = changed_0;
    }
    else
    {
        _S211 = false;
    }
    uint _S212 = kernelContext_18->constants_0->cycleCheck_0;
    uint _S213;
    if(_S211 & ((kernelContext_18->constants_0->cycleCheck_0) == 1U))
    {
        _S213 = 8192U;
    }
    else
    {
        _S213 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S214 = _S210 | _S213;
    if(watched_0)
    {
        _S213 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S213 = 1024U;
    }
    uint watch_0 = select(_S214 | _S213, before_1, _S212 == 0U);
    if(_S209)
    {
        _S211 = watch_0 != 0U;
    }
    else
    {
        _S211 = false;
    }
    if(_S211)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S215, taakit_Moments_0 thread* _S216, const taakit_Situation_0 thread* _S217, float _S218, float _S219, KernelContext_0 thread* kernelContext_19)
{
    bool missed_0 = _S218 < (_S215->seenShare_0 * _S219);
    bool _S220;
    if(missed_0)
    {
        _S220 = true;
    }
    else
    {
        _S220 = (_S216->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S220)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S221;
    if(missed_0)
    {
        _S221 = _S216->age_0 + 1.0f;
    }
    else
    {
        _S221 = 0.0f;
    }
    _S216->age_0 = _S221;
    if(_S221 > (kernelContext_19->constants_0->hold_0 * (1.0f + _S215->driftHold_0 * _S217->moving_0)))
    {
        _S221 = _S218;
    }
    else
    {
        _S221 = max(_S218, _S219);
    }
    _S216->spread_0 = _S221;
    _S216->flicker_0 = min(max(_S216->flicker_0, _S215->creaseFlicker_0 * _S217->crease_2 * _S218), _S221);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_9, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_9->noiseFloor_0 + tuning_9->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_9->noiseOfSpread_0 + situation_0->moving_0 * (tuning_9->noiseOfMotion_0 + tuning_9->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_9->noiseOfMemory_0 * remembered_0 + tuning_9->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_9->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_9->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_10, float2 offset_3, float upscale_2)
{
    return exp2(tuning_10->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S222, const taakit_Recalled_0 thread* _S223, float _S224, float _S225, KernelContext_0 thread* kernelContext_20)
{
    return kernelContext_20->constants_0->motionCost_0 * ((_S222->blurError_0 + _S222->deepBlurError_0 * (&_S223->history_0)->blur_1) * (&_S223->history_0)->blur_1 / (1.0f + _S222->aliasingPatience_0 * _S224 * _S224 + _S222->upscalePatience_0 * _S225) + min(_S222->speedError_0 * _S223->speedSquared_0, _S222->mostSpeedError_0) + _S222->slipError_0 * _S223->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_7, float4 plain_0)
{
    float _S226 = color_7.w;
    float _S227 = plain_0.w;
    float share_0 = (1.0f - _S226) / max(1.0f - _S227, 9.99999997475242708e-07f);
    float3 _S228;
    if((_S227 + 0.0009765625f) < _S226)
    {
        _S228 = min(color_7.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S228 = color_7.xyz;
    }
    return _S228;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S229 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S229);
    float _S230 = moments_5->flicker_0;
    float _S231;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S231 = tuning_11->flickerRise_0;
    }
    else
    {
        _S231 = mix(tuning_11->flickerFall_0, 1.0f, _S229);
    }
    return mix(_S230, seen_0, _S231);
}

float4 taakit_roundToHalf_0(flo)msl" R"msl(at4 value_1, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_1))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S232 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S233;
    if(withFlicker_1)
    {
        _S233 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S233 = moments_6->age_0 / 255.0f;
    }
    return float4(_S232, _S233);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S234, float _S235, float _S236, KernelContext_0 thread* kernelContext_21)
{
    bool visible_0 = (max(taakit_largest_2(_S234.xyz), _S234.w)) > 0.000244140625f;
    bool _S237;
    if(_S235 == 0.0f)
    {
        _S237 = visible_0;
    }
    else
    {
        _S237 = false;
    }
    float nearness_2;
    if(_S237)
    {
        nearness_2 = max(_S236, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S235;
    }
    return (nearness_2 - kernelContext_21->constants_0->depthToNearness_0.y) * kernelContext_21->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S238, float _S239, float _S240, float _S241, KernelContext_0 thread* kernelContext_22)
{
    return float4(select(select(clamp(float3(_S238->motion_0, length(_S238->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S238->keep_0, 1.0f - _S240, _S241), bool3(((kernelContext_22->constants_0->debugView_0) == 2U)) ), float3(_S239) , bool3(((kernelContext_22->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S242, const taakit_Tuning_0 thread* _S243, texture2d<float, access::sample> _S244, texture2d<float, access::sample> _S245, texture2d<float, access::sample> _S246, texture2d<float, access::sample> _S247, texture2d<uint, access::sample> _S248, packed_float4 device* _S249, sampler _S250, const taakit_Footprint_0 thread* _S251, const TileWindow_0 thread* _S252, int2 _S253, KernelContext_0 thread* kernelContext_23)
{
    bool toneMapped_3 = taakit_has_0(_S242, 32U);
    float upscale_3;
    if(taakit_has_0(_S242, 1U))
    {
        upscale_3 = kernelContext_23->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S254 = taakit_readDepths_0(_S243, _S252, kernelContext_23);
    thread taakit_Depths_0 _S255 = _S254;
    taakit_Recalled_0 _S256 = taakit_recall_0(_S242, _S243, _S244, _S245, _S246, _S247, _S248, _S249, _S250, _S251, &_S255, _S253, kernelContext_23);
    thread taakit_Resampled_0 history_3 = _S256.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S256.surface_1);
    bool _S257 = (_S256.keep_0) > 0.0f;
    float _S258 = kernelContext_23->constants_0->historyExposure_0;
    if(_S257 & ((kernelContext_23->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S258, kernelContext_23->constants_0->white_0, toneMapped_3);
    }
    float2 _S259 = _S251->offset_0;
    taakit_Weights_0 _S260 = TileWindow_weights_0(_S252, _S243, _S251->offset_0, kernelContext_23);
    thread taakit_Weights_0 _S261 = _S260;
    taakit_Statistics_0 _S262 = taakit_readStatistics_0(_S243, _S252, &_S261, kernelContext_23);
    float tone_2 = taakit_toneOf_0(_S262.mean_1);
    if((_S256.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S262.mean_1, _S262.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S254.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S243->movingScale_0 * _S256.speedSquared_0), 0.0f, 0.0f);
    bool _S263;
    if(_S256.still_0)
    {
        _S263 = _S257;
    }
    else
    {
        _S263 = false;
    }
    uint watch_1;
    if(_S263)
    {
        uint _S264 = taakit_watchStill_0(_S256.surface_1, tone_2, _S243->repeatTolerance_0 * (&moments_7)->flicker_0, _S256.receded_0, kernelContext_23);
        watch_1 = _S264;
    }
    else
    {
        watch_1 = _S256.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S243->creaseScale_0 * abs(_S254.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S256.keep_0 * (_S243->spreadDecay_0 - _S243->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S265 = situation_2;
    float _S266 = taakit_holdSpread_0(_S243, &moments_7, &_S265, _S262.deviation_0, remembered_2, kernelContext_23);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S267 = moments_7;
    thread taakit_Situation_0 _S268 = situation_2;
    float _S269 = taakit_surpriseAt_0(_S243, &_S267, &_S268, step_2, remembered_2, _S266, upscale_3);
    float changed_1 = _S269 / (_S269 + _S243->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S262.mean_1;
    float unclipped_0 = saturate((kernelContext_23->constants_0->clipWidth_0 * (_S243->clipRadius_0 - _S243->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S243->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S270 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S243->aliasingOfBlinking_0 * _S266 * (&situation_2)->moving_0);
    float _S271 = taakit_freshEvidence_0(_S243, _S259, upscale_3);
    thread taakit_Recalled_0 _S272 = _S256;
    float _S273 = taakit_motionError_0(_S243, &_S272, _S270, upscale_3, kernelContext_23);
    float error_1 = _S273 + _S243->changeError_0 * _S269 * _S269 + _S243->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S242, 18U))
    {
        error_0 = error_1 + (1.0f - _S256.keep_0) / _S271;
    }
    else
    {
        error_0 = error_1;
    }
    float _S274 = min((&moments_7)->evidence_1, kernelContext_23->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S274 * _S256.keep_0 / (1.0f + _S274 * error_0);
    float _S275 = evidence_3 + _S271;
    float weight_1 = evidence_3 / _S275;
    thread taakit_Weights_0 _S276 = _S260;
    taakit_Cross_0 _S277 = taakit_reconstruct_0(_S243, _S252, &_S276, _S262.mean_1, evidence_3, (&history_3)->blur_1, _S270, kernelContext_23);
    float4 _S278 = float4(weight_1) ;
    float4 low_4 = min(_S277.low_0, (&history_3)->bilinear_0);
    float4 _S279 = clamp(mix(_S277.sum_0, _S262.mean_1 + float4(unclipped_0)  * stray_0, _S278), low_4, max(_S277.high_0, (&history_3)->bilinear_0));
    thread float4 color_8 = _S279;
    if((_S279.w) > 0.5f)
    {
        color_8.xyz = max(taakit_withinCoverage_0(color_8, mix(_S262.mean_1, (&history_3)->bilinear_0, _S278)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S275;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S243->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S280 = moments_7;
    thread taakit_Situation_0 _S281 = situation_2;
    float _S282 = taakit_learnFlicker_0(_S243, &_S280, &_S281, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S282;
    float _S283 = _S243->ageOfMotion_0;
    float _S284 = (&moments_7)->age_0 + _S283 * _S256.slipSquared_0;
    (&moments_7)->age_0 = _S284;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(color_8.xyz * float3(kernelContext_23->constants_0->historyScale_0) , color_8.w), kernelContext_23->constants_0->ditherBits_0);
    float _S285 = kernelContext_23->constants_0->dither_0;
    thread taakit_Moments_0 _S286 = moments_7;
    float4 _S287 = taakit_packMoments_0(&_S286, true, _S285);
    (&resolved_0)->moments_0 = _S287;
    float _S288 = taakit_levelOf_0(nearness_3, kernelContext_23);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S288, _S284, watch_1);
    float4 _S289 = taakit_expand_0(color_8, kernelContext_23->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S289;
    float _S290 = taakit_compositorDepth_0(_S289, taakit_nearnessOf_0(_S254.centre_0), nearness_3, kernelContext_23);
    (&resolved_0)->depth_1 = _S290;
    if(taakit_has_0(_S242, 64U))
    {
        thread taakit_Recalled_0 _S291 = _S256;
        float4 _S292 = taakit_debugColor_0(&_S291, weight_1, unclipped_0, changed_1, kernelContext_23);
        (&resolved_0)->output_1 = _S292;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_24)
{
    thread taakit_Tuning_0 _S293 = tuning_5();
    taakit_Resolved_0 _S294 = taakit_resolve_0(features_1, &_S293, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historySurface_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_24);
    return _S294;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S295;
    (&_S295)->screen_0 = screen_1;
    (&_S295)->size_0 = size_1;
    (&_S295)->centre_2 = centre_4;
    (&_S295)->offset_0 = offset_4;
    return _S295;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S296 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S297 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S296.x, _S297.x);
    thread taakit_Mapped_0 mapped_1;
    float _S298;
    if((beyond_1.x) < 0.0f)
    {
        _S298 = _S296.z;
    }
    else
    {
        _S298 = _S296.w;
    }
    float _S299;
    if((beyond_1.y) < 0.0f)
    {
        _S299 = _S297.z;
    }
    else
    {
        _S299 = _S297.w;
    }
    float2 _S300 = float2(_S298, _S299);
    (&mapped_1)->slope_0 = _S300;
    (&mapped_1)->position_1 = float2(_S296.y, _S297.y) + beyond_1 * _S300;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S301, packed_float4 device* _S302, int2 _S303, KernelContext_0 thread* kernelContext_25)
{
    float2 _S304 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S303) + _S304, float2(1.0f) , _S303 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S301, 3U))
    {
        return footprint_1;
    }
    float2 _S305 = kernelContext_25->constants_0->jitter_0;
    float2 _S306 = (&footprint_1)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelContext_25->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S301, 2U))
    {
        taakit_Mapped_0 _S307 = taakit_mapThrough_1(_S302, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S307.position_1;
        (&footprint_1)->size_0 = _S307.slope_0;
        position_4 = taakit_mapThrough_1(_S302, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S307.position_1 + _S305).position_1;
    }
    else
    {
        position_4 = _S306;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S304;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_26)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S308 = taakit_locate_0(features_1, kernelContext_26->rateMap_0, corner_1 + local_0, kernelContext_26);
        return _S308;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_26->tileAxes_0)[local_0.x].x, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_26->tileAxes_0)[local_0.x].y, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_26->tileAxes_0)[local_0.x].z, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_26->tileAxes_0)[local_0.x].w, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
    int2 corner_2;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1, int2 corner_3)
{
    thread Tile_0 _S309;
    (&_S309)->first_0 = first_1;
    (&_S309)->extent_0 = extent_1;
    (&_S309)->corner_2 = corner_3;
    return _S309;
}

uint touchLaterReads_0(int2 corner_4, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_27)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_1 = int3(min(corner_4 + local_1, int2(kernelContext_27->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_27->historyColor_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_27->historyMoments_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z))).x)));
    }
    bool _S310 = part_0 == int(3);
    bool _S311;
    if(_S310)
    {
        _S311 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S311 = false;
    }
    if(_S311)
    {
        int3 _S312 = int3(min(inputCorner_0 + local_1, kernelContext_27->constants_0->lastInput_0) + kernelContext_27->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_27->velocity_0).read(vec<uint,2>(((_S312)).xy), uint(((_S312)).z)).xy).x)));
    }
    if(_S310)
    {
        touched_0 = touched_0 ^ ((kernelContext_27->historySurface_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z)).x);
    }
    return touched_0;
}

uint taakit_depthToNearnessBits_0(uint _S313, KernelContext_0 thread* kernelContext_28)
{
    uint nearness_4 = (as_type<uint>(((as_type<float>((_S313))) * kernelContext_28->constants_0->depthToNearness_0.x + kernelContext_28->constants_0->depthToNearness_0.y)));
    uint _S314;
    if(((_S313 & 2147483647U) >= 2139095040U) | (nearness_4 > (as_type<uint>((1.0f)))))
    {
        _S314 = 0U;
    }
    else
    {
        _S314 = nearness_4;
    }
    return _S314;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_29)
{
    bool _S315;
    int _S316;
    bool _S317;
    int _S318;
    bool _S319;
    if(sharesAxes_0())
    {
        bool _S320 = thread_1 < int(16);
        if(_S320)
        {
            taakit_Footprint_0 _S321 = taakit_locate_0(features_1, kernelContext_29->rateMap_0, corner_5 + int2(thread_1) , kernelContext_29);
            (*kernelContext_29->tileAxes_0)[thread_1] = float4(_S321.screen_0.x, _S321.size_0.x, float(_S321.centre_2.x), _S321.offset_0.x);
            if(_S320)
            {
                (*kernelContex)msl" R"msl(t_29->tileAxes_0)[int(16) + thread_1] = float4(_S321.screen_0.y, _S321.size_0.y, float(_S321.centre_2.y), _S321.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S322 = int2(int(0)) ;
    taakit_Footprint_0 _S323 = locateInGroup_0(corner_5, _S322, kernelContext_29);
    int2 _S324 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S323.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S324, _S322);
    int2 _S325 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_29);
    (&tile_0)->corner_2 = _S325;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S326 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_29);
        (&tile_0)->extent_0 = min(_S326.centre_2 + _S324 - (&tile_0)->first_0, (&tile_0)->extent_0);
    }
    int _S327 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S328 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S329 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_29);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S322;
    places_0[int(1)] = _S322;
    places_0[int(2)] = _S322;
    uint4 _S330 = uint4(0U) ;
    thread array<uint4, int(3)> colors_0;
    colors_0[int(0)] = _S330;
    colors_0[int(1)] = _S330;
    colors_0[int(2)] = _S330;
    thread array<uint, int(3)> depths_1;
    depths_1[int(0)] = 0U;
    depths_1[int(1)] = 0U;
    depths_1[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S331 = thread_1 >= _S327;
                _S315 = _S331;
                if(_S331)
                {
                    break;
                }
                int row_0 = (thread_1 * _S328) >> 16U;
                int2 _S332 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_29);
                places_0[int(0)] = _S332 - (&tile_0)->corner_2;
                int3 _S333 = int3(_S332 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S333)).xy), uint(((_S333)).z))))));
                int3 _S334 = int3(_S332 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S334)).xy), uint(((_S334)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(128);
                _S316 = at_3;
                bool _S335 = at_3 >= _S327;
                _S317 = _S335;
                if(_S335)
                {
                    break;
                }
                int row_1 = (at_3 * _S328) >> 16U;
                int2 _S336 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_29);
                places_0[int(1)] = _S336 - (&tile_0)->corner_2;
                int3 _S337 = int3(_S336 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S337)).xy), uint(((_S337)).z))))));
                int3 _S338 = int3(_S336 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S338)).xy), uint(((_S338)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(256);
                _S318 = at_4;
                bool _S339 = at_4 >= _S327;
                _S319 = _S339;
                if(_S339)
                {
                    break;
                }
                int row_2 = (at_4 * _S328) >> 16U;
                int2 _S340 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_29);
                places_0[int(2)] = _S340 - (&tile_0)->corner_2;
                int3 _S341 = int3(_S340 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S341)).xy), uint(((_S341)).z))))));
                int3 _S342 = int3(_S340 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S342)).xy), uint(((_S342)).z)).x))));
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
                if(_S315)
                {
                    break;
                }
                float _S343 = (as_type<float>((depths_1[int(0)])));
                thread taakit_Texel_0 made_0;
                float4 _S344 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(0)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_0)->color_1 = _S344;
                uint _S345 = taakit_depthToNearnessBits_0((as_type<uint>((_S343))), kernelContext_29);
                (&made_0)->depthKey_0 = (_S345 & 4294966272U) | uint(places_0[int(0)].x + int(32) * places_0[int(0)].y);
                (&made_0)->energy_0 = taakit_energy_0(_S344, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S346 = made_0;
                (*kernelContext_29->tileColor_0)[thread_1] = made_0.color_1;
                (*kernelContext_29->tileDepthKey_0)[thread_1] = _S346.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[thread_1] = _S346.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S317)
                {
                    break;
                }
                float _S347 = (as_type<float>((depths_1[int(1)])));
                thread taakit_Texel_0 made_1;
                float4 _S348 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(1)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_1)->color_1 = _S348;
                uint _S349 = taakit_depthToNearnessBits_0((as_type<uint>((_S347))), kernelContext_29);
                (&made_1)->depthKey_0 = (_S349 & 4294966272U) | uint(places_0[int(1)].x + int(32) * places_0[int(1)].y);
                (&made_1)->energy_0 = taakit_energy_0(_S348, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S350 = made_1;
                (*kernelContext_29->tileColor_0)[_S316] = made_1.color_1;
                (*kernelContext_29->tileDepthKey_0)[_S316] = _S350.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[_S316] = _S350.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S319)
                {
                    break;
                }
                float _S351 = (as_type<float>((depths_1[int(2)])));
                thread taakit_Texel_0 made_2;
                float4 _S352 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(2)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_2)->color_1 = _S352;
                uint _S353 = taakit_depthToNearnessBits_0((as_type<uint>((_S351))), kernelContext_29);
                (&made_2)->depthKey_0 = (_S353 & 4294966272U) | uint(places_0[int(2)].x + int(32) * places_0[int(2)].y);
                (&made_2)->energy_0 = taakit_energy_0(_S352, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S354 = made_2;
                (*kernelContext_29->tileColor_0)[_S318] = made_2.color_1;
                (*kernelContext_29->tileDepthKey_0)[_S318] = _S354.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[_S318] = _S354.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S355 = sharesWeights_0(tuning_12);
    bool _S356;
    if(_S355)
    {
        _S356 = thread_1 == int(127);
    }
    else
    {
        _S356 = false;
    }
    if(_S356)
    {
        taakit_Weights_0 _S357 = taakit_weigh_0(tuning_12, kernelContext_29->constants_0->jitterRest_0);
        *kernelContext_29->tileWeights_0 = _S357;
    }
    if(_S329 == 2143363909U)
    {
        (*kernelContext_29->tileDepthKey_0)[int(324)] = _S329;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S358;
    (&_S358)->start_0 = start_1;
    (&_S358)->stride_0 = stride_1;
    return _S358;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_3, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_3->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_3->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    int _S359 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S359 + place_1.x, _S359);
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_30)
{
    bool _S360;
    if((texel_2.x) < (kernelContext_30->constants_0->outputSize_0.x))
    {
        _S360 = (texel_2.y) < (kernelContext_30->constants_0->outputSize_0.y);
    }
    else
    {
        _S360 = false;
    }
    return _S360;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    int2 _S361;
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->historySurface_0 = historySurface_1;
    (&kernelContext_31)->color_0 = color_9;
    (&kernelContext_31)->depth_0 = depth_2;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_2;
    (&kernelContext_31)->output_0 = output_2;
    (&kernelContext_31)->nextColor_0 = nextColor_1;
    (&kernelContext_31)->nextMoments_0 = nextMoments_1;
    (&kernelContext_31)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_31)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(324)> tileColor_1;
    (&kernelContext_31)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_31)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(324)> tileEnergy_1;
    (&kernelContext_31)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_31)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S362 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S363 = tuning_5();
    Tile_0 _S364 = loadTile_0(&_S363, corner_6, _S362, &kernelContext_31);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S365 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S366 = locateInGroup_0(corner_6, _S365, &kernelContext_31);
                thread Tile_0 _S367 = _S364;
                TileWindow_0 _S368 = Tile_windowAt_0(&_S367, _S366.centre_2);
                _S361 = _S364.corner_2;
                thread taakit_Footprint_0 _S369 = _S366;
                thread TileWindow_0 _S370 = _S368;
                taakit_Resolved_0 _S371 = resolveWindow_0(&_S369, &_S370, _S364.corner_2, &kernelContext_31);
                int2 texel_3 = corner_6 + _S365;
                bool _S372 = inOutput_0(texel_3, &kernelContext_31);
                if(!_S372)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_31)->output_0.write(_S371.output_1,uint2(texel_3 + (&kernelContext_31)->constants_0->outputOrigin_0));
                }
                uint2 _S373 = uint2(texel_3);
                (&kernelContext_31)->nextColor_0.write(_S371.color_3,_S373);
                (&kernelContext_31)->nextMoments_0.write(_S371.moments_0,_S373);
                (&kernelContext_31)->nextSurface_0.write(uint4(_S371.surface_0, int(0), int(0), int(0)),_S373);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S374 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S375 = locateInGroup_0(corner_6, _S374, &kernelContext_31);
                thread Tile_0 _S376 = _S364;
                TileWindow_0 _S377 = Tile_windowAt_0(&_S376, _S375.centre_2);
                thread taakit_Footprint_0 _S378 = _S375;
                thread TileWindow_0 _S379 = _S377;
                taakit_Resolved_0 _S380 = resolveWindow_0(&_S378, &_S379, _S361, &kernelContext_31);
                int2 texel_4 = corner_6 + _S374;
                bool _S381 = inOutput_0(texel_4, &kernelContext_31);
                if(!_S381)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_31)->output_0.write(_S380.output_1,uint2(texel_4 + (&kernelContext_31)->constants_0->outputOrigin_0));
                }
                uint2 _S382 = uint2(texel_4);
                (&kernelContext_31)->nextColor_0.write(_S380.color_3,_S382);
                (&kernelContext_31)->nextMoments_0.write(_S380.moments_0,_S382);
                (&kernelContext_31)->nextSurface_0.write(uint4(_S380.surface_0, int(0), int(0), int(0)),_S382);
                break;
            }
            break;
        }
        break;
    }
    return;
}

)msl";

inline constexpr const char* mslQualityFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S1;
    (&_S1)->sum_0 = sum_1;
    (&_S1)->low_0 = low_1;
    (&_S1)->high_0 = high_1;
    return _S1;
}

taakit_Cross_0 taakit_readCross_0(const taakit_FetchedWindow_0 thread* window_0, float centreWeight_0, float4 sides_0)
{
    taakit_Texel_0 _S2 = taakit_FetchedWindow_texel_0(window_0, int(4));
    taakit_Texel_0 _S3 = taakit_FetchedWindow_texel_0(window_0, int(3));
    taakit_Texel_0 _S4 = taakit_FetchedWindow_texel_0(window_0, int(5));
    taakit_Texel_0 _S5 = taakit_FetchedWindow_texel_0(window_0, int(1));
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(7));
    uint4 _S7 = (as_type<uint4>((_S2.color_0)));
    uint4 _S8 = (as_type<uint4>((_S3.color_0)));
    uint4 _S9 = (as_type<uint4>((_S4.color_0)));
    uint4 _S10 = (as_type<uint4>((_S5.color_0)));
    uint4 _S11 = (as_type<uint4>((_S6.color_0)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S2.color_0 + float4(sides_0.x)  * _S3.color_0 + float4(sides_0.y)  * _S4.color_0 + float4(sides_0.z)  * _S5.color_0 + float4(sides_0.w)  * _S6.color_0, (as_type<float4>((min(min(min(_S7, min(_S8, _S9)), _S10), _S11)))), (as_type<float4>((max(max(max(_S7, max(_S8, _S9)), _S10), _S11)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const taakit_FetchedWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S12 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0);
        return _S12;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S13 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0);
    thread taakit_Cross_0 current_0 = _S13;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S14;
    if((index_2 % int(2)) == int(0))
    {
        _S14 = index_2 != int(4);
    }
    else
    {
        _S14 = false;
    }
    return _S14;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S15;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S15 = true;
        }
        else
        {
            _S15 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S16 = c_0.x;
    float _S17 = c_0.z;
    float _S18 = c_0.y;
    float _S19 = 0.5f * (_S16 + _S17);
    float y_0 = _S18 + _S19;
    float cg_0 = _S18 - _S19;
    float co_0 = _S16 - _S17;
    float _S20 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S20 * _S20;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S21;
    (&_S21)->mean_1 = mean_2;
    (&_S21)->deviation_0 = deviation_1;
    return _S21;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S22 = taakit_FetchedWindow_texel_1(window_2, int(4));
    bool _S23 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S24 = float4(centreWeight_1)  * _S22.color_0;
    float _S25 = centreWeight_1 * _S22.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S26 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S26)
                {
                    mean_3 = _S24;
                    meanEnergy_0 = _S25;
                    break;
                }
                float _S27 = weights_1->meanBefore_0.x;
                if(_S23)
                {
                    meanEnergy_0 = _S27;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S28 = taakit_FetchedWindow_texel_1(window_2, int(0));
                float meanEnergy_1 = _S25 + meanEnergy_0 * _S28.energy_0;
                mean_3 = _S24 + float4(meanEnergy_0)  * _S28.color_0;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S29 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S29)
                {
                    break;
                }
                float _S30 = weights_1->meanBefore_0.y;
                if(_S23)
                {
                    weight_0 = _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S31 = taakit_FetchedWindow_texel_1(window_2, int(1));
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S31.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S31.color_0;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S32 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S32)
                {
                    break;
                }
                float _S33 = weights_1->meanBefore_0.z;
                if(_S23)
                {
                    weight_0 = _S33;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S34 = taakit_FetchedWindow_texel_1(window_2, int(2));
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S34.color_0;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.w;
                if(_S23)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_2, int(3));
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S37.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S37.color_0;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S38 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S38)
                {
                    break;
                }
                float _S39 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S39;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S22.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S22.color_0;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S40)
                {
                    break;
                }
                float _S41 = weights_1->meanAfter_0.x;
                if(_S23)
                {
                    weight_0 = _S41;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S42 = taakit_FetchedWindow_texel_1(window_2, int(5));
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S42.color_0;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.y;
                if(_S23)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_2, int(6));
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S45.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S45.color_0;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S46 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S46)
                {
                    break;
                }
                float _S47 = weights_1->meanAfter_0.z;
                if(_S23)
                {
                    weight_0 = _S47;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S48 = taakit_FetchedWindow_texel_1(window_2, int(7));
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S48.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S48.color_0;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S49)
                {
                    break;
                }
                float _S50 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S50;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S51 = taakit_FetchedWindow_texel_1(window_2, int(8));
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S51.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S51.color_0;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S52;
    (&_S52)->centre_0 = centre_1;
    (&_S52)->nearest_0 = nearest_1;
    (&_S52)->farthest_0 = farthest_1;
    (&_S52)->crease_0 = crease_1;
    return _S52;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_3)
{
    taakit_Texel_0 _S53 = taakit_FetchedWindow_texel_1(window_3, int(4));
    thread taakit_Depths_0 depths_0;
    float _S54;
    if(tuning_3->corners_0)
    {
        _S54 = -8.0f;
    }
    else
    {
        _S54 = -4.0f;
    }
    float _S55 = (as_type<float>((_S53.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S53.depthKey_0, _S53.depthKey_0, _S53.depthKey_0, _S54 * _S55);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S56 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S56)
                {
                    break;
                }
                taakit_Texel_0 _S57 = taakit_FetchedWindow_texel_1(window_3, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S57.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S57.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S57.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_3, int(1));
                (&depths_0)->neare)msl" R"msl(st_0 = max((&depths_0)->nearest_0, _S59.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S59.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S59.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S60 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S60)
                {
                    break;
                }
                taakit_Texel_0 _S61 = taakit_FetchedWindow_texel_1(window_3, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S61.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S61.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S61.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_3, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S63.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S63.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S63.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S64 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S64)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S53.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S53.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S55;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = taakit_FetchedWindow_texel_1(window_3, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S66.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S66.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S66.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S67 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S67)
                {
                    break;
                }
                taakit_Texel_0 _S68 = taakit_FetchedWindow_texel_1(window_3, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S68.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S68.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S68.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = taakit_FetchedWindow_texel_1(window_3, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S70.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S70.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S70.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S71 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S71)
                {
                    break;
                }
                taakit_Texel_0 _S72 = taakit_FetchedWindow_texel_1(window_3, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S72.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S72.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S72.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S53.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S53.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S73;
    if(quality_0)
    {
        _S73 = 0.4830000102519989f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.57700002193450928f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.44499999284744263f;
    }
    else
    {
        _S73 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.63400000333786011f;
    }
    else
    {
        _S73 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.6099998950958252f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S73;
    if(quality_0)
    {
        _S73 = 8.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.13500000536441803f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29100000858306885f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.26999998092651367f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.62199997901916504f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 12.0f;
    }
    else
    {
        _S73 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.23999999463558197f;
    }
    else
    {
        _S73 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29499998688697815f;
    }
    else
    {
        _S73 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.41899999976158142f;
    }
    else
    {
        _S73 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14100000262260437f;
    }
    else
    {
        _S73 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.48000001907348633f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 42.70000076293945312f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.21299999952316284f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 23.29999923706054688f;
    }
    else
    {
        _S73 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05719999969005585f;
    }
    else
    {
        _S73 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0544000007212162f;
    }
    else
    {
        _S73 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.06849999725818634f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.5f;
    }
    else
    {
        _S73 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 116.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.9440000057220459f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.81499999761581421f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.44000005722045898f;
    }
    else
    {
        _S73 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1550000011920929f;
    }
    else
    {
        _S73 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.00951000023633242f;
    }
    else
    {
        _S73 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.04050000011920929f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.22499999403953552f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.11999999731779099f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S73;
    if(quality_0)
    {
        _S73 = 3.34999990463256836f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.34000000357627869f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.65100002288818359f;
    }
    else
    {
        _S73 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14599999785423279f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.8399999737739563f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.20000000298023224f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05999999865889549f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.62900000810623169f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1120000034570694f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 36.5f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.09009999781847f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.30000001192092896f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.90000009536743164f;
    }
    else
    {
        _S73 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.08999991416931152f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S73;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S74;
    (&_S74)->cubic_0 = cubic_1;
    (&_S74)->bilinear_0 = bilinear_1;
    (&_S74)->moments_1 = moments_2;
    (&_S74)->blur_1 = blur_2;
    (&_S74)->sound_0 = sound_1;
    return _S74;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parall)msl" R"msl(ax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S75;
    (&_S75)->history_0 = *history_1;
    (&_S75)->keep_0 = keep_1;
    (&_S75)->motion_0 = motion_1;
    (&_S75)->speedSquared_0 = speedSquared_1;
    (&_S75)->slipSquared_0 = slipSquared_1;
    (&_S75)->surface_1 = surface_2;
    (&_S75)->parallax_0 = parallax_1;
    (&_S75)->still_0 = still_1;
    (&_S75)->receded_0 = receded_1;
    return _S75;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S76, float _S77, KernelContext_0 thread* kernelContext_0)
{
    float _S78;
    if(_S77 == 0.0f)
    {
        _S78 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S76, 1.0f));
    }
    else
    {
        _S78 = _S77;
    }
    return float4(_S76, _S78, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S79, float _S80, KernelContext_0 thread* kernelContext_1)
{
    float4 _S81 = taakit_pointAt_0(_S79, _S80, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S81);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S81), dot(kernelContext_1->constants_0->motionY_0, _S81)) - _S79 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S82, texture2d<float, access::sample> _S83, float2 _S84, int2 _S85, uint _S86, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S86);
    float2 _S87 = taakit_cameraMotion_0(_S84, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S82, 4U))
    {
        return _S87;
    }
    int3 _S88 = int3(_S85 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S86), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S83).read(vec<uint,2>(((_S88)).xy), uint(((_S88)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S82, 8U))
    {
        return written_0;
    }
    uint _S89 = bits_0.x;
    bool sentinel_0;
    if((_S89 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S89))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S87, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S87 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S90;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S90 = float2(1.0e+06f) ;
    }
    else
    {
        _S90 = motion_2;
    }
    return _S90;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S91 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S92 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S91.x, _S92.x);
    thread taakit_Mapped_0 mapped_0;
    float _S93;
    if((beyond_0.x) < 0.0f)
    {
        _S93 = _S91.z;
    }
    else
    {
        _S93 = _S91.w;
    }
    float _S94;
    if((beyond_0.y) < 0.0f)
    {
        _S94 = _S92.z;
    }
    else
    {
        _S94 = _S92.w;
    }
    float2 _S95 = float2(_S93, _S94);
    (&mapped_0)->slope_0 = _S95;
    (&mapped_0)->position_1 = float2(_S91.y, _S92.y) + beyond_0 * _S95;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S96, packed_float4 device* _S97, const taakit_Footprint_0 thread* _S98, float2 _S99, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S98->screen_0 + _S99;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S96, 2U))
    {
        taakit_Mapped_0 _S100 = taakit_mapThrough_0(_S97, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S100.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S98->size_0;
        (&source_0)->position_0 = _S100.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_3, sampler linearSampler_1, float2 at_0)
{
    return (as_type<uint4>((((color_3).sample((linearSampler_1), (at_0), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, sampler _S104, float2 _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(0.5f) ;
    float2 inside_1 = clamp(_S105 - _S106, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S106);
    float2 centre_3 = (inside_1 + float2(_S101->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_4->constants_0->firstHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S101->cubicLobe_0)  * blur_3;
    float2 _S107 = float2(_S101->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S107;
    float2 afterLobe_0 = lobe_0 + _S107;
    uint4 inner_0 = taakit_tap_0(_S102, _S104, centre_3);
    float _S108 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S102, _S104, float2(before_0.x, _S108));
    uint4 right_0 = taakit_tap_0(_S102, _S104, float2(after_0.x, _S108));
    float _S109 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S102, _S104, float2(_S109, before_0.y));
    uint4 below_0 = taakit_tap_0(_S102, _S104, float2(_S109, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_4->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S110 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S110;
    (&sampled_0)->moments_1 = ((_S103).sample((_S104), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S110 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S111, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S112;
    if(bits_3 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S113 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S113)).xy), uint(((_S113)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S114, KernelContext_0 thread* kernelContext_6)
{
    float _S115 = _S114.x;
    float _S116 = _S114.y;
    float change_1 = kernelContext_6->constants_0->skyW_0.x * _S115 + (kernelContext_6->constants_0->skyW_0.y * _S116 + kernelContext_6->constants_0->skyW_0.w);
    return (float2(kernelContext_6->constants_0->skyX_0.x, kernelContext_6->constants_0->skyY_0.x) * float2(_S115)  + float2(kernelContext_6->constants_0->skyX_0.w, kernelContext_6->constants_0->skyY_0.w) + float2(kernelContext_6->constants_0->skyX_0.y, kernelContext_6->constants_0->skyY_0.y) * float2(_S116)  - _S114 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_0)
{
    return (as_type<uint>((value_0 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_0;
    if((surface_3 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_3;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S117, float _S118, KernelContext_0 thread* kernelContext_7)
{
    float4 point_0 = float4(_S117, _S118, 1.0f);
    float _S119;
    if(_S118 == 0.0f)
    {
        _S119 = 0.0f;
    }
    else
    {
        _S119 = dot(kernelContext_7->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_7->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S119;
}

float taakit_levelOf_0(float _S120, KernelContext_0 thread* kernelContext_8)
{
    return max(2047.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(_S120 + 1.00000000317107685e-30f), _S120 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S121, const taakit_Depths_0 thread* _S122, uint _S123, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S122->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S122->farthest_0);
    float _S124 = taakit_storedLevel_0(_S123);
    float _S125 = taakit_previousNearness_0(_S121, nearness_1, kernelContext_9);
    float _S126 = taakit_levelOf_0(max(_S125 + slope_1, 0.0f), kernelContext_9);
    return _S124 > (_S126 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S127, const taakit_Tuning_0 thread* _S128, texture2d<float, access::sample> _S129, texture2d<float, access::sample> _S130, texture2d<float, access::sample> _S131, texture2d<float, access::sample> _S132, texture2d<uint, access::sample> _S133, packed_float4 device* _S134, sampler _S135, const taakit_Footprint_0 thread* _S136, const taakit_Depths_0 thread* _S137, int2 _S138, KernelContext_0 thread* kernelContext_10)
{
    float4 _S139 = float4(0.0f) ;
    float2 _S140 = float2(0.0f) ;
    thread taakit_Resampled_0 _S141 = taakit_Resampled_x24init_0(_S139, _S139, _S139, 0.0f, false);
    taakit_Recalled_0 _S142 = taakit_Recalled_x24init_0(&_S141, 0.0f, _S140, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S142;
    float2 _S143 = _S136->screen_0;
    float2 _S144 = taakit_findMotion_0(_S127, _S129, _S136->screen_0, _S138, _S137->nearest_0, kernelContext_10);
    float2 _S145 = taakit_tame_0(_S144);
    (&recalled_0)->motion_0 = _S145;
    float2 _S146 = _S136->size_0;
    float2 speed_0 = _S145 / _S136->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S147 = taakit_locateInHistory_0(_S127, _S134, _S136, _S145, kernelContext_10);
    taakit_Resampled_0 _S148 = taakit_resample_0(_S128, _S131, _S132, _S135, _S147.position_0, kernelContext_10);
    (&recalled_0)->history_0 = _S148;
    float _S149;
    if((_S147.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S149 = _S147.density_0;
    }
    else
    {
        _S149 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S149;
    if(taakit_has_0(_S127, 16U))
    {
        int2 _S150 = taakit_clampToInput_0(_S136->centre_2, kernelContext_10);
        int3 _S151 = int3(_S150 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S130).read(vec<uint,2>(((_S151)).xy), uint(((_S151)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S152 = taakit_findMotion_0(_S127, _S129, _S143, _S138, _S137->farthest_0, kernelContext_10);
    float2 slip_0 = (_S152 - (&recalled_0)->motion_0) / _S146;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S153;
    if(_S147.inside_0)
    {
        _S153 = _S147.position_0;
    }
    else
    {
        _S153 = _S140;
    }
    uint _S154 = taakit_Surfaces_load_0(_S133, int2(_S153) + kernelContext_10->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S154;
    float2 _S155 = taakit_skyMotion_0(_S143, kernelContext_10);
    uint _S156 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S155) / _S146);
    (&recalled_0)->parallax_0 = _S156;
    float2 change_2 = taakit_parallaxChange_0(_S154, _S156);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S157;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S157 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S157 = false;
    }
    (&recalled_0)->still_0 = _S157;
    if(parted_0)
    {
        _S157 = true;
    }
    else
    {
        _S157 = (&recalled_0)->still_0;
    }
    if(_S157)
    {
        bool _S158 = taakit_hasReceded_0(_S143, _S137, (&recalled_0)->surface_1, kernelContext_10);
        (&recalled_0)->receded_0 = _S158;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S157 = true;
        }
        else
        {
            _S157 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S157 = false;
    }
    if(_S157)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S159;
    (&_S159)->evidence_1 = evidence_2;
    (&_S159)->spread_0 = spread_1;
    (&_S159)->tone_0 = tone_1;
    (&_S159)->flicker_0 = flicker_1;
    (&_S159)->age_0 = age_1;
    return _S159;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S160 = squares_0.x * 128.0f;
    float _S161 = 2.0f * squares_0.y;
    flo)msl" R"msl(at _S162 = squares_0.z;
    float _S163;
    if(withFlicker_0)
    {
        _S163 = squares_0.w;
    }
    else
    {
        _S163 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S160, _S161, _S162, _S163, stored_1.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S164 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S164, c_1 > (float3(0.8888888955116272f) ))) / (_S164 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S165 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S166;
    if(peak_0 > 0.8888888955116272f)
    {
        _S166 = true;
    }
    else
    {
        _S166 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S166 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S167 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S168 = float3(_S167) ;
            c_3 = _S168 * taakit_expandAny_0(c_2 / _S168);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S169 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S170;
        if(alpha_0 < 0.001953125f)
        {
            _S170 = 0.0f;
        }
        else
        {
            _S170 = alpha_0;
        }
        color_4 = float4(_S169, _S170);
    }
    else
    {
        color_4 = _S165;
    }
    return color_4;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S171 = float3(1.0f) ;
    float3 _S172 = float3(9.0f) ;
    return low_3 / (_S171 + low_3) + select(float3(0.0f) , log((_S171 + c_5) / _S172) / _S172, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S173 = bits_4.xyz;
    float3 color_5 = (as_type<float3>((_S173)));
    float3 _S174;
    if(toneMapped_1)
    {
        _S174 = float3(white_2) ;
    }
    else
    {
        _S174 = float3(white_2)  + color_5;
    }
    float4 _S175 = float4(color_5 / _S174, 0.0f);
    bool _S176;
    if((taakit_largest_0(_S173)) > (as_type<uint>((8.0f * white_2))))
    {
        _S176 = true;
    }
    else
    {
        _S176 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S176)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S177 = bits_4.w;
        float alpha_1;
        if((_S177 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S177, 1.0f);
        }
        float _S178 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S174 = c_6;
        }
        else
        {
            float3 _S179 = float3(_S178) ;
            _S174 = _S179 * taakit_compressAny_0(c_6 / _S179);
        }
        compressed_1 = float4(_S174, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S175;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S180 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S180;
    history_2->bilinear_0 = _S180;
    float _S181 = old_0.w;
    float _S182 = max(2.0f * (moments_3->tone_0 - 0.75f * _S181), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S182, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S183 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S182 * (_S183 - 1.0f);
    float slope_2 = mix(_S183 * bend_0, 1.0f, _S181);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S184;
    (&_S184)->centres_0 = centres_1;
    (&_S184)->meanBefore_0 = meanBefore_1;
    (&_S184)->meanAfter_0 = meanAfter_1;
    (&_S184)->interpolated_0 = interpolated_2;
    (&_S184)->boxed_0 = boxed_2;
    return _S184;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S185 = inner_1.x;
    float _S186 = inner_1.y;
    float _S187 = outer_0.x;
    float _S188 = outer_0.y;
    float3 _S189 = float3(_S187, _S185, _S188);
    return taakit_Weights_x24init_0(float4(_S185 * _S186, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S189, _S186 * _S187), float4(_S186 * _S188, float3(outer_0.w)  * _S189), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S190 = taakit_weigh_0(tuning_7, offset_2);
    return _S190;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S191;
    (&_S191)->moving_0 = moving_1;
    (&_S191)->animated_0 = animated_1;
    (&_S191)->crease_2 = crease_3;
    return _S191;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S192, float _S193, float _S194, bool _S195, KernelContext_0 thread* kernelContext_11)
{
    bool watched_0 = (_S192 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S192 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S193 - root_0 * root_0)) > (_S194 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S196 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S193) * 1023.0f)) & 1023U);
    bool _S197;
    if(watched_0)
    {
        _S197 = changed_0;
    }
    else
    {
        _S197 = false;
    }
    uint _S198 = kernelContext_11->constants_0->cycleCheck_0;
    uint _S199;
    if(_S197 & ((kernelContext_11->constants_0->cycleCheck_0) == 1U))
    {
        _S199 = 8192U;
    }
    else
    {
        _S199 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S200 = _S196 | _S199;
    if(watched_0)
    {
        _S199 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S199 = 1024U;
    }
    uint watch_0 = select(_S200 | _S199, before_1, _S198 == 0U);
    if(_S195)
    {
        _S197 = watch_0 != 0U;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S201, taakit_Moments_0 thread* _S202, const taakit_Situation_0 thread* _S203, float _S204, float _S205, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S204 < (_S201->seenShare_0 * _S205);
    bool _S206;
    if(missed_0)
    {
        _S206 = true;
    }
    else
    {
        _S206 = (_S202->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S206)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S207;
    if(missed_0)
    {
        _S207 = _S202->age_0 + 1.0f;
    }
    else
    {
        _S207 = 0.0f;
    }
    _S202->age_0 = _S207;
    if(_S207 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S201->driftHold_0 * _S203->moving_0)))
    {
        _S207 = _S204;
    }
    else
    {
        _S207 = max(_S204, _S205);
    }
    _S202->spread_0 = _S207;
    _S202->flicker_0 = min(max(_S202->flicker_0, _S201->creaseFlicker_0 * _S203->crease_2 * _S204), _S207);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_8->noiseFloor_0 + tuning_8->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_8->noiseOfSpread_0 + situation_0->moving_0 * (tuning_8->noiseOfMotion_0 + tuning_8->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_8->noiseOfMemory_0 * remembered_0 + tuning_8->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_8->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_8->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_9, float2 offset_3, float upscale_2)
{
    return exp2(tuning_9->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S208, const taakit_Recalled_0 thread* _S209, float _S210, float _S211, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S208->blurError_0 + _S208->deepBlurError_0 * (&_S209->history_0)->blur_1) * (&_S209->history_0)->blur_1 / (1.0f + _S208->aliasingPatience_0 * _S210 * _S210 + _S208->upscalePatience_0 * _S211) + min(_S208->speedError_0 * _S209->speedSquared_0, _S208->mostSpeedError_0) + _S208->slipError_0 * _S209->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S212 = color_6.w;
    float _S213 = plain_0.w;
    float share_0 = (1.0f - _S212) / max(1.0f - _S213, 9.99999997475242708e-07f);
    float3 _S214;
    if((_S213 + 0.0009765625f) < _S212)
    {
        _S214 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S214 = color_6.xyz;
    }
    return _S214;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S215 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S215);
    float _S216 = moments_5->flicker_0;
    float _S217;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S217 = tuning_10->flickerRise_0;
    }
    else
    {
        _S217 = mix(tuning_10->flickerFall_0, 1.0f, _S215);
    }
    return mix(_S216, seen_0, _S217);
}

float4 taakit_roundToHalf_0(float4 value_1, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_1))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S218 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S219;
    if(withFlicker_1)
    {
        _S219 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S219 = moments_6->age_0 / 255.0f;
    }
    return float4(_S218, _S219);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S220, float _S221, float _S222, KernelContext_0 thread* kernelContext_14)
{
    bool visible_0 = (max(taakit_largest_2(_S220.xyz), _S220.w)) > 0.000244140625f;
    bool _S223;
    if(_S221 == 0.0f)
    {
        _S223 = visible_0;
    }
    else
    {
        _S223 = false;
    }
    float nearness_2;
    if(_S223)
    {
        nearness_2 = max(_S222, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S221;
    }
    return (nearness_2 - kernelContext_14->constants_0->depthToNearness_0.y) * kernelContext_14->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S224, float _S225, float _S226, float _S227, KernelContext_0 thread* kernelContext_15)
{
    return float4(select(select(clamp(float3(_S224->motion_0, length(_S224->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S224->keep_0, 1.0f - _S226, _S227), bool3(((kernelContext_15->constants_0->debugView_0) == 2U)) ), float3(_S225) , bool3(((kernelContext_15->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S228, const taakit_Tuning_0 thread* _S229, texture2d<float, access::sample> _S230, texture2d<float, access::sample> _S231, texture2d<float, access::sample> _S232, texture2d<float, access::sample> _S233, texture2d<uint, access::sample> _S234, packed_float4 device* _S235, sampler _S236, const taakit_Footprint_0 thread* _S237, const taakit_FetchedWindow_0 thread* _S238, int2 _S239, KernelContext_0 thread* kernelContext_16)
{
    bool toneMapped_3 = taakit_has_0(_S228, 32U);
    float upscale_3;
    if(taakit_has_0(_S228, 1U))
    {
        upscale_3 = kernelContext_16->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S240 = taakit_readDepths_0(_S229, _S238);
    thread taakit_Depths_0 _S241 = _S240;
    taakit_Recalled_0 _S242 = taakit_recall_0(_S228, _S229, _S230, _S231, _S232, _S233, _S234, _S235, _S236, _S237, &_S241, _S239, kernelContext_16);
    thread taakit_Resampled_0 history_3 = _S242.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S242.surface_1);
    bool _S243 = (_S242.keep_0) > 0.0f;
    float _S244 = kernelContext_16->constants_0->historyExposure_0;
    if(_S243 & ((kernelContext_16->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S244, kernelContext_16->constants_0->white_0, toneMapped_3);
    }
    float2 _S245 = _S237->offset_0;
    taakit_Weights_0 _S246 = taakit_FetchedWindow_weights_0(_S238, _S229, _S237->offse)msl" R"msl(t_0);
    thread taakit_Weights_0 _S247 = _S246;
    taakit_Statistics_0 _S248 = taakit_readStatistics_0(_S229, _S238, &_S247);
    float tone_2 = taakit_toneOf_0(_S248.mean_1);
    if((_S242.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S248.mean_1, _S248.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S240.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S229->movingScale_0 * _S242.speedSquared_0), 0.0f, 0.0f);
    bool _S249;
    if(_S242.still_0)
    {
        _S249 = _S243;
    }
    else
    {
        _S249 = false;
    }
    uint watch_1;
    if(_S249)
    {
        uint _S250 = taakit_watchStill_0(_S242.surface_1, tone_2, _S229->repeatTolerance_0 * (&moments_7)->flicker_0, _S242.receded_0, kernelContext_16);
        watch_1 = _S250;
    }
    else
    {
        watch_1 = _S242.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S229->creaseScale_0 * abs(_S240.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S242.keep_0 * (_S229->spreadDecay_0 - _S229->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S251 = situation_2;
    float _S252 = taakit_holdSpread_0(_S229, &moments_7, &_S251, _S248.deviation_0, remembered_2, kernelContext_16);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S253 = moments_7;
    thread taakit_Situation_0 _S254 = situation_2;
    float _S255 = taakit_surpriseAt_0(_S229, &_S253, &_S254, step_2, remembered_2, _S252, upscale_3);
    float changed_1 = _S255 / (_S255 + _S229->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S248.mean_1;
    float unclipped_0 = saturate((kernelContext_16->constants_0->clipWidth_0 * (_S229->clipRadius_0 - _S229->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S229->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S256 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S229->aliasingOfBlinking_0 * _S252 * (&situation_2)->moving_0);
    float _S257 = taakit_freshEvidence_0(_S229, _S245, upscale_3);
    thread taakit_Recalled_0 _S258 = _S242;
    float _S259 = taakit_motionError_0(_S229, &_S258, _S256, upscale_3, kernelContext_16);
    float error_1 = _S259 + _S229->changeError_0 * _S255 * _S255 + _S229->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S228, 18U))
    {
        error_0 = error_1 + (1.0f - _S242.keep_0) / _S257;
    }
    else
    {
        error_0 = error_1;
    }
    float _S260 = min((&moments_7)->evidence_1, kernelContext_16->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S260 * _S242.keep_0 / (1.0f + _S260 * error_0);
    float _S261 = evidence_3 + _S257;
    float weight_1 = evidence_3 / _S261;
    thread taakit_Weights_0 _S262 = _S246;
    taakit_Cross_0 _S263 = taakit_reconstruct_0(_S229, _S238, &_S262, _S248.mean_1, evidence_3, (&history_3)->blur_1, _S256);
    float4 _S264 = float4(weight_1) ;
    float4 low_4 = min(_S263.low_0, (&history_3)->bilinear_0);
    float4 _S265 = clamp(mix(_S263.sum_0, _S248.mean_1 + float4(unclipped_0)  * stray_0, _S264), low_4, max(_S263.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S265;
    if((_S265.w) > 0.5f)
    {
        color_7.xyz = max(taakit_withinCoverage_0(color_7, mix(_S248.mean_1, (&history_3)->bilinear_0, _S264)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S261;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S229->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S266 = moments_7;
    thread taakit_Situation_0 _S267 = situation_2;
    float _S268 = taakit_learnFlicker_0(_S229, &_S266, &_S267, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S268;
    float _S269 = _S229->ageOfMotion_0;
    float _S270 = (&moments_7)->age_0 + _S269 * _S242.slipSquared_0;
    (&moments_7)->age_0 = _S270;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(float4(color_7.xyz * float3(kernelContext_16->constants_0->historyScale_0) , color_7.w), kernelContext_16->constants_0->ditherBits_0);
    float _S271 = kernelContext_16->constants_0->dither_0;
    thread taakit_Moments_0 _S272 = moments_7;
    float4 _S273 = taakit_packMoments_0(&_S272, true, _S271);
    (&resolved_0)->moments_0 = _S273;
    float _S274 = taakit_levelOf_0(nearness_3, kernelContext_16);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S274, _S270, watch_1);
    float4 _S275 = taakit_expand_0(color_7, kernelContext_16->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S275;
    float _S276 = taakit_compositorDepth_0(_S275, taakit_nearnessOf_0(_S240.centre_0), nearness_3, kernelContext_16);
    (&resolved_0)->depth_0 = _S276;
    if(taakit_has_0(_S228, 64U))
    {
        thread taakit_Recalled_0 _S277 = _S242;
        float4 _S278 = taakit_debugColor_0(&_S277, weight_1, unclipped_0, changed_1, kernelContext_16);
        (&resolved_0)->output_0 = _S278;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_17)
{
    thread taakit_Tuning_0 _S279 = tuning_5();
    taakit_Resolved_0 _S280 = taakit_resolve_0(features_1, &_S279, kernelContext_17->velocity_0, kernelContext_17->reactive_0, kernelContext_17->historyColor_0, kernelContext_17->historyMoments_0, kernelContext_17->historySurface_0, kernelContext_17->previousRateMap_0, kernelContext_17->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_17);
    return _S280;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S281;
    (&_S281)->screen_0 = screen_1;
    (&_S281)->size_0 = size_1;
    (&_S281)->centre_2 = centre_4;
    (&_S281)->offset_0 = offset_4;
    return _S281;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S282 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S283 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S282.x, _S283.x);
    thread taakit_Mapped_0 mapped_1;
    float _S284;
    if((beyond_1.x) < 0.0f)
    {
        _S284 = _S282.z;
    }
    else
    {
        _S284 = _S282.w;
    }
    float _S285;
    if((beyond_1.y) < 0.0f)
    {
        _S285 = _S283.z;
    }
    else
    {
        _S285 = _S283.w;
    }
    float2 _S286 = float2(_S284, _S285);
    (&mapped_1)->slope_0 = _S286;
    (&mapped_1)->position_1 = float2(_S282.y, _S283.y) + beyond_1 * _S286;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S287;
    (&_S287)->texels_0 = *texels_1;
    return _S287;
}

taakit_Footprint_0 taakit_locate_0(uint _S288, packed_float4 device* _S289, int2 _S290, KernelContext_0 thread* kernelContext_18)
{
    float2 _S291 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S290) + _S291, float2(1.0f) , _S290 + kernelContext_18->constants_0->jitterWhole_0, kernelContext_18->constants_0->jitterRest_0);
    if(!taakit_has_0(_S288, 3U))
    {
        return footprint_1;
    }
    float2 _S292 = kernelContext_18->constants_0->jitter_0;
    float2 _S293 = (&footprint_1)->screen_0 * kernelContext_18->constants_0->inputPerOutput_0 + kernelContext_18->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S288, 2U))
    {
        taakit_Mapped_0 _S294 = taakit_mapThrough_1(_S289, kernelContext_18->constants_0->toScreenX_0, kernelContext_18->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S294.position_1;
        (&footprint_1)->size_0 = _S294.slope_0;
        position_4 = taakit_mapThrough_1(_S289, kernelContext_18->constants_0->toPhysicalX_0, kernelContext_18->constants_0->toPhysicalY_0, _S294.position_1 + _S292).position_1;
    }
    else
    {
        position_4 = _S293;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S291;
    return footprint_1;
}

uint taakit_depthToNearnessBits_0(uint _S295, KernelContext_0 thread* kernelContext_19)
{
    uint nearness_4 = (as_type<uint>(((as_type<float>((_S295))) * kernelContext_19->constants_0->depthToNearness_0.x + kernelContext_19->constants_0->depthToNearness_0.y)));
    uint _S296;
    if(((_S295 & 2147483647U) >= 2139095040U) | (nearness_4 > (as_type<uint>((1.0f)))))
    {
        _S296 = 0U;
    }
    else
    {
        _S296 = nearness_4;
    }
    return _S296;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S297, const taakit_Tuning_0 thread* _S298, texture2d<float, access::sample> _S299, texture2d<float, access::sample> _S300, sampler _S301, int2 _S302, int2 thread* _S303, KernelContext_0 thread* kernelContext_20)
{
    uint3 row_0;
    uint _S304;
    int2 _S305 = _S302 - int2(int(1)) ;
    int2 _S306 = taakit_clampToInput_0(_S305, kernelContext_20);
    *_S303 = _S306;
    int2 _S307 = taakit_clampToInput_0(_S302, kernelContext_20);
    float2 _S308 = float2(_S307 + kernelContext_20->constants_0->depthOrigin_0);
    float2 low_5 = _S308 * kernelContext_20->constants_0->depthTexel_0;
    float2 high_2 = (_S308 + float2(1.0f) ) * kernelContext_20->constants_0->depthTexel_0;
    float4 _S309 = ((_S300).gather((_S301), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_0 = (as_type<uint4>((_S309)));
    float4 _S310 = ((_S300).gather((_S301), (float2(high_2.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_0 = (as_type<uint4>((_S310)));
    float4 _S311 = ((_S300).gather((_S301), (float2(low_5.x, high_2.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S311)));
    float4 _S312 = ((_S300).gather((_S301), (high_2), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S312)));
    uint3 _S313 = uint3(a_0.w, a_0.z, b_0.z);
    uint _S314 = a_0.x;
    uint _S315 = a_0.y;
    uint _S316 = d_0.z;
    uint3 _S317 = uint3(_S314, _S315, _S316);
    uint3 _S318 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S319 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S320;
    _S320[int(0)] = _S319;
    _S320[int(1)] = _S319;
    _S320[int(2)] = _S319;
    _S320[int(3)] = _S319;
    _S320[int(4)] = _S319;
    _S320[int(5)] = _S319;
    _S320[int(6)] = _S319;
    _S320[int(7)] = _S319;
    _S320[int(8)] = _S319;
    taakit_FetchedWindow_0 _S321 = taakit_FetchedWindow_x24init_0(&_S320);
    thread taakit_FetchedWindow_0 window_5 = _S321;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S322 = taakit_isNeighbour_0(_S298, int(0));
                if(!_S322)
                {
                    break;
                }
                if((_S306.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S323 = _S306 - *_S303;
                int3 _S324 = int3(_S306 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S325 = ((_S299).read(vec<uint,2>(((_S324)).xy), uint(((_S324)).z)));
                if((_S306.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(0)];
                }
                float _S326 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_0;
                float4 _S327 = taakit_compressBits_0((as_type<uint4>((_S325))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_0)->color_0 = _S327;
                uint _S328 = taakit_depthToNearnessBits_0((as_type<uint>((_S326))), kernelContext_20);
                (&made_0)->depthKey_0 = (_S328 & 4294966272U) | uint(_S323.x + int(32) * _S323.y);
                (&made_0)->energy_0 = taakit_energy_0(_S327, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(0)] = made_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S329 = taakit_isNeighbour_0(_S298, int(1));
                if(!_S329)
                {
                    break;
                }
                int2 _S330 = taakit_clampToInput_0(_S305 + int2(int(1), int(0)), kernelContext_20);
                if((_S330.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S331 = _S330 - *_S303;
                int3 _S332 = int3(_S330 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S333 = ((_S299).read(vec<uint,2>(((_S332)).xy), uint(((_S332)).z)));
                if((_S330.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(1)];
                }
                float _S334 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_1;
                float4 _S335 = taakit_compressBits_0((as_type<uint4>((_S333))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_1)->color_0 = _S335;
                uint _S336 = taakit_depthToNearnessBits_0((as_type<uint>((_S334))), kernelContext_20);
                (&made_1)->depthKey_0 = (_S336 & 4294966272U) | uint(_S331.x + int(32) * _S331.y);
                (&made_1)->energy_0 = taakit_energy_0(_S335, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(1)] = made_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S337 = taakit_isNeighbour_0(_S298, int(2));
                if(!_S337)
                {
                    break;
                }
                int2 _S338 = taakit_clampToInput_0(_S305 + int2(int(2), int(0)), kernelContext_20);
                if((_S338.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S339 = _S338 - *_S303;
                int3 _S340 = int3(_S338 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S341 = ((_S299).read(vec<uint,2>(((_S340)).xy), uint(((_S340)).z)));
                if((_S338.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(2)];
                }
                float _S342 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_2;
                float4 _S343 = taakit_compressBits_0((as_type<uint4>((_S341))), kernelContext_20->constants_0->white_0, taakit_has_0(_)msl" R"msl(S297, 32U));
                (&made_2)->color_0 = _S343;
                uint _S344 = taakit_depthToNearnessBits_0((as_type<uint>((_S342))), kernelContext_20);
                (&made_2)->depthKey_0 = (_S344 & 4294966272U) | uint(_S339.x + int(32) * _S339.y);
                (&made_2)->energy_0 = taakit_energy_0(_S343, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(2)] = made_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S345 = taakit_isNeighbour_0(_S298, int(3));
                if(!_S345)
                {
                    break;
                }
                int2 _S346 = taakit_clampToInput_0(_S305 + int2(int(0), int(1)), kernelContext_20);
                int2 _S347 = _S346 - *_S303;
                int3 _S348 = int3(_S346 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S349 = ((_S299).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S346.x) == (_S307.x))
                {
                    _S304 = _S315;
                }
                else
                {
                    _S304 = _S314;
                }
                float _S350 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_3;
                float4 _S351 = taakit_compressBits_0((as_type<uint4>((_S349))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_3)->color_0 = _S351;
                uint _S352 = taakit_depthToNearnessBits_0((as_type<uint>((_S350))), kernelContext_20);
                (&made_3)->depthKey_0 = (_S352 & 4294966272U) | uint(_S347.x + int(32) * _S347.y);
                (&made_3)->energy_0 = taakit_energy_0(_S351, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(3)] = made_3;
                break;
            }
            break;
        }
        int2 _S353 = taakit_clampToInput_0(_S305 + int2(int(1), int(1)), kernelContext_20);
        int2 _S354 = _S353 - *_S303;
        int2 _S355 = kernelContext_20->constants_0->colorOrigin_0;
        int3 _S356 = int3(_S353 + kernelContext_20->constants_0->colorOrigin_0, int(0));
        float _S357 = (as_type<float>((_S315)));
        thread taakit_Texel_0 made_4;
        float _S358 = kernelContext_20->constants_0->white_0;
        bool _S359 = taakit_has_0(_S297, 32U);
        float4 _S360 = taakit_compressBits_0((as_type<uint4>((((_S299).read(vec<uint,2>(((_S356)).xy), uint(((_S356)).z)))))), kernelContext_20->constants_0->white_0, _S359);
        (&made_4)->color_0 = _S360;
        uint _S361 = taakit_depthToNearnessBits_0((as_type<uint>((_S357))), kernelContext_20);
        (&made_4)->depthKey_0 = (_S361 & 4294966272U) | uint(_S354.x + int(32) * _S354.y);
        float _S362 = _S298->chromaWeight_0;
        (&made_4)->energy_0 = taakit_energy_0(_S360, _S298->chromaWeight_0);
        (&window_5)->texels_0[int(4)] = made_4;
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S298, int(5));
                if(!_S363)
                {
                    break;
                }
                int2 _S364 = taakit_clampToInput_0(_S305 + int2(int(2), int(1)), kernelContext_20);
                int2 _S365 = _S364 - *_S303;
                int3 _S366 = int3(_S364 + _S355, int(0));
                float4 _S367 = ((_S299).read(vec<uint,2>(((_S366)).xy), uint(((_S366)).z)));
                if((_S364.x) == (_S307.x))
                {
                    _S304 = _S315;
                }
                else
                {
                    _S304 = _S316;
                }
                float _S368 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_5;
                float4 _S369 = taakit_compressBits_0((as_type<uint4>((_S367))), _S358, _S359);
                (&made_5)->color_0 = _S369;
                uint _S370 = taakit_depthToNearnessBits_0((as_type<uint>((_S368))), kernelContext_20);
                (&made_5)->depthKey_0 = (_S370 & 4294966272U) | uint(_S365.x + int(32) * _S365.y);
                (&made_5)->energy_0 = taakit_energy_0(_S369, _S362);
                (&window_5)->texels_0[int(5)] = made_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S371 = taakit_isNeighbour_0(_S298, int(6));
                if(!_S371)
                {
                    break;
                }
                int2 _S372 = taakit_clampToInput_0(_S305 + int2(int(0), int(2)), kernelContext_20);
                if((_S372.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S373 = _S372 - *_S303;
                int3 _S374 = int3(_S372 + _S355, int(0));
                float4 _S375 = ((_S299).read(vec<uint,2>(((_S374)).xy), uint(((_S374)).z)));
                if((_S372.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(0)];
                }
                float _S376 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_6;
                float4 _S377 = taakit_compressBits_0((as_type<uint4>((_S375))), _S358, _S359);
                (&made_6)->color_0 = _S377;
                uint _S378 = taakit_depthToNearnessBits_0((as_type<uint>((_S376))), kernelContext_20);
                (&made_6)->depthKey_0 = (_S378 & 4294966272U) | uint(_S373.x + int(32) * _S373.y);
                (&made_6)->energy_0 = taakit_energy_0(_S377, _S362);
                (&window_5)->texels_0[int(6)] = made_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S379 = taakit_isNeighbour_0(_S298, int(7));
                if(!_S379)
                {
                    break;
                }
                int2 _S380 = taakit_clampToInput_0(_S305 + int2(int(1), int(2)), kernelContext_20);
                if((_S380.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S381 = _S380 - *_S303;
                int3 _S382 = int3(_S380 + _S355, int(0));
                float4 _S383 = ((_S299).read(vec<uint,2>(((_S382)).xy), uint(((_S382)).z)));
                if((_S380.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(1)];
                }
                float _S384 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_7;
                float4 _S385 = taakit_compressBits_0((as_type<uint4>((_S383))), _S358, _S359);
                (&made_7)->color_0 = _S385;
                uint _S386 = taakit_depthToNearnessBits_0((as_type<uint>((_S384))), kernelContext_20);
                (&made_7)->depthKey_0 = (_S386 & 4294966272U) | uint(_S381.x + int(32) * _S381.y);
                (&made_7)->energy_0 = taakit_energy_0(_S385, _S362);
                (&window_5)->texels_0[int(7)] = made_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S387 = taakit_isNeighbour_0(_S298, int(8));
                if(!_S387)
                {
                    break;
                }
                int2 _S388 = taakit_clampToInput_0(_S305 + int2(int(2), int(2)), kernelContext_20);
                if((_S388.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S389 = _S388 - *_S303;
                int3 _S390 = int3(_S388 + _S355, int(0));
                float4 _S391 = ((_S299).read(vec<uint,2>(((_S390)).xy), uint(((_S390)).z)));
                if((_S388.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(2)];
                }
                float _S392 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_8;
                float4 _S393 = taakit_compressBits_0((as_type<uint4>((_S391))), _S358, _S359);
                (&made_8)->color_0 = _S393;
                uint _S394 = taakit_depthToNearnessBits_0((as_type<uint>((_S392))), kernelContext_20);
                (&made_8)->depthKey_0 = (_S394 & 4294966272U) | uint(_S389.x + int(32) * _S389.y);
                (&made_8)->energy_0 = taakit_energy_0(_S393, _S362);
                (&window_5)->texels_0[int(8)] = made_8;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_21)
{
    taakit_Footprint_0 _S395 = taakit_locate_0(features_1, kernelContext_21->rateMap_0, int2(position_5) - kernelContext_21->constants_0->outputOrigin_0, kernelContext_21);
    thread taakit_Tuning_0 _S396 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S397 = taakit_fetchWindow_0(features_1, &_S396, kernelContext_21->color_2, kernelContext_21->depth_1, kernelContext_21->nearestSampler_0, _S395.centre_2, &corner_1, kernelContext_21);
    thread taakit_Footprint_0 _S398 = _S395;
    thread taakit_FetchedWindow_0 _S399 = _S397;
    taakit_Resolved_0 _S400 = resolveWindow_0(&_S398, &_S399, corner_1, kernelContext_21);
    return _S400;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_8 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_9, float4 moments_9, uint surface_10)
{
    thread Targets_0 _S401;
    (&_S401)->output_1 = output_2;
    (&_S401)->color_8 = color_9;
    (&_S401)->moments_8 = moments_9;
    (&_S401)->surface_9 = surface_10;
    return _S401;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_22;
    (&kernelContext_22)->constants_0 = constants_1;
    (&kernelContext_22)->rateMap_0 = rateMap_1;
    (&kernelContext_22)->color_2 = color_10;
    (&kernelContext_22)->depth_1 = depth_2;
    (&kernelContext_22)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_22)->historySurface_0 = historySurface_1;
    (&kernelContext_22)->velocity_0 = velocity_1;
    (&kernelContext_22)->reactive_0 = reactive_2;
    (&kernelContext_22)->historyColor_0 = historyColor_1;
    (&kernelContext_22)->historyMoments_0 = historyMoments_1;
    (&kernelContext_22)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_22)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S402 = resolveFragment_0(position_6.xy, &kernelContext_22);
    return Targets_x24init_0(_S402.output_0, _S402.color_1, _S402.moments_0, _S402.surface_0);
}

)msl";

inline constexpr const char* mslQualityFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S1;
    (&_S1)->sum_0 = sum_1;
    (&_S1)->low_0 = low_1;
    (&_S1)->high_0 = high_1;
    return _S1;
}

taakit_Cross_0 taakit_readCross_0(const taakit_FetchedWindow_0 thread* window_0, float centreWeight_0, float4 sides_0)
{
    taakit_Texel_0 _S2 = taakit_FetchedWindow_texel_0(window_0, int(4));
    taakit_Texel_0 _S3 = taakit_FetchedWindow_texel_0(window_0, int(3));
    taakit_Texel_0 _S4 = taakit_FetchedWindow_texel_0(window_0, int(5));
    taakit_Texel_0 _S5 = taakit_FetchedWindow_texel_0(window_0, int(1));
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(7));
    uint4 _S7 = (as_type<uint4>((_S2.color_0)));
    uint4 _S8 = (as_type<uint4>((_S3.color_0)));
    uint4 _S9 = (as_type<uint4>((_S4.color_0)));
    uint4 _S10 = (as_type<uint4>((_S5.color_0)));
    uint4 _S11 = (as_type<uint4>((_S6.color_0)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S2.color_0 + float4(sides_0.x)  * _S3.color_0 + float4(sides_0.y)  * _S4.color_0 + float4(sides_0.z)  * _S5.color_0 + float4(sides_0.w)  * _S6.color_0, (as_type<float4>((min(min(min(_S7, min(_S8, _S9)), _S10), _S11)))), (as_type<float4>((max(max(max(_S7, max(_S8, _S9)), _S10), _S11)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const taakit_FetchedWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S12 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0);
        return _S12;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S13 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0);
    thread taakit_Cross_0 current_0 = _S13;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S14;
    if((index_2 % int(2)) == int(0))
    {
        _S14 = index_2 != int(4);
    }
    else
    {
        _S14 = false;
    }
    return _S14;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S15;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S15 = true;
        }
        else
        {
            _S15 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S16 = c_0.x;
    float _S17 = c_0.z;
    float _S18 = c_0.y;
    float _S19 = 0.5f * (_S16 + _S17);
    float y_0 = _S18 + _S19;
    float cg_0 = _S18 - _S19;
    float co_0 = _S16 - _S17;
    float _S20 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S20 * _S20;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S21;
    (&_S21)->mean_1 = mean_2;
    (&_S21)->deviation_0 = deviation_1;
    return _S21;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S22 = taakit_FetchedWindow_texel_1(window_2, int(4));
    bool _S23 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S24 = float4(centreWeight_1)  * _S22.color_0;
    float _S25 = centreWeight_1 * _S22.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S26 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S26)
                {
                    mean_3 = _S24;
                    meanEnergy_0 = _S25;
                    break;
                }
                float _S27 = weights_1->meanBefore_0.x;
                if(_S23)
                {
                    meanEnergy_0 = _S27;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S28 = taakit_FetchedWindow_texel_1(window_2, int(0));
                float meanEnergy_1 = _S25 + meanEnergy_0 * _S28.energy_0;
                mean_3 = _S24 + float4(meanEnergy_0)  * _S28.color_0;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S29 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S29)
                {
                    break;
                }
                float _S30 = weights_1->meanBefore_0.y;
                if(_S23)
                {
                    weight_0 = _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S31 = taakit_FetchedWindow_texel_1(window_2, int(1));
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S31.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S31.color_0;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S32 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S32)
                {
                    break;
                }
                float _S33 = weights_1->meanBefore_0.z;
                if(_S23)
                {
                    weight_0 = _S33;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S34 = taakit_FetchedWindow_texel_1(window_2, int(2));
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S34.color_0;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.w;
                if(_S23)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_2, int(3));
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S37.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S37.color_0;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S38 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S38)
                {
                    break;
                }
                float _S39 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S39;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S22.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S22.color_0;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S40)
                {
                    break;
                }
                float _S41 = weights_1->meanAfter_0.x;
                if(_S23)
                {
                    weight_0 = _S41;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S42 = taakit_FetchedWindow_texel_1(window_2, int(5));
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S42.color_0;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.y;
                if(_S23)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_2, int(6));
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S45.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S45.color_0;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S46 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S46)
                {
                    break;
                }
                float _S47 = weights_1->meanAfter_0.z;
                if(_S23)
                {
                    weight_0 = _S47;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S48 = taakit_FetchedWindow_texel_1(window_2, int(7));
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S48.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S48.color_0;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S49)
                {
                    break;
                }
                float _S50 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S50;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S51 = taakit_FetchedWindow_texel_1(window_2, int(8));
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S51.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S51.color_0;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S52;
    (&_S52)->centre_0 = centre_1;
    (&_S52)->nearest_0 = nearest_1;
    (&_S52)->farthest_0 = farthest_1;
    (&_S52)->crease_0 = crease_1;
    return _S52;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_3)
{
    taakit_Texel_0 _S53 = taakit_FetchedWindow_texel_1(window_3, int(4));
    thread taakit_Depths_0 depths_0;
    float _S54;
    if(tuning_3->corners_0)
    {
        _S54 = -8.0f;
    }
    else
    {
        _S54 = -4.0f;
    }
    float _S55 = (as_type<float>((_S53.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S53.depthKey_0, _S53.depthKey_0, _S53.depthKey_0, _S54 * _S55);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S56 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S56)
                {
                    break;
                }
                taakit_Texel_0 _S57 = taakit_FetchedWindow_texel_1(window_3, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S57.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S57.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S57.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_3, int(1));
                (&depths_0)->neare)msl" R"msl(st_0 = max((&depths_0)->nearest_0, _S59.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S59.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S59.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S60 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S60)
                {
                    break;
                }
                taakit_Texel_0 _S61 = taakit_FetchedWindow_texel_1(window_3, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S61.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S61.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S61.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_3, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S63.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S63.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S63.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S64 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S64)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S53.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S53.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S55;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = taakit_FetchedWindow_texel_1(window_3, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S66.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S66.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S66.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S67 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S67)
                {
                    break;
                }
                taakit_Texel_0 _S68 = taakit_FetchedWindow_texel_1(window_3, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S68.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S68.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S68.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = taakit_FetchedWindow_texel_1(window_3, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S70.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S70.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S70.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S71 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S71)
                {
                    break;
                }
                taakit_Texel_0 _S72 = taakit_FetchedWindow_texel_1(window_3, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S72.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S72.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S72.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S53.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S53.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S73;
    if(quality_0)
    {
        _S73 = 0.4830000102519989f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.57700002193450928f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.44499999284744263f;
    }
    else
    {
        _S73 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.63400000333786011f;
    }
    else
    {
        _S73 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.6099998950958252f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S73;
    if(quality_0)
    {
        _S73 = 8.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.13500000536441803f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29100000858306885f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.26999998092651367f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.62199997901916504f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 12.0f;
    }
    else
    {
        _S73 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.23999999463558197f;
    }
    else
    {
        _S73 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29499998688697815f;
    }
    else
    {
        _S73 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.41899999976158142f;
    }
    else
    {
        _S73 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14100000262260437f;
    }
    else
    {
        _S73 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.48000001907348633f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 42.70000076293945312f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.21299999952316284f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 23.29999923706054688f;
    }
    else
    {
        _S73 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05719999969005585f;
    }
    else
    {
        _S73 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0544000007212162f;
    }
    else
    {
        _S73 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.06849999725818634f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.5f;
    }
    else
    {
        _S73 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 116.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.9440000057220459f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.81499999761581421f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.44000005722045898f;
    }
    else
    {
        _S73 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1550000011920929f;
    }
    else
    {
        _S73 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.00951000023633242f;
    }
    else
    {
        _S73 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.04050000011920929f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.22499999403953552f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.11999999731779099f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S73;
    if(quality_0)
    {
        _S73 = 3.34999990463256836f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.34000000357627869f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.65100002288818359f;
    }
    else
    {
        _S73 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14599999785423279f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.8399999737739563f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.20000000298023224f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05999999865889549f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.62900000810623169f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1120000034570694f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 36.5f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.09009999781847f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.30000001192092896f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.90000009536743164f;
    }
    else
    {
        _S73 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.08999991416931152f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S73;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S74;
    (&_S74)->cubic_0 = cubic_1;
    (&_S74)->bilinear_0 = bilinear_1;
    (&_S74)->moments_1 = moments_2;
    (&_S74)->blur_1 = blur_2;
    (&_S74)->sound_0 = sound_1;
    return _S74;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parall)msl" R"msl(ax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S75;
    (&_S75)->history_0 = *history_1;
    (&_S75)->keep_0 = keep_1;
    (&_S75)->motion_0 = motion_1;
    (&_S75)->speedSquared_0 = speedSquared_1;
    (&_S75)->slipSquared_0 = slipSquared_1;
    (&_S75)->surface_1 = surface_2;
    (&_S75)->parallax_0 = parallax_1;
    (&_S75)->still_0 = still_1;
    (&_S75)->receded_0 = receded_1;
    return _S75;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S76, float _S77, KernelContext_0 thread* kernelContext_0)
{
    float _S78;
    if(_S77 == 0.0f)
    {
        _S78 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S76, 1.0f));
    }
    else
    {
        _S78 = _S77;
    }
    return float4(_S76, _S78, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S79, float _S80, KernelContext_0 thread* kernelContext_1)
{
    float4 _S81 = taakit_pointAt_0(_S79, _S80, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S81);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S81), dot(kernelContext_1->constants_0->motionY_0, _S81)) - _S79 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S82, texture2d<float, access::sample> _S83, float2 _S84, int2 _S85, uint _S86, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S86);
    float2 _S87 = taakit_cameraMotion_0(_S84, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S82, 4U))
    {
        return _S87;
    }
    int3 _S88 = int3(_S85 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S86), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S83).read(vec<uint,2>(((_S88)).xy), uint(((_S88)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S82, 8U))
    {
        return written_0;
    }
    uint _S89 = bits_0.x;
    bool sentinel_0;
    if((_S89 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S89))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S87, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S87 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S90;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S90 = float2(1.0e+06f) ;
    }
    else
    {
        _S90 = motion_2;
    }
    return _S90;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S91 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S92 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S91.x, _S92.x);
    thread taakit_Mapped_0 mapped_0;
    float _S93;
    if((beyond_0.x) < 0.0f)
    {
        _S93 = _S91.z;
    }
    else
    {
        _S93 = _S91.w;
    }
    float _S94;
    if((beyond_0.y) < 0.0f)
    {
        _S94 = _S92.z;
    }
    else
    {
        _S94 = _S92.w;
    }
    float2 _S95 = float2(_S93, _S94);
    (&mapped_0)->slope_0 = _S95;
    (&mapped_0)->position_1 = float2(_S91.y, _S92.y) + beyond_0 * _S95;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S96, packed_float4 device* _S97, const taakit_Footprint_0 thread* _S98, float2 _S99, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S98->screen_0 + _S99;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S96, 2U))
    {
        taakit_Mapped_0 _S100 = taakit_mapThrough_0(_S97, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S100.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S98->size_0;
        (&source_0)->position_0 = _S100.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_3, sampler linearSampler_1, float2 at_0)
{
    return (as_type<uint4>((((color_3).sample((linearSampler_1), (at_0), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, sampler _S104, float2 _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(0.5f) ;
    float2 inside_1 = clamp(_S105 - _S106, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S106);
    float2 centre_3 = (inside_1 + float2(_S101->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_4->constants_0->firstHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S101->cubicLobe_0)  * blur_3;
    float2 _S107 = float2(_S101->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S107;
    float2 afterLobe_0 = lobe_0 + _S107;
    uint4 inner_0 = taakit_tap_0(_S102, _S104, centre_3);
    float _S108 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S102, _S104, float2(before_0.x, _S108));
    uint4 right_0 = taakit_tap_0(_S102, _S104, float2(after_0.x, _S108));
    float _S109 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S102, _S104, float2(_S109, before_0.y));
    uint4 below_0 = taakit_tap_0(_S102, _S104, float2(_S109, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_4->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S110 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S110;
    (&sampled_0)->moments_1 = ((_S103).sample((_S104), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S110 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S111, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S112;
    if(bits_3 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S113 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S113)).xy), uint(((_S113)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S114, KernelContext_0 thread* kernelContext_6)
{
    float _S115 = _S114.x;
    float _S116 = _S114.y;
    float change_1 = kernelContext_6->constants_0->skyW_0.x * _S115 + (kernelContext_6->constants_0->skyW_0.y * _S116 + kernelContext_6->constants_0->skyW_0.w);
    return (float2(kernelContext_6->constants_0->skyX_0.x, kernelContext_6->constants_0->skyY_0.x) * float2(_S115)  + float2(kernelContext_6->constants_0->skyX_0.w, kernelContext_6->constants_0->skyY_0.w) + float2(kernelContext_6->constants_0->skyX_0.y, kernelContext_6->constants_0->skyY_0.y) * float2(_S116)  - _S114 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_0)
{
    return (as_type<uint>((value_0 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_0;
    if((surface_3 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_3;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S117, float _S118, KernelContext_0 thread* kernelContext_7)
{
    float4 point_0 = float4(_S117, _S118, 1.0f);
    float _S119;
    if(_S118 == 0.0f)
    {
        _S119 = 0.0f;
    }
    else
    {
        _S119 = dot(kernelContext_7->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_7->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S119;
}

float taakit_levelOf_0(float _S120, KernelContext_0 thread* kernelContext_8)
{
    return max(2047.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(_S120 + 1.00000000317107685e-30f), _S120 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S121, const taakit_Depths_0 thread* _S122, uint _S123, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S122->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S122->farthest_0);
    float _S124 = taakit_storedLevel_0(_S123);
    float _S125 = taakit_previousNearness_0(_S121, nearness_1, kernelContext_9);
    float _S126 = taakit_levelOf_0(max(_S125 + slope_1, 0.0f), kernelContext_9);
    return _S124 > (_S126 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S127, const taakit_Tuning_0 thread* _S128, texture2d<float, access::sample> _S129, texture2d<float, access::sample> _S130, texture2d<float, access::sample> _S131, texture2d<float, access::sample> _S132, texture2d<uint, access::sample> _S133, packed_float4 device* _S134, sampler _S135, const taakit_Footprint_0 thread* _S136, const taakit_Depths_0 thread* _S137, int2 _S138, KernelContext_0 thread* kernelContext_10)
{
    float4 _S139 = float4(0.0f) ;
    float2 _S140 = float2(0.0f) ;
    thread taakit_Resampled_0 _S141 = taakit_Resampled_x24init_0(_S139, _S139, _S139, 0.0f, false);
    taakit_Recalled_0 _S142 = taakit_Recalled_x24init_0(&_S141, 0.0f, _S140, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S142;
    float2 _S143 = _S136->screen_0;
    float2 _S144 = taakit_findMotion_0(_S127, _S129, _S136->screen_0, _S138, _S137->nearest_0, kernelContext_10);
    float2 _S145 = taakit_tame_0(_S144);
    (&recalled_0)->motion_0 = _S145;
    float2 _S146 = _S136->size_0;
    float2 speed_0 = _S145 / _S136->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S147 = taakit_locateInHistory_0(_S127, _S134, _S136, _S145, kernelContext_10);
    taakit_Resampled_0 _S148 = taakit_resample_0(_S128, _S131, _S132, _S135, _S147.position_0, kernelContext_10);
    (&recalled_0)->history_0 = _S148;
    float _S149;
    if((_S147.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S149 = _S147.density_0;
    }
    else
    {
        _S149 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S149;
    if(taakit_has_0(_S127, 16U))
    {
        int2 _S150 = taakit_clampToInput_0(_S136->centre_2, kernelContext_10);
        int3 _S151 = int3(_S150 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S130).read(vec<uint,2>(((_S151)).xy), uint(((_S151)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S152 = taakit_findMotion_0(_S127, _S129, _S143, _S138, _S137->farthest_0, kernelContext_10);
    float2 slip_0 = (_S152 - (&recalled_0)->motion_0) / _S146;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S153;
    if(_S147.inside_0)
    {
        _S153 = _S147.position_0;
    }
    else
    {
        _S153 = _S140;
    }
    uint _S154 = taakit_Surfaces_load_0(_S133, int2(_S153) + kernelContext_10->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S154;
    float2 _S155 = taakit_skyMotion_0(_S143, kernelContext_10);
    uint _S156 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S155) / _S146);
    (&recalled_0)->parallax_0 = _S156;
    float2 change_2 = taakit_parallaxChange_0(_S154, _S156);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S157;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S157 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S157 = false;
    }
    (&recalled_0)->still_0 = _S157;
    if(parted_0)
    {
        _S157 = true;
    }
    else
    {
        _S157 = (&recalled_0)->still_0;
    }
    if(_S157)
    {
        bool _S158 = taakit_hasReceded_0(_S143, _S137, (&recalled_0)->surface_1, kernelContext_10);
        (&recalled_0)->receded_0 = _S158;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S157 = true;
        }
        else
        {
            _S157 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S157 = false;
    }
    if(_S157)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S159;
    (&_S159)->evidence_1 = evidence_2;
    (&_S159)->spread_0 = spread_1;
    (&_S159)->tone_0 = tone_1;
    (&_S159)->flicker_0 = flicker_1;
    (&_S159)->age_0 = age_1;
    return _S159;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S160 = squares_0.x * 128.0f;
    float _S161 = 2.0f * squares_0.y;
    flo)msl" R"msl(at _S162 = squares_0.z;
    float _S163;
    if(withFlicker_0)
    {
        _S163 = squares_0.w;
    }
    else
    {
        _S163 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S160, _S161, _S162, _S163, stored_1.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S164 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S164, c_1 > (float3(0.8888888955116272f) ))) / (_S164 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S165 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S166;
    if(peak_0 > 0.8888888955116272f)
    {
        _S166 = true;
    }
    else
    {
        _S166 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S166 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S167 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S168 = float3(_S167) ;
            c_3 = _S168 * taakit_expandAny_0(c_2 / _S168);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S169 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S170;
        if(alpha_0 < 0.001953125f)
        {
            _S170 = 0.0f;
        }
        else
        {
            _S170 = alpha_0;
        }
        color_4 = float4(_S169, _S170);
    }
    else
    {
        color_4 = _S165;
    }
    return color_4;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S171 = float3(1.0f) ;
    float3 _S172 = float3(9.0f) ;
    return low_3 / (_S171 + low_3) + select(float3(0.0f) , log((_S171 + c_5) / _S172) / _S172, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S173 = bits_4.xyz;
    float3 color_5 = (as_type<float3>((_S173)));
    float3 _S174;
    if(toneMapped_1)
    {
        _S174 = float3(white_2) ;
    }
    else
    {
        _S174 = float3(white_2)  + color_5;
    }
    float4 _S175 = float4(color_5 / _S174, 0.0f);
    bool _S176;
    if((taakit_largest_0(_S173)) > (as_type<uint>((8.0f * white_2))))
    {
        _S176 = true;
    }
    else
    {
        _S176 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S176)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S177 = bits_4.w;
        float alpha_1;
        if((_S177 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S177, 1.0f);
        }
        float _S178 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S174 = c_6;
        }
        else
        {
            float3 _S179 = float3(_S178) ;
            _S174 = _S179 * taakit_compressAny_0(c_6 / _S179);
        }
        compressed_1 = float4(_S174, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S175;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S180 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S180;
    history_2->bilinear_0 = _S180;
    float _S181 = old_0.w;
    float _S182 = max(2.0f * (moments_3->tone_0 - 0.75f * _S181), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S182, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S183 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S182 * (_S183 - 1.0f);
    float slope_2 = mix(_S183 * bend_0, 1.0f, _S181);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S184;
    (&_S184)->centres_0 = centres_1;
    (&_S184)->meanBefore_0 = meanBefore_1;
    (&_S184)->meanAfter_0 = meanAfter_1;
    (&_S184)->interpolated_0 = interpolated_2;
    (&_S184)->boxed_0 = boxed_2;
    return _S184;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S185 = inner_1.x;
    float _S186 = inner_1.y;
    float _S187 = outer_0.x;
    float _S188 = outer_0.y;
    float3 _S189 = float3(_S187, _S185, _S188);
    return taakit_Weights_x24init_0(float4(_S185 * _S186, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S189, _S186 * _S187), float4(_S186 * _S188, float3(outer_0.w)  * _S189), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S190 = taakit_weigh_0(tuning_7, offset_2);
    return _S190;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S191;
    (&_S191)->moving_0 = moving_1;
    (&_S191)->animated_0 = animated_1;
    (&_S191)->crease_2 = crease_3;
    return _S191;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S192, float _S193, float _S194, bool _S195, KernelContext_0 thread* kernelContext_11)
{
    bool watched_0 = (_S192 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S192 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S193 - root_0 * root_0)) > (_S194 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S196 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S193) * 1023.0f)) & 1023U);
    bool _S197;
    if(watched_0)
    {
        _S197 = changed_0;
    }
    else
    {
        _S197 = false;
    }
    uint _S198 = kernelContext_11->constants_0->cycleCheck_0;
    uint _S199;
    if(_S197 & ((kernelContext_11->constants_0->cycleCheck_0) == 1U))
    {
        _S199 = 8192U;
    }
    else
    {
        _S199 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S200 = _S196 | _S199;
    if(watched_0)
    {
        _S199 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S199 = 1024U;
    }
    uint watch_0 = select(_S200 | _S199, before_1, _S198 == 0U);
    if(_S195)
    {
        _S197 = watch_0 != 0U;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S201, taakit_Moments_0 thread* _S202, const taakit_Situation_0 thread* _S203, float _S204, float _S205, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S204 < (_S201->seenShare_0 * _S205);
    bool _S206;
    if(missed_0)
    {
        _S206 = true;
    }
    else
    {
        _S206 = (_S202->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S206)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S207;
    if(missed_0)
    {
        _S207 = _S202->age_0 + 1.0f;
    }
    else
    {
        _S207 = 0.0f;
    }
    _S202->age_0 = _S207;
    if(_S207 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S201->driftHold_0 * _S203->moving_0)))
    {
        _S207 = _S204;
    }
    else
    {
        _S207 = max(_S204, _S205);
    }
    _S202->spread_0 = _S207;
    _S202->flicker_0 = min(max(_S202->flicker_0, _S201->creaseFlicker_0 * _S203->crease_2 * _S204), _S207);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_8->noiseFloor_0 + tuning_8->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_8->noiseOfSpread_0 + situation_0->moving_0 * (tuning_8->noiseOfMotion_0 + tuning_8->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_8->noiseOfMemory_0 * remembered_0 + tuning_8->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_8->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_8->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_9, float2 offset_3, float upscale_2)
{
    return exp2(tuning_9->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S208, const taakit_Recalled_0 thread* _S209, float _S210, float _S211, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S208->blurError_0 + _S208->deepBlurError_0 * (&_S209->history_0)->blur_1) * (&_S209->history_0)->blur_1 / (1.0f + _S208->aliasingPatience_0 * _S210 * _S210 + _S208->upscalePatience_0 * _S211) + min(_S208->speedError_0 * _S209->speedSquared_0, _S208->mostSpeedError_0) + _S208->slipError_0 * _S209->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S212 = color_6.w;
    float _S213 = plain_0.w;
    float share_0 = (1.0f - _S212) / max(1.0f - _S213, 9.99999997475242708e-07f);
    float3 _S214;
    if((_S213 + 0.0009765625f) < _S212)
    {
        _S214 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S214 = color_6.xyz;
    }
    return _S214;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S215 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S215);
    float _S216 = moments_5->flicker_0;
    float _S217;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S217 = tuning_10->flickerRise_0;
    }
    else
    {
        _S217 = mix(tuning_10->flickerFall_0, 1.0f, _S215);
    }
    return mix(_S216, seen_0, _S217);
}

float4 taakit_roundToHalf_0(float4 value_1, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_1))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S218 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S219;
    if(withFlicker_1)
    {
        _S219 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S219 = moments_6->age_0 / 255.0f;
    }
    return float4(_S218, _S219);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S220, float _S221, float _S222, KernelContext_0 thread* kernelContext_14)
{
    bool visible_0 = (max(taakit_largest_2(_S220.xyz), _S220.w)) > 0.000244140625f;
    bool _S223;
    if(_S221 == 0.0f)
    {
        _S223 = visible_0;
    }
    else
    {
        _S223 = false;
    }
    float nearness_2;
    if(_S223)
    {
        nearness_2 = max(_S222, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S221;
    }
    return (nearness_2 - kernelContext_14->constants_0->depthToNearness_0.y) * kernelContext_14->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S224, float _S225, float _S226, float _S227, KernelContext_0 thread* kernelContext_15)
{
    return float4(select(select(clamp(float3(_S224->motion_0, length(_S224->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S224->keep_0, 1.0f - _S226, _S227), bool3(((kernelContext_15->constants_0->debugView_0) == 2U)) ), float3(_S225) , bool3(((kernelContext_15->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S228, const taakit_Tuning_0 thread* _S229, texture2d<float, access::sample> _S230, texture2d<float, access::sample> _S231, texture2d<float, access::sample> _S232, texture2d<float, access::sample> _S233, texture2d<uint, access::sample> _S234, packed_float4 device* _S235, sampler _S236, const taakit_Footprint_0 thread* _S237, const taakit_FetchedWindow_0 thread* _S238, int2 _S239, KernelContext_0 thread* kernelContext_16)
{
    bool toneMapped_3 = taakit_has_0(_S228, 32U);
    float upscale_3;
    if(taakit_has_0(_S228, 1U))
    {
        upscale_3 = kernelContext_16->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S240 = taakit_readDepths_0(_S229, _S238);
    thread taakit_Depths_0 _S241 = _S240;
    taakit_Recalled_0 _S242 = taakit_recall_0(_S228, _S229, _S230, _S231, _S232, _S233, _S234, _S235, _S236, _S237, &_S241, _S239, kernelContext_16);
    thread taakit_Resampled_0 history_3 = _S242.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S242.surface_1);
    bool _S243 = (_S242.keep_0) > 0.0f;
    float _S244 = kernelContext_16->constants_0->historyExposure_0;
    if(_S243 & ((kernelContext_16->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S244, kernelContext_16->constants_0->white_0, toneMapped_3);
    }
    float2 _S245 = _S237->offset_0;
    taakit_Weights_0 _S246 = taakit_FetchedWindow_weights_0(_S238, _S229, _S237->offse)msl" R"msl(t_0);
    thread taakit_Weights_0 _S247 = _S246;
    taakit_Statistics_0 _S248 = taakit_readStatistics_0(_S229, _S238, &_S247);
    float tone_2 = taakit_toneOf_0(_S248.mean_1);
    if((_S242.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S248.mean_1, _S248.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S240.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S229->movingScale_0 * _S242.speedSquared_0), 0.0f, 0.0f);
    bool _S249;
    if(_S242.still_0)
    {
        _S249 = _S243;
    }
    else
    {
        _S249 = false;
    }
    uint watch_1;
    if(_S249)
    {
        uint _S250 = taakit_watchStill_0(_S242.surface_1, tone_2, _S229->repeatTolerance_0 * (&moments_7)->flicker_0, _S242.receded_0, kernelContext_16);
        watch_1 = _S250;
    }
    else
    {
        watch_1 = _S242.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S229->creaseScale_0 * abs(_S240.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S242.keep_0 * (_S229->spreadDecay_0 - _S229->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S251 = situation_2;
    float _S252 = taakit_holdSpread_0(_S229, &moments_7, &_S251, _S248.deviation_0, remembered_2, kernelContext_16);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S253 = moments_7;
    thread taakit_Situation_0 _S254 = situation_2;
    float _S255 = taakit_surpriseAt_0(_S229, &_S253, &_S254, step_2, remembered_2, _S252, upscale_3);
    float changed_1 = _S255 / (_S255 + _S229->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S248.mean_1;
    float unclipped_0 = saturate((kernelContext_16->constants_0->clipWidth_0 * (_S229->clipRadius_0 - _S229->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S229->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S256 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S229->aliasingOfBlinking_0 * _S252 * (&situation_2)->moving_0);
    float _S257 = taakit_freshEvidence_0(_S229, _S245, upscale_3);
    thread taakit_Recalled_0 _S258 = _S242;
    float _S259 = taakit_motionError_0(_S229, &_S258, _S256, upscale_3, kernelContext_16);
    float error_1 = _S259 + _S229->changeError_0 * _S255 * _S255 + _S229->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S228, 18U))
    {
        error_0 = error_1 + (1.0f - _S242.keep_0) / _S257;
    }
    else
    {
        error_0 = error_1;
    }
    float _S260 = min((&moments_7)->evidence_1, kernelContext_16->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S260 * _S242.keep_0 / (1.0f + _S260 * error_0);
    float _S261 = evidence_3 + _S257;
    float weight_1 = evidence_3 / _S261;
    thread taakit_Weights_0 _S262 = _S246;
    taakit_Cross_0 _S263 = taakit_reconstruct_0(_S229, _S238, &_S262, _S248.mean_1, evidence_3, (&history_3)->blur_1, _S256);
    float4 _S264 = float4(weight_1) ;
    float4 low_4 = min(_S263.low_0, (&history_3)->bilinear_0);
    float4 _S265 = clamp(mix(_S263.sum_0, _S248.mean_1 + float4(unclipped_0)  * stray_0, _S264), low_4, max(_S263.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S265;
    if((_S265.w) > 0.5f)
    {
        color_7.xyz = max(taakit_withinCoverage_0(color_7, mix(_S248.mean_1, (&history_3)->bilinear_0, _S264)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S261;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S229->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S266 = moments_7;
    thread taakit_Situation_0 _S267 = situation_2;
    float _S268 = taakit_learnFlicker_0(_S229, &_S266, &_S267, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S268;
    float _S269 = _S229->ageOfMotion_0;
    float _S270 = (&moments_7)->age_0 + _S269 * _S242.slipSquared_0;
    (&moments_7)->age_0 = _S270;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(float4(color_7.xyz * float3(kernelContext_16->constants_0->historyScale_0) , color_7.w), kernelContext_16->constants_0->ditherBits_0);
    float _S271 = kernelContext_16->constants_0->dither_0;
    thread taakit_Moments_0 _S272 = moments_7;
    float4 _S273 = taakit_packMoments_0(&_S272, true, _S271);
    (&resolved_0)->moments_0 = _S273;
    float _S274 = taakit_levelOf_0(nearness_3, kernelContext_16);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S274, _S270, watch_1);
    float4 _S275 = taakit_expand_0(color_7, kernelContext_16->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S275;
    float _S276 = taakit_compositorDepth_0(_S275, taakit_nearnessOf_0(_S240.centre_0), nearness_3, kernelContext_16);
    (&resolved_0)->depth_0 = _S276;
    if(taakit_has_0(_S228, 64U))
    {
        thread taakit_Recalled_0 _S277 = _S242;
        float4 _S278 = taakit_debugColor_0(&_S277, weight_1, unclipped_0, changed_1, kernelContext_16);
        (&resolved_0)->output_0 = _S278;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_17)
{
    thread taakit_Tuning_0 _S279 = tuning_5();
    taakit_Resolved_0 _S280 = taakit_resolve_0(features_1, &_S279, kernelContext_17->velocity_0, kernelContext_17->reactive_0, kernelContext_17->historyColor_0, kernelContext_17->historyMoments_0, kernelContext_17->historySurface_0, kernelContext_17->previousRateMap_0, kernelContext_17->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_17);
    return _S280;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S281;
    (&_S281)->screen_0 = screen_1;
    (&_S281)->size_0 = size_1;
    (&_S281)->centre_2 = centre_4;
    (&_S281)->offset_0 = offset_4;
    return _S281;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S282 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S283 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S282.x, _S283.x);
    thread taakit_Mapped_0 mapped_1;
    float _S284;
    if((beyond_1.x) < 0.0f)
    {
        _S284 = _S282.z;
    }
    else
    {
        _S284 = _S282.w;
    }
    float _S285;
    if((beyond_1.y) < 0.0f)
    {
        _S285 = _S283.z;
    }
    else
    {
        _S285 = _S283.w;
    }
    float2 _S286 = float2(_S284, _S285);
    (&mapped_1)->slope_0 = _S286;
    (&mapped_1)->position_1 = float2(_S282.y, _S283.y) + beyond_1 * _S286;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S287;
    (&_S287)->texels_0 = *texels_1;
    return _S287;
}

taakit_Footprint_0 taakit_locate_0(uint _S288, packed_float4 device* _S289, int2 _S290, KernelContext_0 thread* kernelContext_18)
{
    float2 _S291 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S290) + _S291, float2(1.0f) , _S290 + kernelContext_18->constants_0->jitterWhole_0, kernelContext_18->constants_0->jitterRest_0);
    if(!taakit_has_0(_S288, 3U))
    {
        return footprint_1;
    }
    float2 _S292 = kernelContext_18->constants_0->jitter_0;
    float2 _S293 = (&footprint_1)->screen_0 * kernelContext_18->constants_0->inputPerOutput_0 + kernelContext_18->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S288, 2U))
    {
        taakit_Mapped_0 _S294 = taakit_mapThrough_1(_S289, kernelContext_18->constants_0->toScreenX_0, kernelContext_18->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S294.position_1;
        (&footprint_1)->size_0 = _S294.slope_0;
        position_4 = taakit_mapThrough_1(_S289, kernelContext_18->constants_0->toPhysicalX_0, kernelContext_18->constants_0->toPhysicalY_0, _S294.position_1 + _S292).position_1;
    }
    else
    {
        position_4 = _S293;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S291;
    return footprint_1;
}

uint taakit_depthToNearnessBits_0(uint _S295, KernelContext_0 thread* kernelContext_19)
{
    uint nearness_4 = (as_type<uint>(((as_type<float>((_S295))) * kernelContext_19->constants_0->depthToNearness_0.x + kernelContext_19->constants_0->depthToNearness_0.y)));
    uint _S296;
    if(((_S295 & 2147483647U) >= 2139095040U) | (nearness_4 > (as_type<uint>((1.0f)))))
    {
        _S296 = 0U;
    }
    else
    {
        _S296 = nearness_4;
    }
    return _S296;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S297, const taakit_Tuning_0 thread* _S298, texture2d<float, access::sample> _S299, texture2d<float, access::sample> _S300, sampler _S301, int2 _S302, int2 thread* _S303, KernelContext_0 thread* kernelContext_20)
{
    uint3 row_0;
    uint _S304;
    int2 _S305 = _S302 - int2(int(1)) ;
    int2 _S306 = taakit_clampToInput_0(_S305, kernelContext_20);
    *_S303 = _S306;
    int2 _S307 = taakit_clampToInput_0(_S302, kernelContext_20);
    float2 _S308 = float2(_S307 + kernelContext_20->constants_0->depthOrigin_0);
    float2 low_5 = _S308 * kernelContext_20->constants_0->depthTexel_0;
    float2 high_2 = (_S308 + float2(1.0f) ) * kernelContext_20->constants_0->depthTexel_0;
    float4 _S309 = ((_S300).gather((_S301), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_0 = (as_type<uint4>((_S309)));
    float4 _S310 = ((_S300).gather((_S301), (float2(high_2.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_0 = (as_type<uint4>((_S310)));
    float4 _S311 = ((_S300).gather((_S301), (float2(low_5.x, high_2.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S311)));
    float4 _S312 = ((_S300).gather((_S301), (high_2), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S312)));
    uint3 _S313 = uint3(a_0.w, a_0.z, b_0.z);
    uint _S314 = a_0.x;
    uint _S315 = a_0.y;
    uint _S316 = d_0.z;
    uint3 _S317 = uint3(_S314, _S315, _S316);
    uint3 _S318 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S319 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S320;
    _S320[int(0)] = _S319;
    _S320[int(1)] = _S319;
    _S320[int(2)] = _S319;
    _S320[int(3)] = _S319;
    _S320[int(4)] = _S319;
    _S320[int(5)] = _S319;
    _S320[int(6)] = _S319;
    _S320[int(7)] = _S319;
    _S320[int(8)] = _S319;
    taakit_FetchedWindow_0 _S321 = taakit_FetchedWindow_x24init_0(&_S320);
    thread taakit_FetchedWindow_0 window_5 = _S321;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S322 = taakit_isNeighbour_0(_S298, int(0));
                if(!_S322)
                {
                    break;
                }
                if((_S306.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S323 = _S306 - *_S303;
                int3 _S324 = int3(_S306 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S325 = ((_S299).read(vec<uint,2>(((_S324)).xy), uint(((_S324)).z)));
                if((_S306.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(0)];
                }
                float _S326 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_0;
                float4 _S327 = taakit_compressBits_0((as_type<uint4>((_S325))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_0)->color_0 = _S327;
                uint _S328 = taakit_depthToNearnessBits_0((as_type<uint>((_S326))), kernelContext_20);
                (&made_0)->depthKey_0 = (_S328 & 4294966272U) | uint(_S323.x + int(32) * _S323.y);
                (&made_0)->energy_0 = taakit_energy_0(_S327, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(0)] = made_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S329 = taakit_isNeighbour_0(_S298, int(1));
                if(!_S329)
                {
                    break;
                }
                int2 _S330 = taakit_clampToInput_0(_S305 + int2(int(1), int(0)), kernelContext_20);
                if((_S330.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S331 = _S330 - *_S303;
                int3 _S332 = int3(_S330 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S333 = ((_S299).read(vec<uint,2>(((_S332)).xy), uint(((_S332)).z)));
                if((_S330.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(1)];
                }
                float _S334 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_1;
                float4 _S335 = taakit_compressBits_0((as_type<uint4>((_S333))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_1)->color_0 = _S335;
                uint _S336 = taakit_depthToNearnessBits_0((as_type<uint>((_S334))), kernelContext_20);
                (&made_1)->depthKey_0 = (_S336 & 4294966272U) | uint(_S331.x + int(32) * _S331.y);
                (&made_1)->energy_0 = taakit_energy_0(_S335, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(1)] = made_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S337 = taakit_isNeighbour_0(_S298, int(2));
                if(!_S337)
                {
                    break;
                }
                int2 _S338 = taakit_clampToInput_0(_S305 + int2(int(2), int(0)), kernelContext_20);
                if((_S338.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S313;
                }
                int2 _S339 = _S338 - *_S303;
                int3 _S340 = int3(_S338 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S341 = ((_S299).read(vec<uint,2>(((_S340)).xy), uint(((_S340)).z)));
                if((_S338.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(2)];
                }
                float _S342 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_2;
                float4 _S343 = taakit_compressBits_0((as_type<uint4>((_S341))), kernelContext_20->constants_0->white_0, taakit_has_0(_)msl" R"msl(S297, 32U));
                (&made_2)->color_0 = _S343;
                uint _S344 = taakit_depthToNearnessBits_0((as_type<uint>((_S342))), kernelContext_20);
                (&made_2)->depthKey_0 = (_S344 & 4294966272U) | uint(_S339.x + int(32) * _S339.y);
                (&made_2)->energy_0 = taakit_energy_0(_S343, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(2)] = made_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S345 = taakit_isNeighbour_0(_S298, int(3));
                if(!_S345)
                {
                    break;
                }
                int2 _S346 = taakit_clampToInput_0(_S305 + int2(int(0), int(1)), kernelContext_20);
                int2 _S347 = _S346 - *_S303;
                int3 _S348 = int3(_S346 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S349 = ((_S299).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S346.x) == (_S307.x))
                {
                    _S304 = _S315;
                }
                else
                {
                    _S304 = _S314;
                }
                float _S350 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_3;
                float4 _S351 = taakit_compressBits_0((as_type<uint4>((_S349))), kernelContext_20->constants_0->white_0, taakit_has_0(_S297, 32U));
                (&made_3)->color_0 = _S351;
                uint _S352 = taakit_depthToNearnessBits_0((as_type<uint>((_S350))), kernelContext_20);
                (&made_3)->depthKey_0 = (_S352 & 4294966272U) | uint(_S347.x + int(32) * _S347.y);
                (&made_3)->energy_0 = taakit_energy_0(_S351, _S298->chromaWeight_0);
                (&window_5)->texels_0[int(3)] = made_3;
                break;
            }
            break;
        }
        int2 _S353 = taakit_clampToInput_0(_S305 + int2(int(1), int(1)), kernelContext_20);
        int2 _S354 = _S353 - *_S303;
        int2 _S355 = kernelContext_20->constants_0->colorOrigin_0;
        int3 _S356 = int3(_S353 + kernelContext_20->constants_0->colorOrigin_0, int(0));
        float _S357 = (as_type<float>((_S315)));
        thread taakit_Texel_0 made_4;
        float _S358 = kernelContext_20->constants_0->white_0;
        bool _S359 = taakit_has_0(_S297, 32U);
        float4 _S360 = taakit_compressBits_0((as_type<uint4>((((_S299).read(vec<uint,2>(((_S356)).xy), uint(((_S356)).z)))))), kernelContext_20->constants_0->white_0, _S359);
        (&made_4)->color_0 = _S360;
        uint _S361 = taakit_depthToNearnessBits_0((as_type<uint>((_S357))), kernelContext_20);
        (&made_4)->depthKey_0 = (_S361 & 4294966272U) | uint(_S354.x + int(32) * _S354.y);
        float _S362 = _S298->chromaWeight_0;
        (&made_4)->energy_0 = taakit_energy_0(_S360, _S298->chromaWeight_0);
        (&window_5)->texels_0[int(4)] = made_4;
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S298, int(5));
                if(!_S363)
                {
                    break;
                }
                int2 _S364 = taakit_clampToInput_0(_S305 + int2(int(2), int(1)), kernelContext_20);
                int2 _S365 = _S364 - *_S303;
                int3 _S366 = int3(_S364 + _S355, int(0));
                float4 _S367 = ((_S299).read(vec<uint,2>(((_S366)).xy), uint(((_S366)).z)));
                if((_S364.x) == (_S307.x))
                {
                    _S304 = _S315;
                }
                else
                {
                    _S304 = _S316;
                }
                float _S368 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_5;
                float4 _S369 = taakit_compressBits_0((as_type<uint4>((_S367))), _S358, _S359);
                (&made_5)->color_0 = _S369;
                uint _S370 = taakit_depthToNearnessBits_0((as_type<uint>((_S368))), kernelContext_20);
                (&made_5)->depthKey_0 = (_S370 & 4294966272U) | uint(_S365.x + int(32) * _S365.y);
                (&made_5)->energy_0 = taakit_energy_0(_S369, _S362);
                (&window_5)->texels_0[int(5)] = made_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S371 = taakit_isNeighbour_0(_S298, int(6));
                if(!_S371)
                {
                    break;
                }
                int2 _S372 = taakit_clampToInput_0(_S305 + int2(int(0), int(2)), kernelContext_20);
                if((_S372.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S373 = _S372 - *_S303;
                int3 _S374 = int3(_S372 + _S355, int(0));
                float4 _S375 = ((_S299).read(vec<uint,2>(((_S374)).xy), uint(((_S374)).z)));
                if((_S372.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(0)];
                }
                float _S376 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_6;
                float4 _S377 = taakit_compressBits_0((as_type<uint4>((_S375))), _S358, _S359);
                (&made_6)->color_0 = _S377;
                uint _S378 = taakit_depthToNearnessBits_0((as_type<uint>((_S376))), kernelContext_20);
                (&made_6)->depthKey_0 = (_S378 & 4294966272U) | uint(_S373.x + int(32) * _S373.y);
                (&made_6)->energy_0 = taakit_energy_0(_S377, _S362);
                (&window_5)->texels_0[int(6)] = made_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S379 = taakit_isNeighbour_0(_S298, int(7));
                if(!_S379)
                {
                    break;
                }
                int2 _S380 = taakit_clampToInput_0(_S305 + int2(int(1), int(2)), kernelContext_20);
                if((_S380.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S381 = _S380 - *_S303;
                int3 _S382 = int3(_S380 + _S355, int(0));
                float4 _S383 = ((_S299).read(vec<uint,2>(((_S382)).xy), uint(((_S382)).z)));
                if((_S380.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(1)];
                }
                float _S384 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_7;
                float4 _S385 = taakit_compressBits_0((as_type<uint4>((_S383))), _S358, _S359);
                (&made_7)->color_0 = _S385;
                uint _S386 = taakit_depthToNearnessBits_0((as_type<uint>((_S384))), kernelContext_20);
                (&made_7)->depthKey_0 = (_S386 & 4294966272U) | uint(_S381.x + int(32) * _S381.y);
                (&made_7)->energy_0 = taakit_energy_0(_S385, _S362);
                (&window_5)->texels_0[int(7)] = made_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S387 = taakit_isNeighbour_0(_S298, int(8));
                if(!_S387)
                {
                    break;
                }
                int2 _S388 = taakit_clampToInput_0(_S305 + int2(int(2), int(2)), kernelContext_20);
                if((_S388.y) == (_S307.y))
                {
                    row_0 = _S317;
                }
                else
                {
                    row_0 = _S318;
                }
                int2 _S389 = _S388 - *_S303;
                int3 _S390 = int3(_S388 + _S355, int(0));
                float4 _S391 = ((_S299).read(vec<uint,2>(((_S390)).xy), uint(((_S390)).z)));
                if((_S388.x) == (_S307.x))
                {
                    _S304 = row_0[int(1)];
                }
                else
                {
                    _S304 = row_0[int(2)];
                }
                float _S392 = (as_type<float>((_S304)));
                thread taakit_Texel_0 made_8;
                float4 _S393 = taakit_compressBits_0((as_type<uint4>((_S391))), _S358, _S359);
                (&made_8)->color_0 = _S393;
                uint _S394 = taakit_depthToNearnessBits_0((as_type<uint>((_S392))), kernelContext_20);
                (&made_8)->depthKey_0 = (_S394 & 4294966272U) | uint(_S389.x + int(32) * _S389.y);
                (&made_8)->energy_0 = taakit_energy_0(_S393, _S362);
                (&window_5)->texels_0[int(8)] = made_8;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_21)
{
    taakit_Footprint_0 _S395 = taakit_locate_0(features_1, kernelContext_21->rateMap_0, int2(position_5) - kernelContext_21->constants_0->outputOrigin_0, kernelContext_21);
    thread taakit_Tuning_0 _S396 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S397 = taakit_fetchWindow_0(features_1, &_S396, kernelContext_21->color_2, kernelContext_21->depth_1, kernelContext_21->nearestSampler_0, _S395.centre_2, &corner_1, kernelContext_21);
    thread taakit_Footprint_0 _S398 = _S395;
    thread taakit_FetchedWindow_0 _S399 = _S397;
    taakit_Resolved_0 _S400 = resolveWindow_0(&_S398, &_S399, corner_1, kernelContext_21);
    return _S400;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_8 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_9, float4 moments_9, uint surface_10, float depth_3)
{
    thread TargetsWithDepth_0 _S401;
    (&_S401)->output_1 = output_2;
    (&_S401)->color_8 = color_9;
    (&_S401)->moments_8 = moments_9;
    (&_S401)->surface_9 = surface_10;
    (&_S401)->depth_2 = depth_3;
    return _S401;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_22;
    (&kernelContext_22)->constants_0 = constants_1;
    (&kernelContext_22)->rateMap_0 = rateMap_1;
    (&kernelContext_22)->color_2 = color_10;
    (&kernelContext_22)->depth_1 = depth_4;
    (&kernelContext_22)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_22)->historySurface_0 = historySurface_1;
    (&kernelContext_22)->velocity_0 = velocity_1;
    (&kernelContext_22)->reactive_0 = reactive_2;
    (&kernelContext_22)->historyColor_0 = historyColor_1;
    (&kernelContext_22)->historyMoments_0 = historyMoments_1;
    (&kernelContext_22)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_22)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S402 = resolveFragment_0(position_6.xy, &kernelContext_22);
    return TargetsWithDepth_x24init_0(_S402.output_0, _S402.color_1, _S402.moments_0, _S402.surface_0, _S402.depth_0);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct TileWindow_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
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
    array<float4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
    array<float, int(324)> threadgroup* tileEnergy_0;
    taakit_Weights_0 threadgroup* tileWeights_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S2;
    (&_S2)->sum_0 = sum_1;
    (&_S2)->low_0 = low_1;
    (&_S2)->high_0 = high_1;
    return _S2;
}

taakit_Cross_0 taakit_readCross_0(const TileWindow_0 thread* window_0, float centreWeight_0, float4 sides_0, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    taakit_Texel_0 _S4 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    taakit_Texel_0 _S5 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    taakit_Texel_0 _S6 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
    uint4 _S8 = (as_type<uint4>((_S3.color_1)));
    uint4 _S9 = (as_type<uint4>((_S4.color_1)));
    uint4 _S10 = (as_type<uint4>((_S5.color_1)));
    uint4 _S11 = (as_type<uint4>((_S6.color_1)));
    uint4 _S12 = (as_type<uint4>((_S7.color_1)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S3.color_1 + float4(sides_0.x)  * _S4.color_1 + float4(sides_0.y)  * _S5.color_1 + float4(sides_0.z)  * _S6.color_1 + float4(sides_0.w)  * _S7.color_1, (as_type<float4>((min(min(min(_S8, min(_S9, _S10)), _S11), _S12)))), (as_type<float4>((max(max(max(_S8, max(_S9, _S10)), _S11), _S12)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const TileWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0, KernelContext_0 thread* kernelContext_2)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S13 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0, kernelContext_2);
        return _S13;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S14 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0, kernelContext_2);
    thread taakit_Cross_0 current_0 = _S14;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_3)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_3->tileColor_0)[at_1], (*kernelContext_3->tileDepthKey_0)[at_1], (*kernelContext_3->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S15;
    if((index_2 % int(2)) == int(0))
    {
        _S15 = index_2 != int(4);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S16;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S16 = true;
        }
        else
        {
            _S16 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S17 = c_0.x;
    float _S18 = c_0.z;
    float _S19 = c_0.y;
    float _S20 = 0.5f * (_S17 + _S18);
    float y_0 = _S19 + _S20;
    float cg_0 = _S19 - _S20;
    float co_0 = _S17 - _S18;
    float _S21 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S21 * _S21;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S22;
    (&_S22)->mean_1 = mean_2;
    (&_S22)->deviation_0 = deviation_1;
    return _S22;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1, KernelContext_0 thread* kernelContext_4)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S23 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
    bool _S24 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S25 = float4(centreWeight_1)  * _S23.color_1;
    float _S26 = centreWeight_1 * _S23.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S27 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S27)
                {
                    mean_3 = _S25;
                    meanEnergy_0 = _S26;
                    break;
                }
                float _S28 = weights_1->meanBefore_0.x;
                if(_S24)
                {
                    meanEnergy_0 = _S28;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S29 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float4 mean_4 = _S25 + float4(meanEnergy_0)  * _S29.color_1;
                taakit_Texel_0 _S30 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float meanEnergy_1 = _S26 + meanEnergy_0 * _S30.energy_0;
                mean_3 = mean_4;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S31 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S31)
                {
                    break;
                }
                float _S32 = weights_1->meanBefore_0.y;
                if(_S24)
                {
                    weight_0 = _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S33 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float4 mean_5 = mean_3 + float4(weight_0)  * _S33.color_1;
                taakit_Texel_0 _S34 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_5;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.z;
                if(_S24)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float4 mean_6 = mean_3 + float4(weight_0)  * _S37.color_1;
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S38.energy_0;
                mean_3 = mean_6;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S39 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S39)
                {
                    break;
                }
                float _S40 = weights_1->meanBefore_0.w;
                if(_S24)
                {
                    weight_0 = _S40;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S41 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float4 mean_7 = mean_3 + float4(weight_0)  * _S41.color_1;
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_7;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float4 mean_8 = mean_3 + float4(weight_0)  * _S45.color_1;
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S46.energy_0;
                mean_3 = mean_8;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S47 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S47)
                {
                    break;
                }
                float _S48 = weights_1->meanAfter_0.x;
                if(_S24)
                {
                    weight_0 = _S48;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S49 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float4 mean_9 = mean_3 + float4(weight_0)  * _S49.color_1;
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S50.energy_0;
                mean_3 = mean_9;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S51 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S51)
                {
                    break;
                }
                float _S52 = weights_1->meanAfter_0.y;
                if(_S24)
                {
                    weight_0 = _S52;
                }
                else
                {
 )msl" R"msl(                   weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S53 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float4 mean_10 = mean_3 + float4(weight_0)  * _S53.color_1;
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S54.energy_0;
                mean_3 = mean_10;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S55 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S55)
                {
                    break;
                }
                float _S56 = weights_1->meanAfter_0.z;
                if(_S24)
                {
                    weight_0 = _S56;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S57 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float4 mean_11 = mean_3 + float4(weight_0)  * _S57.color_1;
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S58.energy_0;
                mean_3 = mean_11;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S59 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S59)
                {
                    break;
                }
                float _S60 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S60;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S61 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float4 mean_12 = mean_3 + float4(weight_0)  * _S61.color_1;
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S62.energy_0;
                mean_3 = mean_12;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S63;
    (&_S63)->centre_0 = centre_1;
    (&_S63)->nearest_0 = nearest_1;
    (&_S63)->farthest_0 = farthest_1;
    (&_S63)->crease_0 = crease_1;
    return _S63;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_3, KernelContext_0 thread* kernelContext_5)
{
    taakit_Texel_0 _S64 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
    thread taakit_Depths_0 depths_0;
    float _S65;
    if(tuning_3->corners_0)
    {
        _S65 = -8.0f;
    }
    else
    {
        _S65 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S64.depthKey_0, _S64.depthKey_0, _S64.depthKey_0, _S65 * (as_type<float>((_S64.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = TileWindow_texel_1(window_3, int(0), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S67.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S67.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S67.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S68 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S68)
                {
                    break;
                }
                taakit_Texel_0 _S69 = TileWindow_texel_1(window_3, int(1), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S69.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S69.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S69.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S70 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S70)
                {
                    break;
                }
                taakit_Texel_0 _S71 = TileWindow_texel_1(window_3, int(2), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S71.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S71.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S71.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S72 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S72)
                {
                    break;
                }
                taakit_Texel_0 _S73 = TileWindow_texel_1(window_3, int(3), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S73.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S73.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S73.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S74 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S74)
                {
                    break;
                }
                taakit_Texel_0 _S75 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S75.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S76 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S76)
                {
                    break;
                }
                taakit_Texel_0 _S77 = TileWindow_texel_1(window_3, int(5), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S77.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S77.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S77.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = TileWindow_texel_1(window_3, int(6), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_3, int(7), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_3, int(8), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S64.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S64.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S84;
    if(quality_0)
    {
        _S84 = 0.4830000102519989f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.57700002193450928f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.44499999284744263f;
    }
    else
    {
        _S84 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.63400000333786011f;
    }
    else
    {
        _S84 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.6099998950958252f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S84;
    if(quality_0)
    {
        _S84 = 8.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.13500000536441803f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29100000858306885f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.26999998092651367f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.62199997901916504f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 12.0f;
    }
    else
    {
        _S84 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.23999999463558197f;
    }
    else
    {
        _S84 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29499998688697815f;
    }
    else
    {
        _S84 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.41899999976158142f;
    }
    else
    {
        _S84 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14100000262260437f;
    }
    else
    {
        _S84 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.48000001907348633f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 42.70000076293945312f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.21299999952316284f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 23.29999923706054688f;
    }
    else
    {
        _S84 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05719999969005585f;
    }
    else
    {
        _S84 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0544000007212162f;
    }
    else
    {
        _S84 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.06849999725818634f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.5f;
    }
    else
    {
        _S84 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 116.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.9440000057220459f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.81499999761581421f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.44000005722045898f;
    }
    else
    {
        _S84 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1550000011920929f;
    }
    else
    {
        _S84 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.00951000023633242f;
    }
    else
    {
        _S84 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.04050000011920929f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.22499999403953552f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.11999999731779099f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S84;
    if(quality_0)
    {
        _S84 = 3.34999990463256836f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.34000000357627869f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.65100002288818359f;
    }
    else
    {
        _S84 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S84;
    if(quality)msl" R"msl(_0)
    {
        _S84 = 0.14599999785423279f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.8399999737739563f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.20000000298023224f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05999999865889549f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.62900000810623169f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1120000034570694f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 36.5f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.09009999781847f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.30000001192092896f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.90000009536743164f;
    }
    else
    {
        _S84 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.08999991416931152f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S84;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(false);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S85;
    (&_S85)->cubic_0 = cubic_1;
    (&_S85)->bilinear_0 = bilinear_1;
    (&_S85)->moments_1 = moments_2;
    (&_S85)->blur_1 = blur_2;
    (&_S85)->sound_0 = sound_1;
    return _S85;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S86;
    (&_S86)->history_0 = *history_1;
    (&_S86)->keep_0 = keep_1;
    (&_S86)->motion_0 = motion_1;
    (&_S86)->speedSquared_0 = speedSquared_1;
    (&_S86)->slipSquared_0 = slipSquared_1;
    (&_S86)->surface_1 = surface_2;
    (&_S86)->parallax_0 = parallax_1;
    (&_S86)->still_0 = still_1;
    (&_S86)->receded_0 = receded_1;
    return _S86;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_6)
{
    float _S89;
    if(_S88 == 0.0f)
    {
        _S89 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    }
    else
    {
        _S89 = _S88;
    }
    return float4(_S87, _S89, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S90, float _S91, KernelContext_0 thread* kernelContext_7)
{
    float4 _S92 = taakit_pointAt_0(_S90, _S91, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S92);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S92), dot(kernelContext_7->constants_0->motionY_0, _S92)) - _S90 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S93, texture2d<float, access::sample> _S94, float2 _S95, int2 _S96, uint _S97, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S97);
    float2 _S98 = taakit_cameraMotion_0(_S95, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S93, 4U))
    {
        return _S98;
    }
    int3 _S99 = int3(_S96 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S97), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S94).read(vec<uint,2>(((_S99)).xy), uint(((_S99)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S93, 8U))
    {
        return written_0;
    }
    uint _S100 = bits_0.x;
    bool sentinel_0;
    if((_S100 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S100))) / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S98, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S98 + scaled_0, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S101;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S101 = float2(1.0e+06f) ;
    }
    else
    {
        _S101 = motion_2;
    }
    return _S101;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_1 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S107, packed_float4 device* _S108, const taakit_Footprint_0 thread* _S109, float2 _S110, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S109->screen_0 + _S110;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S107, 2U))
    {
        taakit_Mapped_0 _S111 = taakit_mapThrough_0(_S108, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S111.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S109->size_0;
        (&source_0)->position_0 = _S111.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_4, sampler linearSampler_1, float2 at_2)
{
    return (as_type<uint4>((((color_4).sample((linearSampler_1), (at_2), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S112, texture2d<float, access::sample> _S113, texture2d<float, access::sample> _S114, sampler _S115, float2 _S116, KernelContext_0 thread* kernelContext_10)
{
    float2 _S117 = float2(0.5f) ;
    float2 inside_1 = clamp(_S116 - _S117, kernelContext_10->constants_0->firstHistory_0, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S117);
    float2 centre_3 = (inside_1 + float2(_S112->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_10->constants_0->firstHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S112->cubicLobe_0)  * blur_3;
    float2 _S118 = float2(_S112->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S118;
    float2 afterLobe_0 = lobe_0 + _S118;
    uint4 inner_0 = taakit_tap_0(_S113, _S115, centre_3);
    float _S119 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S113, _S115, float2(before_0.x, _S119));
    uint4 right_0 = taakit_tap_0(_S113, _S115, float2(after_0.x, _S119));
    float _S120 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S113, _S115, float2(_S120, before_0.y));
    uint4 below_0 = taakit_tap_0(_S113, _S115, float2(_S120, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_10->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S121 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S121;
    (&sampled_0)->moments_1 = ((_S114).sample((_S115), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S121 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S122, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S122, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S123;
    if(bits_3 > 2139095040U)
    {
        _S123 = 0U;
    }
    else
    {
        _S123 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S123)));
}

taakit_Recalled_0 taakit_recall_0(uint _S124, const taakit_Tuning_0 thread* _S125, texture2d<float, access::sample> _S126, texture2d<float, access::sample> _S127, texture2d<float, access::sample> _S128, texture2d<float, access::sample> _S129, packed_float4 device* _S130, sampler _S131, const taakit_Footprint_0 thread* _S132, const taakit_Depths_0 thread* _S133, int2 _S134, KernelContext_0 thread* kernelContext_12)
{
    float4 _S135 = float4(0.0f) ;
    float2 _S136 = float2(0.0f) ;
    thread taakit_Resampled_0 _S137 = taakit_Resampled_x24init_0(_S135, _S135, _S135, 0.0f, false);
    taakit_Recalled_0 _S138 = taakit_Recalled_x24init_0(&_S137, 0.0f, _S136, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S138;
    float2 _S139 = taakit_findMotion_0(_S124, _S126, _S132->screen_0, _S134, _S133->nearest_0, kernelContext_12);
    float2 _S140 = taakit_tame_0(_S139);
    (&recalled_0)->motion_0 = _S140;
    float2 speed_0 = _S140 / _S132->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S141 = taakit_locateInHistory_0(_S124, _S130, _S132, _S140, kernelContext_12);
    taakit_Resampled_0 _S142 = taakit_resample_0(_S125, _S128, _S129, _S131, _S141.position_0, kernelContext_12);
    (&recalled_0)->history_0 = _S142;
    float _S143;
    if((_S141.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S143 = _S141.density_0;
    }
    else
    {
        _S143 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S143;
    if(taakit_has_0(_S124, 16U))
    {
        int2 _S144 = taakit_clampToInput_0(_S132->centre_2, kernelContext_12);
        int3 _S145 = int3(_S144 + kernelContext_12->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S127).read(vec<uint,2>(((_S145)).xy), uint(((_S145)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S146;
    (&_S146)->evidence_1 = evidence_2;
    (&_S146)->spread_0 = spread_1;
    (&_S146)->tone_0 = tone_1;
    (&_S146)->flicker_0 = flicker_1;
    (&_S146)->age_0 = age_1;
    return _S146;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S147 = squares_0.x * 128.0f;
    float _S148 = 2.0f * squares_0.y;
    float _S149 = squares_0.z;
    float _S150;
    if(withFlicker_0)
    {
        _S150 = squares_0.w;
    }
    else
    {
        _S150 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S147, _S148, _S149, _S150, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S151 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S151, c_1 > (float3(0.8888888955116272f) ))) / (_S151 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S152 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S153;
    if(peak_0 > 0.8888888955116272f)
    {
        _S153 = true;
    }
    else
    {
        _S153 = (compressed_0.w) != 0.0f;
    }
    float4 color_5;
    if(_S153 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S154 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S155 = float3(_S154) ;
            c_3 = _S155 * taakit_expandAny_0(c_2 / _S155);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S156 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S157;
        if(alpha_0 < 0.001953125f)
        {
            _S157 = 0.0f;
        }
        else
        {
            _S157 = alpha_0;
        }
        color_5 = float4(_S156, _S157);
    }
    else
    {
        color_5 = _S152;
    }
    return color_5;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_)msl" R"msl(3 = min(c_5, float3(8.0f) );
    float3 _S158 = float3(1.0f) ;
    float3 _S159 = float3(9.0f) ;
    return low_3 / (_S158 + low_3) + select(float3(0.0f) , log((_S158 + c_5) / _S159) / _S159, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S160 = bits_4.xyz;
    float3 color_6 = (as_type<float3>((_S160)));
    float3 _S161;
    if(toneMapped_1)
    {
        _S161 = float3(white_2) ;
    }
    else
    {
        _S161 = float3(white_2)  + color_6;
    }
    float4 _S162 = float4(color_6 / _S161, 0.0f);
    bool _S163;
    if((taakit_largest_0(_S160)) > (as_type<uint>((8.0f * white_2))))
    {
        _S163 = true;
    }
    else
    {
        _S163 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S163)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S164 = bits_4.w;
        float alpha_1;
        if((_S164 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S164, 1.0f);
        }
        float _S165 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S161 = c_6;
        }
        else
        {
            float3 _S166 = float3(_S165) ;
            _S161 = _S166 * taakit_compressAny_0(c_6 / _S166);
        }
        compressed_1 = float4(_S161, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S162;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S167 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S167;
    history_2->bilinear_0 = _S167;
    float _S168 = old_0.w;
    float _S169 = max(2.0f * (moments_3->tone_0 - 0.75f * _S168), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S169, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S170 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S169 * (_S170 - 1.0f);
    float slope_1 = mix(_S170 * bend_0, 1.0f, _S168);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S171;
    if(tuning_6->corners_0)
    {
        _S171 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S171 = false;
    }
    return _S171;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S172;
    (&_S172)->centres_0 = centres_1;
    (&_S172)->meanBefore_0 = meanBefore_1;
    (&_S172)->meanAfter_0 = meanAfter_1;
    (&_S172)->interpolated_0 = interpolated_2;
    (&_S172)->boxed_0 = boxed_2;
    return _S172;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S173 = inner_1.x;
    float _S174 = inner_1.y;
    float _S175 = outer_0.x;
    float _S176 = outer_0.y;
    float3 _S177 = float3(_S175, _S173, _S176);
    return taakit_Weights_x24init_0(float4(_S173 * _S174, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S177, _S174 * _S175), float4(_S174 * _S176, float3(outer_0.w)  * _S177), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_13)
{
    bool _S178 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S179;
    if(_S178)
    {
        _S179 = *kernelContext_13->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S180 = taakit_weigh_0(tuning_8, offset_2);
        _S179 = _S180;
    }
    return _S179;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S181;
    (&_S181)->moving_0 = moving_1;
    (&_S181)->animated_0 = animated_1;
    (&_S181)->crease_2 = crease_3;
    return _S181;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S182, taakit_Moments_0 thread* _S183, const taakit_Situation_0 thread* _S184, float _S185, float _S186, KernelContext_0 thread* kernelContext_14)
{
    bool missed_0 = _S185 < (_S182->seenShare_0 * _S186);
    bool _S187;
    if(missed_0)
    {
        _S187 = true;
    }
    else
    {
        _S187 = (_S183->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S187)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S188;
    if(missed_0)
    {
        _S188 = _S183->age_0 + 1.0f;
    }
    else
    {
        _S188 = 0.0f;
    }
    _S183->age_0 = _S188;
    if(_S188 > (kernelContext_14->constants_0->hold_0 * (1.0f + _S182->driftHold_0 * _S184->moving_0)))
    {
        _S188 = _S185;
    }
    else
    {
        _S188 = max(_S185, _S186);
    }
    _S183->spread_0 = _S188;
    _S183->flicker_0 = min(max(_S183->flicker_0, _S182->creaseFlicker_0 * _S184->crease_2 * _S185), _S188);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_9, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_9->noiseFloor_0 + tuning_9->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_9->noiseOfSpread_0 + situation_0->moving_0 * (tuning_9->noiseOfMotion_0 + tuning_9->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_9->noiseOfMemory_0 * remembered_0 + tuning_9->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_9->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_9->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_10, float2 offset_3, float upscale_2)
{
    return exp2(tuning_10->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S189, const taakit_Recalled_0 thread* _S190, float _S191, float _S192, KernelContext_0 thread* kernelContext_15)
{
    return kernelContext_15->constants_0->motionCost_0 * ((_S189->blurError_0 + _S189->deepBlurError_0 * (&_S190->history_0)->blur_1) * (&_S190->history_0)->blur_1 / (1.0f + _S189->aliasingPatience_0 * _S191 * _S191 + _S189->upscalePatience_0 * _S192) + min(_S189->speedError_0 * _S190->speedSquared_0, _S189->mostSpeedError_0) + _S189->slipError_0 * _S190->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_7, float4 plain_0)
{
    float _S193 = color_7.w;
    float _S194 = plain_0.w;
    float share_0 = (1.0f - _S193) / max(1.0f - _S194, 9.99999997475242708e-07f);
    float3 _S195;
    if((_S194 + 0.0009765625f) < _S193)
    {
        _S195 = min(color_7.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S195 = color_7.xyz;
    }
    return _S195;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S196 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S196);
    float _S197 = moments_5->flicker_0;
    float _S198;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S198 = tuning_11->flickerRise_0;
    }
    else
    {
        _S198 = mix(tuning_11->flickerFall_0, 1.0f, _S196);
    }
    return mix(_S197, seen_0, _S198);
}

float4 taakit_roundToHalf_0(float4 value_0, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_0))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S199 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S200;
    if(withFlicker_1)
    {
        _S200 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S200 = moments_6->age_0 / 255.0f;
    }
    return float4(_S199, _S200);
}

float taakit_levelOf_0(float _S201, KernelContext_0 thread* kernelContext_16)
{
    return max(2047.0f + dot(kernelContext_16->constants_0->nearnessToLevel_0, float2(log2(_S201 + 1.00000000317107685e-30f), _S201 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_1)
{
    return (as_type<uint>((value_1 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S202, float _S203, float _S204, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S202.xyz), _S202.w)) > 0.000244140625f;
    bool _S205;
    if(_S203 == 0.0f)
    {
        _S205 = visible_0;
    }
    else
    {
        _S205 = false;
    }
    float nearness_1;
    if(_S205)
    {
        nearness_1 = max(_S204, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S203;
    }
    return (nearness_1 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S206, float _S207, float _S208, float _S209, KernelContext_0 thread* kernelContext_18)
{
    return float4(select(select(clamp(float3(_S206->motion_0, length(_S206->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S206->keep_0, 1.0f - _S208, _S209), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3(_S207) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S210, const taakit_Tuning_0 thread* _S211, texture2d<float, access::sample> _S212, texture2d<float, access::sample> _S213, texture2d<float, access::sample> _S214, texture2d<float, access::sample> _S215, packed_float4 device* _S216, sampler _S217, const taakit_Footprint_0 thread* _S218, const TileWindow_0 thread* _S219, int2 _S220, KernelContext_0 thread* kernelContext_19)
{
    bool toneMapped_3 = taakit_has_0(_S210, 32U);
    float upscale_3;
    if(taakit_has_0(_S210, 1U))
    {
        upscale_3 = kernelContext_19->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S221 = taakit_readDepths_0(_S211, _S219, kernelContext_19);
    thread taakit_Depths_0 _S222 = _S221;
    taakit_Recalled_0 _S223 = taakit_recall_0(_S210, _S211, _S212, _S213, _S214, _S215, _S216, _S217, _S218, &_S222, _S220, kernelContext_19);
    thread taakit_Resampled_0 history_3 = _S223.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S224 = kernelContext_19->constants_0->historyExposure_0;
    if(((_S223.keep_0) > 0.0f) & ((kernelContext_19->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S224, kernelContext_19->constants_0->white_0, toneMapped_3);
    }
    float2 _S225 = _S218->offset_0;
    taakit_Weights_0 _S226 = TileWindow_weights_0(_S219, _S211, _S218->offset_0, kernelContext_19);
    thread taakit_Weights_0 _S227 = _S226;
    taakit_Statistics_0 _S228 = taakit_readStatistics_0(_S211, _S219, &_S227, kernelContext_19);
    float tone_2 = taakit_toneOf_0(_S228.mean_1);
    if((_S223.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S228.mean_1, _S228.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S221.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S211->movingScale_0 * _S223.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S223.keep_0 * (_S211->spreadDecay_0 - _S211->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S229 = situation_2;
    float _S230 = taakit_holdSpread_0(_S211, &moments_7, &_S229, _S228.deviation_0, remembered_2, kernelContext_19);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S231 = moments_7;
    thread taakit_Situation_0 _S232 = situation_2;
    float _S233 = taakit_surpriseAt_0(_S211, &_S231, &_S232, step_2, remembered_2, _S230, upscale_3);
    float changed_0 = _S233 / (_S233 + _S211->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S228.mean_1;
    float unclipped_0 = saturate((kernelContext_19->constants_0->clipWidth_0 * (_S211->clipRadius_0 - _S211->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S211->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S234 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S211->aliasingOfBlinking_0 * _S230 * situation_2.moving_0);
    float _S235 = taakit_freshEvidence_0(_S211, _S225, upscale_3);
    thread taakit_Recalled_0 _S236 = _S223;
    float _S237 = taakit_motionError_0(_S211, &_S236, _S234, upscale_3, kernelContext_19);
    float error_0 = _S237 + _S211->changeError_0 * _S233 * _S233 + _S211->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S210, 18U))
    {
        error_1 = error_0 + (1.0f - _S223.keep_0) / _S235;
    }
    else
    {
        error_1 = error_0;
    }
    float _S238 = min((&moments_7)->evidence_1, kernelContext_19->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S238 * _S223.keep_0 / (1.0f + _S238 * error_1);
    float _S239 = evidence_3 + _S235;
    float weight_1 = evidence_3 / _S239;
    thread taakit_Weights_0 _S240 = _S226;
    taakit_Cross_0 _S241 = taakit_reconstruct_0(_S211, _S219, &_S240, _S228.mean_1, evidence_3, (&history_3)->blur_1, _S234, kernelContext_19);
    float4 _S242 = float4(weight_1) ;
    float4 low_4 = min(_S241.low_0, (&history_3)->bilinear_0);
    float4 _S243 = clamp(mix(_S241.sum_0, _S228.mean_1 + fl)msl" R"msl(oat4(unclipped_0)  * stray_0, _S242), low_4, max(_S241.high_0, (&history_3)->bilinear_0));
    thread float4 color_8 = _S243;
    if((_S243.w) > 0.5f)
    {
        color_8.xyz = max(taakit_withinCoverage_0(color_8, mix(_S228.mean_1, (&history_3)->bilinear_0, _S242)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S239;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S211->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S244 = moments_7;
    thread taakit_Situation_0 _S245 = situation_2;
    float _S246 = taakit_learnFlicker_0(_S211, &_S244, &_S245, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S246;
    float _S247 = _S211->ageOfMotion_0;
    float _S248 = (&moments_7)->age_0 + _S247 * _S223.speedSquared_0;
    (&moments_7)->age_0 = _S248;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(color_8.xyz * float3(kernelContext_19->constants_0->historyScale_0) , color_8.w), kernelContext_19->constants_0->ditherBits_0);
    float _S249 = kernelContext_19->constants_0->dither_0;
    thread taakit_Moments_0 _S250 = moments_7;
    float4 _S251 = taakit_packMoments_0(&_S250, false, _S249);
    (&resolved_0)->moments_0 = _S251;
    float _S252 = taakit_levelOf_0(nearness_2, kernelContext_19);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S252, _S248, _S223.parallax_0);
    float4 _S253 = taakit_expand_0(color_8, kernelContext_19->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S253;
    float _S254 = taakit_compositorDepth_0(_S253, taakit_nearnessOf_0(_S221.centre_0), nearness_2, kernelContext_19);
    (&resolved_0)->depth_1 = _S254;
    if(taakit_has_0(_S210, 64U))
    {
        thread taakit_Recalled_0 _S255 = _S223;
        float4 _S256 = taakit_debugColor_0(&_S255, weight_1, unclipped_0, changed_0, kernelContext_19);
        (&resolved_0)->output_1 = _S256;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_20)
{
    thread taakit_Tuning_0 _S257 = tuning_5();
    taakit_Resolved_0 _S258 = taakit_resolve_0(features_1, &_S257, kernelContext_20->velocity_0, kernelContext_20->reactive_0, kernelContext_20->historyColor_0, kernelContext_20->historyMoments_0, kernelContext_20->previousRateMap_0, kernelContext_20->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_20);
    return _S258;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S259;
    (&_S259)->screen_0 = screen_1;
    (&_S259)->size_0 = size_1;
    (&_S259)->centre_2 = centre_4;
    (&_S259)->offset_0 = offset_4;
    return _S259;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S260 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S261 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S260.x, _S261.x);
    thread taakit_Mapped_0 mapped_1;
    float _S262;
    if((beyond_1.x) < 0.0f)
    {
        _S262 = _S260.z;
    }
    else
    {
        _S262 = _S260.w;
    }
    float _S263;
    if((beyond_1.y) < 0.0f)
    {
        _S263 = _S261.z;
    }
    else
    {
        _S263 = _S261.w;
    }
    float2 _S264 = float2(_S262, _S263);
    (&mapped_1)->slope_0 = _S264;
    (&mapped_1)->position_1 = float2(_S260.y, _S261.y) + beyond_1 * _S264;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S265, packed_float4 device* _S266, int2 _S267, KernelContext_0 thread* kernelContext_21)
{
    float2 _S268 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S267) + _S268, float2(1.0f) , _S267 + kernelContext_21->constants_0->jitterWhole_0, kernelContext_21->constants_0->jitterRest_0);
    if(!taakit_has_0(_S265, 3U))
    {
        return footprint_1;
    }
    float2 _S269 = kernelContext_21->constants_0->jitter_0;
    float2 _S270 = (&footprint_1)->screen_0 * kernelContext_21->constants_0->inputPerOutput_0 + kernelContext_21->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S265, 2U))
    {
        taakit_Mapped_0 _S271 = taakit_mapThrough_1(_S266, kernelContext_21->constants_0->toScreenX_0, kernelContext_21->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S271.position_1;
        (&footprint_1)->size_0 = _S271.slope_0;
        position_4 = taakit_mapThrough_1(_S266, kernelContext_21->constants_0->toPhysicalX_0, kernelContext_21->constants_0->toPhysicalY_0, _S271.position_1 + _S269).position_1;
    }
    else
    {
        position_4 = _S270;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S268;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_22)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S272 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, corner_1 + local_0, kernelContext_22);
        return _S272;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_22->tileAxes_0)[local_0.x].x, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_22->tileAxes_0)[local_0.x].y, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_22->tileAxes_0)[local_0.x].z, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_22->tileAxes_0)[local_0.x].w, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
    int2 corner_2;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1, int2 corner_3)
{
    thread Tile_0 _S273;
    (&_S273)->first_0 = first_1;
    (&_S273)->extent_0 = extent_1;
    (&_S273)->corner_2 = corner_3;
    return _S273;
}

uint touchLaterReads_0(int2 corner_4, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_23)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_0 = int3(min(corner_4 + local_1, int2(kernelContext_23->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_23->historyColor_0).read(vec<uint,2>(((texel_0)).xy), uint(((texel_0)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_23->historyMoments_0).read(vec<uint,2>(((texel_0)).xy), uint(((texel_0)).z))).x)));
    }
    bool _S274;
    if(part_0 == int(3))
    {
        _S274 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S274 = false;
    }
    if(_S274)
    {
        int3 _S275 = int3(min(inputCorner_0 + local_1, kernelContext_23->constants_0->lastInput_0) + kernelContext_23->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_23->velocity_0).read(vec<uint,2>(((_S275)).xy), uint(((_S275)).z)).xy).x)));
    }
    return touched_0;
}

uint taakit_depthToNearnessBits_0(uint _S276, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S276))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S277;
    if(((_S276 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S277 = 0U;
    }
    else
    {
        _S277 = nearness_3;
    }
    return _S277;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_25)
{
    bool _S278;
    int _S279;
    bool _S280;
    int _S281;
    bool _S282;
    if(sharesAxes_0())
    {
        bool _S283 = thread_1 < int(16);
        if(_S283)
        {
            taakit_Footprint_0 _S284 = taakit_locate_0(features_1, kernelContext_25->rateMap_0, corner_5 + int2(thread_1) , kernelContext_25);
            (*kernelContext_25->tileAxes_0)[thread_1] = float4(_S284.screen_0.x, _S284.size_0.x, float(_S284.centre_2.x), _S284.offset_0.x);
            if(_S283)
            {
                (*kernelContext_25->tileAxes_0)[int(16) + thread_1] = float4(_S284.screen_0.y, _S284.size_0.y, float(_S284.centre_2.y), _S284.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S285 = int2(int(0)) ;
    taakit_Footprint_0 _S286 = locateInGroup_0(corner_5, _S285, kernelContext_25);
    int2 _S287 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S286.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S287, _S285);
    int2 _S288 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_25);
    (&tile_0)->corner_2 = _S288;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S289 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_25);
        (&tile_0)->extent_0 = min(_S289.centre_2 + _S287 - (&tile_0)->first_0, (&tile_0)->extent_0);
    }
    int _S290 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S291 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S292 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_25);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S285;
    places_0[int(1)] = _S285;
    places_0[int(2)] = _S285;
    uint4 _S293 = uint4(0U) ;
    thread array<uint4, int(3)> colors_0;
    colors_0[int(0)] = _S293;
    colors_0[int(1)] = _S293;
    colors_0[int(2)] = _S293;
    thread array<uint, int(3)> depths_1;
    depths_1[int(0)] = 0U;
    depths_1[int(1)] = 0U;
    depths_1[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S294 = thread_1 >= _S290;
                _S278 = _S294;
                if(_S294)
                {
                    break;
                }
                int row_0 = (thread_1 * _S291) >> 16U;
                int2 _S295 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_25);
                places_0[int(0)] = _S295 - (&tile_0)->corner_2;
                int3 _S296 = int3(_S295 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S296)).xy), uint(((_S296)).z))))));
                int3 _S297 = int3(_S295 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S297)).xy), uint(((_S297)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(128);
                _S279 = at_3;
                bool _S298 = at_3 >= _S290;
                _S280 = _S298;
                if(_S298)
                {
                    break;
                }
                int row_1 = (at_3 * _S291) >> 16U;
                int2 _S299 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_25);
                places_0[int(1)] = _S299 - (&tile_0)->corner_2;
                int3 _S300 = int3(_S299 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S300)).xy), uint(((_S300)).z))))));
                int3 _S301 = int3(_S299 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S301)).xy), uint(((_S301)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(256);
                _S281 = at_4;
                bool _S302 = at_4 >= _S290;
                _S282 = _S302;
                if(_S302)
                {
                    break;
                }
                int row_2 = (at_4 * _S291) >> 16U;
                int2 _S303 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_25);
                places_0[int(2)] = _S303 - (&tile_0)->corner_2;
                int3 _S304 = int3(_S303 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S304)).xy), uint(((_S304)).z))))));
                int3 _S305 = int3(_S303 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S305)).xy), uint(((_S305)).z)).x))));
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
                if(_S278)
                {
                    break;
                }
                float _S306 = (as_type<float>((depths_1[int(0)])));
                thread taakit_Texel_0 made_0;
                float4 _S307 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(0)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_0)->color_1 = _S307;
                uint _S308 = taakit_depthToNearnessBits_0((as_type<uint>((_S306))), kernelContext_25);
                (&made_0)->depthKey_0 = (_S308 & 4294966272U) | uint(places_0[int(0)].x + int(32) * places_0[int(0)].y);
                (&made_0)->energy_0 = taakit_energy_0(_S307, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S309 = made_0;
                (*kernelContext_25->tileColor_0)[thread_1] = made_0.color_1;
                (*kernelContext_25->tileDepthKey_0)[thread_1] = _S309.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[thread_1] = _S309.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S280)
                {
                    break;
                }
                float _S310 = (as_type<float>((depths_1[int(1)])));
                thread taakit_Texel_0 made_1;
                float4 _S311 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(1)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_1)->color_1 = _S311;
                uint _S312 = taakit_depthToNearnessBits_0((as_type<uint>((_S310))), kernelContext_25);
                (&made_1)->depthKey_0 = (_S312 & 4294966272U) | uint(places_0[int(1)].x + int(32) * places_0[int(1)].y);
                (&made_1)->energy_0 = taakit_energy_0(_S311, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S313 = made_1;
                (*kernelContext_25->tileColor_0)[_S279] = made_1.color_1;
                (*kernelContext_25->tileDepthKey_0)[_S279] = _S313.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[_S279] = _S313.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S282)
                {
                    break;
                }
                float _S314 = (as_type<float>((depths_1[int(2)])));
    )msl" R"msl(            thread taakit_Texel_0 made_2;
                float4 _S315 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(2)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_2)->color_1 = _S315;
                uint _S316 = taakit_depthToNearnessBits_0((as_type<uint>((_S314))), kernelContext_25);
                (&made_2)->depthKey_0 = (_S316 & 4294966272U) | uint(places_0[int(2)].x + int(32) * places_0[int(2)].y);
                (&made_2)->energy_0 = taakit_energy_0(_S315, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S317 = made_2;
                (*kernelContext_25->tileColor_0)[_S281] = made_2.color_1;
                (*kernelContext_25->tileDepthKey_0)[_S281] = _S317.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[_S281] = _S317.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S318 = sharesWeights_0(tuning_12);
    bool _S319;
    if(_S318)
    {
        _S319 = thread_1 == int(127);
    }
    else
    {
        _S319 = false;
    }
    if(_S319)
    {
        taakit_Weights_0 _S320 = taakit_weigh_0(tuning_12, kernelContext_25->constants_0->jitterRest_0);
        *kernelContext_25->tileWeights_0 = _S320;
    }
    if(_S292 == 2143363909U)
    {
        (*kernelContext_25->tileDepthKey_0)[int(324)] = _S292;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S321;
    (&_S321)->start_0 = start_1;
    (&_S321)->stride_0 = stride_1;
    return _S321;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_3, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_3->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_3->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    int _S322 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S322 + place_1.x, _S322);
}

bool inOutput_0(int2 texel_1, KernelContext_0 thread* kernelContext_26)
{
    bool _S323;
    if((texel_1.x) < (kernelContext_26->constants_0->outputSize_0.x))
    {
        _S323 = (texel_1.y) < (kernelContext_26->constants_0->outputSize_0.y);
    }
    else
    {
        _S323 = false;
    }
    return _S323;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    int2 _S324;
    thread KernelContext_0 kernelContext_27;
    (&kernelContext_27)->constants_0 = constants_1;
    (&kernelContext_27)->rateMap_0 = rateMap_1;
    (&kernelContext_27)->historyColor_0 = historyColor_1;
    (&kernelContext_27)->historyMoments_0 = historyMoments_1;
    (&kernelContext_27)->velocity_0 = velocity_1;
    (&kernelContext_27)->color_0 = color_9;
    (&kernelContext_27)->depth_0 = depth_2;
    (&kernelContext_27)->reactive_0 = reactive_2;
    (&kernelContext_27)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_27)->linearSampler_0 = linearSampler_2;
    (&kernelContext_27)->output_0 = output_2;
    (&kernelContext_27)->nextColor_0 = nextColor_1;
    (&kernelContext_27)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_27)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(324)> tileColor_1;
    (&kernelContext_27)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_27)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(324)> tileEnergy_1;
    (&kernelContext_27)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_27)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S325 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S326 = tuning_5();
    Tile_0 _S327 = loadTile_0(&_S326, corner_6, _S325, &kernelContext_27);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S328 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S329 = locateInGroup_0(corner_6, _S328, &kernelContext_27);
                thread Tile_0 _S330 = _S327;
                TileWindow_0 _S331 = Tile_windowAt_0(&_S330, _S329.centre_2);
                _S324 = _S327.corner_2;
                thread taakit_Footprint_0 _S332 = _S329;
                thread TileWindow_0 _S333 = _S331;
                taakit_Resolved_0 _S334 = resolveWindow_0(&_S332, &_S333, _S327.corner_2, &kernelContext_27);
                int2 texel_2 = corner_6 + _S328;
                bool _S335 = inOutput_0(texel_2, &kernelContext_27);
                if(!_S335)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_27)->output_0.write(_S334.output_1,uint2(texel_2 + (&kernelContext_27)->constants_0->outputOrigin_0));
                }
                uint2 _S336 = uint2(texel_2);
                (&kernelContext_27)->nextColor_0.write(_S334.color_3,_S336);
                (&kernelContext_27)->nextMoments_0.write(_S334.moments_0,_S336);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S337 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S338 = locateInGroup_0(corner_6, _S337, &kernelContext_27);
                thread Tile_0 _S339 = _S327;
                TileWindow_0 _S340 = Tile_windowAt_0(&_S339, _S338.centre_2);
                thread taakit_Footprint_0 _S341 = _S338;
                thread TileWindow_0 _S342 = _S340;
                taakit_Resolved_0 _S343 = resolveWindow_0(&_S341, &_S342, _S324, &kernelContext_27);
                int2 texel_3 = corner_6 + _S337;
                bool _S344 = inOutput_0(texel_3, &kernelContext_27);
                if(!_S344)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_27)->output_0.write(_S343.output_1,uint2(texel_3 + (&kernelContext_27)->constants_0->outputOrigin_0));
                }
                uint2 _S345 = uint2(texel_3);
                (&kernelContext_27)->nextColor_0.write(_S343.color_3,_S345);
                (&kernelContext_27)->nextMoments_0.write(_S343.moments_0,_S345);
                break;
            }
            break;
        }
        break;
    }
    return;
}

)msl";

inline constexpr const char* mslFastFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S1;
    (&_S1)->sum_0 = sum_1;
    (&_S1)->low_0 = low_1;
    (&_S1)->high_0 = high_1;
    return _S1;
}

taakit_Cross_0 taakit_readCross_0(const taakit_FetchedWindow_0 thread* window_0, float centreWeight_0, float4 sides_0)
{
    taakit_Texel_0 _S2 = taakit_FetchedWindow_texel_0(window_0, int(4));
    taakit_Texel_0 _S3 = taakit_FetchedWindow_texel_0(window_0, int(3));
    taakit_Texel_0 _S4 = taakit_FetchedWindow_texel_0(window_0, int(5));
    taakit_Texel_0 _S5 = taakit_FetchedWindow_texel_0(window_0, int(1));
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(7));
    uint4 _S7 = (as_type<uint4>((_S2.color_0)));
    uint4 _S8 = (as_type<uint4>((_S3.color_0)));
    uint4 _S9 = (as_type<uint4>((_S4.color_0)));
    uint4 _S10 = (as_type<uint4>((_S5.color_0)));
    uint4 _S11 = (as_type<uint4>((_S6.color_0)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S2.color_0 + float4(sides_0.x)  * _S3.color_0 + float4(sides_0.y)  * _S4.color_0 + float4(sides_0.z)  * _S5.color_0 + float4(sides_0.w)  * _S6.color_0, (as_type<float4>((min(min(min(_S7, min(_S8, _S9)), _S10), _S11)))), (as_type<float4>((max(max(max(_S7, max(_S8, _S9)), _S10), _S11)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const taakit_FetchedWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S12 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0);
        return _S12;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S13 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0);
    thread taakit_Cross_0 current_0 = _S13;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S14;
    if((index_2 % int(2)) == int(0))
    {
        _S14 = index_2 != int(4);
    }
    else
    {
        _S14 = false;
    }
    return _S14;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S15;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S15 = true;
        }
        else
        {
            _S15 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S16 = c_0.x;
    float _S17 = c_0.z;
    float _S18 = c_0.y;
    float _S19 = 0.5f * (_S16 + _S17);
    float y_0 = _S18 + _S19;
    float cg_0 = _S18 - _S19;
    float co_0 = _S16 - _S17;
    float _S20 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S20 * _S20;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S21;
    (&_S21)->mean_1 = mean_2;
    (&_S21)->deviation_0 = deviation_1;
    return _S21;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S22 = taakit_FetchedWindow_texel_1(window_2, int(4));
    bool _S23 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S24 = float4(centreWeight_1)  * _S22.color_0;
    float _S25 = centreWeight_1 * _S22.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S26 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S26)
                {
                    mean_3 = _S24;
                    meanEnergy_0 = _S25;
                    break;
                }
                float _S27 = weights_1->meanBefore_0.x;
                if(_S23)
                {
                    meanEnergy_0 = _S27;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S28 = taakit_FetchedWindow_texel_1(window_2, int(0));
                float meanEnergy_1 = _S25 + meanEnergy_0 * _S28.energy_0;
                mean_3 = _S24 + float4(meanEnergy_0)  * _S28.color_0;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S29 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S29)
                {
                    break;
                }
                float _S30 = weights_1->meanBefore_0.y;
                if(_S23)
                {
                    weight_0 = _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S31 = taakit_FetchedWindow_texel_1(window_2, int(1));
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S31.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S31.color_0;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S32 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S32)
                {
                    break;
                }
                float _S33 = weights_1->meanBefore_0.z;
                if(_S23)
                {
                    weight_0 = _S33;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S34 = taakit_FetchedWindow_texel_1(window_2, int(2));
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S34.color_0;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.w;
                if(_S23)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_2, int(3));
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S37.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S37.color_0;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S38 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S38)
                {
                    break;
                }
                float _S39 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S39;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S22.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S22.color_0;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S40)
                {
                    break;
                }
                float _S41 = weights_1->meanAfter_0.x;
                if(_S23)
                {
                    weight_0 = _S41;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S42 = taakit_FetchedWindow_texel_1(window_2, int(5));
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S42.color_0;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.y;
                if(_S23)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_2, int(6));
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S45.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S45.color_0;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S46 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S46)
                {
                    break;
                }
                float _S47 = weights_1->meanAfter_0.z;
                if(_S23)
                {
                    weight_0 = _S47;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S48 = taakit_FetchedWindow_texel_1(window_2, int(7));
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S48.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S48.color_0;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S49)
                {
                    break;
                }
                float _S50 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S50;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S51 = taakit_FetchedWindow_texel_1(window_2, int(8));
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S51.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S51.color_0;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S52;
    (&_S52)->centre_0 = centre_1;
    (&_S52)->nearest_0 = nearest_1;
    (&_S52)->farthest_0 = farthest_1;
    (&_S52)->crease_0 = crease_1;
    return _S52;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_3)
{
    taakit_Texel_0 _S53 = taakit_FetchedWindow_texel_1(window_3, int(4));
    thread taakit_Depths_0 depths_0;
    float _S54;
    if(tuning_3->corners_0)
    {
        _S54 = -8.0f;
    }
    else
    {
        _S54 = -4.0f;
    }
    float _S55 = (as_type<float>((_S53.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S53.depthKey_0, _S53.depthKey_0, _S53.depthKey_0, _S54 * _S55);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S56 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S56)
                {
                    break;
                }
                taakit_Texel_0 _S57 = taakit_FetchedWindow_texel_1(window_3, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S57.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S57.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S57.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_3, int(1));
                (&depths_0)->neare)msl" R"msl(st_0 = max((&depths_0)->nearest_0, _S59.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S59.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S59.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S60 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S60)
                {
                    break;
                }
                taakit_Texel_0 _S61 = taakit_FetchedWindow_texel_1(window_3, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S61.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S61.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S61.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_3, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S63.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S63.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S63.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S64 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S64)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S53.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S53.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S55;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = taakit_FetchedWindow_texel_1(window_3, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S66.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S66.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S66.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S67 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S67)
                {
                    break;
                }
                taakit_Texel_0 _S68 = taakit_FetchedWindow_texel_1(window_3, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S68.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S68.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S68.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = taakit_FetchedWindow_texel_1(window_3, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S70.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S70.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S70.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S71 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S71)
                {
                    break;
                }
                taakit_Texel_0 _S72 = taakit_FetchedWindow_texel_1(window_3, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S72.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S72.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S72.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S53.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S53.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S73;
    if(quality_0)
    {
        _S73 = 0.4830000102519989f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.57700002193450928f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.44499999284744263f;
    }
    else
    {
        _S73 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.63400000333786011f;
    }
    else
    {
        _S73 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.6099998950958252f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S73;
    if(quality_0)
    {
        _S73 = 8.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.13500000536441803f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29100000858306885f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.26999998092651367f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.62199997901916504f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 12.0f;
    }
    else
    {
        _S73 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.23999999463558197f;
    }
    else
    {
        _S73 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29499998688697815f;
    }
    else
    {
        _S73 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.41899999976158142f;
    }
    else
    {
        _S73 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14100000262260437f;
    }
    else
    {
        _S73 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.48000001907348633f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 42.70000076293945312f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.21299999952316284f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 23.29999923706054688f;
    }
    else
    {
        _S73 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05719999969005585f;
    }
    else
    {
        _S73 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0544000007212162f;
    }
    else
    {
        _S73 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.06849999725818634f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.5f;
    }
    else
    {
        _S73 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 116.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.9440000057220459f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.81499999761581421f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.44000005722045898f;
    }
    else
    {
        _S73 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1550000011920929f;
    }
    else
    {
        _S73 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.00951000023633242f;
    }
    else
    {
        _S73 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.04050000011920929f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.22499999403953552f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.11999999731779099f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S73;
    if(quality_0)
    {
        _S73 = 3.34999990463256836f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.34000000357627869f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.65100002288818359f;
    }
    else
    {
        _S73 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14599999785423279f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.8399999737739563f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.20000000298023224f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05999999865889549f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.62900000810623169f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1120000034570694f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 36.5f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.09009999781847f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.30000001192092896f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.90000009536743164f;
    }
    else
    {
        _S73 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.08999991416931152f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S73;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(false);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S74;
    (&_S74)->cubic_0 = cubic_1;
    (&_S74)->bilinear_0 = bilinear_1;
    (&_S74)->moments_1 = moments_2;
    (&_S74)->blur_1 = blur_2;
    (&_S74)->sound_0 = sound_1;
    return _S74;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taak)msl" R"msl(it_Recalled_0 _S75;
    (&_S75)->history_0 = *history_1;
    (&_S75)->keep_0 = keep_1;
    (&_S75)->motion_0 = motion_1;
    (&_S75)->speedSquared_0 = speedSquared_1;
    (&_S75)->slipSquared_0 = slipSquared_1;
    (&_S75)->surface_1 = surface_2;
    (&_S75)->parallax_0 = parallax_1;
    (&_S75)->still_0 = still_1;
    (&_S75)->receded_0 = receded_1;
    return _S75;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S76, float _S77, KernelContext_0 thread* kernelContext_0)
{
    float _S78;
    if(_S77 == 0.0f)
    {
        _S78 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S76, 1.0f));
    }
    else
    {
        _S78 = _S77;
    }
    return float4(_S76, _S78, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S79, float _S80, KernelContext_0 thread* kernelContext_1)
{
    float4 _S81 = taakit_pointAt_0(_S79, _S80, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S81);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S81), dot(kernelContext_1->constants_0->motionY_0, _S81)) - _S79 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S82, texture2d<float, access::sample> _S83, float2 _S84, int2 _S85, uint _S86, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S86);
    float2 _S87 = taakit_cameraMotion_0(_S84, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S82, 4U))
    {
        return _S87;
    }
    int3 _S88 = int3(_S85 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S86), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S83).read(vec<uint,2>(((_S88)).xy), uint(((_S88)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S82, 8U))
    {
        return written_0;
    }
    uint _S89 = bits_0.x;
    bool sentinel_0;
    if((_S89 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S89))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S87, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S87 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S90;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S90 = float2(1.0e+06f) ;
    }
    else
    {
        _S90 = motion_2;
    }
    return _S90;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S91 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S92 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S91.x, _S92.x);
    thread taakit_Mapped_0 mapped_0;
    float _S93;
    if((beyond_0.x) < 0.0f)
    {
        _S93 = _S91.z;
    }
    else
    {
        _S93 = _S91.w;
    }
    float _S94;
    if((beyond_0.y) < 0.0f)
    {
        _S94 = _S92.z;
    }
    else
    {
        _S94 = _S92.w;
    }
    float2 _S95 = float2(_S93, _S94);
    (&mapped_0)->slope_0 = _S95;
    (&mapped_0)->position_1 = float2(_S91.y, _S92.y) + beyond_0 * _S95;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S96, packed_float4 device* _S97, const taakit_Footprint_0 thread* _S98, float2 _S99, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S98->screen_0 + _S99;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S96, 2U))
    {
        taakit_Mapped_0 _S100 = taakit_mapThrough_0(_S97, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S100.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S98->size_0;
        (&source_0)->position_0 = _S100.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_3, sampler linearSampler_1, float2 at_0)
{
    return (as_type<uint4>((((color_3).sample((linearSampler_1), (at_0), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, sampler _S104, float2 _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(0.5f) ;
    float2 inside_1 = clamp(_S105 - _S106, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S106);
    float2 centre_3 = (inside_1 + float2(_S101->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_4->constants_0->firstHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S101->cubicLobe_0)  * blur_3;
    float2 _S107 = float2(_S101->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S107;
    float2 afterLobe_0 = lobe_0 + _S107;
    uint4 inner_0 = taakit_tap_0(_S102, _S104, centre_3);
    float _S108 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S102, _S104, float2(before_0.x, _S108));
    uint4 right_0 = taakit_tap_0(_S102, _S104, float2(after_0.x, _S108));
    float _S109 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S102, _S104, float2(_S109, before_0.y));
    uint4 below_0 = taakit_tap_0(_S102, _S104, float2(_S109, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_4->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S110 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S110;
    (&sampled_0)->moments_1 = ((_S103).sample((_S104), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S110 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S111, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S112;
    if(bits_3 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

taakit_Recalled_0 taakit_recall_0(uint _S113, const taakit_Tuning_0 thread* _S114, texture2d<float, access::sample> _S115, texture2d<float, access::sample> _S116, texture2d<float, access::sample> _S117, texture2d<float, access::sample> _S118, packed_float4 device* _S119, sampler _S120, const taakit_Footprint_0 thread* _S121, const taakit_Depths_0 thread* _S122, int2 _S123, KernelContext_0 thread* kernelContext_6)
{
    float4 _S124 = float4(0.0f) ;
    float2 _S125 = float2(0.0f) ;
    thread taakit_Resampled_0 _S126 = taakit_Resampled_x24init_0(_S124, _S124, _S124, 0.0f, false);
    taakit_Recalled_0 _S127 = taakit_Recalled_x24init_0(&_S126, 0.0f, _S125, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S127;
    float2 _S128 = taakit_findMotion_0(_S113, _S115, _S121->screen_0, _S123, _S122->nearest_0, kernelContext_6);
    float2 _S129 = taakit_tame_0(_S128);
    (&recalled_0)->motion_0 = _S129;
    float2 speed_0 = _S129 / _S121->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S130 = taakit_locateInHistory_0(_S113, _S119, _S121, _S129, kernelContext_6);
    taakit_Resampled_0 _S131 = taakit_resample_0(_S114, _S117, _S118, _S120, _S130.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S131;
    float _S132;
    if((_S130.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S132 = _S130.density_0;
    }
    else
    {
        _S132 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S132;
    if(taakit_has_0(_S113, 16U))
    {
        int2 _S133 = taakit_clampToInput_0(_S121->centre_2, kernelContext_6);
        int3 _S134 = int3(_S133 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S116).read(vec<uint,2>(((_S134)).xy), uint(((_S134)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S135;
    (&_S135)->evidence_1 = evidence_2;
    (&_S135)->spread_0 = spread_1;
    (&_S135)->tone_0 = tone_1;
    (&_S135)->flicker_0 = flicker_1;
    (&_S135)->age_0 = age_1;
    return _S135;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S136 = squares_0.x * 128.0f;
    float _S137 = 2.0f * squares_0.y;
    float _S138 = squares_0.z;
    float _S139;
    if(withFlicker_0)
    {
        _S139 = squares_0.w;
    }
    else
    {
        _S139 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S136, _S137, _S138, _S139, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S140 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S140, c_1 > (float3(0.8888888955116272f) ))) / (_S140 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S141 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S142;
    if(peak_0 > 0.8888888955116272f)
    {
        _S142 = true;
    }
    else
    {
        _S142 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S142 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S143 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S144 = float3(_S143) ;
            c_3 = _S144 * taakit_expandAny_0(c_2 / _S144);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S145 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S146;
        if(alpha_0 < 0.001953125f)
        {
            _S146 = 0.0f;
        }
        else
        {
            _S146 = alpha_0;
        }
        color_4 = float4(_S145, _S146);
    }
    else
    {
        color_4 = _S141;
    }
    return color_4;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S147 = float3(1.0f) ;
    float3 _S148 = float3(9.0f) ;
    return low_3 / (_S147 + low_3) + select(float3(0.0f) , log((_S147 + c_5) / _S148) / _S148, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S149 = bits_4.xyz;
    float3 color_5 = (as_type<float3>((_S149)));
    float3 _S150;
    if(toneMapped_1)
    {
        _S150 = float3(white_2) ;
    }
    else
    {
        _S150 = float3(white_2)  + color_5;
    }
    float4 _S151 = float4(color_5 / _S150, 0.0f);
    bool _S152;
    if((taakit_largest_0(_S149)) > (as_type<uint>((8.0f * white_2))))
    {
        _S152 = true;
    }
    else
    {
        _S152 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S152)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S153 = bits_4.w;
        float alpha_1;
        if((_S153 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S153, 1.0f);
        }
        float _S154 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S150 = c_6;
        }
        else
        {
            float3 _S155 = float3(_S154) ;
            _S150 = _S155 * taakit_compressAny_0(c_6 / _S155);
        }
        compressed_1 = float4(_S150, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S151;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S156 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S156;
    history_2->bilinear_0 = _S156;
    float _S157 = old_0.w;
    float _S158 = max(2.0f * (moments_3->tone_0 - 0.75f * _S157), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S158, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S159 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S158 * (_S159 - 1.0f);
    float slope_1 = mix(_S159 * bend_0, 1.0f, _S157);
    moments_3->spread_0 = moments_3->spr)msl" R"msl(ead_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S160;
    (&_S160)->centres_0 = centres_1;
    (&_S160)->meanBefore_0 = meanBefore_1;
    (&_S160)->meanAfter_0 = meanAfter_1;
    (&_S160)->interpolated_0 = interpolated_2;
    (&_S160)->boxed_0 = boxed_2;
    return _S160;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S161 = inner_1.x;
    float _S162 = inner_1.y;
    float _S163 = outer_0.x;
    float _S164 = outer_0.y;
    float3 _S165 = float3(_S163, _S161, _S164);
    return taakit_Weights_x24init_0(float4(_S161 * _S162, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S165, _S162 * _S163), float4(_S162 * _S164, float3(outer_0.w)  * _S165), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S166 = taakit_weigh_0(tuning_7, offset_2);
    return _S166;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S167;
    (&_S167)->moving_0 = moving_1;
    (&_S167)->animated_0 = animated_1;
    (&_S167)->crease_2 = crease_3;
    return _S167;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S168, taakit_Moments_0 thread* _S169, const taakit_Situation_0 thread* _S170, float _S171, float _S172, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S171 < (_S168->seenShare_0 * _S172);
    bool _S173;
    if(missed_0)
    {
        _S173 = true;
    }
    else
    {
        _S173 = (_S169->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S173)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S174;
    if(missed_0)
    {
        _S174 = _S169->age_0 + 1.0f;
    }
    else
    {
        _S174 = 0.0f;
    }
    _S169->age_0 = _S174;
    if(_S174 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S168->driftHold_0 * _S170->moving_0)))
    {
        _S174 = _S171;
    }
    else
    {
        _S174 = max(_S171, _S172);
    }
    _S169->spread_0 = _S174;
    _S169->flicker_0 = min(max(_S169->flicker_0, _S168->creaseFlicker_0 * _S170->crease_2 * _S171), _S174);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_8->noiseFloor_0 + tuning_8->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_8->noiseOfSpread_0 + situation_0->moving_0 * (tuning_8->noiseOfMotion_0 + tuning_8->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_8->noiseOfMemory_0 * remembered_0 + tuning_8->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_8->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_8->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_9, float2 offset_3, float upscale_2)
{
    return exp2(tuning_9->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S175, const taakit_Recalled_0 thread* _S176, float _S177, float _S178, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S175->blurError_0 + _S175->deepBlurError_0 * (&_S176->history_0)->blur_1) * (&_S176->history_0)->blur_1 / (1.0f + _S175->aliasingPatience_0 * _S177 * _S177 + _S175->upscalePatience_0 * _S178) + min(_S175->speedError_0 * _S176->speedSquared_0, _S175->mostSpeedError_0) + _S175->slipError_0 * _S176->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S179 = color_6.w;
    float _S180 = plain_0.w;
    float share_0 = (1.0f - _S179) / max(1.0f - _S180, 9.99999997475242708e-07f);
    float3 _S181;
    if((_S180 + 0.0009765625f) < _S179)
    {
        _S181 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S181 = color_6.xyz;
    }
    return _S181;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S182 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S182);
    float _S183 = moments_5->flicker_0;
    float _S184;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S184 = tuning_10->flickerRise_0;
    }
    else
    {
        _S184 = mix(tuning_10->flickerFall_0, 1.0f, _S182);
    }
    return mix(_S183, seen_0, _S184);
}

float4 taakit_roundToHalf_0(float4 value_0, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_0))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S185 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S186;
    if(withFlicker_1)
    {
        _S186 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S186 = moments_6->age_0 / 255.0f;
    }
    return float4(_S185, _S186);
}

float taakit_levelOf_0(float _S187, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S187 + 1.00000000317107685e-30f), _S187 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_1)
{
    return (as_type<uint>((value_1 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S188, float _S189, float _S190, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_2(_S188.xyz), _S188.w)) > 0.000244140625f;
    bool _S191;
    if(_S189 == 0.0f)
    {
        _S191 = visible_0;
    }
    else
    {
        _S191 = false;
    }
    float nearness_1;
    if(_S191)
    {
        nearness_1 = max(_S190, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S189;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S192, float _S193, float _S194, float _S195, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S192->motion_0, length(_S192->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S192->keep_0, 1.0f - _S194, _S195), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S193) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S196, const taakit_Tuning_0 thread* _S197, texture2d<float, access::sample> _S198, texture2d<float, access::sample> _S199, texture2d<float, access::sample> _S200, texture2d<float, access::sample> _S201, packed_float4 device* _S202, sampler _S203, const taakit_Footprint_0 thread* _S204, const taakit_FetchedWindow_0 thread* _S205, int2 _S206, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S196, 32U);
    float upscale_3;
    if(taakit_has_0(_S196, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S207 = taakit_readDepths_0(_S197, _S205);
    thread taakit_Depths_0 _S208 = _S207;
    taakit_Recalled_0 _S209 = taakit_recall_0(_S196, _S197, _S198, _S199, _S200, _S201, _S202, _S203, _S204, &_S208, _S206, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S209.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S210 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S209.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S210, kernelContext_12->constants_0->white_0, toneMapped_3);
    }
    float2 _S211 = _S204->offset_0;
    taakit_Weights_0 _S212 = taakit_FetchedWindow_weights_0(_S205, _S197, _S204->offset_0);
    thread taakit_Weights_0 _S213 = _S212;
    taakit_Statistics_0 _S214 = taakit_readStatistics_0(_S197, _S205, &_S213);
    float tone_2 = taakit_toneOf_0(_S214.mean_1);
    if((_S209.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S214.mean_1, _S214.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S207.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S197->movingScale_0 * _S209.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S209.keep_0 * (_S197->spreadDecay_0 - _S197->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S215 = situation_2;
    float _S216 = taakit_holdSpread_0(_S197, &moments_7, &_S215, _S214.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S217 = moments_7;
    thread taakit_Situation_0 _S218 = situation_2;
    float _S219 = taakit_surpriseAt_0(_S197, &_S217, &_S218, step_2, remembered_2, _S216, upscale_3);
    float changed_0 = _S219 / (_S219 + _S197->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S214.mean_1;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S197->clipRadius_0 - _S197->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S197->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S220 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S197->aliasingOfBlinking_0 * _S216 * situation_2.moving_0);
    float _S221 = taakit_freshEvidence_0(_S197, _S211, upscale_3);
    thread taakit_Recalled_0 _S222 = _S209;
    float _S223 = taakit_motionError_0(_S197, &_S222, _S220, upscale_3, kernelContext_12);
    float error_0 = _S223 + _S197->changeError_0 * _S219 * _S219 + _S197->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S196, 18U))
    {
        error_1 = error_0 + (1.0f - _S209.keep_0) / _S221;
    }
    else
    {
        error_1 = error_0;
    }
    float _S224 = min((&moments_7)->evidence_1, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S224 * _S209.keep_0 / (1.0f + _S224 * error_1);
    float _S225 = evidence_3 + _S221;
    float weight_1 = evidence_3 / _S225;
    thread taakit_Weights_0 _S226 = _S212;
    taakit_Cross_0 _S227 = taakit_reconstruct_0(_S197, _S205, &_S226, _S214.mean_1, evidence_3, (&history_3)->blur_1, _S220);
    float4 _S228 = float4(weight_1) ;
    float4 low_4 = min(_S227.low_0, (&history_3)->bilinear_0);
    float4 _S229 = clamp(mix(_S227.sum_0, _S214.mean_1 + float4(unclipped_0)  * stray_0, _S228), low_4, max(_S227.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S229;
    if((_S229.w) > 0.5f)
    {
        color_7.xyz = max(taakit_withinCoverage_0(color_7, mix(_S214.mean_1, (&history_3)->bilinear_0, _S228)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S225;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S197->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S230 = moments_7;
    thread taakit_Situation_0 _S231 = situation_2;
    float _S232 = taakit_learnFlicker_0(_S197, &_S230, &_S231, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S232;
    float _S233 = _S197->ageOfMotion_0;
    float _S234 = (&moments_7)->age_0 + _S233 * _S209.speedSquared_0;
    (&moments_7)->age_0 = _S234;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(float4(color_7.xyz * float3(kernelContext_12->constants_0->historyScale_0) , color_7.w), kernelContext_12->constants_0->ditherBits_0);
    float _S235 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S236 = moments_7;
    float4 _S237 = taakit_packMoments_0(&_S236, false, _S235);
    (&resolved_0)->moments_0 = _S237;
    float _S238 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S238, _S234, _S209.parallax_0);
    float4 _S239 = taakit_expand_0(color_7, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S239;
    float _S240 = taakit_compositorDepth_0(_S239, taakit_nearnessOf_0(_S207.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S240;
    if(taakit_has_0(_S196, 64U))
    {
        thread taakit_Recalled_0 _S241 = _S209;
        float4 _S242 = taakit_debugColor_0(&_S241, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S242;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread taakit_Tuning_0 _S243 = tuning_5();
    taakit_Resolved_0 _S244 = taakit_resolve_0(features_1, &_S243, kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_13);
    return _S244;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S245;
    (&_S245)->screen_0 = screen_1;
    (&_S245)->size_0 = size_1;
    (&_S245)->centre_2 = centre_4;
    (&_S245)->offset_0 = offset_4;
    return _S245;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S246 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S247 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S246.x, _S247.x);
    thread taakit_Mapped_0 mapped_1;
    float _S248;
    if((beyond_1.x) < 0.0f)
    {
        _S248 = _S)msl" R"msl(246.z;
    }
    else
    {
        _S248 = _S246.w;
    }
    float _S249;
    if((beyond_1.y) < 0.0f)
    {
        _S249 = _S247.z;
    }
    else
    {
        _S249 = _S247.w;
    }
    float2 _S250 = float2(_S248, _S249);
    (&mapped_1)->slope_0 = _S250;
    (&mapped_1)->position_1 = float2(_S246.y, _S247.y) + beyond_1 * _S250;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S251;
    (&_S251)->texels_0 = *texels_1;
    return _S251;
}

taakit_Footprint_0 taakit_locate_0(uint _S252, packed_float4 device* _S253, int2 _S254, KernelContext_0 thread* kernelContext_14)
{
    float2 _S255 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S254) + _S255, float2(1.0f) , _S254 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S252, 3U))
    {
        return footprint_1;
    }
    float2 _S256 = kernelContext_14->constants_0->jitter_0;
    float2 _S257 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S252, 2U))
    {
        taakit_Mapped_0 _S258 = taakit_mapThrough_1(_S253, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S258.position_1;
        (&footprint_1)->size_0 = _S258.slope_0;
        position_4 = taakit_mapThrough_1(_S253, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S258.position_1 + _S256).position_1;
    }
    else
    {
        position_4 = _S257;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S255;
    return footprint_1;
}

uint taakit_depthToNearnessBits_0(uint _S259, KernelContext_0 thread* kernelContext_15)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S259))) * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S260;
    if(((_S259 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S260 = 0U;
    }
    else
    {
        _S260 = nearness_3;
    }
    return _S260;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S261, const taakit_Tuning_0 thread* _S262, texture2d<float, access::sample> _S263, texture2d<float, access::sample> _S264, sampler _S265, int2 _S266, int2 thread* _S267, KernelContext_0 thread* kernelContext_16)
{
    uint3 row_0;
    uint _S268;
    int2 _S269 = _S266 - int2(int(1)) ;
    int2 _S270 = taakit_clampToInput_0(_S269, kernelContext_16);
    *_S267 = _S270;
    int2 _S271 = taakit_clampToInput_0(_S266, kernelContext_16);
    float2 _S272 = float2(_S271 + kernelContext_16->constants_0->depthOrigin_0);
    float2 low_5 = _S272 * kernelContext_16->constants_0->depthTexel_0;
    float2 high_2 = (_S272 + float2(1.0f) ) * kernelContext_16->constants_0->depthTexel_0;
    float4 _S273 = ((_S264).gather((_S265), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_0 = (as_type<uint4>((_S273)));
    float4 _S274 = ((_S264).gather((_S265), (float2(high_2.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_0 = (as_type<uint4>((_S274)));
    float4 _S275 = ((_S264).gather((_S265), (float2(low_5.x, high_2.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S275)));
    float4 _S276 = ((_S264).gather((_S265), (high_2), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S276)));
    uint3 _S277 = uint3(a_0.w, a_0.z, b_0.z);
    uint _S278 = a_0.x;
    uint _S279 = a_0.y;
    uint _S280 = d_0.z;
    uint3 _S281 = uint3(_S278, _S279, _S280);
    uint3 _S282 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S283 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S284;
    _S284[int(0)] = _S283;
    _S284[int(1)] = _S283;
    _S284[int(2)] = _S283;
    _S284[int(3)] = _S283;
    _S284[int(4)] = _S283;
    _S284[int(5)] = _S283;
    _S284[int(6)] = _S283;
    _S284[int(7)] = _S283;
    _S284[int(8)] = _S283;
    taakit_FetchedWindow_0 _S285 = taakit_FetchedWindow_x24init_0(&_S284);
    thread taakit_FetchedWindow_0 window_5 = _S285;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S286 = taakit_isNeighbour_0(_S262, int(0));
                if(!_S286)
                {
                    break;
                }
                if((_S270.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S287 = _S270 - *_S267;
                int3 _S288 = int3(_S270 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S289 = ((_S263).read(vec<uint,2>(((_S288)).xy), uint(((_S288)).z)));
                if((_S270.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(0)];
                }
                float _S290 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_0;
                float4 _S291 = taakit_compressBits_0((as_type<uint4>((_S289))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_0)->color_0 = _S291;
                uint _S292 = taakit_depthToNearnessBits_0((as_type<uint>((_S290))), kernelContext_16);
                (&made_0)->depthKey_0 = (_S292 & 4294966272U) | uint(_S287.x + int(32) * _S287.y);
                (&made_0)->energy_0 = taakit_energy_0(_S291, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(0)] = made_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S293 = taakit_isNeighbour_0(_S262, int(1));
                if(!_S293)
                {
                    break;
                }
                int2 _S294 = taakit_clampToInput_0(_S269 + int2(int(1), int(0)), kernelContext_16);
                if((_S294.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S295 = _S294 - *_S267;
                int3 _S296 = int3(_S294 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S297 = ((_S263).read(vec<uint,2>(((_S296)).xy), uint(((_S296)).z)));
                if((_S294.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(1)];
                }
                float _S298 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_1;
                float4 _S299 = taakit_compressBits_0((as_type<uint4>((_S297))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_1)->color_0 = _S299;
                uint _S300 = taakit_depthToNearnessBits_0((as_type<uint>((_S298))), kernelContext_16);
                (&made_1)->depthKey_0 = (_S300 & 4294966272U) | uint(_S295.x + int(32) * _S295.y);
                (&made_1)->energy_0 = taakit_energy_0(_S299, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(1)] = made_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S301 = taakit_isNeighbour_0(_S262, int(2));
                if(!_S301)
                {
                    break;
                }
                int2 _S302 = taakit_clampToInput_0(_S269 + int2(int(2), int(0)), kernelContext_16);
                if((_S302.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S303 = _S302 - *_S267;
                int3 _S304 = int3(_S302 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S305 = ((_S263).read(vec<uint,2>(((_S304)).xy), uint(((_S304)).z)));
                if((_S302.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(2)];
                }
                float _S306 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_2;
                float4 _S307 = taakit_compressBits_0((as_type<uint4>((_S305))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_2)->color_0 = _S307;
                uint _S308 = taakit_depthToNearnessBits_0((as_type<uint>((_S306))), kernelContext_16);
                (&made_2)->depthKey_0 = (_S308 & 4294966272U) | uint(_S303.x + int(32) * _S303.y);
                (&made_2)->energy_0 = taakit_energy_0(_S307, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(2)] = made_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S309 = taakit_isNeighbour_0(_S262, int(3));
                if(!_S309)
                {
                    break;
                }
                int2 _S310 = taakit_clampToInput_0(_S269 + int2(int(0), int(1)), kernelContext_16);
                int2 _S311 = _S310 - *_S267;
                int3 _S312 = int3(_S310 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S313 = ((_S263).read(vec<uint,2>(((_S312)).xy), uint(((_S312)).z)));
                if((_S310.x) == (_S271.x))
                {
                    _S268 = _S279;
                }
                else
                {
                    _S268 = _S278;
                }
                float _S314 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_3;
                float4 _S315 = taakit_compressBits_0((as_type<uint4>((_S313))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_3)->color_0 = _S315;
                uint _S316 = taakit_depthToNearnessBits_0((as_type<uint>((_S314))), kernelContext_16);
                (&made_3)->depthKey_0 = (_S316 & 4294966272U) | uint(_S311.x + int(32) * _S311.y);
                (&made_3)->energy_0 = taakit_energy_0(_S315, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(3)] = made_3;
                break;
            }
            break;
        }
        int2 _S317 = taakit_clampToInput_0(_S269 + int2(int(1), int(1)), kernelContext_16);
        int2 _S318 = _S317 - *_S267;
        int2 _S319 = kernelContext_16->constants_0->colorOrigin_0;
        int3 _S320 = int3(_S317 + kernelContext_16->constants_0->colorOrigin_0, int(0));
        float _S321 = (as_type<float>((_S279)));
        thread taakit_Texel_0 made_4;
        float _S322 = kernelContext_16->constants_0->white_0;
        bool _S323 = taakit_has_0(_S261, 32U);
        float4 _S324 = taakit_compressBits_0((as_type<uint4>((((_S263).read(vec<uint,2>(((_S320)).xy), uint(((_S320)).z)))))), kernelContext_16->constants_0->white_0, _S323);
        (&made_4)->color_0 = _S324;
        uint _S325 = taakit_depthToNearnessBits_0((as_type<uint>((_S321))), kernelContext_16);
        (&made_4)->depthKey_0 = (_S325 & 4294966272U) | uint(_S318.x + int(32) * _S318.y);
        float _S326 = _S262->chromaWeight_0;
        (&made_4)->energy_0 = taakit_energy_0(_S324, _S262->chromaWeight_0);
        (&window_5)->texels_0[int(4)] = made_4;
        for(;;)
        {
            for(;;)
            {
                bool _S327 = taakit_isNeighbour_0(_S262, int(5));
                if(!_S327)
                {
                    break;
                }
                int2 _S328 = taakit_clampToInput_0(_S269 + int2(int(2), int(1)), kernelContext_16);
                int2 _S329 = _S328 - *_S267;
                int3 _S330 = int3(_S328 + _S319, int(0));
                float4 _S331 = ((_S263).read(vec<uint,2>(((_S330)).xy), uint(((_S330)).z)));
                if((_S328.x) == (_S271.x))
                {
                    _S268 = _S279;
                }
                else
                {
                    _S268 = _S280;
                }
                float _S332 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_5;
                float4 _S333 = taakit_compressBits_0((as_type<uint4>((_S331))), _S322, _S323);
                (&made_5)->color_0 = _S333;
                uint _S334 = taakit_depthToNearnessBits_0((as_type<uint>((_S332))), kernelContext_16);
                (&made_5)->depthKey_0 = (_S334 & 4294966272U) | uint(_S329.x + int(32) * _S329.y);
                (&made_5)->energy_0 = taakit_energy_0(_S333, _S326);
                (&window_5)->texels_0[int(5)] = made_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S335 = taakit_isNeighbour_0(_S262, int(6));
                if(!_S335)
                {
                    break;
                }
                int2 _S336 = taakit_clampToInput_0(_S269 + int2(int(0), int(2)), kernelContext_16);
                if((_S336.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S337 = _S336 - *_S267;
                int3 _S338 = int3(_S336 + _S319, int(0));
                float4 _S339 = ((_S263).read(vec<uint,2>(((_S338)).xy), uint(((_S338)).z)));
                if((_S336.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(0)];
                }
                float _S340 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_6;
                float4 _S341 = taakit_compressBits_0((as_type<uint4>((_S339))), _S322, _S323);
                (&made_6)->color_0 = _S341;
                uint _S342 = taakit_depthToNearnessBits_0((as_type<uint>((_S340))), kernelContext_16);
                (&made_6)->depthKey_0 = (_S342 & 4294966272U) | uint(_S337.x + int(32) * _S337.y);
                (&made_6)->energy_0 = taakit_energy_0(_S341, _S326);
                (&window_5)->texels_0[int(6)] = made_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S343 = taakit_isNeighbour_0(_S262, int(7));
                if(!_S343)
                {
                    break;
                }
                int2 _S344 = taakit_clampToInput_0(_S269 + int2(int(1), int(2)), kernelContext_16);
                if((_S344.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S345 = _S344 - *_S267;
                int3 _S346 = int3(_S344 + _S319, int(0));
                float4 _S347 = ((_S263).read(vec<uint,2>(((_S346)).xy), uint(((_S346)).z)));
                if((_S344.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(1)];
                }
                float _S348 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_7;
                float4 _S349 = taakit_compressBits_0((as_type<uint4>((_S347))), _S322, _S323);
                )msl" R"msl((&made_7)->color_0 = _S349;
                uint _S350 = taakit_depthToNearnessBits_0((as_type<uint>((_S348))), kernelContext_16);
                (&made_7)->depthKey_0 = (_S350 & 4294966272U) | uint(_S345.x + int(32) * _S345.y);
                (&made_7)->energy_0 = taakit_energy_0(_S349, _S326);
                (&window_5)->texels_0[int(7)] = made_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S262, int(8));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S269 + int2(int(2), int(2)), kernelContext_16);
                if((_S352.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S353 = _S352 - *_S267;
                int3 _S354 = int3(_S352 + _S319, int(0));
                float4 _S355 = ((_S263).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(2)];
                }
                float _S356 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_8;
                float4 _S357 = taakit_compressBits_0((as_type<uint4>((_S355))), _S322, _S323);
                (&made_8)->color_0 = _S357;
                uint _S358 = taakit_depthToNearnessBits_0((as_type<uint>((_S356))), kernelContext_16);
                (&made_8)->depthKey_0 = (_S358 & 4294966272U) | uint(_S353.x + int(32) * _S353.y);
                (&made_8)->energy_0 = taakit_energy_0(_S357, _S326);
                (&window_5)->texels_0[int(8)] = made_8;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_17)
{
    taakit_Footprint_0 _S359 = taakit_locate_0(features_1, kernelContext_17->rateMap_0, int2(position_5) - kernelContext_17->constants_0->outputOrigin_0, kernelContext_17);
    thread taakit_Tuning_0 _S360 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S361 = taakit_fetchWindow_0(features_1, &_S360, kernelContext_17->color_2, kernelContext_17->depth_1, kernelContext_17->nearestSampler_0, _S359.centre_2, &corner_1, kernelContext_17);
    thread taakit_Footprint_0 _S362 = _S359;
    thread taakit_FetchedWindow_0 _S363 = _S361;
    taakit_Resolved_0 _S364 = resolveWindow_0(&_S362, &_S363, corner_1, kernelContext_17);
    return _S364;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_8 [[color(1)]];
    float4 moments_8 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_9, float4 moments_9)
{
    thread Targets_0 _S365;
    (&_S365)->output_1 = output_2;
    (&_S365)->color_8 = color_9;
    (&_S365)->moments_8 = moments_9;
    return _S365;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_18;
    (&kernelContext_18)->constants_0 = constants_1;
    (&kernelContext_18)->rateMap_0 = rateMap_1;
    (&kernelContext_18)->color_2 = color_10;
    (&kernelContext_18)->depth_1 = depth_2;
    (&kernelContext_18)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_18)->velocity_0 = velocity_1;
    (&kernelContext_18)->reactive_0 = reactive_2;
    (&kernelContext_18)->historyColor_0 = historyColor_1;
    (&kernelContext_18)->historyMoments_0 = historyMoments_1;
    (&kernelContext_18)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_18)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S366 = resolveFragment_0(position_6.xy, &kernelContext_18);
    return Targets_x24init_0(_S366.output_0, _S366.color_1, _S366.moments_0);
}

)msl";

inline constexpr const char* mslFastFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S1;
    (&_S1)->sum_0 = sum_1;
    (&_S1)->low_0 = low_1;
    (&_S1)->high_0 = high_1;
    return _S1;
}

taakit_Cross_0 taakit_readCross_0(const taakit_FetchedWindow_0 thread* window_0, float centreWeight_0, float4 sides_0)
{
    taakit_Texel_0 _S2 = taakit_FetchedWindow_texel_0(window_0, int(4));
    taakit_Texel_0 _S3 = taakit_FetchedWindow_texel_0(window_0, int(3));
    taakit_Texel_0 _S4 = taakit_FetchedWindow_texel_0(window_0, int(5));
    taakit_Texel_0 _S5 = taakit_FetchedWindow_texel_0(window_0, int(1));
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(7));
    uint4 _S7 = (as_type<uint4>((_S2.color_0)));
    uint4 _S8 = (as_type<uint4>((_S3.color_0)));
    uint4 _S9 = (as_type<uint4>((_S4.color_0)));
    uint4 _S10 = (as_type<uint4>((_S5.color_0)));
    uint4 _S11 = (as_type<uint4>((_S6.color_0)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S2.color_0 + float4(sides_0.x)  * _S3.color_0 + float4(sides_0.y)  * _S4.color_0 + float4(sides_0.z)  * _S5.color_0 + float4(sides_0.w)  * _S6.color_0, (as_type<float4>((min(min(min(_S7, min(_S8, _S9)), _S10), _S11)))), (as_type<float4>((max(max(max(_S7, max(_S8, _S9)), _S10), _S11)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const taakit_FetchedWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S12 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0);
        return _S12;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S13 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0);
    thread taakit_Cross_0 current_0 = _S13;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S14;
    if((index_2 % int(2)) == int(0))
    {
        _S14 = index_2 != int(4);
    }
    else
    {
        _S14 = false;
    }
    return _S14;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S15;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S15 = true;
        }
        else
        {
            _S15 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S16 = c_0.x;
    float _S17 = c_0.z;
    float _S18 = c_0.y;
    float _S19 = 0.5f * (_S16 + _S17);
    float y_0 = _S18 + _S19;
    float cg_0 = _S18 - _S19;
    float co_0 = _S16 - _S17;
    float _S20 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S20 * _S20;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S21;
    (&_S21)->mean_1 = mean_2;
    (&_S21)->deviation_0 = deviation_1;
    return _S21;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S22 = taakit_FetchedWindow_texel_1(window_2, int(4));
    bool _S23 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S24 = float4(centreWeight_1)  * _S22.color_0;
    float _S25 = centreWeight_1 * _S22.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S26 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S26)
                {
                    mean_3 = _S24;
                    meanEnergy_0 = _S25;
                    break;
                }
                float _S27 = weights_1->meanBefore_0.x;
                if(_S23)
                {
                    meanEnergy_0 = _S27;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S28 = taakit_FetchedWindow_texel_1(window_2, int(0));
                float meanEnergy_1 = _S25 + meanEnergy_0 * _S28.energy_0;
                mean_3 = _S24 + float4(meanEnergy_0)  * _S28.color_0;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S29 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S29)
                {
                    break;
                }
                float _S30 = weights_1->meanBefore_0.y;
                if(_S23)
                {
                    weight_0 = _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S31 = taakit_FetchedWindow_texel_1(window_2, int(1));
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S31.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S31.color_0;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S32 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S32)
                {
                    break;
                }
                float _S33 = weights_1->meanBefore_0.z;
                if(_S23)
                {
                    weight_0 = _S33;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S34 = taakit_FetchedWindow_texel_1(window_2, int(2));
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S34.color_0;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.w;
                if(_S23)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_2, int(3));
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S37.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S37.color_0;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S38 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S38)
                {
                    break;
                }
                float _S39 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S39;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S22.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S22.color_0;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S40)
                {
                    break;
                }
                float _S41 = weights_1->meanAfter_0.x;
                if(_S23)
                {
                    weight_0 = _S41;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S42 = taakit_FetchedWindow_texel_1(window_2, int(5));
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S42.color_0;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.y;
                if(_S23)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_2, int(6));
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S45.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S45.color_0;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S46 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S46)
                {
                    break;
                }
                float _S47 = weights_1->meanAfter_0.z;
                if(_S23)
                {
                    weight_0 = _S47;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S48 = taakit_FetchedWindow_texel_1(window_2, int(7));
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S48.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S48.color_0;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S49)
                {
                    break;
                }
                float _S50 = weights_1->meanAfter_0.w;
                if(_S23)
                {
                    weight_0 = _S50;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S51 = taakit_FetchedWindow_texel_1(window_2, int(8));
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S51.energy_0;
                mean_3 = mean_3 + float4(weight_0)  * _S51.color_0;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S52;
    (&_S52)->centre_0 = centre_1;
    (&_S52)->nearest_0 = nearest_1;
    (&_S52)->farthest_0 = farthest_1;
    (&_S52)->crease_0 = crease_1;
    return _S52;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_3)
{
    taakit_Texel_0 _S53 = taakit_FetchedWindow_texel_1(window_3, int(4));
    thread taakit_Depths_0 depths_0;
    float _S54;
    if(tuning_3->corners_0)
    {
        _S54 = -8.0f;
    }
    else
    {
        _S54 = -4.0f;
    }
    float _S55 = (as_type<float>((_S53.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S53.depthKey_0, _S53.depthKey_0, _S53.depthKey_0, _S54 * _S55);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S56 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S56)
                {
                    break;
                }
                taakit_Texel_0 _S57 = taakit_FetchedWindow_texel_1(window_3, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S57.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S57.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S57.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_3, int(1));
                (&depths_0)->neare)msl" R"msl(st_0 = max((&depths_0)->nearest_0, _S59.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S59.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S59.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S60 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S60)
                {
                    break;
                }
                taakit_Texel_0 _S61 = taakit_FetchedWindow_texel_1(window_3, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S61.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S61.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S61.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_3, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S63.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S63.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S63.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S64 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S64)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S53.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S53.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S55;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = taakit_FetchedWindow_texel_1(window_3, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S66.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S66.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S66.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S67 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S67)
                {
                    break;
                }
                taakit_Texel_0 _S68 = taakit_FetchedWindow_texel_1(window_3, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S68.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S68.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S68.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = taakit_FetchedWindow_texel_1(window_3, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S70.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S70.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S70.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S71 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S71)
                {
                    break;
                }
                taakit_Texel_0 _S72 = taakit_FetchedWindow_texel_1(window_3, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S72.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S72.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S72.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S53.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S53.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S73;
    if(quality_0)
    {
        _S73 = 0.4830000102519989f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.57700002193450928f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.44499999284744263f;
    }
    else
    {
        _S73 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.63400000333786011f;
    }
    else
    {
        _S73 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.6099998950958252f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S73;
    if(quality_0)
    {
        _S73 = 8.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.13500000536441803f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29100000858306885f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.26999998092651367f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S73;
    if(quality_0)
    {
        _S73 = -0.62199997901916504f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 12.0f;
    }
    else
    {
        _S73 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.23999999463558197f;
    }
    else
    {
        _S73 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.29499998688697815f;
    }
    else
    {
        _S73 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.41899999976158142f;
    }
    else
    {
        _S73 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14100000262260437f;
    }
    else
    {
        _S73 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.48000001907348633f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S73;
    if(quality_0)
    {
        _S73 = 42.70000076293945312f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.21299999952316284f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 23.29999923706054688f;
    }
    else
    {
        _S73 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05719999969005585f;
    }
    else
    {
        _S73 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0544000007212162f;
    }
    else
    {
        _S73 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.06849999725818634f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.5f;
    }
    else
    {
        _S73 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S73;
    if(quality_0)
    {
        _S73 = 116.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.9440000057220459f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.81499999761581421f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.44000005722045898f;
    }
    else
    {
        _S73 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1550000011920929f;
    }
    else
    {
        _S73 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S73;
    if(quality_0)
    {
        _S73 = 1.0f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.00951000023633242f;
    }
    else
    {
        _S73 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.04050000011920929f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.22499999403953552f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.11999999731779099f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.0f;
    }
    else
    {
        _S73 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S73;
    if(quality_0)
    {
        _S73 = 3.34999990463256836f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.34000000357627869f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.65100002288818359f;
    }
    else
    {
        _S73 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.14599999785423279f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.8399999737739563f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.20000000298023224f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.05999999865889549f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.62900000810623169f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.1120000034570694f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S73;
    if(quality_0)
    {
        _S73 = 36.5f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.09009999781847f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S73;
    if(quality_0)
    {
        _S73 = 0.30000001192092896f;
    }
    else
    {
        _S73 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.90000009536743164f;
    }
    else
    {
        _S73 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S73;
    if(quality_0)
    {
        _S73 = 2.08999991416931152f;
    }
    else
    {
        _S73 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S73;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(false);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S74;
    (&_S74)->cubic_0 = cubic_1;
    (&_S74)->bilinear_0 = bilinear_1;
    (&_S74)->moments_1 = moments_2;
    (&_S74)->blur_1 = blur_2;
    (&_S74)->sound_0 = sound_1;
    return _S74;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taak)msl" R"msl(it_Recalled_0 _S75;
    (&_S75)->history_0 = *history_1;
    (&_S75)->keep_0 = keep_1;
    (&_S75)->motion_0 = motion_1;
    (&_S75)->speedSquared_0 = speedSquared_1;
    (&_S75)->slipSquared_0 = slipSquared_1;
    (&_S75)->surface_1 = surface_2;
    (&_S75)->parallax_0 = parallax_1;
    (&_S75)->still_0 = still_1;
    (&_S75)->receded_0 = receded_1;
    return _S75;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S76, float _S77, KernelContext_0 thread* kernelContext_0)
{
    float _S78;
    if(_S77 == 0.0f)
    {
        _S78 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S76, 1.0f));
    }
    else
    {
        _S78 = _S77;
    }
    return float4(_S76, _S78, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S79, float _S80, KernelContext_0 thread* kernelContext_1)
{
    float4 _S81 = taakit_pointAt_0(_S79, _S80, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S81);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S81), dot(kernelContext_1->constants_0->motionY_0, _S81)) - _S79 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S82, texture2d<float, access::sample> _S83, float2 _S84, int2 _S85, uint _S86, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S86);
    float2 _S87 = taakit_cameraMotion_0(_S84, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S82, 4U))
    {
        return _S87;
    }
    int3 _S88 = int3(_S85 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S86), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S83).read(vec<uint,2>(((_S88)).xy), uint(((_S88)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S82, 8U))
    {
        return written_0;
    }
    uint _S89 = bits_0.x;
    bool sentinel_0;
    if((_S89 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S89))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S87, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S87 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S90;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S90 = float2(1.0e+06f) ;
    }
    else
    {
        _S90 = motion_2;
    }
    return _S90;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S91 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S92 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S91.x, _S92.x);
    thread taakit_Mapped_0 mapped_0;
    float _S93;
    if((beyond_0.x) < 0.0f)
    {
        _S93 = _S91.z;
    }
    else
    {
        _S93 = _S91.w;
    }
    float _S94;
    if((beyond_0.y) < 0.0f)
    {
        _S94 = _S92.z;
    }
    else
    {
        _S94 = _S92.w;
    }
    float2 _S95 = float2(_S93, _S94);
    (&mapped_0)->slope_0 = _S95;
    (&mapped_0)->position_1 = float2(_S91.y, _S92.y) + beyond_0 * _S95;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S96, packed_float4 device* _S97, const taakit_Footprint_0 thread* _S98, float2 _S99, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S98->screen_0 + _S99;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S96, 2U))
    {
        taakit_Mapped_0 _S100 = taakit_mapThrough_0(_S97, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S100.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S98->size_0;
        (&source_0)->position_0 = _S100.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_3, sampler linearSampler_1, float2 at_0)
{
    return (as_type<uint4>((((color_3).sample((linearSampler_1), (at_0), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S101, texture2d<float, access::sample> _S102, texture2d<float, access::sample> _S103, sampler _S104, float2 _S105, KernelContext_0 thread* kernelContext_4)
{
    float2 _S106 = float2(0.5f) ;
    float2 inside_1 = clamp(_S105 - _S106, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S106);
    float2 centre_3 = (inside_1 + float2(_S101->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_4->constants_0->firstHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S101->cubicLobe_0)  * blur_3;
    float2 _S107 = float2(_S101->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S107;
    float2 afterLobe_0 = lobe_0 + _S107;
    uint4 inner_0 = taakit_tap_0(_S102, _S104, centre_3);
    float _S108 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S102, _S104, float2(before_0.x, _S108));
    uint4 right_0 = taakit_tap_0(_S102, _S104, float2(after_0.x, _S108));
    float _S109 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S102, _S104, float2(_S109, before_0.y));
    uint4 below_0 = taakit_tap_0(_S102, _S104, float2(_S109, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_4->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S110 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S110;
    (&sampled_0)->moments_1 = ((_S103).sample((_S104), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S110 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S111, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S112;
    if(bits_3 > 2139095040U)
    {
        _S112 = 0U;
    }
    else
    {
        _S112 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S112)));
}

taakit_Recalled_0 taakit_recall_0(uint _S113, const taakit_Tuning_0 thread* _S114, texture2d<float, access::sample> _S115, texture2d<float, access::sample> _S116, texture2d<float, access::sample> _S117, texture2d<float, access::sample> _S118, packed_float4 device* _S119, sampler _S120, const taakit_Footprint_0 thread* _S121, const taakit_Depths_0 thread* _S122, int2 _S123, KernelContext_0 thread* kernelContext_6)
{
    float4 _S124 = float4(0.0f) ;
    float2 _S125 = float2(0.0f) ;
    thread taakit_Resampled_0 _S126 = taakit_Resampled_x24init_0(_S124, _S124, _S124, 0.0f, false);
    taakit_Recalled_0 _S127 = taakit_Recalled_x24init_0(&_S126, 0.0f, _S125, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S127;
    float2 _S128 = taakit_findMotion_0(_S113, _S115, _S121->screen_0, _S123, _S122->nearest_0, kernelContext_6);
    float2 _S129 = taakit_tame_0(_S128);
    (&recalled_0)->motion_0 = _S129;
    float2 speed_0 = _S129 / _S121->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S130 = taakit_locateInHistory_0(_S113, _S119, _S121, _S129, kernelContext_6);
    taakit_Resampled_0 _S131 = taakit_resample_0(_S114, _S117, _S118, _S120, _S130.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S131;
    float _S132;
    if((_S130.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S132 = _S130.density_0;
    }
    else
    {
        _S132 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S132;
    if(taakit_has_0(_S113, 16U))
    {
        int2 _S133 = taakit_clampToInput_0(_S121->centre_2, kernelContext_6);
        int3 _S134 = int3(_S133 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S116).read(vec<uint,2>(((_S134)).xy), uint(((_S134)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S135;
    (&_S135)->evidence_1 = evidence_2;
    (&_S135)->spread_0 = spread_1;
    (&_S135)->tone_0 = tone_1;
    (&_S135)->flicker_0 = flicker_1;
    (&_S135)->age_0 = age_1;
    return _S135;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S136 = squares_0.x * 128.0f;
    float _S137 = 2.0f * squares_0.y;
    float _S138 = squares_0.z;
    float _S139;
    if(withFlicker_0)
    {
        _S139 = squares_0.w;
    }
    else
    {
        _S139 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S136, _S137, _S138, _S139, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S140 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S140, c_1 > (float3(0.8888888955116272f) ))) / (_S140 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S141 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S142;
    if(peak_0 > 0.8888888955116272f)
    {
        _S142 = true;
    }
    else
    {
        _S142 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S142 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S143 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S144 = float3(_S143) ;
            c_3 = _S144 * taakit_expandAny_0(c_2 / _S144);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S145 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S146;
        if(alpha_0 < 0.001953125f)
        {
            _S146 = 0.0f;
        }
        else
        {
            _S146 = alpha_0;
        }
        color_4 = float4(_S145, _S146);
    }
    else
    {
        color_4 = _S141;
    }
    return color_4;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S147 = float3(1.0f) ;
    float3 _S148 = float3(9.0f) ;
    return low_3 / (_S147 + low_3) + select(float3(0.0f) , log((_S147 + c_5) / _S148) / _S148, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S149 = bits_4.xyz;
    float3 color_5 = (as_type<float3>((_S149)));
    float3 _S150;
    if(toneMapped_1)
    {
        _S150 = float3(white_2) ;
    }
    else
    {
        _S150 = float3(white_2)  + color_5;
    }
    float4 _S151 = float4(color_5 / _S150, 0.0f);
    bool _S152;
    if((taakit_largest_0(_S149)) > (as_type<uint>((8.0f * white_2))))
    {
        _S152 = true;
    }
    else
    {
        _S152 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S152)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S153 = bits_4.w;
        float alpha_1;
        if((_S153 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S153, 1.0f);
        }
        float _S154 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S150 = c_6;
        }
        else
        {
            float3 _S155 = float3(_S154) ;
            _S150 = _S155 * taakit_compressAny_0(c_6 / _S155);
        }
        compressed_1 = float4(_S150, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S151;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S156 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S156;
    history_2->bilinear_0 = _S156;
    float _S157 = old_0.w;
    float _S158 = max(2.0f * (moments_3->tone_0 - 0.75f * _S157), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S158, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S159 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S158 * (_S159 - 1.0f);
    float slope_1 = mix(_S159 * bend_0, 1.0f, _S157);
    moments_3->spread_0 = moments_3->spr)msl" R"msl(ead_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S160;
    (&_S160)->centres_0 = centres_1;
    (&_S160)->meanBefore_0 = meanBefore_1;
    (&_S160)->meanAfter_0 = meanAfter_1;
    (&_S160)->interpolated_0 = interpolated_2;
    (&_S160)->boxed_0 = boxed_2;
    return _S160;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S161 = inner_1.x;
    float _S162 = inner_1.y;
    float _S163 = outer_0.x;
    float _S164 = outer_0.y;
    float3 _S165 = float3(_S163, _S161, _S164);
    return taakit_Weights_x24init_0(float4(_S161 * _S162, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S165, _S162 * _S163), float4(_S162 * _S164, float3(outer_0.w)  * _S165), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S166 = taakit_weigh_0(tuning_7, offset_2);
    return _S166;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S167;
    (&_S167)->moving_0 = moving_1;
    (&_S167)->animated_0 = animated_1;
    (&_S167)->crease_2 = crease_3;
    return _S167;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S168, taakit_Moments_0 thread* _S169, const taakit_Situation_0 thread* _S170, float _S171, float _S172, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S171 < (_S168->seenShare_0 * _S172);
    bool _S173;
    if(missed_0)
    {
        _S173 = true;
    }
    else
    {
        _S173 = (_S169->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S173)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S174;
    if(missed_0)
    {
        _S174 = _S169->age_0 + 1.0f;
    }
    else
    {
        _S174 = 0.0f;
    }
    _S169->age_0 = _S174;
    if(_S174 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S168->driftHold_0 * _S170->moving_0)))
    {
        _S174 = _S171;
    }
    else
    {
        _S174 = max(_S171, _S172);
    }
    _S169->spread_0 = _S174;
    _S169->flicker_0 = min(max(_S169->flicker_0, _S168->creaseFlicker_0 * _S170->crease_2 * _S171), _S174);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_8->noiseFloor_0 + tuning_8->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_8->noiseOfSpread_0 + situation_0->moving_0 * (tuning_8->noiseOfMotion_0 + tuning_8->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_8->noiseOfMemory_0 * remembered_0 + tuning_8->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_8->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_8->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_9, float2 offset_3, float upscale_2)
{
    return exp2(tuning_9->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S175, const taakit_Recalled_0 thread* _S176, float _S177, float _S178, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S175->blurError_0 + _S175->deepBlurError_0 * (&_S176->history_0)->blur_1) * (&_S176->history_0)->blur_1 / (1.0f + _S175->aliasingPatience_0 * _S177 * _S177 + _S175->upscalePatience_0 * _S178) + min(_S175->speedError_0 * _S176->speedSquared_0, _S175->mostSpeedError_0) + _S175->slipError_0 * _S176->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S179 = color_6.w;
    float _S180 = plain_0.w;
    float share_0 = (1.0f - _S179) / max(1.0f - _S180, 9.99999997475242708e-07f);
    float3 _S181;
    if((_S180 + 0.0009765625f) < _S179)
    {
        _S181 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S181 = color_6.xyz;
    }
    return _S181;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S182 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S182);
    float _S183 = moments_5->flicker_0;
    float _S184;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S184 = tuning_10->flickerRise_0;
    }
    else
    {
        _S184 = mix(tuning_10->flickerFall_0, 1.0f, _S182);
    }
    return mix(_S183, seen_0, _S184);
}

float4 taakit_roundToHalf_0(float4 value_0, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_0))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S185 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S186;
    if(withFlicker_1)
    {
        _S186 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S186 = moments_6->age_0 / 255.0f;
    }
    return float4(_S185, _S186);
}

float taakit_levelOf_0(float _S187, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S187 + 1.00000000317107685e-30f), _S187 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_1)
{
    return (as_type<uint>((value_1 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S188, float _S189, float _S190, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_2(_S188.xyz), _S188.w)) > 0.000244140625f;
    bool _S191;
    if(_S189 == 0.0f)
    {
        _S191 = visible_0;
    }
    else
    {
        _S191 = false;
    }
    float nearness_1;
    if(_S191)
    {
        nearness_1 = max(_S190, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S189;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S192, float _S193, float _S194, float _S195, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S192->motion_0, length(_S192->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S192->keep_0, 1.0f - _S194, _S195), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S193) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S196, const taakit_Tuning_0 thread* _S197, texture2d<float, access::sample> _S198, texture2d<float, access::sample> _S199, texture2d<float, access::sample> _S200, texture2d<float, access::sample> _S201, packed_float4 device* _S202, sampler _S203, const taakit_Footprint_0 thread* _S204, const taakit_FetchedWindow_0 thread* _S205, int2 _S206, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S196, 32U);
    float upscale_3;
    if(taakit_has_0(_S196, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S207 = taakit_readDepths_0(_S197, _S205);
    thread taakit_Depths_0 _S208 = _S207;
    taakit_Recalled_0 _S209 = taakit_recall_0(_S196, _S197, _S198, _S199, _S200, _S201, _S202, _S203, _S204, &_S208, _S206, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S209.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S210 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S209.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S210, kernelContext_12->constants_0->white_0, toneMapped_3);
    }
    float2 _S211 = _S204->offset_0;
    taakit_Weights_0 _S212 = taakit_FetchedWindow_weights_0(_S205, _S197, _S204->offset_0);
    thread taakit_Weights_0 _S213 = _S212;
    taakit_Statistics_0 _S214 = taakit_readStatistics_0(_S197, _S205, &_S213);
    float tone_2 = taakit_toneOf_0(_S214.mean_1);
    if((_S209.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S214.mean_1, _S214.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S207.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S197->movingScale_0 * _S209.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S209.keep_0 * (_S197->spreadDecay_0 - _S197->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S215 = situation_2;
    float _S216 = taakit_holdSpread_0(_S197, &moments_7, &_S215, _S214.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S217 = moments_7;
    thread taakit_Situation_0 _S218 = situation_2;
    float _S219 = taakit_surpriseAt_0(_S197, &_S217, &_S218, step_2, remembered_2, _S216, upscale_3);
    float changed_0 = _S219 / (_S219 + _S197->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S214.mean_1;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S197->clipRadius_0 - _S197->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S197->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S220 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S197->aliasingOfBlinking_0 * _S216 * situation_2.moving_0);
    float _S221 = taakit_freshEvidence_0(_S197, _S211, upscale_3);
    thread taakit_Recalled_0 _S222 = _S209;
    float _S223 = taakit_motionError_0(_S197, &_S222, _S220, upscale_3, kernelContext_12);
    float error_0 = _S223 + _S197->changeError_0 * _S219 * _S219 + _S197->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S196, 18U))
    {
        error_1 = error_0 + (1.0f - _S209.keep_0) / _S221;
    }
    else
    {
        error_1 = error_0;
    }
    float _S224 = min((&moments_7)->evidence_1, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S224 * _S209.keep_0 / (1.0f + _S224 * error_1);
    float _S225 = evidence_3 + _S221;
    float weight_1 = evidence_3 / _S225;
    thread taakit_Weights_0 _S226 = _S212;
    taakit_Cross_0 _S227 = taakit_reconstruct_0(_S197, _S205, &_S226, _S214.mean_1, evidence_3, (&history_3)->blur_1, _S220);
    float4 _S228 = float4(weight_1) ;
    float4 low_4 = min(_S227.low_0, (&history_3)->bilinear_0);
    float4 _S229 = clamp(mix(_S227.sum_0, _S214.mean_1 + float4(unclipped_0)  * stray_0, _S228), low_4, max(_S227.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S229;
    if((_S229.w) > 0.5f)
    {
        color_7.xyz = max(taakit_withinCoverage_0(color_7, mix(_S214.mean_1, (&history_3)->bilinear_0, _S228)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S225;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S197->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S230 = moments_7;
    thread taakit_Situation_0 _S231 = situation_2;
    float _S232 = taakit_learnFlicker_0(_S197, &_S230, &_S231, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S232;
    float _S233 = _S197->ageOfMotion_0;
    float _S234 = (&moments_7)->age_0 + _S233 * _S209.speedSquared_0;
    (&moments_7)->age_0 = _S234;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(float4(color_7.xyz * float3(kernelContext_12->constants_0->historyScale_0) , color_7.w), kernelContext_12->constants_0->ditherBits_0);
    float _S235 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S236 = moments_7;
    float4 _S237 = taakit_packMoments_0(&_S236, false, _S235);
    (&resolved_0)->moments_0 = _S237;
    float _S238 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S238, _S234, _S209.parallax_0);
    float4 _S239 = taakit_expand_0(color_7, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S239;
    float _S240 = taakit_compositorDepth_0(_S239, taakit_nearnessOf_0(_S207.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S240;
    if(taakit_has_0(_S196, 64U))
    {
        thread taakit_Recalled_0 _S241 = _S209;
        float4 _S242 = taakit_debugColor_0(&_S241, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S242;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread taakit_Tuning_0 _S243 = tuning_5();
    taakit_Resolved_0 _S244 = taakit_resolve_0(features_1, &_S243, kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_13);
    return _S244;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S245;
    (&_S245)->screen_0 = screen_1;
    (&_S245)->size_0 = size_1;
    (&_S245)->centre_2 = centre_4;
    (&_S245)->offset_0 = offset_4;
    return _S245;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S246 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S247 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S246.x, _S247.x);
    thread taakit_Mapped_0 mapped_1;
    float _S248;
    if((beyond_1.x) < 0.0f)
    {
        _S248 = _S)msl" R"msl(246.z;
    }
    else
    {
        _S248 = _S246.w;
    }
    float _S249;
    if((beyond_1.y) < 0.0f)
    {
        _S249 = _S247.z;
    }
    else
    {
        _S249 = _S247.w;
    }
    float2 _S250 = float2(_S248, _S249);
    (&mapped_1)->slope_0 = _S250;
    (&mapped_1)->position_1 = float2(_S246.y, _S247.y) + beyond_1 * _S250;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S251;
    (&_S251)->texels_0 = *texels_1;
    return _S251;
}

taakit_Footprint_0 taakit_locate_0(uint _S252, packed_float4 device* _S253, int2 _S254, KernelContext_0 thread* kernelContext_14)
{
    float2 _S255 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S254) + _S255, float2(1.0f) , _S254 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S252, 3U))
    {
        return footprint_1;
    }
    float2 _S256 = kernelContext_14->constants_0->jitter_0;
    float2 _S257 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S252, 2U))
    {
        taakit_Mapped_0 _S258 = taakit_mapThrough_1(_S253, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S258.position_1;
        (&footprint_1)->size_0 = _S258.slope_0;
        position_4 = taakit_mapThrough_1(_S253, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S258.position_1 + _S256).position_1;
    }
    else
    {
        position_4 = _S257;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S255;
    return footprint_1;
}

uint taakit_depthToNearnessBits_0(uint _S259, KernelContext_0 thread* kernelContext_15)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S259))) * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S260;
    if(((_S259 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S260 = 0U;
    }
    else
    {
        _S260 = nearness_3;
    }
    return _S260;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S261, const taakit_Tuning_0 thread* _S262, texture2d<float, access::sample> _S263, texture2d<float, access::sample> _S264, sampler _S265, int2 _S266, int2 thread* _S267, KernelContext_0 thread* kernelContext_16)
{
    uint3 row_0;
    uint _S268;
    int2 _S269 = _S266 - int2(int(1)) ;
    int2 _S270 = taakit_clampToInput_0(_S269, kernelContext_16);
    *_S267 = _S270;
    int2 _S271 = taakit_clampToInput_0(_S266, kernelContext_16);
    float2 _S272 = float2(_S271 + kernelContext_16->constants_0->depthOrigin_0);
    float2 low_5 = _S272 * kernelContext_16->constants_0->depthTexel_0;
    float2 high_2 = (_S272 + float2(1.0f) ) * kernelContext_16->constants_0->depthTexel_0;
    float4 _S273 = ((_S264).gather((_S265), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_0 = (as_type<uint4>((_S273)));
    float4 _S274 = ((_S264).gather((_S265), (float2(high_2.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_0 = (as_type<uint4>((_S274)));
    float4 _S275 = ((_S264).gather((_S265), (float2(low_5.x, high_2.y)), int2(0), metal::component((int(0)))));
    uint4 c_8 = (as_type<uint4>((_S275)));
    float4 _S276 = ((_S264).gather((_S265), (high_2), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S276)));
    uint3 _S277 = uint3(a_0.w, a_0.z, b_0.z);
    uint _S278 = a_0.x;
    uint _S279 = a_0.y;
    uint _S280 = d_0.z;
    uint3 _S281 = uint3(_S278, _S279, _S280);
    uint3 _S282 = uint3(c_8.x, d_0.x, d_0.y);
    taakit_Texel_0 _S283 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S284;
    _S284[int(0)] = _S283;
    _S284[int(1)] = _S283;
    _S284[int(2)] = _S283;
    _S284[int(3)] = _S283;
    _S284[int(4)] = _S283;
    _S284[int(5)] = _S283;
    _S284[int(6)] = _S283;
    _S284[int(7)] = _S283;
    _S284[int(8)] = _S283;
    taakit_FetchedWindow_0 _S285 = taakit_FetchedWindow_x24init_0(&_S284);
    thread taakit_FetchedWindow_0 window_5 = _S285;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S286 = taakit_isNeighbour_0(_S262, int(0));
                if(!_S286)
                {
                    break;
                }
                if((_S270.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S287 = _S270 - *_S267;
                int3 _S288 = int3(_S270 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S289 = ((_S263).read(vec<uint,2>(((_S288)).xy), uint(((_S288)).z)));
                if((_S270.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(0)];
                }
                float _S290 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_0;
                float4 _S291 = taakit_compressBits_0((as_type<uint4>((_S289))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_0)->color_0 = _S291;
                uint _S292 = taakit_depthToNearnessBits_0((as_type<uint>((_S290))), kernelContext_16);
                (&made_0)->depthKey_0 = (_S292 & 4294966272U) | uint(_S287.x + int(32) * _S287.y);
                (&made_0)->energy_0 = taakit_energy_0(_S291, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(0)] = made_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S293 = taakit_isNeighbour_0(_S262, int(1));
                if(!_S293)
                {
                    break;
                }
                int2 _S294 = taakit_clampToInput_0(_S269 + int2(int(1), int(0)), kernelContext_16);
                if((_S294.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S295 = _S294 - *_S267;
                int3 _S296 = int3(_S294 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S297 = ((_S263).read(vec<uint,2>(((_S296)).xy), uint(((_S296)).z)));
                if((_S294.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(1)];
                }
                float _S298 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_1;
                float4 _S299 = taakit_compressBits_0((as_type<uint4>((_S297))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_1)->color_0 = _S299;
                uint _S300 = taakit_depthToNearnessBits_0((as_type<uint>((_S298))), kernelContext_16);
                (&made_1)->depthKey_0 = (_S300 & 4294966272U) | uint(_S295.x + int(32) * _S295.y);
                (&made_1)->energy_0 = taakit_energy_0(_S299, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(1)] = made_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S301 = taakit_isNeighbour_0(_S262, int(2));
                if(!_S301)
                {
                    break;
                }
                int2 _S302 = taakit_clampToInput_0(_S269 + int2(int(2), int(0)), kernelContext_16);
                if((_S302.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S277;
                }
                int2 _S303 = _S302 - *_S267;
                int3 _S304 = int3(_S302 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S305 = ((_S263).read(vec<uint,2>(((_S304)).xy), uint(((_S304)).z)));
                if((_S302.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(2)];
                }
                float _S306 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_2;
                float4 _S307 = taakit_compressBits_0((as_type<uint4>((_S305))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_2)->color_0 = _S307;
                uint _S308 = taakit_depthToNearnessBits_0((as_type<uint>((_S306))), kernelContext_16);
                (&made_2)->depthKey_0 = (_S308 & 4294966272U) | uint(_S303.x + int(32) * _S303.y);
                (&made_2)->energy_0 = taakit_energy_0(_S307, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(2)] = made_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S309 = taakit_isNeighbour_0(_S262, int(3));
                if(!_S309)
                {
                    break;
                }
                int2 _S310 = taakit_clampToInput_0(_S269 + int2(int(0), int(1)), kernelContext_16);
                int2 _S311 = _S310 - *_S267;
                int3 _S312 = int3(_S310 + kernelContext_16->constants_0->colorOrigin_0, int(0));
                float4 _S313 = ((_S263).read(vec<uint,2>(((_S312)).xy), uint(((_S312)).z)));
                if((_S310.x) == (_S271.x))
                {
                    _S268 = _S279;
                }
                else
                {
                    _S268 = _S278;
                }
                float _S314 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_3;
                float4 _S315 = taakit_compressBits_0((as_type<uint4>((_S313))), kernelContext_16->constants_0->white_0, taakit_has_0(_S261, 32U));
                (&made_3)->color_0 = _S315;
                uint _S316 = taakit_depthToNearnessBits_0((as_type<uint>((_S314))), kernelContext_16);
                (&made_3)->depthKey_0 = (_S316 & 4294966272U) | uint(_S311.x + int(32) * _S311.y);
                (&made_3)->energy_0 = taakit_energy_0(_S315, _S262->chromaWeight_0);
                (&window_5)->texels_0[int(3)] = made_3;
                break;
            }
            break;
        }
        int2 _S317 = taakit_clampToInput_0(_S269 + int2(int(1), int(1)), kernelContext_16);
        int2 _S318 = _S317 - *_S267;
        int2 _S319 = kernelContext_16->constants_0->colorOrigin_0;
        int3 _S320 = int3(_S317 + kernelContext_16->constants_0->colorOrigin_0, int(0));
        float _S321 = (as_type<float>((_S279)));
        thread taakit_Texel_0 made_4;
        float _S322 = kernelContext_16->constants_0->white_0;
        bool _S323 = taakit_has_0(_S261, 32U);
        float4 _S324 = taakit_compressBits_0((as_type<uint4>((((_S263).read(vec<uint,2>(((_S320)).xy), uint(((_S320)).z)))))), kernelContext_16->constants_0->white_0, _S323);
        (&made_4)->color_0 = _S324;
        uint _S325 = taakit_depthToNearnessBits_0((as_type<uint>((_S321))), kernelContext_16);
        (&made_4)->depthKey_0 = (_S325 & 4294966272U) | uint(_S318.x + int(32) * _S318.y);
        float _S326 = _S262->chromaWeight_0;
        (&made_4)->energy_0 = taakit_energy_0(_S324, _S262->chromaWeight_0);
        (&window_5)->texels_0[int(4)] = made_4;
        for(;;)
        {
            for(;;)
            {
                bool _S327 = taakit_isNeighbour_0(_S262, int(5));
                if(!_S327)
                {
                    break;
                }
                int2 _S328 = taakit_clampToInput_0(_S269 + int2(int(2), int(1)), kernelContext_16);
                int2 _S329 = _S328 - *_S267;
                int3 _S330 = int3(_S328 + _S319, int(0));
                float4 _S331 = ((_S263).read(vec<uint,2>(((_S330)).xy), uint(((_S330)).z)));
                if((_S328.x) == (_S271.x))
                {
                    _S268 = _S279;
                }
                else
                {
                    _S268 = _S280;
                }
                float _S332 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_5;
                float4 _S333 = taakit_compressBits_0((as_type<uint4>((_S331))), _S322, _S323);
                (&made_5)->color_0 = _S333;
                uint _S334 = taakit_depthToNearnessBits_0((as_type<uint>((_S332))), kernelContext_16);
                (&made_5)->depthKey_0 = (_S334 & 4294966272U) | uint(_S329.x + int(32) * _S329.y);
                (&made_5)->energy_0 = taakit_energy_0(_S333, _S326);
                (&window_5)->texels_0[int(5)] = made_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S335 = taakit_isNeighbour_0(_S262, int(6));
                if(!_S335)
                {
                    break;
                }
                int2 _S336 = taakit_clampToInput_0(_S269 + int2(int(0), int(2)), kernelContext_16);
                if((_S336.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S337 = _S336 - *_S267;
                int3 _S338 = int3(_S336 + _S319, int(0));
                float4 _S339 = ((_S263).read(vec<uint,2>(((_S338)).xy), uint(((_S338)).z)));
                if((_S336.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(0)];
                }
                float _S340 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_6;
                float4 _S341 = taakit_compressBits_0((as_type<uint4>((_S339))), _S322, _S323);
                (&made_6)->color_0 = _S341;
                uint _S342 = taakit_depthToNearnessBits_0((as_type<uint>((_S340))), kernelContext_16);
                (&made_6)->depthKey_0 = (_S342 & 4294966272U) | uint(_S337.x + int(32) * _S337.y);
                (&made_6)->energy_0 = taakit_energy_0(_S341, _S326);
                (&window_5)->texels_0[int(6)] = made_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S343 = taakit_isNeighbour_0(_S262, int(7));
                if(!_S343)
                {
                    break;
                }
                int2 _S344 = taakit_clampToInput_0(_S269 + int2(int(1), int(2)), kernelContext_16);
                if((_S344.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S345 = _S344 - *_S267;
                int3 _S346 = int3(_S344 + _S319, int(0));
                float4 _S347 = ((_S263).read(vec<uint,2>(((_S346)).xy), uint(((_S346)).z)));
                if((_S344.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(1)];
                }
                float _S348 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_7;
                float4 _S349 = taakit_compressBits_0((as_type<uint4>((_S347))), _S322, _S323);
                )msl" R"msl((&made_7)->color_0 = _S349;
                uint _S350 = taakit_depthToNearnessBits_0((as_type<uint>((_S348))), kernelContext_16);
                (&made_7)->depthKey_0 = (_S350 & 4294966272U) | uint(_S345.x + int(32) * _S345.y);
                (&made_7)->energy_0 = taakit_energy_0(_S349, _S326);
                (&window_5)->texels_0[int(7)] = made_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S262, int(8));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S269 + int2(int(2), int(2)), kernelContext_16);
                if((_S352.y) == (_S271.y))
                {
                    row_0 = _S281;
                }
                else
                {
                    row_0 = _S282;
                }
                int2 _S353 = _S352 - *_S267;
                int3 _S354 = int3(_S352 + _S319, int(0));
                float4 _S355 = ((_S263).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S271.x))
                {
                    _S268 = row_0[int(1)];
                }
                else
                {
                    _S268 = row_0[int(2)];
                }
                float _S356 = (as_type<float>((_S268)));
                thread taakit_Texel_0 made_8;
                float4 _S357 = taakit_compressBits_0((as_type<uint4>((_S355))), _S322, _S323);
                (&made_8)->color_0 = _S357;
                uint _S358 = taakit_depthToNearnessBits_0((as_type<uint>((_S356))), kernelContext_16);
                (&made_8)->depthKey_0 = (_S358 & 4294966272U) | uint(_S353.x + int(32) * _S353.y);
                (&made_8)->energy_0 = taakit_energy_0(_S357, _S326);
                (&window_5)->texels_0[int(8)] = made_8;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_17)
{
    taakit_Footprint_0 _S359 = taakit_locate_0(features_1, kernelContext_17->rateMap_0, int2(position_5) - kernelContext_17->constants_0->outputOrigin_0, kernelContext_17);
    thread taakit_Tuning_0 _S360 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S361 = taakit_fetchWindow_0(features_1, &_S360, kernelContext_17->color_2, kernelContext_17->depth_1, kernelContext_17->nearestSampler_0, _S359.centre_2, &corner_1, kernelContext_17);
    thread taakit_Footprint_0 _S362 = _S359;
    thread taakit_FetchedWindow_0 _S363 = _S361;
    taakit_Resolved_0 _S364 = resolveWindow_0(&_S362, &_S363, corner_1, kernelContext_17);
    return _S364;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_8 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_9, float4 moments_9, float depth_3)
{
    thread TargetsWithDepth_0 _S365;
    (&_S365)->output_1 = output_2;
    (&_S365)->color_8 = color_9;
    (&_S365)->moments_8 = moments_9;
    (&_S365)->depth_2 = depth_3;
    return _S365;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_10 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_18;
    (&kernelContext_18)->constants_0 = constants_1;
    (&kernelContext_18)->rateMap_0 = rateMap_1;
    (&kernelContext_18)->color_2 = color_10;
    (&kernelContext_18)->depth_1 = depth_4;
    (&kernelContext_18)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_18)->velocity_0 = velocity_1;
    (&kernelContext_18)->reactive_0 = reactive_2;
    (&kernelContext_18)->historyColor_0 = historyColor_1;
    (&kernelContext_18)->historyMoments_0 = historyMoments_1;
    (&kernelContext_18)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_18)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S366 = resolveFragment_0(position_6.xy, &kernelContext_18);
    return TargetsWithDepth_x24init_0(_S366.output_0, _S366.color_1, _S366.moments_0, _S366.depth_0);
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
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S2 = int3(clamp(texel_1, int2(int(0)) , kernelContext_1->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_1->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S2)).xy), uint(((_S2)).z)));
    return float4(stored_0.xyz / float3(kernelContext_1->constants_0->historyScale_0) , stored_0.w);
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

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S6 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_1((as_type<uint3>((c_2)))))));
    bool _S7;
    if(peak_0 > 0.8888888955116272f)
    {
        _S7 = true;
    }
    else
    {
        _S7 = (compressed_0.w) != 0.0f;
    }
    float4 color_1;
    if(_S7 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S8 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S9 = float3(_S8) ;
            c_3 = _S9 * taakit_expandAny_0(c_2 / _S9);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S10 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S11;
        if(alpha_0 < 0.001953125f)
        {
            _S11 = 0.0f;
        }
        else
        {
            _S11 = alpha_0;
        }
        color_1 = float4(_S10, _S11);
    }
    else
    {
        color_1 = _S6;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S12, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S12, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S13 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S14 = int3(_S13 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S14)).xy), uint(((_S14)).z)));
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_4)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S15 = loadResolved_0(texel_3, kernelContext_4);
        int2 _S16 = int2(int(1), int(0));
        float4 _S17 = loadResolved_0(texel_3 - _S16, kernelContext_4);
        float4 _S18 = loadResolved_0(texel_3 + _S16, kernelContext_4);
        int2 _S19 = int2(int(0), int(1));
        float4 _S20 = loadResolved_0(texel_3 - _S19, kernelContext_4);
        float4 _S21 = loadResolved_0(texel_3 + _S19, kernelContext_4);
        return taakit_expand_0(taakit_sharpen_0(_S15, _S17, _S18, _S20, _S21, kernelContext_4->constants_0->sharpness_0), kernelContext_4->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S22 = loadColor_0(texel_3, kernelContext_4);
        return _S22;
    }
    float2 _S23 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S23) * kernelContext_4->constants_0->inputPerOutput_0 - _S23;
    float2 _S24 = floor(position_0);
    int2 _S25 = int2(_S24);
    float2 f_0 = position_0 - _S24;
    float4 _S26 = loadColor_0(_S25, kernelContext_4);
    float4 _S27 = loadColor_0(_S25 + int2(int(1), int(0)), kernelContext_4);
    float4 _S28 = float4(f_0.x) ;
    float4 _S29 = mix(_S26, _S27, _S28);
    float4 _S30 = loadColor_0(_S25 + int2(int(0), int(1)), kernelContext_4);
    float4 _S31 = loadColor_0(_S25 + int2(int(1)) , kernelContext_4);
    return mix(_S29, mix(_S30, _S31, _S28), float4(f_0.y) );
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_5;
    (&kernelContext_5)->constants_0 = constants_1;
    (&kernelContext_5)->color_0 = color_2;
    (&kernelContext_5)->output_0 = output_1;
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
        int2 texel_4 = cornerOf_0(group_2) + localTexel_0(sv_groupindex_0, index_1);
        bool _S32 = inOutput_0(texel_4, &kernelContext_5);
        if(_S32)
        {
            uint2 _S33 = uint2(texel_4 + (&kernelContext_5)->constants_0->outputOrigin_0);
            float4 _S34 = present_0(texel_4, &kernelContext_5);
            (&kernelContext_5)->output_0.write(_S34,_S33);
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
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
    int3 _S1 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz / float3(kernelContext_0->constants_0->historyScale_0) , stored_0.w);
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

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S5 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_1((as_type<uint3>((c_2)))))));
    bool _S6;
    if(peak_0 > 0.8888888955116272f)
    {
        _S6 = true;
    }
    else
    {
        _S6 = (compressed_0.w) != 0.0f;
    }
    float4 color_1;
    if(_S6 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S7 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S8 = float3(_S7) ;
            c_3 = _S8 * taakit_expandAny_0(c_2 / _S8);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S9 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S10;
        if(alpha_0 < 0.001953125f)
        {
            _S10 = 0.0f;
        }
        else
        {
            _S10 = alpha_0;
        }
        color_1 = float4(_S9, _S10);
    }
    else
    {
        color_1 = _S5;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S11, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S11, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S12 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S13 = int3(_S12 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S13)).xy), uint(((_S13)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S14 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S15 = int2(int(1), int(0));
        float4 _S16 = loadResolved_0(texel_2 - _S15, kernelContext_3);
        float4 _S17 = loadResolved_0(texel_2 + _S15, kernelContext_3);
        int2 _S18 = int2(int(0), int(1));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S14, _S16, _S17, _S19, _S20, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S21 = loadColor_0(texel_2, kernelContext_3);
        return _S21;
    }
    float2 _S22 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S22) * kernelContext_3->constants_0->inputPerOutput_0 - _S22;
    float2 _S23 = floor(position_0);
    int2 _S24 = int2(_S23);
    float2 f_0 = position_0 - _S23;
    float4 _S25 = loadColor_0(_S24, kernelContext_3);
    float4 _S26 = loadColor_0(_S24 + int2(int(1), int(0)), kernelContext_3);
    float4 _S27 = float4(f_0.x) ;
    float4 _S28 = mix(_S25, _S26, _S27);
    float4 _S29 = loadColor_0(_S24 + int2(int(0), int(1)), kernelContext_3);
    float4 _S30 = loadColor_0(_S24 + int2(int(1)) , kernelContext_3);
    return mix(_S28, mix(_S29, _S30, _S27), float4(f_0.y) );
}

struct pixelOutput_0
{
    float4 output_0 [[color(0)]];
};

[[fragment]] pixelOutput_0 fragmentMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]])
{
    thread KernelContext_0 kernelContext_4;
    (&kernelContext_4)->constants_0 = constants_1;
    (&kernelContext_4)->color_0 = color_2;
    float4 _S31 = present_0(int2(position_1.xy) - constants_1->outputOrigin_0, &kernelContext_4);
    pixelOutput_0 _S32 = { _S31 };
    return _S32;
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
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
    int3 _S1 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    float4 stored_0 = ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz / float3(kernelContext_0->constants_0->historyScale_0) , stored_0.w);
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

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S5 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_1((as_type<uint3>((c_2)))))));
    bool _S6;
    if(peak_0 > 0.8888888955116272f)
    {
        _S6 = true;
    }
    else
    {
        _S6 = (compressed_0.w) != 0.0f;
    }
    float4 color_1;
    if(_S6 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S7 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S8 = float3(_S7) ;
            c_3 = _S8 * taakit_expandAny_0(c_2 / _S8);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S9 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S10;
        if(alpha_0 < 0.001953125f)
        {
            _S10 = 0.0f;
        }
        else
        {
            _S10 = alpha_0;
        }
        color_1 = float4(_S9, _S10);
    }
    else
    {
        color_1 = _S5;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S11, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S11, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S12 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S13 = int3(_S12 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S13)).xy), uint(((_S13)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S14 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S15 = int2(int(1), int(0));
        float4 _S16 = loadResolved_0(texel_2 - _S15, kernelContext_3);
        float4 _S17 = loadResolved_0(texel_2 + _S15, kernelContext_3);
        int2 _S18 = int2(int(0), int(1));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S14, _S16, _S17, _S19, _S20, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S21 = loadColor_0(texel_2, kernelContext_3);
        return _S21;
    }
    float2 _S22 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S22) * kernelContext_3->constants_0->inputPerOutput_0 - _S22;
    float2 _S23 = floor(position_0);
    int2 _S24 = int2(_S23);
    float2 f_0 = position_0 - _S23;
    float4 _S25 = loadColor_0(_S24, kernelContext_3);
    float4 _S26 = loadColor_0(_S24 + int2(int(1), int(0)), kernelContext_3);
    float4 _S27 = float4(f_0.x) ;
    float4 _S28 = mix(_S25, _S26, _S27);
    float4 _S29 = loadColor_0(_S24 + int2(int(0), int(1)), kernelContext_3);
    float4 _S30 = loadColor_0(_S24 + int2(int(1)) , kernelContext_3);
    return mix(_S28, mix(_S29, _S30, _S27), float4(f_0.y) );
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
    thread TargetsWithDepth_0 _S31;
    (&_S31)->output_0 = output_1;
    (&_S31)->depth_1 = depth_2;
    return _S31;
}

uint taakit_depthToNearnessBits_0(uint _S32, KernelContext_0 thread* kernelContext_4)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S32))) * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S33;
    if(((_S32 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S33 = 0U;
    }
    else
    {
        _S33 = nearness_0;
    }
    return _S33;
}

float taakit_compositorDepth_0(float4 _S34, float _S35, float _S36, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S34.xyz), _S34.w)) > 0.000244140625f;
    bool _S37;
    if(_S35 == 0.0f)
    {
        _S37 = visible_0;
    }
    else
    {
        _S37 = false;
    }
    float nearness_1;
    if(_S37)
    {
        nearness_1 = max(_S36, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S35;
    }
    return (nearness_1 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> depth_3 [[texture(1)]])
{
    thread KernelContext_0 kernelContext_6;
    (&kernelContext_6)->constants_0 = constants_1;
    (&kernelContext_6)->color_0 = color_2;
    (&kernelContext_6)->depth_0 = depth_3;
    int2 texel_3 = int2(position_1.xy) - constants_1->outputOrigin_0;
    float4 _S38 = present_0(texel_3, &kernelContext_6);
    int2 _S39 = taakit_clampToInput_0(int2((float2(texel_3) + float2(0.5f) ) * (&kernelContext_6)->constants_0->inputPerOutput_0), &kernelContext_6);
    int3 _S40 = int3(_S39 + (&kernelContext_6)->constants_0->depthOrigin_0, int(0));
    uint _S41 = taakit_depthToNearnessBits_0((as_type<uint>(((((&kernelContext_6)->depth_0).read(vec<uint,2>(((_S40)).xy), uint(((_S40)).z)).x)))), &kernelContext_6);
    float nearness_2 = taakit_nearnessOf_0(_S41);
    float _S42 = taakit_compositorDepth_0(_S38, nearness_2, nearness_2, &kernelContext_6);
    return TargetsWithDepth_x24init_0(_S38, _S42);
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
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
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
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct TileWindow_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<uint, access::write> nextSurface_0;
    array<float4, int(32)> threadgroup* tileAxes_0;
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
    array<float, int(484)> threadgroup* tileEnergy_0;
    taakit_Weights_0 threadgroup* tileWeights_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S2;
    (&_S2)->sum_0 = sum_1;
    (&_S2)->low_0 = low_1;
    (&_S2)->high_0 = high_1;
    return _S2;
}

taakit_Cross_0 taakit_readCross_0(const TileWindow_0 thread* window_0, float centreWeight_0, float4 sides_0, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    taakit_Texel_0 _S4 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    taakit_Texel_0 _S5 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    taakit_Texel_0 _S6 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
    uint4 _S8 = (as_type<uint4>((_S3.color_1)));
    uint4 _S9 = (as_type<uint4>((_S4.color_1)));
    uint4 _S10 = (as_type<uint4>((_S5.color_1)));
    uint4 _S11 = (as_type<uint4>((_S6.color_1)));
    uint4 _S12 = (as_type<uint4>((_S7.color_1)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S3.color_1 + float4(sides_0.x)  * _S4.color_1 + float4(sides_0.y)  * _S5.color_1 + float4(sides_0.z)  * _S6.color_1 + float4(sides_0.w)  * _S7.color_1, (as_type<float4>((min(min(min(_S8, min(_S9, _S10)), _S11), _S12)))), (as_type<float4>((max(max(max(_S8, max(_S9, _S10)), _S11), _S12)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const TileWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0, KernelContext_0 thread* kernelContext_2)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S13 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0, kernelContext_2);
        return _S13;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S14 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0, kernelContext_2);
    thread taakit_Cross_0 current_0 = _S14;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_3)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_3->tileColor_0)[at_1], (*kernelContext_3->tileDepthKey_0)[at_1], (*kernelContext_3->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S15;
    if((index_2 % int(2)) == int(0))
    {
        _S15 = index_2 != int(4);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S16;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S16 = true;
        }
        else
        {
            _S16 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S17 = c_0.x;
    float _S18 = c_0.z;
    float _S19 = c_0.y;
    float _S20 = 0.5f * (_S17 + _S18);
    float y_0 = _S19 + _S20;
    float cg_0 = _S19 - _S20;
    float co_0 = _S17 - _S18;
    float _S21 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S21 * _S21;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S22;
    (&_S22)->mean_1 = mean_2;
    (&_S22)->deviation_0 = deviation_1;
    return _S22;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1, KernelContext_0 thread* kernelContext_4)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S23 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
    bool _S24 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S25 = float4(centreWeight_1)  * _S23.color_1;
    float _S26 = centreWeight_1 * _S23.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S27 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S27)
                {
                    mean_3 = _S25;
                    meanEnergy_0 = _S26;
                    break;
                }
                float _S28 = weights_1->meanBefore_0.x;
                if(_S24)
                {
                    meanEnergy_0 = _S28;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S29 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float4 mean_4 = _S25 + float4(meanEnergy_0)  * _S29.color_1;
                taakit_Texel_0 _S30 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float meanEnergy_1 = _S26 + meanEnergy_0 * _S30.energy_0;
                mean_3 = mean_4;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S31 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S31)
                {
                    break;
                }
                float _S32 = weights_1->meanBefore_0.y;
                if(_S24)
                {
                    weight_0 = _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S33 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float4 mean_5 = mean_3 + float4(weight_0)  * _S33.color_1;
                taakit_Texel_0 _S34 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_5;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.z;
                if(_S24)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float4 mean_6 = mean_3 + float4(weight_0)  * _S37.color_1;
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S38.energy_0;
                mean_3 = mean_6;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S39 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S39)
                {
                    break;
                }
                float _S40 = weights_1->meanBefore_0.w;
                if(_S24)
                {
                    weight_0 = _S40;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S41 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float4 mean_7 = mean_3 + float4(weight_0)  * _S41.color_1;
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_7;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float4 mean_8 = mean_3 + float4(weight_0)  * _S45.color_1;
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S46.energy_0;
                mean_3 = mean_8;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S47 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S47)
                {
                    break;
                }
                float _S48 = weights_1->meanAfter_0.x;
                if(_S24)
                {
                    weight_0 = _S48;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S49 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float4 mean_9 = mean_3 + float4(weight_0)  * _S49.color_1;
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S50.energy_0;
                mean_3 = mean_9;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S51 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S51)
                {
                    break;
                }
                float _S52 = weights_1->meanAfter_0.y;
                if(_S24)
        )msl" R"msl(        {
                    weight_0 = _S52;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S53 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float4 mean_10 = mean_3 + float4(weight_0)  * _S53.color_1;
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S54.energy_0;
                mean_3 = mean_10;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S55 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S55)
                {
                    break;
                }
                float _S56 = weights_1->meanAfter_0.z;
                if(_S24)
                {
                    weight_0 = _S56;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S57 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float4 mean_11 = mean_3 + float4(weight_0)  * _S57.color_1;
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S58.energy_0;
                mean_3 = mean_11;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S59 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S59)
                {
                    break;
                }
                float _S60 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S60;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S61 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float4 mean_12 = mean_3 + float4(weight_0)  * _S61.color_1;
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S62.energy_0;
                mean_3 = mean_12;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S63;
    (&_S63)->centre_0 = centre_1;
    (&_S63)->nearest_0 = nearest_1;
    (&_S63)->farthest_0 = farthest_1;
    (&_S63)->crease_0 = crease_1;
    return _S63;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_3, KernelContext_0 thread* kernelContext_5)
{
    taakit_Texel_0 _S64 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
    thread taakit_Depths_0 depths_0;
    float _S65;
    if(tuning_3->corners_0)
    {
        _S65 = -8.0f;
    }
    else
    {
        _S65 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S64.depthKey_0, _S64.depthKey_0, _S64.depthKey_0, _S65 * (as_type<float>((_S64.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = TileWindow_texel_1(window_3, int(0), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S67.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S67.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S67.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S68 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S68)
                {
                    break;
                }
                taakit_Texel_0 _S69 = TileWindow_texel_1(window_3, int(1), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S69.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S69.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S69.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S70 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S70)
                {
                    break;
                }
                taakit_Texel_0 _S71 = TileWindow_texel_1(window_3, int(2), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S71.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S71.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S71.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S72 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S72)
                {
                    break;
                }
                taakit_Texel_0 _S73 = TileWindow_texel_1(window_3, int(3), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S73.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S73.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S73.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S74 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S74)
                {
                    break;
                }
                taakit_Texel_0 _S75 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S75.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S76 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S76)
                {
                    break;
                }
                taakit_Texel_0 _S77 = TileWindow_texel_1(window_3, int(5), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S77.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S77.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S77.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = TileWindow_texel_1(window_3, int(6), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_3, int(7), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_3, int(8), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S64.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S64.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S84;
    if(quality_0)
    {
        _S84 = 0.4830000102519989f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.57700002193450928f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.44499999284744263f;
    }
    else
    {
        _S84 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.63400000333786011f;
    }
    else
    {
        _S84 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.6099998950958252f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S84;
    if(quality_0)
    {
        _S84 = 8.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.13500000536441803f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29100000858306885f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.26999998092651367f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.62199997901916504f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 12.0f;
    }
    else
    {
        _S84 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.23999999463558197f;
    }
    else
    {
        _S84 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29499998688697815f;
    }
    else
    {
        _S84 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.41899999976158142f;
    }
    else
    {
        _S84 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14100000262260437f;
    }
    else
    {
        _S84 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.48000001907348633f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 42.70000076293945312f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.21299999952316284f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 23.29999923706054688f;
    }
    else
    {
        _S84 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05719999969005585f;
    }
    else
    {
        _S84 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0544000007212162f;
    }
    else
    {
        _S84 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.06849999725818634f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.5f;
    }
    else
    {
        _S84 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 116.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.9440000057220459f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.81499999761581421f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.44000005722045898f;
    }
    else
    {
        _S84 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1550000011920929f;
    }
    else
    {
        _S84 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.00951000023633242f;
    }
    else
    {
        _S84 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.04050000011920929f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.22499999403953552f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.11999999731779099f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S84;
    if(quality_0)
    {
        _S84 = 3.34999990463256836f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.34000000357627869f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.65100002288818359f;
    }
    els)msl" R"msl(e
    {
        _S84 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14599999785423279f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.8399999737739563f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.20000000298023224f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05999999865889549f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.62900000810623169f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1120000034570694f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 36.5f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.09009999781847f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.30000001192092896f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.90000009536743164f;
    }
    else
    {
        _S84 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.08999991416931152f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S84;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S85;
    (&_S85)->cubic_0 = cubic_1;
    (&_S85)->bilinear_0 = bilinear_1;
    (&_S85)->moments_1 = moments_2;
    (&_S85)->blur_1 = blur_2;
    (&_S85)->sound_0 = sound_1;
    return _S85;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S86;
    (&_S86)->history_0 = *history_1;
    (&_S86)->keep_0 = keep_1;
    (&_S86)->motion_0 = motion_1;
    (&_S86)->speedSquared_0 = speedSquared_1;
    (&_S86)->slipSquared_0 = slipSquared_1;
    (&_S86)->surface_1 = surface_2;
    (&_S86)->parallax_0 = parallax_1;
    (&_S86)->still_0 = still_1;
    (&_S86)->receded_0 = receded_1;
    return _S86;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_6)
{
    float _S89;
    if(_S88 == 0.0f)
    {
        _S89 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    }
    else
    {
        _S89 = _S88;
    }
    return float4(_S87, _S89, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S90, float _S91, KernelContext_0 thread* kernelContext_7)
{
    float4 _S92 = taakit_pointAt_0(_S90, _S91, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S92);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S92), dot(kernelContext_7->constants_0->motionY_0, _S92)) - _S90 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S93, texture2d<float, access::sample> _S94, float2 _S95, int2 _S96, uint _S97, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S97);
    float2 _S98 = taakit_cameraMotion_0(_S95, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S93, 4U))
    {
        return _S98;
    }
    int3 _S99 = int3(_S96 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S97), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S94).read(vec<uint,2>(((_S99)).xy), uint(((_S99)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S93, 8U))
    {
        return written_0;
    }
    uint _S100 = bits_0.x;
    bool sentinel_0;
    if((_S100 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S100))) / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S98, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S98 + scaled_0, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S101;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S101 = float2(1.0e+06f) ;
    }
    else
    {
        _S101 = motion_2;
    }
    return _S101;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_1 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S107, packed_float4 device* _S108, const taakit_Footprint_0 thread* _S109, float2 _S110, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S109->screen_0 + _S110;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S107, 2U))
    {
        taakit_Mapped_0 _S111 = taakit_mapThrough_0(_S108, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S111.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S109->size_0;
        (&source_0)->position_0 = _S111.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_4, sampler linearSampler_1, float2 at_2)
{
    return (as_type<uint4>((((color_4).sample((linearSampler_1), (at_2), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S112, texture2d<float, access::sample> _S113, texture2d<float, access::sample> _S114, sampler _S115, float2 _S116, KernelContext_0 thread* kernelContext_10)
{
    float2 _S117 = float2(0.5f) ;
    float2 inside_1 = clamp(_S116 - _S117, kernelContext_10->constants_0->firstHistory_0, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S117);
    float2 centre_3 = (inside_1 + float2(_S112->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_10->constants_0->firstHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S112->cubicLobe_0)  * blur_3;
    float2 _S118 = float2(_S112->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S118;
    float2 afterLobe_0 = lobe_0 + _S118;
    uint4 inner_0 = taakit_tap_0(_S113, _S115, centre_3);
    float _S119 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S113, _S115, float2(before_0.x, _S119));
    uint4 right_0 = taakit_tap_0(_S113, _S115, float2(after_0.x, _S119));
    float _S120 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S113, _S115, float2(_S120, before_0.y));
    uint4 below_0 = taakit_tap_0(_S113, _S115, float2(_S120, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_10->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S121 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S121;
    (&sampled_0)->moments_1 = ((_S114).sample((_S115), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S121 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S122, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S122, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S123;
    if(bits_3 > 2139095040U)
    {
        _S123 = 0U;
    }
    else
    {
        _S123 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S123)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S124 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S124)).xy), uint(((_S124)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S125, KernelContext_0 thread* kernelContext_12)
{
    float _S126 = _S125.x;
    float _S127 = _S125.y;
    float change_1 = kernelContext_12->constants_0->skyW_0.x * _S126 + (kernelContext_12->constants_0->skyW_0.y * _S127 + kernelContext_12->constants_0->skyW_0.w);
    return (float2(kernelContext_12->constants_0->skyX_0.x, kernelContext_12->constants_0->skyY_0.x) * float2(_S126)  + float2(kernelContext_12->constants_0->skyX_0.w, kernelContext_12->constants_0->skyY_0.w) + float2(kernelContext_12->constants_0->skyX_0.y, kernelContext_12->constants_0->skyY_0.y) * float2(_S127)  - _S125 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_0)
{
    return (as_type<uint>((value_0 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_0;
    if((surface_3 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_3;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S128, float _S129, KernelContext_0 thread* kernelContext_13)
{
    float4 point_0 = float4(_S128, _S129, 1.0f);
    float _S130;
    if(_S129 == 0.0f)
    {
        _S130 = 0.0f;
    }
    else
    {
        _S130 = dot(kernelContext_13->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_13->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S130;
}

float taakit_levelOf_0(float _S131, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S131 + 1.00000000317107685e-30f), _S131 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S132, const taakit_Depths_0 thread* _S133, uint _S134, KernelContext_0 thread* kernelContext_15)
{
    float nearness_1 = taakit_nearnessOf_0(_S133->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S133->farthest_0);
    float _S135 = taakit_storedLevel_0(_S134);
    float _S136 = taakit_previousNearness_0(_S132, nearness_1, kernelContext_15);
    float _S137 = taakit_levelOf_0(max(_S136 + slope_1, 0.0f), kernelContext_15);
    return _S135 > (_S137 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S138, const taakit_Tuning_0 thread* _S139, texture2d<float, access::sample> _S140, texture2d<float, access::sample> _S141, texture2d<float, access::sample> _S142, texture2d<float, access::sample> _S143, texture2d<uint, access::sample> _S144, packed_float4 device* _S145, sampler _S146, const taakit_Footprint_0 thread* _S147, const taakit_Depths_0 thread* _S148, int2 _S149, KernelContext_0 thread* kernelContext_16)
{
    float4 _S150 = float4(0.0f) ;
    float2 _S151 = float2(0.0f) ;
    thread taakit_Resampled_0 _S152 = taakit_Resampled_x24init_0(_S150, _S150, _S150, 0.0f, false);
    taakit_Recalled_0 _S153 = taakit_Recalled_x24init_0(&_S152, 0.0f, _S151, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S153;
    float2 _S154 = _S147->screen_0;
    float2 _S155 = taakit_findMotion_0(_S138, _S140, _S147->screen_0, _S149, _S148->nearest_0, kernelContext_16);
    float2 _S156 = taakit_tame_0(_S155);
    (&recalled_0)->motion_0 = _S156;
    float2 _S157 = _S147->size_0;
    float2 speed_0 = _S156 / _S147->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S158 = taakit_locateInHistory_0(_S138, _S145, _S147, _S156, kernelContext_16);
    taakit_Resampled_0 _S159 = taakit_resample_0(_S139, _S142, _S143, _S146, _S158.position_0, kernelContext_16);
    (&recalled_0)->history_0 = _S159;
    float _S160;
    if((_S158.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S160 = _S158.density_0;
    }
    else
    {
        _S160 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S160;
    if(taakit_has_0(_S138, 16U))
    {
        int2 _)msl" R"msl(S161 = taakit_clampToInput_0(_S147->centre_2, kernelContext_16);
        int3 _S162 = int3(_S161 + kernelContext_16->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S141).read(vec<uint,2>(((_S162)).xy), uint(((_S162)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S163 = taakit_findMotion_0(_S138, _S140, _S154, _S149, _S148->farthest_0, kernelContext_16);
    float2 slip_0 = (_S163 - (&recalled_0)->motion_0) / _S157;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S164;
    if(_S158.inside_0)
    {
        _S164 = _S158.position_0;
    }
    else
    {
        _S164 = _S151;
    }
    uint _S165 = taakit_Surfaces_load_0(_S144, int2(_S164) + kernelContext_16->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S165;
    float2 _S166 = taakit_skyMotion_0(_S154, kernelContext_16);
    uint _S167 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S166) / _S157);
    (&recalled_0)->parallax_0 = _S167;
    float2 change_2 = taakit_parallaxChange_0(_S165, _S167);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S168;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S168 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S168 = false;
    }
    (&recalled_0)->still_0 = _S168;
    if(parted_0)
    {
        _S168 = true;
    }
    else
    {
        _S168 = (&recalled_0)->still_0;
    }
    if(_S168)
    {
        bool _S169 = taakit_hasReceded_0(_S154, _S148, (&recalled_0)->surface_1, kernelContext_16);
        (&recalled_0)->receded_0 = _S169;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S168 = true;
        }
        else
        {
            _S168 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S168 = false;
    }
    if(_S168)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S170;
    (&_S170)->evidence_1 = evidence_2;
    (&_S170)->spread_0 = spread_1;
    (&_S170)->tone_0 = tone_1;
    (&_S170)->flicker_0 = flicker_1;
    (&_S170)->age_0 = age_1;
    return _S170;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S171 = squares_0.x * 128.0f;
    float _S172 = 2.0f * squares_0.y;
    float _S173 = squares_0.z;
    float _S174;
    if(withFlicker_0)
    {
        _S174 = squares_0.w;
    }
    else
    {
        _S174 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S171, _S172, _S173, _S174, stored_1.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S175 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S175, c_1 > (float3(0.8888888955116272f) ))) / (_S175 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S176 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S177;
    if(peak_0 > 0.8888888955116272f)
    {
        _S177 = true;
    }
    else
    {
        _S177 = (compressed_0.w) != 0.0f;
    }
    float4 color_5;
    if(_S177 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S178 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S179 = float3(_S178) ;
            c_3 = _S179 * taakit_expandAny_0(c_2 / _S179);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S180 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S181;
        if(alpha_0 < 0.001953125f)
        {
            _S181 = 0.0f;
        }
        else
        {
            _S181 = alpha_0;
        }
        color_5 = float4(_S180, _S181);
    }
    else
    {
        color_5 = _S176;
    }
    return color_5;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low_3 = min(c_5, float3(8.0f) );
    float3 _S182 = float3(1.0f) ;
    float3 _S183 = float3(9.0f) ;
    return low_3 / (_S182 + low_3) + select(float3(0.0f) , log((_S182 + c_5) / _S183) / _S183, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S184 = bits_4.xyz;
    float3 color_6 = (as_type<float3>((_S184)));
    float3 _S185;
    if(toneMapped_1)
    {
        _S185 = float3(white_2) ;
    }
    else
    {
        _S185 = float3(white_2)  + color_6;
    }
    float4 _S186 = float4(color_6 / _S185, 0.0f);
    bool _S187;
    if((taakit_largest_0(_S184)) > (as_type<uint>((8.0f * white_2))))
    {
        _S187 = true;
    }
    else
    {
        _S187 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S187)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S188 = bits_4.w;
        float alpha_1;
        if((_S188 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S188, 1.0f);
        }
        float _S189 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S185 = c_6;
        }
        else
        {
            float3 _S190 = float3(_S189) ;
            _S185 = _S190 * taakit_compressAny_0(c_6 / _S190);
        }
        compressed_1 = float4(_S185, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S186;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S191 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S191;
    history_2->bilinear_0 = _S191;
    float _S192 = old_0.w;
    float _S193 = max(2.0f * (moments_3->tone_0 - 0.75f * _S192), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S193, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S194 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S193 * (_S194 - 1.0f);
    float slope_2 = mix(_S194 * bend_0, 1.0f, _S192);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S195;
    if(tuning_6->corners_0)
    {
        _S195 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S195 = false;
    }
    return _S195;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S196;
    (&_S196)->centres_0 = centres_1;
    (&_S196)->meanBefore_0 = meanBefore_1;
    (&_S196)->meanAfter_0 = meanAfter_1;
    (&_S196)->interpolated_0 = interpolated_2;
    (&_S196)->boxed_0 = boxed_2;
    return _S196;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S197 = inner_1.x;
    float _S198 = inner_1.y;
    float _S199 = outer_0.x;
    float _S200 = outer_0.y;
    float3 _S201 = float3(_S199, _S197, _S200);
    return taakit_Weights_x24init_0(float4(_S197 * _S198, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S201, _S198 * _S199), float4(_S198 * _S200, float3(outer_0.w)  * _S201), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_17)
{
    bool _S202 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S203;
    if(_S202)
    {
        _S203 = *kernelContext_17->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S204 = taakit_weigh_0(tuning_8, offset_2);
        _S203 = _S204;
    }
    return _S203;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S205;
    (&_S205)->moving_0 = moving_1;
    (&_S205)->animated_0 = animated_1;
    (&_S205)->crease_2 = crease_3;
    return _S205;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S206, float _S207, float _S208, bool _S209, KernelContext_0 thread* kernelContext_18)
{
    bool watched_0 = (_S206 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S206 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S207 - root_0 * root_0)) > (_S208 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S210 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S207) * 1023.0f)) & 1023U);
    bool _S211;
    if(watched_0)
    {
        _S211 = changed_0;
    }
    else
    {
        _S211 = false;
    }
    uint _S212 = kernelContext_18->constants_0->cycleCheck_0;
    uint _S213;
    if(_S211 & ((kernelContext_18->constants_0->cycleCheck_0) == 1U))
    {
        _S213 = 8192U;
    }
    else
    {
        _S213 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S214 = _S210 | _S213;
    if(watched_0)
    {
        _S213 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S213 = 1024U;
    }
    uint watch_0 = select(_S214 | _S213, before_1, _S212 == 0U);
    if(_S209)
    {
        _S211 = watch_0 != 0U;
    }
    else
    {
        _S211 = false;
    }
    if(_S211)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S215, taakit_Moments_0 thread* _S216, const taakit_Situation_0 thread* _S217, float _S218, float _S219, KernelContext_0 thread* kernelContext_19)
{
    bool missed_0 = _S218 < (_S215->seenShare_0 * _S219);
    bool _S220;
    if(missed_0)
    {
        _S220 = true;
    }
    else
    {
        _S220 = (_S216->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S220)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S221;
    if(missed_0)
    {
        _S221 = _S216->age_0 + 1.0f;
    }
    else
    {
        _S221 = 0.0f;
    }
    _S216->age_0 = _S221;
    if(_S221 > (kernelContext_19->constants_0->hold_0 * (1.0f + _S215->driftHold_0 * _S217->moving_0)))
    {
        _S221 = _S218;
    }
    else
    {
        _S221 = max(_S218, _S219);
    }
    _S216->spread_0 = _S221;
    _S216->flicker_0 = min(max(_S216->flicker_0, _S215->creaseFlicker_0 * _S217->crease_2 * _S218), _S221);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_9, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_9->noiseFloor_0 + tuning_9->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_9->noiseOfSpread_0 + situation_0->moving_0 * (tuning_9->noiseOfMotion_0 + tuning_9->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_9->noiseOfMemory_0 * remembered_0 + tuning_9->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_9->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_9->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_10, float2 offset_3, float upscale_2)
{
    return exp2(tuning_10->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S222, const taakit_Recalled_0 thread* _S223, float _S224, float _S225, KernelContext_0 thread* kernelContext_20)
{
    return kernelContext_20->constants_0->motionCost_0 * ((_S222->blurError_0 + _S222->deepBlurError_0 * (&_S223->history_0)->blur_1) * (&_S223->history_0)->blur_1 / (1.0f + _S222->aliasingPatience_0 * _S224 * _S224 + _S222->upscalePatience_0 * _S225) + min(_S222->speedError_0 * _S223->speedSquared_0, _S222->mostSpeedError_0) + _S222->slipError_0 * _S223->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_7, float4 plain_0)
{
    float _S226 = color_7.w;
    float _S227 = plain_0.w;
    float share_0 = (1.0f - _S226) / max(1.0f - _S227, 9.99999997475242708e-07f);
    float3 _S228;
    if((_S227 + 0.0009765625f) < _S226)
    {
        _S228 = min(color_7.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S228 = color_7.xyz;
    }
    return _S228;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S229 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S229);
    float _S230 = moments_5->flicker_0;
    float _S231;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S231 = tuning_11->flickerRise_0;
    }
    else
    {
        _S231 = mix(tuning_11->flickerFall_0, 1.0f, _S229);
    }
    return mix(_S230, seen_0, _S231);
}

float4 taakit_roundToHalf_0(fl)msl" R"msl(oat4 value_1, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_1))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S232 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S233;
    if(withFlicker_1)
    {
        _S233 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S233 = moments_6->age_0 / 255.0f;
    }
    return float4(_S232, _S233);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S234, float _S235, float _S236, KernelContext_0 thread* kernelContext_21)
{
    bool visible_0 = (max(taakit_largest_2(_S234.xyz), _S234.w)) > 0.000244140625f;
    bool _S237;
    if(_S235 == 0.0f)
    {
        _S237 = visible_0;
    }
    else
    {
        _S237 = false;
    }
    float nearness_2;
    if(_S237)
    {
        nearness_2 = max(_S236, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S235;
    }
    return (nearness_2 - kernelContext_21->constants_0->depthToNearness_0.y) * kernelContext_21->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S238, float _S239, float _S240, float _S241, KernelContext_0 thread* kernelContext_22)
{
    return float4(select(select(clamp(float3(_S238->motion_0, length(_S238->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S238->keep_0, 1.0f - _S240, _S241), bool3(((kernelContext_22->constants_0->debugView_0) == 2U)) ), float3(_S239) , bool3(((kernelContext_22->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S242, const taakit_Tuning_0 thread* _S243, texture2d<float, access::sample> _S244, texture2d<float, access::sample> _S245, texture2d<float, access::sample> _S246, texture2d<float, access::sample> _S247, texture2d<uint, access::sample> _S248, packed_float4 device* _S249, sampler _S250, const taakit_Footprint_0 thread* _S251, const TileWindow_0 thread* _S252, int2 _S253, KernelContext_0 thread* kernelContext_23)
{
    bool toneMapped_3 = taakit_has_0(_S242, 32U);
    float upscale_3;
    if(taakit_has_0(_S242, 1U))
    {
        upscale_3 = kernelContext_23->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S254 = taakit_readDepths_0(_S243, _S252, kernelContext_23);
    thread taakit_Depths_0 _S255 = _S254;
    taakit_Recalled_0 _S256 = taakit_recall_0(_S242, _S243, _S244, _S245, _S246, _S247, _S248, _S249, _S250, _S251, &_S255, _S253, kernelContext_23);
    thread taakit_Resampled_0 history_3 = _S256.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S256.surface_1);
    bool _S257 = (_S256.keep_0) > 0.0f;
    float _S258 = kernelContext_23->constants_0->historyExposure_0;
    if(_S257 & ((kernelContext_23->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S258, kernelContext_23->constants_0->white_0, toneMapped_3);
    }
    float2 _S259 = _S251->offset_0;
    taakit_Weights_0 _S260 = TileWindow_weights_0(_S252, _S243, _S251->offset_0, kernelContext_23);
    thread taakit_Weights_0 _S261 = _S260;
    taakit_Statistics_0 _S262 = taakit_readStatistics_0(_S243, _S252, &_S261, kernelContext_23);
    float tone_2 = taakit_toneOf_0(_S262.mean_1);
    if((_S256.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S262.mean_1, _S262.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S254.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S243->movingScale_0 * _S256.speedSquared_0), 0.0f, 0.0f);
    bool _S263;
    if(_S256.still_0)
    {
        _S263 = _S257;
    }
    else
    {
        _S263 = false;
    }
    uint watch_1;
    if(_S263)
    {
        uint _S264 = taakit_watchStill_0(_S256.surface_1, tone_2, _S243->repeatTolerance_0 * (&moments_7)->flicker_0, _S256.receded_0, kernelContext_23);
        watch_1 = _S264;
    }
    else
    {
        watch_1 = _S256.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S243->creaseScale_0 * abs(_S254.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S256.keep_0 * (_S243->spreadDecay_0 - _S243->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S265 = situation_2;
    float _S266 = taakit_holdSpread_0(_S243, &moments_7, &_S265, _S262.deviation_0, remembered_2, kernelContext_23);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S267 = moments_7;
    thread taakit_Situation_0 _S268 = situation_2;
    float _S269 = taakit_surpriseAt_0(_S243, &_S267, &_S268, step_2, remembered_2, _S266, upscale_3);
    float changed_1 = _S269 / (_S269 + _S243->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S262.mean_1;
    float unclipped_0 = saturate((kernelContext_23->constants_0->clipWidth_0 * (_S243->clipRadius_0 - _S243->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S243->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S270 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S243->aliasingOfBlinking_0 * _S266 * (&situation_2)->moving_0);
    float _S271 = taakit_freshEvidence_0(_S243, _S259, upscale_3);
    thread taakit_Recalled_0 _S272 = _S256;
    float _S273 = taakit_motionError_0(_S243, &_S272, _S270, upscale_3, kernelContext_23);
    float error_1 = _S273 + _S243->changeError_0 * _S269 * _S269 + _S243->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S242, 18U))
    {
        error_0 = error_1 + (1.0f - _S256.keep_0) / _S271;
    }
    else
    {
        error_0 = error_1;
    }
    float _S274 = min((&moments_7)->evidence_1, kernelContext_23->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S274 * _S256.keep_0 / (1.0f + _S274 * error_0);
    float _S275 = evidence_3 + _S271;
    float weight_1 = evidence_3 / _S275;
    thread taakit_Weights_0 _S276 = _S260;
    taakit_Cross_0 _S277 = taakit_reconstruct_0(_S243, _S252, &_S276, _S262.mean_1, evidence_3, (&history_3)->blur_1, _S270, kernelContext_23);
    float4 _S278 = float4(weight_1) ;
    float4 low_4 = min(_S277.low_0, (&history_3)->bilinear_0);
    float4 _S279 = clamp(mix(_S277.sum_0, _S262.mean_1 + float4(unclipped_0)  * stray_0, _S278), low_4, max(_S277.high_0, (&history_3)->bilinear_0));
    thread float4 color_8 = _S279;
    if((_S279.w) > 0.5f)
    {
        color_8.xyz = max(taakit_withinCoverage_0(color_8, mix(_S262.mean_1, (&history_3)->bilinear_0, _S278)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S275;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S243->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S280 = moments_7;
    thread taakit_Situation_0 _S281 = situation_2;
    float _S282 = taakit_learnFlicker_0(_S243, &_S280, &_S281, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S282;
    float _S283 = _S243->ageOfMotion_0;
    float _S284 = (&moments_7)->age_0 + _S283 * _S256.slipSquared_0;
    (&moments_7)->age_0 = _S284;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(color_8.xyz * float3(kernelContext_23->constants_0->historyScale_0) , color_8.w), kernelContext_23->constants_0->ditherBits_0);
    float _S285 = kernelContext_23->constants_0->dither_0;
    thread taakit_Moments_0 _S286 = moments_7;
    float4 _S287 = taakit_packMoments_0(&_S286, true, _S285);
    (&resolved_0)->moments_0 = _S287;
    float _S288 = taakit_levelOf_0(nearness_3, kernelContext_23);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S288, _S284, watch_1);
    float4 _S289 = taakit_expand_0(color_8, kernelContext_23->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S289;
    float _S290 = taakit_compositorDepth_0(_S289, taakit_nearnessOf_0(_S254.centre_0), nearness_3, kernelContext_23);
    (&resolved_0)->depth_1 = _S290;
    if(taakit_has_0(_S242, 64U))
    {
        thread taakit_Recalled_0 _S291 = _S256;
        float4 _S292 = taakit_debugColor_0(&_S291, weight_1, unclipped_0, changed_1, kernelContext_23);
        (&resolved_0)->output_1 = _S292;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_24)
{
    thread taakit_Tuning_0 _S293 = tuning_5();
    taakit_Resolved_0 _S294 = taakit_resolve_0(features_1, &_S293, kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, kernelContext_24->historySurface_0, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_24);
    return _S294;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_1, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S295;
    (&_S295)->screen_0 = screen_1;
    (&_S295)->size_0 = size_1;
    (&_S295)->centre_2 = centre_4;
    (&_S295)->offset_0 = offset_4;
    return _S295;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S296 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S297 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S296.x, _S297.x);
    thread taakit_Mapped_0 mapped_1;
    float _S298;
    if((beyond_1.x) < 0.0f)
    {
        _S298 = _S296.z;
    }
    else
    {
        _S298 = _S296.w;
    }
    float _S299;
    if((beyond_1.y) < 0.0f)
    {
        _S299 = _S297.z;
    }
    else
    {
        _S299 = _S297.w;
    }
    float2 _S300 = float2(_S298, _S299);
    (&mapped_1)->slope_0 = _S300;
    (&mapped_1)->position_1 = float2(_S296.y, _S297.y) + beyond_1 * _S300;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S301, packed_float4 device* _S302, int2 _S303, KernelContext_0 thread* kernelContext_25)
{
    float2 _S304 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S303) + _S304, float2(1.0f) , _S303 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S301, 3U))
    {
        return footprint_1;
    }
    float2 _S305 = kernelContext_25->constants_0->jitter_0;
    float2 _S306 = (&footprint_1)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelContext_25->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S301, 2U))
    {
        taakit_Mapped_0 _S307 = taakit_mapThrough_1(_S302, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S307.position_1;
        (&footprint_1)->size_0 = _S307.slope_0;
        position_4 = taakit_mapThrough_1(_S302, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S307.position_1 + _S305).position_1;
    }
    else
    {
        position_4 = _S306;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S304;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_26)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S308 = taakit_locate_0(features_1, kernelContext_26->rateMap_0, corner_1 + local_0, kernelContext_26);
        return _S308;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_26->tileAxes_0)[local_0.x].x, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_26->tileAxes_0)[local_0.x].y, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_26->tileAxes_0)[local_0.x].z, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_26->tileAxes_0)[local_0.x].w, (*kernelContext_26->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
    int2 corner_2;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1, int2 corner_3)
{
    thread Tile_0 _S309;
    (&_S309)->first_0 = first_1;
    (&_S309)->extent_0 = extent_1;
    (&_S309)->corner_2 = corner_3;
    return _S309;
}

uint touchLaterReads_0(int2 corner_4, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_27)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_1 = int3(min(corner_4 + local_1, int2(kernelContext_27->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_27->historyColor_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_27->historyMoments_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z))).x)));
    }
    bool _S310 = part_0 == int(3);
    bool _S311;
    if(_S310)
    {
        _S311 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S311 = false;
    }
    if(_S311)
    {
        int3 _S312 = int3(min(inputCorner_0 + local_1, kernelContext_27->constants_0->lastInput_0) + kernelContext_27->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_27->velocity_0).read(vec<uint,2>(((_S312)).xy), uint(((_S312)).z)).xy).x)));
    }
    if(_S310)
    {
        touched_0 = touched_0 ^ ((kernelContext_27->historySurface_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z)).x);
    }
    return touched_0;
}

uint taakit_depthToNearnessBits_0(uint _S313, KernelContext_0 thread* kernelContext_28)
{
    uint nearness_4 = (as_type<uint>(((as_type<float>((_S313))) * kernelContext_28->constants_0->depthToNearness_0.x + kernelContext_28->constants_0->depthToNearness_0.y)));
    uint _S314;
    if(((_S313 & 2147483647U) >= 2139095040U) | (nearness_4 > (as_type<uint>((1.0f)))))
    {
        _S314 = 0U;
    }
    else
    {
        _S314 = nearness_4;
    }
    return _S314;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_29)
{
    bool _S315;
    int _S316;
    bool _S317;
    int _S318;
    bool _S319;
    int _S320;
    bool _S321;
    if(sharesAxes_0())
    {
        bool _S322 = thread_1 < int(16);
        if(_S322)
        {
            taakit_Footprint_0 _S323 = taakit_locate_0(features_1, kernelContext_29->rateMap_0, corner_5 + int2(thread_1) , kernelContext_29);
            (*kernelContext_29->tileAxes_0)[thread_1] = float4(_S323.screen_0.x, _S323.size_0.x, float(_S323.centre_2.x), _S323.offset_0.x);
           )msl" R"msl( if(_S322)
            {
                (*kernelContext_29->tileAxes_0)[int(16) + thread_1] = float4(_S323.screen_0.y, _S323.size_0.y, float(_S323.centre_2.y), _S323.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S324 = int2(int(0)) ;
    taakit_Footprint_0 _S325 = locateInGroup_0(corner_5, _S324, kernelContext_29);
    int2 _S326 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S325.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S326, _S324);
    int2 _S327 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_29);
    (&tile_0)->corner_2 = _S327;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S328 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_29);
        int2 _S329 = _S328.centre_2 + _S326 - (&tile_0)->first_0;
        int2 _S330 = (&tile_0)->extent_0;
        int _S331;
        if(taakit_has_0(features_1, 2U))
        {
            _S331 = int(4);
        }
        else
        {
            _S331 = int(0);
        }
        (&tile_0)->extent_0 = min(_S329, _S330 + int2(_S331) );
    }
    int _S332 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S333 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S334 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_29);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S324;
    places_0[int(1)] = _S324;
    places_0[int(2)] = _S324;
    places_0[int(3)] = _S324;
    uint4 _S335 = uint4(0U) ;
    thread array<uint4, int(4)> colors_0;
    colors_0[int(0)] = _S335;
    colors_0[int(1)] = _S335;
    colors_0[int(2)] = _S335;
    colors_0[int(3)] = _S335;
    thread array<uint, int(4)> depths_1;
    depths_1[int(0)] = 0U;
    depths_1[int(1)] = 0U;
    depths_1[int(2)] = 0U;
    depths_1[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S336 = thread_1 >= _S332;
                _S315 = _S336;
                if(_S336)
                {
                    break;
                }
                int row_0 = (thread_1 * _S333) >> 16U;
                int2 _S337 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_29);
                places_0[int(0)] = _S337 - (&tile_0)->corner_2;
                int3 _S338 = int3(_S337 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S338)).xy), uint(((_S338)).z))))));
                int3 _S339 = int3(_S337 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S339)).xy), uint(((_S339)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(128);
                _S316 = at_3;
                bool _S340 = at_3 >= _S332;
                _S317 = _S340;
                if(_S340)
                {
                    break;
                }
                int row_1 = (at_3 * _S333) >> 16U;
                int2 _S341 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_29);
                places_0[int(1)] = _S341 - (&tile_0)->corner_2;
                int3 _S342 = int3(_S341 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S342)).xy), uint(((_S342)).z))))));
                int3 _S343 = int3(_S341 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S343)).xy), uint(((_S343)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(256);
                _S318 = at_4;
                bool _S344 = at_4 >= _S332;
                _S319 = _S344;
                if(_S344)
                {
                    break;
                }
                int row_2 = (at_4 * _S333) >> 16U;
                int2 _S345 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_29);
                places_0[int(2)] = _S345 - (&tile_0)->corner_2;
                int3 _S346 = int3(_S345 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S346)).xy), uint(((_S346)).z))))));
                int3 _S347 = int3(_S345 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S347)).xy), uint(((_S347)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_5 = thread_1 + int(384);
                _S320 = at_5;
                bool _S348 = at_5 >= _S332;
                _S321 = _S348;
                if(_S348)
                {
                    break;
                }
                int row_3 = (at_5 * _S333) >> 16U;
                int2 _S349 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_5 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_29);
                places_0[int(3)] = _S349 - (&tile_0)->corner_2;
                int3 _S350 = int3(_S349 + kernelContext_29->constants_0->colorOrigin_0, int(0));
                colors_0[int(3)] = (as_type<uint4>((((kernelContext_29->color_0).read(vec<uint,2>(((_S350)).xy), uint(((_S350)).z))))));
                int3 _S351 = int3(_S349 + kernelContext_29->constants_0->depthOrigin_0, int(0));
                depths_1[int(3)] = (as_type<uint>((((kernelContext_29->depth_0).read(vec<uint,2>(((_S351)).xy), uint(((_S351)).z)).x))));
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
                if(_S315)
                {
                    break;
                }
                float _S352 = (as_type<float>((depths_1[int(0)])));
                thread taakit_Texel_0 made_0;
                float4 _S353 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(0)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_0)->color_1 = _S353;
                uint _S354 = taakit_depthToNearnessBits_0((as_type<uint>((_S352))), kernelContext_29);
                (&made_0)->depthKey_0 = (_S354 & 4294966272U) | uint(places_0[int(0)].x + int(32) * places_0[int(0)].y);
                (&made_0)->energy_0 = taakit_energy_0(_S353, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S355 = made_0;
                (*kernelContext_29->tileColor_0)[thread_1] = made_0.color_1;
                (*kernelContext_29->tileDepthKey_0)[thread_1] = _S355.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[thread_1] = _S355.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S317)
                {
                    break;
                }
                float _S356 = (as_type<float>((depths_1[int(1)])));
                thread taakit_Texel_0 made_1;
                float4 _S357 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(1)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_1)->color_1 = _S357;
                uint _S358 = taakit_depthToNearnessBits_0((as_type<uint>((_S356))), kernelContext_29);
                (&made_1)->depthKey_0 = (_S358 & 4294966272U) | uint(places_0[int(1)].x + int(32) * places_0[int(1)].y);
                (&made_1)->energy_0 = taakit_energy_0(_S357, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S359 = made_1;
                (*kernelContext_29->tileColor_0)[_S316] = made_1.color_1;
                (*kernelContext_29->tileDepthKey_0)[_S316] = _S359.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[_S316] = _S359.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S319)
                {
                    break;
                }
                float _S360 = (as_type<float>((depths_1[int(2)])));
                thread taakit_Texel_0 made_2;
                float4 _S361 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(2)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_2)->color_1 = _S361;
                uint _S362 = taakit_depthToNearnessBits_0((as_type<uint>((_S360))), kernelContext_29);
                (&made_2)->depthKey_0 = (_S362 & 4294966272U) | uint(places_0[int(2)].x + int(32) * places_0[int(2)].y);
                (&made_2)->energy_0 = taakit_energy_0(_S361, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S363 = made_2;
                (*kernelContext_29->tileColor_0)[_S318] = made_2.color_1;
                (*kernelContext_29->tileDepthKey_0)[_S318] = _S363.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[_S318] = _S363.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S321)
                {
                    break;
                }
                float _S364 = (as_type<float>((depths_1[int(3)])));
                thread taakit_Texel_0 made_3;
                float4 _S365 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(3)])))))), kernelContext_29->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_3)->color_1 = _S365;
                uint _S366 = taakit_depthToNearnessBits_0((as_type<uint>((_S364))), kernelContext_29);
                (&made_3)->depthKey_0 = (_S366 & 4294966272U) | uint(places_0[int(3)].x + int(32) * places_0[int(3)].y);
                (&made_3)->energy_0 = taakit_energy_0(_S365, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S367 = made_3;
                (*kernelContext_29->tileColor_0)[_S320] = made_3.color_1;
                (*kernelContext_29->tileDepthKey_0)[_S320] = _S367.depthKey_0;
                (*kernelContext_29->tileEnergy_0)[_S320] = _S367.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S368 = sharesWeights_0(tuning_12);
    bool _S369;
    if(_S368)
    {
        _S369 = thread_1 == int(127);
    }
    else
    {
        _S369 = false;
    }
    if(_S369)
    {
        taakit_Weights_0 _S370 = taakit_weigh_0(tuning_12, kernelContext_29->constants_0->jitterRest_0);
        *kernelContext_29->tileWeights_0 = _S370;
    }
    if(_S334 == 2143363909U)
    {
        (*kernelContext_29->tileDepthKey_0)[int(484)] = _S334;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S371;
    (&_S371)->start_0 = start_1;
    (&_S371)->stride_0 = stride_1;
    return _S371;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_3, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_3->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_3->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    int _S372 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S372 + place_1.x, _S372);
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_30)
{
    bool _S373;
    if((texel_2.x) < (kernelContext_30->constants_0->outputSize_0.x))
    {
        _S373 = (texel_2.y) < (kernelContext_30->constants_0->outputSize_0.y);
    }
    else
    {
        _S373 = false;
    }
    return _S373;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    int2 _S374;
    thread KernelContext_0 kernelContext_31;
    (&kernelContext_31)->constants_0 = constants_1;
    (&kernelContext_31)->rateMap_0 = rateMap_1;
    (&kernelContext_31)->historyColor_0 = historyColor_1;
    (&kernelContext_31)->historyMoments_0 = historyMoments_1;
    (&kernelContext_31)->velocity_0 = velocity_1;
    (&kernelContext_31)->historySurface_0 = historySurface_1;
    (&kernelContext_31)->color_0 = color_9;
    (&kernelContext_31)->depth_0 = depth_2;
    (&kernelContext_31)->reactive_0 = reactive_2;
    (&kernelContext_31)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_31)->linearSampler_0 = linearSampler_2;
    (&kernelContext_31)->output_0 = output_2;
    (&kernelContext_31)->nextColor_0 = nextColor_1;
    (&kernelContext_31)->nextMoments_0 = nextMoments_1;
    (&kernelContext_31)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_31)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_31)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_31)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_31)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_31)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S375 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S376 = tuning_5();
    Tile_0 _S377 = loadTile_0(&_S376, corner_6, _S375, &kernelContext_31);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S378 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S379 = locateInGroup_0(corner_6, _S378, &kernelContext_31);
                thread Tile_0 _S380 = _S377;
                TileWindow_0 _S381 = Tile_windowAt_0(&_S380, _S379.centre_2);
                _S374 = _S377.corner_2;
                thread taakit_Footprint_0 _S382 = _S379;
                thread TileWindow_0 _S383 = _S381;
                taakit_Resolved_0 _S384 = resolveWindow_0(&_S382, &_S383, _S377.corner_2, &kernelContext_31);
                int2 texel_3 = corner_6 + _S378;
                bool _S385 = inOutput_0(texel_3, &kernelContext)msl" R"msl(_31);
                if(!_S385)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_31)->output_0.write(_S384.output_1,uint2(texel_3 + (&kernelContext_31)->constants_0->outputOrigin_0));
                }
                uint2 _S386 = uint2(texel_3);
                (&kernelContext_31)->nextColor_0.write(_S384.color_3,_S386);
                (&kernelContext_31)->nextMoments_0.write(_S384.moments_0,_S386);
                (&kernelContext_31)->nextSurface_0.write(uint4(_S384.surface_0, int(0), int(0), int(0)),_S386);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S387 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S388 = locateInGroup_0(corner_6, _S387, &kernelContext_31);
                thread Tile_0 _S389 = _S377;
                TileWindow_0 _S390 = Tile_windowAt_0(&_S389, _S388.centre_2);
                thread taakit_Footprint_0 _S391 = _S388;
                thread TileWindow_0 _S392 = _S390;
                taakit_Resolved_0 _S393 = resolveWindow_0(&_S391, &_S392, _S374, &kernelContext_31);
                int2 texel_4 = corner_6 + _S387;
                bool _S394 = inOutput_0(texel_4, &kernelContext_31);
                if(!_S394)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_31)->output_0.write(_S393.output_1,uint2(texel_4 + (&kernelContext_31)->constants_0->outputOrigin_0));
                }
                uint2 _S395 = uint2(texel_4);
                (&kernelContext_31)->nextColor_0.write(_S393.color_3,_S395);
                (&kernelContext_31)->nextMoments_0.write(_S393.moments_0,_S395);
                (&kernelContext_31)->nextSurface_0.write(uint4(_S393.surface_0, int(0), int(0), int(0)),_S395);
                break;
            }
            break;
        }
        break;
    }
    return;
}

)msl";

inline constexpr const char* mslFastFoveatedCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Cross_0
{
    float4 sum_0;
    float4 low_0;
    float4 high_0;
};

struct TileWindow_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
    float4 nearnessOfInfinity_0;
    float4 skyX_0;
    float4 skyY_0;
    float4 skyW_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyScale_0;
    float historyUnscale_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct taakit_Weights_0
{
    float4 centres_0;
    float4 meanBefore_0;
    float4 meanAfter_0;
    float4 interpolated_0;
    float4 boxed_0;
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
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
    array<float, int(484)> threadgroup* tileEnergy_0;
    taakit_Weights_0 threadgroup* tileWeights_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

taakit_Cross_0 taakit_Cross_x24init_0(float4 sum_1, float4 low_1, float4 high_1)
{
    thread taakit_Cross_0 _S2;
    (&_S2)->sum_0 = sum_1;
    (&_S2)->low_0 = low_1;
    (&_S2)->high_0 = high_1;
    return _S2;
}

taakit_Cross_0 taakit_readCross_0(const TileWindow_0 thread* window_0, float centreWeight_0, float4 sides_0, KernelContext_0 thread* kernelContext_1)
{
    taakit_Texel_0 _S3 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    taakit_Texel_0 _S4 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    taakit_Texel_0 _S5 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    taakit_Texel_0 _S6 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
    uint4 _S8 = (as_type<uint4>((_S3.color_1)));
    uint4 _S9 = (as_type<uint4>((_S4.color_1)));
    uint4 _S10 = (as_type<uint4>((_S5.color_1)));
    uint4 _S11 = (as_type<uint4>((_S6.color_1)));
    uint4 _S12 = (as_type<uint4>((_S7.color_1)));
    return taakit_Cross_x24init_0(float4(centreWeight_0)  * _S3.color_1 + float4(sides_0.x)  * _S4.color_1 + float4(sides_0.y)  * _S5.color_1 + float4(sides_0.z)  * _S6.color_1 + float4(sides_0.w)  * _S7.color_1, (as_type<float4>((min(min(min(_S8, min(_S9, _S10)), _S11), _S12)))), (as_type<float4>((max(max(max(_S8, max(_S9, _S10)), _S11), _S12)))));
}

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerFall_0;
    float flickerLimit_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
};

taakit_Cross_0 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_0, const TileWindow_0 thread* window_1, const taakit_Weights_0 thread* weights_0, float4 mean_0, float evidence_0, float blur_0, float aliasing_0, KernelContext_0 thread* kernelContext_2)
{
    if(!tuning_0->corners_0)
    {
        taakit_Cross_0 _S13 = taakit_readCross_0(window_1, weights_0->centres_0.y, weights_0->interpolated_0, kernelContext_2);
        return _S13;
    }
    float young_0 = tuning_0->youth_0 / (tuning_0->youth_0 + evidence_0 * evidence_0);
    float softness_1 = tuning_0->softness_0 + tuning_0->softnessOfYouth_0 * young_0 + tuning_0->softnessOfAliasing_0 * aliasing_0 + tuning_0->softnessOfBlur_0 * blur_0;
    float interpolated_1 = young_0 - young_0 * softness_1;
    float boxed_1 = 1.0f - softness_1 - interpolated_1;
    taakit_Cross_0 _S14 = taakit_readCross_0(window_1, interpolated_1 * weights_0->centres_0.y + boxed_1 * weights_0->centres_0.z, float4(interpolated_1)  * weights_0->interpolated_0 + float4(boxed_1)  * weights_0->boxed_0, kernelContext_2);
    thread taakit_Cross_0 current_0 = _S14;
    (&current_0)->sum_0 = clamp((&current_0)->sum_0 + float4(softness_1)  * mean_0, (&current_0)->low_0, (&current_0)->high_0);
    return current_0;
}

struct taakit_Statistics_0
{
    float4 mean_1;
    float deviation_0;
};

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_3)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_3->tileColor_0)[at_1], (*kernelContext_3->tileDepthKey_0)[at_1], (*kernelContext_3->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S15;
    if((index_2 % int(2)) == int(0))
    {
        _S15 = index_2 != int(4);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S16;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S16 = true;
        }
        else
        {
            _S16 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S17 = c_0.x;
    float _S18 = c_0.z;
    float _S19 = c_0.y;
    float _S20 = 0.5f * (_S17 + _S18);
    float y_0 = _S19 + _S20;
    float cg_0 = _S19 - _S20;
    float co_0 = _S17 - _S18;
    float _S21 = c_0.w;
    return y_0 * y_0 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S21 * _S21;
}

taakit_Statistics_0 taakit_Statistics_x24init_0(float4 mean_2, float deviation_1)
{
    thread taakit_Statistics_0 _S22;
    (&_S22)->mean_1 = mean_2;
    (&_S22)->deviation_0 = deviation_1;
    return _S22;
}

taakit_Statistics_0 taakit_readStatistics_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_2, const taakit_Weights_0 thread* weights_1, KernelContext_0 thread* kernelContext_4)
{
    float meanEnergy_0;
    float4 mean_3;
    float weight_0;
    taakit_Texel_0 _S23 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
    bool _S24 = tuning_2->corners_0;
    float centreWeight_1;
    if(tuning_2->corners_0)
    {
        centreWeight_1 = weights_1->centres_0.x;
    }
    else
    {
        centreWeight_1 = 0.20000000298023224f;
    }
    float4 _S25 = float4(centreWeight_1)  * _S23.color_1;
    float _S26 = centreWeight_1 * _S23.energy_0;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S27 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S27)
                {
                    mean_3 = _S25;
                    meanEnergy_0 = _S26;
                    break;
                }
                float _S28 = weights_1->meanBefore_0.x;
                if(_S24)
                {
                    meanEnergy_0 = _S28;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S29 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float4 mean_4 = _S25 + float4(meanEnergy_0)  * _S29.color_1;
                taakit_Texel_0 _S30 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
                float meanEnergy_1 = _S26 + meanEnergy_0 * _S30.energy_0;
                mean_3 = mean_4;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S31 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S31)
                {
                    break;
                }
                float _S32 = weights_1->meanBefore_0.y;
                if(_S24)
                {
                    weight_0 = _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S33 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float4 mean_5 = mean_3 + float4(weight_0)  * _S33.color_1;
                taakit_Texel_0 _S34 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S34.energy_0;
                mean_3 = mean_5;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S35 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S35)
                {
                    break;
                }
                float _S36 = weights_1->meanBefore_0.z;
                if(_S24)
                {
                    weight_0 = _S36;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S37 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float4 mean_6 = mean_3 + float4(weight_0)  * _S37.color_1;
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S38.energy_0;
                mean_3 = mean_6;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S39 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S39)
                {
                    break;
                }
                float _S40 = weights_1->meanBefore_0.w;
                if(_S24)
                {
                    weight_0 = _S40;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S41 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float4 mean_7 = mean_3 + float4(weight_0)  * _S41.color_1;
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S42.energy_0;
                mean_3 = mean_7;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S43 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S43)
                {
                    break;
                }
                float _S44 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S44;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S45 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float4 mean_8 = mean_3 + float4(weight_0)  * _S45.color_1;
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S46.energy_0;
                mean_3 = mean_8;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S47 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S47)
                {
                    break;
                }
                float _S48 = weights_1->meanAfter_0.x;
                if(_S24)
                {
                    weight_0 = _S48;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S49 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float4 mean_9 = mean_3 + float4(weight_0)  * _S49.color_1;
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S50.energy_0;
                mean_3 = mean_9;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S51 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S51)
                {
                    break;
                }
                float _S52 = weights_1->meanAfter_0.y;
                if(_S24)
                {
                    weight_0 = _S52;
                }
                else
                {
)msl" R"msl(                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S53 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float4 mean_10 = mean_3 + float4(weight_0)  * _S53.color_1;
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S54.energy_0;
                mean_3 = mean_10;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S55 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S55)
                {
                    break;
                }
                float _S56 = weights_1->meanAfter_0.z;
                if(_S24)
                {
                    weight_0 = _S56;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S57 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float4 mean_11 = mean_3 + float4(weight_0)  * _S57.color_1;
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S58.energy_0;
                mean_3 = mean_11;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S59 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S59)
                {
                    break;
                }
                float _S60 = weights_1->meanAfter_0.w;
                if(_S24)
                {
                    weight_0 = _S60;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                taakit_Texel_0 _S61 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float4 mean_12 = mean_3 + float4(weight_0)  * _S61.color_1;
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S62.energy_0;
                mean_3 = mean_12;
                meanEnergy_0 = meanEnergy_9;
                break;
            }
            break;
        }
        break;
    }
    return taakit_Statistics_x24init_0(mean_3, sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_3, tuning_2->chromaWeight_0))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S63;
    (&_S63)->centre_0 = centre_1;
    (&_S63)->nearest_0 = nearest_1;
    (&_S63)->farthest_0 = farthest_1;
    (&_S63)->crease_0 = crease_1;
    return _S63;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_3, KernelContext_0 thread* kernelContext_5)
{
    taakit_Texel_0 _S64 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
    thread taakit_Depths_0 depths_0;
    float _S65;
    if(tuning_3->corners_0)
    {
        _S65 = -8.0f;
    }
    else
    {
        _S65 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S64.depthKey_0, _S64.depthKey_0, _S64.depthKey_0, _S65 * (as_type<float>((_S64.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = TileWindow_texel_1(window_3, int(0), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S67.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S67.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S67.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S68 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S68)
                {
                    break;
                }
                taakit_Texel_0 _S69 = TileWindow_texel_1(window_3, int(1), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S69.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S69.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S69.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S70 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S70)
                {
                    break;
                }
                taakit_Texel_0 _S71 = TileWindow_texel_1(window_3, int(2), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S71.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S71.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S71.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S72 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S72)
                {
                    break;
                }
                taakit_Texel_0 _S73 = TileWindow_texel_1(window_3, int(3), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S73.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S73.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S73.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S74 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S74)
                {
                    break;
                }
                taakit_Texel_0 _S75 = TileWindow_texel_1(window_3, int(4), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S75.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S76 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S76)
                {
                    break;
                }
                taakit_Texel_0 _S77 = TileWindow_texel_1(window_3, int(5), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S77.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S77.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S77.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = TileWindow_texel_1(window_3, int(6), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_3, int(7), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_3, int(8), kernelContext_5);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S64.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S64.depthKey_0;
    }
    return depths_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_0;
};

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S84;
    if(quality_0)
    {
        _S84 = 0.4830000102519989f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.57700002193450928f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.44499999284744263f;
    }
    else
    {
        _S84 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.63400000333786011f;
    }
    else
    {
        _S84 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.6099998950958252f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S84;
    if(quality_0)
    {
        _S84 = 8.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.13500000536441803f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29100000858306885f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.26999998092651367f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S84;
    if(quality_0)
    {
        _S84 = -0.62199997901916504f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 12.0f;
    }
    else
    {
        _S84 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.23999999463558197f;
    }
    else
    {
        _S84 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.29499998688697815f;
    }
    else
    {
        _S84 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.41899999976158142f;
    }
    else
    {
        _S84 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.14100000262260437f;
    }
    else
    {
        _S84 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.48000001907348633f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S84;
    if(quality_0)
    {
        _S84 = 42.70000076293945312f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.21299999952316284f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 23.29999923706054688f;
    }
    else
    {
        _S84 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05719999969005585f;
    }
    else
    {
        _S84 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0544000007212162f;
    }
    else
    {
        _S84 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.06849999725818634f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.5f;
    }
    else
    {
        _S84 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S84;
    if(quality_0)
    {
        _S84 = 116.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.9440000057220459f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.81499999761581421f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.44000005722045898f;
    }
    else
    {
        _S84 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1550000011920929f;
    }
    else
    {
        _S84 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S84;
    if(quality_0)
    {
        _S84 = 1.0f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.00951000023633242f;
    }
    else
    {
        _S84 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.04050000011920929f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.22499999403953552f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.11999999731779099f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.0f;
    }
    else
    {
        _S84 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S84;
    if(quality_0)
    {
        _S84 = 3.34999990463256836f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.34000000357627869f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.65100002288818359f;
    }
    else
    {
        _S84 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S84;
    if(qualit)msl" R"msl(y_0)
    {
        _S84 = 0.14599999785423279f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.8399999737739563f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.20000000298023224f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.05999999865889549f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.62900000810623169f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.1120000034570694f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S84;
    if(quality_0)
    {
        _S84 = 36.5f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.09009999781847f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S84;
    if(quality_0)
    {
        _S84 = 0.30000001192092896f;
    }
    else
    {
        _S84 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.90000009536743164f;
    }
    else
    {
        _S84 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S84;
    if(quality_0)
    {
        _S84 = 2.08999991416931152f;
    }
    else
    {
        _S84 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S84;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(false);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
    bool sound_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2, bool sound_1)
{
    thread taakit_Resampled_0 _S85;
    (&_S85)->cubic_0 = cubic_1;
    (&_S85)->bilinear_0 = bilinear_1;
    (&_S85)->moments_1 = moments_2;
    (&_S85)->blur_1 = blur_2;
    (&_S85)->sound_0 = sound_1;
    return _S85;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S86;
    (&_S86)->history_0 = *history_1;
    (&_S86)->keep_0 = keep_1;
    (&_S86)->motion_0 = motion_1;
    (&_S86)->speedSquared_0 = speedSquared_1;
    (&_S86)->slipSquared_0 = slipSquared_1;
    (&_S86)->surface_1 = surface_2;
    (&_S86)->parallax_0 = parallax_1;
    (&_S86)->still_0 = still_1;
    (&_S86)->receded_0 = receded_1;
    return _S86;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_6)
{
    float _S89;
    if(_S88 == 0.0f)
    {
        _S89 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S87, 1.0f));
    }
    else
    {
        _S89 = _S88;
    }
    return float4(_S87, _S89, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S90, float _S91, KernelContext_0 thread* kernelContext_7)
{
    float4 _S92 = taakit_pointAt_0(_S90, _S91, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S92);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S92), dot(kernelContext_7->constants_0->motionY_0, _S92)) - _S90 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S93, texture2d<float, access::sample> _S94, float2 _S95, int2 _S96, uint _S97, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S97);
    float2 _S98 = taakit_cameraMotion_0(_S95, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S93, 4U))
    {
        return _S98;
    }
    int3 _S99 = int3(_S96 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S97), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S94).read(vec<uint,2>(((_S99)).xy), uint(((_S99)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S93, 8U))
    {
        return written_0;
    }
    uint _S100 = bits_0.x;
    bool sentinel_0;
    if((_S100 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S100))) / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S98, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S98 + scaled_0, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S101;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S101 = float2(1.0e+06f) ;
    }
    else
    {
        _S101 = motion_2;
    }
    return _S101;
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_0, float4 y_1, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_0.x, y_1.x), float2(0.0f) , float2(x_0.y, y_1.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_1 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S107, packed_float4 device* _S108, const taakit_Footprint_0 thread* _S109, float2 _S110, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S109->screen_0 + _S110;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S107, 2U))
    {
        taakit_Mapped_0 _S111 = taakit_mapThrough_0(_S108, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S111.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S109->size_0;
        (&source_0)->position_0 = _S111.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

uint4 taakit_tap_0(texture2d<float, access::sample> color_4, sampler linearSampler_1, float2 at_2)
{
    return (as_type<uint4>((((color_4).sample((linearSampler_1), (at_2), level((0.0f)))))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S112, texture2d<float, access::sample> _S113, texture2d<float, access::sample> _S114, sampler _S115, float2 _S116, KernelContext_0 thread* kernelContext_10)
{
    float2 _S117 = float2(0.5f) ;
    float2 inside_1 = clamp(_S116 - _S117, kernelContext_10->constants_0->firstHistory_0, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S117);
    float2 centre_3 = (inside_1 + float2(_S112->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , kernelContext_10->constants_0->firstHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S112->cubicLobe_0)  * blur_3;
    float2 _S118 = float2(_S112->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S118;
    float2 afterLobe_0 = lobe_0 + _S118;
    uint4 inner_0 = taakit_tap_0(_S113, _S115, centre_3);
    float _S119 = centre_3.y;
    uint4 left_0 = taakit_tap_0(_S113, _S115, float2(before_0.x, _S119));
    uint4 right_0 = taakit_tap_0(_S113, _S115, float2(after_0.x, _S119));
    float _S120 = centre_3.x;
    uint4 above_0 = taakit_tap_0(_S113, _S115, float2(_S120, before_0.y));
    uint4 below_0 = taakit_tap_0(_S113, _S115, float2(_S120, after_0.y));
    float4 unscale_0 = float4(float3(kernelContext_10->constants_0->historyUnscale_0) , 1.0f);
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->sound_0 = (taakit_largest_1(max(max(max(inner_0, left_0), max(right_0, above_0)), below_0))) < 2139095040U;
    float4 _S121 = (as_type<float4>((inner_0)));
    (&sampled_0)->bilinear_0 = unscale_0 * _S121;
    (&sampled_0)->moments_1 = ((_S114).sample((_S115), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    (&sampled_0)->cubic_0 = unscale_0 * (float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * _S121 - float4(beforeLobe_0.x)  * (as_type<float4>((left_0))) - float4(afterLobe_0.x)  * (as_type<float4>((right_0))) - float4(beforeLobe_0.y)  * (as_type<float4>((above_0))) - float4(afterLobe_0.y)  * (as_type<float4>((below_0))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S122, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S122, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_3, float limit_0)
{
    uint _S123;
    if(bits_3 > 2139095040U)
    {
        _S123 = 0U;
    }
    else
    {
        _S123 = min(bits_3, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S123)));
}

taakit_Recalled_0 taakit_recall_0(uint _S124, const taakit_Tuning_0 thread* _S125, texture2d<float, access::sample> _S126, texture2d<float, access::sample> _S127, texture2d<float, access::sample> _S128, texture2d<float, access::sample> _S129, packed_float4 device* _S130, sampler _S131, const taakit_Footprint_0 thread* _S132, const taakit_Depths_0 thread* _S133, int2 _S134, KernelContext_0 thread* kernelContext_12)
{
    float4 _S135 = float4(0.0f) ;
    float2 _S136 = float2(0.0f) ;
    thread taakit_Resampled_0 _S137 = taakit_Resampled_x24init_0(_S135, _S135, _S135, 0.0f, false);
    taakit_Recalled_0 _S138 = taakit_Recalled_x24init_0(&_S137, 0.0f, _S136, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S138;
    float2 _S139 = taakit_findMotion_0(_S124, _S126, _S132->screen_0, _S134, _S133->nearest_0, kernelContext_12);
    float2 _S140 = taakit_tame_0(_S139);
    (&recalled_0)->motion_0 = _S140;
    float2 speed_0 = _S140 / _S132->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S141 = taakit_locateInHistory_0(_S124, _S130, _S132, _S140, kernelContext_12);
    taakit_Resampled_0 _S142 = taakit_resample_0(_S125, _S128, _S129, _S131, _S141.position_0, kernelContext_12);
    (&recalled_0)->history_0 = _S142;
    float _S143;
    if((_S141.inside_0) & ((&(&recalled_0)->history_0)->sound_0))
    {
        _S143 = _S141.density_0;
    }
    else
    {
        _S143 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S143;
    if(taakit_has_0(_S124, 16U))
    {
        int2 _S144 = taakit_clampToInput_0(_S132->centre_2, kernelContext_12);
        int3 _S145 = int3(_S144 + kernelContext_12->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S127).read(vec<uint,2>(((_S145)).xy), uint(((_S145)).z)).x)))), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_1 * reactive_1);
    }
    return recalled_0;
}

struct taakit_Moments_0
{
    float evidence_1;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_2, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S146;
    (&_S146)->evidence_1 = evidence_2;
    (&_S146)->spread_0 = spread_1;
    (&_S146)->tone_0 = tone_1;
    (&_S146)->flicker_0 = flicker_1;
    (&_S146)->age_0 = age_1;
    return _S146;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S147 = squares_0.x * 128.0f;
    float _S148 = 2.0f * squares_0.y;
    float _S149 = squares_0.z;
    float _S150;
    if(withFlicker_0)
    {
        _S150 = squares_0.w;
    }
    else
    {
        _S150 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S147, _S148, _S149, _S150, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_2 = min(c_1, float3(0.8888888955116272f) );
    float3 _S151 = float3(1.0f) ;
    return (low_2 + select(float3(0.0f) , exp((c_1 - low_2) * float3(9.0f) ) - _S151, c_1 > (float3(0.8888888955116272f) ))) / (_S151 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_2 = compressed_0.xyz;
    float3 c_3;
    if(toneMapped_0)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S152 = float4(c_3, 1.0f);
    float peak_0 = (as_type<float>((taakit_largest_0((as_type<uint3>((c_2)))))));
    bool _S153;
    if(peak_0 > 0.8888888955116272f)
    {
        _S153 = true;
    }
    else
    {
        _S153 = (compressed_0.w) != 0.0f;
    }
    float4 color_5;
    if(_S153 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S154 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S155 = float3(_S154) ;
            c_3 = _S155 * taakit_expandAny_0(c_2 / _S155);
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S156 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S157;
        if(alpha_0 < 0.001953125f)
        {
            _S157 = 0.0f;
        }
        else
        {
            _S157 = alpha_0;
        }
        color_5 = float4(_S156, _S157);
    }
    else
    {
        color_5 = _S152;
    }
    return color_5;
}

float taakit_largest_2(float3 c_4)
{
    return max(c_4.x, max(c_4.y, c_4.z));
}

float3 taakit_compressAny_0(float3 c_5)
{
    float3 low)msl" R"msl(_3 = min(c_5, float3(8.0f) );
    float3 _S158 = float3(1.0f) ;
    float3 _S159 = float3(9.0f) ;
    return low_3 / (_S158 + low_3) + select(float3(0.0f) , log((_S158 + c_5) / _S159) / _S159, c_5 > (float3(8.0f) ));
}

float4 taakit_compressBits_0(uint4 bits_4, float white_2, bool toneMapped_1)
{
    uint3 _S160 = bits_4.xyz;
    float3 color_6 = (as_type<float3>((_S160)));
    float3 _S161;
    if(toneMapped_1)
    {
        _S161 = float3(white_2) ;
    }
    else
    {
        _S161 = float3(white_2)  + color_6;
    }
    float4 _S162 = float4(color_6 / _S161, 0.0f);
    bool _S163;
    if((taakit_largest_0(_S160)) > (as_type<uint>((8.0f * white_2))))
    {
        _S163 = true;
    }
    else
    {
        _S163 = (bits_4.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S163)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_6 = float3(taakit_sanitizeBits_0(bits_4.x, limit_1), taakit_sanitizeBits_0(bits_4.y, limit_1), taakit_sanitizeBits_0(bits_4.z, limit_1)) / float3(white_2) ;
        uint _S164 = bits_4.w;
        float alpha_1;
        if((_S164 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S164, 1.0f);
        }
        float _S165 = max(alpha_1, clamp(taakit_largest_2(c_6) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S161 = c_6;
        }
        else
        {
            float3 _S166 = float3(_S165) ;
            _S161 = _S166 * taakit_compressAny_0(c_6 / _S166);
        }
        compressed_1 = float4(_S161, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S162;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, float white_3, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S167 = taakit_compressBits_0((as_type<uint4>((taakit_expand_0(old_0, white_3 * factor_0, toneMapped_2)))), white_3, toneMapped_2);
    history_2->cubic_0 = _S167;
    history_2->bilinear_0 = _S167;
    float _S168 = old_0.w;
    float _S169 = max(2.0f * (moments_3->tone_0 - 0.75f * _S168), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S169, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S170 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S169 * (_S170 - 1.0f);
    float slope_1 = mix(_S170 * bend_0, 1.0f, _S168);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S171;
    if(tuning_6->corners_0)
    {
        _S171 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S171 = false;
    }
    return _S171;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S172;
    (&_S172)->centres_0 = centres_1;
    (&_S172)->meanBefore_0 = meanBefore_1;
    (&_S172)->meanAfter_0 = meanAfter_1;
    (&_S172)->interpolated_0 = interpolated_2;
    (&_S172)->boxed_0 = boxed_2;
    return _S172;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S173 = inner_1.x;
    float _S174 = inner_1.y;
    float _S175 = outer_0.x;
    float _S176 = outer_0.y;
    float3 _S177 = float3(_S175, _S173, _S176);
    return taakit_Weights_x24init_0(float4(_S173 * _S174, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S177, _S174 * _S175), float4(_S174 * _S176, float3(outer_0.w)  * _S177), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_13)
{
    bool _S178 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S179;
    if(_S178)
    {
        _S179 = *kernelContext_13->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S180 = taakit_weigh_0(tuning_8, offset_2);
        _S179 = _S180;
    }
    return _S179;
}

float taakit_toneOf_0(float4 c_7)
{
    return saturate(dot(c_7, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S181;
    (&_S181)->moving_0 = moving_1;
    (&_S181)->animated_0 = animated_1;
    (&_S181)->crease_2 = crease_3;
    return _S181;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S182, taakit_Moments_0 thread* _S183, const taakit_Situation_0 thread* _S184, float _S185, float _S186, KernelContext_0 thread* kernelContext_14)
{
    bool missed_0 = _S185 < (_S182->seenShare_0 * _S186);
    bool _S187;
    if(missed_0)
    {
        _S187 = true;
    }
    else
    {
        _S187 = (_S183->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S187)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S188;
    if(missed_0)
    {
        _S188 = _S183->age_0 + 1.0f;
    }
    else
    {
        _S188 = 0.0f;
    }
    _S183->age_0 = _S188;
    if(_S188 > (kernelContext_14->constants_0->hold_0 * (1.0f + _S182->driftHold_0 * _S184->moving_0)))
    {
        _S188 = _S185;
    }
    else
    {
        _S188 = max(_S185, _S186);
    }
    _S183->spread_0 = _S188;
    _S183->flicker_0 = min(max(_S183->flicker_0, _S182->creaseFlicker_0 * _S184->crease_2 * _S185), _S188);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_9, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_9->noiseFloor_0 + tuning_9->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_9->noiseOfSpread_0 + situation_0->moving_0 * (tuning_9->noiseOfMotion_0 + tuning_9->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_9->noiseOfMemory_0 * remembered_0 + tuning_9->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_9->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_9->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_10, float2 offset_3, float upscale_2)
{
    return exp2(tuning_10->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S189, const taakit_Recalled_0 thread* _S190, float _S191, float _S192, KernelContext_0 thread* kernelContext_15)
{
    return kernelContext_15->constants_0->motionCost_0 * ((_S189->blurError_0 + _S189->deepBlurError_0 * (&_S190->history_0)->blur_1) * (&_S190->history_0)->blur_1 / (1.0f + _S189->aliasingPatience_0 * _S191 * _S191 + _S189->upscalePatience_0 * _S192) + min(_S189->speedError_0 * _S190->speedSquared_0, _S189->mostSpeedError_0) + _S189->slipError_0 * _S190->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_7, float4 plain_0)
{
    float _S193 = color_7.w;
    float _S194 = plain_0.w;
    float share_0 = (1.0f - _S193) / max(1.0f - _S194, 9.99999997475242708e-07f);
    float3 _S195;
    if((_S194 + 0.0009765625f) < _S193)
    {
        _S195 = min(color_7.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S195 = color_7.xyz;
    }
    return _S195;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S196 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S196);
    float _S197 = moments_5->flicker_0;
    float _S198;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S198 = tuning_11->flickerRise_0;
    }
    else
    {
        _S198 = mix(tuning_11->flickerFall_0, 1.0f, _S196);
    }
    return mix(_S197, seen_0, _S198);
}

float4 taakit_roundToHalf_0(float4 value_0, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_0))) + uint4(ditherBits_1) ) & (uint4(2147475456U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S199 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S200;
    if(withFlicker_1)
    {
        _S200 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S200 = moments_6->age_0 / 255.0f;
    }
    return float4(_S199, _S200);
}

float taakit_levelOf_0(float _S201, KernelContext_0 thread* kernelContext_16)
{
    return max(2047.0f + dot(kernelContext_16->constants_0->nearnessToLevel_0, float2(log2(_S201 + 1.00000000317107685e-30f), _S201 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_1)
{
    return (as_type<uint>((value_1 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S202, float _S203, float _S204, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S202.xyz), _S202.w)) > 0.000244140625f;
    bool _S205;
    if(_S203 == 0.0f)
    {
        _S205 = visible_0;
    }
    else
    {
        _S205 = false;
    }
    float nearness_1;
    if(_S205)
    {
        nearness_1 = max(_S204, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S203;
    }
    return (nearness_1 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S206, float _S207, float _S208, float _S209, KernelContext_0 thread* kernelContext_18)
{
    return float4(select(select(clamp(float3(_S206->motion_0, length(_S206->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S206->keep_0, 1.0f - _S208, _S209), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3(_S207) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S210, const taakit_Tuning_0 thread* _S211, texture2d<float, access::sample> _S212, texture2d<float, access::sample> _S213, texture2d<float, access::sample> _S214, texture2d<float, access::sample> _S215, packed_float4 device* _S216, sampler _S217, const taakit_Footprint_0 thread* _S218, const TileWindow_0 thread* _S219, int2 _S220, KernelContext_0 thread* kernelContext_19)
{
    bool toneMapped_3 = taakit_has_0(_S210, 32U);
    float upscale_3;
    if(taakit_has_0(_S210, 1U))
    {
        upscale_3 = kernelContext_19->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S221 = taakit_readDepths_0(_S211, _S219, kernelContext_19);
    thread taakit_Depths_0 _S222 = _S221;
    taakit_Recalled_0 _S223 = taakit_recall_0(_S210, _S211, _S212, _S213, _S214, _S215, _S216, _S217, _S218, &_S222, _S220, kernelContext_19);
    thread taakit_Resampled_0 history_3 = _S223.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S224 = kernelContext_19->constants_0->historyExposure_0;
    if(((_S223.keep_0) > 0.0f) & ((kernelContext_19->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S224, kernelContext_19->constants_0->white_0, toneMapped_3);
    }
    float2 _S225 = _S218->offset_0;
    taakit_Weights_0 _S226 = TileWindow_weights_0(_S219, _S211, _S218->offset_0, kernelContext_19);
    thread taakit_Weights_0 _S227 = _S226;
    taakit_Statistics_0 _S228 = taakit_readStatistics_0(_S211, _S219, &_S227, kernelContext_19);
    float tone_2 = taakit_toneOf_0(_S228.mean_1);
    if((_S223.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S228.mean_1, _S228.mean_1, float4(0.0f) , 0.0f, true);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S221.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S211->movingScale_0 * _S223.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S223.keep_0 * (_S211->spreadDecay_0 - _S211->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S229 = situation_2;
    float _S230 = taakit_holdSpread_0(_S211, &moments_7, &_S229, _S228.deviation_0, remembered_2, kernelContext_19);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S231 = moments_7;
    thread taakit_Situation_0 _S232 = situation_2;
    float _S233 = taakit_surpriseAt_0(_S211, &_S231, &_S232, step_2, remembered_2, _S230, upscale_3);
    float changed_0 = _S233 / (_S233 + _S211->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S228.mean_1;
    float unclipped_0 = saturate((kernelContext_19->constants_0->clipWidth_0 * (_S211->clipRadius_0 - _S211->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S211->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S234 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S211->aliasingOfBlinking_0 * _S230 * situation_2.moving_0);
    float _S235 = taakit_freshEvidence_0(_S211, _S225, upscale_3);
    thread taakit_Recalled_0 _S236 = _S223;
    float _S237 = taakit_motionError_0(_S211, &_S236, _S234, upscale_3, kernelContext_19);
    float error_0 = _S237 + _S211->changeError_0 * _S233 * _S233 + _S211->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S210, 18U))
    {
        error_1 = error_0 + (1.0f - _S223.keep_0) / _S235;
    }
    else
    {
        error_1 = error_0;
    }
    float _S238 = min((&moments_7)->evidence_1, kernelContext_19->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S238 * _S223.keep_0 / (1.0f + _S238 * error_1);
    float _S239 = evidence_3 + _S235;
    float weight_1 = evidence_3 / _S239;
    thread taakit_Weights_0 _S240 = _S226;
    taakit_Cross_0 _S241 = taakit_reconstruct_0(_S211, _S219, &_S240, _S228.mean_1, evidence_3, (&history_3)->blur_1, _S234, kernelContext_19);
    float4 _S242 = float4(weight_1) ;
    float4 low_4 = min(_S241.low_0, (&history_3)->bilinear_0);
    float4 _S243 = clamp(mix(_S241.sum_0, _S228.mean_1 + f)msl" R"msl(loat4(unclipped_0)  * stray_0, _S242), low_4, max(_S241.high_0, (&history_3)->bilinear_0));
    thread float4 color_8 = _S243;
    if((_S243.w) > 0.5f)
    {
        color_8.xyz = max(taakit_withinCoverage_0(color_8, mix(_S228.mean_1, (&history_3)->bilinear_0, _S242)), low_4.xyz);
    }
    (&moments_7)->evidence_1 = _S239;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S211->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S244 = moments_7;
    thread taakit_Situation_0 _S245 = situation_2;
    float _S246 = taakit_learnFlicker_0(_S211, &_S244, &_S245, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S246;
    float _S247 = _S211->ageOfMotion_0;
    float _S248 = (&moments_7)->age_0 + _S247 * _S223.speedSquared_0;
    (&moments_7)->age_0 = _S248;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(float4(color_8.xyz * float3(kernelContext_19->constants_0->historyScale_0) , color_8.w), kernelContext_19->constants_0->ditherBits_0);
    float _S249 = kernelContext_19->constants_0->dither_0;
    thread taakit_Moments_0 _S250 = moments_7;
    float4 _S251 = taakit_packMoments_0(&_S250, false, _S249);
    (&resolved_0)->moments_0 = _S251;
    float _S252 = taakit_levelOf_0(nearness_2, kernelContext_19);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S252, _S248, _S223.parallax_0);
    float4 _S253 = taakit_expand_0(color_8, kernelContext_19->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S253;
    float _S254 = taakit_compositorDepth_0(_S253, taakit_nearnessOf_0(_S221.centre_0), nearness_2, kernelContext_19);
    (&resolved_0)->depth_1 = _S254;
    if(taakit_has_0(_S210, 64U))
    {
        thread taakit_Recalled_0 _S255 = _S223;
        float4 _S256 = taakit_debugColor_0(&_S255, weight_1, unclipped_0, changed_0, kernelContext_19);
        (&resolved_0)->output_1 = _S256;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_20)
{
    thread taakit_Tuning_0 _S257 = tuning_5();
    taakit_Resolved_0 _S258 = taakit_resolve_0(features_1, &_S257, kernelContext_20->velocity_0, kernelContext_20->reactive_0, kernelContext_20->historyColor_0, kernelContext_20->historyMoments_0, kernelContext_20->previousRateMap_0, kernelContext_20->linearSampler_0, footprint_0, window_4, corner_0, kernelContext_20);
    return _S258;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_1, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S259;
    (&_S259)->screen_0 = screen_1;
    (&_S259)->size_0 = size_1;
    (&_S259)->centre_2 = centre_4;
    (&_S259)->offset_0 = offset_4;
    return _S259;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S260 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S261 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S260.x, _S261.x);
    thread taakit_Mapped_0 mapped_1;
    float _S262;
    if((beyond_1.x) < 0.0f)
    {
        _S262 = _S260.z;
    }
    else
    {
        _S262 = _S260.w;
    }
    float _S263;
    if((beyond_1.y) < 0.0f)
    {
        _S263 = _S261.z;
    }
    else
    {
        _S263 = _S261.w;
    }
    float2 _S264 = float2(_S262, _S263);
    (&mapped_1)->slope_0 = _S264;
    (&mapped_1)->position_1 = float2(_S260.y, _S261.y) + beyond_1 * _S264;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S265, packed_float4 device* _S266, int2 _S267, KernelContext_0 thread* kernelContext_21)
{
    float2 _S268 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S267) + _S268, float2(1.0f) , _S267 + kernelContext_21->constants_0->jitterWhole_0, kernelContext_21->constants_0->jitterRest_0);
    if(!taakit_has_0(_S265, 3U))
    {
        return footprint_1;
    }
    float2 _S269 = kernelContext_21->constants_0->jitter_0;
    float2 _S270 = (&footprint_1)->screen_0 * kernelContext_21->constants_0->inputPerOutput_0 + kernelContext_21->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S265, 2U))
    {
        taakit_Mapped_0 _S271 = taakit_mapThrough_1(_S266, kernelContext_21->constants_0->toScreenX_0, kernelContext_21->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S271.position_1;
        (&footprint_1)->size_0 = _S271.slope_0;
        position_4 = taakit_mapThrough_1(_S266, kernelContext_21->constants_0->toPhysicalX_0, kernelContext_21->constants_0->toPhysicalY_0, _S271.position_1 + _S269).position_1;
    }
    else
    {
        position_4 = _S270;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S268;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_22)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S272 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, corner_1 + local_0, kernelContext_22);
        return _S272;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_22->tileAxes_0)[local_0.x].x, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_22->tileAxes_0)[local_0.x].y, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_22->tileAxes_0)[local_0.x].z, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_22->tileAxes_0)[local_0.x].w, (*kernelContext_22->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
    int2 corner_2;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1, int2 corner_3)
{
    thread Tile_0 _S273;
    (&_S273)->first_0 = first_1;
    (&_S273)->extent_0 = extent_1;
    (&_S273)->corner_2 = corner_3;
    return _S273;
}

uint touchLaterReads_0(int2 corner_4, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_23)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_0 = int3(min(corner_4 + local_1, int2(kernelContext_23->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_23->historyColor_0).read(vec<uint,2>(((texel_0)).xy), uint(((texel_0)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_23->historyMoments_0).read(vec<uint,2>(((texel_0)).xy), uint(((texel_0)).z))).x)));
    }
    bool _S274;
    if(part_0 == int(3))
    {
        _S274 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S274 = false;
    }
    if(_S274)
    {
        int3 _S275 = int3(min(inputCorner_0 + local_1, kernelContext_23->constants_0->lastInput_0) + kernelContext_23->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_23->velocity_0).read(vec<uint,2>(((_S275)).xy), uint(((_S275)).z)).xy).x)));
    }
    return touched_0;
}

uint taakit_depthToNearnessBits_0(uint _S276, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S276))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S277;
    if(((_S276 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S277 = 0U;
    }
    else
    {
        _S277 = nearness_3;
    }
    return _S277;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_25)
{
    bool _S278;
    int _S279;
    bool _S280;
    int _S281;
    bool _S282;
    int _S283;
    bool _S284;
    if(sharesAxes_0())
    {
        bool _S285 = thread_1 < int(16);
        if(_S285)
        {
            taakit_Footprint_0 _S286 = taakit_locate_0(features_1, kernelContext_25->rateMap_0, corner_5 + int2(thread_1) , kernelContext_25);
            (*kernelContext_25->tileAxes_0)[thread_1] = float4(_S286.screen_0.x, _S286.size_0.x, float(_S286.centre_2.x), _S286.offset_0.x);
            if(_S285)
            {
                (*kernelContext_25->tileAxes_0)[int(16) + thread_1] = float4(_S286.screen_0.y, _S286.size_0.y, float(_S286.centre_2.y), _S286.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S287 = int2(int(0)) ;
    taakit_Footprint_0 _S288 = locateInGroup_0(corner_5, _S287, kernelContext_25);
    int2 _S289 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S288.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S289, _S287);
    int2 _S290 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_25);
    (&tile_0)->corner_2 = _S290;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S291 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_25);
        int2 _S292 = _S291.centre_2 + _S289 - (&tile_0)->first_0;
        int2 _S293 = (&tile_0)->extent_0;
        int _S294;
        if(taakit_has_0(features_1, 2U))
        {
            _S294 = int(4);
        }
        else
        {
            _S294 = int(0);
        }
        (&tile_0)->extent_0 = min(_S292, _S293 + int2(_S294) );
    }
    int _S295 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S296 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S297 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_25);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S287;
    places_0[int(1)] = _S287;
    places_0[int(2)] = _S287;
    places_0[int(3)] = _S287;
    uint4 _S298 = uint4(0U) ;
    thread array<uint4, int(4)> colors_0;
    colors_0[int(0)] = _S298;
    colors_0[int(1)] = _S298;
    colors_0[int(2)] = _S298;
    colors_0[int(3)] = _S298;
    thread array<uint, int(4)> depths_1;
    depths_1[int(0)] = 0U;
    depths_1[int(1)] = 0U;
    depths_1[int(2)] = 0U;
    depths_1[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S299 = thread_1 >= _S295;
                _S278 = _S299;
                if(_S299)
                {
                    break;
                }
                int row_0 = (thread_1 * _S296) >> 16U;
                int2 _S300 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_25);
                places_0[int(0)] = _S300 - (&tile_0)->corner_2;
                int3 _S301 = int3(_S300 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S301)).xy), uint(((_S301)).z))))));
                int3 _S302 = int3(_S300 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S302)).xy), uint(((_S302)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(128);
                _S279 = at_3;
                bool _S303 = at_3 >= _S295;
                _S280 = _S303;
                if(_S303)
                {
                    break;
                }
                int row_1 = (at_3 * _S296) >> 16U;
                int2 _S304 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_25);
                places_0[int(1)] = _S304 - (&tile_0)->corner_2;
                int3 _S305 = int3(_S304 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S305)).xy), uint(((_S305)).z))))));
                int3 _S306 = int3(_S304 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S306)).xy), uint(((_S306)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(256);
                _S281 = at_4;
                bool _S307 = at_4 >= _S295;
                _S282 = _S307;
                if(_S307)
                {
                    break;
                }
                int row_2 = (at_4 * _S296) >> 16U;
                int2 _S308 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_25);
                places_0[int(2)] = _S308 - (&tile_0)->corner_2;
                int3 _S309 = int3(_S308 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S309)).xy), uint(((_S309)).z))))));
                int3 _S310 = int3(_S308 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S310)).xy), uint(((_S310)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_5 = thread_1 + int(384);
                _S283 = at_5;
                bool _S311 = at_5 >= _S295;
                _S284 = _S311;
                if(_S311)
                {
                    break;
                }
                int row_3 = (at_5 * _S296) >> 16U;
                int2 _S312 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_5 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_25);
                places_0[int(3)] = _S312 - (&tile_0)->corner_2;
                int3 _S313 = int3(_S312 + kernelContext_25->constants_0->colorOrigin_0, int(0));
                colors_0[int(3)] = (as_type<uint4>((((kernelContext_25->color_0).read(vec<uint,2>(((_S313)).xy), uint(((_S313)).z))))));
                int3 _S314 = int3(_S312 + kernelContext_25->constants_0->depthOrigin_0, int(0));
                depths_1[int(3)] = (as_type<uint>((((kernelContext_25->depth_0).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)).x))));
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
                if(_S278)
                {
                    break;
                }
                float _S315 = (as_type<float>((depths_1[int(0)])));
                thread taakit_Texel_0 made_0;
                float4 _S316 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(0)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_0)->color_1 = _S316;
                uint _S317 = taakit_depthToNearnessBits_0((as_type<uint>((_S315))), kernelContext_25);
                (&made_0)->depthKey_0 = (_S317 & 4294966272U) | uint(places_0[int(0)].x + int(32) * places_0[int(0)].y);
                (&made_0)->energy_0 = taakit_energy_0(_S316, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S318 = made_0;
                (*kernelContext_25->tileColor_0)[thread_1] = made_0.color_1;
                (*kernelContext_25->tileDepthKey_0)[thread_1] = _S318.depthKey_0;
                (*kernelContext_25)msl" R"msl(->tileEnergy_0)[thread_1] = _S318.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S280)
                {
                    break;
                }
                float _S319 = (as_type<float>((depths_1[int(1)])));
                thread taakit_Texel_0 made_1;
                float4 _S320 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(1)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_1)->color_1 = _S320;
                uint _S321 = taakit_depthToNearnessBits_0((as_type<uint>((_S319))), kernelContext_25);
                (&made_1)->depthKey_0 = (_S321 & 4294966272U) | uint(places_0[int(1)].x + int(32) * places_0[int(1)].y);
                (&made_1)->energy_0 = taakit_energy_0(_S320, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S322 = made_1;
                (*kernelContext_25->tileColor_0)[_S279] = made_1.color_1;
                (*kernelContext_25->tileDepthKey_0)[_S279] = _S322.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[_S279] = _S322.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S282)
                {
                    break;
                }
                float _S323 = (as_type<float>((depths_1[int(2)])));
                thread taakit_Texel_0 made_2;
                float4 _S324 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(2)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_2)->color_1 = _S324;
                uint _S325 = taakit_depthToNearnessBits_0((as_type<uint>((_S323))), kernelContext_25);
                (&made_2)->depthKey_0 = (_S325 & 4294966272U) | uint(places_0[int(2)].x + int(32) * places_0[int(2)].y);
                (&made_2)->energy_0 = taakit_energy_0(_S324, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S326 = made_2;
                (*kernelContext_25->tileColor_0)[_S281] = made_2.color_1;
                (*kernelContext_25->tileDepthKey_0)[_S281] = _S326.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[_S281] = _S326.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S284)
                {
                    break;
                }
                float _S327 = (as_type<float>((depths_1[int(3)])));
                thread taakit_Texel_0 made_3;
                float4 _S328 = taakit_compressBits_0((as_type<uint4>(((as_type<float4>((colors_0[int(3)])))))), kernelContext_25->constants_0->white_0, taakit_has_0(features_1, 32U));
                (&made_3)->color_1 = _S328;
                uint _S329 = taakit_depthToNearnessBits_0((as_type<uint>((_S327))), kernelContext_25);
                (&made_3)->depthKey_0 = (_S329 & 4294966272U) | uint(places_0[int(3)].x + int(32) * places_0[int(3)].y);
                (&made_3)->energy_0 = taakit_energy_0(_S328, tuning_12->chromaWeight_0);
                taakit_Texel_0 _S330 = made_3;
                (*kernelContext_25->tileColor_0)[_S283] = made_3.color_1;
                (*kernelContext_25->tileDepthKey_0)[_S283] = _S330.depthKey_0;
                (*kernelContext_25->tileEnergy_0)[_S283] = _S330.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S331 = sharesWeights_0(tuning_12);
    bool _S332;
    if(_S331)
    {
        _S332 = thread_1 == int(127);
    }
    else
    {
        _S332 = false;
    }
    if(_S332)
    {
        taakit_Weights_0 _S333 = taakit_weigh_0(tuning_12, kernelContext_25->constants_0->jitterRest_0);
        *kernelContext_25->tileWeights_0 = _S333;
    }
    if(_S297 == 2143363909U)
    {
        (*kernelContext_25->tileDepthKey_0)[int(484)] = _S297;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S334;
    (&_S334)->start_0 = start_1;
    (&_S334)->stride_0 = stride_1;
    return _S334;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_3, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_3->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_3->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    int _S335 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S335 + place_1.x, _S335);
}

bool inOutput_0(int2 texel_1, KernelContext_0 thread* kernelContext_26)
{
    bool _S336;
    if((texel_1.x) < (kernelContext_26->constants_0->outputSize_0.x))
    {
        _S336 = (texel_1.y) < (kernelContext_26->constants_0->outputSize_0.y);
    }
    else
    {
        _S336 = false;
    }
    return _S336;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    int2 _S337;
    thread KernelContext_0 kernelContext_27;
    (&kernelContext_27)->constants_0 = constants_1;
    (&kernelContext_27)->rateMap_0 = rateMap_1;
    (&kernelContext_27)->historyColor_0 = historyColor_1;
    (&kernelContext_27)->historyMoments_0 = historyMoments_1;
    (&kernelContext_27)->velocity_0 = velocity_1;
    (&kernelContext_27)->color_0 = color_9;
    (&kernelContext_27)->depth_0 = depth_2;
    (&kernelContext_27)->reactive_0 = reactive_2;
    (&kernelContext_27)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_27)->linearSampler_0 = linearSampler_2;
    (&kernelContext_27)->output_0 = output_2;
    (&kernelContext_27)->nextColor_0 = nextColor_1;
    (&kernelContext_27)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_27)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_27)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_27)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_27)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_27)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S338 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S339 = tuning_5();
    Tile_0 _S340 = loadTile_0(&_S339, corner_6, _S338, &kernelContext_27);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S341 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S342 = locateInGroup_0(corner_6, _S341, &kernelContext_27);
                thread Tile_0 _S343 = _S340;
                TileWindow_0 _S344 = Tile_windowAt_0(&_S343, _S342.centre_2);
                _S337 = _S340.corner_2;
                thread taakit_Footprint_0 _S345 = _S342;
                thread TileWindow_0 _S346 = _S344;
                taakit_Resolved_0 _S347 = resolveWindow_0(&_S345, &_S346, _S340.corner_2, &kernelContext_27);
                int2 texel_2 = corner_6 + _S341;
                bool _S348 = inOutput_0(texel_2, &kernelContext_27);
                if(!_S348)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_27)->output_0.write(_S347.output_1,uint2(texel_2 + (&kernelContext_27)->constants_0->outputOrigin_0));
                }
                uint2 _S349 = uint2(texel_2);
                (&kernelContext_27)->nextColor_0.write(_S347.color_3,_S349);
                (&kernelContext_27)->nextMoments_0.write(_S347.moments_0,_S349);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S350 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S351 = locateInGroup_0(corner_6, _S350, &kernelContext_27);
                thread Tile_0 _S352 = _S340;
                TileWindow_0 _S353 = Tile_windowAt_0(&_S352, _S351.centre_2);
                thread taakit_Footprint_0 _S354 = _S351;
                thread TileWindow_0 _S355 = _S353;
                taakit_Resolved_0 _S356 = resolveWindow_0(&_S354, &_S355, _S337, &kernelContext_27);
                int2 texel_3 = corner_6 + _S350;
                bool _S357 = inOutput_0(texel_3, &kernelContext_27);
                if(!_S357)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_27)->output_0.write(_S356.output_1,uint2(texel_3 + (&kernelContext_27)->constants_0->outputOrigin_0));
                }
                uint2 _S358 = uint2(texel_3);
                (&kernelContext_27)->nextColor_0.write(_S356.color_3,_S358);
                (&kernelContext_27)->nextMoments_0.write(_S356.moments_0,_S358);
                break;
            }
            break;
        }
        break;
    }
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

inline constexpr const char* libraryQualityCompute = "taakitQualityCompute_d5df9135";
inline constexpr const char* libraryQualityFragment = "taakitQualityFragment_d5df9135";
inline constexpr const char* libraryQualityFragmentWithDepth = "taakitQualityFragmentWithDepth_d5df9135";
inline constexpr const char* libraryFastCompute = "taakitFastCompute_d5df9135";
inline constexpr const char* libraryFastFragment = "taakitFastFragment_d5df9135";
inline constexpr const char* libraryFastFragmentWithDepth = "taakitFastFragmentWithDepth_d5df9135";
inline constexpr const char* libraryPresentCompute = "taakitPresentCompute_d5df9135";
inline constexpr const char* libraryPresentFragment = "taakitPresentFragment_d5df9135";
inline constexpr const char* libraryPresentFragmentWithDepth = "taakitPresentFragmentWithDepth_d5df9135";
inline constexpr const char* libraryNearestSampleCompute = "taakitNearestSampleCompute_d5df9135";
inline constexpr const char* libraryNearestSampleFragment = "taakitNearestSampleFragment_d5df9135";
inline constexpr const char* libraryQualityFoveatedCompute = "taakitQualityFoveatedCompute_d5df9135";
inline constexpr const char* libraryFastFoveatedCompute = "taakitFastFoveatedCompute_d5df9135";
inline constexpr const char* libraryVertex = "taakitVertex_d5df9135";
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
