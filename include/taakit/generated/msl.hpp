// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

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
                {
                    weight_0 = _S52;
                }
                )msl" R"msl(else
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

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S84)
{
    *_S84 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S85, texture2d<float, access::sample> thread* _S86, texture2d<float, access::sample> thread* _S87, texture2d<float, access::sample> thread* _S88, texture2d<uint, access::sample> thread* _S89, packed_float4 device* thread* _S90, sampler thread* _S91)
{
    *_S85 = velocity_1;
    *_S86 = reactive_1;
    *_S87 = historyColor_1;
    *_S88 = historyMoments_1;
    *_S89 = historySurface_image_0;
    *_S90 = previousRateMap_1;
    *_S91 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S92;
    if(quality_0)
    {
        _S92 = 0.4830000102519989f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.57700002193450928f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.44499999284744263f;
    }
    else
    {
        _S92 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.63400000333786011f;
    }
    else
    {
        _S92 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S92;
    if(quality_0)
    {
        _S92 = 2.6099998950958252f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S92;
    if(quality_0)
    {
        _S92 = 8.0f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S92;
    if(quality_0)
    {
        _S92 = -0.13500000536441803f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.29100000858306885f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S92;
    if(quality_0)
    {
        _S92 = 1.26999998092651367f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S92;
    if(quality_0)
    {
        _S92 = -0.62199997901916504f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S92;
    if(quality_0)
    {
        _S92 = 12.0f;
    }
    else
    {
        _S92 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.23999999463558197f;
    }
    else
    {
        _S92 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.29499998688697815f;
    }
    else
    {
        _S92 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.41899999976158142f;
    }
    else
    {
        _S92 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.14100000262260437f;
    }
    else
    {
        _S92 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S92;
    if(quality_0)
    {
        _S92 = 1.48000001907348633f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S92;
    if(quality_0)
    {
        _S92 = 42.70000076293945312f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.21299999952316284f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S92;
    if(quality_0)
    {
        _S92 = 23.29999923706054688f;
    }
    else
    {
        _S92 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.05719999969005585f;
    }
    else
    {
        _S92 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.0544000007212162f;
    }
    else
    {
        _S92 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.06849999725818634f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.5f;
    }
    else
    {
        _S92 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.0f;
    }
    else
    {
        _S92 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S92;
    if(quality_0)
    {
        _S92 = 116.0f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.9440000057220459f;
    }
    else
    {
        _S92 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.81499999761581421f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S92;
    if(quality_0)
    {
        _S92 = 2.44000005722045898f;
    }
    else
    {
        _S92 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.1550000011920929f;
    }
    else
    {
        _S92 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S92;
    if(quality_0)
    {
        _S92 = 1.0f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.00951000023633242f;
    }
    else
    {
        _S92 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.04050000011920929f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S92;
    if(quality_0)
    {
        )msl" R"msl(_S92 = 0.0f;
    }
    else
    {
        _S92 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.22499999403953552f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.11999999731779099f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.0f;
    }
    else
    {
        _S92 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S92;
    if(quality_0)
    {
        _S92 = 3.34999990463256836f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.34000000357627869f;
    }
    else
    {
        _S92 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.65100002288818359f;
    }
    else
    {
        _S92 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.14599999785423279f;
    }
    else
    {
        _S92 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.8399999737739563f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.20000000298023224f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.05999999865889549f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.62900000810623169f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.1120000034570694f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S92;
    if(quality_0)
    {
        _S92 = 36.5f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.09009999781847f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S92;
    if(quality_0)
    {
        _S92 = 0.30000001192092896f;
    }
    else
    {
        _S92 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S92;
    if(quality_0)
    {
        _S92 = 2.90000009536743164f;
    }
    else
    {
        _S92 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S92;
    if(quality_0)
    {
        _S92 = 2.08999991416931152f;
    }
    else
    {
        _S92 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S92;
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

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S93;
    (&_S93)->cubic_0 = cubic_1;
    (&_S93)->bilinear_0 = bilinear_1;
    (&_S93)->moments_1 = moments_2;
    (&_S93)->blur_1 = blur_2;
    return _S93;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S94;
    (&_S94)->history_0 = *history_1;
    (&_S94)->keep_0 = keep_1;
    (&_S94)->motion_0 = motion_1;
    (&_S94)->speedSquared_0 = speedSquared_1;
    (&_S94)->slipSquared_0 = slipSquared_1;
    (&_S94)->surface_1 = surface_2;
    (&_S94)->parallax_0 = parallax_1;
    (&_S94)->still_0 = still_1;
    (&_S94)->receded_0 = receded_1;
    return _S94;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S95, float _S96, KernelContext_0 thread* kernelContext_6)
{
    float _S97;
    if(_S96 == 0.0f)
    {
        _S97 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S95, 1.0f));
    }
    else
    {
        _S97 = _S96;
    }
    return float4(_S95, _S97, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S98, float _S99, KernelContext_0 thread* kernelContext_7)
{
    float4 _S100 = taakit_pointAt_0(_S98, _S99, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S100);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S100), dot(kernelContext_7->constants_0->motionY_0, _S100)) - _S98 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S101, texture2d<float, access::sample> _S102, float2 _S103, int2 _S104, uint _S105, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S105);
    float2 _S106 = taakit_cameraMotion_0(_S103, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S101, 4U))
    {
        return _S106;
    }
    int3 _S107 = int3(_S104 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S105), int(0));
    float2 stored_0 = ((_S102).read(vec<uint,2>(((_S107)).xy), uint(((_S107)).z)).xy);
    float2 _S108 = stored_0 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S108 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S101, 8U))
    {
        return written_0;
    }
    float _S109 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S109))
    {
        sentinel_0 = (abs(_S109 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S106, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S106 + _S108, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S110;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S110 = float2(1.0e+06f) ;
    }
    else
    {
        _S110 = motion_2;
    }
    return _S110;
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
    float4 _S111 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S112 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S111.x, _S112.x);
    thread taakit_Mapped_0 mapped_0;
    float _S113;
    if((beyond_0.x) < 0.0f)
    {
        _S113 = _S111.z;
    }
    else
    {
        _S113 = _S111.w;
    }
    float _S114;
    if((beyond_0.y) < 0.0f)
    {
        _S114 = _S112.z;
    }
    else
    {
        _S114 = _S112.w;
    }
    float2 _S115 = float2(_S113, _S114);
    (&mapped_0)->slope_0 = _S115;
    (&mapped_0)->position_1 = float2(_S111.y, _S112.y) + beyond_0 * _S115;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S116, packed_float4 device* _S117, const taakit_Footprint_0 thread* _S118, float2 _S119, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S118->screen_0 + _S119;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S116, 2U))
    {
        taakit_Mapped_0 _S120 = taakit_mapThrough_0(_S117, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S120.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S118->size_0;
        (&source_0)->position_0 = _S120.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, sampler _S124, float2 _S125, KernelContext_0 thread* kernelContext_10)
{
    float2 _S126 = float2(0.5f) ;
    float2 _S127 = float2(0.0f) ;
    float2 inside_1 = clamp(_S125 - _S126, _S127, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S126);
    float2 centre_3 = (inside_1 + float2(_S121->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S127) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S121->cubicLobe_0)  * blur_3;
    float2 _S128 = float2(_S121->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S128;
    float2 afterLobe_0 = lobe_0 + _S128;
    float4 inner_0 = ((_S122).sample((_S124), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S123).sample((_S124), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S129 = centre_3.y;
    float _S130 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S122).sample((_S124), (float2(before_0.x, _S129)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S122).sample((_S124), (float2(after_0.x, _S129)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S122).sample((_S124), (float2(_S130, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S122).sample((_S124), (float2(_S130, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S131, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S131, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S132;
    if(bits_0 > 2139095040U)
    {
        _S132 = 0U;
    }
    else
    {
        _S132 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S132)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S133 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S133)).xy), uint(((_S133)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S134, KernelContext_0 thread* kernelContext_12)
{
    float _S135 = _S134.x;
    float _S136 = _S134.y;
    float change_1 = kernelContext_12->constants_0->skyW_0.x * _S135 + (kernelContext_12->constants_0->skyW_0.y * _S136 + kernelContext_12->constants_0->skyW_0.w);
    return (float2(kernelContext_12->constants_0->skyX_0.x, kernelContext_12->constants_0->skyY_0.x) * float2(_S135)  + float2(kernelContext_12->constants_0->skyX_0.w, kernelContext_12->constants_0->skyY_0.w) + float2(kernelContext_12->constants_0->skyX_0.y, kernelContext_12->constants_0->skyY_0.y) * float2(_S136)  - _S134 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S137, float _S138, KernelContext_0 thread* kernelContext_13)
{
    float4 point_0 = float4(_S137, _S138, 1.0f);
    float _S139;
    if(_S138 == 0.0f)
    {
        _S139 = 0.0f;
    }
    else
    {
        _S139 = dot(kernelContext_13->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_13->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S139;
}

float taakit_levelOf_0(float _S140, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S140 + 1.00000000317107685e-30f), _S140 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S141, const taakit_Depths_0 thread* _S142, uint _S143, KernelContext_0 thread* kernelContext_15)
{
    float nearness_1 = taakit_nearnessOf_0(_S142->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S142->farthest_0);
    float _S144 = taakit_storedLevel_0(_S143);
    float _S145 = taakit_previousNearness_0(_S141, nearness_1, kernelContext_15);
    float _S146 = taakit_levelOf_0(max(_S145 + slope_1, 0.0f), kernelContext_15);
    return _S144 > (_S146 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S147, const taakit_Tuning_0 thread* _S148, texture2d<float, access::sample> _S149, texture2d<float, access::sample> _S150, texture2d<float, access::sample> _S151, texture2d<float, access::sample> _S152, texture2d<uint, access::sample> _S153, packed_float4 device* _S154, sampler _S155, const taakit_Footprint_0 thread* _S156, const taakit_Depths_0 thread* _S157, int2 _S158, KernelContext_0 thread* kernelContext_16)
{
    float4 _S159 = float4(0.0f) ;
    float2 _S160 = float2(0.0f) ;
    thread taakit_Resampled_0 _S161 = taakit_Resampled_x24init_0(_S159, _S159, _S159, 0.0f);
    taakit_Recalled_0 _S162 = taakit_Recalled_x24init_0(&_S161, 0.0f, _S160, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S162;
    float2 _S163 = _S156->screen_0;
    float2 _S164 = taakit_findMotion_0(_S147, _S149, _S156->screen_0, _S158, _S157->nearest_0, kernelContext_16);
    float2 _S165 = taakit_tame_0(_S164);
    (&recalled_0)->motion_0 = _S165;
    float2 _S166 = _S156->size_0;
    float2 speed_0 = _S165 / _S156->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S167 = taakit_locateInHistory_0(_S147, _S154, _S156, _S165, kernelContext_16);
    taakit_Resampled_0 _S168 = taakit_resample_0(_S148, _S151, _S152, _S155, _S167.position_0, kernelContext_16);
    (&recalled_0)->history_0 = _S168;
    float _S169;
    if((_S167.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S169 = _S167.density_0;
    }
    else
    {
        _S169 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S169;
    if(taak)msl" R"msl(it_has_0(_S147, 16U))
    {
        int2 _S170 = taakit_clampToInput_0(_S156->centre_2, kernelContext_16);
        int3 _S171 = int3(_S170 + kernelContext_16->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S150).read(vec<uint,2>(((_S171)).xy), uint(((_S171)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S172 = taakit_findMotion_0(_S147, _S149, _S163, _S158, _S157->farthest_0, kernelContext_16);
    float2 slip_0 = (_S172 - (&recalled_0)->motion_0) / _S166;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S173;
    if(_S167.inside_0)
    {
        _S173 = _S167.position_0;
    }
    else
    {
        _S173 = _S160;
    }
    uint _S174 = taakit_Surfaces_load_0(_S153, int2(_S173) + kernelContext_16->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S174;
    float2 _S175 = taakit_skyMotion_0(_S163, kernelContext_16);
    uint _S176 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S175) / _S166);
    (&recalled_0)->parallax_0 = _S176;
    float2 change_2 = taakit_parallaxChange_0(_S174, _S176);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S177;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S177 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S177 = false;
    }
    (&recalled_0)->still_0 = _S177;
    if(parted_0)
    {
        _S177 = true;
    }
    else
    {
        _S177 = (&recalled_0)->still_0;
    }
    if(_S177)
    {
        bool _S178 = taakit_hasReceded_0(_S163, _S157, (&recalled_0)->surface_1, kernelContext_16);
        (&recalled_0)->receded_0 = _S178;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S177 = true;
        }
        else
        {
            _S177 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S177 = false;
    }
    if(_S177)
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
    thread taakit_Moments_0 _S179;
    (&_S179)->evidence_1 = evidence_2;
    (&_S179)->spread_0 = spread_1;
    (&_S179)->tone_0 = tone_1;
    (&_S179)->flicker_0 = flicker_1;
    (&_S179)->age_0 = age_1;
    return _S179;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S180 = squares_0.x * 128.0f;
    float _S181 = 2.0f * squares_0.y;
    float _S182 = squares_0.z;
    float _S183;
    if(withFlicker_0)
    {
        _S183 = squares_0.w;
    }
    else
    {
        _S183 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S180, _S181, _S182, _S183, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S184 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S184) / (_S184 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S185 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S186;
    if(peak_0 > 0.8888888955116272f)
    {
        _S186 = true;
    }
    else
    {
        _S186 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S186 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S187 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S188 = float3(_S187) ;
            c_4 = _S188 * taakit_expandAny_0(c_3 / _S188);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S189 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S190;
        if(alpha_0 < 0.001953125f)
        {
            _S190 = 0.0f;
        }
        else
        {
            _S190 = alpha_0;
        }
        color_4 = float4(_S189, _S190);
    }
    else
    {
        color_4 = _S185;
    }
    return color_4;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S191 = float3(1.0f) ;
    float3 _S192 = _S191 + low_3;
    return low_3 / _S192 + max(log((_S191 + c_6) / _S192), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_5, float white_2, bool toneMapped_1)
{
    float3 _S193 = color_5.xyz;
    float3 _S194;
    if(toneMapped_1)
    {
        _S194 = float3(white_2) ;
    }
    else
    {
        _S194 = float3(white_2)  + _S193;
    }
    float4 _S195 = float4(_S193 / _S194, 0.0f);
    bool _S196;
    if((taakit_largestBits_0(_S193)) > (as_type<uint>((8.0f * white_2))))
    {
        _S196 = true;
    }
    else
    {
        _S196 = (as_type<uint>((color_5.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S196)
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
        float3 c_7 = float3(taakit_sanitize_0(color_5.x, limit_1), taakit_sanitize_0(color_5.y, limit_1), taakit_sanitize_0(color_5.z, limit_1)) / float3(white_2) ;
        float _S197 = color_5.w;
        float alpha_1;
        if(((as_type<uint>((_S197))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S197, 1.0f);
        }
        float _S198 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S194 = c_7;
        }
        else
        {
            float3 _S199 = float3(_S198) ;
            _S194 = _S199 * taakit_compressAny_0(c_7 / _S199);
        }
        compressed_1 = float4(_S194, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S195;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S200 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S200;
    history_2->bilinear_0 = _S200;
    float _S201 = old_0.w;
    float _S202 = max(2.0f * (moments_3->tone_0 - 0.75f * _S201), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S202, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S203 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S202 * (_S203 - 1.0f);
    float slope_2 = mix(_S203 * bend_0, 1.0f, _S201);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S204;
    if(tuning_6->corners_0)
    {
        _S204 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S204 = false;
    }
    return _S204;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S205;
    (&_S205)->centres_0 = centres_1;
    (&_S205)->meanBefore_0 = meanBefore_1;
    (&_S205)->meanAfter_0 = meanAfter_1;
    (&_S205)->interpolated_0 = interpolated_2;
    (&_S205)->boxed_0 = boxed_2;
    return _S205;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S206 = inner_1.x;
    float _S207 = inner_1.y;
    float _S208 = outer_0.x;
    float _S209 = outer_0.y;
    float3 _S210 = float3(_S208, _S206, _S209);
    return taakit_Weights_x24init_0(float4(_S206 * _S207, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S210, _S207 * _S208), float4(_S207 * _S209, float3(outer_0.w)  * _S210), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_17)
{
    bool _S211 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S212;
    if(_S211)
    {
        _S212 = *kernelContext_17->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S213 = taakit_weigh_0(tuning_8, offset_2);
        _S212 = _S213;
    }
    return _S212;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S214;
    (&_S214)->moving_0 = moving_1;
    (&_S214)->animated_0 = animated_1;
    (&_S214)->crease_2 = crease_3;
    return _S214;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S215, float _S216, float _S217, bool _S218, KernelContext_0 thread* kernelContext_18)
{
    bool watched_0 = (_S215 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S215 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S216 - root_0 * root_0)) > (_S217 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S219 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S216) * 1023.0f)) & 1023U);
    bool _S220;
    if(watched_0)
    {
        _S220 = changed_0;
    }
    else
    {
        _S220 = false;
    }
    uint _S221 = kernelContext_18->constants_0->cycleCheck_0;
    uint _S222;
    if(_S220 & ((kernelContext_18->constants_0->cycleCheck_0) == 1U))
    {
        _S222 = 8192U;
    }
    else
    {
        _S222 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S223 = _S219 | _S222;
    if(watched_0)
    {
        _S222 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S222 = 1024U;
    }
    uint watch_0 = select(_S223 | _S222, before_1, _S221 == 0U);
    if(_S218)
    {
        _S220 = watch_0 != 0U;
    }
    else
    {
        _S220 = false;
    }
    if(_S220)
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

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S224, taakit_Moments_0 thread* _S225, const taakit_Situation_0 thread* _S226, float _S227, float _S228, KernelContext_0 thread* kernelContext_19)
{
    bool missed_0 = _S227 < (_S224->seenShare_0 * _S228);
    bool _S229;
    if(missed_0)
    {
        _S229 = true;
    }
    else
    {
        _S229 = (_S225->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S229)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S230;
    if(missed_0)
    {
        _S230 = _S225->age_0 + 1.0f;
    }
    else
    {
        _S230 = 0.0f;
    }
    _S225->age_0 = _S230;
    if(_S230 > (kernelContext_19->constants_0->hold_0 * (1.0f + _S224->driftHold_0 * _S226->moving_0)))
    {
        _S230 = _S227;
    }
    else
    {
        _S230 = max(_S227, _S228);
    }
    _S225->spread_0 = _S230;
    _S225->flicker_0 = min(max(_S225->flicker_0, _S224->creaseFlicker_0 * _S226->crease_2 * _S227), _S230);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S231, const taakit_Recalled_0 thread* _S232, float _S233, float _S234, KernelContext_0 thread* kernelContext_20)
{
    return kernelContext_20->constants_0->motionCost_0 * ((_S231->blurError_0 + _S231->deepBlurError_0 * (&_S232->history_0)->blur_1) * (&_S232->history_0)->blur_1 / (1.0f + _S231->aliasingPatience_0 * _S233 * _S233 + _S231->upscalePatience_0 * _S234) + min(_S231->speedError_0 * _S232->speedSquared_0, _S231->mostSpeedError_0) + _S231->slipError_0 * _S232->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S235 = color_6.w;
    float _S236 = plain_0.w;
    float share_0 = (1.0f - _S235) / max(1.0f - _S236, 9.99999997475242708e-07f);
    float3 _S237;
    if(_S236 < _S235)
    {
        _S237 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S237 = color_6.xyz;
    }
    return _S237;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S238 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S238);
    float _S239 = moments_5->flicker_0;
    float _S240;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S240 = tuning_11->flickerRise_0;
    }
    else
    {
        _S240 = mix(tuning_11->flickerFall_0, 1.0f, _S238);
    }
    return mix(_S239, seen_0, _S240);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_)msl" R"msl(1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S241 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S242;
    if(withFlicker_1)
    {
        _S242 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S242 = moments_6->age_0 / 255.0f;
    }
    return float4(_S241, _S242);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S243, float _S244, float _S245, KernelContext_0 thread* kernelContext_21)
{
    bool visible_0 = (max(taakit_largest_0(_S243.xyz), _S243.w)) > 0.000244140625f;
    bool _S246;
    if(_S244 == 0.0f)
    {
        _S246 = visible_0;
    }
    else
    {
        _S246 = false;
    }
    float nearness_2;
    if(_S246)
    {
        nearness_2 = max(_S245, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S244;
    }
    return (nearness_2 - kernelContext_21->constants_0->depthToNearness_0.y) * kernelContext_21->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S247, float _S248, float _S249, float _S250, KernelContext_0 thread* kernelContext_22)
{
    return float4(select(select(clamp(float3(_S247->motion_0, length(_S247->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S247->keep_0, 1.0f - _S249, _S250), bool3(((kernelContext_22->constants_0->debugView_0) == 2U)) ), float3(_S248) , bool3(((kernelContext_22->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S251, const taakit_Tuning_0 thread* _S252, texture2d<float, access::sample> _S253, texture2d<float, access::sample> _S254, texture2d<float, access::sample> _S255, texture2d<float, access::sample> _S256, texture2d<uint, access::sample> _S257, packed_float4 device* _S258, sampler _S259, const taakit_Footprint_0 thread* _S260, const TileWindow_0 thread* _S261, int2 _S262, KernelContext_0 thread* kernelContext_23)
{
    bool toneMapped_3 = taakit_has_0(_S251, 32U);
    float upscale_3;
    if(taakit_has_0(_S251, 1U))
    {
        upscale_3 = kernelContext_23->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S263 = taakit_readDepths_0(_S252, _S261, kernelContext_23);
    thread taakit_Depths_0 _S264 = _S263;
    taakit_Recalled_0 _S265 = taakit_recall_0(_S251, _S252, _S253, _S254, _S255, _S256, _S257, _S258, _S259, _S260, &_S264, _S262, kernelContext_23);
    thread taakit_Resampled_0 history_3 = _S265.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S265.surface_1);
    bool _S266 = (_S265.keep_0) > 0.0f;
    float _S267 = kernelContext_23->constants_0->historyExposure_0;
    if(_S266 & ((kernelContext_23->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S267, toneMapped_3);
    }
    float2 _S268 = _S260->offset_0;
    taakit_Weights_0 _S269 = TileWindow_weights_0(_S261, _S252, _S260->offset_0, kernelContext_23);
    thread taakit_Weights_0 _S270 = _S269;
    taakit_Statistics_0 _S271 = taakit_readStatistics_0(_S252, _S261, &_S270, kernelContext_23);
    float tone_2 = taakit_toneOf_0(_S271.mean_1);
    if((_S265.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S271.mean_1, _S271.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S263.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S252->movingScale_0 * _S265.speedSquared_0), 0.0f, 0.0f);
    bool _S272;
    if(_S265.still_0)
    {
        _S272 = _S266;
    }
    else
    {
        _S272 = false;
    }
    uint watch_1;
    if(_S272)
    {
        uint _S273 = taakit_watchStill_0(_S265.surface_1, tone_2, _S252->repeatTolerance_0 * (&moments_7)->flicker_0, _S265.receded_0, kernelContext_23);
        watch_1 = _S273;
    }
    else
    {
        watch_1 = _S265.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S252->creaseScale_0 * abs(_S263.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S265.keep_0 * (_S252->spreadDecay_0 - _S252->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S274 = situation_2;
    float _S275 = taakit_holdSpread_0(_S252, &moments_7, &_S274, _S271.deviation_0, remembered_2, kernelContext_23);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S276 = moments_7;
    thread taakit_Situation_0 _S277 = situation_2;
    float _S278 = taakit_surpriseAt_0(_S252, &_S276, &_S277, step_2, remembered_2, _S275, upscale_3);
    float changed_1 = _S278 / (_S278 + _S252->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S271.mean_1;
    float unclipped_0 = saturate((kernelContext_23->constants_0->clipWidth_0 * (_S252->clipRadius_0 - _S252->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S252->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S279 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S252->aliasingOfBlinking_0 * _S275 * (&situation_2)->moving_0);
    float _S280 = taakit_freshEvidence_0(_S252, _S268, upscale_3);
    thread taakit_Recalled_0 _S281 = _S265;
    float _S282 = taakit_motionError_0(_S252, &_S281, _S279, upscale_3, kernelContext_23);
    float error_1 = _S282 + _S252->changeError_0 * _S278 * _S278 + _S252->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S251, 18U))
    {
        error_0 = error_1 + (1.0f - _S265.keep_0) / _S280;
    }
    else
    {
        error_0 = error_1;
    }
    float _S283 = min((&moments_7)->evidence_1, kernelContext_23->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S283 * _S265.keep_0 / (1.0f + _S283 * error_0);
    float _S284 = evidence_3 + _S280;
    float weight_1 = evidence_3 / _S284;
    thread taakit_Weights_0 _S285 = _S269;
    taakit_Cross_0 _S286 = taakit_reconstruct_0(_S252, _S261, &_S285, _S271.mean_1, evidence_3, (&history_3)->blur_1, _S279, kernelContext_23);
    float4 _S287 = float4(weight_1) ;
    float4 _S288 = clamp(mix(_S286.sum_0, _S271.mean_1 + float4(unclipped_0)  * stray_0, _S287), min(_S286.low_0, (&history_3)->bilinear_0), max(_S286.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S288;
    if((_S288.w) > 0.5f)
    {
        color_7.xyz = taakit_withinCoverage_0(color_7, mix(_S271.mean_1, (&history_3)->bilinear_0, _S287));
    }
    (&moments_7)->evidence_1 = _S284;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S252->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S289 = moments_7;
    thread taakit_Situation_0 _S290 = situation_2;
    float _S291 = taakit_learnFlicker_0(_S252, &_S289, &_S290, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S291;
    float _S292 = _S252->ageOfMotion_0;
    float _S293 = (&moments_7)->age_0 + _S292 * _S265.slipSquared_0;
    (&moments_7)->age_0 = _S293;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(color_7, kernelContext_23->constants_0->ditherBits_0);
    float _S294 = kernelContext_23->constants_0->dither_0;
    thread taakit_Moments_0 _S295 = moments_7;
    float4 _S296 = taakit_packMoments_0(&_S295, true, _S294);
    (&resolved_0)->moments_0 = _S296;
    float _S297 = taakit_levelOf_0(nearness_3, kernelContext_23);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S297, _S293, watch_1);
    float4 _S298 = taakit_expand_0(color_7, kernelContext_23->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S298;
    float _S299 = taakit_compositorDepth_0(_S298, taakit_nearnessOf_0(_S263.centre_0), nearness_3, kernelContext_23);
    (&resolved_0)->depth_1 = _S299;
    if(taakit_has_0(_S251, 64U))
    {
        thread taakit_Recalled_0 _S300 = _S265;
        float4 _S301 = taakit_debugColor_0(&_S300, weight_1, unclipped_0, changed_1, kernelContext_23);
        (&resolved_0)->output_1 = _S301;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_24)
{
    thread texture2d<uint, access::sample> _S302;
    taakit_Surfaces_x24init_0(kernelContext_24->historySurface_0, &_S302);
    thread texture2d<float, access::sample> _S303;
    thread texture2d<float, access::sample> _S304;
    thread texture2d<float, access::sample> _S305;
    thread texture2d<float, access::sample> _S306;
    thread texture2d<uint, access::sample> _S307;
    thread packed_float4 device* _S308;
    thread sampler _S309;
    taakit_Resources_x24init_0(kernelContext_24->velocity_0, kernelContext_24->reactive_0, kernelContext_24->historyColor_0, kernelContext_24->historyMoments_0, _S302, kernelContext_24->previousRateMap_0, kernelContext_24->linearSampler_0, &_S303, &_S304, &_S305, &_S306, &_S307, &_S308, &_S309);
    thread taakit_Tuning_0 _S310 = tuning_5();
    taakit_Resolved_0 _S311 = taakit_resolve_0(features_1, &_S310, _S303, _S304, _S305, _S306, _S307, _S308, _S309, footprint_0, window_4, corner_0, kernelContext_24);
    return _S311;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S312;
    (&_S312)->screen_0 = screen_1;
    (&_S312)->size_0 = size_1;
    (&_S312)->centre_2 = centre_4;
    (&_S312)->offset_0 = offset_4;
    return _S312;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S313 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S314 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S313.x, _S314.x);
    thread taakit_Mapped_0 mapped_1;
    float _S315;
    if((beyond_1.x) < 0.0f)
    {
        _S315 = _S313.z;
    }
    else
    {
        _S315 = _S313.w;
    }
    float _S316;
    if((beyond_1.y) < 0.0f)
    {
        _S316 = _S314.z;
    }
    else
    {
        _S316 = _S314.w;
    }
    float2 _S317 = float2(_S315, _S316);
    (&mapped_1)->slope_0 = _S317;
    (&mapped_1)->position_1 = float2(_S313.y, _S314.y) + beyond_1 * _S317;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S318, packed_float4 device* _S319, int2 _S320, KernelContext_0 thread* kernelContext_25)
{
    float2 _S321 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S320) + _S321, float2(1.0f) , _S320 + kernelContext_25->constants_0->jitterWhole_0, kernelContext_25->constants_0->jitterRest_0);
    if(!taakit_has_0(_S318, 3U))
    {
        return footprint_1;
    }
    float2 _S322 = kernelContext_25->constants_0->jitter_0;
    float2 _S323 = (&footprint_1)->screen_0 * kernelContext_25->constants_0->inputPerOutput_0 + kernelContext_25->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S318, 2U))
    {
        taakit_Mapped_0 _S324 = taakit_mapThrough_1(_S319, kernelContext_25->constants_0->toScreenX_0, kernelContext_25->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S324.position_1;
        (&footprint_1)->size_0 = _S324.slope_0;
        position_4 = taakit_mapThrough_1(_S319, kernelContext_25->constants_0->toPhysicalX_0, kernelContext_25->constants_0->toPhysicalY_0, _S324.position_1 + _S322).position_1;
    }
    else
    {
        position_4 = _S323;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S321;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_26)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S325 = taakit_locate_0(features_1, kernelContext_26->rateMap_0, corner_1 + local_0, kernelContext_26);
        return _S325;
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
    thread Tile_0 _S326;
    (&_S326)->first_0 = first_1;
    (&_S326)->extent_0 = extent_1;
    (&_S326)->corner_2 = corner_3;
    return _S326;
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
    bool _S327 = part_0 == int(3);
    bool _S328;
    if(_S327)
    {
        _S328 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S328 = false;
    }
    if(_S328)
    {
        int3 _S329 = int3(min(inputCorner_0 + local_1, kernelContext_27->constants_0->lastInput_0) + kernelContext_27->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_27->velocity_0).read(vec<uint,2>(((_S329)).xy), uint(((_S329)).z)).xy).x)));
    }
    if(_S327)
    {
        touched_0 = touched_0 ^ ((kernelContext_27->historySurface_0).read(vec<uint,2>(((texel_1)).xy), uint(((texel_1)).z)).x);
    }
    return touched_0;
}

uint taakit_toNearnessBits_0(float _S330, KernelContext_0 thread* kernelContext_28)
{
    uint bits_1 = (as_type<uint>((_S330 * kernelContext_28->constants_0->depthToNearness_0.x + kernelContext_28->constants_0->depthToNearness_0.y)));
    uint _S331;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S331 = 0U;
    }
    else
    {
        _S331 = bits_1;
    }
    return _S331;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S332, const taakit_Tuning_0 thread* _S333, int2 _S334, float4 _S335, float _S336, KernelContext_0 thread* kernelContext_29)
{
    thread taakit_Texel_0 made_0;
    float4 _S337 = taakit_compress_0(_S335, kernelContext_29->constants_0->white_0, taakit_has_0(_S332, 32U));
    (&made_0)->color_1 = _S337;
    uint _S338 = taakit_toNearnessBits_0(_S336, kernelContext_29);
)msl" R"msl(    (&made_0)->depthKey_0 = (_S338 & 4294966272U) | uint(_S334.x + int(32) * _S334.y);
    (&made_0)->energy_0 = taakit_energy_0(_S337, _S333->chromaWeight_0);
    return made_0;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_30)
{
    bool _S339;
    int _S340;
    bool _S341;
    int _S342;
    bool _S343;
    int _S344;
    bool _S345;
    bool _S346 = taakit_has_0(features_1, 2U);
    if(_S346)
    {
        bool _S347 = thread_1 < int(16);
        if(_S347)
        {
            taakit_Footprint_0 _S348 = taakit_locate_0(features_1, kernelContext_30->rateMap_0, corner_5 + int2(thread_1) , kernelContext_30);
            (*kernelContext_30->tileAxes_0)[thread_1] = float4(_S348.screen_0.x, _S348.size_0.x, float(_S348.centre_2.x), _S348.offset_0.x);
            if(_S347)
            {
                (*kernelContext_30->tileAxes_0)[int(16) + thread_1] = float4(_S348.screen_0.y, _S348.size_0.y, float(_S348.centre_2.y), _S348.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S349 = int2(int(0)) ;
    taakit_Footprint_0 _S350 = locateInGroup_0(corner_5, _S349, kernelContext_30);
    int2 _S351 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S350.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S351, _S349);
    int2 _S352 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_30);
    (&tile_0)->corner_2 = _S352;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S353 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_30);
        int2 _S354 = _S353.centre_2 + _S351 - (&tile_0)->first_0;
        int2 _S355 = (&tile_0)->extent_0;
        int _S356;
        if(_S346)
        {
            _S356 = int(4);
        }
        else
        {
            _S356 = int(0);
        }
        (&tile_0)->extent_0 = min(_S354, _S355 + int2(_S356) );
    }
    int _S357 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S358 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S359 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_30);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S349;
    places_0[int(1)] = _S349;
    places_0[int(2)] = _S349;
    places_0[int(3)] = _S349;
    float4 _S360 = float4(0.0f) ;
    thread array<float4, int(4)> colors_0;
    colors_0[int(0)] = _S360;
    colors_0[int(1)] = _S360;
    colors_0[int(2)] = _S360;
    colors_0[int(3)] = _S360;
    thread array<float, int(4)> depths_1;
    depths_1[int(0)] = 0.0f;
    depths_1[int(1)] = 0.0f;
    depths_1[int(2)] = 0.0f;
    depths_1[int(3)] = 0.0f;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S361 = thread_1 >= _S357;
                _S339 = _S361;
                if(_S361)
                {
                    break;
                }
                int row_0 = (thread_1 * _S358) >> 16U;
                int2 _S362 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_30);
                places_0[int(0)] = _S362 - (&tile_0)->corner_2;
                int3 _S363 = int3(_S362 + kernelContext_30->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = ((kernelContext_30->color_0).read(vec<uint,2>(((_S363)).xy), uint(((_S363)).z)));
                int3 _S364 = int3(_S362 + kernelContext_30->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = ((kernelContext_30->depth_0).read(vec<uint,2>(((_S364)).xy), uint(((_S364)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S340 = at_2;
                bool _S365 = at_2 >= _S357;
                _S341 = _S365;
                if(_S365)
                {
                    break;
                }
                int row_1 = (at_2 * _S358) >> 16U;
                int2 _S366 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_30);
                places_0[int(1)] = _S366 - (&tile_0)->corner_2;
                int3 _S367 = int3(_S366 + kernelContext_30->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = ((kernelContext_30->color_0).read(vec<uint,2>(((_S367)).xy), uint(((_S367)).z)));
                int3 _S368 = int3(_S366 + kernelContext_30->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = ((kernelContext_30->depth_0).read(vec<uint,2>(((_S368)).xy), uint(((_S368)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S342 = at_3;
                bool _S369 = at_3 >= _S357;
                _S343 = _S369;
                if(_S369)
                {
                    break;
                }
                int row_2 = (at_3 * _S358) >> 16U;
                int2 _S370 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_30);
                places_0[int(2)] = _S370 - (&tile_0)->corner_2;
                int3 _S371 = int3(_S370 + kernelContext_30->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = ((kernelContext_30->color_0).read(vec<uint,2>(((_S371)).xy), uint(((_S371)).z)));
                int3 _S372 = int3(_S370 + kernelContext_30->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = ((kernelContext_30->depth_0).read(vec<uint,2>(((_S372)).xy), uint(((_S372)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S344 = at_4;
                bool _S373 = at_4 >= _S357;
                _S345 = _S373;
                if(_S373)
                {
                    break;
                }
                int row_3 = (at_4 * _S358) >> 16U;
                int2 _S374 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_30);
                places_0[int(3)] = _S374 - (&tile_0)->corner_2;
                int3 _S375 = int3(_S374 + kernelContext_30->constants_0->colorOrigin_0, int(0));
                colors_0[int(3)] = ((kernelContext_30->color_0).read(vec<uint,2>(((_S375)).xy), uint(((_S375)).z)));
                int3 _S376 = int3(_S374 + kernelContext_30->constants_0->depthOrigin_0, int(0));
                depths_1[int(3)] = ((kernelContext_30->depth_0).read(vec<uint,2>(((_S376)).xy), uint(((_S376)).z)).x);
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
                if(_S339)
                {
                    break;
                }
                taakit_Texel_0 _S377 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(0)], colors_0[int(0)], depths_1[int(0)], kernelContext_30);
                (*kernelContext_30->tileColor_0)[thread_1] = _S377.color_1;
                (*kernelContext_30->tileDepthKey_0)[thread_1] = _S377.depthKey_0;
                (*kernelContext_30->tileEnergy_0)[thread_1] = _S377.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S341)
                {
                    break;
                }
                taakit_Texel_0 _S378 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(1)], colors_0[int(1)], depths_1[int(1)], kernelContext_30);
                (*kernelContext_30->tileColor_0)[_S340] = _S378.color_1;
                (*kernelContext_30->tileDepthKey_0)[_S340] = _S378.depthKey_0;
                (*kernelContext_30->tileEnergy_0)[_S340] = _S378.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S343)
                {
                    break;
                }
                taakit_Texel_0 _S379 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(2)], colors_0[int(2)], depths_1[int(2)], kernelContext_30);
                (*kernelContext_30->tileColor_0)[_S342] = _S379.color_1;
                (*kernelContext_30->tileDepthKey_0)[_S342] = _S379.depthKey_0;
                (*kernelContext_30->tileEnergy_0)[_S342] = _S379.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S345)
                {
                    break;
                }
                taakit_Texel_0 _S380 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(3)], colors_0[int(3)], depths_1[int(3)], kernelContext_30);
                (*kernelContext_30->tileColor_0)[_S344] = _S380.color_1;
                (*kernelContext_30->tileDepthKey_0)[_S344] = _S380.depthKey_0;
                (*kernelContext_30->tileEnergy_0)[_S344] = _S380.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S381 = sharesWeights_0(tuning_12);
    bool _S382;
    if(_S381)
    {
        _S382 = thread_1 == int(127);
    }
    else
    {
        _S382 = false;
    }
    if(_S382)
    {
        taakit_Weights_0 _S383 = taakit_weigh_0(tuning_12, kernelContext_30->constants_0->jitterRest_0);
        *kernelContext_30->tileWeights_0 = _S383;
    }
    if(_S359 == 2143363909U)
    {
        (*kernelContext_30->tileDepthKey_0)[int(484)] = _S359;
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
    thread TileWindow_0 _S384;
    (&_S384)->start_0 = start_1;
    (&_S384)->stride_0 = stride_1;
    return _S384;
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
    int _S385 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S385 + place_1.x, _S385);
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_31)
{
    bool _S386;
    if((texel_2.x) < (kernelContext_31->constants_0->outputSize_0.x))
    {
        _S386 = (texel_2.y) < (kernelContext_31->constants_0->outputSize_0.y);
    }
    else
    {
        _S386 = false;
    }
    return _S386;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    int2 _S387;
    thread KernelContext_0 kernelContext_32;
    (&kernelContext_32)->constants_0 = constants_1;
    (&kernelContext_32)->rateMap_0 = rateMap_1;
    (&kernelContext_32)->historyColor_0 = historyColor_2;
    (&kernelContext_32)->historyMoments_0 = historyMoments_2;
    (&kernelContext_32)->velocity_0 = velocity_2;
    (&kernelContext_32)->historySurface_0 = historySurface_1;
    (&kernelContext_32)->color_0 = color_8;
    (&kernelContext_32)->depth_0 = depth_2;
    (&kernelContext_32)->reactive_0 = reactive_3;
    (&kernelContext_32)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_32)->linearSampler_0 = linearSampler_2;
    (&kernelContext_32)->output_0 = output_2;
    (&kernelContext_32)->nextColor_0 = nextColor_1;
    (&kernelContext_32)->nextMoments_0 = nextMoments_1;
    (&kernelContext_32)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_32)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_32)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_32)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_32)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_32)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S388 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S389 = tuning_5();
    Tile_0 _S390 = loadTile_0(&_S389, corner_6, _S388, &kernelContext_32);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S391 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S392 = locateInGroup_0(corner_6, _S391, &kernelContext_32);
                thread Tile_0 _S393 = _S390;
                TileWindow_0 _S394 = Tile_windowAt_0(&_S393, _S392.centre_2);
                _S387 = _S390.corner_2;
                thread taakit_Footprint_0 _S395 = _S392;
                thread TileWindow_0 _S396 = _S394;
                taakit_Resolved_0 _S397 = resolveWindow_0(&_S395, &_S396, _S390.corner_2, &kernelContext_32);
                int2 texel_3 = corner_6 + _S391;
                bool _S398 = inOutput_0(texel_3, &kernelContext_32);
                if(!_S398)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_32)->output_0.write(_S397.output_1,uint2(texel_3 + (&kernelContext_32)->constants_0->outputOrigin_0));
                }
                uint2 _S399 = uint2(texel_3);
                (&kernelContext_32)->nextColor_0.write(_S397.color_3,_S399);
                (&kernelContext_32)->nextMoments_0.write(_S397.moments_0,_S399);
                (&kernelContext_32)->nextSurface_0.write(uint4(_S397.surface_0, int(0), int(0), int(0)),_S399);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S400 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S401 = locateInGroup_0(corner_6, _S400, &kernelContext_32);
                thread Tile_0 _S402 = _S390;
                TileWindow_0 _S403 = Tile_windowAt_0(&_S402, _S401.centre_2);
                thread taakit_Footprint_0 _S404 = _S401;
                thread TileWindow_0 _S405 = _S403;
                taakit_Resolved_0 _S406 = resolveWindow_0(&_S404, &_S405, _S387, &kernelContext_32);
                int2 texel_4 = corner_6 + _S400;
                bool _S407 = inOutput_0(texel_4, &kernelContext_32);
                if(!_S407)
                {
                    break;
                }
                if(!taakit_has_0(featu)msl" R"msl(res_1, 128U))
                {
                    (&kernelContext_32)->output_0.write(_S406.output_1,uint2(texel_4 + (&kernelContext_32)->constants_0->outputOrigin_0));
                }
                uint2 _S408 = uint2(texel_4);
                (&kernelContext_32)->nextColor_0.write(_S406.color_3,_S408);
                (&kernelContext_32)->nextMoments_0.write(_S406.moments_0,_S408);
                (&kernelContext_32)->nextSurface_0.write(uint4(_S406.surface_0, int(0), int(0), int(0)),_S408);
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

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S73)
{
    *_S73 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S74, texture2d<float, access::sample> thread* _S75, texture2d<float, access::sample> thread* _S76, texture2d<float, access::sample> thread* _S77, texture2d<uint, access::sample> thread* _S78, packed_float4 device* thread* _S79, sampler thread* _S80)
{
    *_S74 = velocity_1;
    *_S75 = reactive_1;
    *_S76 = historyColor_1;
    *_S77 = historyMoments_1;
    *_S78 = historySurface_image_0;
    *_S79 = previousRateMap_1;
    *_S80 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S81;
    if(quality_0)
    {
        _S81 = 0.4830000102519989f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.57700002193450928f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.44499999284744263f;
    }
    else
    {
        _S81 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.63400000333786011f;
    }
    else
    {
        _S81 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.6099998950958252f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S81;
    if(quality_0)
    {
        _S81 = 8.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S81;
    if(quality_0)
    {
        _S81 = -0.13500000536441803f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.29100000858306885f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.26999998092651367f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S81;
    if(quality_0)
    {
        _S81 = -0.62199997901916504f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S81;
    if(quality_0)
    {
        _S81 = 12.0f;
    }
    else
    {
        _S81 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.23999999463558197f;
    }
    else
    {
        _S81 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.29499998688697815f;
    }
    else
    {
        _S81 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.41899999976158142f;
    }
    else
    {
        _S81 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.14100000262260437f;
    }
    else
    {
        _S81 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.48000001907348633f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S81;
    if(quality_0)
    {
        _S81 = 42.70000076293945312f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.21299999952316284f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S81;
    if(quality_0)
    {
        _S81 = 23.29999923706054688f;
    }
    else
    {
        _S81 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.05719999969005585f;
    }
    else
    {
        _S81 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0544000007212162f;
    }
    else
    {
        _S81 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.06849999725818634f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.5f;
    }
    else
    {
        _S81 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S81;
    if(quality_0)
    {
        _S81 = 116.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.9440000057220459f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.81499999761581421f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.44000005722045898f;
    }
    else
    {
        _S81 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.1550000011920929f;
    }
    else
    {
        _S81 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.00951000023633242f;
    }
    else
    {
        _S81 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.04050000011920929f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.22499999403953552f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.11999999731779099f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S81;
    if(quality_0)
    {
        _S81 = 3.34999990463256836f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.34000000357627869f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.65100002288818359f;
    }
    else
    {
        _S81 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.14599999785423279f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.8399999737739563f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.20000000298023224f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.05999999865889549f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.62900000810623169f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.1120000034570694f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S81;
    if(quality_0)
    {
        _S81 = 36.5f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.09009999781847f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.30000001192092896f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.90000009536743164f;
    }
    else
    {
        _S81 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.08999991416931152f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S81;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & )msl" R"msl(feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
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

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S82;
    (&_S82)->cubic_0 = cubic_1;
    (&_S82)->bilinear_0 = bilinear_1;
    (&_S82)->moments_1 = moments_2;
    (&_S82)->blur_1 = blur_2;
    return _S82;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S83;
    (&_S83)->history_0 = *history_1;
    (&_S83)->keep_0 = keep_1;
    (&_S83)->motion_0 = motion_1;
    (&_S83)->speedSquared_0 = speedSquared_1;
    (&_S83)->slipSquared_0 = slipSquared_1;
    (&_S83)->surface_1 = surface_2;
    (&_S83)->parallax_0 = parallax_1;
    (&_S83)->still_0 = still_1;
    (&_S83)->receded_0 = receded_1;
    return _S83;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S84, float _S85, KernelContext_0 thread* kernelContext_0)
{
    float _S86;
    if(_S85 == 0.0f)
    {
        _S86 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S84, 1.0f));
    }
    else
    {
        _S86 = _S85;
    }
    return float4(_S84, _S86, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_1)
{
    float4 _S89 = taakit_pointAt_0(_S87, _S88, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S89);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S89), dot(kernelContext_1->constants_0->motionY_0, _S89)) - _S87 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S90, texture2d<float, access::sample> _S91, float2 _S92, int2 _S93, uint _S94, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S94);
    float2 _S95 = taakit_cameraMotion_0(_S92, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S90, 4U))
    {
        return _S95;
    }
    int3 _S96 = int3(_S93 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S94), int(0));
    float2 stored_0 = ((_S91).read(vec<uint,2>(((_S96)).xy), uint(((_S96)).z)).xy);
    float2 _S97 = stored_0 * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = _S97 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S90, 8U))
    {
        return written_0;
    }
    float _S98 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S98))
    {
        sentinel_0 = (abs(_S98 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S95, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S95 + _S97, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S99;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S99 = float2(1.0e+06f) ;
    }
    else
    {
        _S99 = motion_2;
    }
    return _S99;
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
    float4 _S100 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S101 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S100.x, _S101.x);
    thread taakit_Mapped_0 mapped_0;
    float _S102;
    if((beyond_0.x) < 0.0f)
    {
        _S102 = _S100.z;
    }
    else
    {
        _S102 = _S100.w;
    }
    float _S103;
    if((beyond_0.y) < 0.0f)
    {
        _S103 = _S101.z;
    }
    else
    {
        _S103 = _S101.w;
    }
    float2 _S104 = float2(_S102, _S103);
    (&mapped_0)->slope_0 = _S104;
    (&mapped_0)->position_1 = float2(_S100.y, _S101.y) + beyond_0 * _S104;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S105, packed_float4 device* _S106, const taakit_Footprint_0 thread* _S107, float2 _S108, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S107->screen_0 + _S108;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S105, 2U))
    {
        taakit_Mapped_0 _S109 = taakit_mapThrough_0(_S106, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S109.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S107->size_0;
        (&source_0)->position_0 = _S109.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, sampler _S113, float2 _S114, KernelContext_0 thread* kernelContext_4)
{
    float2 _S115 = float2(0.5f) ;
    float2 _S116 = float2(0.0f) ;
    float2 inside_1 = clamp(_S114 - _S115, _S116, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S115);
    float2 centre_3 = (inside_1 + float2(_S110->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S116) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S110->cubicLobe_0)  * blur_3;
    float2 _S117 = float2(_S110->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S117;
    float2 afterLobe_0 = lobe_0 + _S117;
    float4 inner_0 = ((_S111).sample((_S113), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S112).sample((_S113), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S118 = centre_3.y;
    float _S119 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S111).sample((_S113), (float2(before_0.x, _S118)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S111).sample((_S113), (float2(after_0.x, _S118)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S111).sample((_S113), (float2(_S119, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S111).sample((_S113), (float2(_S119, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S120, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S120, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S121;
    if(bits_0 > 2139095040U)
    {
        _S121 = 0U;
    }
    else
    {
        _S121 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S121)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S122 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S122)).xy), uint(((_S122)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S123, KernelContext_0 thread* kernelContext_6)
{
    float _S124 = _S123.x;
    float _S125 = _S123.y;
    float change_1 = kernelContext_6->constants_0->skyW_0.x * _S124 + (kernelContext_6->constants_0->skyW_0.y * _S125 + kernelContext_6->constants_0->skyW_0.w);
    return (float2(kernelContext_6->constants_0->skyX_0.x, kernelContext_6->constants_0->skyY_0.x) * float2(_S124)  + float2(kernelContext_6->constants_0->skyX_0.w, kernelContext_6->constants_0->skyY_0.w) + float2(kernelContext_6->constants_0->skyX_0.y, kernelContext_6->constants_0->skyY_0.y) * float2(_S125)  - _S123 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S126, float _S127, KernelContext_0 thread* kernelContext_7)
{
    float4 point_0 = float4(_S126, _S127, 1.0f);
    float _S128;
    if(_S127 == 0.0f)
    {
        _S128 = 0.0f;
    }
    else
    {
        _S128 = dot(kernelContext_7->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_7->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S128;
}

float taakit_levelOf_0(float _S129, KernelContext_0 thread* kernelContext_8)
{
    return max(2047.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(_S129 + 1.00000000317107685e-30f), _S129 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S130, const taakit_Depths_0 thread* _S131, uint _S132, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S131->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S131->farthest_0);
    float _S133 = taakit_storedLevel_0(_S132);
    float _S134 = taakit_previousNearness_0(_S130, nearness_1, kernelContext_9);
    float _S135 = taakit_levelOf_0(max(_S134 + slope_1, 0.0f), kernelContext_9);
    return _S133 > (_S135 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S136, const taakit_Tuning_0 thread* _S137, texture2d<float, access::sample> _S138, texture2d<float, access::sample> _S139, texture2d<float, access::sample> _S140, texture2d<float, access::sample> _S141, texture2d<uint, access::sample> _S142, packed_float4 device* _S143, sampler _S144, const taakit_Footprint_0 thread* _S145, const taakit_Depths_0 thread* _S146, int2 _S147, KernelContext_0 thread* kernelContext_10)
{
    float4 _S148 = float4(0.0f) ;
    float2 _S149 = float2(0.0f) ;
    thread taakit_Resampled_0 _S150 = taakit_Resampled_x24init_0(_S148, _S148, _S148, 0.0f);
    taakit_Recalled_0 _S151 = taakit_Recalled_x24init_0(&_S150, 0.0f, _S149, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S151;
    float2 _S152 = _S145->screen_0;
    float2 _S153 = taakit_findMotion_0(_S136, _S138, _S145->screen_0, _S147, _S146->nearest_0, kernelContext_10);
    float2 _S154 = taakit_tame_0(_S153);
    (&recalled_0)->motion_0 = _S154;
    float2 _S155 = _S145->size_0;
    float2 speed_0 = _S154 / _S145->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S156 = taakit_locateInHistory_0(_S136, _S143, _S145, _S154, kernelContext_10);
    taakit_Resampled_0 _S157 = taakit_resample_0(_S137, _S140, _S141, _S144, _S156.position_0, kernelContext_10);
    (&recalled_0)->history_0 = _S157;
    float _S158;
    if((_S156.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S158 = _S156.density_0;
    }
    else
    {
        _S158 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S158;
    if(taakit_has_0(_S136, 16U))
    {
        int2 _S159 = taakit_clampToInput_0(_S145->centre_2, kernelContext_10);
        int3 _S160 = int3(_S159 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S139).read(vec<uint,2>(((_S160)).xy), uint(((_S160)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S161 = taakit_findMotion_0(_S136, _S138, _S152, _S147, _S146->farthest_0, kernelContext_10);
    float2 slip_0 = (_S161 - (&recalled_0)->motion_0) / _S155;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S162;
    if(_S156.inside_0)
    {
        _S162 = _S156.position_0;
    }
    else
    {
        _S162 = _S149;
    }
    uint _S163 = taakit_Surfaces_load_0(_S142, int2(_S162) + kernelContext_10->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S163;
    float2 _S164 = taakit_skyMotion_0(_S152, kernelContext_10);
    uint _S165 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S164) / _S155);
    (&recalled_0)->parallax_0 = _S165;
    float2 change_2 = taakit_parallaxChange_0(_S163, _S165);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S166;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S166 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S166 = false;
    }
    (&recalled_0)->still_0 = _S166;
    if(parted_0)
    {
        _S166 = true;
    }
    else
    {
        _S166 = (&recalled_0)->still_0;
    }
    if(_S166)
    {
        bool _S167 = taakit_hasReceded_0(_S152, _S146, (&recalled_0)->surface_1, kernelContext_10);
        (&recalled_0)->receded_0 = _S167;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S166 = true;
        }
        else
        {
            _S166 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S166 = false;
    }
    if(_S166)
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
    thread taakit_Moments_0 _S168;
    (&_S168)->evidence_1 = evidence_2;
    (&_S168)->spread_0 = spread_1;
    (&_S168)->tone_0 = tone_1;
    (&_S168)->flicker_0 = flicker_1;
    (&_S168)->age_0 = age_1;
    return _S168;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S169 = squares_0.x * 128.0f;
    float _S170 = 2)msl" R"msl(.0f * squares_0.y;
    float _S171 = squares_0.z;
    float _S172;
    if(withFlicker_0)
    {
        _S172 = squares_0.w;
    }
    else
    {
        _S172 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S169, _S170, _S171, _S172, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S173 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S173) / (_S173 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S174 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S175;
    if(peak_0 > 0.8888888955116272f)
    {
        _S175 = true;
    }
    else
    {
        _S175 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S175 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S176 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S177 = float3(_S176) ;
            c_4 = _S177 * taakit_expandAny_0(c_3 / _S177);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S178 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S179;
        if(alpha_0 < 0.001953125f)
        {
            _S179 = 0.0f;
        }
        else
        {
            _S179 = alpha_0;
        }
        color_3 = float4(_S178, _S179);
    }
    else
    {
        color_3 = _S174;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S180 = float3(1.0f) ;
    float3 _S181 = _S180 + low_3;
    return low_3 / _S181 + max(log((_S180 + c_6) / _S181), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S182 = color_4.xyz;
    float3 _S183;
    if(toneMapped_1)
    {
        _S183 = float3(white_2) ;
    }
    else
    {
        _S183 = float3(white_2)  + _S182;
    }
    float4 _S184 = float4(_S182 / _S183, 0.0f);
    bool _S185;
    if((taakit_largestBits_0(_S182)) > (as_type<uint>((8.0f * white_2))))
    {
        _S185 = true;
    }
    else
    {
        _S185 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S185)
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
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S186 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S186))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S186, 1.0f);
        }
        float _S187 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S183 = c_7;
        }
        else
        {
            float3 _S188 = float3(_S187) ;
            _S183 = _S188 * taakit_compressAny_0(c_7 / _S188);
        }
        compressed_1 = float4(_S183, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S184;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S189 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S189;
    history_2->bilinear_0 = _S189;
    float _S190 = old_0.w;
    float _S191 = max(2.0f * (moments_3->tone_0 - 0.75f * _S190), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S191, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S192 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S191 * (_S192 - 1.0f);
    float slope_2 = mix(_S192 * bend_0, 1.0f, _S190);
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
    thread taakit_Weights_0 _S193;
    (&_S193)->centres_0 = centres_1;
    (&_S193)->meanBefore_0 = meanBefore_1;
    (&_S193)->meanAfter_0 = meanAfter_1;
    (&_S193)->interpolated_0 = interpolated_2;
    (&_S193)->boxed_0 = boxed_2;
    return _S193;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S194 = inner_1.x;
    float _S195 = inner_1.y;
    float _S196 = outer_0.x;
    float _S197 = outer_0.y;
    float3 _S198 = float3(_S196, _S194, _S197);
    return taakit_Weights_x24init_0(float4(_S194 * _S195, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S198, _S195 * _S196), float4(_S195 * _S197, float3(outer_0.w)  * _S198), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S199 = taakit_weigh_0(tuning_7, offset_2);
    return _S199;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S200;
    (&_S200)->moving_0 = moving_1;
    (&_S200)->animated_0 = animated_1;
    (&_S200)->crease_2 = crease_3;
    return _S200;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S201, float _S202, float _S203, bool _S204, KernelContext_0 thread* kernelContext_11)
{
    bool watched_0 = (_S201 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S201 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S202 - root_0 * root_0)) > (_S203 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S205 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S202) * 1023.0f)) & 1023U);
    bool _S206;
    if(watched_0)
    {
        _S206 = changed_0;
    }
    else
    {
        _S206 = false;
    }
    uint _S207 = kernelContext_11->constants_0->cycleCheck_0;
    uint _S208;
    if(_S206 & ((kernelContext_11->constants_0->cycleCheck_0) == 1U))
    {
        _S208 = 8192U;
    }
    else
    {
        _S208 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S209 = _S205 | _S208;
    if(watched_0)
    {
        _S208 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S208 = 1024U;
    }
    uint watch_0 = select(_S209 | _S208, before_1, _S207 == 0U);
    if(_S204)
    {
        _S206 = watch_0 != 0U;
    }
    else
    {
        _S206 = false;
    }
    if(_S206)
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

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S210, taakit_Moments_0 thread* _S211, const taakit_Situation_0 thread* _S212, float _S213, float _S214, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S213 < (_S210->seenShare_0 * _S214);
    bool _S215;
    if(missed_0)
    {
        _S215 = true;
    }
    else
    {
        _S215 = (_S211->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S215)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S216;
    if(missed_0)
    {
        _S216 = _S211->age_0 + 1.0f;
    }
    else
    {
        _S216 = 0.0f;
    }
    _S211->age_0 = _S216;
    if(_S216 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S210->driftHold_0 * _S212->moving_0)))
    {
        _S216 = _S213;
    }
    else
    {
        _S216 = max(_S213, _S214);
    }
    _S211->spread_0 = _S216;
    _S211->flicker_0 = min(max(_S211->flicker_0, _S210->creaseFlicker_0 * _S212->crease_2 * _S213), _S216);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S217, const taakit_Recalled_0 thread* _S218, float _S219, float _S220, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S217->blurError_0 + _S217->deepBlurError_0 * (&_S218->history_0)->blur_1) * (&_S218->history_0)->blur_1 / (1.0f + _S217->aliasingPatience_0 * _S219 * _S219 + _S217->upscalePatience_0 * _S220) + min(_S217->speedError_0 * _S218->speedSquared_0, _S217->mostSpeedError_0) + _S217->slipError_0 * _S218->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_5, float4 plain_0)
{
    float _S221 = color_5.w;
    float _S222 = plain_0.w;
    float share_0 = (1.0f - _S221) / max(1.0f - _S222, 9.99999997475242708e-07f);
    float3 _S223;
    if(_S222 < _S221)
    {
        _S223 = min(color_5.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S223 = color_5.xyz;
    }
    return _S223;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S224 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S224);
    float _S225 = moments_5->flicker_0;
    float _S226;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S226 = tuning_10->flickerRise_0;
    }
    else
    {
        _S226 = mix(tuning_10->flickerFall_0, 1.0f, _S224);
    }
    return mix(_S225, seen_0, _S226);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S227 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S228;
    if(withFlicker_1)
    {
        _S228 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S228 = moments_6->age_0 / 255.0f;
    }
    return float4(_S227, _S228);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S229, float _S230, float _S231, KernelContext_0 thread* kernelContext_14)
{
    bool visible_0 = (max(taakit_largest_0(_S229.xyz), _S229.w)) > 0.000244140625f;
    bool _S232;
    if(_S230 == 0.0f)
    {
        _S232 = visible_0;
    }
    else
    {
        _S232 = false;
    }
    float nearness_2;
    if(_S232)
    {
        nearness_2 = max(_S231, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S230;
    }
    return (nearness_2 - kernelContext_14->constants_0->depthToNearness_0.y) * kernelContext_14->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S233, float _S234, float _S235, float _S236, KernelContext_0 thread* kernelContext_15)
{
    return float4(select(select(clamp(float3(_S233->motion_0, length(_S233->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S233->keep_0, 1.0f - _S235, _S236), bool3(((kernelContext_15->constants_0->debugView_0) == 2U)) ), float3(_S234) , bool3(((kernelContext_15->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S237, const taakit_Tuning_0 thread* _S238, texture2d<float, access::sample> _S239, texture2d<float, access::sample> _S240, texture2d<float, access::sample> _S241, texture2d<float, access::sample> _S242, texture2d<uint, access::sample> _S243, packed_float4 device* _S244, sampler _S245, const taakit_Footprint_0 thread* _S246, const taakit_FetchedWindow_0 thread* _S247, int2 _S248, KernelContext_0 thread* kernelContext_16)
{
    bool toneMapped_3 = taakit_has_0(_S237, 32U);
    float upscale_3;
    if(taakit_has_0(_S237, 1U))
    {
        upscale_3 = kernelContext_16->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S249 = taakit_readDepths_0(_S238, _S247);
    thread taakit_Depths_0 _S250 = _S249;
    taakit_Recalled_0 _S251 = taakit_recall_0(_S237, _S238, _S239, _S240, _S241, _S242, _S243, _S244, _S245, _S246, &_S250, _S248, kernelContext_16);
    thread taakit_Resampled_0 history_3 = _S251.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S251.surface_1);
    bool _S252 = (_S251.keep_0) > 0.0f;
    float _S253 = kernelContext_16->constants_0->historyExposure_0;
    if(_S252 & ((kernelContext_16->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S253, toneMapped_3);
    }
    float2 _S254 = _S246->offset_0;
    taakit_Weights_0 _S255 = taakit_FetchedWindow_weights_0(_S247, _S238, _S246->offset_0);
    thread taakit_Weights_0 _S256 = _S255;
    taakit_Sta)msl" R"msl(tistics_0 _S257 = taakit_readStatistics_0(_S238, _S247, &_S256);
    float tone_2 = taakit_toneOf_0(_S257.mean_1);
    if((_S251.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S257.mean_1, _S257.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S249.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S238->movingScale_0 * _S251.speedSquared_0), 0.0f, 0.0f);
    bool _S258;
    if(_S251.still_0)
    {
        _S258 = _S252;
    }
    else
    {
        _S258 = false;
    }
    uint watch_1;
    if(_S258)
    {
        uint _S259 = taakit_watchStill_0(_S251.surface_1, tone_2, _S238->repeatTolerance_0 * (&moments_7)->flicker_0, _S251.receded_0, kernelContext_16);
        watch_1 = _S259;
    }
    else
    {
        watch_1 = _S251.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S238->creaseScale_0 * abs(_S249.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S251.keep_0 * (_S238->spreadDecay_0 - _S238->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S260 = situation_2;
    float _S261 = taakit_holdSpread_0(_S238, &moments_7, &_S260, _S257.deviation_0, remembered_2, kernelContext_16);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S262 = moments_7;
    thread taakit_Situation_0 _S263 = situation_2;
    float _S264 = taakit_surpriseAt_0(_S238, &_S262, &_S263, step_2, remembered_2, _S261, upscale_3);
    float changed_1 = _S264 / (_S264 + _S238->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S257.mean_1;
    float unclipped_0 = saturate((kernelContext_16->constants_0->clipWidth_0 * (_S238->clipRadius_0 - _S238->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S238->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S265 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S238->aliasingOfBlinking_0 * _S261 * (&situation_2)->moving_0);
    float _S266 = taakit_freshEvidence_0(_S238, _S254, upscale_3);
    thread taakit_Recalled_0 _S267 = _S251;
    float _S268 = taakit_motionError_0(_S238, &_S267, _S265, upscale_3, kernelContext_16);
    float error_1 = _S268 + _S238->changeError_0 * _S264 * _S264 + _S238->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S237, 18U))
    {
        error_0 = error_1 + (1.0f - _S251.keep_0) / _S266;
    }
    else
    {
        error_0 = error_1;
    }
    float _S269 = min((&moments_7)->evidence_1, kernelContext_16->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S269 * _S251.keep_0 / (1.0f + _S269 * error_0);
    float _S270 = evidence_3 + _S266;
    float weight_1 = evidence_3 / _S270;
    thread taakit_Weights_0 _S271 = _S255;
    taakit_Cross_0 _S272 = taakit_reconstruct_0(_S238, _S247, &_S271, _S257.mean_1, evidence_3, (&history_3)->blur_1, _S265);
    float4 _S273 = float4(weight_1) ;
    float4 _S274 = clamp(mix(_S272.sum_0, _S257.mean_1 + float4(unclipped_0)  * stray_0, _S273), min(_S272.low_0, (&history_3)->bilinear_0), max(_S272.high_0, (&history_3)->bilinear_0));
    thread float4 color_6 = _S274;
    if((_S274.w) > 0.5f)
    {
        color_6.xyz = taakit_withinCoverage_0(color_6, mix(_S257.mean_1, (&history_3)->bilinear_0, _S273));
    }
    (&moments_7)->evidence_1 = _S270;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S238->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S275 = moments_7;
    thread taakit_Situation_0 _S276 = situation_2;
    float _S277 = taakit_learnFlicker_0(_S238, &_S275, &_S276, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S277;
    float _S278 = _S238->ageOfMotion_0;
    float _S279 = (&moments_7)->age_0 + _S278 * _S251.slipSquared_0;
    (&moments_7)->age_0 = _S279;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_6, kernelContext_16->constants_0->ditherBits_0);
    float _S280 = kernelContext_16->constants_0->dither_0;
    thread taakit_Moments_0 _S281 = moments_7;
    float4 _S282 = taakit_packMoments_0(&_S281, true, _S280);
    (&resolved_0)->moments_0 = _S282;
    float _S283 = taakit_levelOf_0(nearness_3, kernelContext_16);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S283, _S279, watch_1);
    float4 _S284 = taakit_expand_0(color_6, kernelContext_16->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S284;
    float _S285 = taakit_compositorDepth_0(_S284, taakit_nearnessOf_0(_S249.centre_0), nearness_3, kernelContext_16);
    (&resolved_0)->depth_0 = _S285;
    if(taakit_has_0(_S237, 64U))
    {
        thread taakit_Recalled_0 _S286 = _S251;
        float4 _S287 = taakit_debugColor_0(&_S286, weight_1, unclipped_0, changed_1, kernelContext_16);
        (&resolved_0)->output_0 = _S287;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_17)
{
    thread texture2d<uint, access::sample> _S288;
    taakit_Surfaces_x24init_0(kernelContext_17->historySurface_0, &_S288);
    thread texture2d<float, access::sample> _S289;
    thread texture2d<float, access::sample> _S290;
    thread texture2d<float, access::sample> _S291;
    thread texture2d<float, access::sample> _S292;
    thread texture2d<uint, access::sample> _S293;
    thread packed_float4 device* _S294;
    thread sampler _S295;
    taakit_Resources_x24init_0(kernelContext_17->velocity_0, kernelContext_17->reactive_0, kernelContext_17->historyColor_0, kernelContext_17->historyMoments_0, _S288, kernelContext_17->previousRateMap_0, kernelContext_17->linearSampler_0, &_S289, &_S290, &_S291, &_S292, &_S293, &_S294, &_S295);
    thread taakit_Tuning_0 _S296 = tuning_5();
    taakit_Resolved_0 _S297 = taakit_resolve_0(features_1, &_S296, _S289, _S290, _S291, _S292, _S293, _S294, _S295, footprint_0, window_4, corner_0, kernelContext_17);
    return _S297;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S298;
    (&_S298)->screen_0 = screen_1;
    (&_S298)->size_0 = size_1;
    (&_S298)->centre_2 = centre_4;
    (&_S298)->offset_0 = offset_4;
    return _S298;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S299 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S300 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S299.x, _S300.x);
    thread taakit_Mapped_0 mapped_1;
    float _S301;
    if((beyond_1.x) < 0.0f)
    {
        _S301 = _S299.z;
    }
    else
    {
        _S301 = _S299.w;
    }
    float _S302;
    if((beyond_1.y) < 0.0f)
    {
        _S302 = _S300.z;
    }
    else
    {
        _S302 = _S300.w;
    }
    float2 _S303 = float2(_S301, _S302);
    (&mapped_1)->slope_0 = _S303;
    (&mapped_1)->position_1 = float2(_S299.y, _S300.y) + beyond_1 * _S303;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S304;
    (&_S304)->texels_0 = *texels_1;
    return _S304;
}

taakit_Footprint_0 taakit_locate_0(uint _S305, packed_float4 device* _S306, int2 _S307, KernelContext_0 thread* kernelContext_18)
{
    float2 _S308 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S307) + _S308, float2(1.0f) , _S307 + kernelContext_18->constants_0->jitterWhole_0, kernelContext_18->constants_0->jitterRest_0);
    if(!taakit_has_0(_S305, 3U))
    {
        return footprint_1;
    }
    float2 _S309 = kernelContext_18->constants_0->jitter_0;
    float2 _S310 = (&footprint_1)->screen_0 * kernelContext_18->constants_0->inputPerOutput_0 + kernelContext_18->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S305, 2U))
    {
        taakit_Mapped_0 _S311 = taakit_mapThrough_1(_S306, kernelContext_18->constants_0->toScreenX_0, kernelContext_18->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S311.position_1;
        (&footprint_1)->size_0 = _S311.slope_0;
        position_4 = taakit_mapThrough_1(_S306, kernelContext_18->constants_0->toPhysicalX_0, kernelContext_18->constants_0->toPhysicalY_0, _S311.position_1 + _S309).position_1;
    }
    else
    {
        position_4 = _S310;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S308;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S312, KernelContext_0 thread* kernelContext_19)
{
    uint bits_1 = (as_type<uint>((_S312 * kernelContext_19->constants_0->depthToNearness_0.x + kernelContext_19->constants_0->depthToNearness_0.y)));
    uint _S313;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S313 = 0U;
    }
    else
    {
        _S313 = bits_1;
    }
    return _S313;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S314, const taakit_Tuning_0 thread* _S315, int2 _S316, float4 _S317, float _S318, KernelContext_0 thread* kernelContext_20)
{
    thread taakit_Texel_0 made_0;
    float4 _S319 = taakit_compress_0(_S317, kernelContext_20->constants_0->white_0, taakit_has_0(_S314, 32U));
    (&made_0)->color_0 = _S319;
    uint _S320 = taakit_toNearnessBits_0(_S318, kernelContext_20);
    (&made_0)->depthKey_0 = (_S320 & 4294966272U) | uint(_S316.x + int(32) * _S316.y);
    (&made_0)->energy_0 = taakit_energy_0(_S319, _S315->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S321, const taakit_Tuning_0 thread* _S322, texture2d<float, access::sample> _S323, texture2d<float, access::sample> _S324, sampler _S325, int2 _S326, int2 thread* _S327, KernelContext_0 thread* kernelContext_21)
{
    float3 row_0;
    float _S328;
    int2 _S329 = _S326 - int2(int(1)) ;
    int2 _S330 = taakit_clampToInput_0(_S329, kernelContext_21);
    *_S327 = _S330;
    int2 _S331 = taakit_clampToInput_0(_S326, kernelContext_21);
    float2 _S332 = float2(_S331 + kernelContext_21->constants_0->depthOrigin_0);
    float2 low_4 = _S332 * kernelContext_21->constants_0->depthTexel_0;
    float2 high_2 = (_S332 + float2(1.0f) ) * kernelContext_21->constants_0->depthTexel_0;
    float4 _S333 = ((_S324).gather((_S325), (low_4), int2(0), metal::component((int(0)))));
    float4 _S334 = ((_S324).gather((_S325), (float2(high_2.x, low_4.y)), int2(0), metal::component((int(0)))));
    float4 _S335 = ((_S324).gather((_S325), (float2(low_4.x, high_2.y)), int2(0), metal::component((int(0)))));
    float4 _S336 = ((_S324).gather((_S325), (high_2), int2(0), metal::component((int(0)))));
    float3 _S337 = float3(_S333.w, _S333.z, _S334.z);
    float _S338 = _S333.x;
    float _S339 = _S333.y;
    float _S340 = _S336.z;
    float3 _S341 = float3(_S338, _S339, _S340);
    float3 _S342 = float3(_S335.x, _S336.x, _S336.y);
    taakit_Texel_0 _S343 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S344;
    _S344[int(0)] = _S343;
    _S344[int(1)] = _S343;
    _S344[int(2)] = _S343;
    _S344[int(3)] = _S343;
    _S344[int(4)] = _S343;
    _S344[int(5)] = _S343;
    _S344[int(6)] = _S343;
    _S344[int(7)] = _S343;
    _S344[int(8)] = _S343;
    taakit_FetchedWindow_0 _S345 = taakit_FetchedWindow_x24init_0(&_S344);
    thread taakit_FetchedWindow_0 window_5 = _S345;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S346 = taakit_isNeighbour_0(_S322, int(0));
                if(!_S346)
                {
                    break;
                }
                if((_S330.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S347 = _S330 - *_S327;
                int3 _S348 = int3(_S330 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S349 = ((_S323).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S330.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(0)];
                }
                taakit_Texel_0 _S350 = taakit_makeTexel_0(_S321, _S322, _S347, _S349, _S328, kernelContext_21);
                (&window_5)->texels_0[int(0)] = _S350;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S322, int(1));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S329 + int2(int(1), int(0)), kernelContext_21);
                if((_S352.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S353 = _S352 - *_S327;
                int3 _S354 = int3(_S352 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S355 = ((_S323).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(1)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S321, _S322, _S353, _S355, _S328, kernelContext_21);
                (&window_5)->texels_0[int(1)] = _S356;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S357 = taakit_isNeighbour_0(_S322, int(2));
                if(!_S357)
                {
                    break;
                }
                int2 _S358 = taakit_clampToInput_0(_S329 + int2(int(2), int(0)), kernelContext_21);
                if((_S358.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S359 = _S358 - *_S327;
                int3 _S360 = int3(_S358 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S361 = ((_S323).read(vec<uint,2>(((_S360)).xy), uint(((_S360)).z)));
                if((_S358.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(2)];
                }
                taakit_Texel_0 _S362 = taakit_makeTexel_0(_S321, _S322, _S359, _S361, _S328, kernelContext_21);
                (&window_5)->texels_0[int(2)] = _S362;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S322, int(3));
                if(!_S363)
                {
                    break;
              )msl" R"msl(  }
                int2 _S364 = taakit_clampToInput_0(_S329 + int2(int(0), int(1)), kernelContext_21);
                int2 _S365 = _S364 - *_S327;
                int3 _S366 = int3(_S364 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S367 = ((_S323).read(vec<uint,2>(((_S366)).xy), uint(((_S366)).z)));
                if((_S364.x) == (_S331.x))
                {
                    _S328 = _S339;
                }
                else
                {
                    _S328 = _S338;
                }
                taakit_Texel_0 _S368 = taakit_makeTexel_0(_S321, _S322, _S365, _S367, _S328, kernelContext_21);
                (&window_5)->texels_0[int(3)] = _S368;
                break;
            }
            break;
        }
        int2 _S369 = taakit_clampToInput_0(_S329 + int2(int(1), int(1)), kernelContext_21);
        int2 _S370 = kernelContext_21->constants_0->colorOrigin_0;
        int3 _S371 = int3(_S369 + kernelContext_21->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S372 = taakit_makeTexel_0(_S321, _S322, _S369 - *_S327, ((_S323).read(vec<uint,2>(((_S371)).xy), uint(((_S371)).z))), _S339, kernelContext_21);
        (&window_5)->texels_0[int(4)] = _S372;
        for(;;)
        {
            for(;;)
            {
                bool _S373 = taakit_isNeighbour_0(_S322, int(5));
                if(!_S373)
                {
                    break;
                }
                int2 _S374 = taakit_clampToInput_0(_S329 + int2(int(2), int(1)), kernelContext_21);
                int2 _S375 = _S374 - *_S327;
                int3 _S376 = int3(_S374 + _S370, int(0));
                float4 _S377 = ((_S323).read(vec<uint,2>(((_S376)).xy), uint(((_S376)).z)));
                if((_S374.x) == (_S331.x))
                {
                    _S328 = _S339;
                }
                else
                {
                    _S328 = _S340;
                }
                taakit_Texel_0 _S378 = taakit_makeTexel_0(_S321, _S322, _S375, _S377, _S328, kernelContext_21);
                (&window_5)->texels_0[int(5)] = _S378;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S379 = taakit_isNeighbour_0(_S322, int(6));
                if(!_S379)
                {
                    break;
                }
                int2 _S380 = taakit_clampToInput_0(_S329 + int2(int(0), int(2)), kernelContext_21);
                if((_S380.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S381 = _S380 - *_S327;
                int3 _S382 = int3(_S380 + _S370, int(0));
                float4 _S383 = ((_S323).read(vec<uint,2>(((_S382)).xy), uint(((_S382)).z)));
                if((_S380.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(0)];
                }
                taakit_Texel_0 _S384 = taakit_makeTexel_0(_S321, _S322, _S381, _S383, _S328, kernelContext_21);
                (&window_5)->texels_0[int(6)] = _S384;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S385 = taakit_isNeighbour_0(_S322, int(7));
                if(!_S385)
                {
                    break;
                }
                int2 _S386 = taakit_clampToInput_0(_S329 + int2(int(1), int(2)), kernelContext_21);
                if((_S386.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S387 = _S386 - *_S327;
                int3 _S388 = int3(_S386 + _S370, int(0));
                float4 _S389 = ((_S323).read(vec<uint,2>(((_S388)).xy), uint(((_S388)).z)));
                if((_S386.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(1)];
                }
                taakit_Texel_0 _S390 = taakit_makeTexel_0(_S321, _S322, _S387, _S389, _S328, kernelContext_21);
                (&window_5)->texels_0[int(7)] = _S390;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S391 = taakit_isNeighbour_0(_S322, int(8));
                if(!_S391)
                {
                    break;
                }
                int2 _S392 = taakit_clampToInput_0(_S329 + int2(int(2), int(2)), kernelContext_21);
                if((_S392.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S393 = _S392 - *_S327;
                int3 _S394 = int3(_S392 + _S370, int(0));
                float4 _S395 = ((_S323).read(vec<uint,2>(((_S394)).xy), uint(((_S394)).z)));
                if((_S392.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(2)];
                }
                taakit_Texel_0 _S396 = taakit_makeTexel_0(_S321, _S322, _S393, _S395, _S328, kernelContext_21);
                (&window_5)->texels_0[int(8)] = _S396;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_22)
{
    taakit_Footprint_0 _S397 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, int2(position_5) - kernelContext_22->constants_0->outputOrigin_0, kernelContext_22);
    thread taakit_Tuning_0 _S398 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S399 = taakit_fetchWindow_0(features_1, &_S398, kernelContext_22->color_2, kernelContext_22->depth_1, kernelContext_22->nearestSampler_0, _S397.centre_2, &corner_1, kernelContext_22);
    thread taakit_Footprint_0 _S400 = _S397;
    thread taakit_FetchedWindow_0 _S401 = _S399;
    taakit_Resolved_0 _S402 = resolveWindow_0(&_S400, &_S401, corner_1, kernelContext_22);
    return _S402;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_7 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_8, float4 moments_9, uint surface_10)
{
    thread Targets_0 _S403;
    (&_S403)->output_1 = output_2;
    (&_S403)->color_7 = color_8;
    (&_S403)->moments_8 = moments_9;
    (&_S403)->surface_9 = surface_10;
    return _S403;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_23;
    (&kernelContext_23)->constants_0 = constants_1;
    (&kernelContext_23)->rateMap_0 = rateMap_1;
    (&kernelContext_23)->color_2 = color_9;
    (&kernelContext_23)->depth_1 = depth_2;
    (&kernelContext_23)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_23)->historySurface_0 = historySurface_1;
    (&kernelContext_23)->velocity_0 = velocity_2;
    (&kernelContext_23)->reactive_0 = reactive_3;
    (&kernelContext_23)->historyColor_0 = historyColor_2;
    (&kernelContext_23)->historyMoments_0 = historyMoments_2;
    (&kernelContext_23)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_23)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S404 = resolveFragment_0(position_6.xy, &kernelContext_23);
    return Targets_x24init_0(_S404.output_0, _S404.color_1, _S404.moments_0, _S404.surface_0);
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

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S73)
{
    *_S73 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S74, texture2d<float, access::sample> thread* _S75, texture2d<float, access::sample> thread* _S76, texture2d<float, access::sample> thread* _S77, texture2d<uint, access::sample> thread* _S78, packed_float4 device* thread* _S79, sampler thread* _S80)
{
    *_S74 = velocity_1;
    *_S75 = reactive_1;
    *_S76 = historyColor_1;
    *_S77 = historyMoments_1;
    *_S78 = historySurface_image_0;
    *_S79 = previousRateMap_1;
    *_S80 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S81;
    if(quality_0)
    {
        _S81 = 0.4830000102519989f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.57700002193450928f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.44499999284744263f;
    }
    else
    {
        _S81 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.63400000333786011f;
    }
    else
    {
        _S81 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.6099998950958252f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S81;
    if(quality_0)
    {
        _S81 = 8.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S81;
    if(quality_0)
    {
        _S81 = -0.13500000536441803f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.29100000858306885f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.26999998092651367f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S81;
    if(quality_0)
    {
        _S81 = -0.62199997901916504f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S81;
    if(quality_0)
    {
        _S81 = 12.0f;
    }
    else
    {
        _S81 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.23999999463558197f;
    }
    else
    {
        _S81 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.29499998688697815f;
    }
    else
    {
        _S81 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.41899999976158142f;
    }
    else
    {
        _S81 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.14100000262260437f;
    }
    else
    {
        _S81 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.48000001907348633f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S81;
    if(quality_0)
    {
        _S81 = 42.70000076293945312f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.21299999952316284f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S81;
    if(quality_0)
    {
        _S81 = 23.29999923706054688f;
    }
    else
    {
        _S81 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.05719999969005585f;
    }
    else
    {
        _S81 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0544000007212162f;
    }
    else
    {
        _S81 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.06849999725818634f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.5f;
    }
    else
    {
        _S81 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S81;
    if(quality_0)
    {
        _S81 = 116.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.9440000057220459f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.81499999761581421f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.44000005722045898f;
    }
    else
    {
        _S81 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.1550000011920929f;
    }
    else
    {
        _S81 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S81;
    if(quality_0)
    {
        _S81 = 1.0f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.00951000023633242f;
    }
    else
    {
        _S81 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.04050000011920929f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.22499999403953552f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.11999999731779099f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.0f;
    }
    else
    {
        _S81 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S81;
    if(quality_0)
    {
        _S81 = 3.34999990463256836f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.34000000357627869f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.65100002288818359f;
    }
    else
    {
        _S81 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.14599999785423279f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.8399999737739563f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.20000000298023224f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.05999999865889549f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.62900000810623169f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.1120000034570694f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S81;
    if(quality_0)
    {
        _S81 = 36.5f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.09009999781847f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S81;
    if(quality_0)
    {
        _S81 = 0.30000001192092896f;
    }
    else
    {
        _S81 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.90000009536743164f;
    }
    else
    {
        _S81 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S81;
    if(quality_0)
    {
        _S81 = 2.08999991416931152f;
    }
    else
    {
        _S81 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S81;
    return tuning_4;
}

taakit_Tuning_0 tuning_5()
{
    return taakit_tuningFor_0(true);
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & )msl" R"msl(feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_1;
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

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S82;
    (&_S82)->cubic_0 = cubic_1;
    (&_S82)->bilinear_0 = bilinear_1;
    (&_S82)->moments_1 = moments_2;
    (&_S82)->blur_1 = blur_2;
    return _S82;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S83;
    (&_S83)->history_0 = *history_1;
    (&_S83)->keep_0 = keep_1;
    (&_S83)->motion_0 = motion_1;
    (&_S83)->speedSquared_0 = speedSquared_1;
    (&_S83)->slipSquared_0 = slipSquared_1;
    (&_S83)->surface_1 = surface_2;
    (&_S83)->parallax_0 = parallax_1;
    (&_S83)->still_0 = still_1;
    (&_S83)->receded_0 = receded_1;
    return _S83;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S84, float _S85, KernelContext_0 thread* kernelContext_0)
{
    float _S86;
    if(_S85 == 0.0f)
    {
        _S86 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S84, 1.0f));
    }
    else
    {
        _S86 = _S85;
    }
    return float4(_S84, _S86, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S87, float _S88, KernelContext_0 thread* kernelContext_1)
{
    float4 _S89 = taakit_pointAt_0(_S87, _S88, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S89);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S89), dot(kernelContext_1->constants_0->motionY_0, _S89)) - _S87 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S90, texture2d<float, access::sample> _S91, float2 _S92, int2 _S93, uint _S94, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S94);
    float2 _S95 = taakit_cameraMotion_0(_S92, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S90, 4U))
    {
        return _S95;
    }
    int3 _S96 = int3(_S93 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S94), int(0));
    float2 stored_0 = ((_S91).read(vec<uint,2>(((_S96)).xy), uint(((_S96)).z)).xy);
    float2 _S97 = stored_0 * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = _S97 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S90, 8U))
    {
        return written_0;
    }
    float _S98 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S98))
    {
        sentinel_0 = (abs(_S98 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S95, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S95 + _S97, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S99;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S99 = float2(1.0e+06f) ;
    }
    else
    {
        _S99 = motion_2;
    }
    return _S99;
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
    float4 _S100 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S101 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S100.x, _S101.x);
    thread taakit_Mapped_0 mapped_0;
    float _S102;
    if((beyond_0.x) < 0.0f)
    {
        _S102 = _S100.z;
    }
    else
    {
        _S102 = _S100.w;
    }
    float _S103;
    if((beyond_0.y) < 0.0f)
    {
        _S103 = _S101.z;
    }
    else
    {
        _S103 = _S101.w;
    }
    float2 _S104 = float2(_S102, _S103);
    (&mapped_0)->slope_0 = _S104;
    (&mapped_0)->position_1 = float2(_S100.y, _S101.y) + beyond_0 * _S104;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S105, packed_float4 device* _S106, const taakit_Footprint_0 thread* _S107, float2 _S108, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S107->screen_0 + _S108;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S105, 2U))
    {
        taakit_Mapped_0 _S109 = taakit_mapThrough_0(_S106, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S109.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S107->size_0;
        (&source_0)->position_0 = _S109.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, sampler _S113, float2 _S114, KernelContext_0 thread* kernelContext_4)
{
    float2 _S115 = float2(0.5f) ;
    float2 _S116 = float2(0.0f) ;
    float2 inside_1 = clamp(_S114 - _S115, _S116, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S115);
    float2 centre_3 = (inside_1 + float2(_S110->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S116) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S110->cubicLobe_0)  * blur_3;
    float2 _S117 = float2(_S110->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S117;
    float2 afterLobe_0 = lobe_0 + _S117;
    float4 inner_0 = ((_S111).sample((_S113), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S112).sample((_S113), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S118 = centre_3.y;
    float _S119 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S111).sample((_S113), (float2(before_0.x, _S118)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S111).sample((_S113), (float2(after_0.x, _S118)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S111).sample((_S113), (float2(_S119, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S111).sample((_S113), (float2(_S119, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S120, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S120, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S121;
    if(bits_0 > 2139095040U)
    {
        _S121 = 0U;
    }
    else
    {
        _S121 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S121)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S122 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S122)).xy), uint(((_S122)).z)).x);
}

float2 taakit_skyMotion_0(float2 _S123, KernelContext_0 thread* kernelContext_6)
{
    float _S124 = _S123.x;
    float _S125 = _S123.y;
    float change_1 = kernelContext_6->constants_0->skyW_0.x * _S124 + (kernelContext_6->constants_0->skyW_0.y * _S125 + kernelContext_6->constants_0->skyW_0.w);
    return (float2(kernelContext_6->constants_0->skyX_0.x, kernelContext_6->constants_0->skyY_0.x) * float2(_S124)  + float2(kernelContext_6->constants_0->skyX_0.w, kernelContext_6->constants_0->skyY_0.w) + float2(kernelContext_6->constants_0->skyX_0.y, kernelContext_6->constants_0->skyY_0.y) * float2(_S125)  - _S123 * float2(change_1) ) / float2((1.0f + change_1)) ;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S126, float _S127, KernelContext_0 thread* kernelContext_7)
{
    float4 point_0 = float4(_S126, _S127, 1.0f);
    float _S128;
    if(_S127 == 0.0f)
    {
        _S128 = 0.0f;
    }
    else
    {
        _S128 = dot(kernelContext_7->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_7->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S128;
}

float taakit_levelOf_0(float _S129, KernelContext_0 thread* kernelContext_8)
{
    return max(2047.0f + dot(kernelContext_8->constants_0->nearnessToLevel_0, float2(log2(_S129 + 1.00000000317107685e-30f), _S129 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S130, const taakit_Depths_0 thread* _S131, uint _S132, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S131->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S131->farthest_0);
    float _S133 = taakit_storedLevel_0(_S132);
    float _S134 = taakit_previousNearness_0(_S130, nearness_1, kernelContext_9);
    float _S135 = taakit_levelOf_0(max(_S134 + slope_1, 0.0f), kernelContext_9);
    return _S133 > (_S135 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S136, const taakit_Tuning_0 thread* _S137, texture2d<float, access::sample> _S138, texture2d<float, access::sample> _S139, texture2d<float, access::sample> _S140, texture2d<float, access::sample> _S141, texture2d<uint, access::sample> _S142, packed_float4 device* _S143, sampler _S144, const taakit_Footprint_0 thread* _S145, const taakit_Depths_0 thread* _S146, int2 _S147, KernelContext_0 thread* kernelContext_10)
{
    float4 _S148 = float4(0.0f) ;
    float2 _S149 = float2(0.0f) ;
    thread taakit_Resampled_0 _S150 = taakit_Resampled_x24init_0(_S148, _S148, _S148, 0.0f);
    taakit_Recalled_0 _S151 = taakit_Recalled_x24init_0(&_S150, 0.0f, _S149, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S151;
    float2 _S152 = _S145->screen_0;
    float2 _S153 = taakit_findMotion_0(_S136, _S138, _S145->screen_0, _S147, _S146->nearest_0, kernelContext_10);
    float2 _S154 = taakit_tame_0(_S153);
    (&recalled_0)->motion_0 = _S154;
    float2 _S155 = _S145->size_0;
    float2 speed_0 = _S154 / _S145->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S156 = taakit_locateInHistory_0(_S136, _S143, _S145, _S154, kernelContext_10);
    taakit_Resampled_0 _S157 = taakit_resample_0(_S137, _S140, _S141, _S144, _S156.position_0, kernelContext_10);
    (&recalled_0)->history_0 = _S157;
    float _S158;
    if((_S156.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S158 = _S156.density_0;
    }
    else
    {
        _S158 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S158;
    if(taakit_has_0(_S136, 16U))
    {
        int2 _S159 = taakit_clampToInput_0(_S145->centre_2, kernelContext_10);
        int3 _S160 = int3(_S159 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S139).read(vec<uint,2>(((_S160)).xy), uint(((_S160)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S161 = taakit_findMotion_0(_S136, _S138, _S152, _S147, _S146->farthest_0, kernelContext_10);
    float2 slip_0 = (_S161 - (&recalled_0)->motion_0) / _S155;
    (&recalled_0)->slipSquared_0 = (as_type<float>((min((as_type<uint>((dot(slip_0, slip_0)))), (as_type<uint>((1.0e+06f)))))));
    float2 _S162;
    if(_S156.inside_0)
    {
        _S162 = _S156.position_0;
    }
    else
    {
        _S162 = _S149;
    }
    uint _S163 = taakit_Surfaces_load_0(_S142, int2(_S162) + kernelContext_10->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S163;
    float2 _S164 = taakit_skyMotion_0(_S152, kernelContext_10);
    uint _S165 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S164) / _S155);
    (&recalled_0)->parallax_0 = _S165;
    float2 change_2 = taakit_parallaxChange_0(_S163, _S165);
    bool parted_0 = (dot(change_2, change_2)) > 0.15000000596046448f;
    bool _S166;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_1 * (&(&recalled_0)->history_0)->blur_1) < 0.00009999999747379f)
    {
        _S166 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S166 = false;
    }
    (&recalled_0)->still_0 = _S166;
    if(parted_0)
    {
        _S166 = true;
    }
    else
    {
        _S166 = (&recalled_0)->still_0;
    }
    if(_S166)
    {
        bool _S167 = taakit_hasReceded_0(_S152, _S146, (&recalled_0)->surface_1, kernelContext_10);
        (&recalled_0)->receded_0 = _S167;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S166 = true;
        }
        else
        {
            _S166 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S166 = false;
    }
    if(_S166)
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
    thread taakit_Moments_0 _S168;
    (&_S168)->evidence_1 = evidence_2;
    (&_S168)->spread_0 = spread_1;
    (&_S168)->tone_0 = tone_1;
    (&_S168)->flicker_0 = flicker_1;
    (&_S168)->age_0 = age_1;
    return _S168;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S169 = squares_0.x * 128.0f;
    float _S170 = 2)msl" R"msl(.0f * squares_0.y;
    float _S171 = squares_0.z;
    float _S172;
    if(withFlicker_0)
    {
        _S172 = squares_0.w;
    }
    else
    {
        _S172 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S169, _S170, _S171, _S172, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S173 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S173) / (_S173 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S174 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S175;
    if(peak_0 > 0.8888888955116272f)
    {
        _S175 = true;
    }
    else
    {
        _S175 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S175 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S176 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S177 = float3(_S176) ;
            c_4 = _S177 * taakit_expandAny_0(c_3 / _S177);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S178 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S179;
        if(alpha_0 < 0.001953125f)
        {
            _S179 = 0.0f;
        }
        else
        {
            _S179 = alpha_0;
        }
        color_3 = float4(_S178, _S179);
    }
    else
    {
        color_3 = _S174;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S180 = float3(1.0f) ;
    float3 _S181 = _S180 + low_3;
    return low_3 / _S181 + max(log((_S180 + c_6) / _S181), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S182 = color_4.xyz;
    float3 _S183;
    if(toneMapped_1)
    {
        _S183 = float3(white_2) ;
    }
    else
    {
        _S183 = float3(white_2)  + _S182;
    }
    float4 _S184 = float4(_S182 / _S183, 0.0f);
    bool _S185;
    if((taakit_largestBits_0(_S182)) > (as_type<uint>((8.0f * white_2))))
    {
        _S185 = true;
    }
    else
    {
        _S185 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S185)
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
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S186 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S186))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S186, 1.0f);
        }
        float _S187 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S183 = c_7;
        }
        else
        {
            float3 _S188 = float3(_S187) ;
            _S183 = _S188 * taakit_compressAny_0(c_7 / _S188);
        }
        compressed_1 = float4(_S183, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S184;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S189 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S189;
    history_2->bilinear_0 = _S189;
    float _S190 = old_0.w;
    float _S191 = max(2.0f * (moments_3->tone_0 - 0.75f * _S190), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S191, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S192 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S191 * (_S192 - 1.0f);
    float slope_2 = mix(_S192 * bend_0, 1.0f, _S190);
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
    thread taakit_Weights_0 _S193;
    (&_S193)->centres_0 = centres_1;
    (&_S193)->meanBefore_0 = meanBefore_1;
    (&_S193)->meanAfter_0 = meanAfter_1;
    (&_S193)->interpolated_0 = interpolated_2;
    (&_S193)->boxed_0 = boxed_2;
    return _S193;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_3 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S194 = inner_1.x;
    float _S195 = inner_1.y;
    float _S196 = outer_0.x;
    float _S197 = outer_0.y;
    float3 _S198 = float3(_S196, _S194, _S197);
    return taakit_Weights_x24init_0(float4(_S194 * _S195, 1.0f - slope_3.x - slope_3.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S198, _S195 * _S196), float4(_S195 * _S197, float3(outer_0.w)  * _S198), taakit_sides_0(offset_1, slope_3), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S199 = taakit_weigh_0(tuning_7, offset_2);
    return _S199;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S200;
    (&_S200)->moving_0 = moving_1;
    (&_S200)->animated_0 = animated_1;
    (&_S200)->crease_2 = crease_3;
    return _S200;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S201, float _S202, float _S203, bool _S204, KernelContext_0 thread* kernelContext_11)
{
    bool watched_0 = (_S201 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S201 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S202 - root_0 * root_0)) > (_S203 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S205 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S202) * 1023.0f)) & 1023U);
    bool _S206;
    if(watched_0)
    {
        _S206 = changed_0;
    }
    else
    {
        _S206 = false;
    }
    uint _S207 = kernelContext_11->constants_0->cycleCheck_0;
    uint _S208;
    if(_S206 & ((kernelContext_11->constants_0->cycleCheck_0) == 1U))
    {
        _S208 = 8192U;
    }
    else
    {
        _S208 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S209 = _S205 | _S208;
    if(watched_0)
    {
        _S208 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S208 = 1024U;
    }
    uint watch_0 = select(_S209 | _S208, before_1, _S207 == 0U);
    if(_S204)
    {
        _S206 = watch_0 != 0U;
    }
    else
    {
        _S206 = false;
    }
    if(_S206)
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

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S210, taakit_Moments_0 thread* _S211, const taakit_Situation_0 thread* _S212, float _S213, float _S214, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S213 < (_S210->seenShare_0 * _S214);
    bool _S215;
    if(missed_0)
    {
        _S215 = true;
    }
    else
    {
        _S215 = (_S211->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S215)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S216;
    if(missed_0)
    {
        _S216 = _S211->age_0 + 1.0f;
    }
    else
    {
        _S216 = 0.0f;
    }
    _S211->age_0 = _S216;
    if(_S216 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S210->driftHold_0 * _S212->moving_0)))
    {
        _S216 = _S213;
    }
    else
    {
        _S216 = max(_S213, _S214);
    }
    _S211->spread_0 = _S216;
    _S211->flicker_0 = min(max(_S211->flicker_0, _S210->creaseFlicker_0 * _S212->crease_2 * _S213), _S216);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S217, const taakit_Recalled_0 thread* _S218, float _S219, float _S220, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S217->blurError_0 + _S217->deepBlurError_0 * (&_S218->history_0)->blur_1) * (&_S218->history_0)->blur_1 / (1.0f + _S217->aliasingPatience_0 * _S219 * _S219 + _S217->upscalePatience_0 * _S220) + min(_S217->speedError_0 * _S218->speedSquared_0, _S217->mostSpeedError_0) + _S217->slipError_0 * _S218->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_5, float4 plain_0)
{
    float _S221 = color_5.w;
    float _S222 = plain_0.w;
    float share_0 = (1.0f - _S221) / max(1.0f - _S222, 9.99999997475242708e-07f);
    float3 _S223;
    if(_S222 < _S221)
    {
        _S223 = min(color_5.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S223 = color_5.xyz;
    }
    return _S223;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S224 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S224);
    float _S225 = moments_5->flicker_0;
    float _S226;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S226 = tuning_10->flickerRise_0;
    }
    else
    {
        _S226 = mix(tuning_10->flickerFall_0, 1.0f, _S224);
    }
    return mix(_S225, seen_0, _S226);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S227 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S228;
    if(withFlicker_1)
    {
        _S228 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S228 = moments_6->age_0 / 255.0f;
    }
    return float4(_S227, _S228);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S229, float _S230, float _S231, KernelContext_0 thread* kernelContext_14)
{
    bool visible_0 = (max(taakit_largest_0(_S229.xyz), _S229.w)) > 0.000244140625f;
    bool _S232;
    if(_S230 == 0.0f)
    {
        _S232 = visible_0;
    }
    else
    {
        _S232 = false;
    }
    float nearness_2;
    if(_S232)
    {
        nearness_2 = max(_S231, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S230;
    }
    return (nearness_2 - kernelContext_14->constants_0->depthToNearness_0.y) * kernelContext_14->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S233, float _S234, float _S235, float _S236, KernelContext_0 thread* kernelContext_15)
{
    return float4(select(select(clamp(float3(_S233->motion_0, length(_S233->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S233->keep_0, 1.0f - _S235, _S236), bool3(((kernelContext_15->constants_0->debugView_0) == 2U)) ), float3(_S234) , bool3(((kernelContext_15->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S237, const taakit_Tuning_0 thread* _S238, texture2d<float, access::sample> _S239, texture2d<float, access::sample> _S240, texture2d<float, access::sample> _S241, texture2d<float, access::sample> _S242, texture2d<uint, access::sample> _S243, packed_float4 device* _S244, sampler _S245, const taakit_Footprint_0 thread* _S246, const taakit_FetchedWindow_0 thread* _S247, int2 _S248, KernelContext_0 thread* kernelContext_16)
{
    bool toneMapped_3 = taakit_has_0(_S237, 32U);
    float upscale_3;
    if(taakit_has_0(_S237, 1U))
    {
        upscale_3 = kernelContext_16->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S249 = taakit_readDepths_0(_S238, _S247);
    thread taakit_Depths_0 _S250 = _S249;
    taakit_Recalled_0 _S251 = taakit_recall_0(_S237, _S238, _S239, _S240, _S241, _S242, _S243, _S244, _S245, _S246, &_S250, _S248, kernelContext_16);
    thread taakit_Resampled_0 history_3 = _S251.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S251.surface_1);
    bool _S252 = (_S251.keep_0) > 0.0f;
    float _S253 = kernelContext_16->constants_0->historyExposure_0;
    if(_S252 & ((kernelContext_16->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S253, toneMapped_3);
    }
    float2 _S254 = _S246->offset_0;
    taakit_Weights_0 _S255 = taakit_FetchedWindow_weights_0(_S247, _S238, _S246->offset_0);
    thread taakit_Weights_0 _S256 = _S255;
    taakit_Sta)msl" R"msl(tistics_0 _S257 = taakit_readStatistics_0(_S238, _S247, &_S256);
    float tone_2 = taakit_toneOf_0(_S257.mean_1);
    if((_S251.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S257.mean_1, _S257.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S249.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S238->movingScale_0 * _S251.speedSquared_0), 0.0f, 0.0f);
    bool _S258;
    if(_S251.still_0)
    {
        _S258 = _S252;
    }
    else
    {
        _S258 = false;
    }
    uint watch_1;
    if(_S258)
    {
        uint _S259 = taakit_watchStill_0(_S251.surface_1, tone_2, _S238->repeatTolerance_0 * (&moments_7)->flicker_0, _S251.receded_0, kernelContext_16);
        watch_1 = _S259;
    }
    else
    {
        watch_1 = _S251.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S238->creaseScale_0 * abs(_S249.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S251.keep_0 * (_S238->spreadDecay_0 - _S238->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S260 = situation_2;
    float _S261 = taakit_holdSpread_0(_S238, &moments_7, &_S260, _S257.deviation_0, remembered_2, kernelContext_16);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S262 = moments_7;
    thread taakit_Situation_0 _S263 = situation_2;
    float _S264 = taakit_surpriseAt_0(_S238, &_S262, &_S263, step_2, remembered_2, _S261, upscale_3);
    float changed_1 = _S264 / (_S264 + _S238->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S257.mean_1;
    float unclipped_0 = saturate((kernelContext_16->constants_0->clipWidth_0 * (_S238->clipRadius_0 - _S238->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S238->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S265 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S238->aliasingOfBlinking_0 * _S261 * (&situation_2)->moving_0);
    float _S266 = taakit_freshEvidence_0(_S238, _S254, upscale_3);
    thread taakit_Recalled_0 _S267 = _S251;
    float _S268 = taakit_motionError_0(_S238, &_S267, _S265, upscale_3, kernelContext_16);
    float error_1 = _S268 + _S238->changeError_0 * _S264 * _S264 + _S238->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S237, 18U))
    {
        error_0 = error_1 + (1.0f - _S251.keep_0) / _S266;
    }
    else
    {
        error_0 = error_1;
    }
    float _S269 = min((&moments_7)->evidence_1, kernelContext_16->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S269 * _S251.keep_0 / (1.0f + _S269 * error_0);
    float _S270 = evidence_3 + _S266;
    float weight_1 = evidence_3 / _S270;
    thread taakit_Weights_0 _S271 = _S255;
    taakit_Cross_0 _S272 = taakit_reconstruct_0(_S238, _S247, &_S271, _S257.mean_1, evidence_3, (&history_3)->blur_1, _S265);
    float4 _S273 = float4(weight_1) ;
    float4 _S274 = clamp(mix(_S272.sum_0, _S257.mean_1 + float4(unclipped_0)  * stray_0, _S273), min(_S272.low_0, (&history_3)->bilinear_0), max(_S272.high_0, (&history_3)->bilinear_0));
    thread float4 color_6 = _S274;
    if((_S274.w) > 0.5f)
    {
        color_6.xyz = taakit_withinCoverage_0(color_6, mix(_S257.mean_1, (&history_3)->bilinear_0, _S273));
    }
    (&moments_7)->evidence_1 = _S270;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S238->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S275 = moments_7;
    thread taakit_Situation_0 _S276 = situation_2;
    float _S277 = taakit_learnFlicker_0(_S238, &_S275, &_S276, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S277;
    float _S278 = _S238->ageOfMotion_0;
    float _S279 = (&moments_7)->age_0 + _S278 * _S251.slipSquared_0;
    (&moments_7)->age_0 = _S279;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_6, kernelContext_16->constants_0->ditherBits_0);
    float _S280 = kernelContext_16->constants_0->dither_0;
    thread taakit_Moments_0 _S281 = moments_7;
    float4 _S282 = taakit_packMoments_0(&_S281, true, _S280);
    (&resolved_0)->moments_0 = _S282;
    float _S283 = taakit_levelOf_0(nearness_3, kernelContext_16);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S283, _S279, watch_1);
    float4 _S284 = taakit_expand_0(color_6, kernelContext_16->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S284;
    float _S285 = taakit_compositorDepth_0(_S284, taakit_nearnessOf_0(_S249.centre_0), nearness_3, kernelContext_16);
    (&resolved_0)->depth_0 = _S285;
    if(taakit_has_0(_S237, 64U))
    {
        thread taakit_Recalled_0 _S286 = _S251;
        float4 _S287 = taakit_debugColor_0(&_S286, weight_1, unclipped_0, changed_1, kernelContext_16);
        (&resolved_0)->output_0 = _S287;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_17)
{
    thread texture2d<uint, access::sample> _S288;
    taakit_Surfaces_x24init_0(kernelContext_17->historySurface_0, &_S288);
    thread texture2d<float, access::sample> _S289;
    thread texture2d<float, access::sample> _S290;
    thread texture2d<float, access::sample> _S291;
    thread texture2d<float, access::sample> _S292;
    thread texture2d<uint, access::sample> _S293;
    thread packed_float4 device* _S294;
    thread sampler _S295;
    taakit_Resources_x24init_0(kernelContext_17->velocity_0, kernelContext_17->reactive_0, kernelContext_17->historyColor_0, kernelContext_17->historyMoments_0, _S288, kernelContext_17->previousRateMap_0, kernelContext_17->linearSampler_0, &_S289, &_S290, &_S291, &_S292, &_S293, &_S294, &_S295);
    thread taakit_Tuning_0 _S296 = tuning_5();
    taakit_Resolved_0 _S297 = taakit_resolve_0(features_1, &_S296, _S289, _S290, _S291, _S292, _S293, _S294, _S295, footprint_0, window_4, corner_0, kernelContext_17);
    return _S297;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S298;
    (&_S298)->screen_0 = screen_1;
    (&_S298)->size_0 = size_1;
    (&_S298)->centre_2 = centre_4;
    (&_S298)->offset_0 = offset_4;
    return _S298;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S299 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S300 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S299.x, _S300.x);
    thread taakit_Mapped_0 mapped_1;
    float _S301;
    if((beyond_1.x) < 0.0f)
    {
        _S301 = _S299.z;
    }
    else
    {
        _S301 = _S299.w;
    }
    float _S302;
    if((beyond_1.y) < 0.0f)
    {
        _S302 = _S300.z;
    }
    else
    {
        _S302 = _S300.w;
    }
    float2 _S303 = float2(_S301, _S302);
    (&mapped_1)->slope_0 = _S303;
    (&mapped_1)->position_1 = float2(_S299.y, _S300.y) + beyond_1 * _S303;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S304;
    (&_S304)->texels_0 = *texels_1;
    return _S304;
}

taakit_Footprint_0 taakit_locate_0(uint _S305, packed_float4 device* _S306, int2 _S307, KernelContext_0 thread* kernelContext_18)
{
    float2 _S308 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S307) + _S308, float2(1.0f) , _S307 + kernelContext_18->constants_0->jitterWhole_0, kernelContext_18->constants_0->jitterRest_0);
    if(!taakit_has_0(_S305, 3U))
    {
        return footprint_1;
    }
    float2 _S309 = kernelContext_18->constants_0->jitter_0;
    float2 _S310 = (&footprint_1)->screen_0 * kernelContext_18->constants_0->inputPerOutput_0 + kernelContext_18->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S305, 2U))
    {
        taakit_Mapped_0 _S311 = taakit_mapThrough_1(_S306, kernelContext_18->constants_0->toScreenX_0, kernelContext_18->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S311.position_1;
        (&footprint_1)->size_0 = _S311.slope_0;
        position_4 = taakit_mapThrough_1(_S306, kernelContext_18->constants_0->toPhysicalX_0, kernelContext_18->constants_0->toPhysicalY_0, _S311.position_1 + _S309).position_1;
    }
    else
    {
        position_4 = _S310;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S308;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S312, KernelContext_0 thread* kernelContext_19)
{
    uint bits_1 = (as_type<uint>((_S312 * kernelContext_19->constants_0->depthToNearness_0.x + kernelContext_19->constants_0->depthToNearness_0.y)));
    uint _S313;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S313 = 0U;
    }
    else
    {
        _S313 = bits_1;
    }
    return _S313;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S314, const taakit_Tuning_0 thread* _S315, int2 _S316, float4 _S317, float _S318, KernelContext_0 thread* kernelContext_20)
{
    thread taakit_Texel_0 made_0;
    float4 _S319 = taakit_compress_0(_S317, kernelContext_20->constants_0->white_0, taakit_has_0(_S314, 32U));
    (&made_0)->color_0 = _S319;
    uint _S320 = taakit_toNearnessBits_0(_S318, kernelContext_20);
    (&made_0)->depthKey_0 = (_S320 & 4294966272U) | uint(_S316.x + int(32) * _S316.y);
    (&made_0)->energy_0 = taakit_energy_0(_S319, _S315->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S321, const taakit_Tuning_0 thread* _S322, texture2d<float, access::sample> _S323, texture2d<float, access::sample> _S324, sampler _S325, int2 _S326, int2 thread* _S327, KernelContext_0 thread* kernelContext_21)
{
    float3 row_0;
    float _S328;
    int2 _S329 = _S326 - int2(int(1)) ;
    int2 _S330 = taakit_clampToInput_0(_S329, kernelContext_21);
    *_S327 = _S330;
    int2 _S331 = taakit_clampToInput_0(_S326, kernelContext_21);
    float2 _S332 = float2(_S331 + kernelContext_21->constants_0->depthOrigin_0);
    float2 low_4 = _S332 * kernelContext_21->constants_0->depthTexel_0;
    float2 high_2 = (_S332 + float2(1.0f) ) * kernelContext_21->constants_0->depthTexel_0;
    float4 _S333 = ((_S324).gather((_S325), (low_4), int2(0), metal::component((int(0)))));
    float4 _S334 = ((_S324).gather((_S325), (float2(high_2.x, low_4.y)), int2(0), metal::component((int(0)))));
    float4 _S335 = ((_S324).gather((_S325), (float2(low_4.x, high_2.y)), int2(0), metal::component((int(0)))));
    float4 _S336 = ((_S324).gather((_S325), (high_2), int2(0), metal::component((int(0)))));
    float3 _S337 = float3(_S333.w, _S333.z, _S334.z);
    float _S338 = _S333.x;
    float _S339 = _S333.y;
    float _S340 = _S336.z;
    float3 _S341 = float3(_S338, _S339, _S340);
    float3 _S342 = float3(_S335.x, _S336.x, _S336.y);
    taakit_Texel_0 _S343 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S344;
    _S344[int(0)] = _S343;
    _S344[int(1)] = _S343;
    _S344[int(2)] = _S343;
    _S344[int(3)] = _S343;
    _S344[int(4)] = _S343;
    _S344[int(5)] = _S343;
    _S344[int(6)] = _S343;
    _S344[int(7)] = _S343;
    _S344[int(8)] = _S343;
    taakit_FetchedWindow_0 _S345 = taakit_FetchedWindow_x24init_0(&_S344);
    thread taakit_FetchedWindow_0 window_5 = _S345;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S346 = taakit_isNeighbour_0(_S322, int(0));
                if(!_S346)
                {
                    break;
                }
                if((_S330.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S347 = _S330 - *_S327;
                int3 _S348 = int3(_S330 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S349 = ((_S323).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S330.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(0)];
                }
                taakit_Texel_0 _S350 = taakit_makeTexel_0(_S321, _S322, _S347, _S349, _S328, kernelContext_21);
                (&window_5)->texels_0[int(0)] = _S350;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S322, int(1));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S329 + int2(int(1), int(0)), kernelContext_21);
                if((_S352.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S353 = _S352 - *_S327;
                int3 _S354 = int3(_S352 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S355 = ((_S323).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(1)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S321, _S322, _S353, _S355, _S328, kernelContext_21);
                (&window_5)->texels_0[int(1)] = _S356;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S357 = taakit_isNeighbour_0(_S322, int(2));
                if(!_S357)
                {
                    break;
                }
                int2 _S358 = taakit_clampToInput_0(_S329 + int2(int(2), int(0)), kernelContext_21);
                if((_S358.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S337;
                }
                int2 _S359 = _S358 - *_S327;
                int3 _S360 = int3(_S358 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S361 = ((_S323).read(vec<uint,2>(((_S360)).xy), uint(((_S360)).z)));
                if((_S358.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(2)];
                }
                taakit_Texel_0 _S362 = taakit_makeTexel_0(_S321, _S322, _S359, _S361, _S328, kernelContext_21);
                (&window_5)->texels_0[int(2)] = _S362;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S322, int(3));
                if(!_S363)
                {
                    break;
              )msl" R"msl(  }
                int2 _S364 = taakit_clampToInput_0(_S329 + int2(int(0), int(1)), kernelContext_21);
                int2 _S365 = _S364 - *_S327;
                int3 _S366 = int3(_S364 + kernelContext_21->constants_0->colorOrigin_0, int(0));
                float4 _S367 = ((_S323).read(vec<uint,2>(((_S366)).xy), uint(((_S366)).z)));
                if((_S364.x) == (_S331.x))
                {
                    _S328 = _S339;
                }
                else
                {
                    _S328 = _S338;
                }
                taakit_Texel_0 _S368 = taakit_makeTexel_0(_S321, _S322, _S365, _S367, _S328, kernelContext_21);
                (&window_5)->texels_0[int(3)] = _S368;
                break;
            }
            break;
        }
        int2 _S369 = taakit_clampToInput_0(_S329 + int2(int(1), int(1)), kernelContext_21);
        int2 _S370 = kernelContext_21->constants_0->colorOrigin_0;
        int3 _S371 = int3(_S369 + kernelContext_21->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S372 = taakit_makeTexel_0(_S321, _S322, _S369 - *_S327, ((_S323).read(vec<uint,2>(((_S371)).xy), uint(((_S371)).z))), _S339, kernelContext_21);
        (&window_5)->texels_0[int(4)] = _S372;
        for(;;)
        {
            for(;;)
            {
                bool _S373 = taakit_isNeighbour_0(_S322, int(5));
                if(!_S373)
                {
                    break;
                }
                int2 _S374 = taakit_clampToInput_0(_S329 + int2(int(2), int(1)), kernelContext_21);
                int2 _S375 = _S374 - *_S327;
                int3 _S376 = int3(_S374 + _S370, int(0));
                float4 _S377 = ((_S323).read(vec<uint,2>(((_S376)).xy), uint(((_S376)).z)));
                if((_S374.x) == (_S331.x))
                {
                    _S328 = _S339;
                }
                else
                {
                    _S328 = _S340;
                }
                taakit_Texel_0 _S378 = taakit_makeTexel_0(_S321, _S322, _S375, _S377, _S328, kernelContext_21);
                (&window_5)->texels_0[int(5)] = _S378;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S379 = taakit_isNeighbour_0(_S322, int(6));
                if(!_S379)
                {
                    break;
                }
                int2 _S380 = taakit_clampToInput_0(_S329 + int2(int(0), int(2)), kernelContext_21);
                if((_S380.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S381 = _S380 - *_S327;
                int3 _S382 = int3(_S380 + _S370, int(0));
                float4 _S383 = ((_S323).read(vec<uint,2>(((_S382)).xy), uint(((_S382)).z)));
                if((_S380.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(0)];
                }
                taakit_Texel_0 _S384 = taakit_makeTexel_0(_S321, _S322, _S381, _S383, _S328, kernelContext_21);
                (&window_5)->texels_0[int(6)] = _S384;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S385 = taakit_isNeighbour_0(_S322, int(7));
                if(!_S385)
                {
                    break;
                }
                int2 _S386 = taakit_clampToInput_0(_S329 + int2(int(1), int(2)), kernelContext_21);
                if((_S386.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S387 = _S386 - *_S327;
                int3 _S388 = int3(_S386 + _S370, int(0));
                float4 _S389 = ((_S323).read(vec<uint,2>(((_S388)).xy), uint(((_S388)).z)));
                if((_S386.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(1)];
                }
                taakit_Texel_0 _S390 = taakit_makeTexel_0(_S321, _S322, _S387, _S389, _S328, kernelContext_21);
                (&window_5)->texels_0[int(7)] = _S390;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S391 = taakit_isNeighbour_0(_S322, int(8));
                if(!_S391)
                {
                    break;
                }
                int2 _S392 = taakit_clampToInput_0(_S329 + int2(int(2), int(2)), kernelContext_21);
                if((_S392.y) == (_S331.y))
                {
                    row_0 = _S341;
                }
                else
                {
                    row_0 = _S342;
                }
                int2 _S393 = _S392 - *_S327;
                int3 _S394 = int3(_S392 + _S370, int(0));
                float4 _S395 = ((_S323).read(vec<uint,2>(((_S394)).xy), uint(((_S394)).z)));
                if((_S392.x) == (_S331.x))
                {
                    _S328 = row_0[int(1)];
                }
                else
                {
                    _S328 = row_0[int(2)];
                }
                taakit_Texel_0 _S396 = taakit_makeTexel_0(_S321, _S322, _S393, _S395, _S328, kernelContext_21);
                (&window_5)->texels_0[int(8)] = _S396;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_22)
{
    taakit_Footprint_0 _S397 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, int2(position_5) - kernelContext_22->constants_0->outputOrigin_0, kernelContext_22);
    thread taakit_Tuning_0 _S398 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S399 = taakit_fetchWindow_0(features_1, &_S398, kernelContext_22->color_2, kernelContext_22->depth_1, kernelContext_22->nearestSampler_0, _S397.centre_2, &corner_1, kernelContext_22);
    thread taakit_Footprint_0 _S400 = _S397;
    thread taakit_FetchedWindow_0 _S401 = _S399;
    taakit_Resolved_0 _S402 = resolveWindow_0(&_S400, &_S401, corner_1, kernelContext_22);
    return _S402;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_7 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_8, float4 moments_9, uint surface_10, float depth_3)
{
    thread TargetsWithDepth_0 _S403;
    (&_S403)->output_1 = output_2;
    (&_S403)->color_7 = color_8;
    (&_S403)->moments_8 = moments_9;
    (&_S403)->surface_9 = surface_10;
    (&_S403)->depth_2 = depth_3;
    return _S403;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_23;
    (&kernelContext_23)->constants_0 = constants_1;
    (&kernelContext_23)->rateMap_0 = rateMap_1;
    (&kernelContext_23)->color_2 = color_9;
    (&kernelContext_23)->depth_1 = depth_4;
    (&kernelContext_23)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_23)->historySurface_0 = historySurface_1;
    (&kernelContext_23)->velocity_0 = velocity_2;
    (&kernelContext_23)->reactive_0 = reactive_3;
    (&kernelContext_23)->historyColor_0 = historyColor_2;
    (&kernelContext_23)->historyMoments_0 = historyMoments_2;
    (&kernelContext_23)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_23)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S404 = resolveFragment_0(position_6.xy, &kernelContext_23);
    return TargetsWithDepth_x24init_0(_S404.output_0, _S404.color_1, _S404.moments_0, _S404.surface_0, _S404.depth_0);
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
                    weight_0 = 0.20000000298023224f;
                }
          )msl" R"msl(      taakit_Texel_0 _S53 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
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

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S84, texture2d<float, access::sample> thread* _S85, texture2d<float, access::sample> thread* _S86, texture2d<float, access::sample> thread* _S87, packed_float4 device* thread* _S88, sampler thread* _S89)
{
    *_S84 = velocity_1;
    *_S85 = reactive_1;
    *_S86 = historyColor_1;
    *_S87 = historyMoments_1;
    *_S88 = previousRateMap_1;
    *_S89 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S90;
    if(quality_0)
    {
        _S90 = 0.4830000102519989f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.57700002193450928f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.44499999284744263f;
    }
    else
    {
        _S90 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.63400000333786011f;
    }
    else
    {
        _S90 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S90;
    if(quality_0)
    {
        _S90 = 2.6099998950958252f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S90;
    if(quality_0)
    {
        _S90 = 8.0f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S90;
    if(quality_0)
    {
        _S90 = -0.13500000536441803f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.29100000858306885f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S90;
    if(quality_0)
    {
        _S90 = 1.26999998092651367f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S90;
    if(quality_0)
    {
        _S90 = -0.62199997901916504f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S90;
    if(quality_0)
    {
        _S90 = 12.0f;
    }
    else
    {
        _S90 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.23999999463558197f;
    }
    else
    {
        _S90 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.29499998688697815f;
    }
    else
    {
        _S90 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.41899999976158142f;
    }
    else
    {
        _S90 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.14100000262260437f;
    }
    else
    {
        _S90 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S90;
    if(quality_0)
    {
        _S90 = 1.48000001907348633f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S90;
    if(quality_0)
    {
        _S90 = 42.70000076293945312f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.21299999952316284f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S90;
    if(quality_0)
    {
        _S90 = 23.29999923706054688f;
    }
    else
    {
        _S90 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.05719999969005585f;
    }
    else
    {
        _S90 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.0544000007212162f;
    }
    else
    {
        _S90 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.06849999725818634f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.5f;
    }
    else
    {
        _S90 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.0f;
    }
    else
    {
        _S90 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S90;
    if(quality_0)
    {
        _S90 = 116.0f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.9440000057220459f;
    }
    else
    {
        _S90 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.81499999761581421f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S90;
    if(quality_0)
    {
        _S90 = 2.44000005722045898f;
    }
    else
    {
        _S90 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.1550000011920929f;
    }
    else
    {
        _S90 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S90;
    if(quality_0)
    {
        _S90 = 1.0f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.00951000023633242f;
    }
    else
    {
        _S90 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.04050000011920929f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.0f;
    }
    else
    {
        _S90 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.22499999403953552f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.11999999731779099f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->nois)msl" R"msl(eOfBlinking_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.0f;
    }
    else
    {
        _S90 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S90;
    if(quality_0)
    {
        _S90 = 3.34999990463256836f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.34000000357627869f;
    }
    else
    {
        _S90 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.65100002288818359f;
    }
    else
    {
        _S90 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.14599999785423279f;
    }
    else
    {
        _S90 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.8399999737739563f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.20000000298023224f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.05999999865889549f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.62900000810623169f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.1120000034570694f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S90;
    if(quality_0)
    {
        _S90 = 36.5f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.09009999781847f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S90;
    if(quality_0)
    {
        _S90 = 0.30000001192092896f;
    }
    else
    {
        _S90 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S90;
    if(quality_0)
    {
        _S90 = 2.90000009536743164f;
    }
    else
    {
        _S90 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S90;
    if(quality_0)
    {
        _S90 = 2.08999991416931152f;
    }
    else
    {
        _S90 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S90;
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

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S91;
    (&_S91)->cubic_0 = cubic_1;
    (&_S91)->bilinear_0 = bilinear_1;
    (&_S91)->moments_1 = moments_2;
    (&_S91)->blur_1 = blur_2;
    return _S91;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S92;
    (&_S92)->history_0 = *history_1;
    (&_S92)->keep_0 = keep_1;
    (&_S92)->motion_0 = motion_1;
    (&_S92)->speedSquared_0 = speedSquared_1;
    (&_S92)->slipSquared_0 = slipSquared_1;
    (&_S92)->surface_1 = surface_2;
    (&_S92)->parallax_0 = parallax_1;
    (&_S92)->still_0 = still_1;
    (&_S92)->receded_0 = receded_1;
    return _S92;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S93, float _S94, KernelContext_0 thread* kernelContext_6)
{
    float _S95;
    if(_S94 == 0.0f)
    {
        _S95 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S93, 1.0f));
    }
    else
    {
        _S95 = _S94;
    }
    return float4(_S93, _S95, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S96, float _S97, KernelContext_0 thread* kernelContext_7)
{
    float4 _S98 = taakit_pointAt_0(_S96, _S97, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S98);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S98), dot(kernelContext_7->constants_0->motionY_0, _S98)) - _S96 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S99, texture2d<float, access::sample> _S100, float2 _S101, int2 _S102, uint _S103, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S103);
    float2 _S104 = taakit_cameraMotion_0(_S101, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S99, 4U))
    {
        return _S104;
    }
    int3 _S105 = int3(_S102 + kernelContext_8->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S103), int(0));
    float2 stored_0 = ((_S100).read(vec<uint,2>(((_S105)).xy), uint(((_S105)).z)).xy);
    float2 _S106 = stored_0 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S106 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S99, 8U))
    {
        return written_0;
    }
    float _S107 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S107))
    {
        sentinel_0 = (abs(_S107 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S104, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S104 + _S106, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S108;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S108 = float2(1.0e+06f) ;
    }
    else
    {
        _S108 = motion_2;
    }
    return _S108;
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
    float4 _S109 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S110 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S109.x, _S110.x);
    thread taakit_Mapped_0 mapped_0;
    float _S111;
    if((beyond_0.x) < 0.0f)
    {
        _S111 = _S109.z;
    }
    else
    {
        _S111 = _S109.w;
    }
    float _S112;
    if((beyond_0.y) < 0.0f)
    {
        _S112 = _S110.z;
    }
    else
    {
        _S112 = _S110.w;
    }
    float2 _S113 = float2(_S111, _S112);
    (&mapped_0)->slope_0 = _S113;
    (&mapped_0)->position_1 = float2(_S109.y, _S110.y) + beyond_0 * _S113;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S114, packed_float4 device* _S115, const taakit_Footprint_0 thread* _S116, float2 _S117, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S116->screen_0 + _S117;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S114, 2U))
    {
        taakit_Mapped_0 _S118 = taakit_mapThrough_0(_S115, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S118.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S116->size_0;
        (&source_0)->position_0 = _S118.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, sampler _S122, float2 _S123, KernelContext_0 thread* kernelContext_10)
{
    float2 _S124 = float2(0.5f) ;
    float2 _S125 = float2(0.0f) ;
    float2 inside_1 = clamp(_S123 - _S124, _S125, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S124);
    float2 centre_3 = (inside_1 + float2(_S119->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S125) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S119->cubicLobe_0)  * blur_3;
    float2 _S126 = float2(_S119->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S126;
    float2 afterLobe_0 = lobe_0 + _S126;
    float4 inner_0 = ((_S120).sample((_S122), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S121).sample((_S122), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S127 = centre_3.y;
    float _S128 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S120).sample((_S122), (float2(before_0.x, _S127)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S120).sample((_S122), (float2(after_0.x, _S127)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S120).sample((_S122), (float2(_S128, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S120).sample((_S122), (float2(_S128, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S129, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S129, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S130;
    if(bits_0 > 2139095040U)
    {
        _S130 = 0U;
    }
    else
    {
        _S130 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S130)));
}

taakit_Recalled_0 taakit_recall_0(uint _S131, const taakit_Tuning_0 thread* _S132, texture2d<float, access::sample> _S133, texture2d<float, access::sample> _S134, texture2d<float, access::sample> _S135, texture2d<float, access::sample> _S136, packed_float4 device* _S137, sampler _S138, const taakit_Footprint_0 thread* _S139, const taakit_Depths_0 thread* _S140, int2 _S141, KernelContext_0 thread* kernelContext_12)
{
    float4 _S142 = float4(0.0f) ;
    float2 _S143 = float2(0.0f) ;
    thread taakit_Resampled_0 _S144 = taakit_Resampled_x24init_0(_S142, _S142, _S142, 0.0f);
    taakit_Recalled_0 _S145 = taakit_Recalled_x24init_0(&_S144, 0.0f, _S143, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S145;
    float2 _S146 = taakit_findMotion_0(_S131, _S133, _S139->screen_0, _S141, _S140->nearest_0, kernelContext_12);
    float2 _S147 = taakit_tame_0(_S146);
    (&recalled_0)->motion_0 = _S147;
    float2 speed_0 = _S147 / _S139->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S148 = taakit_locateInHistory_0(_S131, _S137, _S139, _S147, kernelContext_12);
    taakit_Resampled_0 _S149 = taakit_resample_0(_S132, _S135, _S136, _S138, _S148.position_0, kernelContext_12);
    (&recalled_0)->history_0 = _S149;
    float _S150;
    if((_S148.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S150 = _S148.density_0;
    }
    else
    {
        _S150 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S150;
    if(taakit_has_0(_S131, 16U))
    {
        int2 _S151 = taakit_clampToInput_0(_S139->centre_2, kernelContext_12);
        int3 _S152 = int3(_S151 + kernelContext_12->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S134).read(vec<uint,2>(((_S152)).xy), uint(((_S152)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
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
    thread taakit_Moments_0 _S153;
    (&_S153)->evidence_1 = evidence_2;
    (&_S153)->spread_0 = spread_1;
    (&_S153)->tone_0 = tone_1;
    (&_S153)->flicker_0 = flicker_1;
    (&_S153)->age_0 = age_1;
    return _S153;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S154 = squares_0.x * 128.0f;
    float _S155 = 2.0f * squares_0.y;
    float _S156 = squares_0.z;
    float _S157;
    if(withFlicker_0)
    {
        _S157 = squares_0.w;
    }
    else
    {
        _S157 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S154, _S155, _S156, _S157, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S158 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S158) / (_S158 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S159 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S160;
    if(peak_0 > 0.8888888955116272f)
    {
        _S160 = true;
    }
    else
    {
        _S160 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S160 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S161 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S162 = float3(_S161) ;
            c_4 = _S162 * taakit_expandAny_0(c_3 / _S162);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S163 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S164;
        if(alpha_0 < 0.001953125f)
        {
            _S164 = 0.0f;
        }
        else
        {
            _S164 = alpha_0;
        }
        color_4 = float4(_S163, _S164);
    }
    else
    {
        color_4 = _S159;
    }
    return color_4;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S165 = float3(1.0f) ;
    float3 _S166 = _S165 + low_3;
    return low_3 / _S166 + max(log((_S165 + c_6) / _S166), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0()msl" R"msl(float4 color_5, float white_2, bool toneMapped_1)
{
    float3 _S167 = color_5.xyz;
    float3 _S168;
    if(toneMapped_1)
    {
        _S168 = float3(white_2) ;
    }
    else
    {
        _S168 = float3(white_2)  + _S167;
    }
    float4 _S169 = float4(_S167 / _S168, 0.0f);
    bool _S170;
    if((taakit_largestBits_0(_S167)) > (as_type<uint>((8.0f * white_2))))
    {
        _S170 = true;
    }
    else
    {
        _S170 = (as_type<uint>((color_5.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S170)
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
        float3 c_7 = float3(taakit_sanitize_0(color_5.x, limit_1), taakit_sanitize_0(color_5.y, limit_1), taakit_sanitize_0(color_5.z, limit_1)) / float3(white_2) ;
        float _S171 = color_5.w;
        float alpha_1;
        if(((as_type<uint>((_S171))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S171, 1.0f);
        }
        float _S172 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S168 = c_7;
        }
        else
        {
            float3 _S173 = float3(_S172) ;
            _S168 = _S173 * taakit_compressAny_0(c_7 / _S173);
        }
        compressed_1 = float4(_S168, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S169;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S174 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S174;
    history_2->bilinear_0 = _S174;
    float _S175 = old_0.w;
    float _S176 = max(2.0f * (moments_3->tone_0 - 0.75f * _S175), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S176, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S177 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S176 * (_S177 - 1.0f);
    float slope_1 = mix(_S177 * bend_0, 1.0f, _S175);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
bool sharesWeights_0(const taakit_Tuning_0 thread* tuning_6)
{
    bool _S178;
    if(tuning_6->corners_0)
    {
        _S178 = !taakit_has_0(features_1, 3U);
    }
    else
    {
        _S178 = false;
    }
    return _S178;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanBefore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S179;
    (&_S179)->centres_0 = centres_1;
    (&_S179)->meanBefore_0 = meanBefore_1;
    (&_S179)->meanAfter_0 = meanAfter_1;
    (&_S179)->interpolated_0 = interpolated_2;
    (&_S179)->boxed_0 = boxed_2;
    return _S179;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_7, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_7->windowWidth_0)  + float2(tuning_7->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_7->interpolationSlope_0)  * abs(offset_1) + float2(tuning_7->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_7->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S180 = inner_1.x;
    float _S181 = inner_1.y;
    float _S182 = outer_0.x;
    float _S183 = outer_0.y;
    float3 _S184 = float3(_S182, _S180, _S183);
    return taakit_Weights_x24init_0(float4(_S180 * _S181, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S184, _S181 * _S182), float4(_S181 * _S183, float3(outer_0.w)  * _S184), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 TileWindow_weights_0(const TileWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_8, float2 offset_2, KernelContext_0 thread* kernelContext_13)
{
    bool _S185 = sharesWeights_0(tuning_8);
    taakit_Weights_0 _S186;
    if(_S185)
    {
        _S186 = *kernelContext_13->tileWeights_0;
    }
    else
    {
        taakit_Weights_0 _S187 = taakit_weigh_0(tuning_8, offset_2);
        _S186 = _S187;
    }
    return _S186;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S188;
    (&_S188)->moving_0 = moving_1;
    (&_S188)->animated_0 = animated_1;
    (&_S188)->crease_2 = crease_3;
    return _S188;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S189, taakit_Moments_0 thread* _S190, const taakit_Situation_0 thread* _S191, float _S192, float _S193, KernelContext_0 thread* kernelContext_14)
{
    bool missed_0 = _S192 < (_S189->seenShare_0 * _S193);
    bool _S194;
    if(missed_0)
    {
        _S194 = true;
    }
    else
    {
        _S194 = (_S190->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S194)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S195;
    if(missed_0)
    {
        _S195 = _S190->age_0 + 1.0f;
    }
    else
    {
        _S195 = 0.0f;
    }
    _S190->age_0 = _S195;
    if(_S195 > (kernelContext_14->constants_0->hold_0 * (1.0f + _S189->driftHold_0 * _S191->moving_0)))
    {
        _S195 = _S192;
    }
    else
    {
        _S195 = max(_S192, _S193);
    }
    _S190->spread_0 = _S195;
    _S190->flicker_0 = min(max(_S190->flicker_0, _S189->creaseFlicker_0 * _S191->crease_2 * _S192), _S195);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S196, const taakit_Recalled_0 thread* _S197, float _S198, float _S199, KernelContext_0 thread* kernelContext_15)
{
    return kernelContext_15->constants_0->motionCost_0 * ((_S196->blurError_0 + _S196->deepBlurError_0 * (&_S197->history_0)->blur_1) * (&_S197->history_0)->blur_1 / (1.0f + _S196->aliasingPatience_0 * _S198 * _S198 + _S196->upscalePatience_0 * _S199) + min(_S196->speedError_0 * _S197->speedSquared_0, _S196->mostSpeedError_0) + _S196->slipError_0 * _S197->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_6, float4 plain_0)
{
    float _S200 = color_6.w;
    float _S201 = plain_0.w;
    float share_0 = (1.0f - _S200) / max(1.0f - _S201, 9.99999997475242708e-07f);
    float3 _S202;
    if(_S201 < _S200)
    {
        _S202 = min(color_6.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S202 = color_6.xyz;
    }
    return _S202;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_11, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S203 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_11->flickerLimit_0 * remembered_1) * (1.0f - _S203);
    float _S204 = moments_5->flicker_0;
    float _S205;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S205 = tuning_11->flickerRise_0;
    }
    else
    {
        _S205 = mix(tuning_11->flickerFall_0, 1.0f, _S203);
    }
    return mix(_S204, seen_0, _S205);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S206 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S207;
    if(withFlicker_1)
    {
        _S207 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S207 = moments_6->age_0 / 255.0f;
    }
    return float4(_S206, _S207);
}

float taakit_levelOf_0(float _S208, KernelContext_0 thread* kernelContext_16)
{
    return max(2047.0f + dot(kernelContext_16->constants_0->nearnessToLevel_0, float2(log2(_S208 + 1.00000000317107685e-30f), _S208 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S209, float _S210, float _S211, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_0(_S209.xyz), _S209.w)) > 0.000244140625f;
    bool _S212;
    if(_S210 == 0.0f)
    {
        _S212 = visible_0;
    }
    else
    {
        _S212 = false;
    }
    float nearness_1;
    if(_S212)
    {
        nearness_1 = max(_S211, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S210;
    }
    return (nearness_1 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S213, float _S214, float _S215, float _S216, KernelContext_0 thread* kernelContext_18)
{
    return float4(select(select(clamp(float3(_S213->motion_0, length(_S213->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S213->keep_0, 1.0f - _S215, _S216), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3(_S214) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S217, const taakit_Tuning_0 thread* _S218, texture2d<float, access::sample> _S219, texture2d<float, access::sample> _S220, texture2d<float, access::sample> _S221, texture2d<float, access::sample> _S222, packed_float4 device* _S223, sampler _S224, const taakit_Footprint_0 thread* _S225, const TileWindow_0 thread* _S226, int2 _S227, KernelContext_0 thread* kernelContext_19)
{
    bool toneMapped_3 = taakit_has_0(_S217, 32U);
    float upscale_3;
    if(taakit_has_0(_S217, 1U))
    {
        upscale_3 = kernelContext_19->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S228 = taakit_readDepths_0(_S218, _S226, kernelContext_19);
    thread taakit_Depths_0 _S229 = _S228;
    taakit_Recalled_0 _S230 = taakit_recall_0(_S217, _S218, _S219, _S220, _S221, _S222, _S223, _S224, _S225, &_S229, _S227, kernelContext_19);
    thread taakit_Resampled_0 history_3 = _S230.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S231 = kernelContext_19->constants_0->historyExposure_0;
    if(((_S230.keep_0) > 0.0f) & ((kernelContext_19->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S231, toneMapped_3);
    }
    float2 _S232 = _S225->offset_0;
    taakit_Weights_0 _S233 = TileWindow_weights_0(_S226, _S218, _S225->offset_0, kernelContext_19);
    thread taakit_Weights_0 _S234 = _S233;
    taakit_Statistics_0 _S235 = taakit_readStatistics_0(_S218, _S226, &_S234, kernelContext_19);
    float tone_2 = taakit_toneOf_0(_S235.mean_1);
    if((_S230.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S235.mean_1, _S235.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S228.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S218->movingScale_0 * _S230.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S230.keep_0 * (_S218->spreadDecay_0 - _S218->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S236 = situation_2;
    float _S237 = taakit_holdSpread_0(_S218, &moments_7, &_S236, _S235.deviation_0, remembered_2, kernelContext_19);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S238 = moments_7;
    thread taakit_Situation_0 _S239 = situation_2;
    float _S240 = taakit_surpriseAt_0(_S218, &_S238, &_S239, step_2, remembered_2, _S237, upscale_3);
    float changed_0 = _S240 / (_S240 + _S218->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S235.mean_1;
    float unclipped_0 = saturate((kernelContext_19->constants_0->clipWidth_0 * (_S218->clipRadius_0 - _S218->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S218->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S241 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S218->aliasingOfBlinking_0 * _S237 * situation_2.moving_0);
    float _S242 = taakit_freshEvidence_0(_S218, _S232, upscale_3);
    thread taakit_Recalled_0 _S243 = _S230;
    float _S244 = taakit_motionError_0(_S218, &_S243, _S241, upscale_3, kernelContext_19);
    float error_0 = _S244 + _S218->changeError_0 * _S240 * _S240 + _S218->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S217, 18U))
    {
        error_1 = error_0 + (1.0f - _S230.keep_0) / _S242;
    }
    else
    {
        error_1 = error_0;
    }
    float _S245 = min((&moments_7)->evidence_1, kernelContext_19->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S245 * _S230.keep_0 / (1.0f + _S245 * error_1);
    float _S246 = evidence_3 + _S242;
    float weight_1 = evidence_3 / _S246;
    thread taakit_Weights_0 _S247 = _S233;
    taakit_Cross_0 _S248 = taakit_reconstruct_0(_S218, _S226, &_S247, _S235.mean_1, evidence_3, (&history_3)->blur_1, _S241, kernelContext_19);
    float4 _S249 = float4(weight_1) ;
    float4 _S250 = clamp(mix(_S248.sum_0, _S235.mean_1 + float4(unclipped_0)  * stray_0, _S249), min(_S248.low_0, (&history_3)->bilinear_0), max(_S248.high_0, (&history_3)->bilinear_0));
    thread float4 color_7 = _S250;
    if((_S250.w) > 0.5f)
    {
        color_7.xyz = taakit_withinCoverage_0(color_7, mix(_S235.mean_1, (&history_3)->bilinear_0, _S249));
    }
    (&moments_7)->evidence_1 = _S246;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S218->toneCa)msl" R"msl(tchUp_0 * changed_0);
    thread taakit_Moments_0 _S251 = moments_7;
    thread taakit_Situation_0 _S252 = situation_2;
    float _S253 = taakit_learnFlicker_0(_S218, &_S251, &_S252, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S253;
    float _S254 = _S218->ageOfMotion_0;
    float _S255 = (&moments_7)->age_0 + _S254 * _S230.speedSquared_0;
    (&moments_7)->age_0 = _S255;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(color_7, kernelContext_19->constants_0->ditherBits_0);
    float _S256 = kernelContext_19->constants_0->dither_0;
    thread taakit_Moments_0 _S257 = moments_7;
    float4 _S258 = taakit_packMoments_0(&_S257, false, _S256);
    (&resolved_0)->moments_0 = _S258;
    float _S259 = taakit_levelOf_0(nearness_2, kernelContext_19);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S259, _S255, _S230.parallax_0);
    float4 _S260 = taakit_expand_0(color_7, kernelContext_19->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S260;
    float _S261 = taakit_compositorDepth_0(_S260, taakit_nearnessOf_0(_S228.centre_0), nearness_2, kernelContext_19);
    (&resolved_0)->depth_1 = _S261;
    if(taakit_has_0(_S217, 64U))
    {
        thread taakit_Recalled_0 _S262 = _S230;
        float4 _S263 = taakit_debugColor_0(&_S262, weight_1, unclipped_0, changed_0, kernelContext_19);
        (&resolved_0)->output_1 = _S263;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_20)
{
    thread texture2d<float, access::sample> _S264;
    thread texture2d<float, access::sample> _S265;
    thread texture2d<float, access::sample> _S266;
    thread texture2d<float, access::sample> _S267;
    thread packed_float4 device* _S268;
    thread sampler _S269;
    taakit_Resources_x24init_0(kernelContext_20->velocity_0, kernelContext_20->reactive_0, kernelContext_20->historyColor_0, kernelContext_20->historyMoments_0, kernelContext_20->previousRateMap_0, kernelContext_20->linearSampler_0, &_S264, &_S265, &_S266, &_S267, &_S268, &_S269);
    thread taakit_Tuning_0 _S270 = tuning_5();
    taakit_Resolved_0 _S271 = taakit_resolve_0(features_1, &_S270, _S264, _S265, _S266, _S267, _S268, _S269, footprint_0, window_4, corner_0, kernelContext_20);
    return _S271;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S272;
    (&_S272)->screen_0 = screen_1;
    (&_S272)->size_0 = size_1;
    (&_S272)->centre_2 = centre_4;
    (&_S272)->offset_0 = offset_4;
    return _S272;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S273 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S274 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S273.x, _S274.x);
    thread taakit_Mapped_0 mapped_1;
    float _S275;
    if((beyond_1.x) < 0.0f)
    {
        _S275 = _S273.z;
    }
    else
    {
        _S275 = _S273.w;
    }
    float _S276;
    if((beyond_1.y) < 0.0f)
    {
        _S276 = _S274.z;
    }
    else
    {
        _S276 = _S274.w;
    }
    float2 _S277 = float2(_S275, _S276);
    (&mapped_1)->slope_0 = _S277;
    (&mapped_1)->position_1 = float2(_S273.y, _S274.y) + beyond_1 * _S277;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S278, packed_float4 device* _S279, int2 _S280, KernelContext_0 thread* kernelContext_21)
{
    float2 _S281 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S280) + _S281, float2(1.0f) , _S280 + kernelContext_21->constants_0->jitterWhole_0, kernelContext_21->constants_0->jitterRest_0);
    if(!taakit_has_0(_S278, 3U))
    {
        return footprint_1;
    }
    float2 _S282 = kernelContext_21->constants_0->jitter_0;
    float2 _S283 = (&footprint_1)->screen_0 * kernelContext_21->constants_0->inputPerOutput_0 + kernelContext_21->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S278, 2U))
    {
        taakit_Mapped_0 _S284 = taakit_mapThrough_1(_S279, kernelContext_21->constants_0->toScreenX_0, kernelContext_21->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S284.position_1;
        (&footprint_1)->size_0 = _S284.slope_0;
        position_4 = taakit_mapThrough_1(_S279, kernelContext_21->constants_0->toPhysicalX_0, kernelContext_21->constants_0->toPhysicalY_0, _S284.position_1 + _S282).position_1;
    }
    else
    {
        position_4 = _S283;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_0 = position_4 - whole_1 - _S281;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_22)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S285 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, corner_1 + local_0, kernelContext_22);
        return _S285;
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
    thread Tile_0 _S286;
    (&_S286)->first_0 = first_1;
    (&_S286)->extent_0 = extent_1;
    (&_S286)->corner_2 = corner_3;
    return _S286;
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
    bool _S287;
    if(part_0 == int(3))
    {
        _S287 = taakit_has_0(features_1, 4U);
    }
    else
    {
        _S287 = false;
    }
    if(_S287)
    {
        int3 _S288 = int3(min(inputCorner_0 + local_1, kernelContext_23->constants_0->lastInput_0) + kernelContext_23->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_23->velocity_0).read(vec<uint,2>(((_S288)).xy), uint(((_S288)).z)).xy).x)));
    }
    return touched_0;
}

uint taakit_toNearnessBits_0(float _S289, KernelContext_0 thread* kernelContext_24)
{
    uint bits_1 = (as_type<uint>((_S289 * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S290;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S290 = 0U;
    }
    else
    {
        _S290 = bits_1;
    }
    return _S290;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S291, const taakit_Tuning_0 thread* _S292, int2 _S293, float4 _S294, float _S295, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S296 = taakit_compress_0(_S294, kernelContext_25->constants_0->white_0, taakit_has_0(_S291, 32U));
    (&made_0)->color_1 = _S296;
    uint _S297 = taakit_toNearnessBits_0(_S295, kernelContext_25);
    (&made_0)->depthKey_0 = (_S297 & 4294966272U) | uint(_S293.x + int(32) * _S293.y);
    (&made_0)->energy_0 = taakit_energy_0(_S296, _S292->chromaWeight_0);
    return made_0;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_12, int2 corner_5, int thread_1, KernelContext_0 thread* kernelContext_26)
{
    bool _S298;
    int _S299;
    bool _S300;
    int _S301;
    bool _S302;
    int _S303;
    bool _S304;
    bool _S305 = taakit_has_0(features_1, 2U);
    if(_S305)
    {
        bool _S306 = thread_1 < int(16);
        if(_S306)
        {
            taakit_Footprint_0 _S307 = taakit_locate_0(features_1, kernelContext_26->rateMap_0, corner_5 + int2(thread_1) , kernelContext_26);
            (*kernelContext_26->tileAxes_0)[thread_1] = float4(_S307.screen_0.x, _S307.size_0.x, float(_S307.centre_2.x), _S307.offset_0.x);
            if(_S306)
            {
                (*kernelContext_26->tileAxes_0)[int(16) + thread_1] = float4(_S307.screen_0.y, _S307.size_0.y, float(_S307.centre_2.y), _S307.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S308 = int2(int(0)) ;
    taakit_Footprint_0 _S309 = locateInGroup_0(corner_5, _S308, kernelContext_26);
    int2 _S310 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S309.centre_2 - int2(int(1)) , int2(int(16), int(16)) + _S310, _S308);
    int2 _S311 = taakit_clampToInput_0((&tile_0)->first_0, kernelContext_26);
    (&tile_0)->corner_2 = _S311;
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S312 = locateInGroup_0(corner_5, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_26);
        int2 _S313 = _S312.centre_2 + _S310 - (&tile_0)->first_0;
        int2 _S314 = (&tile_0)->extent_0;
        int _S315;
        if(_S305)
        {
            _S315 = int(4);
        }
        else
        {
            _S315 = int(0);
        }
        (&tile_0)->extent_0 = min(_S313, _S314 + int2(_S315) );
    }
    int _S316 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S317 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S318 = touchLaterReads_0(corner_5, (&tile_0)->corner_2, thread_1, kernelContext_26);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S308;
    places_0[int(1)] = _S308;
    places_0[int(2)] = _S308;
    places_0[int(3)] = _S308;
    float4 _S319 = float4(0.0f) ;
    thread array<float4, int(4)> colors_0;
    colors_0[int(0)] = _S319;
    colors_0[int(1)] = _S319;
    colors_0[int(2)] = _S319;
    colors_0[int(3)] = _S319;
    thread array<float, int(4)> depths_1;
    depths_1[int(0)] = 0.0f;
    depths_1[int(1)] = 0.0f;
    depths_1[int(2)] = 0.0f;
    depths_1[int(3)] = 0.0f;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S320 = thread_1 >= _S316;
                _S298 = _S320;
                if(_S320)
                {
                    break;
                }
                int row_0 = (thread_1 * _S317) >> 16U;
                int2 _S321 = taakit_clampToInput_0((&tile_0)->first_0 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_26);
                places_0[int(0)] = _S321 - (&tile_0)->corner_2;
                int3 _S322 = int3(_S321 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_0[int(0)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S322)).xy), uint(((_S322)).z)));
                int3 _S323 = int3(_S321 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S323)).xy), uint(((_S323)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S299 = at_2;
                bool _S324 = at_2 >= _S316;
                _S300 = _S324;
                if(_S324)
                {
                    break;
                }
                int row_1 = (at_2 * _S317) >> 16U;
                int2 _S325 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_26);
                places_0[int(1)] = _S325 - (&tile_0)->corner_2;
                int3 _S326 = int3(_S325 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_0[int(1)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S326)).xy), uint(((_S326)).z)));
                int3 _S327 = int3(_S325 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S327)).xy), uint(((_S327)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S301 = at_3;
                bool _S328 = at_3 >= _S316;
                _S302 = _S328;
                if(_S328)
                {
                    break;
                }
                int row_2 = (at_3 * _S317) >> 16U;
                int2 _S329 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_26);
                places_0[int(2)] = _S329 - (&tile_0)->corner_2;
                int3 _S330 = int3(_S329 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_0[int(2)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S330)).xy), uint(((_S330)).z)));
                int3 _S331 = int3(_S329 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S331)).xy), uint(((_S331)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S303 = at_4;
                bool _S332 = at_4 >= _S316;
                _S304 = _S332;
                if(_S332)
                {
                    break;
                }
                int row_3 = (at_4 * _S317) >> 16U;
                int2 _S333 = taakit_clampToInput_0((&tile_0)->first_0 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_26);
                places_0[int(3)] = _S333 - (&tile_0)->corner_2;
                int3 _S334 = int3(_S333 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_0[int(3)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S334)).xy), uint(((_S334)).z)));
                int3 _S335 = int3(_S333 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(3)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S335)).xy), uint(((_S335)).z)).x);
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
                if(_S298)
                {
                    break;
                }
                taakit_Texel_0 _S336 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(0)], colors_0[int(0)], depths_1[int(0)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[thread_1] = _S336.color_1;
                (*kernelContext_26->tileDepthKey_0)[thread_1] = _S336.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[thread_1] = _S336.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S300)
                {
                    break;
                }
                taakit_Texel_0 _S337 = taakit_makeTexel_0(featu)msl" R"msl(res_1, tuning_12, places_0[int(1)], colors_0[int(1)], depths_1[int(1)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[_S299] = _S337.color_1;
                (*kernelContext_26->tileDepthKey_0)[_S299] = _S337.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[_S299] = _S337.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S302)
                {
                    break;
                }
                taakit_Texel_0 _S338 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(2)], colors_0[int(2)], depths_1[int(2)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[_S301] = _S338.color_1;
                (*kernelContext_26->tileDepthKey_0)[_S301] = _S338.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[_S301] = _S338.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S304)
                {
                    break;
                }
                taakit_Texel_0 _S339 = taakit_makeTexel_0(features_1, tuning_12, places_0[int(3)], colors_0[int(3)], depths_1[int(3)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[_S303] = _S339.color_1;
                (*kernelContext_26->tileDepthKey_0)[_S303] = _S339.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[_S303] = _S339.energy_0;
                break;
            }
            break;
        }
        break;
    }
    bool _S340 = sharesWeights_0(tuning_12);
    bool _S341;
    if(_S340)
    {
        _S341 = thread_1 == int(127);
    }
    else
    {
        _S341 = false;
    }
    if(_S341)
    {
        taakit_Weights_0 _S342 = taakit_weigh_0(tuning_12, kernelContext_26->constants_0->jitterRest_0);
        *kernelContext_26->tileWeights_0 = _S342;
    }
    if(_S318 == 2143363909U)
    {
        (*kernelContext_26->tileDepthKey_0)[int(484)] = _S318;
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
    thread TileWindow_0 _S343;
    (&_S343)->start_0 = start_1;
    (&_S343)->stride_0 = stride_1;
    return _S343;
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
    int _S344 = this_3->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S344 + place_1.x, _S344);
}

bool inOutput_0(int2 texel_1, KernelContext_0 thread* kernelContext_27)
{
    bool _S345;
    if((texel_1.x) < (kernelContext_27->constants_0->outputSize_0.x))
    {
        _S345 = (texel_1.y) < (kernelContext_27->constants_0->outputSize_0.y);
    }
    else
    {
        _S345 = false;
    }
    return _S345;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    int2 _S346;
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->historyColor_0 = historyColor_2;
    (&kernelContext_28)->historyMoments_0 = historyMoments_2;
    (&kernelContext_28)->velocity_0 = velocity_2;
    (&kernelContext_28)->color_0 = color_8;
    (&kernelContext_28)->depth_0 = depth_2;
    (&kernelContext_28)->reactive_0 = reactive_3;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_28)->linearSampler_0 = linearSampler_2;
    (&kernelContext_28)->output_0 = output_2;
    (&kernelContext_28)->nextColor_0 = nextColor_1;
    (&kernelContext_28)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_28)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_28)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_28)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_28)->tileEnergy_0 = &tileEnergy_1;
    threadgroup taakit_Weights_0 tileWeights_1;
    (&kernelContext_28)->tileWeights_0 = &tileWeights_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_6 = cornerOf_0(group_1.xy);
    int _S347 = int(sv_groupindex_0 % 128U);
    thread taakit_Tuning_0 _S348 = tuning_5();
    Tile_0 _S349 = loadTile_0(&_S348, corner_6, _S347, &kernelContext_28);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                int2 _S350 = localTexel_0(sv_groupindex_0, int(0));
                taakit_Footprint_0 _S351 = locateInGroup_0(corner_6, _S350, &kernelContext_28);
                thread Tile_0 _S352 = _S349;
                TileWindow_0 _S353 = Tile_windowAt_0(&_S352, _S351.centre_2);
                _S346 = _S349.corner_2;
                thread taakit_Footprint_0 _S354 = _S351;
                thread TileWindow_0 _S355 = _S353;
                taakit_Resolved_0 _S356 = resolveWindow_0(&_S354, &_S355, _S349.corner_2, &kernelContext_28);
                int2 texel_2 = corner_6 + _S350;
                bool _S357 = inOutput_0(texel_2, &kernelContext_28);
                if(!_S357)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_28)->output_0.write(_S356.output_1,uint2(texel_2 + (&kernelContext_28)->constants_0->outputOrigin_0));
                }
                uint2 _S358 = uint2(texel_2);
                (&kernelContext_28)->nextColor_0.write(_S356.color_3,_S358);
                (&kernelContext_28)->nextMoments_0.write(_S356.moments_0,_S358);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int2 _S359 = localTexel_0(sv_groupindex_0, int(1));
                taakit_Footprint_0 _S360 = locateInGroup_0(corner_6, _S359, &kernelContext_28);
                thread Tile_0 _S361 = _S349;
                TileWindow_0 _S362 = Tile_windowAt_0(&_S361, _S360.centre_2);
                thread taakit_Footprint_0 _S363 = _S360;
                thread TileWindow_0 _S364 = _S362;
                taakit_Resolved_0 _S365 = resolveWindow_0(&_S363, &_S364, _S346, &kernelContext_28);
                int2 texel_3 = corner_6 + _S359;
                bool _S366 = inOutput_0(texel_3, &kernelContext_28);
                if(!_S366)
                {
                    break;
                }
                if(!taakit_has_0(features_1, 128U))
                {
                    (&kernelContext_28)->output_0.write(_S365.output_1,uint2(texel_3 + (&kernelContext_28)->constants_0->outputOrigin_0));
                }
                uint2 _S367 = uint2(texel_3);
                (&kernelContext_28)->nextColor_0.write(_S365.color_3,_S367);
                (&kernelContext_28)->nextMoments_0.write(_S365.moments_0,_S367);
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

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S73, texture2d<float, access::sample> thread* _S74, texture2d<float, access::sample> thread* _S75, texture2d<float, access::sample> thread* _S76, packed_float4 device* thread* _S77, sampler thread* _S78)
{
    *_S73 = velocity_1;
    *_S74 = reactive_1;
    *_S75 = historyColor_1;
    *_S76 = historyMoments_1;
    *_S77 = previousRateMap_1;
    *_S78 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S79;
    if(quality_0)
    {
        _S79 = 0.4830000102519989f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.57700002193450928f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.44499999284744263f;
    }
    else
    {
        _S79 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.63400000333786011f;
    }
    else
    {
        _S79 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.6099998950958252f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S79;
    if(quality_0)
    {
        _S79 = 8.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S79;
    if(quality_0)
    {
        _S79 = -0.13500000536441803f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.29100000858306885f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.26999998092651367f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S79;
    if(quality_0)
    {
        _S79 = -0.62199997901916504f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S79;
    if(quality_0)
    {
        _S79 = 12.0f;
    }
    else
    {
        _S79 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.23999999463558197f;
    }
    else
    {
        _S79 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.29499998688697815f;
    }
    else
    {
        _S79 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.41899999976158142f;
    }
    else
    {
        _S79 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.14100000262260437f;
    }
    else
    {
        _S79 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.48000001907348633f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S79;
    if(quality_0)
    {
        _S79 = 42.70000076293945312f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.21299999952316284f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S79;
    if(quality_0)
    {
        _S79 = 23.29999923706054688f;
    }
    else
    {
        _S79 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.05719999969005585f;
    }
    else
    {
        _S79 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0544000007212162f;
    }
    else
    {
        _S79 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.06849999725818634f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.5f;
    }
    else
    {
        _S79 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S79;
    if(quality_0)
    {
        _S79 = 116.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.9440000057220459f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.81499999761581421f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.44000005722045898f;
    }
    else
    {
        _S79 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.1550000011920929f;
    }
    else
    {
        _S79 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.00951000023633242f;
    }
    else
    {
        _S79 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.04050000011920929f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.22499999403953552f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.11999999731779099f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S79;
    if(quality_0)
    {
        _S79 = 3.34999990463256836f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.34000000357627869f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.65100002288818359f;
    }
    else
    {
        _S79 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.14599999785423279f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.8399999737739563f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.20000000298023224f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.05999999865889549f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.62900000810623169f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.1120000034570694f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S79;
    if(quality_0)
    {
        _S79 = 36.5f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.09009999781847f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.30000001192092896f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.90000009536743164f;
    }
    else
    {
        _S79 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.08999991416931152f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S79;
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
 )msl" R"msl(   bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S80;
    (&_S80)->cubic_0 = cubic_1;
    (&_S80)->bilinear_0 = bilinear_1;
    (&_S80)->moments_1 = moments_2;
    (&_S80)->blur_1 = blur_2;
    return _S80;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S81;
    (&_S81)->history_0 = *history_1;
    (&_S81)->keep_0 = keep_1;
    (&_S81)->motion_0 = motion_1;
    (&_S81)->speedSquared_0 = speedSquared_1;
    (&_S81)->slipSquared_0 = slipSquared_1;
    (&_S81)->surface_1 = surface_2;
    (&_S81)->parallax_0 = parallax_1;
    (&_S81)->still_0 = still_1;
    (&_S81)->receded_0 = receded_1;
    return _S81;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S82, float _S83, KernelContext_0 thread* kernelContext_0)
{
    float _S84;
    if(_S83 == 0.0f)
    {
        _S84 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S82, 1.0f));
    }
    else
    {
        _S84 = _S83;
    }
    return float4(_S82, _S84, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S85, float _S86, KernelContext_0 thread* kernelContext_1)
{
    float4 _S87 = taakit_pointAt_0(_S85, _S86, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S87);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S87), dot(kernelContext_1->constants_0->motionY_0, _S87)) - _S85 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S88, texture2d<float, access::sample> _S89, float2 _S90, int2 _S91, uint _S92, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S92);
    float2 _S93 = taakit_cameraMotion_0(_S90, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S88, 4U))
    {
        return _S93;
    }
    int3 _S94 = int3(_S91 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S92), int(0));
    float2 stored_0 = ((_S89).read(vec<uint,2>(((_S94)).xy), uint(((_S94)).z)).xy);
    float2 _S95 = stored_0 * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = _S95 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S88, 8U))
    {
        return written_0;
    }
    float _S96 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S96))
    {
        sentinel_0 = (abs(_S96 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S93, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S93 + _S95, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S97;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S97 = float2(1.0e+06f) ;
    }
    else
    {
        _S97 = motion_2;
    }
    return _S97;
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
    float4 _S98 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S99 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S98.x, _S99.x);
    thread taakit_Mapped_0 mapped_0;
    float _S100;
    if((beyond_0.x) < 0.0f)
    {
        _S100 = _S98.z;
    }
    else
    {
        _S100 = _S98.w;
    }
    float _S101;
    if((beyond_0.y) < 0.0f)
    {
        _S101 = _S99.z;
    }
    else
    {
        _S101 = _S99.w;
    }
    float2 _S102 = float2(_S100, _S101);
    (&mapped_0)->slope_0 = _S102;
    (&mapped_0)->position_1 = float2(_S98.y, _S99.y) + beyond_0 * _S102;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S103, packed_float4 device* _S104, const taakit_Footprint_0 thread* _S105, float2 _S106, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S105->screen_0 + _S106;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S103, 2U))
    {
        taakit_Mapped_0 _S107 = taakit_mapThrough_0(_S104, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S107.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S105->size_0;
        (&source_0)->position_0 = _S107.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, sampler _S111, float2 _S112, KernelContext_0 thread* kernelContext_4)
{
    float2 _S113 = float2(0.5f) ;
    float2 _S114 = float2(0.0f) ;
    float2 inside_1 = clamp(_S112 - _S113, _S114, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S113);
    float2 centre_3 = (inside_1 + float2(_S108->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S114) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S108->cubicLobe_0)  * blur_3;
    float2 _S115 = float2(_S108->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S115;
    float2 afterLobe_0 = lobe_0 + _S115;
    float4 inner_0 = ((_S109).sample((_S111), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S110).sample((_S111), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S116 = centre_3.y;
    float _S117 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S109).sample((_S111), (float2(before_0.x, _S116)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S109).sample((_S111), (float2(after_0.x, _S116)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S109).sample((_S111), (float2(_S117, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S109).sample((_S111), (float2(_S117, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S118, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S118, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S119;
    if(bits_0 > 2139095040U)
    {
        _S119 = 0U;
    }
    else
    {
        _S119 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S119)));
}

taakit_Recalled_0 taakit_recall_0(uint _S120, const taakit_Tuning_0 thread* _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, texture2d<float, access::sample> _S124, texture2d<float, access::sample> _S125, packed_float4 device* _S126, sampler _S127, const taakit_Footprint_0 thread* _S128, const taakit_Depths_0 thread* _S129, int2 _S130, KernelContext_0 thread* kernelContext_6)
{
    float4 _S131 = float4(0.0f) ;
    float2 _S132 = float2(0.0f) ;
    thread taakit_Resampled_0 _S133 = taakit_Resampled_x24init_0(_S131, _S131, _S131, 0.0f);
    taakit_Recalled_0 _S134 = taakit_Recalled_x24init_0(&_S133, 0.0f, _S132, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S134;
    float2 _S135 = taakit_findMotion_0(_S120, _S122, _S128->screen_0, _S130, _S129->nearest_0, kernelContext_6);
    float2 _S136 = taakit_tame_0(_S135);
    (&recalled_0)->motion_0 = _S136;
    float2 speed_0 = _S136 / _S128->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S137 = taakit_locateInHistory_0(_S120, _S126, _S128, _S136, kernelContext_6);
    taakit_Resampled_0 _S138 = taakit_resample_0(_S121, _S124, _S125, _S127, _S137.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S138;
    float _S139;
    if((_S137.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S139 = _S137.density_0;
    }
    else
    {
        _S139 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S139;
    if(taakit_has_0(_S120, 16U))
    {
        int2 _S140 = taakit_clampToInput_0(_S128->centre_2, kernelContext_6);
        int3 _S141 = int3(_S140 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S123).read(vec<uint,2>(((_S141)).xy), uint(((_S141)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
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
    thread taakit_Moments_0 _S142;
    (&_S142)->evidence_1 = evidence_2;
    (&_S142)->spread_0 = spread_1;
    (&_S142)->tone_0 = tone_1;
    (&_S142)->flicker_0 = flicker_1;
    (&_S142)->age_0 = age_1;
    return _S142;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S143 = squares_0.x * 128.0f;
    float _S144 = 2.0f * squares_0.y;
    float _S145 = squares_0.z;
    float _S146;
    if(withFlicker_0)
    {
        _S146 = squares_0.w;
    }
    else
    {
        _S146 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S143, _S144, _S145, _S146, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S147 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S147) / (_S147 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S148 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S149;
    if(peak_0 > 0.8888888955116272f)
    {
        _S149 = true;
    }
    else
    {
        _S149 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S149 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S150 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S151 = float3(_S150) ;
            c_4 = _S151 * taakit_expandAny_0(c_3 / _S151);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S152 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S153;
        if(alpha_0 < 0.001953125f)
        {
            _S153 = 0.0f;
        }
        else
        {
            _S153 = alpha_0;
        }
        color_3 = float4(_S152, _S153);
    }
    else
    {
        color_3 = _S148;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S154 = float3(1.0f) ;
    float3 _S155 = _S154 + low_3;
    return low_3 / _S155 + max(log((_S154 + c_6) / _S155), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S156 = color_4.xyz;
    float3 _S157;
    if(toneMapped_1)
    {
        _S157 = float3(white_2) ;
    }
    else
    {
        _S157 = float3(white_2)  + _S156;
    }
    float4 _S158 = float4(_S156 / _S157, 0.0f);
    bool _S159;
    if((taakit_largestBits_0(_S156)) > (as_type<uint>((8.0f * white_2))))
    {
        _S159 = true;
    }
    else
    {
        _S159 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S159)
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
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S160 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S160))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S160, 1.0f);
        }
        float _S161 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S157 = c_7;
        }
        else
        {
            float3 _S162 = float3(_S161) ;
            _S157 = _S162 * taakit_compressAny_0(c_7 / _S162);
        }
        compressed_1 = float4(_S157, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S158;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S163 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S163;
    history_2->bilinear_0 = _S163;
    float _S164 = old_0.w;
    float _S165 = max(2.0f * (moments_3->tone_0 - 0.75f * _S164), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S165, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S166 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S165 * (_S166 - 1.0f);
    float slope_1 = mix(_S166 * bend_0, 1.0f, _S164);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanB)msl" R"msl(efore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S167;
    (&_S167)->centres_0 = centres_1;
    (&_S167)->meanBefore_0 = meanBefore_1;
    (&_S167)->meanAfter_0 = meanAfter_1;
    (&_S167)->interpolated_0 = interpolated_2;
    (&_S167)->boxed_0 = boxed_2;
    return _S167;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S168 = inner_1.x;
    float _S169 = inner_1.y;
    float _S170 = outer_0.x;
    float _S171 = outer_0.y;
    float3 _S172 = float3(_S170, _S168, _S171);
    return taakit_Weights_x24init_0(float4(_S168 * _S169, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S172, _S169 * _S170), float4(_S169 * _S171, float3(outer_0.w)  * _S172), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S173 = taakit_weigh_0(tuning_7, offset_2);
    return _S173;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S174;
    (&_S174)->moving_0 = moving_1;
    (&_S174)->animated_0 = animated_1;
    (&_S174)->crease_2 = crease_3;
    return _S174;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S175, taakit_Moments_0 thread* _S176, const taakit_Situation_0 thread* _S177, float _S178, float _S179, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S178 < (_S175->seenShare_0 * _S179);
    bool _S180;
    if(missed_0)
    {
        _S180 = true;
    }
    else
    {
        _S180 = (_S176->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S180)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S181;
    if(missed_0)
    {
        _S181 = _S176->age_0 + 1.0f;
    }
    else
    {
        _S181 = 0.0f;
    }
    _S176->age_0 = _S181;
    if(_S181 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S175->driftHold_0 * _S177->moving_0)))
    {
        _S181 = _S178;
    }
    else
    {
        _S181 = max(_S178, _S179);
    }
    _S176->spread_0 = _S181;
    _S176->flicker_0 = min(max(_S176->flicker_0, _S175->creaseFlicker_0 * _S177->crease_2 * _S178), _S181);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S182, const taakit_Recalled_0 thread* _S183, float _S184, float _S185, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S182->blurError_0 + _S182->deepBlurError_0 * (&_S183->history_0)->blur_1) * (&_S183->history_0)->blur_1 / (1.0f + _S182->aliasingPatience_0 * _S184 * _S184 + _S182->upscalePatience_0 * _S185) + min(_S182->speedError_0 * _S183->speedSquared_0, _S182->mostSpeedError_0) + _S182->slipError_0 * _S183->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_5, float4 plain_0)
{
    float _S186 = color_5.w;
    float _S187 = plain_0.w;
    float share_0 = (1.0f - _S186) / max(1.0f - _S187, 9.99999997475242708e-07f);
    float3 _S188;
    if(_S187 < _S186)
    {
        _S188 = min(color_5.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S188 = color_5.xyz;
    }
    return _S188;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S189 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S189);
    float _S190 = moments_5->flicker_0;
    float _S191;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S191 = tuning_10->flickerRise_0;
    }
    else
    {
        _S191 = mix(tuning_10->flickerFall_0, 1.0f, _S189);
    }
    return mix(_S190, seen_0, _S191);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S192 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S193;
    if(withFlicker_1)
    {
        _S193 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S193 = moments_6->age_0 / 255.0f;
    }
    return float4(_S192, _S193);
}

float taakit_levelOf_0(float _S194, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S194 + 1.00000000317107685e-30f), _S194 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S195, float _S196, float _S197, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_0(_S195.xyz), _S195.w)) > 0.000244140625f;
    bool _S198;
    if(_S196 == 0.0f)
    {
        _S198 = visible_0;
    }
    else
    {
        _S198 = false;
    }
    float nearness_1;
    if(_S198)
    {
        nearness_1 = max(_S197, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S196;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S199, float _S200, float _S201, float _S202, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S199->motion_0, length(_S199->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S199->keep_0, 1.0f - _S201, _S202), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S200) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S203, const taakit_Tuning_0 thread* _S204, texture2d<float, access::sample> _S205, texture2d<float, access::sample> _S206, texture2d<float, access::sample> _S207, texture2d<float, access::sample> _S208, packed_float4 device* _S209, sampler _S210, const taakit_Footprint_0 thread* _S211, const taakit_FetchedWindow_0 thread* _S212, int2 _S213, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S203, 32U);
    float upscale_3;
    if(taakit_has_0(_S203, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S214 = taakit_readDepths_0(_S204, _S212);
    thread taakit_Depths_0 _S215 = _S214;
    taakit_Recalled_0 _S216 = taakit_recall_0(_S203, _S204, _S205, _S206, _S207, _S208, _S209, _S210, _S211, &_S215, _S213, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S216.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S217 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S216.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S217, toneMapped_3);
    }
    float2 _S218 = _S211->offset_0;
    taakit_Weights_0 _S219 = taakit_FetchedWindow_weights_0(_S212, _S204, _S211->offset_0);
    thread taakit_Weights_0 _S220 = _S219;
    taakit_Statistics_0 _S221 = taakit_readStatistics_0(_S204, _S212, &_S220);
    float tone_2 = taakit_toneOf_0(_S221.mean_1);
    if((_S216.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S221.mean_1, _S221.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S214.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S204->movingScale_0 * _S216.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S216.keep_0 * (_S204->spreadDecay_0 - _S204->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S222 = situation_2;
    float _S223 = taakit_holdSpread_0(_S204, &moments_7, &_S222, _S221.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S224 = moments_7;
    thread taakit_Situation_0 _S225 = situation_2;
    float _S226 = taakit_surpriseAt_0(_S204, &_S224, &_S225, step_2, remembered_2, _S223, upscale_3);
    float changed_0 = _S226 / (_S226 + _S204->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S221.mean_1;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S204->clipRadius_0 - _S204->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S204->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S227 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S204->aliasingOfBlinking_0 * _S223 * situation_2.moving_0);
    float _S228 = taakit_freshEvidence_0(_S204, _S218, upscale_3);
    thread taakit_Recalled_0 _S229 = _S216;
    float _S230 = taakit_motionError_0(_S204, &_S229, _S227, upscale_3, kernelContext_12);
    float error_0 = _S230 + _S204->changeError_0 * _S226 * _S226 + _S204->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S203, 18U))
    {
        error_1 = error_0 + (1.0f - _S216.keep_0) / _S228;
    }
    else
    {
        error_1 = error_0;
    }
    float _S231 = min((&moments_7)->evidence_1, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S231 * _S216.keep_0 / (1.0f + _S231 * error_1);
    float _S232 = evidence_3 + _S228;
    float weight_1 = evidence_3 / _S232;
    thread taakit_Weights_0 _S233 = _S219;
    taakit_Cross_0 _S234 = taakit_reconstruct_0(_S204, _S212, &_S233, _S221.mean_1, evidence_3, (&history_3)->blur_1, _S227);
    float4 _S235 = float4(weight_1) ;
    float4 _S236 = clamp(mix(_S234.sum_0, _S221.mean_1 + float4(unclipped_0)  * stray_0, _S235), min(_S234.low_0, (&history_3)->bilinear_0), max(_S234.high_0, (&history_3)->bilinear_0));
    thread float4 color_6 = _S236;
    if((_S236.w) > 0.5f)
    {
        color_6.xyz = taakit_withinCoverage_0(color_6, mix(_S221.mean_1, (&history_3)->bilinear_0, _S235));
    }
    (&moments_7)->evidence_1 = _S232;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S204->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S237 = moments_7;
    thread taakit_Situation_0 _S238 = situation_2;
    float _S239 = taakit_learnFlicker_0(_S204, &_S237, &_S238, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S239;
    float _S240 = _S204->ageOfMotion_0;
    float _S241 = (&moments_7)->age_0 + _S240 * _S216.speedSquared_0;
    (&moments_7)->age_0 = _S241;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_6, kernelContext_12->constants_0->ditherBits_0);
    float _S242 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S243 = moments_7;
    float4 _S244 = taakit_packMoments_0(&_S243, false, _S242);
    (&resolved_0)->moments_0 = _S244;
    float _S245 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S245, _S241, _S216.parallax_0);
    float4 _S246 = taakit_expand_0(color_6, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S246;
    float _S247 = taakit_compositorDepth_0(_S246, taakit_nearnessOf_0(_S214.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S247;
    if(taakit_has_0(_S203, 64U))
    {
        thread taakit_Recalled_0 _S248 = _S216;
        float4 _S249 = taakit_debugColor_0(&_S248, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S249;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread texture2d<float, access::sample> _S250;
    thread texture2d<float, access::sample> _S251;
    thread texture2d<float, access::sample> _S252;
    thread texture2d<float, access::sample> _S253;
    thread packed_float4 device* _S254;
    thread sampler _S255;
    taakit_Resources_x24init_0(kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, &_S250, &_S251, &_S252, &_S253, &_S254, &_S255);
    thread taakit_Tuning_0 _S256 = tuning_5();
    taakit_Resolved_0 _S257 = taakit_resolve_0(features_1, &_S256, _S250, _S251, _S252, _S253, _S254, _S255, footprint_0, window_4, corner_0, kernelContext_13);
    return _S257;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S258;
    (&_S258)->screen_0 = screen_1;
    (&_S258)->size_0 = size_1;
    (&_S258)->centre_2 = centre_4;
    (&_S258)->offset_0 = offset_4;
    return _S258;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S259 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S260 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S259.x, _S260.x);
    thread taakit_Mapped_0 mapped_1;
    float _S261;
    if((beyond_1.x) < 0.0f)
    {
        _S261 = _S259.z;
    }
    else
    {
        _S261 = _S259.w;
    }
    float _S262;
    if((beyond_1.y) < 0.0f))msl" R"msl(
    {
        _S262 = _S260.z;
    }
    else
    {
        _S262 = _S260.w;
    }
    float2 _S263 = float2(_S261, _S262);
    (&mapped_1)->slope_0 = _S263;
    (&mapped_1)->position_1 = float2(_S259.y, _S260.y) + beyond_1 * _S263;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S264;
    (&_S264)->texels_0 = *texels_1;
    return _S264;
}

taakit_Footprint_0 taakit_locate_0(uint _S265, packed_float4 device* _S266, int2 _S267, KernelContext_0 thread* kernelContext_14)
{
    float2 _S268 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S267) + _S268, float2(1.0f) , _S267 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S265, 3U))
    {
        return footprint_1;
    }
    float2 _S269 = kernelContext_14->constants_0->jitter_0;
    float2 _S270 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S265, 2U))
    {
        taakit_Mapped_0 _S271 = taakit_mapThrough_1(_S266, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S271.position_1;
        (&footprint_1)->size_0 = _S271.slope_0;
        position_4 = taakit_mapThrough_1(_S266, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S271.position_1 + _S269).position_1;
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

uint taakit_toNearnessBits_0(float _S272, KernelContext_0 thread* kernelContext_15)
{
    uint bits_1 = (as_type<uint>((_S272 * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S273;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S273 = 0U;
    }
    else
    {
        _S273 = bits_1;
    }
    return _S273;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S274, const taakit_Tuning_0 thread* _S275, int2 _S276, float4 _S277, float _S278, KernelContext_0 thread* kernelContext_16)
{
    thread taakit_Texel_0 made_0;
    float4 _S279 = taakit_compress_0(_S277, kernelContext_16->constants_0->white_0, taakit_has_0(_S274, 32U));
    (&made_0)->color_0 = _S279;
    uint _S280 = taakit_toNearnessBits_0(_S278, kernelContext_16);
    (&made_0)->depthKey_0 = (_S280 & 4294966272U) | uint(_S276.x + int(32) * _S276.y);
    (&made_0)->energy_0 = taakit_energy_0(_S279, _S275->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S281, const taakit_Tuning_0 thread* _S282, texture2d<float, access::sample> _S283, texture2d<float, access::sample> _S284, sampler _S285, int2 _S286, int2 thread* _S287, KernelContext_0 thread* kernelContext_17)
{
    float3 row_0;
    float _S288;
    int2 _S289 = _S286 - int2(int(1)) ;
    int2 _S290 = taakit_clampToInput_0(_S289, kernelContext_17);
    *_S287 = _S290;
    int2 _S291 = taakit_clampToInput_0(_S286, kernelContext_17);
    float2 _S292 = float2(_S291 + kernelContext_17->constants_0->depthOrigin_0);
    float2 low_4 = _S292 * kernelContext_17->constants_0->depthTexel_0;
    float2 high_2 = (_S292 + float2(1.0f) ) * kernelContext_17->constants_0->depthTexel_0;
    float4 _S293 = ((_S284).gather((_S285), (low_4), int2(0), metal::component((int(0)))));
    float4 _S294 = ((_S284).gather((_S285), (float2(high_2.x, low_4.y)), int2(0), metal::component((int(0)))));
    float4 _S295 = ((_S284).gather((_S285), (float2(low_4.x, high_2.y)), int2(0), metal::component((int(0)))));
    float4 _S296 = ((_S284).gather((_S285), (high_2), int2(0), metal::component((int(0)))));
    float3 _S297 = float3(_S293.w, _S293.z, _S294.z);
    float _S298 = _S293.x;
    float _S299 = _S293.y;
    float _S300 = _S296.z;
    float3 _S301 = float3(_S298, _S299, _S300);
    float3 _S302 = float3(_S295.x, _S296.x, _S296.y);
    taakit_Texel_0 _S303 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S304;
    _S304[int(0)] = _S303;
    _S304[int(1)] = _S303;
    _S304[int(2)] = _S303;
    _S304[int(3)] = _S303;
    _S304[int(4)] = _S303;
    _S304[int(5)] = _S303;
    _S304[int(6)] = _S303;
    _S304[int(7)] = _S303;
    _S304[int(8)] = _S303;
    taakit_FetchedWindow_0 _S305 = taakit_FetchedWindow_x24init_0(&_S304);
    thread taakit_FetchedWindow_0 window_5 = _S305;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S306 = taakit_isNeighbour_0(_S282, int(0));
                if(!_S306)
                {
                    break;
                }
                if((_S290.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S307 = _S290 - *_S287;
                int3 _S308 = int3(_S290 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S309 = ((_S283).read(vec<uint,2>(((_S308)).xy), uint(((_S308)).z)));
                if((_S290.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(0)];
                }
                taakit_Texel_0 _S310 = taakit_makeTexel_0(_S281, _S282, _S307, _S309, _S288, kernelContext_17);
                (&window_5)->texels_0[int(0)] = _S310;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S311 = taakit_isNeighbour_0(_S282, int(1));
                if(!_S311)
                {
                    break;
                }
                int2 _S312 = taakit_clampToInput_0(_S289 + int2(int(1), int(0)), kernelContext_17);
                if((_S312.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S313 = _S312 - *_S287;
                int3 _S314 = int3(_S312 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S315 = ((_S283).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)));
                if((_S312.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(1)];
                }
                taakit_Texel_0 _S316 = taakit_makeTexel_0(_S281, _S282, _S313, _S315, _S288, kernelContext_17);
                (&window_5)->texels_0[int(1)] = _S316;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S317 = taakit_isNeighbour_0(_S282, int(2));
                if(!_S317)
                {
                    break;
                }
                int2 _S318 = taakit_clampToInput_0(_S289 + int2(int(2), int(0)), kernelContext_17);
                if((_S318.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S319 = _S318 - *_S287;
                int3 _S320 = int3(_S318 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S321 = ((_S283).read(vec<uint,2>(((_S320)).xy), uint(((_S320)).z)));
                if((_S318.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(2)];
                }
                taakit_Texel_0 _S322 = taakit_makeTexel_0(_S281, _S282, _S319, _S321, _S288, kernelContext_17);
                (&window_5)->texels_0[int(2)] = _S322;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S323 = taakit_isNeighbour_0(_S282, int(3));
                if(!_S323)
                {
                    break;
                }
                int2 _S324 = taakit_clampToInput_0(_S289 + int2(int(0), int(1)), kernelContext_17);
                int2 _S325 = _S324 - *_S287;
                int3 _S326 = int3(_S324 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S327 = ((_S283).read(vec<uint,2>(((_S326)).xy), uint(((_S326)).z)));
                if((_S324.x) == (_S291.x))
                {
                    _S288 = _S299;
                }
                else
                {
                    _S288 = _S298;
                }
                taakit_Texel_0 _S328 = taakit_makeTexel_0(_S281, _S282, _S325, _S327, _S288, kernelContext_17);
                (&window_5)->texels_0[int(3)] = _S328;
                break;
            }
            break;
        }
        int2 _S329 = taakit_clampToInput_0(_S289 + int2(int(1), int(1)), kernelContext_17);
        int2 _S330 = kernelContext_17->constants_0->colorOrigin_0;
        int3 _S331 = int3(_S329 + kernelContext_17->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S332 = taakit_makeTexel_0(_S281, _S282, _S329 - *_S287, ((_S283).read(vec<uint,2>(((_S331)).xy), uint(((_S331)).z))), _S299, kernelContext_17);
        (&window_5)->texels_0[int(4)] = _S332;
        for(;;)
        {
            for(;;)
            {
                bool _S333 = taakit_isNeighbour_0(_S282, int(5));
                if(!_S333)
                {
                    break;
                }
                int2 _S334 = taakit_clampToInput_0(_S289 + int2(int(2), int(1)), kernelContext_17);
                int2 _S335 = _S334 - *_S287;
                int3 _S336 = int3(_S334 + _S330, int(0));
                float4 _S337 = ((_S283).read(vec<uint,2>(((_S336)).xy), uint(((_S336)).z)));
                if((_S334.x) == (_S291.x))
                {
                    _S288 = _S299;
                }
                else
                {
                    _S288 = _S300;
                }
                taakit_Texel_0 _S338 = taakit_makeTexel_0(_S281, _S282, _S335, _S337, _S288, kernelContext_17);
                (&window_5)->texels_0[int(5)] = _S338;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S339 = taakit_isNeighbour_0(_S282, int(6));
                if(!_S339)
                {
                    break;
                }
                int2 _S340 = taakit_clampToInput_0(_S289 + int2(int(0), int(2)), kernelContext_17);
                if((_S340.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S341 = _S340 - *_S287;
                int3 _S342 = int3(_S340 + _S330, int(0));
                float4 _S343 = ((_S283).read(vec<uint,2>(((_S342)).xy), uint(((_S342)).z)));
                if((_S340.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(0)];
                }
                taakit_Texel_0 _S344 = taakit_makeTexel_0(_S281, _S282, _S341, _S343, _S288, kernelContext_17);
                (&window_5)->texels_0[int(6)] = _S344;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S345 = taakit_isNeighbour_0(_S282, int(7));
                if(!_S345)
                {
                    break;
                }
                int2 _S346 = taakit_clampToInput_0(_S289 + int2(int(1), int(2)), kernelContext_17);
                if((_S346.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S347 = _S346 - *_S287;
                int3 _S348 = int3(_S346 + _S330, int(0));
                float4 _S349 = ((_S283).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S346.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(1)];
                }
                taakit_Texel_0 _S350 = taakit_makeTexel_0(_S281, _S282, _S347, _S349, _S288, kernelContext_17);
                (&window_5)->texels_0[int(7)] = _S350;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S282, int(8));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S289 + int2(int(2), int(2)), kernelContext_17);
                if((_S352.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S353 = _S352 - *_S287;
                int3 _S354 = int3(_S352 + _S330, int(0));
                float4 _S355 = ((_S283).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(2)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S281, _S282, _S353, _S355, _S288, kernelContext_17);
                (&window_5)->texels_0[int(8)] = _S356;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S357 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    thread taakit_Tuning_0 _S358 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S359 = taakit_fetchWindow_0(features_1, &_S358, kernelContext_18->color_2, kernelContext_18->depth_1, kernelContext_18->nearestSampler_0, _S357.centre_2, &corner_1, kernelContext_18);
    thread taakit_Footprint_0 _S360 = _S357;
    thread taakit_FetchedWindow_0 _S361 = _S359;
    taakit_Resolved_0 _S362 = resolveWindow_0(&_S360, &_S361, corner_1, kernelContext_18);
    return _S362;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_7 [[color(1)]];
    float4 moments_8 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_8, float4 moments_9)
{
    thread Targets_0 _S363;
    (&_S363)->output_1 = output_2;
    (&_S363)->color_7 = color_8;
    (&_S363)->moments_8 = moments_9;
    return _S363;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler lin)msl" R"msl(earSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_9;
    (&kernelContext_19)->depth_1 = depth_2;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_0 = velocity_2;
    (&kernelContext_19)->reactive_0 = reactive_3;
    (&kernelContext_19)->historyColor_0 = historyColor_2;
    (&kernelContext_19)->historyMoments_0 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S364 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return Targets_x24init_0(_S364.output_0, _S364.color_1, _S364.moments_0);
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

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S73, texture2d<float, access::sample> thread* _S74, texture2d<float, access::sample> thread* _S75, texture2d<float, access::sample> thread* _S76, packed_float4 device* thread* _S77, sampler thread* _S78)
{
    *_S73 = velocity_1;
    *_S74 = reactive_1;
    *_S75 = historyColor_1;
    *_S76 = historyMoments_1;
    *_S77 = previousRateMap_1;
    *_S78 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S79;
    if(quality_0)
    {
        _S79 = 0.4830000102519989f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.57700002193450928f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.44499999284744263f;
    }
    else
    {
        _S79 = 0.30000001192092896f;
    }
    (&tuning_4)->interpolationSlope_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.63400000333786011f;
    }
    else
    {
        _S79 = 0.77799999713897705f;
    }
    (&tuning_4)->interpolationCurve_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.6099998950958252f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S79;
    if(quality_0)
    {
        _S79 = 8.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S79;
    if(quality_0)
    {
        _S79 = -0.13500000536441803f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.29100000858306885f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.26999998092651367f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S79;
    if(quality_0)
    {
        _S79 = -0.62199997901916504f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S79;
    if(quality_0)
    {
        _S79 = 12.0f;
    }
    else
    {
        _S79 = 12.80000019073486328f;
    }
    (&tuning_4)->upscaleFocus_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.23999999463558197f;
    }
    else
    {
        _S79 = 0.33500000834465027f;
    }
    (&tuning_4)->cubicLobe_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.29499998688697815f;
    }
    else
    {
        _S79 = 0.72000002861022949f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.41899999976158142f;
    }
    else
    {
        _S79 = 0.64800000190734863f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.14100000262260437f;
    }
    else
    {
        _S79 = 0.41999998688697815f;
    }
    (&tuning_4)->blurError_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.48000001907348633f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S79;
    if(quality_0)
    {
        _S79 = 42.70000076293945312f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.21299999952316284f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S79;
    if(quality_0)
    {
        _S79 = 23.29999923706054688f;
    }
    else
    {
        _S79 = 5.46999979019165039f;
    }
    (&tuning_4)->upscalePatience_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.05719999969005585f;
    }
    else
    {
        _S79 = 0.03799999877810478f;
    }
    (&tuning_4)->speedError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0544000007212162f;
    }
    else
    {
        _S79 = 0.45500001311302185f;
    }
    (&tuning_4)->mostSpeedError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.06849999725818634f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.5f;
    }
    else
    {
        _S79 = 0.20000000298023224f;
    }
    (&tuning_4)->changeError_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 0.89999997615814209f;
    }
    (&tuning_4)->clipError_0 = _S79;
    if(quality_0)
    {
        _S79 = 116.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.9440000057220459f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->spreadDecay_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.81499999761581421f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.44000005722045898f;
    }
    else
    {
        _S79 = 19.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.1550000011920929f;
    }
    else
    {
        _S79 = 0.63700002431869507f;
    }
    (&tuning_4)->seenShare_0 = _S79;
    if(quality_0)
    {
        _S79 = 1.0f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.00951000023633242f;
    }
    else
    {
        _S79 = 0.00600000005215406f;
    }
    (&tuning_4)->noiseFloor_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.04050000011920929f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.22499999403953552f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.11999999731779099f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.0f;
    }
    else
    {
        _S79 = 1.5f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S79;
    if(quality_0)
    {
        _S79 = 3.34999990463256836f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.34000000357627869f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.65100002288818359f;
    }
    else
    {
        _S79 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.14599999785423279f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.8399999737739563f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.20000000298023224f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.05999999865889549f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.62900000810623169f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.1120000034570694f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S79;
    if(quality_0)
    {
        _S79 = 36.5f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.09009999781847f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S79;
    if(quality_0)
    {
        _S79 = 0.30000001192092896f;
    }
    else
    {
        _S79 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.90000009536743164f;
    }
    else
    {
        _S79 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S79;
    if(quality_0)
    {
        _S79 = 2.08999991416931152f;
    }
    else
    {
        _S79 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S79;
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
 )msl" R"msl(   bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_2)
{
    thread taakit_Resampled_0 _S80;
    (&_S80)->cubic_0 = cubic_1;
    (&_S80)->bilinear_0 = bilinear_1;
    (&_S80)->moments_1 = moments_2;
    (&_S80)->blur_1 = blur_2;
    return _S80;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S81;
    (&_S81)->history_0 = *history_1;
    (&_S81)->keep_0 = keep_1;
    (&_S81)->motion_0 = motion_1;
    (&_S81)->speedSquared_0 = speedSquared_1;
    (&_S81)->slipSquared_0 = slipSquared_1;
    (&_S81)->surface_1 = surface_2;
    (&_S81)->parallax_0 = parallax_1;
    (&_S81)->still_0 = still_1;
    (&_S81)->receded_0 = receded_1;
    return _S81;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S82, float _S83, KernelContext_0 thread* kernelContext_0)
{
    float _S84;
    if(_S83 == 0.0f)
    {
        _S84 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S82, 1.0f));
    }
    else
    {
        _S84 = _S83;
    }
    return float4(_S82, _S84, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S85, float _S86, KernelContext_0 thread* kernelContext_1)
{
    float4 _S87 = taakit_pointAt_0(_S85, _S86, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S87);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S87), dot(kernelContext_1->constants_0->motionY_0, _S87)) - _S85 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S88, texture2d<float, access::sample> _S89, float2 _S90, int2 _S91, uint _S92, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S92);
    float2 _S93 = taakit_cameraMotion_0(_S90, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S88, 4U))
    {
        return _S93;
    }
    int3 _S94 = int3(_S91 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S92), int(0));
    float2 stored_0 = ((_S89).read(vec<uint,2>(((_S94)).xy), uint(((_S94)).z)).xy);
    float2 _S95 = stored_0 * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = _S95 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S88, 8U))
    {
        return written_0;
    }
    float _S96 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S96))
    {
        sentinel_0 = (abs(_S96 / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S93, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S93 + _S95, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S97;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S97 = float2(1.0e+06f) ;
    }
    else
    {
        _S97 = motion_2;
    }
    return _S97;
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
    float4 _S98 = float4(*(table_0+uint(floor(cell_0.x) + x_0.z))) ;
    float4 _S99 = float4(*(table_0+uint(floor(cell_0.y) + y_1.z))) ;
    float2 beyond_0 = position_2 - float2(_S98.x, _S99.x);
    thread taakit_Mapped_0 mapped_0;
    float _S100;
    if((beyond_0.x) < 0.0f)
    {
        _S100 = _S98.z;
    }
    else
    {
        _S100 = _S98.w;
    }
    float _S101;
    if((beyond_0.y) < 0.0f)
    {
        _S101 = _S99.z;
    }
    else
    {
        _S101 = _S99.w;
    }
    float2 _S102 = float2(_S100, _S101);
    (&mapped_0)->slope_0 = _S102;
    (&mapped_0)->position_1 = float2(_S98.y, _S99.y) + beyond_0 * _S102;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S103, packed_float4 device* _S104, const taakit_Footprint_0 thread* _S105, float2 _S106, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S105->screen_0 + _S106;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S103, 2U))
    {
        taakit_Mapped_0 _S107 = taakit_mapThrough_0(_S104, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S107.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S105->size_0;
        (&source_0)->position_0 = _S107.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, sampler _S111, float2 _S112, KernelContext_0 thread* kernelContext_4)
{
    float2 _S113 = float2(0.5f) ;
    float2 _S114 = float2(0.0f) ;
    float2 inside_1 = clamp(_S112 - _S113, _S114, kernelContext_4->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S113);
    float2 centre_3 = (inside_1 + float2(_S108->cubicInnerSkew_0)  * skew_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S114) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_4->constants_0->lastHistory_0) * kernelContext_4->constants_0->historyTexel_0 + kernelContext_4->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S108->cubicLobe_0)  * blur_3;
    float2 _S115 = float2(_S108->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S115;
    float2 afterLobe_0 = lobe_0 + _S115;
    float4 inner_0 = ((_S109).sample((_S111), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S110).sample((_S111), (centre_3), level((0.0f))));
    (&sampled_0)->blur_1 = blur_3.x + blur_3.y;
    float _S116 = centre_3.y;
    float _S117 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S109).sample((_S111), (float2(before_0.x, _S116)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S109).sample((_S111), (float2(after_0.x, _S116)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S109).sample((_S111), (float2(_S117, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S109).sample((_S111), (float2(_S117, after_0.y)), level((0.0f))));
    return sampled_0;
}

int2 taakit_clampToInput_0(int2 _S118, KernelContext_0 thread* kernelContext_5)
{
    return clamp(_S118, int2(int(0)) , kernelContext_5->constants_0->lastInput_0);
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S119;
    if(bits_0 > 2139095040U)
    {
        _S119 = 0U;
    }
    else
    {
        _S119 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S119)));
}

taakit_Recalled_0 taakit_recall_0(uint _S120, const taakit_Tuning_0 thread* _S121, texture2d<float, access::sample> _S122, texture2d<float, access::sample> _S123, texture2d<float, access::sample> _S124, texture2d<float, access::sample> _S125, packed_float4 device* _S126, sampler _S127, const taakit_Footprint_0 thread* _S128, const taakit_Depths_0 thread* _S129, int2 _S130, KernelContext_0 thread* kernelContext_6)
{
    float4 _S131 = float4(0.0f) ;
    float2 _S132 = float2(0.0f) ;
    thread taakit_Resampled_0 _S133 = taakit_Resampled_x24init_0(_S131, _S131, _S131, 0.0f);
    taakit_Recalled_0 _S134 = taakit_Recalled_x24init_0(&_S133, 0.0f, _S132, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S134;
    float2 _S135 = taakit_findMotion_0(_S120, _S122, _S128->screen_0, _S130, _S129->nearest_0, kernelContext_6);
    float2 _S136 = taakit_tame_0(_S135);
    (&recalled_0)->motion_0 = _S136;
    float2 speed_0 = _S136 / _S128->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S137 = taakit_locateInHistory_0(_S120, _S126, _S128, _S136, kernelContext_6);
    taakit_Resampled_0 _S138 = taakit_resample_0(_S121, _S124, _S125, _S127, _S137.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S138;
    float _S139;
    if((_S137.inside_0) & (taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ))))
    {
        _S139 = _S137.density_0;
    }
    else
    {
        _S139 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S139;
    if(taakit_has_0(_S120, 16U))
    {
        int2 _S140 = taakit_clampToInput_0(_S128->centre_2, kernelContext_6);
        int3 _S141 = int3(_S140 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S123).read(vec<uint,2>(((_S141)).xy), uint(((_S141)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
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
    thread taakit_Moments_0 _S142;
    (&_S142)->evidence_1 = evidence_2;
    (&_S142)->spread_0 = spread_1;
    (&_S142)->tone_0 = tone_1;
    (&_S142)->flicker_0 = flicker_1;
    (&_S142)->age_0 = age_1;
    return _S142;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S143 = squares_0.x * 128.0f;
    float _S144 = 2.0f * squares_0.y;
    float _S145 = squares_0.z;
    float _S146;
    if(withFlicker_0)
    {
        _S146 = squares_0.w;
    }
    else
    {
        _S146 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S143, _S144, _S145, _S146, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_2 = min(c_2, float3(0.8888888955116272f) );
    float3 _S147 = float3(1.0f) ;
    return (low_2 + exp((c_2 - low_2) * float3(9.0f) ) - _S147) / (_S147 - low_2);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S148 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S149;
    if(peak_0 > 0.8888888955116272f)
    {
        _S149 = true;
    }
    else
    {
        _S149 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S149 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S150 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S151 = float3(_S150) ;
            c_4 = _S151 * taakit_expandAny_0(c_3 / _S151);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S152 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S153;
        if(alpha_0 < 0.001953125f)
        {
            _S153 = 0.0f;
        }
        else
        {
            _S153 = alpha_0;
        }
        color_3 = float4(_S152, _S153);
    }
    else
    {
        color_3 = _S148;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_3 = min(c_6, float3(8.0f) );
    float3 _S154 = float3(1.0f) ;
    float3 _S155 = _S154 + low_3;
    return low_3 / _S155 + max(log((_S154 + c_6) / _S155), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S156 = color_4.xyz;
    float3 _S157;
    if(toneMapped_1)
    {
        _S157 = float3(white_2) ;
    }
    else
    {
        _S157 = float3(white_2)  + _S156;
    }
    float4 _S158 = float4(_S156 / _S157, 0.0f);
    bool _S159;
    if((taakit_largestBits_0(_S156)) > (as_type<uint>((8.0f * white_2))))
    {
        _S159 = true;
    }
    else
    {
        _S159 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S159)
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
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S160 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S160))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S160, 1.0f);
        }
        float _S161 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S157 = c_7;
        }
        else
        {
            float3 _S162 = float3(_S161) ;
            _S157 = _S162 * taakit_compressAny_0(c_7 / _S162);
        }
        compressed_1 = float4(_S157, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S158;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S163 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S163;
    history_2->bilinear_0 = _S163;
    float _S164 = old_0.w;
    float _S165 = max(2.0f * (moments_3->tone_0 - 0.75f * _S164), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S165, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S166 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S165 * (_S166 - 1.0f);
    float slope_1 = mix(_S166 * bend_0, 1.0f, _S164);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
    return;
}

float4 taakit_sides_0(float2 shift_0, float2 sum_2)
{
    return float4(0.5f)  * sum_2.xxyy + shift_0.xxyy * float4(-0.5f, 0.5f, -0.5f, 0.5f);
}

taakit_Weights_0 taakit_Weights_x24init_0(float4 centres_1, float4 meanB)msl" R"msl(efore_1, float4 meanAfter_1, float4 interpolated_2, float4 boxed_2)
{
    thread taakit_Weights_0 _S167;
    (&_S167)->centres_0 = centres_1;
    (&_S167)->meanBefore_0 = meanBefore_1;
    (&_S167)->meanAfter_0 = meanAfter_1;
    (&_S167)->interpolated_0 = interpolated_2;
    (&_S167)->boxed_0 = boxed_2;
    return _S167;
}

taakit_Weights_0 taakit_weigh_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_1)
{
    float2 square_0 = offset_1 * offset_1;
    float2 width_0 = float2(tuning_6->windowWidth_0)  + float2(tuning_6->windowGrowth_0)  * square_0;
    float2 slope_2 = float2(tuning_6->interpolationSlope_0)  * abs(offset_1) + float2(tuning_6->interpolationCurve_0)  * square_0;
    float2 box_0 = float2(tuning_6->boxEdge_0)  * offset_1 * square_0;
    float4 outer_0 = taakit_sides_0(offset_1, width_0);
    float2 inner_1 = float2(1.0f)  - width_0;
    float _S168 = inner_1.x;
    float _S169 = inner_1.y;
    float _S170 = outer_0.x;
    float _S171 = outer_0.y;
    float3 _S172 = float3(_S170, _S168, _S171);
    return taakit_Weights_x24init_0(float4(_S168 * _S169, 1.0f - slope_2.x - slope_2.y, 1.0f - abs(box_0.x) - abs(box_0.y), 0.0f), float4(float3(outer_0.z)  * _S172, _S169 * _S170), float4(_S169 * _S171, float3(outer_0.w)  * _S172), taakit_sides_0(offset_1, slope_2), max(box_0.xxyy * float4(-1.0f, 1.0f, -1.0f, 1.0f), float4(0.0f) ));
}

taakit_Weights_0 taakit_FetchedWindow_weights_0(const taakit_FetchedWindow_0 thread* this_2, const taakit_Tuning_0 thread* tuning_7, float2 offset_2)
{
    taakit_Weights_0 _S173 = taakit_weigh_0(tuning_7, offset_2);
    return _S173;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S174;
    (&_S174)->moving_0 = moving_1;
    (&_S174)->animated_0 = animated_1;
    (&_S174)->crease_2 = crease_3;
    return _S174;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S175, taakit_Moments_0 thread* _S176, const taakit_Situation_0 thread* _S177, float _S178, float _S179, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S178 < (_S175->seenShare_0 * _S179);
    bool _S180;
    if(missed_0)
    {
        _S180 = true;
    }
    else
    {
        _S180 = (_S176->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S180)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S181;
    if(missed_0)
    {
        _S181 = _S176->age_0 + 1.0f;
    }
    else
    {
        _S181 = 0.0f;
    }
    _S176->age_0 = _S181;
    if(_S181 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S175->driftHold_0 * _S177->moving_0)))
    {
        _S181 = _S178;
    }
    else
    {
        _S181 = max(_S178, _S179);
    }
    _S176->spread_0 = _S181;
    _S176->flicker_0 = min(max(_S176->flicker_0, _S175->creaseFlicker_0 * _S177->crease_2 * _S178), _S181);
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

float taakit_motionError_0(const taakit_Tuning_0 thread* _S182, const taakit_Recalled_0 thread* _S183, float _S184, float _S185, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S182->blurError_0 + _S182->deepBlurError_0 * (&_S183->history_0)->blur_1) * (&_S183->history_0)->blur_1 / (1.0f + _S182->aliasingPatience_0 * _S184 * _S184 + _S182->upscalePatience_0 * _S185) + min(_S182->speedError_0 * _S183->speedSquared_0, _S182->mostSpeedError_0) + _S182->slipError_0 * _S183->slipSquared_0);
}

float3 taakit_withinCoverage_0(float4 color_5, float4 plain_0)
{
    float _S186 = color_5.w;
    float _S187 = plain_0.w;
    float share_0 = (1.0f - _S186) / max(1.0f - _S187, 9.99999997475242708e-07f);
    float3 _S188;
    if(_S187 < _S186)
    {
        _S188 = min(color_5.xyz, plain_0.xyz * float3(share_0)  * float3(mix(1.0f, 4.0f, share_0 * share_0 * share_0)) );
    }
    else
    {
        _S188 = color_5.xyz;
    }
    return _S188;
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_10, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S189 = max(situation_1->animated_0, situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_10->flickerLimit_0 * remembered_1) * (1.0f - _S189);
    float _S190 = moments_5->flicker_0;
    float _S191;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S191 = tuning_10->flickerRise_0;
    }
    else
    {
        _S191 = mix(tuning_10->flickerFall_0, 1.0f, _S189);
    }
    return mix(_S190, seen_0, _S191);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S192 = sqrt(float3(moments_6->evidence_1 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S193;
    if(withFlicker_1)
    {
        _S193 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S193 = moments_6->age_0 / 255.0f;
    }
    return float4(_S192, _S193);
}

float taakit_levelOf_0(float _S194, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S194 + 1.00000000317107685e-30f), _S194 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S195, float _S196, float _S197, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_0(_S195.xyz), _S195.w)) > 0.000244140625f;
    bool _S198;
    if(_S196 == 0.0f)
    {
        _S198 = visible_0;
    }
    else
    {
        _S198 = false;
    }
    float nearness_1;
    if(_S198)
    {
        nearness_1 = max(_S197, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S196;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S199, float _S200, float _S201, float _S202, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S199->motion_0, length(_S199->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S199->keep_0, 1.0f - _S201, _S202), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S200) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S203, const taakit_Tuning_0 thread* _S204, texture2d<float, access::sample> _S205, texture2d<float, access::sample> _S206, texture2d<float, access::sample> _S207, texture2d<float, access::sample> _S208, packed_float4 device* _S209, sampler _S210, const taakit_Footprint_0 thread* _S211, const taakit_FetchedWindow_0 thread* _S212, int2 _S213, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S203, 32U);
    float upscale_3;
    if(taakit_has_0(_S203, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S214 = taakit_readDepths_0(_S204, _S212);
    thread taakit_Depths_0 _S215 = _S214;
    taakit_Recalled_0 _S216 = taakit_recall_0(_S203, _S204, _S205, _S206, _S207, _S208, _S209, _S210, _S211, &_S215, _S213, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S216.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S217 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S216.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S217, toneMapped_3);
    }
    float2 _S218 = _S211->offset_0;
    taakit_Weights_0 _S219 = taakit_FetchedWindow_weights_0(_S212, _S204, _S211->offset_0);
    thread taakit_Weights_0 _S220 = _S219;
    taakit_Statistics_0 _S221 = taakit_readStatistics_0(_S204, _S212, &_S220);
    float tone_2 = taakit_toneOf_0(_S221.mean_1);
    if((_S216.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S221.mean_1, _S221.mean_1, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S214.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S204->movingScale_0 * _S216.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S216.keep_0 * (_S204->spreadDecay_0 - _S204->spreadDecayOfBlur_0 * (&history_3)->blur_1);
    thread taakit_Situation_0 _S222 = situation_2;
    float _S223 = taakit_holdSpread_0(_S204, &moments_7, &_S222, _S221.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S224 = moments_7;
    thread taakit_Situation_0 _S225 = situation_2;
    float _S226 = taakit_surpriseAt_0(_S204, &_S224, &_S225, step_2, remembered_2, _S223, upscale_3);
    float changed_0 = _S226 / (_S226 + _S204->halfChange_0);
    float4 stray_0 = (&history_3)->cubic_0 - _S221.mean_1;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S204->clipRadius_0 - _S204->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + (0.00019999999494758f + 0.00400000018998981f * tone_2)) * rsqrt(taakit_energy_0(stray_0, _S204->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S227 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S204->aliasingOfBlinking_0 * _S223 * situation_2.moving_0);
    float _S228 = taakit_freshEvidence_0(_S204, _S218, upscale_3);
    thread taakit_Recalled_0 _S229 = _S216;
    float _S230 = taakit_motionError_0(_S204, &_S229, _S227, upscale_3, kernelContext_12);
    float error_0 = _S230 + _S204->changeError_0 * _S226 * _S226 + _S204->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S203, 18U))
    {
        error_1 = error_0 + (1.0f - _S216.keep_0) / _S228;
    }
    else
    {
        error_1 = error_0;
    }
    float _S231 = min((&moments_7)->evidence_1, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S231 * _S216.keep_0 / (1.0f + _S231 * error_1);
    float _S232 = evidence_3 + _S228;
    float weight_1 = evidence_3 / _S232;
    thread taakit_Weights_0 _S233 = _S219;
    taakit_Cross_0 _S234 = taakit_reconstruct_0(_S204, _S212, &_S233, _S221.mean_1, evidence_3, (&history_3)->blur_1, _S227);
    float4 _S235 = float4(weight_1) ;
    float4 _S236 = clamp(mix(_S234.sum_0, _S221.mean_1 + float4(unclipped_0)  * stray_0, _S235), min(_S234.low_0, (&history_3)->bilinear_0), max(_S234.high_0, (&history_3)->bilinear_0));
    thread float4 color_6 = _S236;
    if((_S236.w) > 0.5f)
    {
        color_6.xyz = taakit_withinCoverage_0(color_6, mix(_S221.mean_1, (&history_3)->bilinear_0, _S235));
    }
    (&moments_7)->evidence_1 = _S232;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S204->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S237 = moments_7;
    thread taakit_Situation_0 _S238 = situation_2;
    float _S239 = taakit_learnFlicker_0(_S204, &_S237, &_S238, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S239;
    float _S240 = _S204->ageOfMotion_0;
    float _S241 = (&moments_7)->age_0 + _S240 * _S216.speedSquared_0;
    (&moments_7)->age_0 = _S241;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_6, kernelContext_12->constants_0->ditherBits_0);
    float _S242 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S243 = moments_7;
    float4 _S244 = taakit_packMoments_0(&_S243, false, _S242);
    (&resolved_0)->moments_0 = _S244;
    float _S245 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S245, _S241, _S216.parallax_0);
    float4 _S246 = taakit_expand_0(color_6, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S246;
    float _S247 = taakit_compositorDepth_0(_S246, taakit_nearnessOf_0(_S214.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S247;
    if(taakit_has_0(_S203, 64U))
    {
        thread taakit_Recalled_0 _S248 = _S216;
        float4 _S249 = taakit_debugColor_0(&_S248, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S249;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_4, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread texture2d<float, access::sample> _S250;
    thread texture2d<float, access::sample> _S251;
    thread texture2d<float, access::sample> _S252;
    thread texture2d<float, access::sample> _S253;
    thread packed_float4 device* _S254;
    thread sampler _S255;
    taakit_Resources_x24init_0(kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, &_S250, &_S251, &_S252, &_S253, &_S254, &_S255);
    thread taakit_Tuning_0 _S256 = tuning_5();
    taakit_Resolved_0 _S257 = taakit_resolve_0(features_1, &_S256, _S250, _S251, _S252, _S253, _S254, _S255, footprint_0, window_4, corner_0, kernelContext_13);
    return _S257;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S258;
    (&_S258)->screen_0 = screen_1;
    (&_S258)->size_0 = size_1;
    (&_S258)->centre_2 = centre_4;
    (&_S258)->offset_0 = offset_4;
    return _S258;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_1, float4 y_2, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S259 = float4(*(table_1+uint(floor(cell_1.x) + x_1.z))) ;
    float4 _S260 = float4(*(table_1+uint(floor(cell_1.y) + y_2.z))) ;
    float2 beyond_1 = position_3 - float2(_S259.x, _S260.x);
    thread taakit_Mapped_0 mapped_1;
    float _S261;
    if((beyond_1.x) < 0.0f)
    {
        _S261 = _S259.z;
    }
    else
    {
        _S261 = _S259.w;
    }
    float _S262;
    if((beyond_1.y) < 0.0f))msl" R"msl(
    {
        _S262 = _S260.z;
    }
    else
    {
        _S262 = _S260.w;
    }
    float2 _S263 = float2(_S261, _S262);
    (&mapped_1)->slope_0 = _S263;
    (&mapped_1)->position_1 = float2(_S259.y, _S260.y) + beyond_1 * _S263;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S264;
    (&_S264)->texels_0 = *texels_1;
    return _S264;
}

taakit_Footprint_0 taakit_locate_0(uint _S265, packed_float4 device* _S266, int2 _S267, KernelContext_0 thread* kernelContext_14)
{
    float2 _S268 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S267) + _S268, float2(1.0f) , _S267 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S265, 3U))
    {
        return footprint_1;
    }
    float2 _S269 = kernelContext_14->constants_0->jitter_0;
    float2 _S270 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S265, 2U))
    {
        taakit_Mapped_0 _S271 = taakit_mapThrough_1(_S266, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S271.position_1;
        (&footprint_1)->size_0 = _S271.slope_0;
        position_4 = taakit_mapThrough_1(_S266, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S271.position_1 + _S269).position_1;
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

uint taakit_toNearnessBits_0(float _S272, KernelContext_0 thread* kernelContext_15)
{
    uint bits_1 = (as_type<uint>((_S272 * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S273;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S273 = 0U;
    }
    else
    {
        _S273 = bits_1;
    }
    return _S273;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S274, const taakit_Tuning_0 thread* _S275, int2 _S276, float4 _S277, float _S278, KernelContext_0 thread* kernelContext_16)
{
    thread taakit_Texel_0 made_0;
    float4 _S279 = taakit_compress_0(_S277, kernelContext_16->constants_0->white_0, taakit_has_0(_S274, 32U));
    (&made_0)->color_0 = _S279;
    uint _S280 = taakit_toNearnessBits_0(_S278, kernelContext_16);
    (&made_0)->depthKey_0 = (_S280 & 4294966272U) | uint(_S276.x + int(32) * _S276.y);
    (&made_0)->energy_0 = taakit_energy_0(_S279, _S275->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S281, const taakit_Tuning_0 thread* _S282, texture2d<float, access::sample> _S283, texture2d<float, access::sample> _S284, sampler _S285, int2 _S286, int2 thread* _S287, KernelContext_0 thread* kernelContext_17)
{
    float3 row_0;
    float _S288;
    int2 _S289 = _S286 - int2(int(1)) ;
    int2 _S290 = taakit_clampToInput_0(_S289, kernelContext_17);
    *_S287 = _S290;
    int2 _S291 = taakit_clampToInput_0(_S286, kernelContext_17);
    float2 _S292 = float2(_S291 + kernelContext_17->constants_0->depthOrigin_0);
    float2 low_4 = _S292 * kernelContext_17->constants_0->depthTexel_0;
    float2 high_2 = (_S292 + float2(1.0f) ) * kernelContext_17->constants_0->depthTexel_0;
    float4 _S293 = ((_S284).gather((_S285), (low_4), int2(0), metal::component((int(0)))));
    float4 _S294 = ((_S284).gather((_S285), (float2(high_2.x, low_4.y)), int2(0), metal::component((int(0)))));
    float4 _S295 = ((_S284).gather((_S285), (float2(low_4.x, high_2.y)), int2(0), metal::component((int(0)))));
    float4 _S296 = ((_S284).gather((_S285), (high_2), int2(0), metal::component((int(0)))));
    float3 _S297 = float3(_S293.w, _S293.z, _S294.z);
    float _S298 = _S293.x;
    float _S299 = _S293.y;
    float _S300 = _S296.z;
    float3 _S301 = float3(_S298, _S299, _S300);
    float3 _S302 = float3(_S295.x, _S296.x, _S296.y);
    taakit_Texel_0 _S303 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S304;
    _S304[int(0)] = _S303;
    _S304[int(1)] = _S303;
    _S304[int(2)] = _S303;
    _S304[int(3)] = _S303;
    _S304[int(4)] = _S303;
    _S304[int(5)] = _S303;
    _S304[int(6)] = _S303;
    _S304[int(7)] = _S303;
    _S304[int(8)] = _S303;
    taakit_FetchedWindow_0 _S305 = taakit_FetchedWindow_x24init_0(&_S304);
    thread taakit_FetchedWindow_0 window_5 = _S305;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S306 = taakit_isNeighbour_0(_S282, int(0));
                if(!_S306)
                {
                    break;
                }
                if((_S290.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S307 = _S290 - *_S287;
                int3 _S308 = int3(_S290 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S309 = ((_S283).read(vec<uint,2>(((_S308)).xy), uint(((_S308)).z)));
                if((_S290.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(0)];
                }
                taakit_Texel_0 _S310 = taakit_makeTexel_0(_S281, _S282, _S307, _S309, _S288, kernelContext_17);
                (&window_5)->texels_0[int(0)] = _S310;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S311 = taakit_isNeighbour_0(_S282, int(1));
                if(!_S311)
                {
                    break;
                }
                int2 _S312 = taakit_clampToInput_0(_S289 + int2(int(1), int(0)), kernelContext_17);
                if((_S312.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S313 = _S312 - *_S287;
                int3 _S314 = int3(_S312 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S315 = ((_S283).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)));
                if((_S312.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(1)];
                }
                taakit_Texel_0 _S316 = taakit_makeTexel_0(_S281, _S282, _S313, _S315, _S288, kernelContext_17);
                (&window_5)->texels_0[int(1)] = _S316;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S317 = taakit_isNeighbour_0(_S282, int(2));
                if(!_S317)
                {
                    break;
                }
                int2 _S318 = taakit_clampToInput_0(_S289 + int2(int(2), int(0)), kernelContext_17);
                if((_S318.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S297;
                }
                int2 _S319 = _S318 - *_S287;
                int3 _S320 = int3(_S318 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S321 = ((_S283).read(vec<uint,2>(((_S320)).xy), uint(((_S320)).z)));
                if((_S318.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(2)];
                }
                taakit_Texel_0 _S322 = taakit_makeTexel_0(_S281, _S282, _S319, _S321, _S288, kernelContext_17);
                (&window_5)->texels_0[int(2)] = _S322;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S323 = taakit_isNeighbour_0(_S282, int(3));
                if(!_S323)
                {
                    break;
                }
                int2 _S324 = taakit_clampToInput_0(_S289 + int2(int(0), int(1)), kernelContext_17);
                int2 _S325 = _S324 - *_S287;
                int3 _S326 = int3(_S324 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S327 = ((_S283).read(vec<uint,2>(((_S326)).xy), uint(((_S326)).z)));
                if((_S324.x) == (_S291.x))
                {
                    _S288 = _S299;
                }
                else
                {
                    _S288 = _S298;
                }
                taakit_Texel_0 _S328 = taakit_makeTexel_0(_S281, _S282, _S325, _S327, _S288, kernelContext_17);
                (&window_5)->texels_0[int(3)] = _S328;
                break;
            }
            break;
        }
        int2 _S329 = taakit_clampToInput_0(_S289 + int2(int(1), int(1)), kernelContext_17);
        int2 _S330 = kernelContext_17->constants_0->colorOrigin_0;
        int3 _S331 = int3(_S329 + kernelContext_17->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S332 = taakit_makeTexel_0(_S281, _S282, _S329 - *_S287, ((_S283).read(vec<uint,2>(((_S331)).xy), uint(((_S331)).z))), _S299, kernelContext_17);
        (&window_5)->texels_0[int(4)] = _S332;
        for(;;)
        {
            for(;;)
            {
                bool _S333 = taakit_isNeighbour_0(_S282, int(5));
                if(!_S333)
                {
                    break;
                }
                int2 _S334 = taakit_clampToInput_0(_S289 + int2(int(2), int(1)), kernelContext_17);
                int2 _S335 = _S334 - *_S287;
                int3 _S336 = int3(_S334 + _S330, int(0));
                float4 _S337 = ((_S283).read(vec<uint,2>(((_S336)).xy), uint(((_S336)).z)));
                if((_S334.x) == (_S291.x))
                {
                    _S288 = _S299;
                }
                else
                {
                    _S288 = _S300;
                }
                taakit_Texel_0 _S338 = taakit_makeTexel_0(_S281, _S282, _S335, _S337, _S288, kernelContext_17);
                (&window_5)->texels_0[int(5)] = _S338;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S339 = taakit_isNeighbour_0(_S282, int(6));
                if(!_S339)
                {
                    break;
                }
                int2 _S340 = taakit_clampToInput_0(_S289 + int2(int(0), int(2)), kernelContext_17);
                if((_S340.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S341 = _S340 - *_S287;
                int3 _S342 = int3(_S340 + _S330, int(0));
                float4 _S343 = ((_S283).read(vec<uint,2>(((_S342)).xy), uint(((_S342)).z)));
                if((_S340.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(0)];
                }
                taakit_Texel_0 _S344 = taakit_makeTexel_0(_S281, _S282, _S341, _S343, _S288, kernelContext_17);
                (&window_5)->texels_0[int(6)] = _S344;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S345 = taakit_isNeighbour_0(_S282, int(7));
                if(!_S345)
                {
                    break;
                }
                int2 _S346 = taakit_clampToInput_0(_S289 + int2(int(1), int(2)), kernelContext_17);
                if((_S346.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S347 = _S346 - *_S287;
                int3 _S348 = int3(_S346 + _S330, int(0));
                float4 _S349 = ((_S283).read(vec<uint,2>(((_S348)).xy), uint(((_S348)).z)));
                if((_S346.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(1)];
                }
                taakit_Texel_0 _S350 = taakit_makeTexel_0(_S281, _S282, _S347, _S349, _S288, kernelContext_17);
                (&window_5)->texels_0[int(7)] = _S350;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S351 = taakit_isNeighbour_0(_S282, int(8));
                if(!_S351)
                {
                    break;
                }
                int2 _S352 = taakit_clampToInput_0(_S289 + int2(int(2), int(2)), kernelContext_17);
                if((_S352.y) == (_S291.y))
                {
                    row_0 = _S301;
                }
                else
                {
                    row_0 = _S302;
                }
                int2 _S353 = _S352 - *_S287;
                int3 _S354 = int3(_S352 + _S330, int(0));
                float4 _S355 = ((_S283).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S352.x) == (_S291.x))
                {
                    _S288 = row_0[int(1)];
                }
                else
                {
                    _S288 = row_0[int(2)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S281, _S282, _S353, _S355, _S288, kernelContext_17);
                (&window_5)->texels_0[int(8)] = _S356;
                break;
            }
            break;
        }
        break;
    }
    return window_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S357 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    thread taakit_Tuning_0 _S358 = tuning_5();
    thread int2 corner_1;
    taakit_FetchedWindow_0 _S359 = taakit_fetchWindow_0(features_1, &_S358, kernelContext_18->color_2, kernelContext_18->depth_1, kernelContext_18->nearestSampler_0, _S357.centre_2, &corner_1, kernelContext_18);
    thread taakit_Footprint_0 _S360 = _S357;
    thread taakit_FetchedWindow_0 _S361 = _S359;
    taakit_Resolved_0 _S362 = resolveWindow_0(&_S360, &_S361, corner_1, kernelContext_18);
    return _S362;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_7 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_8, float4 moments_9, float depth_3)
{
    thread TargetsWithDepth_0 _S363;
    (&_S363)->output_1 = output_2;
    (&_S363)->color_7 = color_8;
    (&_S363)->moments_8 = moments_9;
    (&_S363)->depth_2 = depth_3;
    return _S363;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_9 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4))msl" R"msl(]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_9;
    (&kernelContext_19)->depth_1 = depth_4;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_0 = velocity_2;
    (&kernelContext_19)->reactive_0 = reactive_3;
    (&kernelContext_19)->historyColor_0 = historyColor_2;
    (&kernelContext_19)->historyMoments_0 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S364 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return TargetsWithDepth_x24init_0(_S364.output_0, _S364.color_1, _S364.moments_0, _S364.depth_0);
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
    return ((kernelContext_1->color_0).read(vec<uint,2>(((_S2)).xy), uint(((_S2)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S5 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S5) / (_S5 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S6 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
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
            c_4 = _S9 * taakit_expandAny_0(c_3 / _S9);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S10 = min(c_4 * float3(white_1) , float3(65504.0f) );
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
    return ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S4) / (_S4 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S5 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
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
            c_4 = _S8 * taakit_expandAny_0(c_3 / _S8);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S9 = min(c_4 * float3(white_1) , float3(65504.0f) );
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
    return ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S4) / (_S4 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S5 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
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
            c_4 = _S8 * taakit_expandAny_0(c_3 / _S8);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S9 = min(c_4 * float3(white_1) , float3(65504.0f) );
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

uint taakit_toNearnessBits_0(float _S32, KernelContext_0 thread* kernelContext_4)
{
    uint bits_0 = (as_type<uint>((_S32 * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S33;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S33 = 0U;
    }
    else
    {
        _S33 = bits_0;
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
    float nearness_0;
    if(_S37)
    {
        nearness_0 = max(_S36, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_0 = _S35;
    }
    return (nearness_0 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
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
    uint _S41 = taakit_toNearnessBits_0((((&kernelContext_6)->depth_0).read(vec<uint,2>(((_S40)).xy), uint(((_S40)).z)).x), &kernelContext_6);
    float nearness_1 = taakit_nearnessOf_0(_S41);
    float _S42 = taakit_compositorDepth_0(_S38, nearness_1, nearness_1, &kernelContext_6);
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
        float sampled_0 = ((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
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
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        float2 _S7 = ((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy);
        (&nearest_0)->velocity_0.xy = _S7;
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
        float sampled_0 = ((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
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
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        float2 _S7 = ((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy);
        (&nearest_0)->velocity_0.xy = _S7;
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
