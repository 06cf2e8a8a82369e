// The quality preset's network, of 240 connections. Do not edit: run ./dev train.
//
// ./dev train --preset quality --seed 1 --steps 2500 --batch 32 --connections 240
// It ran on 2027-01-01, for 84 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.gather;
import taakit.real;

namespace taakit {

struct QualityNetwork : INetwork {
    Filters filters() {
        return { Real(0.27271h), Real(1.0957h), Real(0.44922h), Real(0.61719h),
                 Real(2.0000h), Real(0.29102h), Real(0.020630h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = Sum(0.27148h).add(-0.79541h, x[2]).add(-0.032074h, x[5])
            .add(-0.055084h, x[13]).add(0.063904h, x[15]).add(-0.056885h, x[18]).limited();
        const Real h1 = Sum(0.51074h).add(-0.050568h, x[0]).add(0.038605h, x[7])
            .add(0.081543h, x[8]).add(-0.18018h, x[15]).add(0.047211h, x[18]).add(-0.32227h, x[19]).limited();
        const Real h2 = Sum(-0.36621h).add(-0.10547h, x[7]).limited();
        const Real h3 = Sum(0.57324h).add(-0.036102h, x[3]).add(0.019623h, x[8])
            .add(-0.034546h, x[9]).add(0.26709h, x[12]).add(0.072754h, x[14]).add(-0.10242h, x[15])
            .add(-0.14563h, x[17]).add(-0.035370h, x[18]).add(-1.3916h, x[22]).limited();
        const Real h4 = Sum(-1.7725h).add(-0.085083h, x[7]).add(-0.073730h, x[10])
            .add(-0.14856h, x[14]).add(0.040314h, x[20]).limited();
        const Real h5 = Sum(1.4111h).add(-3.4512h, x[5]).add(-0.74658h, x[6])
            .add(0.13000h, x[18]).limited();
        const Real h6 = Sum(-0.69922h).add(-0.070374h, x[8]).add(-0.048065h, x[9])
            .add(-0.15894h, x[10]).add(0.62646h, x[11]).add(-0.66113h, x[12]).add(-0.10162h, x[14])
            .add(0.25830h, x[16]).add(0.58105h, h4).limited();
        const Real h7 = Sum(-0.94189h).add(-0.32275h, x[4]).add(-0.12042h, x[8])
            .add(0.11603h, x[13]).add(-0.17932h, x[14]).add(0.096375h, x[15]).add(-0.46924h, x[21]).limited();
        const Real h8 = Sum(-0.65527h).add(-0.022766h, x[0]).add(-0.68994h, x[5])
            .add(-0.11725h, x[7]).add(-0.00097942h, x[9]).add(0.12891h, x[10]).add(-0.045532h, x[16])
            .add(0.64404h, h1).limited();
        const Real h9 = Sum(0.69824h).add(0.62109h, x[6]).add(0.29321h, x[8])
            .add(-0.054169h, x[9]).add(-0.29688h, x[10]).add(-1.7910h, x[11]).add(0.080688h, x[15])
            .add(0.10535h, x[16]).add(-0.064026h, x[18]).add(0.76660h, h1).limited();
        const Real h10 = Sum(0.30005h).add(0.12079h, x[2]).add(-0.61914h, x[13])
            .add(1.1006h, x[17]).add(-0.86768h, h2).add(-0.99414h, h5).limited();
        const Real h13 = Sum(2.6641h).add(-0.12463h, x[0]).add(-0.89209h, x[6])
            .add(0.17419h, x[8]).add(-0.16565h, x[10]).add(0.27368h, x[14]).add(0.51660h, h1)
            .add(-1.1240h, h3).add(0.48901h, h9).limited();
        const Real h14 = Sum(-0.057648h).add(0.46948h, x[0]).add(-4.6562h, x[5])
            .add(-0.87451h, x[6]).add(-0.017075h, x[11]).add(-1.0137h, x[13]).add(-0.11536h, x[14])
            .add(-0.0014830h, x[18]).add(-0.46777h, x[20]).add(-0.32007h, h1).add(0.78613h, h6).limited();
        const Real h15 = Sum(-0.30933h).add(-1.2295h, x[5]).add(-0.15295h, x[10])
            .add(-0.97119h, h1).add(0.41113h, h9).limited();
        const Real h16 = Sum(0.65674h).add(3.9629h, x[5]).add(-0.29077h, x[8])
            .add(0.38647h, x[9]).add(0.51611h, x[20]).add(0.46533h, x[22]).add(-0.66064h, h6)
            .add(0.97461h, h15).limited();
        const Real h17 = Sum(0.26758h).add(-1.4971h, x[6]).add(0.12708h, x[8])
            .add(-0.029724h, x[10]).add(-0.73926h, x[13]).add(0.92139h, x[21]).add(0.88086h, h16).limited();
        const Real h18 = Sum(0.57373h).add(-0.91748h, x[5]).add(0.26025h, x[9])
            .add(-0.12311h, x[10]).add(0.69189h, x[11]).add(-0.76807h, x[12]).add(0.99512h, x[13])
            .add(-0.11029h, x[16]).add(-0.56494h, h3).add(-0.32471h, h10).add(-0.56152h, h13).limited();
        const Real h19 = Sum(0.51807h).add(0.82129h, x[0]).add(0.051208h, x[8])
            .add(-1.3838h, x[12]).add(1.5703h, x[13]).add(-0.039856h, x[15]).add(-0.74951h, h18).limited();
        const Real h20 = Sum(-1.6729h).add(-0.022110h, x[8]).add(-0.18542h, x[9])
            .add(0.90527h, x[12]).add(-1.4590h, x[13]).add(-0.097717h, x[14]).add(-0.090027h, x[15])
            .add(0.029099h, x[16]).add(-0.89355h, x[22]).add(0.85693h, h8).add(-0.46460h, h14).limited();
        const Real h22 = Sum(1.2227h).add(0.073730h, x[7]).add(-0.28345h, x[8])
            .add(0.32886h, x[9]).add(-0.062286h, x[16]).add(-0.57764h, h19).limited();
        const Real h23 = Sum(0.21216h).add(0.15576h, x[7]).add(-0.10364h, x[15])
            .add(0.070923h, x[16]).add(1.5498h, x[20]).add(-0.41382h, x[21]).add(0.87598h, x[22])
            .add(-0.54395h, h1).limited();
        const Real y0 = Sum(1.4971h).add(0.11255h, x[0]).add(0.059418h, x[8])
            .add(-0.51318h, x[11]).add(1.0459h, x[13]).add(0.11713h, x[14]).add(0.032013h, x[18])
            .add(0.78271h, x[20]).add(-0.57080h, h3).add(-0.30151h, h4).add(-0.40332h, h8)
            .add(0.38647h, h9).add(-0.36670h, h13).add(-0.57764h, h18).limited();
        const Real y1 = Sum(0.58252h).add(-0.33594h, x[3]).add(1.7793h, x[5])
            .add(0.050842h, x[7]).add(-0.15771h, x[12]).add(0.73633h, x[13]).add(0.27979h, x[19])
            .add(0.65869h, x[20]).add(0.27271h, h0).add(0.43286h, h7).add(-0.37695h, h18)
            .add(-0.39526h, h23).limited();
        const Real y2 = Sum(0.096802h).add(0.30811h, x[0]).add(-0.10498h, x[7])
            .add(-0.082947h, x[8]).add(-0.56104h, x[12]).add(1.0664h, x[13]).add(-0.14258h, x[14])
            .add(0.17041h, x[15]).add(-1.8438h, x[21]).add(-0.22949h, h16).limited();
        const Real y3 = Sum(-0.055298h).add(0.40894h, x[0]).add(-0.090393h, x[1])
            .add(0.015320h, x[7]).add(0.028702h, x[8]).add(-0.10828h, x[9]).add(0.22534h, x[12])
            .add(1.6211h, x[13]).add(0.021042h, x[14]).add(0.17261h, x[15]).add(0.66943h, x[20])
            .add(-0.27051h, h3).add(0.055908h, h6).add(-0.38623h, h9).add(-0.55225h, h20).limited();
        const Real y4 = Sum(0.50342h).add(1.6094h, x[5]).add(0.075623h, x[8])
            .add(0.96045h, x[11]).add(0.62061h, x[12]).add(0.086365h, x[14]).add(0.40527h, x[22])
            .add(-0.32910h, h6).add(-0.30713h, h17).add(0.24194h, h22).limited();
        const Real y5 = Sum(0.44653h).add(-0.67822h, x[2]).add(0.42285h, x[3])
            .add(-0.041748h, x[8]).add(0.035706h, x[16]).add(0.41772h, x[20]).add(0.33838h, h22).limited();
        const Real y6 = Sum(0.79443h).add(-0.14307h, x[6]).add(-0.044403h, x[10])
            .add(0.038116h, x[15]).add(0.036530h, x[16]).add(0.34473h, h0).add(0.45239h, h6)
            .add(-0.36230h, h14).limited();
        const Real y7 = Sum(-0.35327h).add(-0.15466h, x[7]).add(0.16882h, x[9])
            .add(-0.22559h, x[10]).add(-0.029053h, x[14]).add(-0.54395h, x[20]).add(-0.92676h, x[22])
            .add(0.35742h, h9).add(0.50195h, h19).add(-0.19141h, h20).add(0.58643h, h23).limited();
        const Real y8 = Sum(0.85986h).add(0.083740h, x[9]).add(-0.059692h, x[10])
            .add(0.031342h, x[15]).add(-0.27100h, h7).add(-0.17639h, h17).limited();
        const Real y9 = Sum(0.78271h).add(-0.10754h, x[9]).add(-1.4404h, x[11])
            .add(0.030838h, x[14]).add(0.92090h, x[20]).add(-0.35327h, x[21]).add(-0.21753h, h9)
            .add(-0.15198h, h14).add(-0.25146h, h15).limited();
        const Real y10 = Sum(0.25146h).add(0.28760h, x[6]).add(-0.0073738h, x[7])
            .add(0.069214h, x[9]).add(0.27783h, x[11]).add(-0.42432h, x[12]).add(-0.049591h, x[16])
            .add(-0.38330h, x[17]).add(-0.21191h, x[21]).add(0.27661h, x[22]).add(0.19019h, h6)
            .add(0.24841h, h14).add(0.25537h, h20).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, y9, y10, };
    }
};

}
